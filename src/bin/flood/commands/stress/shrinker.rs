//! Looks for a smaller input that fails in the same way.

use super::stress_test::Hack;
use super::tester::{Counterexample, Tester};
use crate::exercise::shrink::{shrink, Decision};
use crate::judge::trusted::TrustedRun;
use crate::judge::Verdict;
use crate::run::Limits;
use crate::sys::failure::Result;
use crate::sys::os;
use crate::sys::terminal::Progress;
use crate::workspace::Case;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const SHRINK_FOR: Duration = Duration::from_secs(20);
/// For a TLE, because every step that succeeds then takes the whole time limit.
const SHRINK_TIME_OUT_FOR: Duration = Duration::from_secs(6);
/// Each line of a repeat takes some hundred bytes while it is being shrunk.
const MAX_LINES: usize = 1_500_000;
/// How long to wait for a trusted program that has already failed on this input.
const BRIEF_WAIT: Duration = Duration::from_millis(500);

struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    /// It has the smallest failure so far.
    hack: &'a mut Hack,
    limits: Limits,
    /// No step begins after this.
    until: Instant,
    /// Any program that still runs at this time is stopped.
    deadline: Instant,
    progress: &'a mut Progress,
    /// The inputs that have been tried, and did not fail.
    passed: HashSet<String>,
}

/// `hack` gets the smallest failure that was found, even if an error ends the search.
pub fn shrink_hack(tester: &Tester, hack: &mut Hack, progress: &mut Progress) -> Result<()> {
    let start = match &tester.judge.description.input {
        None => Err("there is no description".into()),
        Some(_) if hack.failure.input.split(|&byte| byte == b'\n').count() > MAX_LINES => {
            Err(format!("it has over {MAX_LINES} lines"))
        }
        Some(format) => format
            .validate(&String::from_utf8_lossy(&hack.failure.input))
            .map_err(|how| format!("it breaks the description: {how}")),
    };
    let Ok(start) = start.map_err(|why| hack.heading = format!("input, not shrunk, because {why}"))
    else {
        return Ok(());
    };
    let mut limits = tester.judge.limits;
    let deadline = Instant::now() + SHRINK_FOR;
    let mut until = deadline;
    if hack.failure.judgement.verdict == Verdict::TimeLimit {
        // An input that is only just too slow would pass the next time.
        limits.time *= 2;
        until = Instant::now() + SHRINK_TIME_OUT_FOR;
    }
    let passed = HashSet::new();
    let mut shrinker = Shrinker { tester, hack, limits, until, deadline, progress, passed };
    shrink(start, |input| shrinker.step(input)).map(drop)
}

impl Shrinker<'_> {
    fn verdict(&self) -> Verdict {
        self.hack.failure.judgement.verdict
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
        let failure = match self.verdict() {
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::RuntimeError => {
                self.find_failure_then_answer(input.as_bytes())?
            }
            _ => match self.ask(input.as_bytes())? {
                TrustedRun::Answered(case) => self.find_failure(&case)?,
                TrustedRun::Failed { .. } => None,
            },
        };
        if let Some(mut failure) = failure {
            if self.verdict() == Verdict::TimeLimit {
                // That reason names the real limit, not the doubled one.
                failure.judgement.reason.clone_from(&self.hack.failure.judgement.reason);
            }
            self.hack.failure = failure;
            self.hack.heading = "input, shrunk".into();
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
            return Ok(self.hack.failure.answer.is_none().then_some(failure));
        };
        let answer = self.tester.judge.answer(&case)?;
        Ok(Some(Counterexample { answer, ..failure }))
    }

    /// `None` unless the candidate fails as before. Being stopped at the deadline is no failure.
    fn find_failure(&self, case: &Case) -> Result<Option<Counterexample>> {
        let limits = Limits { deadline: Some(self.time_left()), ..self.limits };
        let failure = self.tester.find_failure(&self.hack.candidate, case, limits)?;
        let is_in_time = !self.time_left().is_zero();
        Ok(failure.filter(|failure| is_in_time && failure.judgement.verdict == self.verdict()))
    }

    fn ask(&self, input: &[u8]) -> Result<TrustedRun> {
        let is_answered = self.hack.failure.answer.is_some();
        let time = self.time_left().min(if is_answered { SHRINK_FOR } else { BRIEF_WAIT });
        let limits = Limits { deadline: Some(time), ..Limits::HELPER };
        self.tester.ask(input, limits)
    }

    fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }
}
