//! Makes a failing input smaller for as long as it keeps failing.

mod cut;
mod described;
mod resize;
mod search;

pub use described::DescribedInput;
pub use search::{shrink, Decision};
