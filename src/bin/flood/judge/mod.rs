//! The one judge behind `test`, `bundle`, `compare` and `stress`.

mod checker;
mod difference;
mod interactor;
mod judging;
mod match_rules;
mod setup;
mod snapshot;
pub mod trusted;
mod verdict;

pub use judging::{Judge, JudgedRun};
pub use setup::JudgeOptions;
pub use snapshot::Snapshot;
pub use verdict::{failure, helper_failed, Judgement, Verdict};
