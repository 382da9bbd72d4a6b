//! Judges one run of a program on one case.

use super::conditions::{Conditions, Terms};
use super::likeness::Likeness;
use super::originals::Originals;
use super::verdict::{failure, Ruling, Verdict};
use super::{checker, difference};
use crate::build::foreign::Recipe;
use crate::build::Build;
use crate::exercise::path::{Referee, Replay};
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
    originals: Originals<'a>,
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
        let originals = Originals::new(scratch);
        originals.keep(checker.as_ref().and_then(|checker| checker::file(checker, scratch)));
        Ok(Judge { limits, checker, description, recipe, scratch, originals })
    }

    /// From now on, whatever a program changes in any of `cases` is undone. The case that a
    /// program is running on is safe without this.
    pub fn protect(&self, cases: &[Case]) {
        self.originals.keep(cases.iter().flat_map(Case::files));
    }

    pub fn judge(&self, program: &Program, case: &Case) -> Result<Judged> {
        let run = self.run(program, case, self.limits)?;
        self.rule(run, case, self.limits)
    }

    /// For a case that a trusted program has just answered: the same output needs no checker.
    pub fn judge_posed(&self, program: &Program, case: &Case, limits: Limits) -> Result<Judged> {
        let run = self.run(program, case, limits)?;
        let has_answered = run.ending == Ending::Exit(0) && !run.lacks_output_file;
        match case.answer.as_deref().filter(|_| has_answered) {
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
        let advice = match cfg!(windows) {
            true => "with --debug, a source file is built with more checks",
            false => "with --debug, a crash in a source file names its line",
        };
        (is_silent_crash && self.recipe.build != Build::Debug).then_some(advice)
    }

    /// Runs `program` as it would be judged, but does not look at its output.
    pub fn run(&self, program: &Program, case: &Case, limits: Limits) -> Result<Run> {
        let program = program.clone().with_files(self.description.files.as_ref());
        self.originals.guard(&case.files(), || {
            let output = 2 * case.answer.as_deref().map_or(0, length) + SPARE_OUTPUT;
            // A copy, or the program could change its input before it reads it.
            let text = fs::read(&case.input).or_cannot("read", &case.input)?;
            let input = self.scratch.write("input", text)?;
            run::within(&program, &input, Limits { output, ..limits }, self.scratch)
        })
    }

    fn rule(&self, mut run: Run, case: &Case, limits: Limits) -> Result<Judged> {
        let stderr = run.last_words();
        let failed = failure(&run, limits).or_else(|| self.unwritten(&run));
        let mut ruling = match (failed, &case.answer, &self.checker) {
            (Some(ruling), _, _) => ruling,
            (None, None, _) => {
                Verdict::NoAnswer.because(tame(&format!("no answer: {}", case.lacks())))
            }
            (None, Some(answer), Some(checker)) => {
                let mut files = case.files();
                files.extend(checker::file(checker, self.scratch));
                self.originals.guard(&files, || {
                    checker::ask(checker, &case.input, &mut run, answer, self.scratch)
                })?
            }
            (None, Some(answer), None) => self.compare(&case.input, &run.output()?, answer)?,
        };
        if matches!(ruling.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            ruling.reason.extend(self.advice_on_files(&run, &stderr));
        }
        Ok(Judged { ruling: Ruling { stderr, ..ruling }, run })
    }

    fn unwritten(&self, run: &Run) -> Option<Ruling> {
        let name = self.description.files.as_ref()?.output.as_ref()?;
        let printed = if length(&run.stdout) > 0 { ", and stdout is not judged" } else { "" };
        run.lacks_output_file
            .then(|| Verdict::WrongAnswer.because(format!("it did not write {name}{printed}")))
    }

    /// More lines for the reason, if the program seems to use files that its judge does not.
    fn advice_on_files(&self, run: &Run, stderr: &str) -> Option<String> {
        const NO_SUCH_FILE: [&str; 3] = ["No such file", "FileNotFound", "NoSuchFile"];
        let fact = match &run.stray_file {
            Some(name) => format!("it wrote {}, which is not judged", tame(name)),
            None if NO_SUCH_FILE.iter().any(|words| stderr.contains(words)) => {
                "it may have missed a file: a compiled source runs in an empty folder".into()
            }
            None => return None,
        };
        let advice = match self.description.files {
            Some(_) => "",
            None => {
                "\nif the judge uses named files, add `files: INPUT, OUTPUT` to the description"
            }
        };
        Some(format!("\n{fact}{advice}"))
    }

    fn compare(&self, input: &Path, found: &[u8], answer: &Path) -> Result<Ruling> {
        let expected = fs::read(answer).or_cannot("read", answer)?;
        let expected = difference::without_marks(&expected);
        if std::str::from_utf8(expected).is_err() && expected.contains(&0) {
            return Ok(Verdict::NoAnswer.because("the answer file is not UTF-8 text"));
        }
        let comparison = self.recipe.site.map_or(Comparison::Usual, |site| site.comparison);
        let likeness = Likeness::of(&self.description);
        let Some(difference) = difference::describe(expected, found, comparison, likeness) else {
            return Ok(Verdict::Accepted.because(""));
        };
        if self.description.path.is_none() {
            return Ok(Verdict::WrongAnswer.because(difference));
        }
        let input = fs::read(input).or_cannot("read", input)?;
        let [input, expected, found] = [&input, expected, found].map(String::from_utf8_lossy);
        let is_same = |a: &str, b: &str| likeness.mismatch(a.as_bytes(), b.as_bytes()).is_none();
        let referee = Referee { description: &self.description, is_same: &is_same };
        Ok(match referee.replay(&input, &expected, &found) {
            Replay::Right => Verdict::Accepted.because(""),
            Replay::NotAboutThePath => Verdict::WrongAnswer.because(difference),
            Replay::Undecided(cause) => Verdict::Undecided.because(format!(
                "the output differs from the answer, and flood cannot tell if it is right too:\n\
                 {}\n\
                 write a checker for this exercise; see --checker in flood test --help",
                tame(&cause)
            )),
            Replay::Wrong(stray) => {
                let ruling = Verdict::WrongAnswer.because(tame(&stray.reason));
                Ruling { stray: Some(stray), ..ruling }
            }
        })
    }
}
