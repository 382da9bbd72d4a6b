//! A pass is earned, and a right program is not blamed.

mod answers;
mod builds;
mod paths;

use crate::common::desk::Desk;

/// The exercise `it`, with one case.
fn described(description: &str, code: &str, input: &str, answer: &str) -> Desk {
    let lines: String = description.lines().map(|line| format!("//! {line}\n")).collect();
    let desk = Desk::new();
    desk.write("it.rs", format!("//! ```exercise\n{lines}//! ```\n{code}"));
    desk.write("testdata/it/1.in", input).write("testdata/it/1.out", answer);
    desk
}
