//! What a rule sees, and how rules are stacked.

use crate::Pos;
use alloc::vec::Vec;
use core::convert::TryInto;

/// Where a walker is, and how it came to be there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spot<T, S = ()> {
    /// The cell's place.
    pub pos: Pos,
    /// What the map holds there.
    pub cell: T,
    /// What the walker carries: see [`Search::state`](super::Search::state).
    pub state: S,
    /// The cost from the source. Where every move costs 1, that is the time.
    pub cost: u64,
}

/// A move into an open cell, for a rule to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<T, M, S = ()> {
    /// Where it starts.
    pub from: Spot<T, S>,
    /// Where it ends. Until a rule has said otherwise, the state is the same and the cost 1 more.
    pub to: Spot<T, S>,
    /// The move, or `None` for a jump or a change of level.
    pub by: Option<M>,
}

/// What the cost of a step depends on.
#[derive(Clone, Copy, PartialEq)]
pub enum Pricing {
    /// Nothing: it is 1.
    Even,
    /// The cell that it enters, so the first way into a node is a cheapest one.
    ByCell,
    /// Anything.
    ByStep,
    /// Whether it leads away from the goal: see `guide.rs`.
    ByDetour,
}

/// A rule of a search, or a pair of them, which is how they stack up. They are types, so that they
/// are compiled into the loop; and named ones, since the borrow checker must assume that dropping
/// an `impl Rule` uses all that it has borrowed.
pub trait Rule<T, M, S> {
    const PRICING: Pricing = Pricing::Even;
    const HAS_JUMPS: bool = false;
    const HAS_SLIDES: bool = false;
    /// Whether the next state depends only on the present one and the value of the cell entered.
    const STATE_BY_CELL: bool = false;

    #[inline(always)]
    fn is_open(&self, _cell: T) -> bool {
        true
    }

    #[inline(always)]
    fn is_slippery(&self, _cell: T) -> bool {
        false
    }

    /// Fills in the state or the cost after a step, and says whether it may be taken.
    #[inline(always)]
    fn judge(&mut self, _step: &mut Step<T, M, S>) -> bool {
        true
    }

    #[inline(always)]
    fn add_jumps(&mut self, _from: Spot<T, S>, _targets: &mut Vec<Pos>) {}
}

impl<T: Copy, M, S: Copy, A: Rule<T, M, S>, B: Rule<T, M, S>> Rule<T, M, S> for (A, B) {
    const PRICING: Pricing = match (A::PRICING, B::PRICING) {
        (earlier, Pricing::Even) | (earlier @ Pricing::ByStep, _) => earlier,
        (_, later) => later,
    };
    const HAS_JUMPS: bool = A::HAS_JUMPS || B::HAS_JUMPS;
    const HAS_SLIDES: bool = A::HAS_SLIDES || B::HAS_SLIDES;
    const STATE_BY_CELL: bool = A::STATE_BY_CELL || B::STATE_BY_CELL;

    #[inline(always)]
    fn is_open(&self, cell: T) -> bool {
        self.0.is_open(cell) && self.1.is_open(cell)
    }

    #[inline(always)]
    fn is_slippery(&self, cell: T) -> bool {
        self.0.is_slippery(cell) || self.1.is_slippery(cell)
    }

    #[inline(always)]
    fn judge(&mut self, step: &mut Step<T, M, S>) -> bool {
        if !self.0.judge(step) {
            return false;
        }
        let earlier_price = step.to.cost.wrapping_sub(step.from.cost);
        let is_allowed = self.1.judge(step);
        if A::PRICING != Pricing::Even && B::PRICING != Pricing::Even {
            step.to.cost = total(step.to.cost, earlier_price);
        }
        is_allowed
    }

    #[inline(always)]
    fn add_jumps(&mut self, from: Spot<T, S>, targets: &mut Vec<Pos>) {
        self.0.add_jumps(from, targets);
        self.1.add_jumps(from, targets);
    }
}

pub struct OpenCells<F>(pub(super) F);

impl<T, M, S, F: Fn(T) -> bool> Rule<T, M, S> for OpenCells<F> {
    #[inline(always)]
    fn is_open(&self, cell: T) -> bool {
        (self.0)(cell)
    }
}

pub struct CellState<F>(pub(super) F);

impl<T: Copy, M, S: Copy, F: Fn(S, T) -> Option<S>> Rule<T, M, S> for CellState<F> {
    const STATE_BY_CELL: bool = true;

    #[inline(always)]
    fn judge(&mut self, step: &mut Step<T, M, S>) -> bool {
        let Some(state) = (self.0)(step.from.state, step.to.cell) else { return false };
        step.to.state = state;
        true
    }
}

pub struct StepState<F>(pub(super) F);

impl<T: Copy, M: Copy, S: Copy, F> Rule<T, M, S> for StepState<F>
where
    F: FnMut(Step<T, M, S>) -> Option<S>,
{
    #[inline(always)]
    fn judge(&mut self, step: &mut Step<T, M, S>) -> bool {
        let Some(state) = (self.0)(*step) else { return false };
        step.to.state = state;
        true
    }
}

pub struct Allowed<F>(pub(super) F);

impl<T: Copy, M: Copy, S: Copy, F: FnMut(Step<T, M, S>) -> bool> Rule<T, M, S> for Allowed<F> {
    #[inline(always)]
    fn judge(&mut self, step: &mut Step<T, M, S>) -> bool {
        (self.0)(*step)
    }
}

pub struct CellCosts<F>(pub(super) F);

impl<T: Copy, M, S, C: TryInto<u64>, F: Fn(T) -> C> Rule<T, M, S> for CellCosts<F> {
    const PRICING: Pricing = Pricing::ByCell;

    #[inline(always)]
    fn judge(&mut self, step: &mut Step<T, M, S>) -> bool {
        step.to.cost = total(step.from.cost, (self.0)(step.to.cell));
        true
    }
}

pub struct StepCosts<F>(pub(super) F);

impl<T: Copy, M: Copy, S: Copy, C: TryInto<u64>, F> Rule<T, M, S> for StepCosts<F>
where
    F: FnMut(Step<T, M, S>) -> C,
{
    const PRICING: Pricing = Pricing::ByStep;

    #[inline(always)]
    fn judge(&mut self, step: &mut Step<T, M, S>) -> bool {
        step.to.cost = total(step.from.cost, (self.0)(*step));
        true
    }
}

pub struct Slides<F>(pub(super) F);

impl<T, M, S, F: Fn(T) -> bool> Rule<T, M, S> for Slides<F> {
    const HAS_SLIDES: bool = true;

    #[inline(always)]
    fn is_slippery(&self, cell: T) -> bool {
        (self.0)(cell)
    }
}

pub struct Jumps<F>(pub(super) F);

impl<T, M, S, F: FnMut(Spot<T, S>, &mut Vec<Pos>)> Rule<T, M, S> for Jumps<F> {
    const HAS_JUMPS: bool = true;

    #[inline(always)]
    fn add_jumps(&mut self, from: Spot<T, S>, targets: &mut Vec<Pos>) {
        (self.0)(from, targets);
    }
}

#[inline(always)]
fn total(so_far: u64, cost: impl TryInto<u64>) -> u64 {
    let Ok(cost) = cost.try_into() else { panic!("a step's cost must be 0 to 2⁶⁴ − 1") };
    so_far.checked_add(cost).expect("the total cost is over 2⁶⁴ − 1")
}
