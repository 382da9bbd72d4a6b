//! Builds the programs that are compared: variants, commands, and whole folders.

use crate::compile::{self, Build};
use crate::judge::{Judge, Verdict};
use crate::run::{self, Program};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::entries;
use crate::sys::terminal::printable_lines;
use crate::workspace::Solution;
use std::path::{Path, PathBuf};

const MESSAGE_LINES: usize = 12;

pub type Attempt<T> = std::result::Result<T, Obstacle>;

pub struct Contender {
    pub name: String,
    pub program: Attempt<Program>,
    pub bundle_bytes: Option<usize>,
}

/// Why a program cannot be built or run. It does not stop the others.
#[derive(Clone)]
pub struct Obstacle {
    pub verdict: Verdict,
    pub reason: String,
}

impl Obstacle {
    /// A missing compiler is not the program's fault, so it gives `??`.
    pub fn caught<T>(outcome: Result<T>) -> Result<Attempt<T>> {
        let (verdict, message) = match outcome {
            Err(Failure::DoesNotCompile { message, .. }) => (Verdict::CompileError, message),
            Err(Failure::Refused(message)) => (Verdict::Undecided, message),
            other => return other.map(Ok),
        };
        let first_lines: Vec<&str> = message.lines().take(MESSAGE_LINES).collect();
        Ok(Err(Obstacle { verdict, reason: printable_lines(&first_lines.join("\n")) }))
    }
}

#[derive(Default)]
pub struct Lineup {
    pub contenders: Vec<Contender>,
    /// What lay in a folder, but is no program.
    pub skipped: Vec<String>,
}

impl Lineup {
    /// Adds the variants with these `names`. They compile, or fail to, together.
    pub fn add_variants(
        &mut self,
        solution: &Solution,
        names: &[String],
        judge: &Judge,
    ) -> Result<()> {
        let built =
            Obstacle::caught(Program::variants(solution, None, Build::Plain, judge.temp_dir))?;
        for name in names {
            let pick = |all: Vec<Program>| all.into_iter().find(|program| program.name == *name);
            let variant = solution.variant_named(name);
            self.contenders.push(Contender {
                name: name.clone(),
                program: built.clone().map(|all| pick(all).expect("the solution lists it")),
                bundle_bytes: compile::bundle::size(solution, variant.as_deref()),
            });
        }
        Ok(())
    }

    pub fn add_command(&mut self, name: &str, command: &str, judge: &Judge) -> Result<()> {
        self.add(name.into(), run::from_command(command, judge.compile_options, judge.temp_dir))
    }

    /// Adds a command under the name of its file, or each program in a folder.
    pub fn add_unnamed(&mut self, given: &str, judge: &Judge) -> Result<()> {
        let path = Path::new(given);
        if path.is_file() {
            return self.add_command(&self.name_for(path), given, judge);
        } else if !path.is_dir() {
            return self.add_command(given, given, judge);
        }
        let mut files: Vec<PathBuf> = entries(path).collect();
        files.sort();
        let earlier = self.contenders.len();
        for file in files {
            let build = || run::from_file(&file, &[], judge.compile_options, judge.temp_dir);
            match file.is_file().then(build) {
                None | Some(Err(Failure::Usage(_))) => self.skipped.push(self.name_for(&file)),
                Some(built) => self.add(self.name_for(&file), built)?,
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

    fn add(&mut self, name: String, built: Result<Program>) -> Result<()> {
        if self.has(&name) {
            return Err(Failure::Usage(format!("there is a contender called '{name}' already")));
        }
        let program = Obstacle::caught(built)?;
        self.contenders.push(Contender { name, program, bundle_bytes: None });
        Ok(())
    }
}
