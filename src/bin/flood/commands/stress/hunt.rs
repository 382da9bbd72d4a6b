//! Looks for a failing input.

use super::bench::{Bench, Counterexample};
use crate::exercise::generate::{self, Plan, Scale, SizesReached, Unmade};
use crate::exercise::Format;
use crate::judge::trusted::{self, Posed};
use crate::judge::{self, Verdict};
use crate::run::{self, Ending, Program};
use crate::sys::failure::{Failure, Result};
use crate::sys::terminal::Progress;
use crate::workspace::Case;
use std::collections::hash_map::RandomState;
use std::collections::HashSet;
use std::hash::BuildHasher;

const SMALL_SIDE: usize = 9;

pub enum Inputs<'a> {
    Described(&'a Format),
    Generator(Program),
}

pub struct Hunt<'a> {
    pub bench: &'a Bench<'a>,
    pub inputs: Inputs<'a>,
    pub suspects: &'a [Program],
    pub seed: u64,
    pub coverage: Coverage,
    pub tried: Tried,
}

/// What the suspects have been through.
#[derive(Default)]
pub struct Tried {
    pub small: usize,
    /// The different inputs at full size.
    pub large: Vec<Plan>,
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
    pub suspect: Program,
    /// Which input it was, and how to get it again.
    pub place: String,
    pub failure: Counterexample,
    /// The failure as it was found, once it has been shrunk.
    pub original: Option<Counterexample>,
    /// Why it could not be shrunk.
    pub remark: Option<String>,
}

struct Probe {
    input: Vec<u8>,
    place: String,
    is_large: bool,
}

impl Hunt<'_> {
    /// The first failure, if there is one.
    pub fn run(&mut self, count: usize, progress: &mut Progress) -> Result<Option<Hack>> {
        for index in 0..count {
            progress.show(&format!("case {} of {count}", index + 1));
            let probe = match self.inputs {
                Inputs::Described(format) => self.varied(format, index)?,
                Inputs::Generator(ref generator) => self.generated(generator, index)?,
            };
            if let Some(hack) = self.try_probe(probe)? {
                return Ok(Some(hack));
            }
            self.tried.small += 1;
        }
        match self.inputs {
            Inputs::Described(format) => self.run_at_full_size(format, progress),
            Inputs::Generator(_) => Ok(None),
        }
    }

    fn run_at_full_size(
        &mut self,
        format: &Format,
        progress: &mut Progress,
    ) -> Result<Option<Hack>> {
        let hasher = RandomState::new();
        let mut seen = HashSet::new();
        for plan in Plan::large(format) {
            let place = format!("{} (seed {})", plan.title(format), self.seed);
            progress.show(&place);
            let made = match generate::planned(format, plan, Scale::Full, self.seed) {
                Ok(made) if seen.insert(hasher.hash_one(&made.text)) => made,
                Err(Unmade::Interrupted) => return Err(Failure::Interrupted),
                _ => continue,
            };
            self.tried.large.push(plan);
            self.tried.sizes.include(&made.sizes);
            let probe = Probe { input: made.text.into(), place, is_large: true };
            if let Some(hack) = self.try_probe(probe)? {
                return Ok(Some(hack));
            }
        }
        Ok(None)
    }

    fn varied(&mut self, format: &Format, index: usize) -> Result<Probe> {
        // Runs with neighbouring seeds share no input.
        let own_seed = self.seed.rotate_left(32) ^ index as u64;
        let scale = scale_for(index);
        let made = generate::varied(format, scale, own_seed).map_err(|unmade| match unmade {
            Unmade::Interrupted => Failure::Interrupted,
            Unmade::NoRoom | Unmade::TooLarge => Failure::Refused(
                "no input was found that keeps every promise of the description".into(),
            ),
        })?;
        self.tried.sizes.include(&made.sizes);
        Ok(Probe {
            input: made.text.into(),
            place: format!("case {} (seed {})", index + 1, self.seed),
            is_large: matches!(scale, Scale::UpTo(longest) if longest > SMALL_SIDE),
        })
    }

    fn generated(&self, generator: &Program, index: usize) -> Result<Probe> {
        let scratch = self.bench.judge.scratch;
        let seed = self.seed.wrapping_add(index as u64);
        let call = generator.clone().with([seed.to_string()]);
        let run = run::helper(&call, &scratch.write("nothing", "")?, scratch)?;
        if run.ending != Ending::Exit(0) {
            return Err(judge::helper_failed("the generator", &run));
        }
        let place = format!("the generator's input for seed {seed}");
        Ok(Probe { input: run.output()?, place, is_large: false })
    }

    fn answer(&mut self, probe: &Probe) -> Result<Case> {
        let bytes = probe.input.len();
        if probe.is_large
            && matches!(self.coverage, Coverage::Below { bytes: limit, .. } if bytes >= limit)
        {
            return self.bench.unanswered(&probe.input);
        }
        match self.bench.pose(&probe.input)? {
            Posed::Answered(case) => Ok(case),
            Posed::TurnedDown { case, how }
                if probe.is_large && !matches!(self.coverage, Coverage::All) =>
            {
                // Nearly as large an input would cost as long a wait.
                self.coverage = Coverage::Below { bytes: bytes / 2, how };
                Ok(case)
            }
            Posed::TurnedDown { how, .. } => {
                Err(trusted::turned_down(&self.bench.trusted, &probe.place, &how))
            }
        }
    }

    fn try_probe(&mut self, probe: Probe) -> Result<Option<Hack>> {
        self.tried.most_bytes = self.tried.most_bytes.max(probe.input.len());
        let case = self.answer(&probe)?;
        let bench = self.bench;
        for suspect in self.suspects {
            let examine = || bench.examine(suspect, &case, bench.judge.limits);
            let Some(failure) = examine()? else { continue };
            if failure.ruling.verdict == Verdict::Undecided {
                return Err(Failure::Refused(format!(
                    "?? {} cannot be judged on {}: {}",
                    suspect.title(),
                    probe.place,
                    failure.ruling.reason
                )));
            }
            // A hiccup of the machine must not accuse a right program.
            if failure.ruling.verdict != Verdict::TimeLimit || examine()?.is_some() {
                return Ok(Some(Hack {
                    suspect: suspect.clone(),
                    place: probe.place,
                    failure,
                    original: None,
                    remark: None,
                }));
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
