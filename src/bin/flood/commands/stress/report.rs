//! Shows a failing input, and saves it as a case.

use super::recorded;
use super::stress_test::{Coverage, Hack, Inputs, StressTest, Tried};
use super::tester::{Counterexample, Tester};
use crate::draw;
use crate::judge::Verdict;
use crate::run::{command_line, Program};
use crate::sys::failure::Result;
use crate::sys::files::{self, as_operand, entries, stem};
use crate::sys::terminal::{counted, excerpt, indented, megabytes, paint, printable, say, Style};
use crate::workspace::endings::{ANSWERS, INPUT};
use crate::workspace::{cases, Case, Exercise};
use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

const SHOWN_LINES: usize = 24;

pub fn passed(stress_test: &StressTest, time: Duration) -> Result<()> {
    let StressTest { tester, tried, seed, .. } = stress_test;
    let names = Vec::from_iter(stress_test.candidates.iter().map(Program::title)).join(", ");
    let trusted = tester.trusted_name();
    let small = counted(tried.small, "case");
    let large = match tried.large {
        0 => String::new(),
        large => format!(", and {} at full size,", counted(large, "input")),
    };
    let is_judged = tester.trusted.is_some() || tester.judge.interactor.is_some();
    let outcome = match tester.trusted {
        Some(_) => format!("{small} passed{large} against {trusted}"),
        None if is_judged => format!("{small} passed{large} against the interactor"),
        None => format!("no crash and no time-out on {small}{large}"),
    };
    let text = format!("{names}: {outcome} in {:.1} s (seed {seed})", time.as_secs_f64());
    say(&paint(Style::Good, &printable(&text)))?;
    say(&printable(&sizes_reached(stress_test)))?;
    if !is_judged {
        say(
            "No answers were compared, because there is no second program; give one to --against.",
        )?;
    }
    let Coverage::Below { bytes, how } = &stress_test.coverage else { return Ok(()) };
    say(&printable(&format!(
        "On inputs of {bytes} bytes or more, only time and crashes were checked, because {trusted} failed:"
    )))?;
    say(&excerpt(how, SHOWN_LINES))
}

fn sizes_reached(stress_test: &StressTest) -> String {
    const MEGABYTE: usize = 1 << 20;
    let Tried { large, sizes, most_bytes, .. } = &stress_test.tried;
    let bytes = match *most_bytes {
        bytes @ MEGABYTE.. => megabytes(bytes as u64),
        bytes => counted(bytes, "byte"),
    };
    let reached = match sizes.is_empty() {
        true => format!("The largest input had {bytes}."),
        false => format!("Sizes reached: {sizes}. The largest input had {bytes}."),
    };
    let reason = match stress_test.inputs {
        _ if *large > 0 => return reached,
        Inputs::Generator(_) => "except for what --gen printed",
        Inputs::Described(_) => "because none was found that fits the description",
    };
    format!("No large input was tried, {reason}. {reached}")
}

pub fn show(exercise: &Exercise, hack: &Hack, tester: &Tester) -> Result<()> {
    let Counterexample { input, answer, output, judgement } = &hack.failure;
    let verdict = paint(Style::Bad, judgement.verdict.code());
    let candidate = printable(&hack.candidate.title());
    let mut reason = judgement.in_full();
    reason.extend(tester.judge.debug_advice(judgement).map(|advice| format!("\n{advice}")));
    say(&format!("{verdict}  {candidate} fails on {}\n{}\n", hack.place, indented(&reason)))?;
    let heading = match (&hack.original, &hack.remark) {
        (Some(_), _) => "input, shrunk".into(),
        (None, Some(remark)) => format!("input, {remark}"),
        (None, None) => "input".into(),
    };
    let expected = format!("expected, by {}", tester.trusted_name());
    // The reason shows a conversation already.
    let found = Some(output).filter(|_| tester.judge.interactor.is_none());
    let sections = [(&*heading, Some(input)), (&expected, answer.as_ref()), ("found", found)];
    for (heading, bytes) in sections {
        let Some(bytes) = bytes else { continue };
        say(&format!(
            "{}:\n{}",
            printable(heading),
            excerpt(&String::from_utf8_lossy(bytes), SHOWN_LINES)
        ))?;
    }
    match draw::failure(exercise, input, judgement.wrong_path.as_ref()) {
        Some(picture) => say(&format!("\n{}\n", indented(&picture))),
        None => say(""),
    }
}

/// Saves the failure, and its original if it has one, in `folder` or else among the exercise's
/// cases. `again` holds the arguments of `flood test` that judge the candidate.
pub fn save(
    exercise: &Exercise,
    folder: Option<&Path>,
    hack: &Hack,
    again: &[String],
    tester: &Tester,
) -> Result<()> {
    let known = recorded::cases(exercise, folder, tester.judge.temp_dir);
    let folder = folder.map_or_else(|| exercise.case_folder(), Path::to_path_buf);
    let name = free_name(&folder);
    let saver = CaseSaver { folder: &folder, known, tester, candidate: &hack.candidate };
    let which_case = saver.put("", &name, &hack.failure)?;
    if let Some(original) = &hack.original {
        saver.put("the input before shrinking is ", &format!("{name}-original"), original)?;
    }
    say(&format!("again: flood test {}", command_line(&[again, &which_case].concat())))
}

struct CaseSaver<'a> {
    folder: &'a Path,
    known: Vec<Case>,
    tester: &'a Tester<'a>,
    candidate: &'a Program,
}

impl CaseSaver<'_> {
    /// Says where the case is, after `lead`, and returns the option of `flood test` that picks it.
    fn put(&self, lead: &str, name: &str, failure: &Counterexample) -> Result<[String; 2]> {
        let by_path = |path: &Path| ["-d".into(), as_operand(path).display().to_string()];
        let known = self.known.iter().find(|case| files::holds(&case.input, &failure.input));
        let (place, option) = match known {
            Some(case) if case.input.starts_with(&self.tester.judge.temp_dir.path) => (
                format!("already the built-in case {}", case.name),
                ["--case".into(), case.name.clone()],
            ),
            Some(case) => {
                (format!("already saved as {}", case.input.display()), by_path(&case.input))
            }
            None => {
                let trusted = self.tester.trusted_name();
                let path = self.folder.join(format!("{name}.{INPUT}"));
                let answer = match &failure.answer {
                    Some(answer) => {
                        cases::save(self.folder, name, &failure.input, answer)?;
                        format!(" and .{}, with the answer of {trusted}", ANSWERS[0])
                    }
                    None => {
                        files::create(&path, &failure.input)?;
                        match self.tester.trusted {
                            _ if self.tester.judge.interactor.is_some() => String::new(),
                            Some(_) => {
                                format!(", with no answer, because it is too large for {trusted}")
                            }
                            None => format!(
                                ", with no answer; put the right one in {name}.{}",
                                ANSWERS[0]
                            ),
                        }
                    }
                };
                (format!("saved as {}{answer}", path.display()), by_path(&path))
            }
        };
        say(&printable(&format!("{lead}{place}")))?;
        let differs = failure.answer.is_some() && failure.judgement.verdict == Verdict::WrongAnswer;
        if let Some(case) = known.filter(|_| differs) {
            self.report_disagreement(case)?;
        }
        Ok(option)
    }

    /// Either the trusted program is wrong, or the one that answered `case` was.
    fn report_disagreement(&self, case: &Case) -> Result<()> {
        if !self.tester.judge.judge(self.candidate, case)?.judgement.is_accepted() {
            return Ok(());
        }
        say(&printable(&format!(
            "but its recorded answer agrees with {}, so either that answer or {} is wrong",
            self.candidate.name,
            self.tester.trusted_name()
        )))
    }
}

fn free_name(folder: &Path) -> String {
    let taken: HashSet<String> =
        entries(folder).map(|path| stem(&path).replace("-original", "")).collect();
    (1..)
        .map(|number: usize| format!("hack-{number:03}"))
        .find(|name| !taken.contains(name))
        .unwrap_or_default()
}
