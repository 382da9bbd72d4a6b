//! The one judge behind `test`, `bundle`, `compare` and `stress`.

mod difference;
mod verdict;

pub use crate::run::{run, Ending, Limits, Measure, Program, Run};
pub use verdict::{Ruling, Verdict};

use crate::exercises::Rules;
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::Scratch;
use crate::sys::terminal::{excerpt, megabytes, tame_lines};
use crate::workspace::{Case, Exercise};
use difference::Overlook;
use std::fs;
use std::path::Path;

/// A program is stopped once it has printed this much more than twice the answer.
const SPARE_OUTPUT: u64 = 16 << 20;

pub struct Judge<'a> {
    pub limits: Limits,
    pub measure: Measure,
    pub checker: Option<Program>,
    pub rules: Option<&'static Rules>,
    overlook: Overlook,
    pub scratch: &'a Scratch,
}

pub struct Judged {
    pub ruling: Ruling,
    pub run: Run,
}

impl<'a> Judge<'a> {
    pub fn new(exercise: &Exercise, scratch: &'a Scratch) -> Judge<'a> {
        let overlook = match exercise.site().map(|site| site.comparison) {
            Some(crate::exercise::site::Comparison::SkipsEmptyLines) => {
                Overlook::IndentsAndBlankLines
            }
            _ => Overlook::Nothing,
        };
        let (limits, measure, rules) = (Limits::JUDGE, Measure::TimeAndMemory, exercise.rules());
        Judge { limits, measure, checker: None, rules, overlook, scratch }
    }

    pub fn judge(&self, program: &Program, case: &Case) -> Result<Judged> {
        let output = 2 * case.answer.as_deref().map_or(0, crate::run::length) + SPARE_OUTPUT;
        let limits = Limits { output, ..self.limits };
        let mut run = run(program, &case.input, limits, self.measure, self.scratch)?;
        let ruling = match (failure(&run, limits), &case.answer, &self.checker) {
            (Some(ruling), _, _) => ruling,
            (None, None, _) => {
                let name = crate::sys::terminal::tame(&case.name);
                Verdict::NoAnswer
                    .because(format!("no answer: there is no {name}.out or {name}.ans"))
            }
            (None, Some(answer), Some(checker)) => {
                self.ask(checker, &case.input, &mut run, answer)?
            }
            (None, Some(answer), None) => self.compare(&case.input, &run.output()?, answer)?,
        };
        Ok(Judged { ruling, run })
    }

    fn compare(&self, input: &Path, found: &[u8], answer: &Path) -> Result<Ruling> {
        let expected = fs::read(answer).or_cannot("read", answer)?;
        let expected = difference::without_marks(&expected);
        if std::str::from_utf8(expected).is_err() && expected.contains(&0) {
            return Ok(Verdict::NoAnswer.because("the answer file is not UTF-8 text"));
        }
        let Some(difference) = difference::first(expected, found, self.overlook) else {
            return Ok(Verdict::Accepted.because(""));
        };
        let [expected, found] = [expected, found].map(String::from_utf8_lossy);
        let replayed = self.rules.and_then(|rules| rules.check_path(input, &expected, &found));
        Ok(match replayed {
            None => Verdict::WrongAnswer.because(difference),
            Some(Ok(())) => Verdict::Accepted.because(""),
            Some(Err(stray)) => {
                let ruling = Verdict::WrongAnswer.because(&stray.reason);
                Ruling { stray: Some(stray), ..ruling }
            }
        })
    }

    /// As in testlib: input, output, answer; and exit 3 is the checker's own fault.
    fn ask(
        &self,
        checker: &Program,
        input: &Path,
        judged: &mut Run,
        answer: &Path,
    ) -> Result<Ruling> {
        let output = self.scratch.path.join("output");
        fs::rename(&judged.stdout, &output).or_cannot("write", &output)?;
        let call = checker.clone().with([input, &output, answer]);
        judged.stdout = output;
        let run = run(&call, input, Limits::HELPER, Measure::Time, self.scratch)?;
        match run.ending {
            Ending::Exit(0) => Ok(Verdict::Accepted.because("")),
            Ending::Exit(code) if code != 3 && code < 126 => {
                let said =
                    format!("{}\n{}", run.last_words(), String::from_utf8_lossy(&run.output()?));
                Ok(Verdict::WrongAnswer
                    .because(format!("the checker says:\n{}", excerpt(said.trim(), 8))))
            }
            _ => Err(helper_failed("the checker", &run)),
        }
    }
}

/// Why a run fails whatever it printed.
pub fn failure(run: &Run, limits: Limits) -> Option<Ruling> {
    let crash = |how: String| {
        Verdict::RuntimeError.because(tame_lines(&format!("{how}\n{}", run.last_words())))
    };
    Some(match run.ending {
        Ending::Exit(0) => return None,
        Ending::Exit(code) => crash(format!("exit status {code}")),
        Ending::Signal(number) => {
            crash(format!("killed by signal {number}{}", signal_name(number)))
        }
        Ending::OutOfTime => {
            Verdict::TimeLimit.because(format!("over {} s", limits.time.as_secs_f64()))
        }
        Ending::OutOfMemory => {
            Verdict::MemoryLimit.because(format!("over {}", megabytes(limits.memory)))
        }
        Ending::EndlessOutput => {
            Verdict::WrongAnswer.because("stopped: it prints far too much output")
        }
    })
}

pub fn helper_failed(who: &str, run: &Run) -> Failure {
    let reason = failure(run, Limits::HELPER).map(|ruling| ruling.reason).unwrap_or_default();
    Failure::Refused(format!("{who} failed: {reason}"))
}

fn signal_name(number: i32) -> &'static str {
    match number {
        4 => " (SIGILL, an illegal instruction)",
        6 => " (SIGABRT, aborted)",
        8 => " (SIGFPE, such as a division by zero)",
        11 => " (SIGSEGV, such as an index out of range or too deep a recursion)",
        _ => "",
    }
}
