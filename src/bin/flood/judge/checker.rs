//! A program that judges the answers of an exercise with several right ones.

use super::match_rules::number;
use super::verdict::{how_it_failed, Judgement, Verdict};
use crate::exercise::CheckerStyle;
use crate::run::{self, Ending, Program, Run};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::excerpt;

pub const STYLES: &str = "if it is of another style, give --checker-style testlib, cms or kattis";
/// No answer is likely to hold this number.
pub const ABSURD: &str = "-987654321";

/// As in testlib, this is the checker's own fault.
const FAILED_ITSELF: i32 = 3;
/// From here on, a shell says that it could not run the program.
const NOT_RUN: i32 = 126;
pub const KATTIS_AC: i32 = 42;
const KATTIS_WA: i32 = 43;
/// What checkers that always exit with 0, such as programming.in.th's, print first to reject.
const REJECTIONS: [&str; 4] = ["incorrect", "partially", "wrong", "wa"];
/// ZeroJudge's checkers print their verdict after this.
const ZERO_JUDGE: &str = "$JUDGE_RESULT";

pub struct Checker {
    pub program: Program,
    /// With none it is called as testlib's are, but refused if it answers as CMS's or Kattis' do.
    pub style: Option<CheckerStyle>,
}

/// What a checker or an interactor makes of an output.
#[derive(PartialEq)]
pub enum Opinion {
    Accepts,
    /// With what it said.
    Rejects(String),
    /// With how it failed.
    Fails(String),
}

impl Opinion {
    pub fn as_in_testlib(run: &Run, said: String) -> Opinion {
        match run.ending {
            Ending::Exit(0) if is_rejection(&said) => {
                Opinion::Fails(format!("it must exit with 1 to reject, not with 0:\n{said}"))
            }
            Ending::Exit(0) => Opinion::Accepts,
            Ending::Exit(code) if code != FAILED_ITSELF && code < NOT_RUN => Opinion::Rejects(said),
            _ => Opinion::Fails(how_it_failed(run)),
        }
    }

    /// `whose` is "checker" or "interactor".
    pub fn judgement(self, whose: &str) -> Result<Judgement> {
        match self {
            Opinion::Accepts => Ok(Verdict::Accepted.because("")),
            Opinion::Rejects(said) => Ok(Verdict::WrongAnswer
                .because(format!("the {whose} says:\n{}", excerpt(said.trim(), 8)))),
            Opinion::Fails(how) => Err(Failure::Refused(format!("the {whose} failed: {how}"))),
        }
    }
}

/// A checker, with the case that it is asked about.
pub struct Check<'a> {
    pub checker: &'a Checker,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    pub temp_dir: &'a TempDir,
}

impl Check<'_> {
    pub fn judge(&self, output: &[u8]) -> Result<Judgement> {
        let mut judgement = self.ask(output)?.judgement("checker")?;
        // A script with a mistake in it exits as one that rejects. But an answer need not be a
        // whole output, so this is only a hint.
        if !judgement.is_accepted() && self.ask(&self.answer)? != Opinion::Accepts {
            let doubt = "it rejects the answer itself too, so the checker may be wrong";
            judgement.reason += &format!("\n{doubt};\n{STYLES}");
        }
        Ok(judgement)
    }

    /// The nonsense has the shape of the answer. An empty or garbled output would prove nothing: a
    /// right checker may take it for 0, and a script that always exits with 0 may crash on it,
    /// which looks like a rejection. A checker that fails on all nonsense passes none of it either.
    pub fn rejects_nonsense(&self) -> Result<bool> {
        let answer = String::from_utf8_lossy(&self.answer);
        let absurd = rewritten(&answer, |_| ABSURD.into(), |_| "nonsense".into());
        let near = rewritten(&answer, |number| (number + 1.0).to_string(), |word| word.into());
        let last = answer.trim_end().chars().last();
        let longer = last.map(|last| format!("{}{last}\n", answer.trim_end()));
        let mut outputs = vec![near, absurd, longer.unwrap_or(format!("{ABSURD}\n"))];
        outputs.retain(|output| !output.split_whitespace().eq(answer.split_whitespace()));
        let opinions: Vec<Opinion> =
            outputs.iter().map(|output| self.ask(output.as_bytes())).collect::<Result<_>>()?;
        let rejects = |it: &Opinion| matches!(it, Opinion::Rejects(said) if !is_crash(said));
        Ok(opinions.iter().any(rejects) || !opinions.contains(&Opinion::Accepts))
    }

    pub fn ask(&self, output: &[u8]) -> Result<Opinion> {
        let input = &self.temp_dir.write("checked/input", &self.input)?;
        let answer = &self.temp_dir.write("checked/answer", &self.answer)?;
        let output = &self.temp_dir.write("checked/output", output)?;
        let message = self.temp_dir.write("feedback/judgemessage.txt", "")?;
        // It ends with a separator, because Kattis' checkers add a file's name to it.
        let feedback = &self.temp_dir.path.join("feedback").join("");
        let Checker { program, style } = self.checker;
        let (arguments, stdin) = match style {
            None | Some(CheckerStyle::Testlib) => ([input, output, answer], input),
            Some(CheckerStyle::Cms) => ([input, answer, output], input),
            Some(CheckerStyle::Kattis) => ([input, answer, feedback], output),
        };
        let run = run::helper(&program.clone().with(arguments), stdin, self.temp_dir)?;

        let printed = run.output_excerpt();
        let message = std::fs::read_to_string(message).unwrap_or_default();
        let said = format!("{message}{}\n{printed}", run.stderr_excerpt());
        let first_word = first_word(&printed);
        let score = number(first_word.as_bytes()).filter(|score| (0.0..=1.0).contains(score));
        let is_low_score = style.is_none() && score.is_some_and(|it| it < 1.0);
        let prints_verdict = is_low_score || is_rejection(&printed) || printed.contains(ZERO_JUDGE);
        Ok(match (style, run.ending) {
            (None, Ending::Exit(code @ (KATTIS_AC | KATTIS_WA))) => {
                return Err(Failure::Refused(format!("the checker exits with {code}; {STYLES}")));
            }
            (None | Some(CheckerStyle::Testlib), Ending::Exit(0)) if prints_verdict => {
                return Err(Failure::Refused(format!(
                    "the checker prints its verdict ({first_word}), and exits with 0;\n{STYLES};\n\
                     or have it take input, output and answer, print nothing, and exit with 1 to reject"
                )));
            }
            (None | Some(CheckerStyle::Testlib), _) => Opinion::as_in_testlib(&run, said),
            (Some(CheckerStyle::Cms), Ending::Exit(0)) => match score {
                Some(score) if score < 1.0 => Opinion::Rejects(said),
                Some(_) => Opinion::Accepts,
                None => Opinion::Fails(format!("it printed no score from 0 to 1; {STYLES}")),
            },
            (Some(CheckerStyle::Kattis), Ending::Exit(KATTIS_AC)) => Opinion::Accepts,
            (Some(CheckerStyle::Kattis), Ending::Exit(KATTIS_WA)) => Opinion::Rejects(said),
            (_, Ending::Exit(code)) => {
                Opinion::Fails(format!("exit status {code}; {STYLES}\n{said}"))
            }
            _ => Opinion::Fails(how_it_failed(&run)),
        })
    }
}

/// In lower case.
fn first_word(said: &str) -> String {
    said.split_whitespace().next().unwrap_or_default().to_lowercase()
}

fn is_rejection(said: &str) -> bool {
    REJECTIONS.contains(&first_word(said).trim_end_matches(['!', '.', ':', ',']))
}

/// A script that crashes exits with 1 too. A failed `assert` is meant as a rejection.
fn is_crash(said: &str) -> bool {
    let has_crashed = said.contains("Traceback (most") || said.contains("Exception in thread");
    has_crashed && !said.contains("AssertionError")
}

/// `text` with its lines and words in place, but with other numbers and other words.
fn rewritten(text: &str, new_number: fn(f64) -> String, new_word: fn(&str) -> String) -> String {
    let word = |word: &str| number(word.as_bytes()).map_or_else(|| new_word(word), new_number);
    let line = |line| Vec::from_iter(str::split_whitespace(line).map(word)).join(" ") + "\n";
    text.lines().map(line).collect()
}
