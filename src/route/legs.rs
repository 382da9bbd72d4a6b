//! A route, stored as its straight legs.

use crate::{Dir, Move, Pos};
use alloc::vec::Vec;
use core::iter::{self, FromIterator};

/// A sequence of moves. It prints as the letters `UDLR`, and takes two bytes a straight leg.
///
/// ```
/// use gridflood::{route::Route, Dir, Output, Pos};
/// let route: Route = [Dir::Down, Dir::Right, Dir::Right].into_iter().collect();
/// assert_eq!(route.steps(), 3);
/// assert_eq!(route.cells(Pos::new(0, 0)).last(), Some(Pos::new(1, 2)));
/// assert_eq!(Output::default().print(&route).as_bytes(), b"DRR");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Route {
    pub(crate) legs: Vec<Leg>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub dir: Dir,
    pub length: u8,
}

impl Route {
    /// The number of moves, in O(legs).
    pub fn steps(&self) -> usize {
        self.legs.iter().map(|leg| leg.length as usize).sum()
    }

    /// The moves, first to last.
    pub fn moves(&self) -> impl Iterator<Item = Dir> + '_ {
        self.legs.iter().flat_map(|leg| iter::repeat(leg.dir).take(leg.length as usize))
    }

    /// The cells passed when walking from `start`, both ends included.
    pub fn cells(&self, start: Pos) -> impl Iterator<Item = Pos> + '_ {
        let mut moves = self.moves();
        iter::successors(Some(start), move |pos| Some(pos.shifted(moves.next()?.offset())))
    }

    /// Walks to `end`, always by the first move of `order` that `takes` agrees to.
    #[inline]
    pub(super) fn walk(
        mut at: Pos,
        end: Pos,
        order: [Dir; 4],
        mut takes: impl FnMut(Pos, Dir) -> bool,
    ) -> Route {
        let (mut route, mut last, mut length) = (Route::default(), order[0], 0);
        while at != end {
            let dir = *order.iter().find(|&&dir| takes(at, dir)).expect("the trail is unbroken");
            if dir != last {
                route.go(last, length);
                (last, length) = (dir, 0);
            }
            at = at.shifted(dir.offset());
            length += 1;
        }
        route.go(last, length);
        route
    }

    #[inline]
    pub(super) fn go(&mut self, dir: Dir, mut steps: usize) {
        while steps > 0 {
            let length = steps.min(255);
            self.legs.push(Leg { dir, length: length as u8 });
            steps -= length;
        }
    }

    pub(super) fn reversed(mut self) -> Route {
        self.legs.reverse();
        self.legs.iter_mut().for_each(|leg| leg.dir = leg.dir.opposite());
        self
    }

    pub(super) fn then(mut self, next: Route) -> Route {
        self.legs.extend(next.legs);
        self
    }
}

impl FromIterator<Dir> for Route {
    fn from_iter<I: IntoIterator<Item = Dir>>(moves: I) -> Route {
        Route { legs: moves.into_iter().map(|dir| Leg { dir, length: 1 }).collect() }
    }
}
