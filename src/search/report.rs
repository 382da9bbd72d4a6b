//! Tells `flood show` what a question was asked, and what it settled.

use super::arena::{Arena, Parent};
use super::rule::{Pricing, Rule, Spot};
use super::sweep::{Note, Settled};
use crate::trace::{self, Measure, SearchGuard};
use crate::Pos;

/// A goal is drawn where the first state would find one.
pub(super) fn begin<T: Copy, M, S: Copy, R: Rule<T, M, S>>(
    arena: &Arena<T, M, S>,
    _rule: &R,
    sources: &[u32],
    is_goal: &mut impl FnMut(&Settled<T, S>) -> bool,
) -> SearchGuard {
    let fence = &arena.fence;
    let measure = if R::PRICING == Pricing::Even { Measure::Moves } else { Measure::Cost };
    let is_open = |pos: Pos| !arena.stamps.is_wall(fence.slot_of(pos));
    let search = trace::begin(measure, fence.size, is_open);
    trace::ends(sources.iter().map(|&slot| fence.pos_of(slot)), |pos| {
        let slot = fence.slot_of(pos);
        let spot =
            Spot { pos, cell: arena.cells[slot as usize], state: arena.layers.states[0], cost: 0 };
        is_goal(&Settled { node: slot, slot, spot })
    });
    if fence.levels() > 1 {
        trace::levels(fence.levels());
    }
    search
}

/// Like `watch`, but it asks for every node's parent, since a picture has a route.
pub(super) fn watching<T, S, N: Note>(
    mut watch: impl FnMut(&Settled<T, S>, N),
) -> impl FnMut(&Settled<T, S>, Parent) {
    let mut last_cost = 0;
    move |here, parent| {
        if core::mem::replace(&mut last_cost, here.spot.cost) < here.spot.cost {
            trace::wave();
        }
        let before = (parent.node != here.node).then_some(parent.node as usize);
        trace::reach(here.node as usize, before, here.spot.pos, here.spot.cost);
        watch(here, N::of(parent));
    }
}

pub(super) fn arrive<T, S>(goal: &Option<Settled<T, S>>) {
    if let Some(goal) = goal {
        trace::arrive(goal.node as usize);
    }
}
