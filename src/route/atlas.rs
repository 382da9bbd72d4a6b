//! Many questions on one map.

use super::hadlock::{Finding, Hadlock};
use super::meeting::FloodPair;
use crate::{BitGrid, Pos};

/// A map for many questions. Each is searched as by [`steps`](super::steps), and afterwards the cells
/// that it visited are put back.
///
/// ```
/// use gridflood::{route::Atlas, BitGrid, Pos, Size};
/// let mut ring = Atlas::new(BitGrid::from_fn(Size::new(3, 3), |pos| pos != Pos::new(1, 1)));
/// assert_eq!(ring.steps(Pos::new(1, 0), Pos::new(1, 2)), Some(4));
/// assert_eq!(ring.steps(Pos::new(0, 0), Pos::new(1, 1)), None);
/// ```
pub struct Atlas {
    open: BitGrid,
    /// The map as tiles, once a question has needed a flood. Each flood gets a copy.
    tiles: Option<FloodPair>,
}

impl Atlas {
    /// Takes no time. The questions take up to 1½ bytes a cell.
    pub fn new(open: BitGrid) -> Atlas {
        Atlas { open, tiles: None }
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
        let moves = hadlock.fewest_moves();
        hadlock.restore();
        self.open.set(from, is_start_open);
        match finding {
            Finding::Found => Some(moves),
            Finding::NoWay => None,
            Finding::GaveUp => {
                let Atlas { open, tiles } = self;
                tiles.get_or_insert_with(|| FloodPair::new(open)).clone().fewest_moves(from, to)
            }
        }
    }
}
