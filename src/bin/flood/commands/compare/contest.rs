//! Judges the contenders, then times the right ones.

use super::standings::{Contender, Standings};
use crate::judge::{self, Judge, Judged, Verdict};
use crate::run::{self, Program};
use crate::sys::failure::{Failure, Result};
use crate::sys::terminal::{tame_lines, Progress};
use crate::workspace::Case;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

const ROUNDS: RangeInclusive<usize> = 5..=31;
/// After this, no further round is begun unless there have been too few.
const PATIENCE: Duration = Duration::from_secs(8);
const COMPILER_LINES: usize = 12;

pub struct Entrant {
    pub name: String,
    pub readiness: Readiness,
    pub bundle_bytes: Option<usize>,
}

#[derive(Clone)]
pub enum Readiness {
    Built(Program),
    /// With the compiler's message.
    Rejected(String),
}

impl Readiness {
    pub fn of(built: Result<Program>) -> Result<Readiness> {
        match built {
            Err(Failure::DoesNotCompile { message, .. }) => Ok(Readiness::Rejected(message)),
            built => built.map(Readiness::Built),
        }
    }

    /// For the `count` variants of one source, which compile or fail together.
    pub fn of_all(built: Result<Vec<Program>>, count: usize) -> Result<Vec<Readiness>> {
        match built {
            Ok(programs) => Ok(programs.into_iter().map(Readiness::Built).collect()),
            Err(failure) => Ok(vec![Readiness::of(Err(failure))?; count]),
        }
    }
}

/// A contender that is being timed.
struct Runner<'a> {
    program: &'a Program,
    record: &'a mut Contender,
}

/// `floor` is the program that only reads. There must be at least one case.
pub fn hold(
    judge: &Judge,
    entrants: Vec<Entrant>,
    floor: Program,
    cases: &[Case],
    progress: &mut Progress,
) -> Result<Standings> {
    let mut contenders = Vec::new();
    for entrant in &entrants {
        contenders.push(examine(judge, entrant, cases, progress)?);
    }
    let peak_memory = run::within(&floor, &cases[0].input, judge.limits, judge.scratch)?.memory;
    let mut floor_record =
        Contender { name: floor.name.clone(), peak_memory, ..Contender::default() };
    let mut runners = vec![Runner { program: &floor, record: &mut floor_record }];
    for (entrant, record) in entrants.iter().zip(&mut contenders) {
        match &entrant.readiness {
            Readiness::Built(program) if record.is_right() => {
                runners.push(Runner { program, record })
            }
            _ => {}
        }
    }
    let rounds = time_all(judge, runners, cases, progress)?;
    contenders.iter_mut().filter(|one| !one.is_right()).for_each(|one| one.times.clear());
    let inputs = cases.iter().map(|case| case.name.clone()).collect();
    Ok(Standings { inputs, contenders, floor: floor_record, rounds, witness: None })
}

/// This is also the warm-up.
fn examine(
    judge: &Judge,
    entrant: &Entrant,
    cases: &[Case],
    progress: &mut Progress,
) -> Result<Contender> {
    let mut record = Contender {
        name: entrant.name.clone(),
        bundle_bytes: entrant.bundle_bytes,
        ..Contender::default()
    };
    for case in cases {
        progress.show(&format!("judging {} on {}", entrant.name, case.name));
        let ruling = match &entrant.readiness {
            Readiness::Built(program) => {
                let Judged { ruling, run } = judge.judge(program, case)?;
                record.peak_memory = record.peak_memory.max(run.memory);
                record.remark.clone_from(&program.remark);
                ruling
            }
            Readiness::Rejected(message) => {
                let first_lines: Vec<&str> = message.lines().take(COMPILER_LINES).collect();
                Verdict::CompileError.because(tame_lines(&first_lines.join("\n")))
            }
        };
        record.rulings.push(ruling);
    }
    Ok(record)
}

/// Returns the number of rounds.
fn time_all(
    judge: &Judge,
    mut runners: Vec<Runner>,
    cases: &[Case],
    progress: &mut Progress,
) -> Result<usize> {
    runners.iter_mut().for_each(|runner| runner.record.times = vec![Vec::new(); cases.len()]);
    let started = Instant::now();
    let mut rounds = 0;
    while rounds < *ROUNDS.start() || (rounds < *ROUNDS.end() && started.elapsed() < PATIENCE) {
        rounds += 1;
        // Nobody always runs first, or always after the same neighbour.
        runners.rotate_left(1);
        for (index, case) in cases.iter().enumerate() {
            progress.show(&format!("timing, round {rounds}: {}", case.name));
            runners.reverse();
            for Runner { program, record } in &mut runners {
                // Only contenders have rulings. The baseline reads stdin, whatever files they use.
                let run = match record.rulings.is_empty() {
                    true => run::within(program, &case.input, judge.limits, judge.scratch)?,
                    false => judge.run(program, case, judge.limits)?,
                };
                record.times[index].push(run.elapsed.as_secs_f64() * 1000.0);
                // A program that crashes only now and then must not win by it.
                let crash = judge::failure(&run, judge.limits)
                    .filter(|ruling| ruling.verdict == Verdict::RuntimeError);
                if let (Some(crash), Some(ruling)) = (crash, record.rulings.get_mut(index)) {
                    *ruling = crash;
                }
            }
        }
    }
    Ok(rounds)
}
