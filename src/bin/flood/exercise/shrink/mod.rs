//! Makes a failing input smaller for as long as it keeps failing.

mod cut;
mod described;
mod guessed_grid;
mod resize;
mod search;

pub use described::DescribedInput;
pub use guessed_grid::GuessedGrid;
pub use search::{shrink, Decision};
