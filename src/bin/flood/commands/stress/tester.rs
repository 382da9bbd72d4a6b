//! One input: its trusted answer, and a suspect's verdict on it.

use crate::judge::trusted::{self, TrustedRun};
use crate::judge::{Judge, JudgedRun, Judgement, Verdict};
use crate::run::{Ending, Limits, Program};
use crate::sys::failure::{Context, Result};
use crate::workspace::Case;
use std::path::Path;

pub struct Tester<'a> {
    pub judge: &'a Judge<'a>,
    pub trusted: Program,
}

pub struct Counterexample {
    pub input: Vec<u8>,
    /// None, if the input is too large for the trusted program.
    pub answer: Option<Vec<u8>>,
    pub output: Vec<u8>,
    pub judgement: Judgement,
}

impl Tester<'_> {
    pub fn ask(&self, input: &[u8]) -> Result<TrustedRun> {
        trusted::ask(&self.trusted, "trial", input, self.judge.temp_dir)
    }

    pub fn unanswered(&self, input: &[u8]) -> Result<Case> {
        let input = self.judge.temp_dir.write("unanswered", input)?;
        Ok(Case { name: "trial".into(), input, answer: None })
    }

    /// `None` if the suspect is right or, for a case without an answer, ends well.
    pub fn find_failure(
        &self,
        candidate: &Program,
        case: &Case,
        limits: Limits,
    ) -> Result<Option<Counterexample>> {
        let JudgedRun { judgement, run } = self.judge.judge_generated(candidate, case, limits)?;
        if judgement.is_accepted()
            || (judgement.verdict == Verdict::NoAnswer && case.answer.is_none())
        {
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
            judgement,
        }))
    }
}
