//! The one loop behind every question: take the cheapest node, and offer its neighbours.
//!
//! All of it is inlined into `run_with`, and the rare calls that it makes take values, not
//! references. That lets the queue's ends and the stamps stay in registers.

use super::arena::{Arena, Parent};
use super::fence::{Fence, Stride};
use super::frontier::{AnyCosts, EvenCosts, Frontier};
use super::layers::Layers;
use super::rule::{Pricing, Rule, Spot, Step};
use super::stamps::Stamps;
use crate::{Move, Pos};
use alloc::vec::Vec;
use core::hash::Hash;
use core::{array, mem};

const NO_STRIDE: u32 = u32::MAX;

/// What a question keeps of the way into each node.
pub(super) trait Note: Copy {
    fn of(parent: Parent) -> Self;
}

/// A question that asks for no route keeps nothing.
impl Note for () {
    #[inline(always)]
    fn of(_: Parent) {}
}

impl Note for Parent {
    #[inline(always)]
    fn of(parent: Parent) -> Parent {
        parent
    }
}

/// A node whose cost is final.
pub(super) struct Settled<T, S> {
    pub(super) node: u32,
    pub(super) slot: u32,
    pub(super) spot: Spot<T, S>,
}

/// A node that waits. Its slot is worked out again, which is quicker than a larger entry.
#[derive(Clone, Copy)]
struct Entry<S, N> {
    node: u32,
    state: S,
    note: N,
}

/// When a node is closed, after which no step may enter it.
#[derive(PartialEq)]
enum Closing {
    /// As it is offered: no later offer can be cheaper.
    Offered,
    /// As it is offered from its own state. Only then is it known where such steps lead.
    OfferedFromOwnState,
    /// As it leaves the frontier.
    Leaving,
}

/// Shows each node to `watch` as it is settled, cheapest first, up to the first that `is_goal`.
pub(super) fn sweep<T: Copy, M: Move, S: Copy + Eq + Hash, R: Rule<T, M, S>, N: Note>(
    arena: &mut Arena<T, M, S>,
    rule: &mut R,
    sources: &[u32],
    is_goal: impl FnMut(&Settled<T, S>) -> bool,
    watch: impl FnMut(&Settled<T, S>, N),
) -> Option<Settled<T, S>> {
    match R::PRICING {
        Pricing::Even => {
            Sweeper::<_, _, _, _, EvenCosts<_>>::run(arena, rule, sources, is_goal, watch)
        }
        _ => Sweeper::<_, _, _, _, AnyCosts<_>>::run(arena, rule, sources, is_goal, watch),
    }
}

struct Sweeper<'a, T, M, S, R, F> {
    fence: &'a Fence,
    strides: &'a [Stride<M>],
    cells: &'a [T],
    layers: &'a mut Layers<S>,
    rule: &'a mut R,
    stamps: &'a mut Stamps,
    frontier: &'a mut F,
}

impl<'a, T, M, S, R, F, N> Sweeper<'a, T, M, S, R, F>
where
    T: Copy + 'a,
    M: Move + 'a,
    S: Copy + Eq + Hash + 'a,
    R: Rule<T, M, S> + 'a,
    F: Frontier<Entry = Entry<S, N>> + 'a,
    N: Note,
{
    const HAS_STATES: bool = mem::size_of::<S>() > 0;
    const CLOSING: Closing = match R::PRICING {
        Pricing::ByStep | Pricing::ByDetour => Closing::Leaving,
        _ if R::STATE_BY_CELL => Closing::OfferedFromOwnState,
        _ => Closing::Offered,
    };
    /// Whether an offer is dropped if a better one waits. Detours have too few nodes to gain.
    const KEEPS_BEST: bool = matches!(R::PRICING, Pricing::ByStep);

    #[inline(always)]
    fn run(
        arena: &mut Arena<T, M, S>,
        rule: &mut R,
        sources: &[u32],
        is_goal: impl FnMut(&Settled<T, S>) -> bool,
        watch: impl FnMut(&Settled<T, S>, N),
    ) -> Option<Settled<T, S>> {
        // Each count is one more copy of the loop to compile, so only a light loop has them all.
        let is_light = R::PRICING == Pricing::Even && !Self::HAS_STATES;
        match arena.strides.len() {
            4 => Self::run_with::<4>(arena, rule, sources, is_goal, watch),
            6 if is_light => Self::run_with::<6>(arena, rule, sources, is_goal, watch),
            8 if is_light => Self::run_with::<8>(arena, rule, sources, is_goal, watch),
            _ => Self::run_with::<0>(arena, rule, sources, is_goal, watch),
        }
    }

    /// `COUNT` is the number of strides, which is even and at most 8; or 0 for any.
    #[inline(never)]
    fn run_with<const COUNT: usize>(
        arena: &mut Arena<T, M, S>,
        rule: &mut R,
        sources: &[u32],
        is_goal: impl FnMut(&Settled<T, S>) -> bool,
        watch: impl FnMut(&Settled<T, S>, N),
    ) -> Option<Settled<T, S>> {
        let mut frontier = F::new(Self::begin(arena, sources));
        let mut stamps = mem::take(&mut arena.stamps);
        let mut sweep = Sweeper {
            fence: &arena.fence,
            strides: &arena.strides,
            cells: &arena.cells,
            layers: &mut arena.layers,
            rule,
            stamps: &mut stamps,
            frontier: &mut frontier,
        };
        let goal = sweep.settle_until::<COUNT>(is_goal, watch);
        arena.stamps = stamps;
        goal
    }

    /// Begins a question, and returns its first entries. No slot may be a source twice.
    fn begin(arena: &mut Arena<T, M, S>, sources: &[u32]) -> Vec<Entry<S, N>> {
        let stamps = &mut arena.stamps;
        stamps.begin_question();
        match Self::CLOSING {
            Closing::Offered => sources.iter().for_each(|&slot| _ = stamps.close(slot)),
            Closing::OfferedFromOwnState => sources.iter().for_each(|&slot| _ = stamps.reach(slot)),
            Closing::Leaving if Self::KEEPS_BEST => *stamps = mem::take(stamps).with_offers(),
            Closing::Leaving => {}
        }
        let state = arena.layers.states[0];
        let note = |node| N::of(Parent { node, stride: NO_STRIDE });
        sources.iter().map(|&slot| Entry { node: slot, state, note: note(slot) }).collect()
    }

    #[inline(always)]
    fn settle_until<const COUNT: usize>(
        &mut self,
        mut is_goal: impl FnMut(&Settled<T, S>) -> bool,
        mut watch: impl FnMut(&Settled<T, S>, N),
    ) -> Option<Settled<T, S>> {
        let mut targets = Vec::new();
        let counted: [Stride<M>; COUNT] = array::from_fn(|index| self.strides[index]);
        loop {
            let Entry { node, state, note } = self.frontier.pop()?;
            let slot = if Self::HAS_STATES { self.fence.slot_of_node(node) } else { node };
            // A wall that waits is a source.
            if Self::CLOSING == Closing::Leaving
                && !self.stamps.close(node)
                && !self.stamps.is_wall(node)
            {
                continue;
            }
            let pos = self.fence.pos_of(slot);
            let cell = self.cells[slot as usize];
            let spot = Spot { pos, cell, state, cost: self.frontier.now() };
            let here = Settled { node, slot, spot };
            watch(&here, note);
            if is_goal(&here) {
                return Some(here);
            }
            if COUNT == 0 {
                for stride in self.strides {
                    self.stride(&here, stride);
                }
            }
            // Written out, each move has branches of its own, which the processor foresees better.
            self.stride_pair(&here, counted.get(0..));
            self.stride_pair(&here, counted.get(2..));
            self.stride_pair(&here, counted.get(4..));
            self.stride_pair(&here, counted.get(6..));
            if R::HAS_JUMPS {
                self.rule.add_jumps(spot, &mut targets);
                while let Some(target) = targets.pop() {
                    self.jump(&here, target);
                }
            }
        }
    }

    /// Makes the first two of `strides`, if there are two.
    #[inline(always)]
    fn stride_pair(&mut self, here: &Settled<T, S>, strides: Option<&[Stride<M>]>) {
        if let Some([first, second, ..]) = strides {
            self.stride(here, first);
            self.stride(here, second);
        }
    }

    #[inline(always)]
    fn stride(&mut self, here: &Settled<T, S>, stride: &Stride<M>) {
        if R::HAS_SLIDES && stride.by.is_some() && stride.slots != 0 {
            return self.slide(here, stride);
        }
        let pos = here.spot.pos.shifted(stride.offset);
        self.step(here, stride.slots, pos, stride.by, stride.index);
    }

    #[inline(always)]
    fn slide(&mut self, here: &Settled<T, S>, stride: &Stride<M>) {
        let mut slot = here.slot;
        while !self.stamps.is_wall(slot.wrapping_add(stride.slots)) {
            slot = slot.wrapping_add(stride.slots);
            if !self.rule.is_slippery(self.cells[slot as usize]) {
                break;
            }
        }
        if slot != here.slot {
            let pos = self.fence.pos_of(slot);
            self.step(here, slot.wrapping_sub(here.slot), pos, stride.by, stride.index);
        }
    }

    #[inline(always)]
    fn jump(&mut self, here: &Settled<T, S>, target: Pos) {
        let slots = self.fence.slot_of(target).wrapping_sub(here.slot);
        self.step(here, slots, target, None, NO_STRIDE);
    }

    /// Offers the cell at `pos`, so many `slots` on, if the rule lets it.
    #[inline(always)]
    fn step(&mut self, here: &Settled<T, S>, slots: u32, pos: Pos, by: Option<M>, stride: u32) {
        let slot = here.slot.wrapping_add(slots);
        let mut node = here.node.wrapping_add(slots);
        if self.is_in_vain(node) {
            return;
        }
        let from = here.spot;
        // This cannot panic, so the compiler drops it if no rule looks.
        let cell = *self.cells.get(slot as usize).unwrap_or(&from.cell);
        let to = Spot { pos, cell, cost: from.cost.wrapping_add(1), ..from };
        let mut step = Step { from, to, by };
        if !self.rule.judge(&mut step) {
            return;
        }
        let Spot { state, cost, .. } = step.to;
        let keeps_state = !Self::HAS_STATES || state == from.state;
        if !keeps_state {
            node = self.first_node(state) + slot;
        }
        let is_taken = match Self::CLOSING {
            Closing::Offered => self.stamps.close(node),
            Closing::OfferedFromOwnState if keeps_state => self.stamps.reach_and_close(node),
            Closing::OfferedFromOwnState => self.stamps.reach(node),
            Closing::Leaving if Self::KEEPS_BEST => self.stamps.offer(node, cost, from.cost),
            Closing::Leaving => !self.stamps.is_closed(node),
        };
        if is_taken {
            let note = N::of(Parent { node: here.node, stride });
            self.frontier.push(Entry { node, state, note }, cost);
        }
    }

    /// Whether a step towards `node` needs no judging. If the rule might lead from there to any
    /// state, only a wall says so.
    #[inline(always)]
    fn is_in_vain(&self, node: u32) -> bool {
        if Self::HAS_STATES && Self::CLOSING != Closing::OfferedFromOwnState {
            self.stamps.is_wall(node)
        } else {
            self.stamps.is_closed(node)
        }
    }

    #[inline(always)]
    fn first_node(&mut self, state: S) -> u32 {
        if let Some(first_node) = self.layers.first_node_at_once(state) {
            return first_node;
        }
        let first_node = self.layers.first_node(state, self.fence.slots);
        *self.stamps = mem::take(self.stamps).with_layer(first_node, self.fence.slots);
        if Self::KEEPS_BEST {
            *self.stamps = mem::take(self.stamps).with_offers();
        }
        first_node
    }
}
