//! Hadlock's A*, a word at a time.
//!
//! Every move goes one nearer to the goal or one further from it, so a route's length is the
//! straight distance plus twice its *detours*, the moves away. The search takes all cells that
//! need no detour, then all that need one, and so on. That takes a stack and no heap.
//!
//! Each visit to a word notes the visit that led to it, and that is the way back.
//!
//! Where the goal is a poor guide, few cells share a word and flooding is faster. So the search
//! gives up after a visit for each word of the map, or sooner if its detours foretell that many:
//! each detour widens the search along its whole length.

use super::Route;
use crate::{BitGrid, Dir, Pos};
use alloc::{vec, vec::Vec};

/// This bounds its memory.
const MAX_VISITS: usize = 1 << 20;

pub(super) enum Outcome {
    Found(Trail),
    NoWay,
    /// The map is as it was.
    GaveUp,
}

pub(super) struct Trail {
    pub steps: usize,
    visits: Vec<Visit>,
}

/// Cells of one word, entered from those of an earlier visit.
#[derive(Clone, Copy)]
struct Visit {
    cells: u64,
    word: u32,
    parent: u32,
}

impl Visit {
    fn has(self, bit: usize) -> bool {
        bit / 64 == self.word as usize && self.cells >> (bit % 64) & 1 == 1
    }
}

/// Both cells must be open. Whole runs are entered at once only rightwards, so the search starts
/// from whichever is further left.
pub(super) fn search(open: &mut BitGrid, from: Pos, to: Pos) -> Outcome {
    let (start, goal) = if from.col <= to.col { (from, to) } else { (to, from) };
    let (stride, first, last) = (open.stride, open.bit_at(start), open.bit_at(goal));
    let (goal_row, words) = (last / 64 - goal.col / 64, &mut open.words[..]);
    let left_of = |col: usize, word: u32| {
        let count = col.saturating_sub((word % stride as u32) as usize * 64);
        !u64::MAX.checked_shl(count as u32).unwrap_or(0)
    };
    let distance = from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
    let limit = words.len().min(MAX_VISITS);
    let mut visits = Vec::with_capacity(limit);
    let mut stack = vec![Visit { cells: 1 << (first % 64), word: (first / 64) as u32, parent: 0 }];
    // The visits before `done` have had their moves away; those before `due` get them next.
    let (mut done, mut due, mut detours) = (0, 0, 0);
    while detours * distance <= 2 * words.len() && visits.len() < limit {
        let (parent, goes_nearer) = if let Some(mut visit) = stack.pop() {
            let unseen = &mut words[visit.word as usize];
            let lane = *unseen & left_of(goal.col + 1, visit.word);
            visit.cells = fill_right(visit.cells & *unseen, lane);
            if visit.cells == 0 {
                continue;
            }
            *unseen ^= visit.cells;
            visits.push(visit);
            if visit.has(last) {
                return Outcome::Found(Trail { steps: distance + 2 * detours, visits });
            }
            (visits.len() - 1, true)
        } else if done == visits.len() {
            return Outcome::NoWay;
        } else {
            if done == due {
                (due, detours) = (visits.len(), detours + 1);
            }
            done += 1;
            (done - 1, false)
        };
        let Visit { cells, word, .. } = visits[parent];
        let (before, up_to) = (left_of(goal.col, word), left_of(goal.col + 1, word));
        let mut offer = |is_nearer: bool, word: usize, cells: u64| {
            if is_nearer == goes_nearer && cells & words[word] != 0 {
                stack.push(Visit { cells, word: word as u32, parent: parent as u32 });
            }
        };
        let word = word as usize;
        offer(word >= goal_row + stride, word - stride, cells);
        offer(word < goal_row, word + stride, cells);
        offer(false, word, (cells & up_to) >> 1 | (cells & !before) << 1);
        offer(true, word, (cells & !up_to) >> 1);
        offer(up_to == 0, word - 1, cells << 63);
        offer(before == !0, word + 1, cells >> 63);
    }
    visits.iter().for_each(|visit| words[visit.word as usize] |= visit.cells);
    Outcome::GaveUp
}

/// Extends `cells` rightwards through `lane`. Adding a cell to its run of ones carries to the
/// run's end, and flips every bit on the way:
///
/// ```text
/// lane          0 1 1 1 1 0 1 1
/// cells         0 0 1 0 0 0 0 0
/// sum           0 1 0 0 0 1 1 1
/// lane & !sum   0 0 1 1 1 0 0 0
/// ```
fn fill_right(cells: u64, lane: u64) -> u64 {
    cells | lane & !lane.wrapping_add(cells & lane)
}

impl Trail {
    /// Walks from the last visit back to the first. A cell with no neighbour in the visit before
    /// its own was filled from the left.
    pub(super) fn route(&self, open: &BitGrid, from: Pos, to: Pos) -> Route {
        let goal = if from.col <= to.col { to } else { from };
        let (mut at, width) = (open.bit_at(goal), open.stride * 64);
        let (mut back, mut visit) = (Route::default(), self.visits.len() - 1);
        for _ in 0..self.steps {
            let parent = self.visits[visit].parent as usize;
            let has = |bit: usize| visit > 0 && self.visits[parent].has(bit);
            let ways = [(Dir::Up, at - width), (Dir::Down, at + width), (Dir::Right, at + 1)];
            let (dir, next) = *ways.iter().find(|way| has(way.1)).unwrap_or(&(Dir::Left, at - 1));
            back.go(dir, 1);
            (at, visit) = (next, if has(next) { parent } else { visit });
        }
        if goal == to {
            back.reversed()
        } else {
            back
        }
    }
}
