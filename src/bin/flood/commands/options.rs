//! The options that several commands share.

use super::args::{Args, Flag};
use crate::compile::other_languages::CompileOptions;
use crate::compile::Build;
use crate::exercise::LARGEST_LIMIT;
use crate::judge::JudgeOptions;
use crate::run::{self, Program};
use crate::sys::failure::Result;
use crate::sys::files::{Overwrite, TempDir};
use crate::workspace::Exercise;
use std::path::PathBuf;
use std::time::Duration;

pub const PROGRAM: Flag = Flag {
    spelling: "-c, --command COMMAND",
    help: "run this instead: a source file, a script or a command",
};
pub const VARIANT: Flag =
    Flag { spelling: "--variant NAME", help: "use this variant of the solution" };
pub const DEBUG: Flag =
    Flag { spelling: "--debug", help: "build with overflow checks, or sanitizers for C and C++" };
pub const TIME: Flag = Flag {
    spelling: "-t, --time, --tle SECONDS",
    help: "the time limit (default: the exercise's, or 1)",
};
pub const MEMORY: Flag =
    Flag { spelling: "--mle MB", help: "the memory limit (default: the exercise's, or 512)" };
pub const CHECKER: Flag = Flag {
    spelling: "--checker, --judge-command COMMAND",
    help: "is given the input, output and answer files; exit 0 means AC",
};
pub const CASES: Flag = Flag {
    spelling: "-d, --dir, --directory DIR",
    help: "use the cases in this folder, or this one input file",
};
pub const AGAINST: Flag =
    Flag { spelling: "--against COMMAND", help: "the trusted program or variant (default: queue)" };
pub const FORCE: Flag =
    Flag { spelling: "--force", help: "replace the output file, even if flood did not write it" };
pub const SEED: Flag =
    Flag { spelling: "--seed N", help: "the same seed gives the same input (default 1)" };

/// Which program a command is about.
pub enum Target {
    /// Every variant, or only the one named.
    Solution {
        variant: Option<String>,
    },
    Program {
        command: String,
    },
}

impl Target {
    pub fn parse(args: &Args) -> Result<Target> {
        args.refuse_both(&PROGRAM, &VARIANT)?;
        Ok(match args.text(&PROGRAM) {
            Some(command) => Target::Program { command: command.into() },
            None => Target::Solution { variant: args.text(&VARIANT).map(String::from) },
        })
    }

    /// Its programs, the default first. There is at least one.
    pub fn build(
        &self,
        exercise: &Exercise,
        compile_options: CompileOptions,
        temp_dir: &TempDir,
    ) -> Result<Vec<Program>> {
        match self {
            Target::Solution { variant } => Program::variants(
                exercise.solution()?,
                variant.as_deref(),
                compile_options.build,
                temp_dir,
            ),
            Target::Program { command } => {
                Ok(vec![run::from_command(command, compile_options, temp_dir)?])
            }
        }
    }
}

pub fn judge_options(args: &Args) -> Result<JudgeOptions> {
    let is_sane = |value: &f64| *value > 0.0 && *value <= LARGEST_LIMIT;
    let seconds =
        args.parsed(&TIME, &format!("seconds, above 0 and up to {LARGEST_LIMIT}"), is_sane)?;
    let megabytes =
        args.parsed(&MEMORY, &format!("megabytes, above 0 and up to {LARGEST_LIMIT}"), is_sane)?;
    Ok(JudgeOptions {
        time: seconds.map(Duration::from_secs_f64),
        memory: megabytes.map(|megabytes| (megabytes * (1 << 20) as f64) as u64),
        checker: args.text(&CHECKER).map(String::from),
        build: if args.has(&DEBUG) { Build::Debug } else { Build::Plain },
        cases: args.text(&CASES).map(PathBuf::from),
    })
}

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
