//! Rooms of cells that a rule joins, such as being equal.
//!
//! The rule is asked about whole rows at once, and its answers become bits. A run is then a
//! stretch of cells each joined to the one before, and a link to the row above matters only if the
//! link on its left does not already join the same two runs.

use super::forest::Forest;
use super::label::Rooms;
use super::runs::Runs;
use crate::bits::{first_bits, ones};
use crate::simd::with_best_cpu;
use crate::{BitGrid, Grid, Offset};
use alloc::vec::Vec;

const LEFT: Offset = Offset::new(0, -1);
const UP: Offset = Offset::new(-1, 0);

/// Finds the rooms of `grid`, in which two cells that share a side are joined if `are_joined` says
/// so. Every cell is in a room, if only of itself. The rule is asked once about each pair, with the
/// cell that comes first in reading order first.
///
/// Takes nearly O(cells) time, half a byte a cell, and 4 bytes for each run of joined cells in a
/// row.
///
/// ```
/// use gridflood::{rooms, Grid, Pos, Size};
/// let garden = Grid::from_fn(Size::new(2, 3), |pos| [b"AAB", b"BAB"][pos.row][pos.col]);
/// let plots = rooms::label_by(&garden, |one, other| one == other);
/// assert_eq!(plots.sizes(), [3, 2, 1]);
/// assert_eq!(plots.room_of(Pos::new(1, 0)), Some(2));
/// ```
pub fn label_by<T>(grid: &Grid<T>, are_joined: impl Fn(&T, &T) -> bool) -> Rooms {
    label_linked(grid, &[UP], are_joined)
}

/// Like [`label_by`], at up to twice the cost, and asks about cells that touch at a corner too.
///
/// ```
/// use gridflood::{rooms, Grid, Size};
/// let board = Grid::from_fn(Size::new(3, 3), |pos| (pos.row + pos.col) % 2);
/// assert_eq!(rooms::label_by_with_diagonals(&board, |one, other| one == other).sizes(), [5, 4]);
/// ```
pub fn label_by_with_diagonals<T>(grid: &Grid<T>, are_joined: impl Fn(&T, &T) -> bool) -> Rooms {
    label_linked(grid, &[UP, Offset::new(-1, -1), Offset::new(-1, 1)], are_joined)
}

fn label_linked<T>(
    grid: &Grid<T>,
    upwards: &[Offset],
    are_joined: impl Fn(&T, &T) -> bool,
) -> Rooms {
    #[cfg(gridflood_trace)]
    let _search = crate::trace::begin(crate::trace::Measure::Rooms, grid.size(), |_| true);
    let mut linker = Linker::new(links(grid, LEFT, &are_joined));
    for &by in upwards {
        let links = links(grid, by, &are_joined);
        with_best_cpu(
            #[inline(always)]
            || linker.join(&links, by),
        );
    }
    let rooms = Rooms::new(linker.cells, linker.runs, linker.forest);
    #[cfg(gridflood_trace)]
    report_rooms(&rooms, grid.size());
    rooms
}

/// The cells that are joined to their neighbour `by` away, which comes earlier in reading order.
fn links<T>(grid: &Grid<T>, by: Offset, are_joined: impl Fn(&T, &T) -> bool) -> BitGrid {
    BitGrid::from_flags(grid.size(), |row, flags| {
        let Some(earlier_row) = row.checked_add_signed(by.rows) else { return flags.fill(0) };
        let first_col = ((by.cols < 0) as usize).min(flags.len());
        let first_earlier = ((by.cols > 0) as usize).min(flags.len());
        let pairs = grid.row(earlier_row)[first_earlier..].iter().zip(&grid.row(row)[first_col..]);
        for (flag, (earlier, cell)) in flags[first_col..].iter_mut().zip(pairs) {
            *flag = are_joined(earlier, cell) as u8;
        }
    })
}

struct Linker {
    /// Every cell of the grid.
    cells: BitGrid,
    joined_left: BitGrid,
    runs: Vec<Runs>,
    forest: Forest,
}

impl Linker {
    fn new(joined_left: BitGrid) -> Linker {
        let cells = BitGrid::from_fn(joined_left.size(), |_| true);
        let mut last_run = 0;
        let runs_in = |(cells, joined): (&u64, &u64)| {
            let runs = Runs { before: last_run, starts: cells & !joined };
            last_run = runs.last();
            runs
        };
        let runs = cells.words.iter().zip(&joined_left.words).map(runs_in).collect();
        let mut forest = Forest::whole(last_run);
        forest.plant_up_to(last_run);
        Linker { cells, joined_left, runs, forest }
    }

    /// Joins the run of each cell in `links` to that of its neighbour `by` away.
    #[inline(always)]
    fn join(&mut self, links: &BitGrid, by: Offset) {
        let step = links.bits_moved_by(by);
        for word in links.words_of_map() {
            let first = 64 * word;
            let first_neighbour = first.wrapping_add_signed(step);
            let in_same_runs =
                self.joined_left.words[word] & self.joined_left.window(first_neighbour);
            for place in ones(links.words[word] & !(links.window(first - 1) & in_same_runs)) {
                self.forest.join(self.run_at(first + place), self.run_at(first_neighbour + place));
            }
        }
    }

    #[inline(always)]
    fn run_at(&self, bit: usize) -> usize {
        self.runs[bit / 64].last_within(first_bits(bit % 64 + 1))
    }
}

#[cfg(gridflood_trace)]
fn report_rooms(rooms: &Rooms, size: crate::Size) {
    for (node, pos) in size.positions().enumerate() {
        crate::trace::reach(node, None, pos, rooms.room_of(pos).unwrap_or(0) as u64);
    }
}
