//! Looks for a failing input.

use super::tester::{Counterexample, Tester};
use crate::exercise::generate::{self, GenerateError, Plan, Scale, SizesReached};
use crate::exercise::Format;
use crate::judge::trusted::{self, TrustedRun};
use crate::judge::{self, Verdict};
use crate::run::{self, Ending, Limits, Program};
use crate::sys::failure::{Failure, Result};
use crate::sys::terminal::Progress;
use crate::workspace::Case;
use std::collections::HashSet;
use std::hash::BuildHasher;

const SMALL_SIDE: usize = 9;

pub enum Inputs<'a> {
    Described(&'a Format),
    Generator(Program),
}

pub struct StressTest<'a> {
    pub tester: &'a Tester<'a>,
    pub inputs: Inputs<'a>,
    pub candidates: &'a [Program],
    pub seed: u64,
    pub coverage: Coverage,
    pub tried: Tried,
}

/// The inputs that the candidates have been run on.
#[derive(Default)]
pub struct Tried {
    pub small: usize,
    /// The different inputs at full size.
    pub large: usize,
    pub sizes: SizesReached,
    pub most_bytes: usize,
}

/// Which inputs the trusted program must answer.
pub enum Coverage {
    All,
    /// A brute force may fail on all but the small ones.
    Small,
    /// It has failed on this many bytes, so such inputs are only tried for time and crashes.
    Below {
        bytes: usize,
        how: String,
    },
}

pub struct Hack {
    pub candidate: Program,
    /// Which input it was, and how to get it again.
    pub place: String,
    pub failure: Counterexample,
    /// What stands above the input. It says whether that was shrunk, or why not.
    pub heading: String,
}

struct TestInput {
    input: Vec<u8>,
    place: String,
    is_large: bool,
}

impl StressTest<'_> {
    /// The first failure, if there is one.
    pub fn run(&mut self, count: usize, progress: &mut Progress) -> Result<Option<Hack>> {
        for index in 0..count {
            progress.show(&format!("case {} of {count}", index + 1));
            let test = match self.inputs {
                Inputs::Described(format) => self.varied(format, index)?,
                Inputs::Generator(ref generator) => self.generated(generator, index)?,
            };
            if let Some(hack) = self.try_input(test)? {
                return Ok(Some(hack));
            }
            self.tried.small += 1;
        }
        let Inputs::Described(format) = self.inputs else { return Ok(None) };
        let mut seen = HashSet::new();
        for plan in Plan::large(format) {
            let place = format!("{} (seed {})", plan.title(format), self.seed);
            progress.show(&place);
            let generated = match generate::planned(format, plan, Scale::Full, self.seed) {
                Err(GenerateError::Interrupted) => return Err(Failure::Interrupted),
                Ok(it) if seen.insert(seen.hasher().hash_one(&it.text)) => it,
                _ => continue,
            };
            self.tried.large += 1;
            self.tried.sizes.include(&generated.sizes);
            let test = TestInput { input: generated.text.into(), place, is_large: true };
            if let Some(hack) = self.try_input(test)? {
                return Ok(Some(hack));
            }
        }
        Ok(None)
    }

    fn varied(&mut self, format: &Format, index: usize) -> Result<TestInput> {
        // Runs with neighbouring seeds share no input.
        let own_seed = self.seed.rotate_left(32) ^ index as u64;
        let scale = scale_for(index);
        let generated = generate::varied(format, scale, own_seed).map_err(|error| match error {
            GenerateError::Interrupted => Failure::Interrupted,
            _ => Failure::Refused("no input was found that fits the description".into()),
        })?;
        self.tried.sizes.include(&generated.sizes);
        Ok(TestInput {
            input: generated.text.into(),
            place: format!("case {} (seed {})", index + 1, self.seed),
            is_large: matches!(scale, Scale::UpTo(longest) if longest > SMALL_SIDE),
        })
    }

    fn generated(&self, generator: &Program, index: usize) -> Result<TestInput> {
        let temp_dir = self.tester.judge.temp_dir;
        let seed = self.seed.wrapping_add(index as u64);
        let call = generator.clone().with([seed.to_string()]);
        let run = run::helper(&call, &temp_dir.write("nothing", "")?, temp_dir)?;
        if run.ending != Ending::Exit(0) {
            return Err(judge::helper_failed("the generator", &run));
        }
        let place = format!("the generator's input for seed {seed}");
        Ok(TestInput { input: run.output()?, place, is_large: false })
    }

    fn answer(&mut self, test: &TestInput) -> Result<Case> {
        let bytes = test.input.len();
        let is_too_large =
            matches!(self.coverage, Coverage::Below { bytes: it, .. } if bytes >= it);
        let may_fail = test.is_large && !matches!(self.coverage, Coverage::All);
        if may_fail && is_too_large {
            return self.tester.unanswered(&test.input);
        }
        match self.tester.ask(&test.input, Limits::HELPER)? {
            TrustedRun::Answered(case) => Ok(case),
            TrustedRun::Failed { case, how } if may_fail => {
                // An input of nearly this size would take just as long.
                self.coverage = Coverage::Below { bytes: bytes / 2, how };
                Ok(case)
            }
            TrustedRun::Failed { how, .. } => {
                let trusted = self.tester.trusted.as_ref().expect("only a program can fail");
                Err(trusted::failed_on(trusted, &test.place, &how))
            }
        }
    }

    fn try_input(&mut self, test: TestInput) -> Result<Option<Hack>> {
        self.tried.most_bytes = self.tried.most_bytes.max(test.input.len());
        let case = self.answer(&test)?;
        let tester = self.tester;
        for candidate in self.candidates {
            let find_failure = || tester.find_failure(candidate, &case, tester.judge.limits);
            let Some(failure) = find_failure()? else { continue };
            if failure.judgement.verdict == Verdict::Undecided {
                let (title, reason) = (candidate.title(), failure.judgement.reason);
                let problem = format!("?? {title} cannot be judged on {}: {reason}", test.place);
                return Err(Failure::Refused(problem));
            }
            // A TLE is checked twice, because the machine may have been slow for a moment.
            if failure.judgement.verdict != Verdict::TimeLimit || find_failure()?.is_some() {
                let (candidate, heading) = (candidate.clone(), "input".into());
                return Ok(Some(Hack { candidate, place: test.place, failure, heading }));
            }
        }
        Ok(None)
    }
}

/// Tiny grids first, then mostly small ones, with some wider than a machine word or two.
fn scale_for(index: usize) -> Scale {
    match index {
        0..=59 => Scale::Tiny,
        200.. if index % 20 == 0 => Scale::UpTo(140),
        200.. if index % 10 == 5 => Scale::UpTo(30),
        _ if index % 4 == 3 => Scale::UpTo(5),
        _ => Scale::UpTo(SMALL_SIDE),
    }
}
