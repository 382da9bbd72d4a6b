//! One input: its trusted answer, and a candidate's verdict on it.

use crate::judge::trusted::{self, TrustedRun};
use crate::judge::{Judge, JudgedRun, Judgement, Verdict};
use crate::run::{Ending, Limits, Program};
use crate::sys::failure::Result;
use crate::workspace::Case;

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
        trusted::ask(&self.trusted, "generated", input, Limits::HELPER, self.judge)
    }

    pub fn unanswered(&self, input: &[u8]) -> Result<Case> {
        self.judge.new_case("generated", input)
    }

    /// `None` if the candidate is right. For a case without an answer, it only has to end normally.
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

        Ok(Some(Counterexample {
            input: self.judge.input(case)?.to_vec(),
            answer: self.judge.answer(case)?.map(|answer| answer.to_vec()),
            output: if run.ending == Ending::EndlessOutput {
                b"(too much)".to_vec()
            } else {
                run.output()?
            },
            judgement,
        }))
    }
}
