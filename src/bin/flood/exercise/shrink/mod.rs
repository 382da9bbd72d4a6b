//! Makes a failing input smaller for as long as it keeps failing.

mod cut;
mod described;
mod resize;
mod search;
mod sketch;

pub use described::Described;
pub use search::{shrink, Decision};
pub use sketch::Sketch;
