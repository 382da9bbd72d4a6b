//! The loop behind every question, written on the open search: take the cheapest node, and offer
//! each step that the rules allow.

use super::board::{Board, Stride, Touched};
use super::flags::{Flags, ASKED, CLOSED};
use super::pricing::Pricing;
use super::rule::{Rule, Rules, Spot, Step};
use crate::frontier::fence::Fence;
use crate::frontier::marks::Mark;
use crate::frontier::nodes::Nodes;
use crate::frontier::order::Order;
use crate::frontier::Frontier;
use crate::{Move, Pos};
use alloc::vec::Vec;
use core::marker::PhantomData;
use core::mem::{self, ManuallyDrop};

/// Sees each node as its cost becomes final, cheapest first.
pub(super) trait Watcher<T, M, S> {
    /// What a node carries of the step into it. It is `()` unless a route is wanted.
    type Link: Copy;

    /// The link for a step `by` from the node that was seen last, or for a source.
    fn link(&self, by: Option<M>) -> Self::Link;

    /// Says whether to stop here.
    fn is_goal(&mut self, slot: u32, spot: Spot<T, S>, link: Self::Link) -> bool;
}

impl<T, M, S, F: FnMut(u32, Spot<T, S>) -> bool> Watcher<T, M, S> for F {
    type Link = ();

    fn link(&self, _by: Option<M>) {}

    fn is_goal(&mut self, slot: u32, spot: Spot<T, S>, _link: ()) -> bool {
        self(slot, spot)
    }
}

/// A cell in a state. Each state has a layer of nodes, which is a copy of the slots.
#[derive(Clone, Copy)]
struct Node<S, L> {
    slot: u32,
    /// Where its layer begins.
    layer: u32,
    state: S,
    link: L,
}

/// A [`Node`] knows its own number, and the marks are made here.
struct AnyNode<S, L>(PhantomData<(S, L)>);

impl<S: Copy, L: Copy> Nodes for AnyNode<S, L> {
    type Node = Node<S, L>;

    fn node_count(&self) -> usize {
        0
    }

    fn number_of(&self, node: &Node<S, L>) -> Option<usize> {
        Some((node.layer + node.slot) as usize)
    }
}

struct Sweep<'a, T, M, S: Copy, F, P: Pricing, R, W: Watcher<T, M, S>> {
    fence: Fence,
    cells: &'a [T],
    any_cell: T,
    best: &'a mut Vec<u32>,
    touched: Touched,
    rules: &'a mut Rules<F, P, R>,
    watcher: &'a mut W,
    #[allow(clippy::type_complexity)]
    queue: Frontier<AnyNode<S, W::Link>, Flags, P::Queue<Node<S, W::Link>>>,
}

/// The cost of the first goal of `watcher`. No slot may be among the `sources` twice.
#[inline(never)]
pub(super) fn sweep<T: Copy, M: Move, S: Copy + Eq, P: Pricing>(
    board: &mut Board<T, M>,
    rules: &mut Rules<impl Fn(T) -> bool, P, impl Rule<T, M, S>>,
    sources: &[u32],
    state: S,
    watcher: &mut impl Watcher<T, M, S>,
) -> Option<u64> {
    let any_cell = *board.cells.first()?;
    let mut queue = Frontier::with_marks(board.take_clean_marks(), AnyNode(PhantomData));
    let mut touched = Touched::NONE;
    for &slot in sources {
        // A source is walked from even if it is a wall.
        let Flags(before) = mem::replace(&mut queue.store.marks[slot as usize], Flags::NEW);
        queue.enter(true, Node { slot, layer: 0, state, link: watcher.link(None) }, 0);
        queue.store.marks[slot as usize].0 |= before;
        touched.add(slot);
    }
    let Board { fence, cells, best, strides, .. } = board;
    // If a panic had to drop it, its fields could not stay in registers.
    let mut sweep = ManuallyDrop::new(Sweep {
        fence: *fence,
        any_cell,
        cells,
        best,
        touched,
        rules,
        watcher,
        queue,
    });
    let cost = sweep.until_goal(strides);
    let Sweep { mut queue, touched, .. } = ManuallyDrop::into_inner(sweep);
    (board.marks, board.touched) = (mem::take(&mut queue.store.marks), touched);
    cost
}

impl<T: Copy, M: Move, S: Copy + Eq, F, P: Pricing, R, W> Sweep<'_, T, M, S, F, P, R, W>
where
    F: Fn(T) -> bool,
    R: Rule<T, M, S>,
    W: Watcher<T, M, S>,
{
    const HAS_STATES: bool = mem::size_of::<S>() > 0;

    #[inline(always)]
    fn until_goal(&mut self, strides: &[Stride<M>]) -> Option<u64> {
        let fence = self.fence;
        let offsets = strides.iter().map(|stride| stride.offset);
        let has_four_ways = M::FOUR_WAYS.is_some_and(|four| offsets.eq(four.map(M::offset)));
        let mut targets = Vec::new();
        loop {
            let mut node = self.queue.pop()?;
            let Node { slot, state, .. } = node;
            if !Self::HAS_STATES {
                node.layer = 0;
            }
            self.touched.add(slot);
            let cell = self.cell_in(slot);
            let from = Spot { pos: fence.pos_at(slot), cell, state, cost: self.queue.cost() };
            if self.watcher.is_goal(slot, from, node.link) {
                return Some(from.cost);
            }
            // Written out, the moves are constants, and much of a rule is worked out beforehand.
            if let (true, Some([up, down, left, right])) = (has_four_ways, M::FOUR_WAYS) {
                self.stride(node, from, Stride::of(up, &fence));
                self.stride(node, from, Stride::of(down, &fence));
                self.stride(node, from, Stride::of(left, &fence));
                self.stride(node, from, Stride::of(right, &fence));
            } else {
                for &stride in strides {
                    self.stride(node, from, stride);
                }
            }
            self.rules.steps.add_jumps(from, &mut targets);
            while let Some(pos) = targets.pop() {
                let slot = fence.slot_of(pos);
                self.touched.add(slot);
                self.step(Node { slot, ..node }, from, pos, None);
            }
        }
    }

    #[inline(always)]
    fn stride(&mut self, node: Node<S, W::Link>, from: Spot<T, S>, stride: Stride<M>) {
        let mut slot = node.slot.wrapping_add(stride.slots);
        let mut pos = from.pos.shifted(stride.offset);
        while R::HAS_SLIDES && self.slides_on(slot, stride) {
            slot = slot.wrapping_add(stride.slots);
            pos = pos.shifted(stride.offset);
            self.touched.add(slot);
        }
        self.step(Node { slot, ..node }, from, pos, stride.by);
    }

    /// It cannot panic, so the compiler drops it where nobody looks at the cell.
    fn cell_in(&self, slot: u32) -> T {
        self.cells.get(slot as usize).copied().unwrap_or(self.any_cell)
    }

    fn slides_on(&self, slot: u32, stride: Stride<M>) -> bool {
        let is_open = |slot| {
            self.queue.store.marks[slot as usize] != Flags::WALL
                && self.rules.lets_in(self.cell_in(slot))
        };
        let is_slide = stride.by.is_some() && stride.slots != 0 && is_open(slot);
        is_slide
            && self.rules.steps.is_slippery(self.cell_in(slot))
            && is_open(slot.wrapping_add(stride.slots))
    }

    /// Offers `next`, which lies at `pos` and is still in the state of `from`, if the rules let it.
    #[inline(always)]
    fn step(&mut self, mut next: Node<S, W::Link>, from: Spot<T, S>, pos: Pos, by: Option<M>) {
        let mark = &mut self.queue.store.marks[(next.layer + next.slot) as usize];
        let is_worth_asking = match (Self::HAS_STATES, R::SEES_STEPS) {
            (false, _) => mark.0 & CLOSED == 0,
            (true, false) => mark.0 & ASKED == 0 && mark.raise(ASKED),
            (true, true) => *mark != Flags::WALL,
        };
        if !is_worth_asking {
            return;
        }
        let cell = self.cell_in(next.slot);
        let to = Spot { pos, cell, cost: from.cost.wrapping_add(1), ..from };
        let mut step = Step { from, to, by };
        if !self.rules.lets_in(cell) || !self.rules.steps.judge(&mut step) {
            return;
        }
        if step.to.state != from.state {
            next.state = step.to.state;
            next.layer = self.rules.steps.layer_of(
                next.state,
                &mut self.queue.store.marks,
                self.fence.slots,
            );
        }
        next.link = self.watcher.link(by);
        self.offer(next, step.to.cost.wrapping_sub(from.cost), step.to.cost);
    }

    #[inline(always)]
    fn offer(&mut self, node: Node<S, W::Link>, step_cost: u64, cost: u64) {
        let number = (node.layer + node.slot) as usize;
        let mark = &mut self.queue.store.marks[number];
        // Where only the cell sets the cost, the first offer for a node is a cheapest one.
        let may_be_beaten = P::Queue::<()>::MAY_REPEAT && R::SEES_STEPS && step_cost > 0;
        if mark.0 & CLOSED == 0 && (!may_be_beaten || P::keeps(mark, self.best, number, cost)) {
            self.queue.enter(true, node, step_cost);
            self.queue.store.marks[number].0 ^= CLOSED * may_be_beaten as u8;
        }
    }
}
