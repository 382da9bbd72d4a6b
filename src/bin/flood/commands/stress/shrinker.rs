//! Looks for a smaller input that fails in the same way.

use super::stress_test::Hack;
use super::tester::{Counterexample, Tester};
use crate::exercise::shrink::shrink;
use crate::judge::trusted::TrustedRun;
use crate::judge::Verdict;
use crate::run::Limits;
use crate::sys::failure::Result;
use crate::sys::os;
use crate::sys::terminal::Progress;
use crate::workspace::Case;
use std::time::{Duration, Instant};

const SHRINK_FOR: Duration = Duration::from_secs(20);
/// For a TLE, because every step that succeeds then takes the whole time limit.
const SHRINK_TIME_OUT_FOR: Duration = Duration::from_secs(6);
/// Each line of a repeat takes some hundred bytes while it is being shrunk.
const MAX_LINES: usize = 1_500_000;
/// How long to wait for a trusted program that has already failed on this input.
const BRIEF_WAIT: Duration = Duration::from_millis(500);

/// `hack` gets the smallest failure that was found, even if an error ends the search.
pub fn shrink_hack(tester: &Tester, hack: &mut Hack, progress: &mut Progress) -> Result<()> {
    let text = String::from_utf8_lossy(&hack.failure.input);
    let start = match &tester.judge.description.input {
        None => Err("there is no description".into()),
        Some(_) if text.lines().count() > MAX_LINES => {
            Err(format!("it has over {MAX_LINES} lines"))
        }
        Some(format) => match format.validate(&text) {
            Ok(input) => Ok((format, input)),
            Err(how) => Err(format!("it breaks the description: {how}")),
        },
    };
    let not_shrunk = |why| hack.heading = format!("input, not shrunk, because {why}");
    let Ok((format, start)) = start.map_err(not_shrunk) else { return Ok(()) };
    let deadline = Instant::now() + SHRINK_FOR;
    let is_time_out = hack.failure.judgement.verdict == Verdict::TimeLimit;
    let until = if is_time_out { Instant::now() + SHRINK_TIME_OUT_FOR } else { deadline };
    shrink(format, start, until, |input| -> Result<bool> {
        progress.show(&format!("shrinking: {} bytes", input.len()));
        let failure = same_failure(tester, hack, input.as_bytes(), deadline)?;
        let Some(failure) = failure else { return Ok(false) };
        (hack.failure, hack.heading) = (failure, "input, shrunk".into());
        Ok(true)
    })?;
    os::check_interrupt()
}

/// `None` unless the candidate fails on `input` as before. Being stopped at the `deadline` is no
/// failure.
fn same_failure(
    tester: &Tester,
    Hack { candidate, failure: old, .. }: &Hack,
    input: &[u8],
    deadline: Instant,
) -> Result<Option<Counterexample>> {
    let verdict = old.judgement.verdict;
    let time_left = || deadline.saturating_duration_since(Instant::now());
    let fails_on = |case: &Case| -> Result<Option<Counterexample>> {
        let mut limits = Limits { deadline: Some(time_left()), ..tester.judge.limits };
        // An input that is only just too slow would pass the next time.
        limits.time *= if verdict == Verdict::TimeLimit { 2 } else { 1 };
        let failure = tester.find_failure(candidate, case, limits)?;
        Ok(failure.filter(|new| new.judgement.verdict == verdict && !time_left().is_zero()))
    };
    let ask = || {
        let wait = time_left().min(if old.answer.is_some() { SHRINK_FOR } else { BRIEF_WAIT });
        tester.ask(input, Limits { deadline: Some(wait), ..Limits::HELPER })
    };
    if !matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::RuntimeError) {
        let TrustedRun::Answered(case) = ask()? else { return Ok(None) };
        return fails_on(&case);
    }
    // A crash or a time-out shows without an answer, so a slow trusted program is asked last.
    let Some(mut new) = fails_on(&tester.unanswered(input)?)? else { return Ok(None) };
    if verdict == Verdict::TimeLimit {
        // That reason names the real limit, not the doubled one.
        new.judgement.reason.clone_from(&old.judgement.reason);
    }
    let TrustedRun::Answered(case) = ask()? else { return Ok(old.answer.is_none().then_some(new)) };
    Ok(Some(Counterexample { answer: tester.judge.answer(&case)?, ..new }))
}
