//! Looks for a failing input.

use super::bench::{Bench, Counterexample};
use crate::exercise::generate::{self, Scale, Shape};
use crate::exercise::Format;
use crate::judge::trusted::{self, Posed};
use crate::judge::{self, Verdict};
use crate::run::{self, Ending, Program};
use crate::sys::failure::{Failure, Result};
use crate::sys::terminal::Progress;

pub enum Inputs<'a> {
    Described(&'a Format),
    Generator(Program),
}

pub struct Hunt<'a> {
    pub bench: &'a Bench<'a>,
    pub inputs: Inputs<'a>,
    pub suspects: &'a [Program],
    pub seed: u64,
}

pub enum Catch {
    Found(Box<Hack>),
    /// With the number of shapes that were tried at full size.
    Nothing {
        full_size: usize,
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

impl Hunt<'_> {
    pub fn run(&self, count: usize, progress: &mut Progress) -> Result<Catch> {
        for index in 0..count {
            progress.show(&format!("case {} of {count}", index + 1));
            let hack = match &self.inputs {
                Inputs::Described(format) => self.try_varied(format, index)?,
                Inputs::Generator(generator) => self.try_generated(generator, index)?,
            };
            if let Some(hack) = hack {
                return Ok(Catch::Found(hack));
            }
        }
        let mut full_size = 0;
        let Inputs::Described(format) = self.inputs else {
            return Ok(Catch::Nothing { full_size });
        };
        for shape in Shape::ALL {
            let place = format!("the shape {} at full size (seed {})", shape.name(), self.seed);
            progress.show(&place);
            let Some(input) = trusted::full_size(format, shape, self.seed) else { continue };
            full_size += 1;
            if let Some(hack) = self.try_input(input.as_bytes(), place)? {
                return Ok(Catch::Found(hack));
            }
        }
        Ok(Catch::Nothing { full_size })
    }

    fn try_varied(&self, format: &Format, index: usize) -> Result<Option<Box<Hack>>> {
        // Runs with neighbouring seeds share no input.
        let own_seed = self.seed.rotate_left(32) ^ index as u64;
        let impossible = || {
            Failure::Refused(
                "no input was found that keeps every promise of the description".into(),
            )
        };
        let sample = generate::varied(format, scale_for(index), own_seed).ok_or_else(impossible)?;
        self.try_input(
            sample.text(format).as_bytes(),
            format!("case {} (seed {})", index + 1, self.seed),
        )
    }

    fn try_generated(&self, generator: &Program, index: usize) -> Result<Option<Box<Hack>>> {
        let scratch = self.bench.judge.scratch;
        let seed = self.seed.wrapping_add(index as u64);
        let call = generator.clone().with([seed.to_string()]);
        let run = run::helper(&call, &scratch.write("nothing", "")?, scratch)?;
        if run.ending != Ending::Exit(0) {
            return Err(judge::helper_failed("the generator", &run));
        }
        self.try_input(&run.output()?, format!("the generator's input for seed {seed}"))
    }

    fn try_input(&self, input: &[u8], place: String) -> Result<Option<Box<Hack>>> {
        let bench = self.bench;
        let case = match bench.pose(input)? {
            Posed::Answered(case) => case,
            Posed::TurnedDown(how) => {
                return Err(trusted::turned_down(&bench.trusted, &place, &how))
            }
        };
        for suspect in self.suspects {
            let examine = || bench.examine(suspect, &case, bench.judge.limits);
            let Some(failure) = examine()? else { continue };
            // A hiccup of the machine must not accuse a right program.
            if failure.ruling.verdict != Verdict::TimeLimit || examine()?.is_some() {
                return Ok(Some(Box::new(Hack {
                    suspect: suspect.clone(),
                    place,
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
        _ => Scale::UpTo(9),
    }
}
