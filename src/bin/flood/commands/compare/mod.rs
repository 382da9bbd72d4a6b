//! `flood compare`

mod contenders;
mod listing;
mod measure;
mod report;
mod source;
mod standings;
mod statistics;

use super::args::{Args, Command, Flag};
use super::options::{self, AGAINST, CASES, JUDGING, MEMORY};
use crate::compile::{self, Build};
use crate::exercise::generate::{self, Plan, Scale};
use crate::exercise::Format;
use crate::judge::trusted::{self, TrustedRun};
use crate::judge::Judge;
use crate::run::{self, Limits, Program};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::{note, say, Progress};
use crate::workspace::{Case, Exercise, Solution};
use contenders::{Contender, Lineup};
use report::Layout;
use standings::Standings;
use std::path::Path;

/// With more contenders, each gets a row instead.
const MOST_COLUMNS: usize = 8;

const PROGRAM: Flag =
    Flag { spelling: "-c, --command COMMAND...", help: "add a program, or a folder of them" };
const WITH: Flag =
    Flag { spelling: "--with NAME=COMMAND...", help: "add a program under a name of your choice" };
const VARIANT: Flag =
    Flag { spelling: "--variant NAME...", help: "take this variant (default: all of them)" };
const JSON: Flag = Flag { spelling: "--json", help: "print the report as JSON" };
const SOURCE: Flag =
    Flag { spelling: "--source", help: "show the variants' code side by side, and time nothing" };

pub const COMMAND: Command = Command {
    name: "compare",
    operands: &["EXERCISE"],
    summary: "Judge and time variants and other programs side by side",
    details: "The inputs are the recorded cases, and every shape at the description's full size.\n\
              A contender gets a rank only if it passes them all.",
    flags: &[&[PROGRAM, WITH, VARIANT, CASES, JSON, SOURCE, MEMORY, AGAINST], JUDGING],
    examples: &["flood compare cses1192 -c mine.cpp", "flood compare a982 -c homework/"],
    run,
};

fn run(args: &Args) -> Result<()> {
    [JSON, PROGRAM, WITH, CASES].iter().try_for_each(|other| args.refuse_both(&SOURCE, other))?;
    let exercise = options::exercise(args)?;
    let has_folder = args.all(&PROGRAM).any(|given| Path::new(given).is_dir());
    let has_others = args.has(&PROGRAM) || args.has(&WITH);
    // A folder of programs is compared by itself, unless a variant is asked for.
    let stands_aside = has_folder || (has_others && exercise.solution.is_none());
    let variants = match stands_aside && !args.has(&VARIANT) {
        true => Vec::new(),
        false => variant_names(exercise.solution()?, args.all(&VARIANT).collect())?,
    };
    if args.has(&SOURCE) {
        return say(&source::side_by_side(exercise.solution()?, &variants)?);
    }
    let standings = compare(&exercise, &variants, args)?;
    let is_many = has_folder || standings.results.len() > MOST_COLUMNS;
    say(&match args.has(&JSON) {
        true => report::json(&exercise.name, &standings).to_string(),
        false => report::text(&standings, if is_many { Layout::Rows } else { Layout::Columns }),
    })?;
    standings.results.iter().all(Contender::is_right).then_some(()).ok_or(Failure::Verdict)
}

/// The `wanted` variants, or else all, in the solution's order.
fn variant_names(solution: &Solution, wanted: Vec<&str>) -> Result<Vec<String>> {
    let wanted = wanted.into_iter().map(|name| solution.variants(Some(name)));
    let wanted = wanted.collect::<Result<Vec<_>>>()?.concat();
    let mut variants = solution.variants(None)?;
    variants.retain(|variant| wanted.is_empty() || wanted.contains(variant));
    Ok(variants.into_iter().map(|name| name.unwrap_or(run::PLAIN_MAIN.into())).collect())
}

fn compare(exercise: &Exercise, variants: &[String], args: &Args) -> Result<Standings> {
    let judge_options = options::judge_options(args)?;
    let temp_dir = TempDir::new()?;
    let judge = Judge::new(exercise, &judge_options, &temp_dir)?;
    let recorded = exercise.cases(judge_options.cases.as_deref())?;
    let mut cases = recorded.load(&temp_dir)?;
    judge.remember(&cases)?;
    let needs_answers = judge.interactor.is_none();
    if let Some(case) = cases.iter().find(|case| case.answer.is_none() && needs_answers) {
        let (name, lacks) = (&case.name, case.lacks());
        return Err(Failure::Refused(format!("the case {name} has no answer: {lacks}")));
    }
    let format = judge.description.input.as_ref().filter(|_| !args.has(&CASES));
    let no_cases = || Failure::Refused(format!("no cases: {}", recorded.none_found()));
    if cases.is_empty() && format.is_none() {
        return Err(no_cases());
    }

    let mut lineup = Lineup::default();
    if !variants.is_empty() {
        lineup.add_variants(exercise.solution()?, variants, &judge)?;
    }
    args.all(&WITH).try_for_each(|given| lineup.add_named(given, &judge))?;
    args.all(&PROGRAM).try_for_each(|given| lineup.add(given, &judge))?;

    let mut trusted = None;
    if let Some(format) = format {
        trusted = choose_trusted(exercise, args.text(&AGAINST), &judge)?;
        cases.extend(trusted.as_ref().map_or(Ok(Vec::new()), |it| generated(format, it, &judge))?);
    }
    if cases.is_empty() {
        return Err(no_cases());
    }
    let mut standings = Standings {
        inputs: cases.iter().map(|case| case.name.clone()).collect(),
        results: lineup.contenders,
        baseline: Contender::new("read only", Ok(Program::at(compile::baseline(&temp_dir)?, ""))),
        rounds: 0,
        skipped: lineup.skipped,
        trusted: trusted.map(|trusted| trusted.name),
    };
    measure::judge_and_time(&judge, &mut standings, &cases).map(|()| standings)
}

/// The program that answers the generated inputs: the trusted one, or else the default variant.
/// `None` if the solution does not compile.
fn choose_trusted(
    exercise: &Exercise,
    against: Option<&str>,
    judge: &Judge,
) -> Result<Option<Program>> {
    let default = || Program::variant(exercise.solution()?, None, Build::Plain, judge.temp_dir);
    let or_default = |chosen: Option<Program>| chosen.map_or_else(default, Ok);
    match trusted::choose(exercise, against, judge).and_then(or_default) {
        Err(Failure::DoesNotCompile { .. }) if against.is_none() => {
            note("no inputs are generated: the solution that would answer them does not compile");
            Ok(None)
        }
        chosen => Ok(Some(judge.prepare_trusted(chosen?))),
    }
}

fn generated(format: &Format, trusted: &Program, judge: &Judge) -> Result<Vec<Case>> {
    format.assumed_sums().as_deref().into_iter().for_each(note);
    let mut progress = Progress::default();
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
