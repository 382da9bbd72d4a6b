//! Tries a bundle on the recorded cases, before it is handed over.

use crate::judge::{Judge, JudgeOptions, JudgedRun, Verdict};
use crate::run::{Limits, Program, Run};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::{counted, indented};
use crate::workspace::Exercise;
use std::path::PathBuf;
use std::time::Duration;

/// A slow machine can still write the file: unless the user sets a time limit, a bundle may take
/// this many times the exercise's. But such a case does not count as passed.
const TIME_ALLOWANCE: u32 = 5;

/// Says what was checked.
pub fn run_cases(
    exercise: &Exercise,
    program: PathBuf,
    judge_options: &JudgeOptions,
    temp_dir: &TempDir,
) -> Result<String> {
    let program = Program::at(program, "the bundle");
    let source = exercise.cases(judge_options.cases.as_deref())?;
    let cases = source.load(temp_dir)?;
    let mut judge = Judge::new(exercise, judge_options, temp_dir)?;
    judge.remember(&cases)?;
    let limit = judge.limits.time;
    judge.limits.time = judge_options.time.unwrap_or(TIME_ALLOWANCE * limit);
    let mut doubts = Vec::new();
    for case in &cases {
        let JudgedRun { judgement, run } = judge.judge(&program, case)?;
        if !judgement.is_accepted() && judgement.verdict != Verdict::Undecided {
            return Err(Failure::Refused(format!(
                "nothing was written: {} on the case {}\n{}",
                judgement.verdict.code(),
                case.name,
                indented(&judgement.in_full())
            )));
        }
        let undecided = (!judgement.is_accepted()).then(|| {
            format!("is ??: {}", judgement.reason.replace(":\n", ": ").replace('\n', "; "))
        });
        let faults = Vec::from_iter(slowness(&run, limit).into_iter().chain(undecided));
        if !faults.is_empty() {
            doubts.push(format!("; the case {} {}", case.name, faults.join(", and ")));
        }
    }
    let all = counted(cases.len(), "case");
    Ok(match doubts.len() {
        _ if cases.is_empty() => {
            format!("it compiles, but was not run: {}", source.none_found())
        }
        0 => format!("passed {all}"),
        count => format!("passed {} of {all}{}", cases.len() - count, doubts.concat()),
    })
}

/// Says so if `flood test` would have stopped this run.
fn slowness(run: &Run, limit: Duration) -> Option<String> {
    let has_stalled = run.interactor.is_none() && run.elapsed > limit * Limits::WAIT_FACTOR;
    let (time, measure) = match run.cpu > limit {
        true => (run.cpu, ""),
        false if has_stalled => (run.elapsed, " by the clock"),
        false => return None,
    };
    let (time, limit) = (time.as_secs_f64(), limit.as_secs_f64());
    Some(format!("took {time:.2} s{measure}, over the limit of {limit} s"))
}
