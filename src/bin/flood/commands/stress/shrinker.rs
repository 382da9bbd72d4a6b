//! Looks for a smaller input that fails in the same way.

use super::stress_test::Hack;
use super::tester::{Counterexample, Tester};
use crate::exercise::generate::{self, Scale};
use crate::exercise::shrink::{shrink, Decision, DescribedInput};
use crate::exercise::Format;
use crate::judge::trusted::TrustedRun;
use crate::judge::Verdict;
use crate::run::{Limits, Program};
use crate::sys::failure::Result;
use crate::sys::os;
use crate::sys::terminal::Progress;
use crate::workspace::Case;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const SHRINK_FOR: Duration = Duration::from_secs(20);
/// For a TLE, because every step that succeeds then takes the whole time limit.
const SHRINK_TIME_OUT_FOR: Duration = Duration::from_secs(6);
/// Shrinking can get stuck above this many cells and rounds, so tiny inputs are then tried afresh.
const TINY_ITEMS: usize = 13;
const TINY_TRIES: u64 = 1000;
/// Each line of a repeat takes some hundred bytes while it is being shrunk.
const MAX_LINES: usize = 1_500_000;
/// How long to wait for a trusted program that has already failed on this input.
const BRIEF_WAIT: Duration = Duration::from_millis(500);

struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    candidate: &'a Program,
    verdict: Verdict,
    limits: Limits,
    /// No step begins after this.
    until: Instant,
    /// Any program that still runs at this time is stopped.
    deadline: Instant,
    /// Whether the smallest failure so far has a trusted answer.
    is_answered: bool,
    progress: &'a mut Progress,
    /// The inputs that have been tried, and did not fail.
    passed: HashSet<String>,
    smallest: Option<Counterexample>,
}

/// `hack` gets the smallest failure that was found, even if an error ends the search.
pub fn shrink_hack(tester: &Tester, hack: &mut Hack, progress: &mut Progress) -> Result<()> {
    let verdict = hack.failure.judgement.verdict;
    let mut limits = tester.judge.limits;
    let mut time_budget = SHRINK_FOR;
    if verdict == Verdict::TimeLimit {
        // An input that is only just too slow would pass the next time.
        limits.time *= 2;
        time_budget = SHRINK_TIME_OUT_FOR;
    }
    let mut shrinker = Shrinker {
        tester,
        candidate: &hack.candidate,
        verdict,
        limits,
        until: Instant::now() + time_budget,
        deadline: Instant::now() + SHRINK_FOR,
        is_answered: hack.failure.answer.is_some(),
        progress,
        passed: HashSet::new(),
        smallest: None,
    };
    let input = String::from_utf8_lossy(&hack.failure.input);
    let outcome = match &tester.judge.description.input {
        Some(format) => shrinker.shrink_described(&input, format),
        None => Ok(Some("not shrunk, because there is no description".into())),
    };
    if let Some(mut smallest) = shrinker.smallest {
        if verdict == Verdict::TimeLimit {
            smallest.judgement.reason.clone_from(&hack.failure.judgement.reason);
        }
        hack.original = Some(std::mem::replace(&mut hack.failure, smallest));
    }
    hack.remark = outcome?;
    Ok(())
}

impl Shrinker<'_> {
    /// Gives a remark if `input` cannot be shrunk.
    fn shrink_described(&mut self, input: &str, format: &Format) -> Result<Option<String>> {
        if input.lines().count() > MAX_LINES {
            return Ok(Some(format!("not shrunk, because it has over {MAX_LINES} lines")));
        }
        let start = match format.validate(input) {
            Ok(start) => start,
            Err(how) => {
                return Ok(Some(format!("not shrunk, because it breaks the description: {how}")))
            }
        };
        let mut item_count = self.descend(start)?;
        for seed in 0..TINY_TRIES {
            if item_count <= TINY_ITEMS {
                break;
            }
            let text =
                generate::varied(format, Scale::Tiny, !seed).ok().map(|generated| generated.text);
            let fresh = text.as_ref().and_then(|text| format.validate(text).ok());
            let fresh = fresh.filter(|fresh| fresh.input_data.item_count() < item_count);
            match (self.step(text.filter(|_| fresh.is_some()))?, fresh) {
                (Decision::Keep, Some(fresh)) => item_count = self.descend(fresh)?,
                (Decision::Stop, _) => break,
                _ => {}
            }
        }
        Ok(None)
    }

    /// Shrinks `start`, and returns the item count of the result.
    fn descend(&mut self, start: DescribedInput) -> Result<usize> {
        Ok(shrink(start, |input| self.step(input))?.input_data.item_count())
    }

    fn step(&mut self, input: Option<String>) -> Result<Decision> {
        /// Larger inputs seldom come twice, and would fill the memory.
        const REMEMBERED_BYTES: usize = 1000;
        os::check_interrupt()?;
        if Instant::now() > self.until {
            return Ok(Decision::Stop);
        }
        let Some(input) = input.filter(|input| !self.passed.contains(input)) else {
            return Ok(Decision::Discard);
        };
        self.progress.show(&format!("shrinking: {} bytes", input.len()));
        let failure = match self.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::RuntimeError => {
                self.find_failure_then_answer(input.as_bytes())?
            }
            _ => match self.ask(input.as_bytes())? {
                TrustedRun::Answered(case) => self.find_failure(&case)?,
                TrustedRun::Failed { .. } => None,
            },
        };
        if let Some(failure) = failure {
            self.is_answered = failure.answer.is_some();
            self.smallest = Some(failure);
            return Ok(Decision::Keep);
        }
        self.passed.extend(Some(input).filter(|input| input.len() <= REMEMBERED_BYTES));
        Ok(Decision::Discard)
    }

    /// A crash or a time-out shows without an answer, so a slow trusted program is asked last.
    fn find_failure_then_answer(&self, input: &[u8]) -> Result<Option<Counterexample>> {
        let Some(failure) = self.find_failure(&self.tester.unanswered(input)?)? else {
            return Ok(None);
        };
        let TrustedRun::Answered(case) = self.ask(input)? else {
            return Ok((!self.is_answered).then_some(failure));
        };
        let answer = self.tester.judge.answer(&case)?;
        Ok(Some(Counterexample { answer, ..failure }))
    }

    /// `None` unless the candidate fails as before. Being stopped at the deadline is no failure.
    fn find_failure(&self, case: &Case) -> Result<Option<Counterexample>> {
        let limits = Limits { deadline: Some(self.time_left()), ..self.limits };
        let failure = self.tester.find_failure(self.candidate, case, limits)?;
        let is_in_time = !self.time_left().is_zero();
        Ok(failure.filter(|failure| is_in_time && failure.judgement.verdict == self.verdict))
    }

    fn ask(&self, input: &[u8]) -> Result<TrustedRun> {
        let time = self.time_left().min(if self.is_answered { SHRINK_FOR } else { BRIEF_WAIT });
        let limits = Limits { deadline: Some(time), ..Limits::HELPER };
        self.tester.ask(input, limits)
    }

    fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }
}
