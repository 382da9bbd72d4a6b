//! Looks for a smaller input that fails in the same way.

use super::bench::{Bench, Counterexample};
use super::hunt::Hack;
use crate::exercise::generate::{self, Scale};
use crate::exercise::shrink::{shrink, Decision, Described, Sketch};
use crate::exercise::Format;
use crate::judge::trusted::Posed;
use crate::judge::Verdict;
use crate::run::{Limits, Program};
use crate::sys::failure::Result;
use crate::sys::terminal::Progress;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const SHRINK_FOR: Duration = Duration::from_secs(20);
/// Here every step that succeeds takes the whole time limit.
const SHRINK_TIME_OUT_FOR: Duration = Duration::from_secs(6);
/// Shrinking can get stuck above this many cells and rounds, so tiny inputs are then tried afresh.
const TINY_BULK: usize = 13;
const TINY_TRIES: u64 = 1000;

struct Minimiser<'a> {
    bench: &'a Bench<'a>,
    suspect: &'a Program,
    verdict: Verdict,
    limits: Limits,
    until: Instant,
    progress: &'a mut Progress,
    /// The inputs that have been tried, and did not fail.
    passed: HashSet<String>,
    smallest: Option<Counterexample>,
}

pub fn minimise(bench: &Bench, hack: &mut Hack, progress: &mut Progress) -> Result<()> {
    let verdict = hack.failure.ruling.verdict;
    let mut limits = bench.judge.limits;
    let mut patience = SHRINK_FOR;
    if verdict == Verdict::TimeLimit {
        // An input that is only just too slow would pass the next time.
        limits.time *= 2;
        patience = SHRINK_TIME_OUT_FOR;
    }
    let mut minimiser = Minimiser {
        bench,
        suspect: &hack.suspect,
        verdict,
        limits,
        until: Instant::now() + patience,
        progress,
        passed: HashSet::new(),
        smallest: None,
    };
    let input = String::from_utf8_lossy(&hack.failure.input);
    match &bench.judge.description.input {
        Some(format) => match format.validate(&input) {
            Ok(described) => minimiser.shrink_described(described, format)?,
            Err(how) => {
                hack.remark = Some(format!("not shrunk, as it breaks the description: {how}"))
            }
        },
        None => {
            if let Some(sketch) = Sketch::read(&input) {
                shrink(sketch, |input| minimiser.step(input))?;
            }
        }
    }
    if let Some(mut smallest) = minimiser.smallest {
        if verdict == Verdict::TimeLimit {
            smallest.ruling.reason.clone_from(&hack.failure.ruling.reason);
        }
        hack.original = Some(std::mem::replace(&mut hack.failure, smallest));
    }
    Ok(())
}

impl Minimiser<'_> {
    fn shrink_described(&mut self, start: Described, format: &Format) -> Result<()> {
        let mut bulk = shrink(start, |input| self.step(input))?.sample.bulk();
        for seed in 0..TINY_TRIES {
            if bulk <= TINY_BULK {
                break;
            }
            let fresh =
                generate::varied(format, Scale::Tiny, !seed).filter(|fresh| fresh.bulk() < bulk);
            match (self.step(fresh.as_ref().map(|fresh| fresh.text(format)))?, fresh) {
                (Decision::Keep, Some(sample)) => {
                    bulk = shrink(Described { format, sample }, |input| self.step(input))?
                        .sample
                        .bulk();
                }
                (Decision::Stop, _) => break,
                _ => {}
            }
        }
        Ok(())
    }

    fn step(&mut self, input: Option<String>) -> Result<Decision> {
        /// Larger inputs seldom come twice, and would fill the memory.
        const REMEMBERED_BYTES: usize = 1000;
        if Instant::now() > self.until {
            return Ok(Decision::Stop);
        }
        let Some(input) = input.filter(|input| !self.passed.contains(input)) else {
            return Ok(Decision::Discard);
        };
        self.progress.show(&format!("shrinking: {} bytes", input.len()));
        let failure = match self.bench.pose(input.as_bytes())? {
            Posed::Answered(case) => self.bench.examine(self.suspect, &case, self.limits)?,
            Posed::TurnedDown { .. } => None,
        };
        if let Some(failure) = failure.filter(|failure| failure.ruling.verdict == self.verdict) {
            self.smallest = Some(failure);
            return Ok(Decision::Keep);
        }
        self.passed.extend(Some(input).filter(|input| input.len() <= REMEMBERED_BYTES));
        Ok(Decision::Discard)
    }
}
