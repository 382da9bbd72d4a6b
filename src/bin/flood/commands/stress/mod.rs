//! `flood stress`

mod search;
mod trial;

use super::options::{judge_for, variants, CHECKER, OUTSIDER, SEED, TIME, VARIANT};
use crate::commands::args::{Args, Command, Flag};
use crate::draw;
use crate::judge::{Measure, Program};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::{self, Scratch};
use crate::sys::terminal::{counted, excerpt, indented, paint, say, tame, Progress, Style};
use crate::workspace::Exercise;
use search::{Hack, Inputs};
use std::path::{Path, PathBuf};
use std::time::Instant;
use trial::{Bench, Trusted};

const CASES: Flag = Flag { spelling: "--cases N", help: "how many inputs to try (default 1000)" };
const FOLDER: Flag =
    Flag { spelling: "-d, --dir DIR", help: "save a failure here (default testdata/EXERCISE)" };
const GENERATOR: Flag =
    Flag { spelling: "--gen COMMAND", help: "prints an input; the seed is its last argument" };
const AGAINST: Flag =
    Flag { spelling: "--against COMMAND", help: "the trusted program or variant (default: queue)" };
const SHOWN_LINES: usize = 24;

pub const COMMAND: Command = Command {
    name: "stress",
    operands: &["EXERCISE"],
    summary: "Find the smallest input that breaks a solution",
    details: "It tries generated inputs, small ones first, on every variant or on your program.\n\
              A failing input is shrunk, shown, and saved as hack-NNN.in and .out.",
    flags: &[OUTSIDER, VARIANT, CASES, SEED, FOLDER, TIME, GENERATOR, AGAINST, CHECKER],
    examples: &[
        "flood stress cses1193 -c mine.cpp",
        "flood stress knight --gen 'flood gen cses1193 --size 5x6 --seed' --against slow.py",
    ],
    run,
};

fn run(args: &Args) -> Result<()> {
    args.refuse_both(&OUTSIDER, &VARIANT)?;
    let count: usize = args.parsed(&CASES, "a number from 1", |&count| count > 0)?.unwrap_or(1000);
    let (seed, exercise, scratch) =
        (super::options::seed(args)?, Exercise::find(&args.operands[0])?, Scratch::new()?);
    let mut progress = Progress::default();
    progress.show("compiling");
    let inputs = match (args.text(&GENERATOR), exercise.rules()) {
        (Some(command), _) => Inputs::Command(Program::from_command(command, &scratch)?),
        (None, Some(rules)) => Inputs::Shapes(rules),
        (None, None) => {
            let advice = "give --gen COMMAND, such as --gen 'flood gen cses1193 --size 5x6 --seed'";
            return Err(Failure::Usage(format!(
                "{} has no built-in generator; {advice}",
                exercise.name
            )));
        }
    };
    let mut judge = judge_for(&exercise, args, &scratch)?;
    judge.measure = Measure::Time;
    let bench = Bench { trusted: trusted(&exercise, args, &scratch)?, judge };
    let suspects = suspects(&exercise, args, &bench.trusted, &scratch)?;
    let started = Instant::now();
    let hack = search::hunt(&bench, &inputs, &suspects, seed, count, &mut progress)?;
    drop(progress);
    let Some(hack) = hack else {
        let names: Vec<&str> = suspects.iter().map(|suspect| &*suspect.name).collect();
        let (names, seconds) = (tame(&names.join(", ")), started.elapsed().as_secs_f64());
        return say(&paint(
            Style::Good,
            &format!("{names}: {} passed in {seconds:.1} s (seed {seed})", counted(count, "case")),
        ));
    };
    let saved =
        save(&args.text(&FOLDER).map_or_else(|| exercise.case_folder(), PathBuf::from), &hack);
    report(&exercise, &hack, &bench.trusted)?;
    say(&tame(&format!("saved as {} and .out", saved?.display())))?;
    Err(Failure::Verdict)
}

/// `--against` names a variant or a command. No variant but `queue` is trusted unasked.
fn trusted(exercise: &Exercise, args: &Args, scratch: &Scratch) -> Result<Trusted> {
    let names = exercise
        .solution
        .as_ref()
        .map(crate::workspace::Solution::variant_names)
        .unwrap_or_default();
    let variant =
        |name: &str| Ok(Trusted::Program(variants(exercise, Some(name), scratch)?.remove(0)));
    match (args.text(&AGAINST), exercise.rules()) {
        (Some(name), _) if names.contains(&name.replace('_', "-")) => variant(name),
        (Some(command), _) => Ok(Trusted::Program(Program::from_command(command, scratch)?)),
        (None, Some(rules)) => Ok(Trusted::Rules(rules)),
        (None, None) if names.iter().any(|name| name == "queue") => variant("queue"),
        (None, None) => {
            Err(Failure::Usage("say whose answers to trust: --against VARIANT or COMMAND".into()))
        }
    }
}

fn suspects(
    exercise: &Exercise,
    args: &Args,
    trusted: &Trusted,
    scratch: &Scratch,
) -> Result<Vec<Program>> {
    if let Some(command) = args.text(&OUTSIDER) {
        return Ok(vec![Program::from_command(command, scratch)?]);
    }
    let mut suspects = variants(exercise, args.text(&VARIANT), scratch)?;
    if let Trusted::Program(trusted) = trusted {
        suspects.retain(|suspect| suspect.name != trusted.name);
    }
    let advice = "nothing to compare: give --against COMMAND, or add a second variant";
    if suspects.is_empty() {
        Err(Failure::Usage(advice.into()))
    } else {
        Ok(suspects)
    }
}

fn report(exercise: &Exercise, hack: &Hack, trusted: &Trusted) -> Result<()> {
    let (failed, ruling) = (&hack.failed, &hack.failed.ruling);
    let verdict = paint(Style::Bad, ruling.verdict.code());
    say(&format!(
        "{verdict}  {} fails on {}\n{}\n",
        tame(&hack.suspect),
        hack.place,
        indented(&ruling.reason)
    ))?;
    let heading = if hack.first_length > failed.input.len() { "input, shrunk" } else { "input" };
    let expected = match trusted {
        Trusted::Rules(_) => "expected".into(),
        Trusted::Program(program) => format!("expected, by {}", tame(&program.name)),
    };
    for (heading, bytes) in
        [(heading, &failed.input), (&expected, &failed.answer), ("found", &failed.output)]
    {
        say(&format!("{heading}:\n{}", excerpt(&String::from_utf8_lossy(bytes), SHOWN_LINES)))?;
    }
    match draw::failure(exercise, &failed.input, ruling.stray.as_ref()) {
        Some(picture) => say(&format!("\n{}\n", indented(&picture))),
        None => say(""),
    }
}

fn save(folder: &Path, hack: &Hack) -> Result<PathBuf> {
    let path = |number: u32| folder.join(format!("hack-{number:03}.in"));
    let is_free = |path: &PathBuf| {
        ["in", "out", "ans"]
            .iter()
            .all(|ending| path.with_extension(ending).symlink_metadata().is_err())
    };
    let input = (1..).map(path).find(is_free).unwrap_or_default();
    // The answer first: an input alone would be a failing case.
    files::create(&input.with_extension("out"), &hack.failed.answer)?;
    files::create(&input, &hack.failed.input).map(|()| input)
}
