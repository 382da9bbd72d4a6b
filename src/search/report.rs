//! Tells `flood show` what a question was asked, and what it reached.

use super::board::Board;
use super::rule::{Rule, Rules, Spot};
use super::sweep::Watcher;
use crate::trace::{self, Measure, SearchGuard};
use crate::Pos;

/// Reports each node, and then shows it to the question's own watcher.
pub(super) struct Reporter<'a, W> {
    watcher: &'a mut W,
    /// Nodes are numbered as they are reached.
    reached: usize,
    cost: u64,
    _search: SearchGuard,
}

/// A goal is drawn where the first state would find one.
pub(super) fn begin<'a, T: Copy, M, S: Copy, P, R: Rule<T, M, S>, W: Watcher<T, M, S>>(
    board: &Board<T, M>,
    rules: &Rules<impl Fn(T) -> bool, P, R>,
    sources: &[u32],
    state: S,
    watcher: &'a mut W,
) -> Reporter<'a, W> {
    let fence = &board.fence;
    let cell_at = |pos: Pos| board.cells[fence.slot_of(pos) as usize];
    let measure = if R::HAS_COSTS { Measure::Cost } else { Measure::Moves };
    let search = trace::begin(measure, fence.size, |pos| (rules.is_open)(cell_at(pos)));
    trace::ends(sources.iter().map(|&slot| fence.pos_at(slot)), |pos| {
        let spot = Spot { pos, cell: cell_at(pos), state, cost: 0 };
        watcher.is_goal(fence.slot_of(pos), spot, watcher.link(None))
    });
    if fence.size.rows > fence.level_rows {
        trace::levels(fence.size.rows / fence.level_rows);
    }
    Reporter { watcher, reached: 0, cost: 0, _search: search }
}

impl<T: Copy, M, S: Copy, W: Watcher<T, M, S>> Watcher<T, M, S> for Reporter<'_, W> {
    /// The parent's number, since a picture has a route.
    type Link = (Option<usize>, W::Link);

    fn link(&self, by: Option<M>) -> Self::Link {
        (self.reached.checked_sub(1), self.watcher.link(by))
    }

    fn is_goal(&mut self, slot: u32, spot: Spot<T, S>, (parent, link): Self::Link) -> bool {
        if core::mem::replace(&mut self.cost, spot.cost) < spot.cost {
            trace::wave();
        }
        trace::reach(self.reached, parent, spot.pos, spot.cost);
        let is_goal = self.watcher.is_goal(slot, spot, link);
        if is_goal {
            trace::arrive(self.reached);
        }
        self.reached += 1;
        is_goal
    }
}
