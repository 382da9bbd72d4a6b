//! Judges one program on the cases, and prints each verdict as it comes.

use crate::draw;
use crate::judge::{Judge, JudgedRun, Judgement, Verdict};
use crate::run::{command_line, Program};
use crate::sys::failure::Result;
use crate::sys::table::{self, Cell};
use crate::sys::terminal::{counted, excerpt, indented, megabytes, paint, printable, say, Style};
use crate::workspace::{Case, CaseSource, Depth, Exercise};

/// An input is shown up to this size.
const SMALL_BYTES: usize = 4000;
const SMALL_LINES: usize = 24;

pub struct TestRun<'a> {
    pub exercise: &'a Exercise,
    pub judge: &'a Judge<'a>,
    pub program: &'a Program,
    pub source: &'a CaseSource,
    /// The arguments of `flood test` that judge this program so again.
    pub again: Vec<String>,
}

impl TestRun<'_> {
    /// Whether all were accepted.
    pub fn judge_all(&self, cases: &[Case]) -> Result<bool> {
        say(&paint(Style::Bold, &printable(&self.heading(cases.len()))))?;
        let widest = cases.iter().map(|case| table::width(&case.name)).max().unwrap_or(0);
        let widths = [3, widest.min(50), 9, 9];
        let mut verdicts = Vec::new();
        // More than one picture would push the verdicts off the screen.
        let mut has_drawn = false;
        let mut advice = None;
        for case in cases {
            let JudgedRun { judgement, run } = self.judge.judge(self.program, case)?;
            let row = [
                Cell::left(judgement.verdict.code()).styled(judgement.verdict.style()),
                Cell::left(&case.name),
                Cell::right(format!("{:.1} ms", run.cpu.as_secs_f64() * 1000.0)),
                Cell::right(run.memory.map_or("-".into(), megabytes)),
            ];
            say(&table::line(&row, &widths))?;
            verdicts.push(judgement.verdict);
            advice = advice.or(self.judge.debug_advice(&judgement));
            match judgement.verdict {
                Verdict::Accepted => {}
                Verdict::NoAnswer | Verdict::Undecided => say(&indented(&judgement.reason))?,
                _ => say(&indented(&self.explain(case, &judgement, &mut has_drawn)?))?,
            }
        }
        advice.map_or(Ok(()), say)?;
        let is_accepted = verdicts.iter().all(|&verdict| verdict == Verdict::Accepted);
        say(&paint(if is_accepted { Style::Good } else { Style::Bad }, &summary(&verdicts)))?;
        Ok(is_accepted)
    }

    fn heading(&self, cases: usize) -> String {
        let mut notes = vec![self.source.describe()];
        notes.extend(self.judge.interactor.iter().map(|it| format!("interactor: {}", it.name)));
        notes.extend(self.judge.checker.iter().map(|it| format!("checker: {}", it.program.name)));
        let (name, title) = (&self.exercise.name, self.program.title());
        format!("{name}: {title} on {} ({})", counted(cases, "case"), notes.join("; "))
    }

    fn explain(&self, case: &Case, judgement: &Judgement, has_drawn: &mut bool) -> Result<String> {
        let mut text = judgement.in_full();
        let input = self.judge.input(case)?;
        if input.len() <= SMALL_BYTES {
            let shown = String::from_utf8_lossy(&input);
            if shown.lines().count() <= SMALL_LINES {
                text += &format!("\ninput:\n{}", excerpt(&shown, SMALL_LINES));
            }
            let picture = (!*has_drawn)
                .then(|| draw::failure(self.exercise, &input, judgement.wrong_path.as_ref()));
            if let Some(picture) = picture.flatten() {
                text += &format!("\n\n{picture}\n");
                *has_drawn = true;
            }
        }
        let mut again = self.again.clone();
        let is_deep = self.source.depth == Depth::Subfolders && case.name.contains('/');
        again.extend(is_deep.then(|| "--subfolders".into()));
        again.extend(["--case".into(), case.name.clone()]);
        Ok(format!("{text}\nagain: flood test {}", command_line(&again)))
    }
}

/// A pass on small cases says nothing of time and memory. `words` are the arguments to give.
pub fn advise_stress(judge: &Judge, cases: &[Case], words: &[String]) -> Result<()> {
    let Some(format) = &judge.description.input else { return Ok(()) };
    for case in cases {
        if !format.is_far_below_limits(&String::from_utf8_lossy(&judge.input(case)?)) {
            return Ok(());
        }
    }
    say(&format!("These cases are all small. Try large ones: flood stress {}", command_line(words)))
}

fn summary(verdicts: &[Verdict]) -> String {
    let count = |code: &str| verdicts.iter().filter(|verdict| verdict.code() == code).count();
    let failures = ["WA", "TLE", "MLE", "RE", "??"].into_iter().filter(|code| count(code) > 0);
    let failures = failures.map(|code| format!(", {} {code}", count(code)));
    format!("{} of {} passed{}", count("AC"), verdicts.len(), String::from_iter(failures))
}
