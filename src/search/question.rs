//! The questions that a search answers.

use super::answers::{CostMap, Trail, Way};
use super::board::Board;
use super::pricing::Pricing;
use super::rule::{Rule, Rules, Spot};
use super::sweep::{sweep, Watcher};
use crate::{Move, Pos};
use alloc::vec::Vec;
use core::hash::Hash;

/// A search and its sources, waiting for a goal. Each question stops at the cheapest goal, and
/// gives `None` if there is no way; its time is in [`Search`](super::Search). A goal that is a
/// source costs 0. Any other must be an open cell, or there is no way to it.
///
/// | the goal is | its cost | the route too |
/// |---|---|---|
/// | a cell | [`cost_to`](Inquiry::cost_to) | [`route_to`](Inquiry::route_to) |
/// | any cell with a value | [`cost_to_any`](Inquiry::cost_to_any) | [`route_to_any`](Inquiry::route_to_any) |
/// | whatever a test says | [`nearest`](Inquiry::nearest) | [`route_to_nearest`](Inquiry::route_to_nearest) |
/// | every cell | [`cost_map`](Inquiry::cost_map) | |
/// | every cell in every state | [`visit_all`](Inquiry::visit_all) | |
#[must_use = "a search does nothing until it is given a goal"]
pub struct Inquiry<'search, T, M, S, R> {
    board: &'search mut Board<T, M>,
    rule: &'search mut R,
    first_state: S,
    sources: Vec<u32>,
}

impl<'search, T, M, S, F, P, R> Inquiry<'search, T, M, S, Rules<F, P, R>>
where
    T: Copy,
    M: Move,
    S: Copy + Eq + Hash,
    F: Fn(T) -> bool,
    P: Pricing,
    R: Rule<T, M, S>,
{
    #[track_caller]
    pub(super) fn new(
        board: &'search mut Board<T, M>,
        rule: &'search mut Rules<F, P, R>,
        first_state: S,
        sources: impl IntoIterator<Item = Pos>,
    ) -> Self {
        let mut slots = Vec::new();
        for source in sources {
            slots.push(board.fence.slot_of(source));
        }
        slots.sort_unstable();
        slots.dedup();
        Inquiry { board, rule, first_state, sources: slots }
    }

    /// The least cost to `goal`, in any state. Panics if `goal` is off the grid.
    #[track_caller]
    pub fn cost_to(self, goal: Pos) -> Option<u64> {
        let goal = self.board.fence.slot_of(goal);
        self.sweep(&mut move |slot, _| slot == goal)
    }

    /// The least cost to a cell that holds `value`.
    pub fn cost_to_any(self, value: T) -> Option<u64>
    where
        T: PartialEq,
    {
        self.sweep(&mut move |_, spot: Spot<T, S>| spot.cell == value)
    }

    /// The cheapest node that `is_goal`, which sees each node once, cheapest first.
    ///
    /// ```
    /// use gridflood::{search::Search, Grid, Pos};
    /// let map = Grid::filled(5, 9, ());
    /// let mut search = Search::on(&map, |_| true);
    /// let exit = search.from([Pos::new(1, 4)]).nearest(|spot| map.size().has_on_border(spot.pos));
    /// assert_eq!(exit.map(|exit| (exit.pos, exit.cost)), Some((Pos::new(0, 4), 1)));
    /// ```
    pub fn nearest(self, mut is_goal: impl FnMut(Spot<T, S>) -> bool) -> Option<Spot<T, S>> {
        let mut found = None;
        self.sweep(&mut |_, spot| {
            let is_found = is_goal(spot);
            if is_found {
                found = Some(spot);
            }
            is_found
        });
        found
    }

    /// Like [`cost_to`](Inquiry::cost_to), with the route. That keeps a note of each node reached.
    #[track_caller]
    pub fn route_to(self, goal: Pos) -> Option<Way<M, S>> {
        self.board.fence.size.assert_contains(goal);
        self.route_to_nearest(|spot| spot.pos == goal)
    }

    /// Like [`cost_to_any`](Inquiry::cost_to_any), with the route. That keeps a note of each node reached.
    pub fn route_to_any(self, value: T) -> Option<Way<M, S>>
    where
        T: PartialEq,
    {
        self.route_to_nearest(|spot| spot.cell == value)
    }

    /// Like [`nearest`](Inquiry::nearest), with the route. That keeps a note of each node reached.
    pub fn route_to_nearest(self, is_goal: impl FnMut(Spot<T, S>) -> bool) -> Option<Way<M, S>> {
        let fence = self.board.fence;
        let mut trail = Trail::until(is_goal);
        let cost = self.sweep(&mut trail)?;
        Some(trail.way_to_last(cost, &fence))
    }

    /// The least cost of every cell. It settles every node that can be reached. For only a count
    /// or the last cost, such as the days that something takes to spread, use
    /// [`visit_all`](Inquiry::visit_all), which is faster.
    pub fn cost_map(self) -> CostMap {
        let mut costs = CostMap::new(self.board.fence);
        self.sweep(&mut |slot, spot: Spot<T, S>| {
            // Only states bring a cell twice, and to read fresh memory first costs a page fault.
            if core::mem::size_of::<S>() == 0 || !costs.has(slot) {
                costs.note(slot, spot.cost);
            }
            false
        });
        costs
    }

    /// Shows `visit` every node that can be reached, once, cheapest first. It keeps no costs, so
    /// for a count or the highest cost it is faster than [`cost_map`](Inquiry::cost_map).
    ///
    /// ```
    /// use gridflood::{search::Search, Grid, Pos};
    /// let map = Grid::filled(9, 9, ());
    /// let mut reached = 0;
    /// let mut days = 0;
    /// Search::on(&map, |_| true).from([Pos::new(4, 4)]).visit_all(|spot| {
    ///     reached += 1;
    ///     days = spot.cost;
    /// });
    /// assert_eq!((reached, days), (81, 8));
    /// ```
    pub fn visit_all(self, mut visit: impl FnMut(Spot<T, S>)) {
        self.nearest(|spot| {
            visit(spot);
            false
        });
    }

    /// Searches until `watcher` finds its goal, and gives the cost of that.
    fn sweep(self, watcher: &mut impl Watcher<T, M, S>) -> Option<u64> {
        let Inquiry { board, rule, first_state, sources } = self;
        #[cfg(gridflood_trace)]
        let watcher = &mut super::report::begin(board, rule, &sources, first_state, watcher);
        sweep(board, rule, &sources, first_state, watcher)
    }
}
