//! `flood`: start, test, stress, compare, show and bundle solutions.

mod commands;
mod compile;
mod draw;
mod exercise;
mod judge;
mod run;
mod rust;
mod sys;
mod workspace;

use commands::args::Args;
use std::ffi::OsString;
use sys::failure::{Failure, Result};
use sys::{os, terminal};

fn main() {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    if words == [run::warden::FLAG] {
        return run::warden::main();
    }
    let result = dispatch(words);
    run::stop_warden();
    let Err(failure) = os::check_interrupt().and(result) else { return };
    terminal::print_failure(&failure);
    std::process::exit(match failure {
        Failure::Refused(_) | Failure::DoesNotCompile { .. } | Failure::Verdict => 1,
        Failure::Usage(_) => 2,
        Failure::ProgramExit(status) => status,
        // What a shell reports for SIGINT and SIGPIPE.
        Failure::Interrupted => 130,
        Failure::StdoutClosed => 141,
    })
}

fn dispatch(words: Vec<OsString>) -> Result<()> {
    let not_text = |word| Failure::Usage(format!("the argument {word:?} is not UTF-8"));
    let words = words.iter().map(|word| word.to_str().ok_or_else(|| not_text(word)));
    let words: Vec<&str> = words.collect::<Result<_>>()?;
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
