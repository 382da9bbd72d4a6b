//! What a question gives besides a cost: a route, or every cell's cost.

use super::fence::Fence;
use crate::Pos;
use alloc::{vec, vec::Vec};

/// A cheapest route. Which one, among equals, is not promised.
///
/// ```
/// use gridflood::{search::Search, Dir, Grid, Pos};
/// let map = Grid::filled(1, 3, ());
/// let way = Search::on(&map, |_| true).from([Pos::new(0, 2)]).route_to(Pos::new(0, 0)).unwrap();
/// assert_eq!(way.cost, 2);
/// assert_eq!(way.cells, [Pos::new(0, 2), Pos::new(0, 1), Pos::new(0, 0)]);
/// assert_eq!(way.moves, [Some(Dir::Left); 2]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Way<M, S = ()> {
    /// What all its steps cost.
    pub cost: u64,
    /// From the source to the goal, both included.
    pub cells: Vec<Pos>,
    /// The state in each of the cells.
    pub states: Vec<S>,
    /// The move from each cell to the next: `None` for a jump or a change of level.
    pub moves: Vec<Option<M>>,
}

/// The least cost of each cell, in any state. It takes 4 bytes a cell, or 12 if a cost needs them.
///
/// ```
/// use gridflood::{search::Search, Input, Pos};
/// let map = Input::new("...#.".as_bytes()).grid_to_end(b".#").unwrap();
/// let costs = Search::on(&map, |cell| cell == b'.').from([Pos::new(0, 0)]).cost_map();
/// assert_eq!([costs.to(Pos::new(0, 1)), costs.to(Pos::new(0, 4))], [Some(1), None]);
/// assert_eq!(costs.cells_reached(), 3);
/// assert_eq!(costs.farthest(), Some(Pos::new(0, 2)));
/// assert_eq!(costs.highest(), Some(2));
/// ```
#[derive(Clone, Debug)]
pub struct CostMap {
    fence: Fence,
    /// By slot: each cost plus 1, and 0 for none, so that memory which is never written is never
    /// touched. [`WIDE`] stands for one that does not fit.
    narrow: Vec<u32>,
    /// By slot; empty until a cost needs it.
    wide: Vec<u64>,
    cells_reached: usize,
    last_slot: u32,
}

const WIDE: u32 = u32::MAX;

impl CostMap {
    pub(super) fn new(fence: Fence) -> CostMap {
        let narrow = vec![0; fence.slots];
        CostMap { fence, narrow, wide: Vec::new(), cells_reached: 0, last_slot: 0 }
    }

    #[inline(always)]
    pub(super) fn has(&self, slot: u32) -> bool {
        self.narrow[slot as usize] != 0
    }

    /// Each slot must come once at most, cheapest first.
    #[inline(always)]
    pub(super) fn note(&mut self, slot: u32, cost: u64) {
        if cost < WIDE as u64 - 1 {
            self.narrow[slot as usize] = cost as u32 + 1;
        } else {
            self.note_wide(slot as usize, cost);
        }
        self.cells_reached += 1;
        self.last_slot = slot;
    }

    #[cold]
    fn note_wide(&mut self, slot: usize, cost: u64) {
        self.narrow[slot] = WIDE;
        self.wide.resize(self.narrow.len(), 0);
        self.wide[slot] = cost;
    }

    /// The least cost from a source to `pos`, in O(1). Panics if `pos` is off the grid.
    #[inline]
    #[track_caller]
    pub fn to(&self, pos: Pos) -> Option<u64> {
        let slot = self.fence.slot_of(pos) as usize;
        match self.narrow[slot] {
            WIDE => Some(self.wide[slot]),
            narrow => (narrow as u64).checked_sub(1),
        }
    }

    /// How many cells have a cost, the sources among them.
    pub fn cells_reached(&self) -> usize {
        self.cells_reached
    }

    /// A cell whose cost is the [`highest`](CostMap::highest).
    pub fn farthest(&self) -> Option<Pos> {
        (self.cells_reached > 0).then(|| self.fence.pos_of(self.last_slot))
    }

    /// The highest cost of any cell; `None` if there was no source.
    pub fn highest(&self) -> Option<u64> {
        self.to(self.farthest()?)
    }
}
