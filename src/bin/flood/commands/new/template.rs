//! The text of a new solution.

use super::problem::{Problem, Sample};
use crate::commands::scaffold::TEMPLATE;
use crate::exercise::Files;
use crate::sys::failure::{Context, Result};
use crate::workspace::{Library, Project};
use std::path::{Path, PathBuf};

/// The first empty line separates its top comment from its code.
const OURS: &str = include_str!("../../templates/solution.rs");
/// Named files are opened after this line.
const START: &str = "::run(|input, out| {\n";
const FORMAT_ADVICE: &str = "\
//! So that `flood stress` can make inputs, add their format to the block below, like this:
//!
//!     input:  R in 1..1000, C in 1..1000
//!             grid R by C, open \".\", wall \"#\", one \"A\", one \"B\"";

pub struct Template {
    /// Where the user's own is.
    pub path: Option<PathBuf>,
    text: String,
}

impl Template {
    /// The one in this folder, or at the project's top, or else ours, which calls gridflood `library`.
    pub fn find(library: &str) -> Result<Template> {
        let tops = [Some(PathBuf::new()), Project::here().map(|project| project.root)];
        let path =
            tops.into_iter().flatten().map(|top| top.join(TEMPLATE)).find(|path| path.is_file());
        let read = |path: &Path| std::fs::read_to_string(path).or_cannot("read", path);
        let ours = || Ok(OURS.replace(&format!("{}::", Library::NAME), &format!("{library}::")));
        let text = path.as_deref().map_or_else(ours, read)?;
        Ok(Template { path, text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n") })
    }

    /// A case that the template passes, if one is known.
    pub fn example(&self) -> Option<Sample> {
        let example = Sample { input: "3 4\nA.#B\n.##.\n....\n".into(), answer: "7\n".into() };
        self.path.is_none().then_some(example)
    }

    pub fn solution(&self, problem: Option<&Problem>) -> String {
        let Some(problem) = problem else { return self.text.clone() };
        let code = match self.path {
            Some(_) => without_description(&self.text),
            None => self.text.split_once("\n\n").map_or("", |(_, code)| code).into(),
        };
        let opening = problem.files.as_ref().map(opening_lines).unwrap_or_default();
        let code = code.replacen(START, &format!("{START}{opening}"), 1);
        format!("{}\n\n{code}", comment_on(problem))
    }
}

/// A solution has one description, and the template's is not true of the problem.
fn without_description(text: &str) -> String {
    let mut is_inside = false;
    let stays = |line: &&str| {
        let was_inside = is_inside;
        let fence = line.trim_end();
        is_inside = fence.ends_with("```exercise") || (was_inside && !fence.ends_with("```"));
        !was_inside && !is_inside
    };
    text.split_inclusive('\n').filter(stays).collect()
}

fn opening_lines(files: &Files) -> String {
    let reads =
        files.input.iter().map(|name| format!("        input.read_from_file(\"{name}\")?;\n"));
    let writes =
        files.output.iter().map(|name| format!("        out.write_to_file(\"{name}\")?;\n"));
    reads.chain(writes).collect()
}

/// The description holds only what the page says of `problem`.
fn comment_on(problem: &Problem) -> String {
    let link = problem.link.as_ref().map(|link| format!(": <{link}>")).unwrap_or_default();
    let time = problem.milliseconds.map(|time| format!("{} s", time as f64 / 1000.0));
    let memory = problem.megabytes.map(|memory| format!("{memory} MB"));
    let limits = match Vec::from_iter(time.into_iter().chain(memory)).join(", ") {
        none if none.is_empty() => none,
        limits => format!("//! limits: {limits}\n"),
    };
    let files = problem.files.as_ref().map_or(String::new(), |Files { input, output }| {
        let (input, output) = (input.as_deref(), output.as_deref());
        format!("//! files: {}, {}\n", input.unwrap_or("stdin"), output.unwrap_or("stdout"))
    });
    let advice = match problem.is_interactive {
        true => "//! It is interactive: call `out.flush()` before you read a reply.",
        false => FORMAT_ADVICE,
    };
    let title = &problem.title;
    format!("//! {title}{link}\n//!\n{advice}\n//!\n//! ```exercise\n{files}{limits}//! ```")
}
