//! Shows a failing input, and saves it as a case.

use super::bench::{Bench, Counterexample};
use super::hunt::{Coverage, Hack, Hunt, Inputs, Tried};
use crate::draw;
use crate::judge::Verdict;
use crate::run::{quoted, Program};
use crate::sys::failure::Result;
use crate::sys::files::{self, as_operand, entries, length, stem};
use crate::sys::terminal::{counted, excerpt, indented, megabytes, paint, say, tame, Style};
use crate::workspace::endings::{ANSWERS, INPUT};
use crate::workspace::{cases, Case, Exercise};
use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

const SHOWN_LINES: usize = 24;

pub fn passed(hunt: &Hunt, time: Duration) -> Result<()> {
    let Tried { small, large, .. } = &hunt.tried;
    let names: Vec<String> = hunt.suspects.iter().map(Program::title).collect();
    let trusted = &hunt.bench.trusted.name;
    let mut text = format!("{}: {} passed", names.join(", "), counted(*small, "case"));
    if !large.is_empty() {
        let are_shapes = large.len() > 1 && large.iter().all(|plan| plan.twist.is_none());
        let noun = if are_shapes { "shape" } else { "input" };
        text += &format!(", and {} at full size,", counted(large.len(), noun));
    }
    text += &format!(" against {trusted} in {:.1} s (seed {})", time.as_secs_f64(), hunt.seed);
    say(&paint(Style::Good, &tame(&text)))?;
    say(&tame(&sizes_reached(hunt)))?;
    let Coverage::Below { bytes, how } = &hunt.coverage else { return Ok(()) };
    say(&tame(&format!(
        "But from {bytes} bytes on, only time and crashes were checked, as {trusted} failed:"
    )))?;
    say(&excerpt(how, SHOWN_LINES))
}

fn sizes_reached(hunt: &Hunt) -> String {
    const MEGABYTE: usize = 1 << 20;
    let Tried { large, sizes, most_bytes, .. } = &hunt.tried;
    let bytes = match *most_bytes {
        bytes @ MEGABYTE.. => megabytes(bytes as u64),
        bytes => counted(bytes, "byte"),
    };
    let reached = match sizes.is_empty() {
        true => format!("The largest input had {bytes}."),
        false => format!("Sizes reached: {sizes}. The largest input had {bytes}."),
    };
    let reason = match hunt.inputs {
        _ if !large.is_empty() => return reached,
        Inputs::Generator(_) => "but for what --gen printed",
        Inputs::Described(_) => "as none was found that keeps the description",
    };
    format!("No large input was tried, {reason}. {reached}")
}

pub fn show(exercise: &Exercise, hack: &Hack, bench: &Bench) -> Result<()> {
    let Counterexample { input, answer, output, ruling } = &hack.failure;
    let verdict = paint(Style::Bad, ruling.verdict.code());
    let suspect = tame(&hack.suspect.title());
    let mut reason = ruling.in_full();
    reason.extend(bench.judge.debug_advice(ruling).map(|advice| format!("\n{advice}")));
    say(&format!("{verdict}  {suspect} fails on {}\n{}\n", hack.place, indented(&reason)))?;
    let heading = match (&hack.original, &hack.remark) {
        (Some(_), _) => "input, shrunk".into(),
        (None, Some(remark)) => format!("input, {remark}"),
        (None, None) => "input".into(),
    };
    let expected = format!("expected, by {}", bench.trusted.name);
    let sections =
        [(&*heading, Some(input)), (&expected, answer.as_ref()), ("found", Some(output))];
    for (heading, bytes) in sections {
        let Some(bytes) = bytes else { continue };
        say(&format!(
            "{}:\n{}",
            tame(heading),
            excerpt(&String::from_utf8_lossy(bytes), SHOWN_LINES)
        ))?;
    }
    match draw::failure(exercise, input, ruling.stray.as_ref()) {
        Some(picture) => say(&format!("\n{}\n", indented(&picture))),
        None => say(""),
    }
}

/// Saves the failure, and its original if it has one, in `folder` or else among the exercise's
/// cases. `again` holds the arguments of `flood test` that judge the suspect.
pub fn save(
    exercise: &Exercise,
    folder: Option<&Path>,
    hack: &Hack,
    again: &[String],
    bench: &Bench,
) -> Result<()> {
    // A folder that holds no case, or a broken one, can still take this one.
    let known = exercise.cases(folder).and_then(|cases| cases.load(bench.judge.scratch));
    let known = known.unwrap_or_default();
    let folder = folder.map_or_else(|| exercise.case_folder(), Path::to_path_buf);
    let name = free_name(&folder);
    let shelf = Shelf { folder: &folder, known, bench, suspect: &hack.suspect };
    let which_case = shelf.put("", &name, &hack.failure)?;
    if let Some(original) = &hack.original {
        shelf.put("the input before shrinking is ", &format!("{name}-original"), original)?;
    }
    let words: Vec<String> = again.iter().chain(&which_case).map(|word| quoted(word)).collect();
    say(&tame(&format!("again: flood test {}", words.join(" "))))
}

struct Shelf<'a> {
    folder: &'a Path,
    known: Vec<Case>,
    bench: &'a Bench<'a>,
    suspect: &'a Program,
}

impl Shelf<'_> {
    /// Says where the case is, after `lead`, and returns the option of `flood test` that picks it.
    fn put(&self, lead: &str, name: &str, failure: &Counterexample) -> Result<[String; 2]> {
        let holds_it = |case: &&Case| {
            length(&case.input) == failure.input.len() as u64
                && std::fs::read(&case.input).is_ok_and(|input| input == failure.input)
        };
        let by_path = |path: &Path| ["-d".into(), as_operand(path).display().to_string()];
        let known = self.known.iter().find(holds_it);
        let (place, option) = match known {
            Some(case) if case.input.starts_with(&self.bench.judge.scratch.path) => (
                format!("already the built-in case {}", case.name),
                ["--case".into(), case.name.clone()],
            ),
            Some(case) => {
                (format!("already saved as {}", case.input.display()), by_path(&case.input))
            }
            None => {
                let trusted = &self.bench.trusted.name;
                let path = self.folder.join(format!("{name}.{INPUT}"));
                let answer = match &failure.answer {
                    Some(answer) => {
                        cases::save(self.folder, name, &failure.input, answer)?;
                        format!(" and .{}, with the answer of {trusted}", ANSWERS[0])
                    }
                    None => {
                        files::create(&path, &failure.input)?;
                        format!(", with no answer, as it is too large for {trusted}")
                    }
                };
                (format!("saved as {}{answer}", path.display()), by_path(&path))
            }
        };
        say(&tame(&format!("{lead}{place}")))?;
        if let Some(case) = known.filter(|_| failure.ruling.verdict == Verdict::WrongAnswer) {
            self.report_dissent(case)?;
        }
        Ok(option)
    }

    /// Either the trusted program is wrong, or the one that answered `case` was.
    fn report_dissent(&self, case: &Case) -> Result<()> {
        if !self.bench.judge.judge(self.suspect, case)?.ruling.is_accepted() {
            return Ok(());
        }
        say(&tame(&format!(
            "but its recorded answer agrees with {}, so either that answer or {} is wrong",
            self.suspect.name, self.bench.trusted.name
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
