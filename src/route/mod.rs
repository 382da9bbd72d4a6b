//! Tuned shortest routes, with moves up, down, left and right.
//!
//! [`bfs`](crate::bfs) is the plain twin of everything here. As there, a start on a wall is
//! walked from, and a goal on a wall is unreachable unless it is the start.

mod corridor;
mod hadlock;
mod moves;
mod waves;

pub(crate) use moves::Leg;
pub use moves::Route;

use crate::target::IS_C_EXPORT;
use crate::{BitGrid, Dir, Grid, Pos};
use hadlock::Outcome;
use waves::Waves;

/// The fewest moves between two cells. Uses `open` up.
///
/// It heads for the goal, and floods only if that goes badly. Takes O(cells) time and at most
/// about a byte a cell. Panics if a cell is off the grid.
///
/// ```
/// use gridflood::{route, BitGrid, Pos, Size};
/// let ring = BitGrid::from_fn(Size { rows: 3, cols: 3 }, |pos| pos != Pos::new(1, 1));
/// assert_eq!(route::steps(ring, Pos::new(1, 0), Pos::new(1, 2)), Some(4));
/// ```
pub fn steps(mut open: BitGrid, from: Pos, to: Pos) -> Option<usize> {
    #[cfg(gridflood_trace)]
    crate::trace::route(&open, from, Some(to), &Dir::ALL);
    open.set(from, true);
    if !open[to] {
        return None;
    }
    // A C export has room for one search only, and its grids are small.
    #[cfg(not(gridflood_export))]
    match hadlock::search(&mut open, from, to) {
        Outcome::Found(trail) => return Some(trail.steps),
        Outcome::NoWay => return None,
        Outcome::GaveUp => {}
    }
    Waves::new(&open, from).reach(to)
}

/// A shortest route between two cells; which one, among equals, is not promised. Uses `open` up.
///
/// It walks the corridors at both ends, then searches as [`steps`] does, at the same cost and with
/// the same panics.
///
/// ```
/// use gridflood::{route, BitGrid, Pos, Size};
/// let ring = BitGrid::from_fn(Size { rows: 3, cols: 3 }, |pos| pos != Pos::new(1, 1));
/// let route = route::shortest(ring, Pos::new(1, 0), Pos::new(1, 2));
/// assert_eq!(route.map(|route| route.steps()), Some(4));
/// ```
pub fn shortest(mut open: BitGrid, from: Pos, to: Pos) -> Option<Route> {
    #[cfg(gridflood_trace)]
    crate::trace::route(&open, from, Some(to), &Dir::ALL);
    if IS_C_EXPORT {
        return preferring(open, from, to, Dir::ALL);
    }
    open.set(from, true);
    if !open[to] {
        return None;
    }
    let (mut head, mut tail) = (Route::default(), Route::default());
    let from = corridor::follow(&mut open, from, to, &mut head)?;
    let to = corridor::follow(&mut open, to, from, &mut tail)?;
    let mut route = match hadlock::search(&mut open, from, to) {
        Outcome::Found(trail) => trail.route(&open, from, to),
        Outcome::NoWay => return None,
        Outcome::GaveUp => Waves::new(&open, from).way_home(to, Dir::ALL)?.reversed(),
    };
    route.legs.splice(..0, head.legs);
    route.legs.extend(tail.reversed().legs);
    Some(route)
}

/// The shortest route that prefers the earlier moves of `order` soonest: the very route that
/// [`bfs::flood`](crate::bfs::flood) finds with that order. Uses `open` up.
///
/// Floods 8×8 cells a step, in O(cells) time and half a byte a cell. Panics if a cell is off the
/// grid or `order` repeats a move.
///
/// ```
/// use gridflood::{route, BitGrid, Dir::*, Pos, Size};
/// let open = BitGrid::from_fn(Size { rows: 2, cols: 2 }, |_| true);
/// let route = route::preferring(open, Pos::new(0, 0), Pos::new(1, 1), [Right, Down, Left, Up]);
/// assert!(route.unwrap().moves().eq([Right, Down]));
/// ```
pub fn preferring(mut open: BitGrid, from: Pos, to: Pos, order: [Dir; 4]) -> Option<Route> {
    assert!(Dir::ALL.iter().all(|dir| order.contains(dir)), "the order must have all four moves");
    #[cfg(gridflood_trace)]
    crate::trace::route(&open, from, Some(to), &order);
    open.set(from, true);
    if !open[to] {
        return None;
    }
    Waves::new(&open, to).way_home(from, order)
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
pub fn lengths(open: &BitGrid, from: Pos, moves: &[Dir]) -> Grid<u32> {
    #[cfg(gridflood_trace)]
    crate::trace::route(open, from, None, moves);
    let mut lengths = Grid::filled(open.size.rows, open.size.cols, 0);
    assert!(open.size.contains(from), "the cell is off the grid");
    let allowed = Dir::ALL.map(|dir| moves.contains(&dir));
    Waves::new(open, from).visit_all(allowed, |pos, distance| lengths[pos] = distance as u32 + 1);
    lengths
}
