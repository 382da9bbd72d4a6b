//! Judges one run of a program on one case.

use super::match_rules::MatchRules;
use super::originals::Originals;
use super::setup::{JudgeOptions, Setup};
use super::verdict::{failure, Judgement, Verdict};
use super::{checker, difference};
use crate::compile::other_languages::CompileOptions;
use crate::compile::Build;
use crate::exercise::path::{PathChecker, Replay};
use crate::exercise::site::Comparison;
use crate::exercise::Description;
use crate::run::{self, Ending, Limits, Program, Run};
use crate::sys::failure::{Context, Result};
use crate::sys::files::{length, TempDir};
use crate::sys::terminal::printable;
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
    pub compile_options: CompileOptions,
    pub temp_dir: &'a TempDir,
    originals: Originals<'a>,
}

pub struct JudgedRun {
    pub judgement: Judgement,
    pub run: Run,
}

impl<'a> Judge<'a> {
    pub fn new(
        exercise: &Exercise,
        judge_options: &JudgeOptions,
        temp_dir: &'a TempDir,
    ) -> Result<Judge<'a>> {
        let description = exercise.description()?;
        let Setup { limits, compile_options } = Setup::new(exercise, &description, judge_options);
        let checker = checker::find(
            exercise,
            judge_options.checker.as_deref(),
            judge_options.cases.as_deref(),
            temp_dir,
        )?;
        let originals = Originals::new(temp_dir);
        originals.keep(checker.as_ref().and_then(|checker| checker::file(checker, temp_dir)));
        Ok(Judge { limits, checker, description, compile_options, temp_dir, originals })
    }

    /// From now on, whatever a program changes in any of `cases` is undone. The case that a
    /// program is running on is safe without this.
    pub fn protect(&self, cases: &[Case]) {
        self.originals.keep(cases.iter().flat_map(Case::files));
    }

    pub fn judge(&self, program: &Program, case: &Case) -> Result<JudgedRun> {
        let run = self.run(program, case, self.limits)?;
        self.judge_run(run, case, self.limits)
    }

    /// For a case that a trusted program has just answered: the same output needs no checker.
    pub fn judge_generated(
        &self,
        program: &Program,
        case: &Case,
        limits: Limits,
    ) -> Result<JudgedRun> {
        let run = self.run(program, case, limits)?;
        let has_answered = run.ending == Ending::Exit(0) && !run.lacks_output_file;
        match case.answer.as_deref().filter(|_| has_answered) {
            Some(answer) if fs::read(answer).or_cannot("read", answer)? == run.output()? => {
                Ok(JudgedRun { judgement: Verdict::Accepted.because(""), run })
            }
            _ => self.judge_run(run, case, limits),
        }
    }

    /// `program`, made ready to answer inputs: in the exercise's files, or on the standard streams.
    pub fn prepare_trusted(&self, program: Program) -> Program {
        program.with_files_or_streams(self.description.files.as_ref())
    }

    /// For the commands that have `--debug`: what to do about a crash that left no word.
    pub fn debug_advice(&self, judgement: &Judgement) -> Option<&'static str> {
        let is_silent_crash =
            judgement.verdict == Verdict::RuntimeError && judgement.stderr.is_empty();
        let advice = match cfg!(windows) {
            true => "with --debug, a source file is built with more checks",
            false => "with --debug, a crash in a source file names its line",
        };
        (is_silent_crash && self.compile_options.build != Build::Debug).then_some(advice)
    }

    /// Runs `program` as it would be judged, but does not look at its output.
    pub fn run(&self, program: &Program, case: &Case, limits: Limits) -> Result<Run> {
        let program = program.clone().with_files(self.description.files.as_ref());
        self.originals.guard(&case.files(), || {
            let output = 2 * case.answer.as_deref().map_or(0, length) + SPARE_OUTPUT;
            // A copy, or the program could change its input before it reads it.
            let text = fs::read(&case.input).or_cannot("read", &case.input)?;
            let input = self.temp_dir.write("input", text)?;
            run::within(&program, &input, Limits { output, ..limits }, self.temp_dir)
        })
    }

    fn judge_run(&self, mut run: Run, case: &Case, limits: Limits) -> Result<JudgedRun> {
        let stderr = run.stderr_excerpt();
        let failed = failure(&run, limits).or_else(|| self.unwritten(&run));
        let mut judgement = match (failed, &case.answer, &self.checker) {
            (Some(judgement), _, _) => judgement,
            (None, None, _) => {
                Verdict::NoAnswer.because(printable(&format!("no answer: {}", case.lacks())))
            }
            (None, Some(answer), Some(checker)) => {
                let mut files = case.files();
                files.extend(checker::file(checker, self.temp_dir));
                self.originals.guard(&files, || {
                    checker::ask(checker, &case.input, &mut run, answer, self.temp_dir)
                })?
            }
            (None, Some(answer), None) => self.compare(&case.input, &run.output()?, answer)?,
        };
        if matches!(judgement.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            judgement.reason.extend(self.advice_on_files(&run, &stderr));
        }
        Ok(JudgedRun { judgement: Judgement { stderr, ..judgement }, run })
    }

    fn unwritten(&self, run: &Run) -> Option<Judgement> {
        let name = self.description.files.as_ref()?.output.as_ref()?;
        let printed = if length(&run.stdout) > 0 { ", and stdout is not judged" } else { "" };
        run.lacks_output_file
            .then(|| Verdict::WrongAnswer.because(format!("it did not write {name}{printed}")))
    }

    /// More lines for the reason, if the program seems to use files that its judge does not.
    fn advice_on_files(&self, run: &Run, stderr: &str) -> Option<String> {
        const NO_SUCH_FILE: [&str; 3] = ["No such file", "FileNotFound", "NoSuchFile"];
        let fact = match &run.unjudged_file {
            Some(name) => format!("it wrote {}, which is not judged", printable(name)),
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

    fn compare(&self, input: &Path, found: &[u8], answer: &Path) -> Result<Judgement> {
        let expected = fs::read(answer).or_cannot("read", answer)?;
        let expected = difference::without_marks(&expected);
        if std::str::from_utf8(expected).is_err() && expected.contains(&0) {
            return Ok(Verdict::NoAnswer.because("the answer file is not UTF-8 text"));
        }
        let comparison =
            self.compile_options.site.map_or(Comparison::Usual, |site| site.comparison);
        let match_rules = MatchRules::of(&self.description);
        let Some(difference) = difference::describe(expected, found, comparison, match_rules)
        else {
            return Ok(Verdict::Accepted.because(""));
        };
        if self.description.path.is_none() {
            return Ok(Verdict::WrongAnswer.because(difference));
        }
        let input = fs::read(input).or_cannot("read", input)?;
        let [input, expected, found] = [&input, expected, found].map(String::from_utf8_lossy);
        let is_same = |a: &str, b: &str| match_rules.mismatch(a.as_bytes(), b.as_bytes()).is_none();
        let path_checker = PathChecker { description: &self.description, is_same: &is_same };
        Ok(match path_checker.replay(&input, &expected, &found) {
            Replay::Right => Verdict::Accepted.because(""),
            Replay::NotAboutThePath => Verdict::WrongAnswer.because(difference),
            Replay::Undecided(cause) => Verdict::Undecided.because(format!(
                "the output differs from the answer, and flood cannot tell if it is right too:\n\
                 {}\n\
                 write a checker for this exercise; see --checker in flood test --help",
                printable(&cause)
            )),
            Replay::Wrong(wrong_path) => {
                let judgement = Verdict::WrongAnswer.because(printable(&wrong_path.reason));
                Judgement { wrong_path: Some(wrong_path), ..judgement }
            }
        })
    }
}
