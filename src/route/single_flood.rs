//! A map with one flood on it.

use super::tiles::Tiling;
use super::waves::{Waves, Ways};
use crate::{BitGrid, Grid, Size};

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
    pub(super) fn lengths(mut self, size: Size, ways: Ways) -> Grid<u32> {
        let tiling = self.waves.tiling;
        let mut lengths = Grid::filled(size.rows, size.cols, 0);
        self.waves.flood(&mut self.dry, ways, |patch, distance| {
            tiling.positions(patch).for_each(|pos| lengths[pos] = distance as u32 + 1);
            None::<()>
        });
        lengths
    }
}
