//! The options that several commands share.

use super::args::{Args, Flag};
use crate::judge::{Judge, Program};
use crate::sys::failure::Result;
use crate::sys::files::{Overwrite, Scratch};
use crate::workspace::Exercise;
use std::time::Duration;

pub const OUTSIDER: Flag = Flag {
    spelling: "-c, --command COMMAND",
    help: "judge this instead: a command, or a .c, .cpp, .py or .rs file",
};
pub const VARIANT: Flag =
    Flag { spelling: "--variant NAME", help: "take this variant of the solution" };
pub const TIME: Flag = Flag { spelling: "-t, --time SECONDS", help: "the time limit (default 1)" };
pub const MEMORY: Flag = Flag { spelling: "--mle MB", help: "the memory limit (default 512)" };
pub const CHECKER: Flag = Flag {
    spelling: "--checker COMMAND",
    help: "gets the input, output and answer files; exit 0 accepts",
};
pub const FORCE: Flag =
    Flag { spelling: "--force", help: "replace the output file, whoever wrote it" };
pub const SEED: Flag =
    Flag { spelling: "--seed N", help: "the same seed gives the same input (default 1)" };

pub fn overwrite(args: &Args) -> Overwrite {
    if args.has(&FORCE) {
        Overwrite::Anything
    } else {
        Overwrite::OnlyOurs
    }
}

pub fn seed(args: &Args) -> Result<u64> {
    Ok(args.parsed(&SEED, "a whole number", |_| true)?.unwrap_or(1))
}

pub fn variants(
    exercise: &Exercise,
    wanted: Option<&str>,
    scratch: &Scratch,
) -> Result<Vec<Program>> {
    Program::variants(exercise.solution()?, wanted, scratch)
}

/// The exercise's judge, with the limits and checker that `args` give.
pub fn judge_for<'a>(exercise: &Exercise, args: &Args, scratch: &'a Scratch) -> Result<Judge<'a>> {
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
        args.text(&CHECKER).map(|command| Program::from_command(command, scratch)).transpose()?;
    Ok(judge)
}
