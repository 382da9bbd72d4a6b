//! What a program is judged under: limits, compile options, a checker and an interactor.

use crate::compile::other_languages::CompileOptions;
use crate::compile::Build;
use crate::exercise::{CheckerStyle, Description};
use crate::run::{self, Limits, Program};
use crate::sys::failure::Result;
use crate::sys::files::TempDir;
use crate::workspace::{Exercise, Helper};
use std::path::PathBuf;
use std::time::Duration;

/// A debug build may take this many times the exercise's time and memory: sanitizers cost both.
const DEBUG_ALLOWANCE: u32 = 5;

/// What a user may set. Anything else comes from the exercise.
pub struct JudgeOptions {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub checker: Option<String>,
    pub checker_style: Option<CheckerStyle>,
    pub interactor: Option<String>,
    pub build: Build,
    /// Where the cases come from, if not from the exercise's own folder.
    pub cases: Option<PathBuf>,
}

impl JudgeOptions {
    pub fn limits(&self, description: &Description) -> Limits {
        let allowance = if self.build == Build::Debug { DEBUG_ALLOWANCE } else { 1 };
        let time = self.time.unwrap_or(description.time.unwrap_or(Limits::USUAL.time) * allowance);
        let stack = self.memory.or(description.memory).unwrap_or(Limits::USUAL.memory);
        let memory = self.memory.unwrap_or(stack * allowance as u64);
        Limits { time, memory, stack, ..Limits::USUAL }
    }

    pub fn compile_options(&self, exercise: &Exercise, limits: Limits) -> CompileOptions {
        CompileOptions { site: exercise.site(), build: self.build, memory: limits.stack }
    }

    /// The one that the user names, or else the one among the exercise's cases.
    pub fn helper(
        &self,
        job: Helper,
        of: &Exercise,
        temp_dir: &TempDir,
    ) -> Result<Option<Program>> {
        let options = CompileOptions::for_helpers();
        let (named, built_in) = match job {
            Helper::Checker => (&self.checker, of.built_in_checker()),
            Helper::Interactor => (&self.interactor, None),
        };
        Ok(Some(if let Some(command) = named {
            run::from_command(command, options, temp_dir)?
        } else if let Some(path) = of.helper(job, self.cases.as_deref())? {
            run::from_file(&path, &[], options, temp_dir)?.called(path.display().to_string())
        } else if let Some(source) = built_in {
            Program::variant(&source, None, Build::Plain, temp_dir)?.called("built-in")
        } else {
            return Ok(None);
        }))
    }
}
