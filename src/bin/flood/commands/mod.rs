//! One module a command, and the options that several share.

mod bundle;
mod compare;
mod generate;
mod list;
mod new;
mod show;
mod stress;
mod test;

use crate::args::{Args, Command, Flag};
use crate::compile::does_not_compile;
use crate::failure::{unknown, Result};
use crate::files::Scratch;
use crate::judge::{Judge, Program};
use crate::workspace::Exercise;
use std::time::Duration;

const ALL: [&Command; 8] = [
    &list::COMMAND,
    &new::COMMAND,
    &test::COMMAND,
    &stress::COMMAND,
    &generate::COMMAND,
    &compare::COMMAND,
    &show::COMMAND,
    &bundle::COMMAND,
];

const OUTSIDER: Flag = Flag {
    spelling: "-c, --command COMMAND",
    help: "judge this instead: a command, or a .c, .cpp, .py or .rs file",
};
const VARIANT: Flag =
    Flag { spelling: "--variant NAME", help: "take this variant of the solution" };
const TIME: Flag = Flag { spelling: "-t, --time SECONDS", help: "the time limit (default 1)" };
const MEMORY: Flag = Flag { spelling: "--mle MB", help: "the memory limit (default 512)" };
const CHECKER: Flag = Flag {
    spelling: "--checker COMMAND",
    help: "gets the input, output and answer files; exit 0 accepts",
};
const SEED: Flag =
    Flag { spelling: "--seed N", help: "the same seed gives the same input (default 1)" };

pub fn find(name: &str) -> Result<&'static Command> {
    let found = ALL.into_iter().find(|command| command.name == name);
    found.ok_or_else(|| unknown("command", name, &ALL.map(|command| command.name)))
}

pub fn overview() -> String {
    let lines = ALL.map(|Command { name, summary, .. }| format!("  {name:9}{summary}\n"));
    format!(
        "Tools for grid and BFS exercises.\n\nUsage: flood COMMAND [ARGUMENTS]\n\n{}\n\
         Each command has --help. Exit 0: all is well; 1: a failed verdict or refused input;\n\
         2: a wrong call.\n\nExample:\n  flood test cses1193",
        lines.concat()
    )
}

fn seed(args: &Args) -> Result<u64> {
    Ok(args.parsed(&SEED, "a whole number", |_| true)?.unwrap_or(1))
}

fn variants(exercise: &Exercise, wanted: Option<&str>, scratch: &Scratch) -> Result<Vec<Program>> {
    let prepared = Program::variants(exercise.solution()?, wanted, scratch)?;
    prepared.map_err(|message| does_not_compile(&exercise.name, &message))
}

/// The exercise's judge, with the limits and checker that `args` give.
fn judge_for<'a>(exercise: &Exercise, args: &Args, scratch: &'a Scratch) -> Result<Judge<'a>> {
    let mut judge = Judge::new(exercise, scratch);
    let is_sane = |value: &f64| *value > 0.0 && *value <= 1e6;
    if let Some(seconds) = args.parsed(&TIME, "seconds, above 0 and up to 1000000", is_sane)? {
        judge.limits.time = Duration::from_secs_f64(seconds);
    }
    if let Some(megabytes) =
        args.parsed(&MEMORY, "megabytes, above 0 and up to 1000000", is_sane)?
    {
        judge.limits.memory = (megabytes * (1 << 20) as f64) as u64;
    }
    judge.checker =
        args.text(&CHECKER).map(|command| Program::helper(command, scratch)).transpose()?;
    Ok(judge)
}
