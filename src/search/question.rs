//! The questions that a search answers.

use super::answers::{CostMap, Way};
use super::arena::{Arena, Parent};
use super::rule::{Rule, Spot};
use super::sweep::{sweep, Note, Settled};
use crate::{Move, Pos};
use alloc::{vec, vec::Vec};
use core::hash::Hash;

/// A search and its sources, waiting for a goal. Each question stops at the cheapest goal, and
/// gives `None` if there is no way; its time is in [`Search`](super::Search).
///
/// | the goal is | its cost | the route too |
/// |---|---|---|
/// | a cell | [`cost_to`](Inquiry::cost_to) | [`route_to`](Inquiry::route_to) |
/// | any cell with a value | [`cost_to_any`](Inquiry::cost_to_any) | [`route_to_any`](Inquiry::route_to_any) |
/// | whatever a test says | [`nearest`](Inquiry::nearest) | [`route_to_nearest`](Inquiry::route_to_nearest) |
/// | every cell | [`cost_map`](Inquiry::cost_map) | |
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
    #[track_caller]
    pub fn cost_to(self, goal: Pos) -> Option<u64> {
        let goal = self.arena.fence.slot_of(goal);
        self.arrive(|here| here.slot == goal).map(|spot| spot.cost)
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
    pub fn nearest(self, mut is_goal: impl FnMut(Spot<T, S>) -> bool) -> Option<Spot<T, S>> {
        self.arrive(|here| is_goal(here.spot))
    }

    /// Like [`cost_to`](Inquiry::cost_to), with the route. That takes 8 bytes a node.
    #[track_caller]
    pub fn route_to(self, goal: Pos) -> Option<Way<M, S>> {
        let goal = self.arena.fence.slot_of(goal);
        self.route(|here| here.slot == goal)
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
        self,
        mut is_goal: impl FnMut(Spot<T, S>) -> bool,
    ) -> Option<Way<M, S>> {
        self.route(|here| is_goal(here.spot))
    }

    /// The least cost of every cell. It settles every node that can be reached.
    pub fn cost_map(self) -> CostMap {
        let mut costs = CostMap::new(self.arena.fence.size);
        let note = |here: &Settled<T, S>, ()| costs.note(here.spot.pos, here.spot.cost);
        ask(self.arena, self.rule, &self.sources, |_| false, note);
        costs
    }

    fn arrive(self, is_goal: impl FnMut(&Settled<T, S>) -> bool) -> Option<Spot<T, S>> {
        Some(ask(self.arena, self.rule, &self.sources, is_goal, |_, ()| {})?.spot)
    }

    fn route(self, is_goal: impl FnMut(&Settled<T, S>) -> bool) -> Option<Way<M, S>> {
        let Inquiry { arena, rule, sources } = self;
        // Every node on the way is written before it is read, so the last question's do no harm.
        let mut parents = core::mem::take(&mut arena.parents);
        let slots = arena.fence.slots;
        let note = |here: &Settled<T, S>, parent: Parent| {
            if parents.len() <= here.node as usize {
                parents.resize((here.node as usize / slots + 1) * slots, Parent::default());
            }
            parents[here.node as usize] = parent;
        };
        let goal = ask(arena, rule, &sources, is_goal, note);
        arena.parents = parents;
        goal.map(|goal| way_to(arena, &goal))
    }
}

#[inline(always)]
fn ask<T: Copy, M: Move, S: Copy + Eq + Hash, N: Note>(
    arena: &mut Arena<T, M, S>,
    rule: &mut impl Rule<T, M, S>,
    sources: &[u32],
    mut is_goal: impl FnMut(&Settled<T, S>) -> bool,
    watch: impl FnMut(&Settled<T, S>, N),
) -> Option<Settled<T, S>> {
    #[cfg(gridflood_trace)]
    let _search = super::report::begin(arena, rule, sources, &mut is_goal);
    #[cfg(gridflood_trace)]
    let watch = super::report::watching(watch);
    let goal = sweep(arena, rule, sources, &mut is_goal, watch);
    #[cfg(gridflood_trace)]
    super::report::arrive(&goal);
    goal
}

/// Follows the parents from `goal` to its source.
fn way_to<T, M: Move, S: Copy>(arena: &Arena<T, M, S>, goal: &Settled<T, S>) -> Way<M, S> {
    let mut way = Way { cost: goal.spot.cost, cells: vec![], states: vec![], moves: vec![] };
    let mut node = goal.node as usize;
    loop {
        way.cells.push(arena.fence.pos_of((node % arena.fence.slots) as u32));
        way.states.push(arena.layers.states[node / arena.fence.slots]);
        let parent = arena.parents[node];
        if parent.node as usize == node {
            break;
        }
        way.moves.push(arena.strides.get(parent.stride as usize).and_then(|stride| stride.by));
        node = parent.node as usize;
    }
    way.cells.reverse();
    way.states.reverse();
    way.moves.reverse();
    way
}
