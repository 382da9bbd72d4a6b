//! One input: its trusted answer, and a suspect's verdict on it.

use crate::exercises::Rules;
use crate::judge::{self, Ending, Judge, Judged, Limits, Measure, Program, Ruling};
use crate::sys::failure::{Failure, Result};
use crate::workspace::Case;

pub enum Trusted {
    /// The library's plain flood, without starting a process.
    Rules(&'static Rules),
    Program(Program),
}

pub struct Bench<'a> {
    pub judge: Judge<'a>,
    pub trusted: Trusted,
}

/// An input with its answer, on disk until the next one is posed.
pub struct Trial {
    case: Case,
    input: Vec<u8>,
    answer: Vec<u8>,
}

pub struct Failed {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    pub output: Vec<u8>,
    pub ruling: Ruling,
}

impl Bench<'_> {
    /// The inner error says why the trusted side does not take `input`.
    pub fn pose(&self, input: Vec<u8>) -> Result<Result<Trial>> {
        let scratch = self.judge.scratch;
        let path = scratch.write("trial.in", &input)?;
        let answer = match &self.trusted {
            Trusted::Rules(rules) => match rules.read(input.clone()) {
                Ok(questions) => (rules.answer)(&questions).into_bytes(),
                Err(error) => {
                    return Ok(Err(Failure::Refused(format!("the input is not valid: {error}"))))
                }
            },
            Trusted::Program(program) => {
                let run = judge::run(program, &path, Limits::HELPER, Measure::Time, scratch)?;
                if run.ending != Ending::Exit(0) {
                    return Ok(Err(judge::helper_failed(
                        &format!("the trusted {}", program.name),
                        &run,
                    )));
                }
                run.output()?
            }
        };
        let case = Case {
            name: "trial".into(),
            input: path,
            answer: Some(scratch.write("trial.out", &answer)?),
        };
        Ok(Ok(Trial { case, input, answer }))
    }

    pub fn examine(&self, suspect: &Program, trial: &Trial) -> Result<Option<Failed>> {
        let Judged { ruling, run } = self.judge.judge(suspect, &trial.case)?;
        if ruling.is_accepted() {
            return Ok(None);
        }
        let output = if run.ending == Ending::EndlessOutput {
            b"(too much)".to_vec()
        } else {
            run.output()?
        };
        Ok(Some(Failed {
            input: trial.input.clone(),
            answer: trial.answer.clone(),
            output,
            ruling,
        }))
    }
}
