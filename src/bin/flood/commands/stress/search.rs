//! Looks for a failing input, then for a smaller one.

use super::trial::{Bench, Failed};
use crate::exercises::random::Random;
use crate::exercises::shapes::varied;
use crate::exercises::shrink::{shrink, Batch, Shrinkable};
use crate::exercises::sketch::Sketch;
use crate::exercises::{Form, Rules};
use crate::judge::{self, Ending, Limits, Measure, Program, Verdict};
use crate::sys::failure::{Failure, Result};
use crate::sys::terminal::Progress;
use gridflood::Size;
use std::time::{Duration, Instant};

const SHRINK_FOR: Duration = Duration::from_secs(6);
/// Shrinking can get stuck above this many cells, so grids this small are then tried afresh.
const TINY: usize = 12;
const TINY_TRIES: u64 = 1500;

pub enum Inputs {
    Shapes(&'static Rules),
    Command(Program),
}

pub struct Hack {
    pub suspect: String,
    /// Which input it was, and how to get it again.
    pub place: String,
    /// The input's bytes before it was shrunk.
    pub first_length: usize,
    pub failed: Failed,
}

pub fn hunt(
    bench: &Bench,
    inputs: &Inputs,
    suspects: &[Program],
    first_seed: u64,
    count: usize,
    progress: &mut Progress,
) -> Result<Option<Hack>> {
    for index in 0..count {
        progress.show(&format!("case {} of {count}", index + 1));
        let seed = first_seed.wrapping_add(index as u64);
        let (text, batch) = match inputs {
            Inputs::Shapes(rules) => {
                // Runs with neighbouring seeds share no input.
                let own_seed = first_seed.rotate_left(32) ^ index as u64;
                let batch = Batch {
                    rules,
                    cases: varied(rules, own_seed, |random| size_for(index, rules, random)),
                };
                (batch.text(), Some(batch))
            }
            Inputs::Command(generator) => (generate(bench, generator, seed)?, None),
        };
        let place = || match inputs {
            Inputs::Shapes(_) => format!("case {} (seed {first_seed})", index + 1),
            Inputs::Command(_) => format!("the generator's input for seed {seed}"),
        };
        let trial = bench.pose(text)?.map_err(|failure| match failure {
            Failure::Refused(cause) => Failure::Refused(format!("on {}, {cause}", place())),
            other => other,
        })?;
        for suspect in suspects {
            let Some(mut failed) = bench.examine(suspect, &trial)? else { continue };
            // A hiccup of the machine must not accuse a right program.
            if failed.ruling.verdict == Verdict::TimeLimit
                && bench.examine(suspect, &trial)?.is_none()
            {
                continue;
            }
            let first_length = failed.input.len();
            minimise(bench, suspect, batch, &mut failed, progress)?;
            return Ok(Some(Hack {
                suspect: suspect.name.clone(),
                place: place(),
                first_length,
                failed,
            }));
        }
    }
    Ok(None)
}

fn generate(bench: &Bench, generator: &Program, seed: u64) -> Result<Vec<u8>> {
    let (scratch, call) = (bench.judge.scratch, generator.clone().with([seed.to_string()]));
    let run =
        judge::run(&call, &scratch.write("nothing", "")?, Limits::HELPER, Measure::Time, scratch)?;
    if run.ending == Ending::Exit(0) {
        run.output()
    } else {
        Err(judge::helper_failed("the generator", &run))
    }
}

/// Tiny grids first, then mostly small ones, with some wider than a machine word or two, and
/// now and then the judge's largest.
fn size_for(index: usize, rules: &Rules, random: &mut Random) -> Size {
    let full = rules.full_size;
    let longest = match index {
        0..=199 => return tiny(rules, random),
        _ if index % 250 == 249 => return full,
        400.. if index % 10 == 0 => 140,
        400.. if index % 3 == 0 => 30,
        _ => 9,
    };
    Size {
        rows: 1 + random.below(longest.min(full.rows)),
        cols: 1 + random.below(longest.min(full.cols)),
    }
}

fn tiny(rules: &Rules, random: &mut Random) -> Size {
    let rows = 1 + random.below(if rules.form == Form::Square { 5 } else { 4 });
    let cols = 1 + random.below(TINY / rows.max(2));
    if rules.form == Form::Square || random.chance(50) {
        Size { rows, cols }
    } else {
        Size { rows: cols, cols: rows }
    }
}

/// Replaces `failed` by the smallest failure of the same kind that it can find.
fn minimise(
    bench: &Bench,
    suspect: &Program,
    batch: Option<Batch>,
    failed: &mut Failed,
    progress: &mut Progress,
) -> Result<()> {
    let (until, verdict) = (Instant::now() + SHRINK_FOR, failed.ruling.verdict);
    let sketch = if batch.is_none() { Sketch::read(&failed.input) } else { None };
    let mut fails = |input: Vec<u8>| {
        progress.show(&format!("shrinking: {} bytes", failed.input.len()));
        let Ok(trial) = bench.pose(input)? else { return Ok(false) };
        let again = bench.examine(suspect, &trial)?.filter(|again| again.ruling.verdict == verdict);
        Ok(again.map(|again| *failed = again).is_some())
    };
    let Some(batch) = batch else {
        return sketch.map_or(Ok(()), |sketch| shrink(sketch, until, fails).map(drop));
    };
    let is_tiny = |batch: &Batch| batch.cases.iter().all(|case| case.cells() <= TINY);
    let (rules, mut tried) = (batch.rules, std::collections::HashSet::new());
    if is_tiny(&shrink(batch, until, &mut fails)?) {
        return Ok(());
    }
    for seed in (0..TINY_TRIES).take_while(|_| Instant::now() < until) {
        let fresh = Batch { rules, cases: varied(rules, !seed, |random| tiny(rules, random)) };
        if is_tiny(&fresh) && tried.insert(fresh.text()) && fails(fresh.text())? {
            return shrink(fresh, until, fails).map(drop);
        }
    }
    Ok(())
}
