//! Judges the contenders, then times the right ones.

use super::contenders::{Contender, Lineup, Obstacle};
use super::standings::{ContenderResult, Standings};
use super::statistics::ENOUGH_RUNS;
use crate::judge::{self, Judge, JudgedRun, Verdict};
use crate::run::{self, Program, Run};
use crate::sys::failure::Result;
use crate::sys::terminal::Progress;
use crate::workspace::Case;
use std::time::{Duration, Instant};

const MOST_ROUNDS: usize = 31;
/// After this, no further round is begun unless there have been too few.
const TIME_BUDGET: Duration = Duration::from_secs(8);
/// After this, none is begun at all: a whole class takes long for one round.
const PATIENCE: Duration = Duration::from_secs(30);

/// A contender that is being timed.
struct TimedContender<'a> {
    program: &'a Program,
    result: &'a mut ContenderResult,
}

/// `baseline` is the program that only reads. There must be at least one case.
pub fn judge_and_time(
    judge: &Judge,
    Lineup { contenders, skipped }: Lineup,
    baseline: Program,
    cases: &[Case],
    progress: &mut Progress,
) -> Result<Standings> {
    let mut results = Vec::new();
    for contender in &contenders {
        results.push(judge_contender(judge, contender, cases, progress)?);
    }
    let peak_memory = run_baseline(judge, &baseline, &cases[0])?.memory;
    let mut baseline_result =
        ContenderResult { name: baseline.name.clone(), peak_memory, ..ContenderResult::default() };
    let mut timed = vec![TimedContender { program: &baseline, result: &mut baseline_result }];
    for (contender, result) in contenders.iter().zip(&mut results) {
        let program = contender.program.as_ref().ok().filter(|_| result.is_right());
        timed.extend(program.map(|program| TimedContender { program, result }));
    }
    let rounds = time_all(judge, timed, cases, progress)?;
    results.iter_mut().filter(|one| !one.is_right()).for_each(|one| one.times.clear());
    let inputs = cases.iter().map(|case| case.name.clone()).collect();
    Ok(Standings { inputs, results, baseline: baseline_result, rounds, skipped, trusted: None })
}

/// The baseline reads stdin, even if the contenders use named files.
fn run_baseline(judge: &Judge, baseline: &Program, case: &Case) -> Result<Run> {
    run::within(baseline, &judge.input_file(case)?, judge.limits, judge.temp_dir)
}

/// This is also the warm-up.
fn judge_contender(
    judge: &Judge,
    contender: &Contender,
    cases: &[Case],
    progress: &mut Progress,
) -> Result<ContenderResult> {
    let mut result = ContenderResult {
        name: contender.name.clone(),
        remark: contender.program.as_ref().ok().and_then(|program| program.remark.clone()),
        bundle_bytes: contender.bundle_bytes,
        ..ContenderResult::default()
    };
    for case in cases {
        progress.show(&format!("judging {} on {}", contender.name, case.name));
        let judged = match &contender.program {
            Ok(program) => Obstacle::caught(judge.judge(program, case))?,
            Err(obstacle) => Err(obstacle.clone()),
        };
        let judgement = match judged {
            Ok(JudgedRun { judgement, run }) => {
                result.peak_memory = result.peak_memory.max(run.memory);
                judgement
            }
            Err(Obstacle { verdict, reason }) => verdict.because(reason),
        };
        result.judgements.push(judgement);
    }
    Ok(result)
}

/// Returns the number of rounds.
fn time_all(
    judge: &Judge,
    mut timed: Vec<TimedContender>,
    cases: &[Case],
    progress: &mut Progress,
) -> Result<usize> {
    timed.iter_mut().for_each(|one| one.result.times = vec![Vec::new(); cases.len()]);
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
            for TimedContender { program, result } in &mut timed {
                // Only the baseline has no judgements.
                let run = match result.judgements.is_empty() {
                    true => run_baseline(judge, program, case)?,
                    false => judge.run(program, case, judge.limits)?,
                };
                result.times[index].push(run.elapsed.as_secs_f64() * 1000.0);
                // A program that sometimes crashes must not win because it ended early.
                let crash = judge::failure(&run, judge.limits)
                    .filter(|judgement| judgement.verdict == Verdict::RuntimeError);
                if let (Some(crash), Some(judgement)) = (crash, result.judgements.get_mut(index)) {
                    *judgement = crash;
                }
            }
        }
    }
    Ok(rounds)
}
