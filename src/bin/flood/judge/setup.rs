//! The limits and the compile options under which a program is judged.

use crate::compile::other_languages::CompileOptions;
use crate::compile::Build;
use crate::exercise::{CheckerStyle, Description};
use crate::run::{Limits, Program};
use crate::workspace::Exercise;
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

pub struct Setup {
    pub limits: Limits,
    pub compile_options: CompileOptions,
}

impl Setup {
    pub fn new(
        exercise: &Exercise,
        description: &Description,
        judge_options: &JudgeOptions,
    ) -> Setup {
        let allowance = if judge_options.build == Build::Debug { DEBUG_ALLOWANCE } else { 1 };
        let time = judge_options
            .time
            .unwrap_or(description.time.unwrap_or(Limits::USUAL.time) * allowance);
        let stated = judge_options.memory.or(description.memory).unwrap_or(Limits::USUAL.memory);
        let memory = judge_options.memory.unwrap_or(stated * allowance as u64);
        Setup {
            limits: Limits { time, memory, stack: stated, ..Limits::USUAL },
            compile_options: CompileOptions {
                site: exercise.site(),
                build: judge_options.build,
                memory: stated,
            },
        }
    }
}

/// `program`, with the variables that its judge sets.
pub fn with_variables(program: Program, compile_options: CompileOptions) -> Program {
    let variables = compile_options.site.iter().flat_map(|site| site.variables);
    variables
        .fold(program, |program, variable| program.with_variable(variable.name, variable.value))
}
