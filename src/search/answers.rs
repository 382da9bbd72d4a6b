//! What a question gives besides a cost: a route, or every cell's cost.

use super::rule::Spot;
use super::sweep::Watcher;
use crate::frontier::fence::Fence;
use crate::route::Route;
use crate::{Grid, Pos};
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

impl<M, S> Way<M, S> {
    /// The number of steps, as in [`Route::steps`].
    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// The same way as a [`Route`], which can be printed; or `None` if a step is not one cell up,
    /// down, left or right. Takes O(length) time.
    ///
    /// ```
    /// use gridflood::{search::Search, Grid, Output, Pos};
    /// let map = Grid::filled(1, 3, ());
    /// let way = Search::on(&map, |_| true).from([Pos::new(0, 2)]).route_to(Pos::new(0, 0)).unwrap();
    /// assert_eq!(way.steps(), 2);
    /// assert_eq!(Output::default().print(way.to_route().unwrap()).as_bytes(), b"LL");
    /// ```
    pub fn to_route(&self) -> Option<Route> {
        Route::through(self.cells.iter().copied())
    }
}

/// Every node that a question has reached, in order, each with the step into it.
pub(super) struct Trail<M, S, F> {
    visits: Vec<Visit<M, S>>,
    is_goal: F,
}

struct Visit<M, S> {
    slot: u32,
    state: S,
    link: Link<M>,
}

#[derive(Clone, Copy)]
pub(super) struct Link<M> {
    /// How many visits there were when the step was made: the last of them is its start. A source
    /// has 0.
    visits: u32,
    by: Option<M>,
}

impl<M: Copy, S: Copy, F> Trail<M, S, F> {
    pub(super) fn until(is_goal: F) -> Self {
        Trail { visits: Vec::new(), is_goal }
    }

    pub(super) fn way_to_last(&self, cost: u64, fence: &Fence) -> Way<M, S> {
        let mut way = Way { cost, cells: vec![], states: vec![], moves: vec![] };
        let mut count = self.visits.len();
        while let Some(Visit { slot, state, link }) = self.visits[..count].last() {
            way.cells.push(fence.pos_at(*slot));
            way.states.push(*state);
            count = link.visits as usize;
            way.moves.extend((count > 0).then_some(link.by));
        }
        way.cells.reverse();
        way.states.reverse();
        way.moves.reverse();
        way
    }
}

impl<T, M: Copy, S: Copy, F: FnMut(Spot<T, S>) -> bool> Watcher<T, M, S> for Trail<M, S, F> {
    type Link = Link<M>;

    #[inline(always)]
    fn link(&self, by: Option<M>) -> Link<M> {
        Link { visits: self.visits.len() as u32, by }
    }

    #[inline(always)]
    fn is_goal(&mut self, slot: u32, spot: Spot<T, S>, link: Link<M>) -> bool {
        self.visits.push(Visit { slot, state: spot.state, link });
        (self.is_goal)(spot)
    }
}

/// The least cost of each cell, in any state. It takes 4 bytes a cell, or 12 if a cost needs them.
///
/// ```
/// use gridflood::{search::Search, Input, Pos};
/// let map = Input::new("...#.".as_bytes()).grid_to_end(b".#").unwrap();
/// let costs = Search::on(&map, |cell| cell == b'.').from([Pos::new(0, 0)]).cost_map();
/// assert_eq!([costs.cost_to(Pos::new(0, 1)), costs.cost_to(Pos::new(0, 4))], [Some(1), None]);
/// assert_eq!(costs.cells_reached(), 3);
/// assert_eq!(costs.farthest_cell(), Some(Pos::new(0, 2)));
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
    pub fn cost_to(&self, pos: Pos) -> Option<u64> {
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
    pub fn farthest_cell(&self) -> Option<Pos> {
        (self.cells_reached > 0).then(|| self.fence.pos_at(self.last_slot))
    }

    /// The highest cost of any cell; `None` if there was no source.
    pub fn highest(&self) -> Option<u64> {
        self.cost_to(self.farthest_cell()?)
    }

    /// Every cell's [`cost_to`](CostMap::cost_to), in O(cells) time.
    pub fn to_cost_grid(&self) -> Grid<Option<u64>> {
        Grid::from_fn(self.fence.size, |pos| self.cost_to(pos))
    }

    /// Another name for [`cost_to`](CostMap::cost_to).
    #[inline]
    #[track_caller]
    pub fn to(&self, pos: Pos) -> Option<u64> {
        self.cost_to(pos)
    }

    /// Another name for [`farthest_cell`](CostMap::farthest_cell).
    pub fn farthest(&self) -> Option<Pos> {
        self.farthest_cell()
    }
}
