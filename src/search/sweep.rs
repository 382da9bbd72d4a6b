//! The one loop behind every question: settle the cheapest nodes, then offer their neighbours.

use super::fence::{Fence, Stride};
use super::frontier::{AnyCosts, Entry, EvenCosts, Frontier, Wave};
use super::layers::Layers;
use super::rule::{Rule, Spot, Step};
use super::stamps::{Stamps, UNSEEN, WALL};
use crate::{Grid, Move, Pos};
use alloc::vec::Vec;
use core::hash::Hash;
use core::mem::size_of;

/// What a question keeps of the way into each node.
pub(super) trait Note: Copy + Default + Ord {
    fn new(parent: usize, stride: usize) -> Self;
}

/// A question that asks for no route keeps nothing.
impl Note for () {
    #[inline(always)]
    fn new(_: usize, _: usize) {}
}

/// The node before, and the index of the stride from there. A jump has an index past all strides,
/// and a source is its own parent.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Parent {
    pub(super) node: u32,
    pub(super) stride: u32,
}

const NO_STRIDE: usize = u32::MAX as usize;

impl Note for Parent {
    #[inline(always)]
    fn new(parent: usize, stride: usize) -> Parent {
        Parent { node: parent as u32, stride: stride as u32 }
    }
}

/// A map made ready for questions.
pub(super) struct Arena<T, M, S> {
    pub(super) fence: Fence,
    pub(super) strides: Vec<Stride<M>>,
    pub(super) cells: Vec<T>,
    pub(super) layers: Layers<S>,
    stamps: Stamps,
    /// By node; empty until a question asks for a route.
    pub(super) parents: Vec<Parent>,
}

/// A node whose cost is final.
pub(super) struct Settled<T, S> {
    pub(super) node: usize,
    pub(super) slot: u32,
    pub(super) spot: Spot<T, S>,
}

impl<T: Copy, M: Move, S: Copy + Eq + Hash> Arena<T, M, S> {
    const HAS_STATES: bool = size_of::<S>() > 0;

    pub(super) fn new(
        map: &Grid<T>,
        levels: usize,
        moves: &[M],
        first_state: S,
        is_open: impl Fn(T) -> bool,
    ) -> Arena<T, M, S> {
        let (fence, strides) = Fence::new(map.size(), levels, moves);
        let mut cells = Vec::new();
        let mut stamps = Vec::new();
        if let Some(&any_cell) = map.cells.first() {
            cells = fence.lay_out(map, any_cell, |cell| cell);
            stamps = fence.lay_out(map, WALL, |cell| if is_open(cell) { UNSEEN } else { WALL });
        }
        let layers = Layers::new(first_state);
        Arena { fence, strides, cells, layers, stamps: Stamps::new(stamps), parents: Vec::new() }
    }

    /// Shows each node to `watch` as it is settled, cheapest first, up to the first that `is_goal`.
    #[inline(always)]
    pub(super) fn sweep<R: Rule<T, M, S>, N: Note>(
        &mut self,
        rule: &mut R,
        sources: &[u32],
        is_goal: impl FnMut(&Settled<T, S>) -> bool,
        watch: impl FnMut(&Settled<T, S>, N),
    ) -> Option<Settled<T, S>> {
        if R::HAS_COSTS {
            self.sweep_with::<R, N, AnyCosts<N>>(rule, sources, is_goal, watch)
        } else {
            self.sweep_with::<R, N, EvenCosts<N>>(rule, sources, is_goal, watch)
        }
    }

    #[inline(never)]
    fn sweep_with<R: Rule<T, M, S>, N: Note, F: Frontier<N>>(
        &mut self,
        rule: &mut R,
        sources: &[u32],
        mut is_goal: impl FnMut(&Settled<T, S>) -> bool,
        mut watch: impl FnMut(&Settled<T, S>, N),
    ) -> Option<Settled<T, S>> {
        let mut frontier = F::new(self.layer_slots());
        let mut wave = Wave::default();
        let mut targets = Vec::new();
        self.stamps.begin_question();
        for &slot in sources {
            let source = Entry { slot, layer: 0, note: N::new(slot as usize, NO_STRIDE) };
            let is_news = self.stamps.settle(slot as usize);
            wave.push_if(is_news || self.stamps.is_wall(slot as usize), source);
        }
        let mut cost = 0;
        loop {
            for entry in wave.entries() {
                let node = entry.node(self.layer_slots());
                let spot = self.spot(entry.slot, entry.layer, cost);
                let here = Settled { node, slot: entry.slot, spot };
                watch(&here, entry.note);
                if is_goal(&here) {
                    return Some(here);
                }
                for index in 0..self.strides.len() {
                    let Stride { slots, offset, by } = self.strides[index];
                    let next = Entry {
                        slot: entry.slot.wrapping_add(slots),
                        layer: entry.layer,
                        note: N::new(node, index),
                    };
                    self.try_step(rule, &mut frontier, spot, by, spot.pos.shifted(offset), next);
                }
                rule.add_jumps(spot, &mut targets);
                while let Some(pos) = targets.pop() {
                    let slot = self.fence.slot_of(pos);
                    let next = Entry { slot, layer: entry.layer, note: N::new(node, NO_STRIDE) };
                    self.try_step(rule, &mut frontier, spot, None, pos, next);
                }
            }
            cost = frontier.next_wave(&mut wave, &mut self.stamps)?;
        }
    }

    /// Offers `next`, which is at `pos` and still in the layer of `from`, if the rule lets it.
    #[inline(always)]
    fn try_step<R: Rule<T, M, S>, N: Note>(
        &mut self,
        rule: &mut R,
        frontier: &mut impl Frontier<N>,
        from: Spot<T, S>,
        by: Option<M>,
        pos: Pos,
        mut next: Entry<N>,
    ) {
        let slot = next.slot as usize;
        // The frontier passes over walls without a branch, but a rule must not see one.
        if !R::MAY_REFUSE && !R::HAS_COSTS {
            return frontier.offer(next, from.cost + 1, &mut self.stamps);
        }
        let is_worth_judging = if R::MAY_REFUSE && !Self::HAS_STATES {
            self.stamps.is_unsettled(slot)
        } else {
            !self.stamps.is_wall(slot)
        };
        if !is_worth_judging {
            return;
        }
        let to = Spot { pos, cell: self.cells[slot], cost: from.cost.saturating_add(1), ..from };
        let mut step = Step { from, to, by };
        if rule.judge(&mut step) {
            if Self::HAS_STATES && step.to.state != from.state {
                next.layer = self.layer_of(step.to.state);
            }
            frontier.offer(next, step.to.cost, &mut self.stamps);
        }
    }

    #[inline(always)]
    fn spot(&self, slot: u32, layer: u32, cost: u64) -> Spot<T, S> {
        let state = self.layers.states[if Self::HAS_STATES { layer as usize } else { 0 }];
        Spot { pos: self.fence.pos_of(slot), cell: self.cells[slot as usize], state, cost }
    }

    #[inline(always)]
    fn layer_slots(&self) -> usize {
        if Self::HAS_STATES {
            self.fence.slots
        } else {
            0
        }
    }

    #[inline(always)]
    fn layer_of(&mut self, state: S) -> u32 {
        self.layers.find(state).unwrap_or_else(|| self.add_layer(state))
    }

    #[cold]
    fn add_layer(&mut self, state: S) -> u32 {
        self.stamps.add_layer(self.fence.slots);
        self.layers.add(state)
    }
}
