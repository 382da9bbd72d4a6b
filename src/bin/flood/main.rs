//! `flood`: start, test, stress, compare, show and bundle solutions.

mod build;
mod commands;
mod draw;
mod exercise;
mod exercises;
mod judge;
mod run;
mod rust;
mod sys;
mod workspace;

use commands::args::Args;
use std::ffi::OsString;
use std::process::ExitCode;
use sys::failure::{Failure, Result};
use sys::{os, terminal};

fn main() -> ExitCode {
    // A backtrace would push a solution's own message out of the lines that are shown.
    std::env::remove_var("RUST_BACKTRACE");
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let result = match words.split_first() {
        Some((first, rest)) if first == run::launcher::FLAG => run::launcher::main(rest),
        _ => dispatch(words),
    };
    os::check_interrupt().and(result).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(words: Vec<OsString>) -> Result<()> {
    let not_text = |word| Failure::Usage(format!("the argument {word:?} is not UTF-8"));
    let words: Vec<String> = words
        .into_iter()
        .map(|word| word.into_string().map_err(not_text))
        .collect::<Result<_>>()?;
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match words[..] {
        [] => {
            terminal::note(&commands::overview());
            Err(Failure::Usage("name a command".into()))
        }
        ["help" | "--help" | "-h"] => terminal::say(&commands::overview()),
        ["help" | "--help" | "-h", name] => terminal::say(&commands::find(name)?.help()),
        ["--version" | "-V"] => terminal::say(concat!("flood ", env!("CARGO_PKG_VERSION"))),
        [name, ref rest @ ..] => {
            let command = commands::find(name)?;
            match Args::parse(command, rest)? {
                Some(args) => (command.run)(&args),
                None => terminal::say(&command.help()),
            }
        }
    }
}
