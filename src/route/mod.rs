//! Tuned shortest routes, with moves up, down, left and right.
//!
//! [`bfs`](crate::bfs) is the plain twin of everything here. As there, a start on a wall is
//! walked from, and a goal on a wall is unreachable unless it is the start. Memory is given
//! per cell, and a map of fewer than 8 columns counts as 8 wide.
//!
//! | from | to | use |
//! |---|---|---|
//! | a cell | a cell | [`steps`], [`shortest`], [`preferring`]; an [`Atlas`] for many questions |
//! | a cell | a cell, with teleports | [`steps_by_pads`] |
//! | a cell | a cell, where walking is free and jumps count | [`fewest_jumps`] |
//! | a cell | any goal | [`to_nearest`]; [`ahead_of`] another flood |
//! | a cell | every cell | [`lengths`] |
//! | several cells | any goal | [`nearest`] |
//! | several cells | every cell | [`distances`], [`farthest`] |
//!
//! # The source
//!
//! Each file uses only those above it.
//!
//! ```text
//! moves         a route, as its straight legs
//! corridor      walking while there is no choice
//! trail         the way back through Hadlock's visits
//! budget        when Hadlock's search gives up
//! hadlock       heading for the goal
//! tiles         a map as tiles of 8×8 cells
//! waves         a flood on tiles
//! marks         two bits a cell for the way back
//! single_flood  a map with one flood on it
//! meeting       a map with a flood from each end
//! sources       floods from several cells
//! teleports     a flood in which some cells lead elsewhere
//! jumps         free walking, and jumps that cost 1
//! atlas         many questions on one map
//! ```

mod atlas;
mod budget;
mod corridor;
mod hadlock;
mod jumps;
mod marks;
mod meeting;
mod moves;
#[cfg(gridflood_trace)]
mod report;
mod single_flood;
mod sources;
#[cfg(test)]
mod strategies;
mod teleports;
mod tiles;
mod trail;
mod waves;

pub use self::atlas::Atlas;
pub use self::jumps::fewest_jumps;
pub use self::moves::Route;
pub use self::sources::{ahead_of, distances, farthest, nearest, to_nearest};
pub use self::sources::{Distances, Farthest, Nearest};
pub use self::teleports::steps_by_pads;

use self::hadlock::{Finding, Hadlock};
use self::meeting::FloodPair;
use self::single_flood::SingleFlood;
use crate::{BitGrid, Dir, Grid, Pos};

/// The fewest moves between two cells. Uses `open` up.
///
/// It heads for the goal, and floods from both ends only if that goes badly. Takes O(cells) time
/// and at most about a byte a cell. Panics if a cell is off the grid.
///
/// ```
/// use gridflood::{route, BitGrid, Pos, Size};
/// let ring = BitGrid::from_fn(Size { rows: 3, cols: 3 }, |pos| pos != Pos::new(1, 1));
/// assert_eq!(route::steps(ring, Pos::new(1, 0), Pos::new(1, 2)), Some(4));
/// ```
#[track_caller]
pub fn steps(open: BitGrid, from: Pos, to: Pos) -> Option<usize> {
    Atlas::new(open).steps(from, to)
}

/// A shortest route between two cells; which one, among equals, is not promised. Uses `open` up.
///
/// It walks the corridors at both ends, then searches as [`steps`] does, in O(cells) time and with
/// the same panics. Beside the route, it takes at most 1¼ bytes a cell.
///
/// ```
/// use gridflood::{route, BitGrid, Pos, Size};
/// let ring = BitGrid::from_fn(Size { rows: 3, cols: 3 }, |pos| pos != Pos::new(1, 1));
/// let route = route::shortest(ring, Pos::new(1, 0), Pos::new(1, 2));
/// assert_eq!(route.map(|route| route.steps()), Some(4));
/// ```
#[track_caller]
pub fn shortest(mut open: BitGrid, from: Pos, to: Pos) -> Option<Route> {
    #[cfg(gridflood_trace)]
    let _search = report::between(&open, from, to, &Dir::ALL);
    open.set(from, true);
    if !open[to] {
        return None;
    }
    let head = corridor::follow(&mut open, from, to)?;
    let tail = corridor::follow(&mut open, to, head.end)?;
    let middle = between_forks(open, head.end, tail.end)?;
    let route = head.route.followed_by(middle).followed_by(tail.route.reversed());
    #[cfg(gridflood_trace)]
    crate::trace::tell(|record| record.route(route.cells(from)));
    Some(route)
}

/// A shortest route, once the corridors at its ends are behind it.
fn between_forks(mut open: BitGrid, from: Pos, to: Pos) -> Option<Route> {
    let mut hadlock = Hadlock::new(&mut open, from, to);
    match hadlock.search() {
        Finding::Found => return Some(hadlock.route()),
        Finding::NoWay => return None,
        Finding::GaveUp => hadlock.restore(),
    }
    FloodPair::new(&open).route(from, to)
}

/// The shortest route that prefers the earlier moves of `order` soonest: the very route that
/// [`bfs::flood`](crate::bfs::flood) finds with that order. Uses `open` up.
///
/// Floods up to 8×8 cells a step, in O(cells) time and under a byte a cell. Panics if a cell is
/// off the grid or `order` repeats a move.
///
/// ```
/// use gridflood::{route, BitGrid, Dir::*, Pos, Size};
/// let open = BitGrid::from_fn(Size { rows: 2, cols: 2 }, |_| true);
/// let route = route::preferring(open, Pos::new(0, 0), Pos::new(1, 1), [Right, Down, Left, Up]);
/// assert!(route.unwrap().moves().eq([Right, Down]));
/// ```
#[track_caller]
pub fn preferring(mut open: BitGrid, from: Pos, to: Pos, order: [Dir; 4]) -> Option<Route> {
    assert!(Dir::ALL.iter().all(|dir| order.contains(dir)), "the order must have all four moves");
    #[cfg(gridflood_trace)]
    let _search = report::between(&open, from, to, &order);
    open.set(from, true);
    if !open[to] {
        return None;
    }
    // Flooding from the last cell leaves every choice to the walk from the first.
    let SingleFlood { mut dry, mut waves } = SingleFlood::new(&open);
    let start = waves.tiling.patch_at(from);
    let mut marks = marks::Marks::new(waves.tiling);
    waves.pour(&mut dry, to);
    let distance = waves.flood(&mut dry, waves::ALL_WAYS, |patch, distance| {
        marks.note(patch, distance);
        patch.overlaps(start).then_some(distance)
    })?;
    Some(marks.way_home(from, distance, order))
}

/// For every cell, how many cells a shortest route to it from `from` has, using only `moves`:
/// 1 at `from`, and 0 where there is no way.
///
/// Floods 8×8 cells a step, in O(cells) time and 4½ bytes a cell. Panics if `from` is off the
/// grid.
///
/// ```
/// use gridflood::{route, BitGrid, Dir, Pos, Size};
/// let open = BitGrid::from_fn(Size { rows: 1, cols: 4 }, |_| true);
/// assert_eq!(route::lengths(&open, Pos::new(0, 1), &[Dir::Right]).row(0), [0, 1, 2, 3]);
/// ```
#[track_caller]
pub fn lengths(open: &BitGrid, from: Pos, moves: &[Dir]) -> Grid<u32> {
    open.size.index_of(from);
    #[cfg(gridflood_trace)]
    let _search = report::flood(open, |pos| pos == from, moves);
    let mut flood = SingleFlood::new(open);
    flood.waves.pour(&mut flood.dry, from);
    flood.lengths(open.size, Dir::ALL.map(|dir| moves.contains(&dir)))
}
