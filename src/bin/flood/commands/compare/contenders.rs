//! The programs that are compared: how they are built, and what is known of each.

use super::statistics::Timing;
use crate::compile::{self, Build};
use crate::judge::{Judge, Judgement, Verdict};
use crate::run::{self, Program};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::entries;
use crate::sys::terminal::printable_lines;
use crate::workspace::Solution;
use std::path::Path;

const MESSAGE_LINES: usize = 12;

pub struct Contender {
    pub name: String,
    pub program: Attempt<Program>,
    pub bundle_bytes: Option<usize>,
    pub peak_memory: Option<u64>,
    /// One for each input.
    pub judgements: Vec<Judgement>,
    /// Milliseconds, by input and then by round. Empty unless the contender is right.
    pub times: Vec<Vec<f64>>,
}

impl Contender {
    pub fn new(name: &str, program: Attempt<Program>) -> Contender {
        Contender {
            name: name.into(),
            program,
            bundle_bytes: None,
            peak_memory: None,
            judgements: Vec::new(),
            times: Vec::new(),
        }
    }

    pub fn is_right(&self) -> bool {
        self.judgements.iter().all(Judgement::is_accepted)
    }

    pub fn passed(&self) -> usize {
        self.judgements.iter().filter(|judgement| judgement.is_accepted()).count()
    }

    /// The place of its first failure, or else of its first `??`.
    pub fn first_unpassed(&self) -> Option<usize> {
        let first = |is_it: fn(&Judgement) -> bool| self.judgements.iter().position(is_it);
        first(Judgement::is_failure).or(first(|judgement| !judgement.is_accepted()))
    }

    pub fn time_on(&self, input: usize) -> Option<Timing> {
        self.times.get(input).map(|times| Timing::of(times))
    }

    pub fn total(&self) -> Option<Timing> {
        self.times.iter().map(|times| Timing::of(times)).reduce(Timing::plus)
    }
}

pub type Attempt<T> = std::result::Result<T, Obstacle>;

/// Why a program cannot be built or run. It does not stop the others.
#[derive(Clone)]
pub struct Obstacle {
    pub verdict: Verdict,
    pub reason: String,
}

/// A missing compiler is not the program's fault, so it gives `??`.
pub fn attempt<T>(outcome: Result<T>) -> Result<Attempt<T>> {
    let (verdict, message) = match outcome {
        Err(Failure::DoesNotCompile { message, .. }) => (Verdict::CompileError, message),
        Err(Failure::Refused(message)) => (Verdict::Undecided, message),
        other => return other.map(Ok),
    };
    let first_lines: Vec<&str> = message.lines().take(MESSAGE_LINES).collect();
    Ok(Err(Obstacle { verdict, reason: printable_lines(&first_lines.join("\n")) }))
}

#[derive(Default)]
pub struct Lineup {
    pub contenders: Vec<Contender>,
    /// What lay in a folder, but is no program.
    pub skipped: Vec<String>,
}

impl Lineup {
    /// Adds the variants with these `names`. They compile, or fail to, together.
    pub fn add_variants(&mut self, of: &Solution, names: &[String], judge: &Judge) -> Result<()> {
        let built = attempt(Program::variants(of, None, Build::Plain, judge.temp_dir))?;
        for name in names {
            let pick = |all: Vec<Program>| all.into_iter().find(|program| program.name == *name);
            let program = built.clone().map(|all| pick(all).expect("the solution lists it"));
            let bundle_bytes = compile::bundle::size(of, of.variant_named(name).as_deref());
            self.contenders.push(Contender { bundle_bytes, ..Contender::new(name, program) });
        }
        Ok(())
    }

    /// Adds what `--with` was `given`.
    pub fn add_named(&mut self, given: &str, judge: &Judge) -> Result<()> {
        let wrong = format!("--with takes NAME=COMMAND, such as mine=./a.out, not '{given}'");
        let halves = given.split_once('=').filter(|(a, b)| !a.is_empty() && !b.trim().is_empty());
        let (name, command) = halves.ok_or(Failure::Usage(wrong))?;
        self.push(name, run::from_command(command, judge.compile_options, judge.temp_dir))
    }

    /// Adds a command, or each program in a folder. A file goes by its own name.
    pub fn add(&mut self, given: &str, judge: &Judge) -> Result<()> {
        let path = Path::new(given);
        if !path.is_dir() {
            let name = if path.is_file() { self.name_for(path) } else { given.into() };
            let built = run::from_command(given, judge.compile_options, judge.temp_dir);
            return self.push(&name, built);
        }
        let earlier = self.contenders.len();
        // Otherwise `import queue` would find a classmate's `queue.py`.
        let alone = |program: Program| program.with_variable("PYTHONSAFEPATH", "1");
        for file in entries(path) {
            let build = || run::from_file(&file, &[], judge.compile_options, judge.temp_dir);
            match file.is_file().then(build) {
                None | Some(Err(Failure::Usage(_))) => self.skipped.push(self.name_for(&file)),
                Some(built) => self.push(&self.name_for(&file), built.map(alone))?,
            }
        }
        let none = || Failure::Refused(format!("there is no program in the folder {given}"));
        (self.contenders.len() > earlier).then_some(()).ok_or_else(none)
    }

    /// The name of the file, with its folder if another contender has that name.
    fn name_for(&self, file: &Path) -> String {
        let short = file.file_name().unwrap_or_default().to_string_lossy();
        if self.has(&short) { file.to_string_lossy() } else { short }.into()
    }

    fn has(&self, name: &str) -> bool {
        self.contenders.iter().any(|contender| contender.name == name)
    }

    fn push(&mut self, name: &str, built: Result<Program>) -> Result<()> {
        if self.has(name) {
            return Err(Failure::Usage(format!("there is a contender called '{name}' already")));
        }
        self.contenders.push(Contender::new(name, attempt(built)?));
        Ok(())
    }
}
