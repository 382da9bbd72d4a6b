//! What a question gives besides a cost: a route, or every cell's cost.

use crate::{Grid, Pos, Size};
use alloc::vec::Vec;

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

/// The least cost of each cell, in any state. It takes 4 bytes a cell, or 16 if a cost needs them.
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
    costs: Stored,
    cells_reached: usize,
    farthest: Option<Pos>,
}

#[derive(Clone, Debug)]
enum Stored {
    /// Each cost plus 1, and 0 for none, so that memory which is never written is never touched.
    Narrow(Grid<u32>),
    Wide(Grid<Option<u64>>),
}

impl CostMap {
    pub(super) fn new(size: Size) -> CostMap {
        let costs = Stored::Narrow(Grid::filled(size.rows, size.cols, 0));
        CostMap { costs, cells_reached: 0, farthest: None }
    }

    /// Costs must come cheapest first.
    #[inline(always)]
    pub(super) fn note(&mut self, pos: Pos, cost: u64) {
        if self.to(pos).is_some() {
            return;
        }
        match &mut self.costs {
            Stored::Narrow(costs) if cost < u32::MAX as u64 => costs[pos] = cost as u32 + 1,
            _ => self.note_wide(pos, cost),
        }
        self.cells_reached += 1;
        self.farthest = Some(pos);
    }

    #[cold]
    fn note_wide(&mut self, pos: Pos, cost: u64) {
        if let Stored::Narrow(costs) = &self.costs {
            self.costs = Stored::Wide(Grid::from_fn(costs.size(), |pos| self.to(pos)));
        }
        if let Stored::Wide(costs) = &mut self.costs {
            costs[pos] = Some(cost);
        }
    }

    /// The least cost from a source to `pos`, in O(1). Panics if `pos` is off the grid.
    #[inline]
    #[track_caller]
    pub fn to(&self, pos: Pos) -> Option<u64> {
        match &self.costs {
            Stored::Narrow(costs) => (costs[pos] as u64).checked_sub(1),
            Stored::Wide(costs) => costs[pos],
        }
    }

    /// How many cells have a cost, the sources among them.
    pub fn cells_reached(&self) -> usize {
        self.cells_reached
    }

    /// A cell whose cost is the [`highest`](CostMap::highest).
    pub fn farthest(&self) -> Option<Pos> {
        self.farthest
    }

    /// The highest cost of any cell; `None` if there was no source.
    pub fn highest(&self) -> Option<u64> {
        self.to(self.farthest?)
    }
}
