//! A map with one flood on it.

use super::marks::Marks;
use super::moves::Route;
use super::tiles::{Patch, Tiling};
use super::waves::{Waves, Ways, ALL_WAYS};
use crate::{BitGrid, Dir, Grid, Pos, Size};

pub(super) struct SingleFlood {
    pub dry: Vec<u64>,
    pub waves: Waves,
}

impl SingleFlood {
    pub(super) fn new(open: &BitGrid) -> SingleFlood {
        let tiling = Tiling::of(open);
        SingleFlood { dry: tiling.cut(open), waves: Waves::new(tiling) }
    }

    /// One more than each cell's distance from the sources that have been poured, or 0.
    #[inline]
    pub(super) fn lengths(mut self, size: Size, ways: Ways) -> Grid<u32> {
        let tiling = self.waves.tiling;
        let mut lengths = Grid::filled(size.rows, size.cols, 0);
        self.waves.flood(&mut self.dry, ways, |patch, distance| {
            tiling.positions(patch).for_each(|pos| lengths[pos] = distance as u32 + 1);
            None::<()>
        });
        lengths
    }

    /// The route that prefers the earlier moves of `order`. Flooding from its last cell leaves
    /// every choice to the walk from its first.
    pub(super) fn preferred_route(&mut self, from: Pos, to: Pos, order: [Dir; 4]) -> Option<Route> {
        let start = self.waves.tiling.patch_at(from);
        let mut marks = Marks::new(self.waves.tiling);
        self.waves.pour(&mut self.dry, to);
        let distance = self.waves.flood(&mut self.dry, ALL_WAYS, |patch, distance| {
            marks.note(patch, distance);
            overlap(patch, start).then_some(distance)
        })?;
        Some(marks.way_home(from, distance, order))
    }
}

#[inline]
fn overlap(one: Patch, other: Patch) -> bool {
    one.tile == other.tile && one.cells & other.cells != 0
}
