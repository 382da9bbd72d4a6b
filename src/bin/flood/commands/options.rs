//! The options that several commands share.

use super::args::{Args, Flag};
use crate::compile::other_languages::CompileOptions;
use crate::compile::{export, Build};
use crate::exercise::site::{self, Site};
use crate::exercise::{CheckerStyle, LARGEST_LIMIT};
use crate::judge::JudgeOptions;
use crate::run::{self, Program};
use crate::sys::failure::{unknown, Context, Failure, Result};
use crate::sys::files::TempDir;
use crate::workspace::{self, Exercise};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const PROGRAM: Flag = Flag {
    spelling: "-c, --command COMMAND",
    help: "run this instead: a source file, a script or a command",
};
pub const VARIANT: Flag =
    Flag { spelling: "--variant NAME", help: "use this variant of the solution" };
pub const DEBUG: Flag =
    Flag { spelling: "--debug", help: "build with overflow checks, or sanitizers for C and C++" };
const TIME: Flag = Flag {
    spelling: "-t, --time, --tle SECONDS",
    help: "the time limit (default: the exercise's, or 1)",
};
pub const MEMORY: Flag =
    Flag { spelling: "--mle MB", help: "the memory limit (default: the exercise's, or 512)" };
const CHECKER: Flag = Flag {
    spelling: "--checker, --judge-command COMMAND",
    help: "judges the output (default: `checker` among the cases)",
};
const CHECKER_STYLE: Flag = Flag {
    spelling: "--checker-style NAME",
    help: "how the checker is called: testlib (default), cms or kattis",
};
const INTERACTOR: Flag = Flag {
    spelling: "--interactor COMMAND",
    help: "talks to the program (default: `interactor` among the cases)",
};
pub const JUDGE: Flag = Flag {
    spelling: "--judge NAME",
    help: "follow this judge's rules (default: the link's judge)",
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

/// Those of every command that gives a verdict.
pub const JUDGING: &[Flag] = &[TIME, JUDGE, CHECKER, CHECKER_STYLE, INTERACTOR];
/// The options that `flood test` needs again, to judge as another run did.
pub const TO_REPEAT: &[Flag] =
    &[PROGRAM, DEBUG, TIME, MEMORY, JUDGE, CHECKER, CHECKER_STYLE, INTERACTOR];

/// Which program a command is about. A solution stands for all its variants, unless one is named.
pub enum Target {
    Solution { variant: Option<String> },
    Program { command: String },
}

impl Target {
    /// For a command whose first operand is the exercise.
    pub fn parse(args: &Args) -> Result<Target> {
        Target::of(&args.operands[0], args)
    }

    /// What `-c` or `--variant` names; else the user's own `NAME.cpp` or the like; else the solution.
    pub fn of(name: &str, args: &Args) -> Result<Target> {
        args.refuse_both(&PROGRAM, &VARIANT)?;
        if let Some(command) = args.text(&PROGRAM) {
            return Ok(Target::Program { command: command.into() });
        } else if let Some(variant) = args.text(&VARIANT) {
            return Ok(Target::Solution { variant: Some(variant.into()) });
        }
        let is_export = |path| fs::read_to_string(path).is_ok_and(|text| export::is_export(&text));
        let programs = workspace::own_programs(name)?;
        let programs = programs.iter().filter(|&path| !is_export(path));
        match &Vec::from_iter(programs.map(|path| path.display().to_string()))[..] {
            [] => Ok(Target::Solution { variant: None }),
            [only] => Ok(Target::Program { command: only.clone() }),
            several => Err(Failure::Usage(format!(
                "{name} has several programs here ({}); choose one with -c",
                several.join(", ")
            ))),
        }
    }

    /// Its programs, the default first. There is at least one.
    pub fn build(
        &self,
        exercise: &Exercise,
        options: CompileOptions,
        temp_dir: &TempDir,
    ) -> Result<Vec<Program>> {
        match self {
            Target::Program { command } => Ok(vec![run::from_command(command, options, temp_dir)?]),
            Target::Solution { variant } => {
                Program::variants(exercise.solution()?, variant.as_deref(), options.build, temp_dir)
            }
        }
    }
}

/// The exercise that the first operand names, under the judge of `--judge`.
pub fn exercise(args: &Args) -> Result<Exercise> {
    let site = site(args)?;
    Ok(Exercise::find(&args.operands[0])?.judged_by(site))
}

pub fn site(args: &Args) -> Result<Option<&'static Site>> {
    let Some(name) = args.text(&JUDGE) else { return Ok(None) };
    let site = site::ALL.iter().find(|site| site.name.eq_ignore_ascii_case(name));
    site.map(Some)
        .ok_or_else(|| unknown("judge", name, &site::ALL.map(|it| it.name.to_lowercase())))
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
        checker_style: args.text(&CHECKER_STYLE).map(checker_style).transpose()?,
        interactor: args.text(&INTERACTOR).map(String::from),
        build: if args.has(&DEBUG) { Build::Debug } else { Build::Plain },
        cases: args.text(&CASES).map(PathBuf::from),
    })
}

fn checker_style(name: &str) -> Result<CheckerStyle> {
    let unknown_style = || unknown("checker style", name, &["testlib", "cms", "kattis"]);
    CheckerStyle::named(&name.to_lowercase()).ok_or_else(unknown_style)
}

/// Without `--force`, refuses if `path` holds something that `is_ours` does not recognise.
pub fn check_replaceable(args: &Args, path: &Path, is_ours: impl Fn(&str) -> bool) -> Result<()> {
    if args.has(&FORCE) || !path.is_file() {
        return Ok(());
    }
    let old = fs::read(path).or_cannot("read", path)?;
    if old.is_empty() || is_ours(&String::from_utf8_lossy(&old)) {
        return Ok(());
    }
    let problem = format!("{} exists, and flood did not write it", path.display());
    Err(Failure::Refused(format!("{problem}; choose another name, or give --force")))
}

pub fn seed(args: &Args) -> Result<u64> {
    Ok(args.parsed(&SEED, "a whole number", |_| true)?.unwrap_or(1))
}
