//! Looks for a failing input.

use super::bench::{Bench, Counterexample};
use crate::exercise::generate::{self, Scale, Shape};
use crate::exercise::Format;
use crate::judge::trusted::{self, Posed};
use crate::judge::{self, Verdict};
use crate::run::{self, Ending, Program};
use crate::sys::failure::{Failure, Result};
use crate::sys::terminal::Progress;
use crate::workspace::Case;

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

pub enum Catch {
    Found(Box<Hack>),
    /// With the number of shapes that were tried at full size.
    Nothing(usize),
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
    pub fn run(&mut self, count: usize, progress: &mut Progress) -> Result<Catch> {
        for index in 0..count {
            progress.show(&format!("case {} of {count}", index + 1));
            let probe = match &self.inputs {
                Inputs::Described(format) => self.varied(format, index)?,
                Inputs::Generator(generator) => self.generated(generator, index)?,
            };
            if let Some(hack) = self.try_probe(probe)? {
                return Ok(Catch::Found(hack));
            }
        }
        let mut full_size = 0;
        let Inputs::Described(format) = self.inputs else {
            return Ok(Catch::Nothing(full_size));
        };
        for shape in Shape::ALL {
            let place = format!("the shape {} at full size (seed {})", shape.name(), self.seed);
            progress.show(&place);
            let Some(input) = trusted::full_size(format, shape, self.seed) else { continue };
            full_size += 1;
            if let Some(hack) =
                self.try_probe(Probe { input: input.into(), place, is_large: true })?
            {
                return Ok(Catch::Found(hack));
            }
        }
        Ok(Catch::Nothing(full_size))
    }

    fn varied(&self, format: &Format, index: usize) -> Result<Probe> {
        // Runs with neighbouring seeds share no input.
        let own_seed = self.seed.rotate_left(32) ^ index as u64;
        let impossible = || {
            Failure::Refused(
                "no input was found that keeps every promise of the description".into(),
            )
        };
        let scale = scale_for(index);
        let sample = generate::varied(format, scale, own_seed).ok_or_else(impossible)?;
        Ok(Probe {
            input: sample.text(format).into(),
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
            let input = self.bench.judge.scratch.write("unanswered", &probe.input)?;
            return Ok(Case { name: probe.place.clone(), input, answer: None });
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

    fn try_probe(&mut self, probe: Probe) -> Result<Option<Box<Hack>>> {
        let case = self.answer(&probe)?;
        let bench = self.bench;
        for suspect in self.suspects {
            let examine = || bench.examine(suspect, &case, bench.judge.limits);
            let Some(failure) = examine()? else { continue };
            // A hiccup of the machine must not accuse a right program.
            if failure.ruling.verdict != Verdict::TimeLimit || examine()?.is_some() {
                return Ok(Some(Box::new(Hack {
                    suspect: suspect.clone(),
                    place: probe.place,
                    failure,
                    original: None,
                    remark: None,
                })));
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
