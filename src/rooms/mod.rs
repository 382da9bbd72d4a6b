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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn each_step_counts_rightly_without_vector_code(
            cols in 1..140usize,
            cells in prop::collection::vec(prop::bool::weighted(0.6), 140..2000),
        ) {
            let size = Size::new(cells.len() / cols, cols);
            let mut open = BitGrid::from_fn(size, |pos| cells[pos.row * cols + pos.col]);
            let expected = label(&open).sizes().len();
            prop_assert_eq!(runs::count_rooms(&open), expected);
            let vanished = shrink::remove_small_rooms(&mut open);
            prop_assert_eq!(vanished + label(&open).sizes().len(), expected);
        }
    }
}
