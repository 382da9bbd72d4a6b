//! Tries a bundle on the recorded cases, before it is handed over.

use super::args::{Args, Flag};
use crate::judge::{Judge, Measure, Program};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::Scratch;
use crate::sys::terminal::{counted, indented};
use crate::workspace::Exercise;
use std::path::PathBuf;

pub const CHECKER: Flag = super::options::CHECKER;
pub const TIME: Flag = super::options::TIME;

pub struct Verifier;

impl Verifier {
    pub fn parse(_: &Args) -> Result<Verifier> {
        Ok(Verifier)
    }

    /// Says what was checked.
    pub fn run_cases(
        &self,
        exercise: &Exercise,
        program: PathBuf,
        scratch: &Scratch,
    ) -> Result<String> {
        let (source, program) = (exercise.cases(None)?, Program::at(program, "the bundle"));
        let (cases, mut judge) = (source.load(scratch)?, Judge::new(exercise, scratch));
        // This checks the bundling. A busy machine must not fail it; `flood test` judges speed.
        (judge.limits.time, judge.measure) = (5 * judge.limits.time, Measure::Time);
        for case in &cases {
            let ruling = judge.judge(&program, case)?.ruling;
            if !ruling.is_accepted() {
                let (code, reason) = (ruling.verdict.code(), indented(&ruling.reason));
                return Err(Failure::Refused(format!(
                    "nothing was written: {code} on the case {}\n{reason}",
                    case.name
                )));
            }
        }
        Ok(match cases.len() {
            0 => format!("it compiles, but was not run: {}", source.none_found()),
            count => format!("passed {}", counted(count, "case")),
        })
    }
}
