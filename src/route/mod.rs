//! Tuned shortest routes, with moves up, down, left and right.
//!
//! [`bfs`](crate::bfs) is the plain twin of everything here. As there, a start on a wall is
//! walked from, and a goal on a wall is unreachable unless it is the start.

mod corridor;
mod hadlock;
mod legs;
mod waves;

pub use legs::Route;

use crate::{BitGrid, Dir, Grid, Pos};
use hadlock::Outcome;
use waves::Waves;

/// A shortest route between two cells; which one, among equals, is not promised. Uses `open` up.
///
/// It walks the corridors at both ends, then heads for the goal, and floods only if that goes
/// badly. Takes O(cells) time and at most about a byte a cell. Panics if a cell is off the grid.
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
    // A C export has room for one search only, and its grids are small.
    #[cfg(gridflood_export)]
    return preferring(open, from, to, Dir::ALL);
    open.set(from, true);
    if !open[to] {
        return None;
    }
    let (mut head, mut tail) = (Route::default(), Route::default());
    let from = corridor::follow(&mut open, from, to, &mut head)?;
    let to = corridor::follow(&mut open, to, from, &mut tail)?;
    let middle = match hadlock::search(&mut open, from, to) {
        Outcome::Found(route) => route,
        Outcome::NoWay => return None,
        Outcome::GaveUp => Waves::new(&open, from).way_home(to, Dir::ALL)?.reversed(),
    };
    Some(head.then(middle).then(tail.reversed()))
}

/// The shortest route that prefers the earlier moves of `order` soonest: the very route that
/// [`bfs::flood`](crate::bfs::flood) finds with that order. Uses `open` up.
///
/// Floods 8×8 cells a step, in O(cells) time and 4 bits a cell. Panics if a cell is off the grid
/// or `order` repeats a move.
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
/// Floods 8×8 cells a step, in O(cells) time and 4½ bytes a cell. Panics if `from` is off the grid.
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
    lengths[from] = 1;
    let allowed = Dir::ALL.map(|dir| moves.contains(&dir));
    let (mut waves, mut length) = (Waves::new(open, from), 1);
    while waves.advance(allowed) {
        length += 1;
        waves.visit_front(|pos| lengths[pos] = length);
    }
    lengths
}
