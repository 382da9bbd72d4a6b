//! What a rule sees, and how rules are stacked.

use super::flags::Flags;
use crate::Pos;
use alloc::vec::Vec;
use core::convert::TryInto;
use core::marker::PhantomData;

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

/// All the rules of a search: which cells are open, its [`Pricing`](super::pricing::Pricing), and
/// the rules on its steps.
pub struct Rules<F, P, R> {
    pub(super) is_open: F,
    pub(super) pricing: PhantomData<P>,
    pub(super) steps: R,
}

impl<F, P, R> Rules<F, P, R> {
    /// A closure that holds nothing has nothing that could change, so its walls are marked once.
    pub(super) const HAS_FIXED_WALLS: bool = core::mem::size_of::<F>() == 0;

    /// For a cell that is not marked as a wall.
    pub(super) fn lets_in<T>(&self, cell: T) -> bool
    where
        F: Fn(T) -> bool,
    {
        Self::HAS_FIXED_WALLS || (self.is_open)(cell)
    }
}

/// A rule on the steps of a search, or a pair of them, which is how they stack up. They are types,
/// so that they are compiled into the loop; and named ones, since the borrow checker must assume
/// that dropping an `impl Rule` uses all that it has borrowed.
pub trait Rule<T, M, S> {
    /// Whether it looks at more than the state and the cell that is entered.
    const SEES_STEPS: bool = false;
    const HAS_COSTS: bool = false;
    const HAS_SLIDES: bool = false;

    /// Fills in the state or the cost after a step, and says whether it may be taken.
    fn judge(&mut self, _step: &mut Step<T, M, S>) -> bool {
        true
    }

    /// Where the layer of a state begins among the `marks`. A new state gets one of so many `slots`.
    fn layer_of(&mut self, _state: S, _marks: &mut Vec<Flags>, _slots: usize) -> u32 {
        0
    }

    fn is_slippery(&self, _cell: T) -> bool {
        false
    }

    fn add_jumps(&mut self, _from: Spot<T, S>, _targets: &mut Vec<Pos>) {}
}

impl<T, M, S> Rule<T, M, S> for () {}

impl<T: Copy, M, S: Copy, A: Rule<T, M, S>, B: Rule<T, M, S>> Rule<T, M, S> for (A, B) {
    const SEES_STEPS: bool = A::SEES_STEPS || B::SEES_STEPS;
    const HAS_COSTS: bool = A::HAS_COSTS || B::HAS_COSTS;
    const HAS_SLIDES: bool = A::HAS_SLIDES || B::HAS_SLIDES;

    #[inline(always)]
    fn judge(&mut self, step: &mut Step<T, M, S>) -> bool {
        if !self.0.judge(step) {
            return false;
        }
        let earlier_price = step.to.cost.wrapping_sub(step.from.cost);
        let is_allowed = self.1.judge(step);
        if A::HAS_COSTS && B::HAS_COSTS {
            step.to.cost = total(step.to.cost, earlier_price);
        }
        is_allowed
    }

    #[inline(always)]
    fn layer_of(&mut self, state: S, marks: &mut Vec<Flags>, slots: usize) -> u32 {
        self.0.layer_of(state, marks, slots) + self.1.layer_of(state, marks, slots)
    }

    fn is_slippery(&self, cell: T) -> bool {
        self.0.is_slippery(cell) || self.1.is_slippery(cell)
    }

    fn add_jumps(&mut self, from: Spot<T, S>, targets: &mut Vec<Pos>) {
        self.0.add_jumps(from, targets);
        self.1.add_jumps(from, targets);
    }
}

pub struct CellState<F>(pub(super) F);

impl<T: Copy, M, S: Copy, F: Fn(S, T) -> Option<S>> Rule<T, M, S> for CellState<F> {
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
    const SEES_STEPS: bool = true;

    #[inline(always)]
    fn judge(&mut self, step: &mut Step<T, M, S>) -> bool {
        let Some(state) = (self.0)(*step) else { return false };
        step.to.state = state;
        true
    }
}

pub struct Allowed<F>(pub(super) F);

impl<T: Copy, M: Copy, S: Copy, F: FnMut(Step<T, M, S>) -> bool> Rule<T, M, S> for Allowed<F> {
    const SEES_STEPS: bool = true;

    #[inline(always)]
    fn judge(&mut self, step: &mut Step<T, M, S>) -> bool {
        (self.0)(*step)
    }
}

pub struct CellCosts<F>(pub(super) F);

impl<T: Copy, M, S, C: TryInto<u64>, F: Fn(T) -> C> Rule<T, M, S> for CellCosts<F> {
    const HAS_COSTS: bool = true;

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
    const SEES_STEPS: bool = true;
    const HAS_COSTS: bool = true;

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
