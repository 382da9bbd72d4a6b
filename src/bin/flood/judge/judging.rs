//! Judges one run of a program on one case.

use super::checker::{Check, Checker, Opinion, ABSURD, STYLES};
use super::match_rules::MatchRules;
use super::setup::JudgeOptions;
use super::snapshot::Snapshot;
use super::verdict::{failure, Judgement, Verdict};
use super::{difference, interactor};
use crate::compile::other_languages::CompileOptions;
use crate::compile::Build;
use crate::exercise::path::{PathChecker, Replay};
use crate::exercise::Description;
use crate::run::{self, Ending, Limits, Program, Run};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{length, TempDir};
use crate::sys::terminal::{excerpt, printable};
use crate::workspace::{Case, Exercise, Helper};
use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

/// A program is stopped once it has printed this much more than twice the answer.
const SPARE_OUTPUT: u64 = 16 << 20;
/// The temporary file that an interactor may write for the checker.
const REPORT: &str = "interactor/report";

pub struct Judge<'a> {
    pub limits: Limits,
    pub checker: Option<Checker>,
    /// With one, a case needs no answer.
    pub interactor: Option<Program>,
    helper_files: Vec<PathBuf>,
    /// Whether the checker or the interactor has shown that it can reject.
    has_rejected: Cell<bool>,
    /// Its own, or that of the built-in exercise whose rules it takes.
    pub description: Description,
    pub compile_options: CompileOptions,
    pub temp_dir: &'a TempDir,
    recorded: RefCell<Vec<Case>>,
    snapshot: Snapshot<'a>,
}

pub struct JudgedRun {
    pub judgement: Judgement,
    pub run: Run,
}

impl<'a> Judge<'a> {
    pub fn new(
        exercise: &Exercise,
        options: &JudgeOptions,
        temp_dir: &'a TempDir,
    ) -> Result<Judge<'a>> {
        let description = exercise.description()?;
        let limits = options.limits(&description);
        let checker = options.helper(Helper::Checker, exercise, temp_dir)?;
        let interactor = options.helper(Helper::Interactor, exercise, temp_dir)?;
        if checker.is_none() && options.checker_style.is_some() {
            return Err(Failure::Usage("there is no checker for --checker-style".into()));
        }
        let helpers = checker.iter().chain(&interactor);
        let helper_files = Vec::from_iter(helpers.filter_map(|it| own_file(it, temp_dir)));
        let snapshot = Snapshot::new(temp_dir);
        snapshot.add(helper_files.clone())?;
        let style = options.checker_style.or(description.checker_style);
        Ok(Judge {
            limits,
            checker: checker.map(|program| Checker { program, style }),
            interactor,
            helper_files,
            has_rejected: Cell::new(false),
            description,
            compile_options: options.compile_options(exercise, limits),
            temp_dir,
            recorded: RefCell::default(),
            snapshot,
        })
    }

    /// From now on, `cases` are judged as their files are now, even if a program changes them. It
    /// refuses if that happened in an earlier run, and the user has not settled it.
    pub fn remember(&self, cases: &[Case]) -> Result<()> {
        self.recorded.borrow_mut().extend_from_slice(cases);
        self.snapshot.add(cases.iter().flat_map(Case::files).collect())
    }

    /// Makes a case of a generated input, and remembers it. It has no answer yet.
    pub fn new_case(&self, name: &str, input: &[u8]) -> Result<Case> {
        let input = self.keep(format!("inputs/{name}"), input)?;
        Ok(Case { name: name.into(), input, answer: None })
    }

    /// Writes a temporary file, and remembers it.
    pub(super) fn keep(&self, name: String, content: &[u8]) -> Result<PathBuf> {
        let path = self.temp_dir.write(name, content)?;
        self.snapshot.add(vec![path.clone()]).map(|()| path)
    }

    /// The input of `case`, as it was remembered.
    pub fn input(&self, case: &Case) -> Result<Vec<u8>> {
        self.snapshot.read(&case.input)
    }

    /// The answer of `case`, as it was remembered.
    pub fn answer(&self, case: &Case) -> Result<Option<Vec<u8>>> {
        case.answer.as_ref().map(|path| self.snapshot.read(path)).transpose()
    }

    /// A new file with the input of `case`, for one run.
    pub fn input_file(&self, case: &Case) -> Result<PathBuf> {
        self.snapshot.copy(&case.input, "input")
    }

    /// The case must have been remembered.
    pub fn judge(&self, program: &Program, case: &Case) -> Result<JudgedRun> {
        self.judge_run(self.run(program, case, self.limits)?, case, self.limits)
    }

    /// For a case that a trusted program has just answered: the same output needs no checker.
    pub fn judge_generated(&self, of: &Program, case: &Case, limits: Limits) -> Result<JudgedRun> {
        let run = self.run(of, case, limits)?;
        let has_answered = run.ending == Ending::Exit(0) && !run.lacks_output_file;
        if has_answered && self.answer(case)? == Some(run.output()?) {
            return Ok(JudgedRun { judgement: Verdict::Accepted.because(""), run });
        }
        self.judge_run(run, case, limits)
    }

    /// `program`, made ready to answer inputs: in the exercise's files, or on the standard streams.
    pub fn prepare_trusted(&self, program: Program) -> Program {
        program.on(self.compile_options.site).with_files_or_streams(self.description.files.as_ref())
    }

    /// For the commands that have `--debug`: what to do about a crash that printed no message.
    pub fn debug_advice(&self, judgement: &Judgement) -> Option<&'static str> {
        let is_silent_crash =
            judgement.verdict == Verdict::RuntimeError && judgement.stderr.is_empty();
        let advice = "with --debug, a source file is built with checks that help to find the fault";
        (is_silent_crash && self.compile_options.build != Build::Debug).then_some(advice)
    }

    /// Runs `program` as it would be judged, but does not look at its output.
    pub fn run(&self, program: &Program, case: &Case, limits: Limits) -> Result<Run> {
        let program = program.clone().on(self.compile_options.site);
        if let Some(interactor) = self.interactor_for(case)? {
            return run::talking(&program, &interactor, limits, self.temp_dir);
        }
        let program = program.with_files(self.description.files.as_ref());
        let answer_length = case.answer.as_ref().map_or(0, |path| self.snapshot.length(path));
        let output = 2 * answer_length + SPARE_OUTPUT;
        run::within(&program, &self.input_file(case)?, Limits { output, ..limits }, self.temp_dir)
    }

    /// As in testlib, it is given the input, a file to write to, and the answer if there is one.
    fn interactor_for(&self, case: &Case) -> Result<Option<Program>> {
        let Some(interactor) = self.interactor.clone() else { return Ok(None) };
        let files = [self.input_file(case)?, self.temp_dir.write(REPORT, "")?];
        let answer = case.answer.as_ref().map(|path| self.snapshot.copy(path, "answer"));
        Ok(Some(interactor.with(files).with(answer.transpose()?)))
    }

    fn judge_run(&self, run: Run, case: &Case, limits: Limits) -> Result<JudgedRun> {
        // A script may need the files beside it, so a copy of it could not be run instead.
        if let Some(file) = self.helper_files.iter().find(|file| self.snapshot.has_changed(file)) {
            let problem = format!("{} changed, so no more is judged", file.display());
            return Err(Failure::Refused(problem));
        }
        let mut judgement = match &run.interactor {
            Some(other) => self.finish_talk(interactor::judge(&run, other, limits)?, &run, case)?,
            None => self.judge_output(&run, case, limits)?,
        };
        judgement.stderr = run.stderr_excerpt();
        match judgement.verdict {
            Verdict::Accepted => self.check_helpers_can_reject(case)?,
            Verdict::WrongAnswer | Verdict::RuntimeError => {
                judgement.reason.extend(self.advice_on_files(&run, &judgement.stderr))
            }
            _ => {}
        }
        Ok(JudgedRun { judgement, run })
    }

    fn judge_output(&self, run: &Run, case: &Case, limits: Limits) -> Result<Judgement> {
        if let Some(judgement) = failure(run, limits).or_else(|| self.missing_output_file(run)) {
            return Ok(judgement);
        }
        let Some(answer) = &case.answer else {
            let reason = printable(&format!("no answer: {}", case.lacks()));
            return Ok(Verdict::NoAnswer.because(reason));
        };
        match self.check(case)? {
            Some(check) => check.judge(&run.output()?),
            None => self.compare(case, &run.output()?, &self.snapshot.read(answer)?),
        }
    }

    /// What the interactor has accepted goes on to the checker. A failure shows the conversation.
    fn finish_talk(&self, mut judgement: Judgement, run: &Run, case: &Case) -> Result<Judgement> {
        if let Some(check) = self.check(case)?.filter(|_| judgement.is_accepted()) {
            judgement = check.ask(&self.report()?)?.judgement("checker")?;
        }
        if !judgement.is_accepted() {
            let conversation = excerpt(&run.output_excerpt(), usize::MAX);
            judgement.reason += &format!("\nconversation:\n{conversation}");
        }
        Ok(judgement)
    }

    fn report(&self) -> Result<Vec<u8>> {
        let path = self.temp_dir.path.join(REPORT);
        std::fs::read(&path).or_cannot("read", path)
    }

    fn check(&self, case: &Case) -> Result<Option<Check<'_>>> {
        let Some(checker) = &self.checker else { return Ok(None) };
        let (input, answer) = (self.input(case)?, self.answer(case)?.unwrap_or_default());
        Ok(Some(Check { checker, input, answer, temp_dir: self.temp_dir }))
    }

    /// Nothing passes until nonsense has been rejected on some case. On this one, any output may
    /// be right.
    fn check_helpers_can_reject(&self, accepted: &Case) -> Result<()> {
        for case in [accepted].into_iter().chain(&*self.recorded.borrow()) {
            if self.has_rejected.get() || self.rejects_nonsense(case)? {
                self.has_rejected.set(true);
                return Ok(());
            }
        }
        let (who, advice) = match self.interactor {
            Some(_) => ("interactor", "as in testlib, it or a checker must exit with 1 to reject"),
            None => ("checker", STYLES),
        };
        Err(Failure::Refused(format!("the {who} accepts nonsense, so nothing passes; {advice}")))
    }

    fn rejects_nonsense(&self, case: &Case) -> Result<bool> {
        let check = self.check(case)?;
        let Some(interactor) = self.interactor_for(case)? else {
            return check
                .map_or(Ok(true), |it| Ok(case.answer.is_some() && it.rejects_nonsense()?));
        };
        let nonsense = self.temp_dir.write("nonsense", format!("{ABSURD}\n").repeat(100))?;
        match (run::helper(&interactor, &nonsense, self.temp_dir)?.ending, check) {
            (Ending::Exit(0), Some(check)) => Ok(check.ask(&self.report()?)? != Opinion::Accepts),
            (ending, _) => Ok(ending != Ending::Exit(0)),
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
                "it may need a file, but a source or a script runs in an empty folder".into()
            }
            None => return None,
        };
        let advice =
            "\nif the judge uses named files, add `files: INPUT, OUTPUT` to the description";
        Some(format!("\n{fact}{}", if self.description.files.is_none() { advice } else { "" }))
    }

    fn compare(&self, case: &Case, found: &[u8], answer: &[u8]) -> Result<Judgement> {
        let expected = difference::without_marks(answer);
        if std::str::from_utf8(expected).is_err() && expected.contains(&0) {
            return Ok(Verdict::NoAnswer.because("the answer file is not UTF-8 text"));
        }
        let match_rules = MatchRules::of(&self.description, self.compile_options.site);
        let Some(difference) = difference::describe(expected, found, match_rules) else {
            return Ok(Verdict::Accepted.because(""));
        };
        if self.description.checker_style.is_some() {
            return Ok(Verdict::Undecided.because(format!("{difference}\nit needs its --checker")));
        } else if self.description.path.is_none() {
            return Ok(Verdict::WrongAnswer.because(difference));
        }

        let input = self.input(case)?;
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

/// The script or the compiled program of a `helper`, but not an interpreter that the system keeps.
fn own_file(helper: &Program, temp_dir: &TempDir) -> Option<PathBuf> {
    let executable = Path::new(&helper.words[0]);
    let is_own = executable.is_relative() || executable.starts_with(&temp_dir.path);
    helper.words.iter().skip(!is_own as usize).map(PathBuf::from).find(|path| path.is_file())
}
