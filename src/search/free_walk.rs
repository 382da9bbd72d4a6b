//! Walking is free, and a jump costs 1. The work is done on the tiles of [`route`].

use crate::{route, BitGrid, Offset, Pos};

/// The fewest `jumps` between two cells, where walking up, down, left and right is free. A jump
/// passes over anything, and lands on an open cell. A start on a wall is walked from.
///
/// Takes O(cells × jumps) time at worst, 64 cells a step, and three bits a cell. Panics if a cell
/// is off the grid, or a jump goes more than 7 rows or columns. Its plain twin, which has no such
/// limit, is a [`Search`](super::Search) with [`costs`](super::Search::costs) of 0 and 1.
///
/// ```
/// use gridflood::{search, BitGrid, Offset, Pos, Size};
/// let islands = BitGrid::from_fn(Size::new(1, 8), |pos| pos.col % 3 != 2);
/// let jumps = Offset::square_around(2);
/// assert_eq!(search::fewest_jumps(&islands, Pos::new(0, 0), Pos::new(0, 7), &jumps), Some(2));
/// ```
#[track_caller]
pub fn fewest_jumps(open: &BitGrid, from: Pos, to: Pos, jumps: &[Offset]) -> Option<usize> {
    open.size().assert_contains(from);
    open.size().assert_contains(to);
    #[cfg(gridflood_trace)]
    report(open, from, to, jumps);
    route::count_jumps(open, from, to, jumps)
}

/// Tiles keep no route, so `flood show` draws the plain twin, whose costs are the same.
#[cfg(gridflood_trace)]
fn report(open: &BitGrid, from: Pos, to: Pos, jumps: &[Offset]) {
    let map = crate::Grid::from_fn(open.size(), |pos| open[pos]);
    super::Search::on(&map, |is_open| is_open)
        .jumps(|here, targets| targets.extend(open.size().neighbours_by(here.pos, jumps)))
        .costs(|step| step.by.is_none())
        .from([from])
        .cost_to(to);
}
