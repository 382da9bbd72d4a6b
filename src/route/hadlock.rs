//! Hadlock's A*, a word at a time.
//!
//! Every move goes one nearer to the goal or one further from it, so a route's length is the
//! straight distance plus twice its *detours*, the moves away. The search takes all cells that
//! need no detour, then all that need one, and so on. That takes two stacks and no heap.
//!
//! The way back takes one bit a cell. A neighbour's distance from the start is one more or one
//! less than ours, and whether its detours are odd or even tells which.
//!
//! ```text
//!            wall   unseen   even   odd
//! open        0       1       0      1
//! seen        0       0       1      1
//! ```

use super::Route;
use crate::{BitGrid, Dir, Move, Pos};
use alloc::{vec, vec::Vec};

/// Where the goal is a poor guide, few cells share a word and flooding is faster. The search
/// gives up after this many steps for each word of the map.
const PATIENCE: usize = 2;
/// It also gives up rather than let its stacks grow without bound.
const MAX_SEEDS: usize = 1 << 20;

pub(super) enum Outcome {
    Found(Route),
    NoWay,
    /// The map is as it was.
    GaveUp,
}

/// Cells of one word that the search is about to enter.
#[derive(Clone, Copy)]
struct Seed {
    word: usize,
    cells: u64,
}

pub(super) fn search(open: &mut BitGrid, from: Pos, to: Pos) -> Outcome {
    // Whole runs are entered at once only rightwards, so start at the left end.
    let (start, goal) = if from.col <= to.col { (from, to) } else { (to, from) };
    let (stride, start_bit, goal_bit) = (open.stride, open.bit_at(start), open.bit_at(goal));
    let goal_row = goal_bit / 64 - goal.col / 64;
    let mut seen = vec![0; open.words.len()];
    let mut now = vec![Seed { word: start_bit / 64, cells: 1 << (start_bit % 64) }];
    let (mut later, mut detours) = (Vec::new(), 0);
    for _ in 0..PATIENCE * seen.len() {
        if now.is_empty() {
            core::mem::swap(&mut now, &mut later);
            detours += 1;
        }
        let Some(Seed { word, cells }) = now.pop() else { return Outcome::NoWay };
        let unseen = open.words[word] & !seen[word];
        let first_col = (word as u32 % stride as u32) as usize * 64;
        let before =
            |col: usize| !u64::MAX.checked_shl(col.saturating_sub(first_col) as u32).unwrap_or(0);
        let (left_of_goal, up_to_goal) = (before(goal.col), before(goal.col + 1));
        let cells = fill_right(cells & unseen, unseen & up_to_goal);
        if cells == 0 {
            continue;
        }
        seen[word] |= cells;
        open.words[word] ^= if detours % 2 == 0 { cells } else { 0 };
        if word == goal_bit / 64 && cells >> (goal_bit % 64) & 1 == 1 {
            let back = way_back(open, &seen, start, goal, detours);
            return Outcome::Found(if start == from { back.reversed() } else { back });
        }
        let mut offer = |is_nearer: bool, word: usize, cells: u64| {
            if cells & open.words[word] & !seen[word] != 0 {
                if is_nearer { &mut now } else { &mut later }.push(Seed { word, cells });
            }
        };
        offer(word >= goal_row + stride, word - stride, cells);
        offer(word < goal_row, word + stride, cells);
        offer(false, word, (cells & up_to_goal) >> 1 | (cells & !left_of_goal) << 1);
        offer(true, word, (cells & !up_to_goal) >> 1);
        offer(up_to_goal == 0, word - 1, cells << 63);
        offer(left_of_goal == !0, word + 1, cells >> 63);
        if now.len() + later.len() > MAX_SEEDS {
            break;
        }
    }
    open.words.iter_mut().zip(seen).for_each(|(open, seen)| *open |= seen);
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
#[inline]
fn fill_right(cells: u64, lane: u64) -> u64 {
    cells | lane & !lane.wrapping_add(cells & lane)
}

/// The moves from `goal` back to `start`.
fn way_back(odd: &BitGrid, seen: &[u64], start: Pos, goal: Pos, mut detours: usize) -> Route {
    let distance = |pos: Pos| pos.row.abs_diff(goal.row) + pos.col.abs_diff(goal.col);
    Route::walk(goal, start, Dir::ALL, |at, dir| {
        let before = at.shifted(dir.offset());
        let bit = odd.bit_at(before);
        if seen[bit / 64] >> (bit % 64) & 1 == 0 {
            return false;
        }
        let earlier = detours.wrapping_sub((distance(before) < distance(at)) as usize);
        let fits = odd.is_open(before) == (earlier % 2 == 1);
        if fits {
            detours = earlier;
        }
        fits
    })
}
