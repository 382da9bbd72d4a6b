//! A map with one flood on it: the questions that several searches share.

use super::marks::Marks;
use super::moves::Route;
use super::tiles::{Patch, Tiling};
use super::waves::{Waves, Ways, ALL_WAYS};
use crate::{BitGrid, Dir, Grid, Pos, Size};
use alloc::vec::Vec;

pub(super) struct Basin {
    pub dry: Vec<u64>,
    pub waves: Waves,
}

impl Basin {
    pub(super) fn new(open: &BitGrid) -> Basin {
        let tiling = Tiling::of(open);
        Basin { dry: tiling.cut(open), waves: Waves::new(tiling) }
    }

    /// One more than each cell's distance from the sources that have been poured, or 0.
    #[inline(always)]
    pub(super) fn lengths(mut self, size: Size, ways: Ways) -> Grid<u32> {
        let tiling = self.waves.tiling;
        let mut lengths = Grid::filled(size.rows, size.cols, 0);
        self.waves.flood(&mut self.dry, ways, |patch, distance| {
            tiling.positions(patch).for_each(|pos| lengths[pos] = distance as u32 + 1);
            None::<()>
        });
        lengths
    }

    /// The fewest moves between two cells.
    pub(super) fn steps(&mut self, from: Pos, to: Pos) -> Option<usize> {
        let goal = self.waves.tiling.patch_at(to);
        self.waves.pour(&mut self.dry, from);
        self.waves.flood(&mut self.dry, ALL_WAYS, |patch, distance| {
            overlap(patch, goal).then_some(distance)
        })
    }

    /// The route from `start` to `source` that prefers the earlier moves of `order`. Flooding from
    /// its end leaves every choice to the walk from its start.
    #[inline(always)]
    pub(super) fn way_home(
        &mut self,
        start: Pos,
        source: Pos,
        order: [Dir; 4],
        marks: &mut Marks,
    ) -> Option<Route> {
        let distance = self.steps_marking(source, start, marks)?;
        Some(marks.way_home(start, distance, order))
    }

    #[inline(never)]
    fn steps_marking(&mut self, from: Pos, to: Pos, marks: &mut Marks) -> Option<usize> {
        let goal = self.waves.tiling.patch_at(to);
        self.waves.pour(&mut self.dry, from);
        self.waves.flood(&mut self.dry, ALL_WAYS, |patch, distance| {
            marks.note(patch, distance);
            overlap(patch, goal).then_some(distance)
        })
    }
}

#[inline(always)]
fn overlap(one: Patch, other: Patch) -> bool {
    one.tile == other.tile && one.cells & other.cells != 0
}
