//! What a rule sees, and how rules are stacked.

use crate::Pos;
use alloc::vec::Vec;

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

/// The rules of a search, as one type, so that they are compiled into its loop.
pub trait Rule<T, M, S> {
    /// Whether a move into an open cell may be refused.
    const MAY_REFUSE: bool;
    /// Whether a move may cost anything but 1.
    const HAS_COSTS: bool;

    fn is_open(&self, cell: T) -> bool;

    /// Fills in the state and the cost after `step`, and says whether it may be taken.
    fn judge(&mut self, step: &mut Step<T, M, S>) -> bool;

    fn add_jumps(&mut self, from: Spot<T, S>, targets: &mut Vec<Pos>);
}

/// The rule that every search starts with: which cells are open.
#[derive(Clone)]
pub struct OpenCells<F>(pub(super) F);

impl<T, M, S, F: Fn(T) -> bool> Rule<T, M, S> for OpenCells<F> {
    const MAY_REFUSE: bool = false;
    const HAS_COSTS: bool = false;

    #[inline(always)]
    fn is_open(&self, cell: T) -> bool {
        (self.0)(cell)
    }

    #[inline(always)]
    fn judge(&mut self, _: &mut Step<T, M, S>) -> bool {
        true
    }

    #[inline(always)]
    fn add_jumps(&mut self, _: Spot<T, S>, _: &mut Vec<Pos>) {}
}

/// The `earlier` rules, and then one more that either sets the cost or may refuse.
pub(super) struct Judging<R, F, const SETS_COST: bool> {
    pub(super) earlier: R,
    pub(super) judge: F,
}

impl<T, M, S, R, F, const SETS_COST: bool> Rule<T, M, S> for Judging<R, F, SETS_COST>
where
    R: Rule<T, M, S>,
    F: FnMut(&mut Step<T, M, S>) -> bool,
{
    const MAY_REFUSE: bool = R::MAY_REFUSE || !SETS_COST;
    const HAS_COSTS: bool = R::HAS_COSTS || SETS_COST;

    #[inline(always)]
    fn is_open(&self, cell: T) -> bool {
        self.earlier.is_open(cell)
    }

    #[inline(always)]
    fn judge(&mut self, step: &mut Step<T, M, S>) -> bool {
        self.earlier.judge(step) && (self.judge)(step)
    }

    #[inline(always)]
    fn add_jumps(&mut self, from: Spot<T, S>, targets: &mut Vec<Pos>) {
        self.earlier.add_jumps(from, targets);
    }
}

/// The `earlier` rules, and more moves for them to judge.
pub(super) struct Jumping<R, F> {
    pub(super) earlier: R,
    pub(super) add_jumps: F,
}

impl<T: Copy, M, S: Copy, R, F> Rule<T, M, S> for Jumping<R, F>
where
    R: Rule<T, M, S>,
    F: FnMut(Spot<T, S>, &mut Vec<Pos>),
{
    const MAY_REFUSE: bool = R::MAY_REFUSE;
    const HAS_COSTS: bool = R::HAS_COSTS;

    #[inline(always)]
    fn is_open(&self, cell: T) -> bool {
        self.earlier.is_open(cell)
    }

    #[inline(always)]
    fn judge(&mut self, step: &mut Step<T, M, S>) -> bool {
        self.earlier.judge(step)
    }

    #[inline(always)]
    fn add_jumps(&mut self, from: Spot<T, S>, targets: &mut Vec<Pos>) {
        self.earlier.add_jumps(from, targets);
        (self.add_jumps)(from, targets);
    }
}
