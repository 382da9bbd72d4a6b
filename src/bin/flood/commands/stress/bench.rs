//! One input: its trusted answer, and a suspect's verdict on it.

use crate::judge::trusted::{self, Posed};
use crate::judge::{Judge, Judged, Ruling, Verdict};
use crate::run::{Ending, Limits, Program};
use crate::sys::failure::{Context, Result};
use crate::workspace::Case;
use std::path::Path;

pub struct Bench<'a> {
    pub judge: &'a Judge<'a>,
    pub trusted: Program,
}

pub struct Counterexample {
    pub input: Vec<u8>,
    /// None, if the input is too large for the trusted program.
    pub answer: Option<Vec<u8>>,
    pub output: Vec<u8>,
    pub ruling: Ruling,
}

impl Bench<'_> {
    pub fn pose(&self, input: &[u8]) -> Result<Posed> {
        trusted::pose(&self.trusted, "trial", input, self.judge.scratch)
    }

    pub fn unanswered(&self, input: &[u8]) -> Result<Case> {
        let input = self.judge.scratch.write("unanswered", input)?;
        Ok(Case { name: "trial".into(), input, answer: None })
    }

    /// `None` if the suspect is right or, for a case without an answer, ends well.
    pub fn examine(
        &self,
        suspect: &Program,
        case: &Case,
        limits: Limits,
    ) -> Result<Option<Counterexample>> {
        let Judged { ruling, run } = self.judge.judge_posed(suspect, case, limits)?;
        if ruling.is_accepted() || (ruling.verdict == Verdict::NoAnswer && case.answer.is_none()) {
            return Ok(None);
        }
        let read = |path: &Path| std::fs::read(path).or_cannot("read", path);
        Ok(Some(Counterexample {
            input: read(&case.input)?,
            answer: case.answer.as_deref().map(read).transpose()?,
            output: if run.ending == Ending::EndlessOutput {
                b"(too much)".to_vec()
            } else {
                run.output()?
            },
            ruling,
        }))
    }
}
