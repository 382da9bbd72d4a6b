//! `flood run`

use super::args::{Args, Command};
use super::options::{variants, VARIANT};
use crate::sys::failure::{Context, Result};
use crate::sys::files::Scratch;
use crate::workspace::Exercise;

pub const COMMAND: Command = Command {
    name: "run",
    operands: &["EXERCISE"],
    summary: "Build a solution and run it",
    details: "The input is stdin.",
    flags: &[VARIANT],
    examples: &["flood gen cses1193 | flood run cses1193"],
    run,
};

fn run(args: &Args) -> Result<()> {
    let exercise = Exercise::find(&args.operands[0])?;
    let scratch = Scratch::new()?;
    let words = variants(&exercise, args.text(&VARIANT), &scratch)?.remove(0).words;
    let status = std::process::Command::new(&words[0]).args(&words[1..]).status();
    status.map(drop).or_cannot("run", &words[0])
}
