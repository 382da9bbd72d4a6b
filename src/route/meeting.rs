//! Flooding from both ends until the two floods meet.
//!
//! Whichever wave is narrower moves. In the open the two take turns, and cover less ground than
//! one would. Among corridors, an end that has a single way on goes ahead alone. And an end that
//! is walled in soon says so.

use super::marks::Marks;
use super::moves::Route;
use super::tiles::{Patch, Tiling};
use super::waves::{Waves, ALL_WAYS};
use crate::{BitGrid, Dir, Pos};

/// A map with two floods on it: from a route's first cell, and from its last.
#[derive(Clone)]
pub(super) struct FloodPair {
    tiling: Tiling,
    dry: Vec<u64>,
    pub floods: [Waves; 2],
}

/// Cells that are each on a shortest route.
struct Meeting {
    at: Patch,
    /// From each end.
    steps: [usize; 2],
}

impl FloodPair {
    pub(super) fn new(open: &BitGrid) -> FloodPair {
        let tiling = Tiling::of(open);
        let floods = [Waves::new(tiling), Waves::new(tiling)];
        FloodPair { tiling, dry: tiling.cut(open), floods }
    }

    /// The fewest moves between two cells.
    pub(super) fn fewest_moves(&mut self, from: Pos, to: Pos) -> Option<usize> {
        let Meeting { steps, .. } = self.meet(from, to, |_, _, _| {})?;
        Some(steps[0] + steps[1])
    }

    /// A shortest route between two cells. Each flood leaves marks of its own.
    pub(super) fn route(&mut self, from: Pos, to: Pos) -> Option<Route> {
        let mut marks = [Marks::new(self.tiling), Marks::new(self.tiling)];
        let Meeting { at, steps } =
            self.meet(from, to, |end, patch, distance| marks[end].note(patch, distance))?;
        let at = self.tiling.positions(at).next()?;
        let [back, onwards] = [0, 1].map(|end| marks[end].way_home(at, steps[end], Dir::ALL));
        Some(back.reversed().followed_by(onwards))
    }

    /// Neither flood passes the other, so they meet when one takes a cell that the other was to
    /// take next. `note` is shown each patch, with the end that took it and its distance from that.
    #[inline(never)]
    fn meet(
        &mut self,
        from: Pos,
        to: Pos,
        mut note: impl FnMut(usize, Patch, usize),
    ) -> Option<Meeting> {
        let FloodPair { dry, floods: [first, last], .. } = self;
        first.pour(dry, from);
        last.pour(dry, to);
        while !first.is_spent() && !last.is_spent() {
            let end = (last.width() < first.width()) as usize;
            let (mover, other) =
                if end == 0 { (&mut *first, &*last) } else { (&mut *last, &*first) };
            let meeting =
                mover.flood_while_within(other.width(), dry, ALL_WAYS, |patch, distance| {
                    note(end, patch, distance);
                    let cells = patch.cells & other.about_to_take(patch.tile);
                    if cells == 0 {
                        return None;
                    }
                    let mut steps = [other.distance; 2];
                    steps[end] = distance;
                    Some(Meeting { at: Patch { tile: patch.tile, cells }, steps })
                });
            if meeting.is_some() {
                return meeting;
            }
        }
        None
    }
}
