//! Judges the contenders, then times the right ones.

use super::contenders::{attempt, Contender, Obstacle};
use super::standings::Standings;
use super::statistics::ENOUGH_RUNS;
use crate::judge::{self, Judge, JudgedRun, Verdict};
use crate::run;
use crate::sys::failure::Result;
use crate::sys::terminal::Progress;
use crate::workspace::Case;
use std::time::{Duration, Instant};

const MOST_ROUNDS: usize = 31;
/// After this, no further round is begun unless there have been too few.
const TIME_BUDGET: Duration = Duration::from_secs(8);
/// After this, none is begun at all: a whole class takes long for one round.
const PATIENCE: Duration = Duration::from_secs(30);

/// There must be at least one case.
pub fn judge_and_time(judge: &Judge, standings: &mut Standings, cases: &[Case]) -> Result<()> {
    let Standings { results, baseline, rounds, .. } = standings;
    for contender in results.iter_mut() {
        judge_contender(judge, contender, cases)?;
    }
    let timed = results.iter_mut().filter(|one| one.is_right()).chain([baseline]);
    *rounds = time_all(judge, timed.collect(), cases)?;
    results.iter_mut().filter(|one| !one.is_right()).for_each(|one| one.times.clear());
    Ok(())
}

/// This is also the warm-up.
fn judge_contender(judge: &Judge, contender: &mut Contender, cases: &[Case]) -> Result<()> {
    let mut progress = Progress::default();
    for case in cases {
        progress.show(&format!("judging {} on {}", contender.name, case.name));
        let judged = match &contender.program {
            Ok(program) => attempt(judge.judge(program, case))?,
            Err(obstacle) => Err(obstacle.clone()),
        };
        let judgement = match judged {
            Ok(JudgedRun { judgement, run }) => {
                contender.peak_memory = contender.peak_memory.max(run.memory);
                judgement
            }
            Err(Obstacle { verdict, reason }) => verdict.because(reason),
        };
        contender.judgements.push(judgement);
    }
    Ok(())
}

/// Returns the number of rounds.
fn time_all(judge: &Judge, mut timed: Vec<&mut Contender>, cases: &[Case]) -> Result<usize> {
    let mut progress = Progress::default();
    let Judge { limits, temp_dir, .. } = *judge;
    timed.iter_mut().for_each(|one| one.times = vec![Vec::new(); cases.len()]);
    let started = Instant::now();
    let mut rounds = 0;
    let budget = |rounds| if rounds < ENOUGH_RUNS { PATIENCE } else { TIME_BUDGET };
    while rounds == 0 || (rounds < MOST_ROUNDS && started.elapsed() < budget(rounds)) {
        rounds += 1;
        // No program always runs first, or always after the same program.
        timed.rotate_left(1);
        for (index, case) in cases.iter().enumerate() {
            progress.show(&format!("timing, round {rounds}: {}", case.name));
            timed.reverse();
            for Contender { program, peak_memory, judgements, times, .. } in &mut timed {
                let Ok(program) = program else { continue };
                // Only the baseline has no judgements. It reads stdin, even if the others use files.
                let run = match judgements.is_empty() {
                    true => run::within(program, &judge.input_file(case)?, limits, temp_dir)?,
                    false => judge.run(program, case, limits)?,
                };
                *peak_memory = run.memory.max(*peak_memory);
                times[index].push(run.elapsed.as_secs_f64() * 1000.0);
                // A program that sometimes crashes must not win because it ended early.
                let crash = judge::failure(&run, limits)
                    .filter(|judgement| judgement.verdict == Verdict::RuntimeError);
                if let (Some(crash), Some(judgement)) = (crash, judgements.get_mut(index)) {
                    *judgement = crash;
                }
            }
        }
    }
    Ok(rounds)
}
