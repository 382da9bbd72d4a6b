//! A route, stored as its straight legs.

use crate::{Dir, Move, Pos};
use alloc::vec::Vec;
use core::iter;

/// A sequence of moves. It prints as the letters `UDLR`, and takes at most a byte a move.
///
/// ```
/// use gridflood::{route::Route, Dir, Output, Pos};
/// let route = Route::of(&[Dir::Down, Dir::Right, Dir::Right]);
/// assert_eq!(route.steps(), 3);
/// assert_eq!(route.cells(Pos::new(0, 0)).last(), Some(Pos::new(1, 2)));
/// assert_eq!(Output::default().print(&route).as_bytes(), b"DRR");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Route {
    pub(crate) legs: Vec<Leg>,
}

/// Up to 64 moves one way: their number less one, then two bits for the [`Dir`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg(pub u8);

impl Leg {
    pub(crate) fn dir(self) -> Dir {
        Dir::ALL[self.0 as usize % 4]
    }

    pub(crate) fn steps(self) -> usize {
        self.0 as usize / 4 + 1
    }
}

impl Route {
    /// The route that makes these moves.
    pub fn of(moves: &[Dir]) -> Route {
        Route { legs: moves.iter().map(|&dir| Leg(dir as u8)).collect() }
    }

    /// The number of moves. It takes a pass over the route to count them.
    pub fn steps(&self) -> usize {
        self.legs.iter().map(|leg| leg.steps()).sum()
    }

    /// The moves, first to last.
    pub fn moves(&self) -> impl Iterator<Item = Dir> + '_ {
        self.legs.iter().flat_map(|leg| iter::repeat(leg.dir()).take(leg.steps()))
    }

    /// The cells passed when walking from `start`, both ends included.
    pub fn cells(&self, start: Pos) -> impl Iterator<Item = Pos> + '_ {
        let mut moves = self.moves();
        iter::successors(Some(start), move |pos| Some(pos.shifted(moves.next()?.offset())))
    }

    /// Adds 1 to 64 moves.
    pub(super) fn go(&mut self, dir: Dir, steps: usize) {
        self.legs.push(Leg((steps as u8 - 1) * 4 + dir as u8));
    }

    /// Opposite directions differ in their lowest bit.
    pub(super) fn reversed(mut self) -> Route {
        self.legs.reverse();
        self.legs.iter_mut().for_each(|leg| leg.0 ^= 1);
        self
    }
}
