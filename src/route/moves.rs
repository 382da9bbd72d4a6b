//! A route, stored as its straight legs.

use crate::{Dir, Move, Pos, Print};
use std::{fmt, iter};

/// A sequence of moves. It prints as the letters `UDLR`, and takes at most a byte a move. Two
/// routes are equal if they make the same moves.
///
/// ```
/// use gridflood::{route::Route, Dir, Output, Pos};
/// let route = Route::of(&[Dir::Down, Dir::Right, Dir::Right]);
/// assert_eq!(route.steps(), 3);
/// assert_eq!(route.cells(Pos::new(0, 0)).last(), Some(Pos::new(1, 2)));
/// assert_eq!(Output::default().print(&route).as_bytes(), b"DRR");
/// assert_ne!(route, Route::of(&[Dir::Right, Dir::Right, Dir::Down]));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Route {
    pub(super) legs: Vec<Leg>,
}

/// Up to 64 moves one way, in a byte. Its direction is its place in [`Dir::ALL`], so that turning
/// a whole route round is vector code:
///
/// ```text
/// bit 0       set for down and right, clear for up and left
/// bit 1       set for left and right
/// bits 2-7    the number of moves, less one
/// ```
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg(u8);

impl Leg {
    #[inline]
    pub(super) fn new(dir: Dir, steps: usize) -> Leg {
        Leg(((steps - 1) as u8) << 2 | dir as u8)
    }

    #[inline]
    fn dir(self) -> Dir {
        Dir::ALL[self.0 as usize & 0b11]
    }

    #[inline]
    fn steps(self) -> usize {
        (self.0 >> 2) as usize + 1
    }

    #[inline]
    fn backwards(self) -> Leg {
        Leg(self.0 ^ 0b01)
    }
}

impl Route {
    /// The most moves that one call of [`go`](Route::go) can add.
    pub(super) const LONGEST_LEG: usize = 64;

    /// The route that makes these moves.
    pub fn of(moves: &[Dir]) -> Route {
        Route { legs: moves.iter().map(|&dir| Leg::new(dir, 1)).collect() }
    }

    /// The route that passes these cells, both ends included. `None` if there are no cells, or if
    /// one of them is not beside the one before it.
    ///
    /// ```
    /// use gridflood::{route::Route, Dir, Pos};
    /// assert_eq!(Route::through([Pos::new(0, 1), Pos::new(1, 1)]), Some(Route::of(&[Dir::Down])));
    /// assert_eq!(Route::through([Pos::new(0, 0), Pos::new(1, 1)]), None);
    /// ```
    pub fn through(cells: impl IntoIterator<Item = Pos>) -> Option<Route> {
        let mut cells = cells.into_iter();
        let mut here = cells.next()?;
        let mut route = Route::default();
        for next in cells {
            let &dir = Dir::ALL.iter().find(|dir| here.shifted(dir.offset()) == next)?;
            route.go(dir, 1);
            here = next;
        }
        Some(route)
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

    /// Adds a leg of at least one move.
    #[inline]
    pub(super) fn go(&mut self, dir: Dir, steps: usize) {
        self.legs.push(Leg::new(dir, steps));
    }

    /// The same way, from its end to its start.
    pub(super) fn reversed(mut self) -> Route {
        self.legs.reverse();
        self.legs.iter_mut().for_each(|leg| *leg = leg.backwards());
        self
    }

    /// This route and then `rest`, in the memory of the longer.
    pub(super) fn followed_by(mut self, mut rest: Route) -> Route {
        if self.legs.len() >= rest.legs.len() {
            self.legs.append(&mut rest.legs);
            return self;
        }
        rest.legs.splice(..0, self.legs);
        rest
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Route) -> bool {
        self.moves().eq(other.moves())
    }
}

impl Eq for Route {}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut letters = Vec::new();
        for legs in self.legs.chunks(256) {
            letters.clear();
            spell(legs, &mut letters);
            out.write_str(std::str::from_utf8(&letters).unwrap_or_default())?;
        }
        Ok(())
    }
}

impl Print for Route {
    fn print_to(&self, text: &mut Vec<u8>) {
        spell(&self.legs, text);
    }
}

fn spell(legs: &[Leg], letters: &mut Vec<u8>) {
    for leg in legs {
        // Copying 64 letters and cutting back needs no loop.
        let end = letters.len() + leg.steps();
        letters.extend_from_slice(&[leg.dir().letter() as u8; Route::LONGEST_LEG]);
        letters.truncate(end);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn routes_are_equal_however_their_legs_are_cut() {
        let mut whole = Route::default();
        whole.go(Dir::Left, Route::LONGEST_LEG);
        assert_eq!(whole, Route::of(&[Dir::Left; 64]));
        assert_ne!(whole, Route::of(&[Dir::Left; 63]));
        assert_eq!(whole.reversed(), Route::of(&[Dir::Right; 64]));
    }
}
