//! The verdict on a program that has talked to an interactor.

use super::checker::{Opinion, KATTIS_AC};
use super::verdict::{failure, Judgement, Verdict};
use crate::run::{Ending, Limits, Run};
use crate::sys::failure::{Failure, Result};

const BOTH_WAIT: &str = "the program and the interactor wait for each other;\n\
                         flush the output after each line, or the other never gets it";
const OTHER_STYLE: &str = "the interactor exits with 42; as in testlib, it must accept with 0";

/// A rejection comes first: the program may have failed only because the interactor had left.
pub fn judge(program: &Run, interactor: &Run, limits: Limits) -> Result<Judgement> {
    let opinion = Opinion::as_in_testlib(interactor, interactor.stderr_excerpt());
    match (interactor.ending, failure(program, limits)) {
        (Ending::Stalled, _) if program.ending == Ending::Stalled => {
            Ok(Verdict::TimeLimit.because(BOTH_WAIT))
        }
        (Ending::Stalled | Ending::Exit(0), Some(failure)) => Ok(failure),
        (Ending::Exit(KATTIS_AC), _) => Err(Failure::Refused(OTHER_STYLE.into())),
        _ => opinion.judgement("interactor"),
    }
}
