//! `flood test`

use super::options::{judge_for, CHECKER, MEMORY, OUTSIDER, TIME, VARIANT};
use crate::commands::args::{Args, Command, Flag};
use crate::draw;
use crate::judge::{Judge, Judged, Program, Verdict};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::Scratch;
use crate::sys::table::{self, Cell};
use crate::sys::terminal::{
    counted, excerpt, indented, megabytes, paint, say, tame, Progress, Style,
};
use crate::workspace::{Case, Exercise};

const FOLDER: Flag = Flag { spelling: "-d, --dir DIR", help: "take the cases from this folder" };
/// More would push the verdicts off the screen.
const MAX_PICTURES: usize = 1;

pub const COMMAND: Command = Command {
    name: "test",
    operands: &["[EXERCISE|FILE.rs]"],
    summary: "Judge a solution on recorded cases",
    details:
        "A case is NAME.in with NAME.out or NAME.ans, by default in testdata/EXERCISE/. Line ends\n\
              and trailing spaces don't count. Without an exercise, all are judged.",
    flags: &[FOLDER, OUTSIDER, TIME, MEMORY, CHECKER, VARIANT],
    examples: &["flood test cses1193", "flood test cses1193 -c ./a.out -d downloads/tests"],
    run,
};

fn run(args: &Args) -> Result<()> {
    args.refuse_both(&OUTSIDER, &VARIANT)?;
    let exercises = match (args.operands.first(), args.has(&OUTSIDER), args.has(&FOLDER)) {
        (Some(name), _, _) => vec![Exercise::find(name)?],
        (None, true, true) => vec![Exercise { name: "test".into(), solution: None }],
        (None, false, false) => all_with_variant(args.text(&VARIANT))?,
        _ => return Err(Failure::Usage("name an exercise, or give both -c and -d".into())),
    };
    let mut failed: Vec<&str> = Vec::new();
    for (index, exercise) in exercises.iter().enumerate() {
        if index > 0 {
            say("")?;
        }
        if !passes(exercise, args)? {
            failed.push(&exercise.name);
        }
    }
    if exercises.len() > 1 {
        say(&match failed.len() {
            0 => paint(Style::Good, &format!("\nall {} exercises passed", exercises.len())),
            _ => paint(Style::Bad, &format!("\nfailed: {}", tame(&failed.join(", ")))),
        })?;
    }
    if failed.is_empty() {
        Ok(())
    } else {
        Err(Failure::Verdict)
    }
}

fn all_with_variant(variant: Option<&str>) -> Result<Vec<Exercise>> {
    let mut exercises = Exercise::all()?;
    let Some(wanted) = variant.map(|name| name.replace('_', "-")) else { return Ok(exercises) };
    let names = |exercise: &Exercise| {
        exercise
            .solution
            .iter()
            .flat_map(crate::workspace::Solution::variant_names)
            .collect::<Vec<String>>()
    };
    let known: std::collections::BTreeSet<String> = exercises.iter().flat_map(names).collect();
    exercises.retain(|exercise| names(exercise).contains(&wanted));
    match exercises.is_empty() {
        true => Err(crate::sys::failure::unknown("variant", &wanted, &Vec::from_iter(known))),
        false => Ok(exercises),
    }
}

fn passes(exercise: &Exercise, args: &Args) -> Result<bool> {
    let (scratch, name) = (Scratch::new()?, tame(&exercise.name));
    let (judge, source) =
        (judge_for(exercise, args, &scratch)?, exercise.cases(args.text(&FOLDER))?);
    let cases = source.load(&scratch)?;
    let mut progress = Progress::default();
    progress.show(&format!("compiling {name}"));
    let prepared = match args.text(&OUTSIDER) {
        Some(command) => Program::from_command(command, &scratch),
        None => Program::variants(exercise.solution()?, args.text(&VARIANT), &scratch)
            .map(|mut all| all.remove(0)),
    };
    drop(progress);
    let program = match prepared {
        Ok(program) => program,
        Err(Failure::DoesNotCompile { message, .. }) => {
            let verdict = paint(Style::Bad, Verdict::CompileError.code());
            return say(&format!("{verdict}  {name}\n{}", excerpt(&message, 60))).map(|()| false);
        }
        Err(other) => return Err(other),
    };
    if cases.is_empty() {
        return say(&paint(
            Style::Bad,
            &format!("{name}: no cases: {}", tame(&source.none_found())),
        ))
        .map(|()| false);
    }
    let heading = format!(
        "{name}: {} on {} ({})",
        program.name,
        counted(cases.len(), "case"),
        source.describe()
    );
    say(&paint(Style::Bold, &tame(&heading)))?;
    let verdicts = judge_all(exercise, &judge, &program, &cases)?;
    let is_accepted = verdicts.iter().all(|&verdict| verdict == Verdict::Accepted);
    say(&paint(if is_accepted { Style::Good } else { Style::Bad }, &summary(&verdicts)))?;
    Ok(is_accepted)
}

fn judge_all(
    exercise: &Exercise,
    judge: &Judge,
    program: &Program,
    cases: &[Case],
) -> Result<Vec<Verdict>> {
    let names: Vec<Vec<Cell>> = cases.iter().map(|case| vec![Cell::left(&case.name)]).collect();
    let widths = [3, table::column_widths(&names)[0].min(50), 9, 9];
    let (mut verdicts, mut pictures) = (Vec::new(), 0);
    for case in cases {
        let Judged { ruling, run } = judge.judge(program, case)?;
        let row = [
            Cell::left(ruling.verdict.code()).styled(ruling.verdict.style()),
            Cell::left(&case.name),
            Cell::right(format!("{:.1} ms", run.time.as_secs_f64() * 1000.0)),
            Cell::right(run.memory.map_or("-".into(), megabytes)),
        ];
        say(&table::line(&row, &widths))?;
        verdicts.push(ruling.verdict);
        if !ruling.is_accepted() {
            say(&indented(&ruling.reason))?;
        }
        let is_wrong = !matches!(ruling.verdict, Verdict::Accepted | Verdict::NoAnswer);
        if is_wrong && pictures < MAX_PICTURES {
            let input = std::fs::read(&case.input).or_cannot("read", &case.input)?;
            if let Some(picture) = draw::failure(exercise, &input, ruling.stray.as_ref()) {
                say(&format!("\n{}\n", indented(&picture)))?;
                pictures += 1;
            }
        }
    }
    Ok(verdicts)
}

fn summary(verdicts: &[Verdict]) -> String {
    use Verdict::*;
    let count = |wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
    let mut text = format!("{} of {} passed", count(Accepted), verdicts.len());
    for verdict in [WrongAnswer, TimeLimit, MemoryLimit, RuntimeError, NoAnswer] {
        if count(verdict) > 0 {
            text += &format!(
                ", {} {}",
                count(verdict),
                if verdict == NoAnswer { "without an answer" } else { verdict.code() }
            );
        }
    }
    text
}
