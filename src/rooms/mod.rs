//! Rooms: the groups of cells that are joined.
//!
//! | cells are joined | how many rooms | each cell's room, each room's size |
//! |---|---|---|
//! | if open, up, down, left and right | [`count`] | [`label`] |
//! | if open, in eight directions | [`count_with_diagonals`] | [`label_with_diagonals`] |
//! | by a rule, such as being equal | | [`label_by`], [`label_by_with_diagonals`] |
//!
//! # The source
//!
//! Each file uses only those above it.
//!
//! ```text
//! forest    union-find
//! runs      joining runs of open cells
//! queue     the plain way
//! shrink    melting small rooms away
//! label     numbering the rooms
//! rule      rooms joined by a rule
//! ```

mod forest;
mod label;
mod queue;
mod rule;
mod runs;
mod shrink;

pub use self::label::{label, label_with_diagonals, Rooms};
pub use self::queue::sizes_by_queue;
pub use self::rule::{label_by, label_by_with_diagonals};

use self::runs::Joins;
use crate::{simd::with_best_cpu, BitGrid};

/// The number of rooms. Uses `open` up; [`label`] keeps it, and [`sizes_by_queue`] is the plain
/// twin.
///
/// Shrinks the small rooms away, 64 cells a step, then joins what is left run by run. Takes
/// nearly O(cells) time at worst and O(cells / 64) on open maps, and O(columns) more memory.
///
/// ```
/// use gridflood::{rooms, BitGrid, Size};
/// let stripes = BitGrid::from_fn(Size { rows: 4, cols: 5 }, |pos| pos.col % 2 == 0);
/// assert_eq!(rooms::count(stripes), 3);
/// ```
pub fn count(open: BitGrid) -> usize {
    with_best_cpu(
        #[inline(always)]
        || count_joined(open, Joins::Sides),
    )
}

/// Like [`count`], at the same cost, where cells that touch at a corner are joined too.
pub fn count_with_diagonals(open: BitGrid) -> usize {
    with_best_cpu(
        #[inline(always)]
        || count_joined(open, Joins::SidesAndCorners),
    )
}

#[inline(always)]
fn count_joined(mut open: BitGrid, joins: Joins) -> usize {
    #[cfg(gridflood_trace)]
    let _search = crate::trace::rooms(&open, joins);
    let vanished = shrink::remove_small_rooms(&mut open, joins);
    vanished + runs::count_rooms(&open, joins)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Pos, Size};
    use proptest::prelude::*;

    /// How many rooms shrinking takes from `open`. What it leaves is checked too.
    fn melted(mut open: BitGrid) -> usize {
        let rooms = sizes_by_queue(&open).len();
        let vanished = shrink::remove_small_rooms(&mut open, Joins::Sides);
        assert_eq!(vanished + runs::count_rooms(&open, Joins::Sides), rooms);
        vanished
    }

    #[test]
    fn shrinking_goes_on_while_it_pays() {
        let size = Size::new(64, 300);
        let is_dot = |pos: Pos| pos.row % 4 < 2 && pos.col % 4 == 0;
        assert_eq!(melted(BitGrid::from_fn(size, is_dot)), 16 * 75);
        assert_eq!(melted(BitGrid::with_cells(size, [Pos::new(3, 3)])), 0, "too few runs to begin");
        let stripes =
            |pos: Pos| pos.col == 0 || pos == Pos::new(0, 2) || (pos.col == 4 && pos.row < 9);
        assert_eq!(
            melted(BitGrid::from_fn(Size::new(4000, 16), stripes)),
            1,
            "one pass gains too little"
        );
    }

    #[test]
    fn rooms_outlive_the_runs_that_the_forest_forgets() {
        for cols in [7, 39, 199] {
            // Wavy stripes that are joined only by the last row, many rings of runs later.
            let is_open = |pos: Pos| pos.row == 2999 || (pos.col + pos.row % 2) % 4 != 3;
            let open = BitGrid::from_fn(Size::new(3000, cols), is_open);
            assert_eq!(runs::count_rooms(&open, Joins::Sides), 1);
            assert_eq!(
                runs::count_rooms(&BitGrid::from_fn(Size::new(2999, cols), is_open), Joins::Sides),
                cols.div_ceil(4)
            );
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn each_step_counts_rightly_without_vector_code(
            cols in 1..140usize,
            cells in prop::collection::vec(prop::bool::weighted(0.6), 140..2000),
        ) {
            let size = Size::new(cells.len() / cols, cols);
            let mut open = BitGrid::from_fn(size, |pos| cells[pos.row * cols + pos.col]);
            let expected = sizes_by_queue(&open).len();
            prop_assert_eq!(runs::count_rooms(&open, Joins::Sides), expected);
            let vanished = shrink::remove_small_rooms(&mut open, Joins::Sides);
            prop_assert_eq!(vanished + sizes_by_queue(&open).len(), expected);
        }
    }
}
