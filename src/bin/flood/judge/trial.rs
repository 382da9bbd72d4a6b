//! Judges one run of a program on one case.

use super::conditions::{Conditions, Terms};
use super::verdict::{failure, Ruling, Verdict};
use super::{checker, difference};
use crate::build::foreign::Recipe;
use crate::build::Build;
use crate::exercise::path::{self, Replay};
use crate::exercise::site::Comparison;
use crate::exercise::Description;
use crate::run::{self, Ending, Limits, Program, Run};
use crate::sys::failure::{Context, Result};
use crate::sys::files::{length, Scratch};
use crate::sys::terminal::tame;
use crate::workspace::{Case, Exercise};
use std::fs;
use std::path::Path;

/// A program is stopped once it has printed this much more than twice the answer.
const SPARE_OUTPUT: u64 = 16 << 20;

pub struct Judge<'a> {
    pub limits: Limits,
    pub checker: Option<Program>,
    /// Its own, or that of the built-in exercise whose rules it takes.
    pub description: Description,
    pub recipe: Recipe,
    pub scratch: &'a Scratch,
}

pub struct Judged {
    pub ruling: Ruling,
    pub run: Run,
}

impl<'a> Judge<'a> {
    pub fn new(exercise: &Exercise, terms: &Terms, scratch: &'a Scratch) -> Result<Judge<'a>> {
        let description = exercise.description()?;
        let Conditions { limits, recipe } = Conditions::new(exercise, &description, terms);
        let checker =
            checker::find(exercise, terms.checker.as_deref(), terms.cases.as_deref(), scratch)?;
        Ok(Judge { limits, checker, description, recipe, scratch })
    }

    pub fn judge(&self, program: &Program, case: &Case) -> Result<Judged> {
        let run = self.run(program, case, self.limits)?;
        self.rule(run, case, self.limits)
    }

    /// For a case that a trusted program has just answered: the same output needs no checker.
    pub fn judge_posed(&self, program: &Program, case: &Case, limits: Limits) -> Result<Judged> {
        let run = self.run(program, case, limits)?;
        let answer = case.answer.as_deref().filter(|_| run.ending == Ending::Exit(0));
        match answer {
            Some(answer) if fs::read(answer).or_cannot("read", answer)? == run.output()? => {
                Ok(Judged { ruling: Verdict::Accepted.because(""), run })
            }
            _ => self.rule(run, case, limits),
        }
    }

    /// `program`, made ready to answer inputs: in the exercise's files, or on the standard streams.
    pub fn trusting(&self, program: Program) -> Program {
        program.with_files_or_streams(self.description.files.as_ref())
    }

    /// For the commands that have `--debug`: what to do about a crash that left no word.
    pub fn debug_advice(&self, ruling: &Ruling) -> Option<&'static str> {
        let is_silent_crash = ruling.verdict == Verdict::RuntimeError && ruling.stderr.is_empty();
        (is_silent_crash && self.recipe.build != Build::Debug)
            .then_some("with --debug, a crash in a source file names its line")
    }

    fn run(&self, program: &Program, case: &Case, limits: Limits) -> Result<Run> {
        let output = 2 * case.answer.as_deref().map_or(0, length) + SPARE_OUTPUT;
        let program = program.clone().with_files(self.description.files.as_ref());
        run::within(&program, &case.input, Limits { output, ..limits }, self.scratch)
    }

    fn rule(&self, mut run: Run, case: &Case, limits: Limits) -> Result<Judged> {
        let stderr = run.last_words();
        let ruling = match (failure(&run, limits), &case.answer, &self.checker) {
            (Some(ruling), _, _) => ruling,
            (None, None, _) => {
                Verdict::NoAnswer.because(tame(&format!("no answer: {}", case.lacks())))
            }
            (None, Some(answer), Some(checker)) => {
                checker::ask(checker, &case.input, &mut run, answer, self.scratch)?
            }
            (None, Some(answer), None) => self.compare(&case.input, &run.output()?, answer)?,
        };
        Ok(Judged { ruling: Ruling { stderr, ..ruling }, run })
    }

    fn compare(&self, input: &Path, found: &[u8], answer: &Path) -> Result<Ruling> {
        let expected = fs::read(answer).or_cannot("read", answer)?;
        let expected = difference::without_marks(&expected);
        if std::str::from_utf8(expected).is_err() && expected.contains(&0) {
            return Ok(Verdict::NoAnswer.because("the answer file is not UTF-8 text"));
        }
        let comparison = self.recipe.site.map_or(Comparison::Usual, |site| site.comparison);
        let Some(difference) = difference::first(expected, found, comparison) else {
            return Ok(Verdict::Accepted.because(""));
        };
        if self.description.path.is_none() {
            return Ok(Verdict::WrongAnswer.because(difference));
        }
        let input = fs::read(input).or_cannot("read", input)?;
        let [input, expected, found] = [&input, expected, found].map(String::from_utf8_lossy);
        Ok(match path::replay(&self.description, &input, &expected, &found) {
            Replay::Right => Verdict::Accepted.because(""),
            Replay::NotAboutThePath => Verdict::WrongAnswer.because(difference),
            Replay::Wrong(stray) => {
                let ruling = Verdict::WrongAnswer.because(tame(&stray.reason));
                Ruling { stray: Some(stray), ..ruling }
            }
        })
    }
}
