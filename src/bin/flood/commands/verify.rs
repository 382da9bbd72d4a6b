//! Tries a bundle on the recorded cases, before it is handed over.

use crate::judge::{Judge, JudgeOptions, Verdict};
use crate::run::Program;
use crate::sys::failure::{Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::{counted, indented};
use crate::workspace::Exercise;
use std::path::PathBuf;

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
    let mut doubts = Vec::new();
    for case in &cases {
        judge.limits.time = limit;
        let mut judgement = judge.judge(&program, case)?.judgement;
        let is_slow = judgement.verdict == Verdict::TimeLimit && judge_options.time.is_none();
        if is_slow {
            judge.limits.time = TIME_ALLOWANCE * limit;
            judgement = judge.judge(&program, case)?.judgement;
        }
        let (name, code) = (&case.name, judgement.verdict.code());
        match judgement.verdict {
            Verdict::Accepted if !is_slow => {}
            Verdict::Accepted => doubts.push(format!(
                "; the case {name} took over the limit of {} s",
                limit.as_secs_f64()
            )),
            Verdict::Undecided => {
                let reason = judgement.reason.replace(":\n", ": ").replace('\n', "; ");
                doubts.push(format!("; the case {name} is {code}: {reason}"))
            }
            _ => {
                let reason = indented(&judgement.in_full());
                let problem = format!("nothing was written: {code} on the case {name}\n{reason}");
                return Err(Failure::Refused(problem));
            }
        }
    }
    let all = counted(cases.len(), "case");
    Ok(match doubts.len() {
        _ if cases.is_empty() => format!("it compiles, but was not run: {}", source.none_found()),
        0 => format!("passed {all}"),
        count => format!("passed {} of {all}{}", cases.len() - count, doubts.concat()),
    })
}
