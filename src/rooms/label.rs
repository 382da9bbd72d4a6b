//! Numbering the rooms. One sweep joins the runs, and a second writes each run's room on its cells.

use super::forest::Forest;
use super::runs::{Joins, Sweep};
use crate::simd::with_best_cpu;
use crate::{BitGrid, Grid, Pos};

/// Every cell's room and every room's size. Rooms are numbered from 0, in reading order of their
/// first cells.
#[derive(Clone, Debug)]
pub struct Rooms {
    /// The room's number plus 1, or 0 for a wall.
    pub(super) labels: Grid<u32>,
    pub(super) sizes: Vec<usize>,
}

/// Finds the rooms of `open`, run by run. [`sizes_by_queue`](super::sizes_by_queue) is the plain
/// twin.
///
/// Takes nearly O(cells) time, 4 bytes a cell, and up to 8 for each run of open cells in a row.
///
/// ```
/// use gridflood::{rooms, BitGrid, Pos, Size};
/// let open = BitGrid::from_fn(Size { rows: 2, cols: 4 }, |pos| pos.col != 1);
/// let rooms = rooms::label(&open);
/// assert_eq!(rooms.sizes(), [2, 4]);
/// assert_eq!(rooms.room_of(Pos::new(1, 3)), Some(1));
/// assert_eq!(rooms.room_of(Pos::new(0, 1)), None);
/// ```
pub fn label(open: &BitGrid) -> Rooms {
    label_joined(open, Joins::Sides)
}

/// Like [`label`], at the same cost, where cells that touch at a corner are joined too.
pub fn label_with_diagonals(open: &BitGrid) -> Rooms {
    label_joined(open, Joins::SidesAndCorners)
}

fn label_joined(open: &BitGrid, joins: Joins) -> Rooms {
    #[cfg(gridflood_trace)]
    let _search = crate::trace::rooms(open, joins);
    let label_of_run = with_best_cpu(
        #[inline(always)]
        || label_runs(open, joins),
    );
    let mut labels = Grid::filled(open.size.rows, open.size.cols, 0);
    let mut sizes = vec![0; label_of_run.iter().max().map_or(0, |&last| last as usize + 1)];
    let mut run = 0;
    let mut first = open.bit_at(Pos::default());
    for labels in labels.cells.chunks_exact_mut(open.size.cols.max(1)) {
        let mut was_open = 0;
        // With no branch, since on noise the processor could not predict one.
        for (bit, label) in (first..).zip(labels) {
            let is_open = open.get(bit) as u32;
            run += (is_open & !was_open) as usize;
            *label = label_of_run[run] * is_open;
            sizes[*label as usize] += 1;
            was_open = is_open;
        }
        first += open.pitch;
    }
    sizes.remove(0);
    Rooms { labels, sizes }
}

#[inline(always)]
fn label_runs(open: &BitGrid, joins: Joins) -> Vec<u32> {
    let starts_in = |word: &u64| (word & !(word << 1)).count_ones() as usize;
    let mut sweep = Sweep::new(Forest::whole(open.words.iter().map(starts_in).sum()));
    for word in open.words_of_map() {
        sweep.join_word(open, word, joins);
    }
    let last_run = sweep.last_run();
    sweep.forest.into_labels(last_run)
}

impl Rooms {
    /// The number of cells in each room; its length is the number of rooms.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The room that `pos` is in, or `None` for a wall, in O(1). Panics if `pos` is off the grid.
    #[track_caller]
    pub fn room_of(&self, pos: Pos) -> Option<usize> {
        (self.labels[pos] as usize).checked_sub(1)
    }
}
