//! `flood stress`

mod recorded;
mod report;
mod shrinker;
mod stress_test;
mod tester;

use super::args::{Args, Command, Flag};
use super::options::{self, Target, AGAINST, DEBUG, JUDGING, MEMORY, PROGRAM, SEED, VARIANT};
use crate::compile::other_languages::CompileOptions;
use crate::compile::Build;
use crate::judge::trusted;
use crate::judge::Judge;
use crate::run::{self, Program};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::{say, Progress};
use crate::workspace::{Exercise, Solution};
use std::path::Path;
use std::time::Instant;
use stress_test::{Coverage, Inputs, StressTest, Tried};
use tester::Tester;

const COUNT: Flag =
    Flag { spelling: "--cases N", help: "how many small inputs to try (default 1000)" };
const FOLDER: Flag = Flag {
    spelling: "-d, --dir, --directory FOLDER",
    help: "save a failure here (default testdata/EXERCISE)",
};
const GENERATOR: Flag =
    Flag { spelling: "--gen COMMAND", help: "your generator; it gets a seed as its last argument" };
const NO_SHRINK: Flag = Flag { spelling: "--no-shrink", help: "do not shrink a failing input" };

pub const COMMAND: Command = Command {
    name: "stress",
    operands: &["EXERCISE"],
    summary: "Find the smallest input that breaks a solution",
    details: "It makes inputs from the exercise's description, small ones and then hard ones at full\n\
              size, and tries them on every variant or on your program. A failing input is shrunk,\n\
              shown, and saved as hack-NNN.in and .out. With no second program to give the answers,\n\
              it checks only for crashes and time.",
    flags: &[&[PROGRAM, VARIANT, DEBUG, COUNT, SEED, FOLDER, MEMORY, GENERATOR, NO_SHRINK, AGAINST], JUDGING],
    examples: &["flood stress cses1193 -c mine.cpp", "flood stress knight --against slow.py"],
    run,
};

fn run(args: &Args) -> Result<()> {
    let (target, judge_options) = (Target::parse(args)?, options::judge_options(args)?);
    let count = args.parsed(&COUNT, "a number from 1", |&count| count > 0)?.unwrap_or(1000);
    let seed = options::seed(args)?;
    let (against, folder) = (args.text(&AGAINST), args.text(&FOLDER).map(Path::new));
    let exercise = &options::exercise(args)?;
    let temp_dir = TempDir::new()?;
    let judge = Judge::new(exercise, &judge_options, &temp_dir)?;
    let folders = [None].into_iter().chain(folder.map(Some));
    let known = Vec::from_iter(folders.flat_map(|it| recorded::cases(exercise, it, &temp_dir)));
    judge.remember(&known)?;
    let inputs = match (args.text(&GENERATOR), &judge.description.input) {
        (Some(command), _) => {
            Inputs::Generator(run::from_command(command, CompileOptions::for_helpers(), &temp_dir)?)
        }
        (None, Some(format)) => {
            recorded::check(&known, format)?;
            format.assumed_sums().as_deref().map_or(Ok(()), say)?;
            Inputs::Described(format)
        }
        (None, None) => return Err(trusted::undescribed(exercise, ", or give --gen COMMAND")),
    };
    let (trusted, candidates) = trusted_and_candidates(exercise, &target, against, &judge)?;
    let tester = Tester { judge: &judge, trusted };
    let mut progress = Progress::default();
    let started = Instant::now();
    let coverage = if against.is_some() { Coverage::Small } else { Coverage::All };
    let tried = Tried::default();
    let mut stress_test =
        StressTest { tester: &tester, inputs, candidates: &candidates, seed, coverage, tried };
    let Some(mut hack) = stress_test.run(count, &mut progress)? else {
        drop(progress);
        return report::passed(&stress_test, started.elapsed());
    };
    // Whatever goes wrong from here on, Ctrl-C too, the failing input is saved first.
    let shrinking = match args.has(&NO_SHRINK) {
        true => Ok(()),
        false => shrinker::shrink_hack(&tester, &mut hack, &mut progress),
    };
    drop(progress);
    let showing = report::show(exercise, &hack, &tester);
    let mut again = vec![args.operands[0].clone()];
    again.extend(args.repeated(options::TO_REPEAT));
    let is_own = matches!(target, Target::Solution { .. });
    if is_own && !exercise.solution()?.variant_names().is_empty() {
        again.extend(["--variant".into(), hack.candidate.name.clone()]);
    }
    report::save(exercise, folder, &hack, &again, &tester)?;
    shrinking.and(showing).and(Err(Failure::Verdict))
}

/// No program is compared with itself. If there is only one, or an interactor, none is trusted.
fn trusted_and_candidates(
    exercise: &Exercise,
    target: &Target,
    against: Option<&str>,
    judge: &Judge,
) -> Result<(Option<Program>, Vec<Program>)> {
    let mut candidates = target.build(exercise, judge.compile_options, judge.temp_dir)?;
    if matches!(target, Target::Solution { .. }) {
        name_by_file(&mut candidates[0], exercise.solution()?);
    }
    if judge.interactor.is_some() && against.is_none() {
        return Ok((None, candidates));
    }
    let chosen = trusted::choose(exercise, against, judge)?;
    let default = || {
        let solution = exercise.solution()?;
        let mut default = Program::variant(solution, None, Build::Plain, judge.temp_dir)?;
        name_by_file(&mut default, solution);
        Ok::<Program, Failure>(judge.prepare_trusted(default))
    };
    let trusted = match (chosen, target) {
        // The plain variant can only be tried against another.
        (Some(plain), Target::Solution { variant: Some(_) })
            if against.is_none() && plain.is_same_as(&candidates[0]) =>
        {
            default()?
        }
        (Some(trusted), _) => trusted,
        (None, Target::Program { .. }) if exercise.solution.is_some() => default()?,
        (None, _) if exercise.solution.iter().all(|it| it.variant_names().len() < 2) => {
            return Ok((None, candidates));
        }
        (None, _) => {
            let advice = "say whose answers to trust: --against VARIANT or COMMAND";
            return Err(Failure::Usage(format!("there is no `queue` variant, so {advice}")));
        }
    };
    if candidates.iter().any(|candidate| !candidate.is_same_as(&trusted)) {
        candidates.retain(|candidate| !candidate.is_same_as(&trusted));
        Ok((Some(trusted), candidates))
    } else if against.is_some() {
        let advice = "would only be compared with itself; give another program to --against or -c";
        Err(Failure::Usage(format!("{} {advice}", trusted.name)))
    } else {
        Ok((None, candidates))
    }
}

/// A solution without variants has no better name than its file's.
fn name_by_file(program: &mut Program, solution: &Solution) {
    if solution.variant_names().is_empty() {
        program.name = solution.path.display().to_string();
    }
}
