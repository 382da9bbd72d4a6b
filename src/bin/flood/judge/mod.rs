//! The one judge behind `test`, `bundle`, `compare` and `stress`.

mod checker;
mod difference;
mod helpers;
mod interactor;
mod judging;
mod match_rules;
mod setup;
mod snapshot;
pub mod trusted;
mod verdict;

pub use judging::{Judge, JudgedRun};
pub use setup::{with_variables, JudgeOptions, Setup};
pub use verdict::{failure, helper_failed, Judgement, Verdict};
