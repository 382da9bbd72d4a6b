//! The one judge behind `test`, `bundle`, `compare` and `stress`.

mod checker;
mod conditions;
mod difference;
mod likeness;
mod originals;
mod trial;
pub mod trusted;
mod verdict;

pub use conditions::{Conditions, Terms};
pub use trial::{Judge, Judged};
pub use verdict::{failure, helper_failed, Ruling, Verdict};
