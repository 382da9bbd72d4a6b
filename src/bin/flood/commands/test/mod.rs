//! `flood test`

mod report;

use super::args::{Args, Command, Flag};
use super::options::{
    self, Target, CASES, CHECKER, CHECKER_STYLE, DEBUG, INTERACTOR, JUDGE, MEMORY, PROGRAM, TIME,
    VARIANT,
};
use crate::exercise::site::Site;
use crate::judge::{Judge, JudgeOptions, Verdict};
use crate::sys::failure::{unknown, Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::{excerpt, paint, print_failure, printable, say, Style};
use crate::workspace::{self, Case, Depth, Exercise};
use report::TestRun;
use std::collections::BTreeSet;

const CASE: Flag = Flag { spelling: "--case NAME", help: "run only the case with this name" };
const ALL_VARIANTS: Flag =
    Flag { spelling: "--all-variants", help: "judge every variant, not only the default" };
const SUBFOLDERS: Flag = Flag { spelling: "--subfolders", help: "run the cases in subfolders too" };

pub const COMMAND: Command = Command {
    name: "test",
    operands: &["[EXERCISE|FILE.rs]"],
    summary: "Judge a solution on recorded cases",
    details: "A case is NAME.in with NAME.out, by default in testdata/EXERCISE/. Other names that judges\n\
              use work too, such as in/NAME with out/NAME. Without an exercise, all are judged.",
    flags: &[CASES, CASE, SUBFOLDERS, PROGRAM, VARIANT, ALL_VARIANTS, DEBUG, TIME, MEMORY, JUDGE,
             CHECKER, CHECKER_STYLE, INTERACTOR],
    examples: &["flood test cses1193", "flood test cses1193 -c 'mine.cpp -DLOCAL' -d downloads/tests"],
    run,
};

struct TestOptions {
    target: Target,
    has_all_variants: bool,
    judge_options: JudgeOptions,
    site: Option<&'static Site>,
    depth: Depth,
    only_case: Option<String>,
    /// The options that the command to run one case again must repeat.
    to_repeat: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Grade {
    Passed,
    Failed,
}

fn run(args: &Args) -> Result<()> {
    [PROGRAM, VARIANT].iter().try_for_each(|other| args.refuse_both(&ALL_VARIANTS, other))?;
    let options = TestOptions {
        target: Target::parse(args)?,
        has_all_variants: args.has(&ALL_VARIANTS),
        judge_options: options::judge_options(args)?,
        site: options::site(args)?,
        depth: if args.has(&SUBFOLDERS) { Depth::Subfolders } else { Depth::Top },
        only_case: args.text(&CASE).map(String::from),
        to_repeat: args.repeated(options::TO_REPEAT),
    };
    let grade = match (args.operands.first(), &options.target, &options.judge_options.cases) {
        (Some(operand), _, _) => test(&options::exercise(args)?, Some(operand), &options)?,
        (None, Target::Program { .. }, Some(_)) => {
            test(&Exercise::new("test", None).judged_by(options.site), None, &options)?
        }
        (None, Target::Solution { variant }, None) => test_all(variant.as_deref(), &options)?,
        _ => return Err(Failure::Usage("name an exercise, or give both -c and -d".into())),
    };
    (grade == Grade::Passed).then_some(()).ok_or(Failure::Verdict)
}

/// What stops one exercise does not stop the others.
fn test_all(variant: Option<&str>, options: &TestOptions) -> Result<Grade> {
    let mut known_variants = BTreeSet::new();
    let mut failed: Vec<String> = Vec::new();
    let mut count = 0;
    for name in workspace::names() {
        let exercise = Exercise::named(&name).map(|exercise| exercise.judged_by(options.site));
        if let Ok(Exercise { solution, .. }) = &exercise {
            let Some(solution) = solution else { continue };
            known_variants.extend(solution.variant_names());
            if variant.is_some_and(|wanted| solution.variant_named(wanted).is_none()) {
                continue;
            }
        }
        count += 1;
        match exercise.and_then(|exercise| test(&exercise, Some(&name), options)) {
            Ok(Grade::Passed) => {}
            Ok(Grade::Failed) => failed.push(name),
            Err(failure @ (Failure::Interrupted | Failure::StdoutClosed)) => return Err(failure),
            Err(failure) => {
                print_failure(&failure);
                failed.push(name);
            }
        }
        say("")?;
    }
    match variant {
        Some(wanted) if count == 0 => {
            Err(unknown("variant", wanted, &Vec::from_iter(known_variants)))
        }
        _ if failed.is_empty() => {
            say(&paint(Style::Good, &format!("all {count} exercises passed")))
                .map(|()| Grade::Passed)
        }
        _ => say(&paint(Style::Bad, &format!("failed: {}", printable(&failed.join(", ")))))
            .map(|()| Grade::Failed),
    }
}

/// `operand` is how the user would name the exercise again.
fn test(exercise: &Exercise, operand: Option<&str>, options: &TestOptions) -> Result<Grade> {
    let temp_dir = TempDir::new()?;
    let name = printable(&exercise.name);
    let mut source = exercise.cases(options.judge_options.cases.as_deref())?;
    source.depth = options.depth;
    let all_cases = source.load(&temp_dir)?;
    let cases = only(all_cases.clone(), options.only_case.as_deref())?;
    if cases.is_empty() {
        say(&paint(Style::Bad, &format!("{name}: no cases: {}", printable(&source.none_found()))))?;
        return Ok(Grade::Failed);
    }

    let judge = Judge::new(exercise, &options.judge_options, &temp_dir)?;
    let built = options.target.build(exercise, judge.compile_options, &temp_dir);

    let mut programs = match built {
        Err(Failure::DoesNotCompile { message, .. }) => {
            let verdict = paint(Style::Bad, Verdict::CompileError.code());
            say(&format!("{verdict}  {name}\n{}", excerpt(&message, 60)))?;
            return Ok(Grade::Failed);
        }
        built => built?,
    };
    if !options.has_all_variants {
        programs.truncate(1);
    }
    judge.remember(&all_cases);
    let mut grade = Grade::Passed;
    for program in &programs {
        let mut again: Vec<String> = operand.map(String::from).into_iter().collect();
        let is_variant =
            matches!(options.target, Target::Solution { variant: Some(_) }) || programs.len() > 1;
        again.extend(["--variant".into(), program.name.clone()].into_iter().filter(|_| is_variant));
        again.extend(options.to_repeat.iter().cloned());
        let run = TestRun { exercise, judge: &judge, program, source: &source, again };
        if run.judge_all(&cases)?.iter().any(|&verdict| verdict != Verdict::Accepted) {
            grade = Grade::Failed;
        }
    }
    Ok(grade)
}

fn only(mut cases: Vec<Case>, wanted: Option<&str>) -> Result<Vec<Case>> {
    let Some(wanted) = wanted else { return Ok(cases) };
    let names: Vec<String> = cases.iter().map(|case| case.name.clone()).collect();
    cases.retain(|case| case.name == wanted);
    if cases.is_empty() {
        return Err(unknown("case", wanted, &names));
    }
    Ok(cases)
}
