//! The verdict on a program that has talked to an interactor.

use super::checker::Opinion;
use super::verdict::{failure, Judgement, Verdict};
use crate::run::{Ending, Limits, Run};
use crate::sys::failure::Result;

const BOTH_WAIT: &str = "the program and the interactor wait for each other;\n\
                         flush the output after each line, or the other never gets it";

/// A rejection comes first: the program may have failed only because the interactor had left.
pub fn judge(program: &Run, interactor: &Run, limits: Limits) -> Result<Judgement> {
    let opinion = Opinion::as_in_testlib(interactor, interactor.stderr_excerpt());
    match (interactor.ending, failure(program, limits)) {
        (Ending::Stalled, _) if program.ending == Ending::Stalled => {
            Ok(Verdict::TimeLimit.because(BOTH_WAIT))
        }
        (Ending::Stalled | Ending::Exit(0), Some(failure)) => Ok(failure),
        _ => opinion.judgement("interactor"),
    }
}
