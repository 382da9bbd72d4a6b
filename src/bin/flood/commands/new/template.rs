//! The text of a new solution.

use super::problem::{Problem, Sample};
use crate::exercise::Files;

/// The first empty line separates its top comment from its code.
const SOLUTION: &str = include_str!("../../templates/solution.rs");

pub fn example() -> Sample {
    Sample { input: "3 4\nA.#B\n.##.\n....\n".into(), answer: "7\n".into() }
}

/// `library` is what the solution calls gridflood.
pub fn solution(problem: Option<&Problem>, library: &str) -> String {
    // A checkout on Windows may have CRLF.
    let template = SOLUTION.replace("\r\n", "\n");
    let (comment, code) = template.split_once("\n\n").expect("the template has a top comment");
    let comment = problem.map_or(comment.into(), |problem| comment_on(problem, comment));
    let files = problem.and_then(|problem| problem.files.as_ref());
    let code = files.map_or(code.into(), |files| using_files(code, files));
    format!("{comment}\n\n{}", code.replace("gridflood::", &format!("{library}::")))
}

/// `code`, with a `solve` that first opens `files`.
fn using_files(code: &str, files: &Files) -> String {
    let header = code.lines().find(|line| line.starts_with("fn solve(")).expect("it has `solve`");
    let reads = files.input.iter().map(|name| format!("\n    input.read_from_file(\"{name}\")?;"));
    let writes = files.output.iter().map(|name| format!("\n    out.write_to_file(\"{name}\")?;"));
    code.replacen(header, &format!("{header}{}", String::from_iter(reads.chain(writes))), 1)
}

/// The description holds only what is true of `problem`. The template's `input:` lines are not,
/// so they stand outside it, as an example.
fn comment_on(problem: &Problem, template: &str) -> String {
    let link = problem.link.as_ref().map(|link| format!(": <{link}>")).unwrap_or_default();
    let input = template.lines().skip_while(|line| !line.contains("input:"));
    let input = input.take_while(|line| !line.contains("limits:"));
    let example: String = input.map(|line| line.replacen("//!", "//!    ", 1) + "\n").collect();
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
    format!(
        "//! {}{link}\n\
         //!\n\
         //! To start with, this finds the fewest moves from `A` to `B`. Make it yours. So that\n\
         //! `flood stress` can make inputs, add their format to the block below, like this:\n\
         //!\n\
         {example}\
         //!\n\
         //! ```exercise\n\
         {files}{limits}\
         //! ```",
        problem.title
    )
}
