//! Heading for a goal cell before flooding (Hadlock, 1977).
//!
//! Where each move costs 1 and goes one cell at most, a route is as long as the straight distance,
//! plus its *detours*: 2 for a move away from the goal, and 1 for a wait. So a search by detours
//! finds a shortest route too, and it runs down the moves that have none without looking aside.

use super::fence::{Fence, Stride};
use super::rule::{Pricing, Rule, Step};
use crate::Pos;

/// It gives up after one node for so many slots. A node takes about three times as long here as
/// in a flood, so a failure adds about a tenth to the flood of a whole map.
const SLOTS_PER_NODE: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Guide {
    goal: Pos,
    level_rows: usize,
    /// From the source to the goal.
    pub(super) straight: u64,
    /// How many nodes it may settle.
    pub(super) budget: usize,
}

impl Guide {
    /// `None` if it cannot help: there are several `sources`, a stride is too long, or the goal
    /// is beyond the budget.
    pub(super) fn new<M>(
        fence: &Fence,
        strides: &[Stride<M>],
        sources: &[u32],
        goal: Pos,
    ) -> Option<Guide> {
        let is_short = |stride: &Stride<M>| {
            stride.by.is_none() || stride.offset.rows.abs() + stride.offset.cols.abs() <= 1
        };
        let (&[source], true) = (sources, strides.iter().all(is_short)) else { return None };
        let budget = fence.slots / SLOTS_PER_NODE;
        let guide = Guide { goal, level_rows: fence.level_rows, straight: 0, budget };
        let straight = guide.left_from(fence.pos_of(source));
        (straight < budget as u64).then_some(Guide { straight, ..guide })
    }

    #[inline(always)]
    fn left_from(&self, pos: Pos) -> u64 {
        let levels = (pos.row / self.level_rows).abs_diff(self.goal.row / self.level_rows);
        let rows = (pos.row % self.level_rows).abs_diff(self.goal.row % self.level_rows);
        (levels + rows + pos.col.abs_diff(self.goal.col)) as u64
    }
}

/// A `rule` whose costs are told as detours. The rule itself still sees the true ones.
pub(super) struct Guided<'a, R> {
    pub(super) guide: Guide,
    pub(super) rule: &'a mut R,
}

impl<T, M, S, R: Rule<T, M, S>> Rule<T, M, S> for Guided<'_, R> {
    const PRICING: Pricing = Pricing::ByDetour;

    #[inline(always)]
    fn judge(&mut self, step: &mut Step<T, M, S>) -> bool {
        let guide = &self.guide;
        step.from.cost = step.from.cost + guide.straight - guide.left_from(step.from.pos);
        step.to.cost = step.from.cost + 1;
        let is_allowed = self.rule.judge(step);
        step.to.cost = step.to.cost + guide.left_from(step.to.pos) - guide.straight;
        is_allowed
    }
}
