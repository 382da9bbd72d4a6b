//! The limits and the recipe under which a program is judged.

use crate::build::foreign::Recipe;
use crate::build::Build;
use crate::exercise::Description;
use crate::run::Limits;
use crate::workspace::Exercise;
use std::path::PathBuf;
use std::time::Duration;

/// A debug build may take this many times the exercise's time and memory: sanitizers cost both.
const DEBUG_ALLOWANCE: u32 = 5;

/// What a user may set. Anything else comes from the exercise.
pub struct Terms {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub checker: Option<String>,
    pub build: Build,
    /// Where the cases come from, if not from the exercise's own folder.
    pub cases: Option<PathBuf>,
}

pub struct Conditions {
    pub limits: Limits,
    pub recipe: Recipe,
}

impl Conditions {
    pub fn new(exercise: &Exercise, description: &Description, terms: &Terms) -> Conditions {
        let allowance = if terms.build == Build::Debug { DEBUG_ALLOWANCE } else { 1 };
        let time = terms.time.unwrap_or(description.time.unwrap_or(Limits::USUAL.time) * allowance);
        let stated = terms.memory.or(description.memory).unwrap_or(Limits::USUAL.memory);
        let memory = terms.memory.unwrap_or(stated * allowance as u64);
        Conditions {
            limits: Limits { time, memory, stack: stated, ..Limits::USUAL },
            recipe: Recipe { site: exercise.site(), build: terms.build, memory: stated },
        }
    }
}
