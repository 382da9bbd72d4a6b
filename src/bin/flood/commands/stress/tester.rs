//! One input: its trusted answer, and a candidate's verdict on it.

use crate::judge::trusted::{self, TrustedRun};
use crate::judge::{Judge, JudgedRun, Judgement, Verdict};
use crate::run::{Ending, Limits, Program};
use crate::sys::failure::Result;
use crate::sys::files::length;
use crate::workspace::Case;

const LARGE_INPUT: u64 = 100_000;

pub struct Tester<'a> {
    pub judge: &'a Judge<'a>,
    /// Without one, the cases have no answers.
    pub trusted: Option<Program>,
}

pub struct Counterexample {
    pub input: Vec<u8>,
    /// None, if there is no trusted program, or the input is too large for it.
    pub answer: Option<Vec<u8>>,
    pub output: Vec<u8>,
    pub judgement: Judgement,
}

impl Tester<'_> {
    pub fn ask(&self, input: &[u8], limits: Limits) -> Result<TrustedRun> {
        match &self.trusted {
            Some(trusted) => trusted::ask(trusted, "generated", input, limits, self.judge),
            None => self.unanswered(input).map(TrustedRun::Answered),
        }
    }

    pub fn trusted_name(&self) -> &str {
        self.trusted.as_ref().map_or("", |trusted| &trusted.name)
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
        let is_endless = run.ending == Ending::EndlessOutput;
        // Only the answer to a large input could tell how much output is too much.
        let may_be_right = judgement.verdict == Verdict::NoAnswer
            || (is_endless && length(&case.input) > LARGE_INPUT);
        if judgement.is_accepted() || (may_be_right && case.answer.is_none()) {
            return Ok(None);
        }
        let output = if is_endless { b"(too much)".to_vec() } else { run.output()? };
        let (input, answer) = (self.judge.input(case)?, self.judge.answer(case)?);
        Ok(Some(Counterexample { input, answer, output, judgement }))
    }
}
