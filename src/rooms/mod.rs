//! Rooms: the groups of open cells that are joined up, down, left and right.

mod label;
mod runs;
mod shrink;

pub use label::{label, Rooms};

use crate::{simd::with_best_cpu, BitGrid};

/// The number of rooms. Uses `open` up; [`label`] is the plain twin, and keeps it.
///
/// Shrinks the small rooms away, 64 cells a step, then joins what is left run by run. Takes
/// nearly O(cells) time at worst and O(cells / 64) on open maps, and O(columns) more memory.
///
/// ```
/// use gridflood::{rooms, BitGrid, Size};
/// let stripes = BitGrid::from_fn(Size { rows: 4, cols: 5 }, |pos| pos.col % 2 == 0);
/// assert_eq!(rooms::count(stripes), 3);
/// ```
pub fn count(mut open: BitGrid) -> usize {
    #[cfg(gridflood_trace)]
    crate::trace::rooms(&open);
    with_best_cpu(
        #[inline(always)]
        || shrink::remove_small_rooms(&mut open) + runs::count_rooms(&open),
    )
}
