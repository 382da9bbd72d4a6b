//! Tries a bundle on the recorded cases, before it is handed over.

use super::args::Args;
use super::options;
pub use super::options::{CHECKER, TIME};
use crate::judge::{Judge, Terms};
use crate::run::Program;
use crate::sys::failure::{Failure, Result};
use crate::sys::files::Scratch;
use crate::sys::terminal::{counted, indented};
use crate::workspace::Exercise;
use std::path::PathBuf;

/// This checks the bundling, and `flood test` the speed: so unless the user sets a time limit, a
/// bundle may take this many times the exercise's.
const TIME_ALLOWANCE: u32 = 5;

pub struct Verifier {
    terms: Terms,
}

impl Verifier {
    pub fn parse(args: &Args) -> Result<Verifier> {
        Ok(Verifier { terms: options::terms(args)? })
    }

    /// Says what was checked.
    pub fn run_cases(
        &self,
        exercise: &Exercise,
        program: PathBuf,
        scratch: &Scratch,
    ) -> Result<String> {
        let program = Program::at(program, "the bundle");
        let source = exercise.cases(None)?;
        let cases = source.load(scratch)?;
        let mut judge = Judge::new(exercise, &self.terms, scratch)?;
        judge.limits.time = self.terms.time.unwrap_or(TIME_ALLOWANCE * judge.limits.time);
        for case in &cases {
            let ruling = judge.judge(&program, case)?.ruling;
            if !ruling.is_accepted() {
                return Err(Failure::Refused(format!(
                    "nothing was written: {} on the case {}\n{}",
                    ruling.verdict.code(),
                    case.name,
                    indented(&ruling.in_full())
                )));
            }
        }
        Ok(match cases.len() {
            0 => format!("it compiles, but was not run: {}", source.none_found()),
            count => format!("passed {}", counted(count, "case")),
        })
    }
}
