//! Many questions on one map.

use super::hadlock::{Finding, Hadlock};
use super::meeting::FloodPair;
use crate::{BitGrid, Pos};

/// A map made ready for many questions. Each is searched as by [`steps`](super::steps), and
/// afterwards only the cells that it visited, or the rows that it flooded, are put back. So a short
/// question stays cheap however large the map, and none takes more than O(cells) time.
///
/// ```
/// use gridflood::{route::Atlas, BitGrid, Pos, Size};
/// let mut ring = Atlas::new(BitGrid::from_fn(Size::new(3, 3), |pos| pos != Pos::new(1, 1)));
/// assert_eq!(ring.steps(Pos::new(1, 0), Pos::new(1, 2)), Some(4));
/// assert_eq!(ring.steps(Pos::new(0, 0), Pos::new(1, 1)), None);
/// ```
pub struct Atlas {
    open: BitGrid,
    open_tiles: Vec<u64>,
    pair: FloodPair,
}

impl Atlas {
    /// Takes O(cells / 64) time, and at most a byte a cell.
    pub fn new(open: BitGrid) -> Atlas {
        let pair = FloodPair::new(&open);
        Atlas { open, open_tiles: pair.dry.clone(), pair }
    }

    /// The fewest moves between two cells. Panics if one is off the grid.
    #[track_caller]
    pub fn steps(&mut self, from: Pos, to: Pos) -> Option<usize> {
        #[cfg(gridflood_trace)]
        let _search = super::report::between(&self.open, from, to, &crate::Dir::ALL);
        let is_start_open = self.open[from];
        if !self.open[to] && to != from {
            return None;
        }
        self.open.set(from, true);
        let mut hadlock = Hadlock::new(&mut self.open, from, to);
        let finding = hadlock.search();
        let answer = (finding == Finding::Found).then(|| hadlock.fewest_moves());
        hadlock.restore();
        self.open.set(from, is_start_open);
        if finding != Finding::GaveUp {
            return answer;
        }
        let answer = self.pair.fewest_moves(from, to);
        for (waves, source) in self.pair.floods.iter_mut().zip([from, to]) {
            let tiles = waves.tiles_in_reach(source);
            self.pair.dry[tiles.clone()].copy_from_slice(&self.open_tiles[tiles.clone()]);
            waves.drain(tiles);
        }
        answer
    }
}
