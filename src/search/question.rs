//! The questions that a search answers.

use super::answers::{CostMap, Way};
use super::arena::{Arena, Parents};
use super::guide::{Guide, Guided};
use super::rule::{Pricing, Rule, Spot};
use super::sweep::{sweep, Note, Settled};
use crate::{Move, Pos};
use alloc::{vec, vec::Vec};
use core::hash::Hash;
use core::mem;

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
    arena: &'search mut Arena<T, M, S>,
    rule: &'search mut R,
    sources: Vec<u32>,
}

impl<'search, T, M, S, R> Inquiry<'search, T, M, S, R>
where
    T: Copy,
    M: Move,
    S: Copy + Eq + Hash,
    R: Rule<T, M, S>,
{
    #[track_caller]
    pub(super) fn new(
        arena: &'search mut Arena<T, M, S>,
        rule: &'search mut R,
        sources: impl IntoIterator<Item = Pos>,
    ) -> Self {
        let mut slots = Vec::new();
        for source in sources {
            slots.push(arena.fence.slot_of(source));
        }
        slots.sort_unstable();
        slots.dedup();
        Inquiry { arena, rule, sources: slots }
    }

    /// The least cost to `goal`, in any state. Panics if `goal` is off the grid.
    ///
    /// From one source, with no costs, jumps, slides or long moves, it first heads straight for the
    /// goal, and floods only if that goes badly. Rules see the true costs all the same, but not
    /// cheapest first, and may be asked about a step twice.
    #[track_caller]
    pub fn cost_to(mut self, goal: Pos) -> Option<u64> {
        Some(self.sweep_to(goal, |_, ()| {})?.spot.cost)
    }

    /// The least cost to a cell that holds `value`.
    pub fn cost_to_any(self, value: T) -> Option<u64>
    where
        T: PartialEq,
    {
        self.nearest(|spot| spot.cell == value).map(|spot| spot.cost)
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
    pub fn nearest(mut self, mut is_goal: impl FnMut(Spot<T, S>) -> bool) -> Option<Spot<T, S>> {
        Some(self.sweep_until(|here| is_goal(here.spot), |_, ()| {})?.spot)
    }

    /// Like [`cost_to`](Inquiry::cost_to), with the route. That takes 8 bytes a node.
    #[track_caller]
    pub fn route_to(mut self, goal: Pos) -> Option<Way<M, S>> {
        let mut parents = mem::take(&mut self.arena.parents);
        let goal = self.sweep_to(goal, |here, parent| parents.note(here.node, parent));
        self.way_to(goal, parents)
    }

    /// Like [`cost_to_any`](Inquiry::cost_to_any), with the route. That takes 8 bytes a node.
    pub fn route_to_any(self, value: T) -> Option<Way<M, S>>
    where
        T: PartialEq,
    {
        self.route_to_nearest(|spot| spot.cell == value)
    }

    /// Like [`nearest`](Inquiry::nearest), with the route. That takes 8 bytes a node.
    pub fn route_to_nearest(
        mut self,
        mut is_goal: impl FnMut(Spot<T, S>) -> bool,
    ) -> Option<Way<M, S>> {
        let mut parents = mem::take(&mut self.arena.parents);
        let note = |here: &Settled<T, S>, parent| parents.note(here.node, parent);
        let goal = self.sweep_until(|here| is_goal(here.spot), note);
        self.way_to(goal, parents)
    }

    /// The least cost of every cell. It settles every node that can be reached. For only a count
    /// or the last cost, such as the days that something takes to spread, use
    /// [`visit_all`](Inquiry::visit_all), which is faster.
    pub fn cost_map(mut self) -> CostMap {
        let mut costs = CostMap::new(self.arena.fence);
        let note = |here: &Settled<T, S>, ()| {
            // Only states bring a cell twice, and to read fresh memory first costs a page fault.
            if mem::size_of::<S>() == 0 || !costs.has(here.slot) {
                costs.note(here.slot, here.spot.cost);
            }
        };
        self.sweep_until(|_| false, note);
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
    pub fn visit_all(mut self, mut visit: impl FnMut(Spot<T, S>)) {
        self.sweep_until(|_| false, |here, ()| visit(here.spot));
    }

    #[track_caller]
    fn sweep_to<N: Note>(
        &mut self,
        goal: Pos,
        mut watch: impl FnMut(&Settled<T, S>, N),
    ) -> Option<Settled<T, S>> {
        let slot = self.arena.fence.slot_of(goal);
        let guide = Guide::new(&self.arena.fence, &self.arena.strides, &self.sources, goal);
        // A picture numbers the cells by their true costs.
        #[cfg(gridflood_trace)]
        let guide = guide.filter(|_| false);
        if let (Pricing::Even, false, Some(guide)) =
            (R::PRICING, R::HAS_JUMPS || R::HAS_SLIDES, guide)
        {
            let mut settled = 0;
            let stops = |here: &Settled<T, S>| {
                settled += 1;
                here.slot == slot || settled > guide.budget
            };
            let mut rule = Guided { guide, rule: self.rule };
            let mut last = sweep(self.arena, &mut rule, &self.sources, stops, &mut watch)?;
            if last.slot == slot {
                last.spot.cost += guide.straight;
                return Some(last);
            }
        }
        self.sweep_until(move |here| here.slot == slot, watch)
    }

    #[inline(always)]
    #[allow(unused_mut)] // but for the trace
    fn sweep_until<N: Note>(
        &mut self,
        mut is_goal: impl FnMut(&Settled<T, S>) -> bool,
        watch: impl FnMut(&Settled<T, S>, N),
    ) -> Option<Settled<T, S>> {
        #[cfg(gridflood_trace)]
        let _search = super::report::begin(self.arena, self.rule, &self.sources, &mut is_goal);
        #[cfg(gridflood_trace)]
        let watch = super::report::watching(watch);
        let goal = sweep(self.arena, self.rule, &self.sources, is_goal, watch);
        #[cfg(gridflood_trace)]
        super::report::arrive(&goal);
        goal
    }

    /// Follows the `parents` from `goal` to its source, and keeps their room for the next route.
    fn way_to(self, goal: Option<Settled<T, S>>, parents: Parents) -> Option<Way<M, S>> {
        self.arena.parents = parents;
        let Arena { fence, strides, layers, parents, .. } = &*self.arena;
        let Settled { mut node, spot, .. } = goal?;
        let mut way = Way { cost: spot.cost, cells: vec![], states: vec![], moves: vec![] };
        loop {
            way.cells.push(fence.pos_of(fence.slot_of_node(node)));
            way.states.push(layers.states[node as usize / fence.slots]);
            let parent = parents.of(node);
            if parent.node == node {
                break;
            }
            way.moves.push(strides.get(parent.stride as usize).and_then(|stride| stride.by));
            node = parent.node;
        }
        way.cells.reverse();
        way.states.reverse();
        way.moves.reverse();
        Some(way)
    }
}
