//! `flood compare`

mod listing;
mod measure;
mod report;
mod source;
mod standings;
mod statistics;

use super::args::{Args, Command, Flag};
use super::options::{self, AGAINST, CASES, CHECKER, CHECKER_STYLE, JUDGE, MEMORY, TIME};
use crate::compile::{self, Build};
use crate::exercise::generate::{self, Plan, Scale};
use crate::exercise::Format;
use crate::judge::trusted::{self, TrustedRun};
use crate::judge::{Judge, JudgeOptions};
use crate::run::{self, Limits, Program};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::{note, say, Progress};
use crate::workspace::{Case, Exercise, Solution};
use measure::{BuildOutcome, Contender};
use standings::ContenderResult;

const WITH: Flag = Flag {
    spelling: "--with NAME=COMMAND...",
    help: "add a contender: a source file, a script or a command",
};
const JSON: Flag = Flag { spelling: "--json", help: "print the report as JSON" };
const SOURCE: Flag =
    Flag { spelling: "--source", help: "show the variants' code side by side, and time nothing" };

pub const COMMAND: Command = Command {
    name: "compare",
    operands: &["EXERCISE"],
    summary: "Judge and time the variants side by side",
    details: "The inputs are the recorded cases, and every shape at the description's full size.\n\
              A contender gets a rank only if it passes them all.",
    flags: &[WITH, CASES, JSON, SOURCE, TIME, MEMORY, AGAINST, JUDGE, CHECKER, CHECKER_STYLE],
    examples: &["flood compare cses1192 --with mine=./a.out", "flood compare lesson --source"],
    run,
};

struct CompareOptions {
    commands: Vec<ContenderCommand>,
    judge_options: JudgeOptions,
    against: Option<String>,
    as_json: bool,
}

/// A contender that `--with` adds.
struct ContenderCommand {
    name: String,
    command: String,
}

fn run(args: &Args) -> Result<()> {
    [JSON, WITH, CASES].iter().try_for_each(|other| args.refuse_both(&SOURCE, other))?;
    let options = CompareOptions {
        commands: args.all(&WITH).map(parse_contender).collect::<Result<_>>()?,
        judge_options: options::judge_options(args)?,
        against: args.text(&AGAINST).map(String::from),
        as_json: args.has(&JSON),
    };
    let exercise = options::exercise(args)?;
    if args.has(&SOURCE) {
        return say(&source::side_by_side(exercise.solution()?)?);
    }
    let mut names = exercise.solution.as_ref().map(variant_names).unwrap_or_default();
    for ContenderCommand { name, .. } in &options.commands {
        if names.contains(name) {
            return Err(Failure::Usage(format!("there is a contender called '{name}' already")));
        }
        names.push(name.clone());
    }
    compare(&exercise, &options)
}

fn parse_contender(given: &str) -> Result<ContenderCommand> {
    match given.split_once('=') {
        Some((name, command)) if !name.is_empty() && !command.trim().is_empty() => {
            Ok(ContenderCommand { name: name.into(), command: command.into() })
        }
        _ => Err(Failure::Usage(format!(
            "--with takes NAME=COMMAND, such as mine=./a.out, not '{given}'"
        ))),
    }
}

fn compare(exercise: &Exercise, options: &CompareOptions) -> Result<()> {
    let temp_dir = TempDir::new()?;
    let recorded = exercise.cases(options.judge_options.cases.as_deref())?;
    let mut cases = recorded.load(&temp_dir)?;
    if let Some(case) = cases.iter().find(|case| case.answer.is_none()) {
        return Err(Failure::Refused(format!(
            "the case {} has no answer: {}",
            case.name,
            case.lacks()
        )));
    }
    let no_cases = || Failure::Refused(format!("no cases: {}", recorded.none_found()));
    let generates =
        options.judge_options.cases.is_none() && exercise.description()?.input.is_some();
    if cases.is_empty() && !generates {
        return Err(no_cases());
    }

    let judge = Judge::new(exercise, &options.judge_options, &temp_dir)?;
    let contenders = contenders(exercise, &options.commands, &judge)?;
    judge.remember(&cases)?;
    let mut progress = Progress::default();
    let mut trusted = None;
    if let Some(format) = judge.description.input.as_ref().filter(|_| generates) {
        trusted = choose_trusted(exercise, options.against.as_deref(), &judge)?;
        if let Some(trusted) = &trusted {
            cases.extend(generated(format, trusted, &judge, &mut progress)?);
        }
    }
    if cases.is_empty() {
        return Err(no_cases());
    }
    let baseline = Program::at(compile::baseline(&temp_dir)?, "read only");
    let mut standings =
        measure::judge_and_time(&judge, contenders, baseline, &cases, &mut progress)?;
    standings.trusted = trusted.map(|trusted| trusted.name);
    drop(progress);
    say(&if options.as_json {
        report::json(&exercise.name, &standings).to_string()
    } else {
        report::table(&standings)
    })?;
    standings.results.iter().all(ContenderResult::is_right).then_some(()).ok_or(Failure::Verdict)
}

fn variant_names(solution: &Solution) -> Vec<String> {
    Some(solution.variant_names())
        .filter(|names| !names.is_empty())
        .unwrap_or_else(|| vec![run::PLAIN_MAIN.into()])
}

fn contenders(
    exercise: &Exercise,
    commands: &[ContenderCommand],
    judge: &Judge,
) -> Result<Vec<Contender>> {
    let mut contenders = Vec::new();
    if exercise.solution.is_some() || commands.is_empty() {
        let solution = exercise.solution()?;
        let names = variant_names(solution);
        let built = Program::variants(solution, None, Build::Plain, judge.temp_dir);
        let each = BuildOutcome::of_all(built, names.len())?;
        for ((name, variant), build_outcome) in
            names.into_iter().zip(solution.variants(None)?).zip(each)
        {
            contenders.push(Contender {
                name,
                build_outcome,
                bundle_bytes: compile::bundle::size(solution, variant.as_deref()),
            });
        }
    }
    for ContenderCommand { name, command } in commands {
        let build_outcome =
            BuildOutcome::of(run::from_command(command, judge.compile_options, judge.temp_dir))?;
        contenders.push(Contender { name: name.clone(), build_outcome, bundle_bytes: None });
    }
    Ok(contenders)
}

/// The program that answers the generated inputs: the trusted one, or else the default variant.
/// `None` if the solution does not compile.
fn choose_trusted(
    exercise: &Exercise,
    against: Option<&str>,
    judge: &Judge,
) -> Result<Option<Program>> {
    let default = || {
        Ok(judge.prepare_trusted(Program::variant(
            exercise.solution()?,
            None,
            Build::Plain,
            judge.temp_dir,
        )?))
    };
    match trusted::choose(exercise, against, judge)
        .and_then(|chosen| chosen.map_or_else(default, Ok))
    {
        Err(Failure::DoesNotCompile { .. }) if against.is_none() => {
            note(
                "no inputs are generated, because the solution that would answer them does not compile",
            );
            Ok(None)
        }
        chosen => chosen.map(Some),
    }
}

fn generated(
    format: &Format,
    trusted: &Program,
    judge: &Judge,
    progress: &mut Progress,
) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for shape in generate::shapes_for(format) {
        let name = format!("gen {}", shape.name());
        progress.show(&name);
        let plan = Plan::plain(shape);
        let Ok(generated) = generate::planned(format, plan, Scale::Full, 1) else { continue };
        match trusted::ask(trusted, &name, generated.text.as_bytes(), Limits::HELPER, judge)? {
            TrustedRun::Answered(case) => cases.push(case),
            TrustedRun::Failed { how, .. } => {
                return Err(trusted::failed_on(trusted, &plan.title(format), &how));
            }
        }
    }
    Ok(cases)
}
