//! The text of a new solution.

use super::problem::{Example, Problem};

/// Its top comment and its code are parted by the first empty line.
const SOLUTION: &str = include_str!("../../templates/solution.rs");

pub fn example() -> Example {
    Example { input: "3 4\nA.#B\n.##.\n....\n".into(), answer: "7\n".into() }
}

/// `library` is what the solution calls gridflood.
pub fn solution(problem: Option<&Problem>, library: &str) -> String {
    let (comment, code) = SOLUTION.split_once("\n\n").expect("the template has a top comment");
    let comment = problem.map_or(comment.into(), |problem| comment_on(problem, comment));
    format!("{comment}\n\n{}", code.replace("gridflood::", &format!("{library}::")))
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
    format!(
        "//! {}{link}\n\
         //!\n\
         //! To start with, this finds the fewest moves from `A` to `B`. Make it yours. So that\n\
         //! `flood stress` can make inputs, add their format to the block below, like this:\n\
         //!\n\
         {example}\
         //!\n\
         //! ```exercise\n\
         {limits}\
         //! ```",
        problem.title
    )
}
