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
use crate::workspace::{cases, Exercise};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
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
        say("No answers were compared: there is no second program. Give one to --against.")?;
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
    let expected = format!("expected, by {}", tester.trusted_name());
    // The reason shows a conversation already.
    let found = Some(output).filter(|_| tester.judge.interactor.is_none());
    let sections = [(&*hack.heading, Some(input)), (&expected, answer.as_ref()), ("found", found)];
    for (heading, bytes) in sections {
        let Some(bytes) = bytes else { continue };
        let text = excerpt(&String::from_utf8_lossy(bytes), SHOWN_LINES);
        say(&format!("{}:\n{text}", printable(heading)))?;
    }
    match draw::failure(exercise, input, judgement.wrong_path.as_ref()) {
        Some(picture) => say(&format!("\n{}\n", indented(&picture))),
        None => say(""),
    }
}

/// Saves the failure in `folder`, or else among the exercise's cases.
/// `again` holds the arguments of `flood test` that judge the candidate.
pub fn save(
    exercise: &Exercise,
    folder: Option<&Path>,
    hack: &Hack,
    again: &[String],
    tester: &Tester,
) -> Result<()> {
    let Hack { candidate, failure, .. } = hack;
    let by_path = |path: &Path| ["-d".into(), as_operand(path).display().to_string()];
    let cases = recorded::cases(exercise, folder, tester.judge.temp_dir);
    let known = cases.iter().find(|case| files::holds(&case.input, &failure.input));
    let which_case = match known {
        Some(case) if case.input.starts_with(&tester.judge.temp_dir.path) => {
            say(&printable(&format!("already the built-in case {}", case.name)))?;
            ["--case".into(), case.name.clone()]
        }
        Some(case) => {
            say(&printable(&format!("already saved as {}", case.input.display())))?;
            by_path(&case.input)
        }
        None => {
            let folder = folder.map_or_else(|| exercise.case_folder(), Path::to_path_buf);
            by_path(&save_new(&folder, failure, tester)?)
        }
    };
    let differs = failure.answer.is_some() && failure.judgement.verdict == Verdict::WrongAnswer;
    if let Some(case) = known.filter(|_| differs) {
        if tester.judge.judge(candidate, case)?.judgement.is_accepted() {
            let (name, trusted) = (&candidate.name, tester.trusted_name());
            say(&printable(&format!(
                "but its recorded answer agrees with {name}, so either that answer or {trusted} is wrong"
            )))?;
        }
    }
    say(&format!("again: flood test {}", command_line(&[again, &which_case].concat())))
}

/// Returns the path of the input.
fn save_new(folder: &Path, failure: &Counterexample, tester: &Tester) -> Result<PathBuf> {
    let taken: HashSet<String> = entries(folder).map(|path| stem(&path)).collect();
    let mut names = (1..).map(|number: usize| format!("{}{number:03}", cases::HACK));
    let name = names.find(|name| !taken.contains(name)).unwrap_or_default();
    let path = folder.join(format!("{name}.{INPUT}"));
    match &failure.answer {
        Some(answer) => cases::save(folder, &name, &failure.input, answer).map(drop)?,
        None => files::create(&path, &failure.input)?,
    }
    let (trusted, ending) = (tester.trusted_name(), ANSWERS[0]);
    let answer = match (&failure.answer, &tester.trusted, &tester.judge.interactor) {
        (Some(_), _, _) => format!(" and .{ending}, with the answer of {trusted}"),
        (None, Some(_), _) => format!(", with no answer, because it is too large for {trusted}"),
        (None, None, None) => format!(", with no answer; put the right one in {name}.{ending}"),
        (None, None, Some(_)) => String::new(),
    };
    say(&printable(&format!("saved as {}{answer}", path.display()))).map(|()| path)
}
