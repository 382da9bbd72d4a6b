//! Judges the contenders, then times the right ones.

use super::statistics::Spread;
use crate::judge::{self, Judge, Judged, Measure, Program, Ruling, Verdict};
use crate::sys::failure::Result;
use crate::sys::terminal::Progress;
use crate::workspace::Case;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

const ROUNDS: RangeInclusive<usize> = 5..=31;
/// After this, no further round is begun unless there have been too few.
const PATIENCE: Duration = Duration::from_secs(8);

pub struct Contender {
    pub name: String,
    program: Program,
    pub bundle_bytes: Option<usize>,
    pub peak_memory: Option<u64>,
    /// One for each input.
    pub rulings: Vec<Ruling>,
    /// Milliseconds, by input and then by round. Empty for a wrong contender.
    times: Vec<Vec<f64>>,
}

pub struct Race {
    pub inputs: Vec<String>,
    pub contenders: Vec<Contender>,
    /// The program that only reads.
    pub floor: Contender,
    pub rounds: usize,
}

pub fn run(
    judge: &Judge,
    mut contenders: Vec<Contender>,
    mut floor: Contender,
    cases: &[Case],
    progress: &mut Progress,
) -> Result<Race> {
    for contender in &mut contenders {
        for case in cases {
            progress.show(&format!("judging {} on {}", contender.name, case.name));
            contender.face(judge, case)?;
        }
    }
    floor.peak_memory = judge::run(
        &floor.program,
        &cases[0].input,
        judge.limits,
        Measure::TimeAndMemory,
        judge.scratch,
    )?
    .memory;
    let mut runners: Vec<&mut Contender> =
        contenders.iter_mut().filter(|one| one.is_right()).chain([&mut floor]).collect();
    runners.iter_mut().for_each(|runner| runner.times = vec![Vec::new(); cases.len()]);
    // Being judged was the warm-up.
    let (started, mut rounds) = (Instant::now(), 0);
    while rounds < *ROUNDS.start() || (rounds < *ROUNDS.end() && started.elapsed() < PATIENCE) {
        rounds += 1;
        // Nobody always runs first, or always after the same neighbour.
        runners.rotate_left(1);
        for (index, case) in cases.iter().enumerate() {
            progress.show(&format!("timing, round {rounds}: {}", case.name));
            runners.reverse();
            for runner in &mut runners {
                let run = judge::run(
                    &runner.program,
                    &case.input,
                    judge.limits,
                    Measure::Time,
                    judge.scratch,
                )?;
                runner.times[index].push(run.time.as_secs_f64() * 1000.0);
                // A program that crashes only now and then must not win by it.
                let crash = judge::failure(&run, judge.limits)
                    .filter(|ruling| ruling.verdict == Verdict::RuntimeError);
                if let (Some(crash), Some(ruling)) = (crash, runner.rulings.get_mut(index)) {
                    *ruling = crash;
                }
            }
        }
    }
    contenders.iter_mut().filter(|one| !one.is_right()).for_each(|one| one.times.clear());
    Ok(Race {
        inputs: cases.iter().map(|case| case.name.clone()).collect(),
        contenders,
        floor,
        rounds,
    })
}

impl Contender {
    pub fn new(name: String, program: Program, bundle_bytes: Option<usize>) -> Contender {
        Contender {
            name,
            program,
            bundle_bytes,
            peak_memory: None,
            rulings: Vec::new(),
            times: Vec::new(),
        }
    }

    fn face(&mut self, judge: &Judge, case: &Case) -> Result<()> {
        let Judged { ruling, run } = judge.judge(&self.program, case)?;
        self.peak_memory = self.peak_memory.max(run.memory);
        self.rulings.push(ruling);
        Ok(())
    }

    pub fn is_right(&self) -> bool {
        self.rulings.iter().all(Ruling::is_accepted)
    }

    pub fn time_on(&self, input: usize) -> Option<Spread> {
        self.times.get(input).map(|times| Spread::of(times))
    }

    pub fn total(&self) -> Option<Spread> {
        (0..self.times.len()).filter_map(|input| self.time_on(input)).reduce(Spread::plus)
    }
}

impl Race {
    /// The total as a multiple of the smallest.
    pub fn ratio(&self, contender: &Contender) -> Option<f64> {
        let totals = self.contenders.iter().filter_map(Contender::total);
        Some(contender.total()?.median / totals.map(|total| total.median).reduce(f64::min)?)
    }

    /// One more than the number of contenders that are clearly faster; equals share a rank.
    pub fn rank(
        &self,
        contender: &Contender,
        time: impl Fn(&Contender) -> Option<Spread>,
    ) -> Option<usize> {
        let own = time(contender)?;
        Some(
            1 + self
                .contenders
                .iter()
                .filter_map(time)
                .filter(|other| other.clearly_beats(own))
                .count(),
        )
    }

    /// The contenders of rank 1.
    pub fn leaders(&self, time: impl Fn(&Contender) -> Option<Spread>) -> Vec<&Contender> {
        self.contenders.iter().filter(|contender| self.rank(contender, &time) == Some(1)).collect()
    }

    /// The only leader, if it had a rival.
    pub fn winner(&self, time: impl Fn(&Contender) -> Option<Spread>) -> Option<&Contender> {
        let has_rival = self.contenders.iter().filter(|contender| contender.is_right()).count() > 1;
        match self.leaders(time)[..] {
            [only] if has_rival => Some(only),
            _ => None,
        }
    }
}
