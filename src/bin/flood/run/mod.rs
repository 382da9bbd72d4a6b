//! Runs programs within limits.

pub mod launcher;
mod program;
mod runner;

pub use program::Program;
pub use runner::{length, run, Ending, Limits, Measure, Run};

use crate::sys::failure::Result;
use crate::sys::files::Scratch;
use std::path::Path;

/// Runs a program that is not being judged, such as a generator, within generous limits.
pub fn helper(program: &Program, input: &Path, scratch: &Scratch) -> Result<Run> {
    run(program, input, Limits::HELPER, Measure::Time, scratch)
}
