//! Rooms of cells that a rule joins, such as being equal. It is the plain fill.

use super::label::Rooms;
use crate::{Dir, Grid, Move, Offset};

/// Finds the rooms of `grid`, in which two cells that share a side are joined if `are_joined` says
/// so. Every cell is in a room, if only of itself. The rule is asked at most once about a pair, with the
/// cell that comes first in reading order first.
///
/// Takes O(cells) time and 4 bytes a cell, plus the stack.
///
/// ```
/// use gridflood::{rooms, Grid, Pos, Size};
/// let garden = Grid::from_fn(Size::new(2, 3), |pos| [b"AAB", b"BAB"][pos.row][pos.col]);
/// let plots = rooms::label_by(&garden, |one, other| one == other);
/// assert_eq!(plots.sizes(), [3, 2, 1]);
/// assert_eq!(plots.room_of(Pos::new(1, 0)), Some(2));
/// ```
pub fn label_by<T>(grid: &Grid<T>, are_joined: impl Fn(&T, &T) -> bool) -> Rooms {
    fill_all(grid, &Dir::ALL, are_joined)
}

/// Like [`label_by`], at up to twice the cost, and asks about cells that touch at a corner too.
pub fn label_by_with_diagonals<T>(grid: &Grid<T>, are_joined: impl Fn(&T, &T) -> bool) -> Rooms {
    fill_all(grid, &Offset::KING, are_joined)
}

fn fill_all<T>(grid: &Grid<T>, moves: &[impl Move], are_joined: impl Fn(&T, &T) -> bool) -> Rooms {
    #[cfg(gridflood_trace)]
    let _search = crate::trace::begin(crate::trace::Measure::Rooms, grid.size);
    let mut labels = Grid::filled(grid.size.rows, grid.size.cols, 0);
    let mut sizes = Vec::new();
    let mut stack = Vec::new();
    for first in grid.size.positions() {
        if labels[first] != 0 {
            continue;
        }
        let room = sizes.len();
        sizes.push(0);
        labels[first] = room as u32 + 1;
        stack.push(first);
        while let Some(here) = stack.pop() {
            #[cfg(gridflood_trace)]
            crate::trace::reach([here], room);
            sizes[room] += 1;
            for next in grid.size.neighbours_by(here, moves) {
                if labels[next] == 0 && are_joined(&grid[here.min(next)], &grid[here.max(next)]) {
                    labels[next] = room as u32 + 1;
                    stack.push(next);
                }
            }
        }
    }
    Rooms { labels, sizes }
}
