//! Judges one run of a program on one case.

use super::match_rules::MatchRules;
use super::setup::{JudgeOptions, Setup};
use super::snapshot::Snapshot;
use super::verdict::{failure, Judgement, Verdict};
use super::{checker, difference};
use crate::compile::other_languages::CompileOptions;
use crate::compile::Build;
use crate::exercise::path::{PathChecker, Replay};
use crate::exercise::Description;
use crate::run::{self, Ending, Limits, Program, Run};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::{length, TempDir};
use crate::sys::terminal::printable;
use crate::workspace::{Case, Exercise};
use std::path::PathBuf;
use std::rc::Rc;

/// A program is stopped once it has printed this much more than twice the answer.
const SPARE_OUTPUT: u64 = 16 << 20;

pub struct Judge<'a> {
    pub limits: Limits,
    pub checker: Option<Program>,
    checker_file: Option<PathBuf>,
    /// Its own, or that of the built-in exercise whose rules it takes.
    pub description: Description,
    pub compile_options: CompileOptions,
    pub temp_dir: &'a TempDir,
    snapshot: Snapshot<'a>,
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
        let snapshot = Snapshot::new(temp_dir);
        let checker_file = checker.as_ref().and_then(|checker| checker::file(checker, temp_dir));
        snapshot.add(checker_file.clone());
        Ok(Judge {
            limits,
            checker,
            checker_file,
            description,
            compile_options,
            temp_dir,
            snapshot,
        })
    }

    /// From now on, `cases` are judged as their files are now, even if a program changes them.
    pub fn remember(&self, cases: &[Case]) {
        self.snapshot.add(cases.iter().flat_map(Case::files));
    }

    /// Makes a case of a generated input, and remembers it. It has no answer yet.
    pub fn new_case(&self, name: &str, input: &[u8]) -> Result<Case> {
        let input = self.temp_dir.write(format!("inputs/{name}"), input)?;
        self.snapshot.add([input.clone()]);
        Ok(Case { name: name.into(), input, answer: None })
    }

    pub fn set_answer(&self, case: &mut Case, answer: Vec<u8>) -> Result<()> {
        case.answer = Some(self.temp_dir.write(format!("answers/{}", case.name), answer)?);
        self.snapshot.add(case.answer.clone());
        Ok(())
    }

    /// The input of `case`, as it was remembered.
    pub fn input(&self, case: &Case) -> Result<Rc<[u8]>> {
        self.snapshot.read(&case.input)
    }

    /// The answer of `case`, as it was remembered.
    pub fn answer(&self, case: &Case) -> Result<Option<Rc<[u8]>>> {
        case.answer.as_ref().map(|path| self.snapshot.read(path)).transpose()
    }

    /// A new file with the input of `case`, for one run.
    pub fn input_file(&self, case: &Case) -> Result<PathBuf> {
        self.temp_dir.write("input", self.input(case)?)
    }

    /// The case must have been remembered.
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
        match self.answer(case)?.filter(|_| has_answered) {
            Some(answer) if *answer == run.output()? => {
                Ok(JudgedRun { judgement: Verdict::Accepted.because(""), run })
            }
            _ => self.judge_run(run, case, limits),
        }
    }

    /// `program`, made ready to answer inputs: in the exercise's files, or on the standard streams.
    pub fn prepare_trusted(&self, program: Program) -> Program {
        program.with_files_or_streams(self.description.files.as_ref())
    }

    /// For the commands that have `--debug`: what to do about a crash that printed no message.
    pub fn debug_advice(&self, judgement: &Judgement) -> Option<&'static str> {
        let is_silent_crash =
            judgement.verdict == Verdict::RuntimeError && judgement.stderr.is_empty();
        let advice = match cfg!(windows) {
            true => "with --debug, a source file is built with more checks",
            false => "with --debug, flood shows the line where a source file crashes",
        };
        (is_silent_crash && self.compile_options.build != Build::Debug).then_some(advice)
    }

    /// Runs `program` as it would be judged, but does not look at its output.
    pub fn run(&self, program: &Program, case: &Case, limits: Limits) -> Result<Run> {
        let program = program.clone().with_files(self.description.files.as_ref());
        let answer_length = self.answer(case)?.map_or(0, |answer| answer.len() as u64);
        let output = 2 * answer_length + SPARE_OUTPUT;
        run::within(&program, &self.input_file(case)?, Limits { output, ..limits }, self.temp_dir)
    }

    fn judge_run(&self, mut run: Run, case: &Case, limits: Limits) -> Result<JudgedRun> {
        let stderr = run.stderr_excerpt();
        let failed = failure(&run, limits).or_else(|| self.missing_output_file(&run));
        let mut judgement = match (failed, self.answer(case)?, &self.checker) {
            (Some(judgement), _, _) => judgement,
            (None, None, _) => {
                Verdict::NoAnswer.because(printable(&format!("no answer: {}", case.lacks())))
            }
            (None, Some(answer), Some(checker)) => {
                self.check_unchanged(checker)?;
                checker::ask(checker, &self.input(case)?, &mut run, &answer, self.temp_dir)?
            }
            (None, Some(answer), None) => {
                self.compare(&self.input(case)?, &run.output()?, &answer)?
            }
        };
        if matches!(judgement.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            judgement.reason.extend(self.advice_on_files(&run, &stderr));
        }
        Ok(JudgedRun { judgement: Judgement { stderr, ..judgement }, run })
    }

    /// A script may need the files beside it, so a copy of the checker could not be run instead.
    fn check_unchanged(&self, checker: &Program) -> Result<()> {
        match &self.checker_file {
            Some(file) if self.snapshot.has_changed(file) => Err(Failure::Refused(format!(
                "the checker {} changed while flood ran, so no more is judged",
                checker.name
            ))),
            _ => Ok(()),
        }
    }

    fn missing_output_file(&self, run: &Run) -> Option<Judgement> {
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
                "it may have looked for a file, but a compiled source runs in an empty folder"
                    .into()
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

    fn compare(&self, input: &[u8], found: &[u8], answer: &[u8]) -> Result<Judgement> {
        let expected = difference::without_marks(answer);
        if std::str::from_utf8(expected).is_err() && expected.contains(&0) {
            return Ok(Verdict::NoAnswer.because("the answer file is not UTF-8 text"));
        }
        let match_rules = MatchRules::of(&self.description, self.compile_options.site);
        let Some(difference) = difference::describe(expected, found, match_rules) else {
            return Ok(Verdict::Accepted.because(""));
        };
        if self.description.path.is_none() {
            return Ok(Verdict::WrongAnswer.because(difference));
        }

        let [input, expected, found] = [input, expected, found].map(String::from_utf8_lossy);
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
