//! Hadlock's A*, a word at a time. The source is F. O. Hadlock, "A shortest path algorithm for
//! grid graphs", Networks 7 (1977).
//!
//! Every move goes one nearer to the goal or one further from it, so a route's length is the
//! straight distance plus twice its *detours*, the moves away. The search takes all cells that
//! need no detour, then all that need one, and so on. That takes a stack and no heap.
//!
//! It works on *strips*, the up to 64 cells that a row has in one word. Each visit to a strip
//! notes the visit that led to it, and that is the way back.
//!
//! Where the goal is a poor guide, few cells share a visit and flooding is faster, so the search
//! may give up.

use super::moves::Route;
use crate::bits::first_bits;
use crate::{BitGrid, Dir, Move, Pos, Size};
use alloc::{vec, vec::Vec};

/// A visit takes as long as flooding about this many cells.
const CELLS_PER_VISIT: usize = 8;
/// This bounds the visits' memory at 16 MB.
const MAX_VISITS: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Found { steps: usize },
    NoWay,
    GaveUp,
}

/// Some cells of one strip, which all need the same number of detours.
#[derive(Clone, Copy)]
struct Visit {
    cells: u64,
    /// The number of the strip's first bit.
    strip: u32,
    detours: u32,
}

impl Visit {
    fn has(self, bit: usize) -> bool {
        let place = bit.wrapping_sub(self.strip as usize);
        place < 64 && self.cells >> place & 1 == 1
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Nearer,
    Away,
}

pub(super) struct Hadlock<'a> {
    /// The cells of each visit are walled up, until [`restore`](Hadlock::restore).
    open: &'a mut BitGrid,
    /// Whole runs are entered at once only rightwards, so the search starts from whichever end is
    /// further left. This says that it is the route's last cell.
    is_backwards: bool,
    goal: Pos,
    straight_distance: usize,
    rows_apart: usize,
    /// The visits that may be risked on a search that is going slowly.
    allowance: usize,
    detours: usize,
    /// Cells that have been stepped on, and are still to be visited.
    stack: Vec<Visit>,
    /// Where in the stack a strip may be already, by the last bits of its word's number.
    stacked_at: [u32; 64],
    visits: Vec<Visit>,
    cells_visited: usize,
}

impl<'a> Hadlock<'a> {
    /// Both cells must be open.
    pub(super) fn new(open: &'a mut BitGrid, from: Pos, to: Pos) -> Hadlock<'a> {
        let is_backwards = to.col < from.col;
        let (start, goal) = if is_backwards { (to, from) } else { (from, to) };
        let strip = open.bit_at(start) - start.col % 64;
        // A visit a word is about a sixth of the time of flooding the whole map. A map of 16 columns
        // or more may also have a visit a row, which is still at most half.
        let Size { rows, cols } = open.size;
        let allowance = open.words.len().max(rows.min(rows * cols / (2 * CELLS_PER_VISIT)) + 1);
        Hadlock {
            rows_apart: from.row.abs_diff(to.row),
            allowance,
            is_backwards,
            goal,
            straight_distance: from.row.abs_diff(to.row) + from.col.abs_diff(to.col),
            detours: 0,
            stack: vec![Visit { cells: 1 << (start.col % 64), strip: strip as u32, detours: 0 }],
            stacked_at: [0; 64],
            visits: Vec::with_capacity((4 * allowance).min(MAX_VISITS)),
            cells_visited: 0,
            open,
        }
    }

    /// Takes one detour after the other: first the moves nearer, then a move away from each cell
    /// that those have reached.
    pub(super) fn search(&mut self) -> Verdict {
        if !self.can_begin() {
            return Verdict::GaveUp;
        }
        loop {
            let first_new = self.visits.len();
            if let Some(verdict) = self.go_nearer() {
                return verdict;
            }
            if first_new == self.visits.len() {
                return Verdict::NoWay;
            }
            #[cfg(gridflood_trace)]
            crate::trace::wave();
            self.detours += 1;
            // Backwards, so that the strips come off the stack in the order of the last round.
            for visit in (first_new..self.visits.len()).rev() {
                self.step_from(self.visits[visit], Heading::Away);
            }
        }
    }

    /// Visits all that the stack leads to without a further detour, unless that ends the search.
    fn go_nearer(&mut self) -> Option<Verdict> {
        let goal_bit = self.open.bit_at(self.goal);
        while let Some(stepped_on) = self.stack.pop() {
            let Some(visit) = self.enter(stepped_on) else { continue };
            if visit.has(goal_bit) {
                return Some(Verdict::Found { steps: self.steps() });
            }
            if self.is_losing() {
                return Some(Verdict::GaveUp);
            }
            self.step_from(visit, Heading::Nearer);
        }
        None
    }

    /// Takes those cells that are still open, and the runs from them towards the goal's column.
    #[inline(always)]
    fn enter(&mut self, stepped_on: Visit) -> Option<Visit> {
        let strip = stepped_on.strip as usize;
        let open = self.open_cells(strip);
        if stepped_on.cells & open == 0 {
            return None;
        }
        let lane = open & self.columns_before(self.goal.col + 1, strip);
        let cells = fill_right(stepped_on.cells & open, lane);
        #[cfg(gridflood_trace)]
        crate::trace::mark(self.open.positions_in(strip, cells));
        self.open.words[strip / 64] ^= cells << (strip % 64);
        self.cells_visited += cells.count_ones() as usize;
        let visit = Visit { cells, ..stepped_on };
        self.visits.push(visit);
        Some(visit)
    }

    /// Stacks the moves with this `heading` from the cells of a visit.
    #[inline(always)]
    fn step_from(&mut self, visit: Visit, heading: Heading) {
        let Visit { cells, strip, .. } = visit;
        let strip = strip as usize;
        let pitch = self.open.pitch;
        let goal_row = self.open.bit_at(Pos::new(self.goal.row, 0));
        let left_of_goal = self.columns_before(self.goal.col, strip);
        let right_of_goal = !self.columns_before(self.goal.col + 1, strip);
        let may_go = |is_nearer: bool| is_nearer == (heading == Heading::Nearer);
        let (leftwards, rightwards) = match heading {
            Heading::Nearer => (cells & right_of_goal, cells & left_of_goal),
            Heading::Away => (cells & !right_of_goal, cells & !left_of_goal),
        };
        if may_go(strip >= goal_row + pitch) {
            self.step_on(strip - pitch, cells);
        }
        if may_go(strip < goal_row) {
            self.step_on(strip + pitch, cells);
        }
        self.step_on(strip, leftwards >> 1 | rightwards << 1);
        self.step_on(strip - 64, leftwards << 63);
        self.step_on(strip + 64, rightwards >> 63);
    }

    /// Cells of a strip that is on the stack already join it, and share its visit.
    #[inline(always)]
    fn step_on(&mut self, strip: usize, cells: u64) {
        if cells & self.open_cells(strip) == 0 {
            return;
        }
        let place = &mut self.stacked_at[strip / 64 % 64];
        match self.stack.get_mut(*place as usize) {
            Some(stacked) if stacked.strip == strip as u32 => stacked.cells |= cells,
            _ => {
                *place = self.stack.len() as u32;
                self.stack.push(Visit { cells, strip: strip as u32, detours: self.detours as u32 });
            }
        }
    }

    /// On a narrow grid later rows follow, but no move gets past the spare bit between.
    #[inline(always)]
    fn open_cells(&self, strip: usize) -> u64 {
        self.open.words[strip / 64] >> (strip % 64)
    }

    /// The places in `strip` that are left of column `col`.
    #[inline(always)]
    fn columns_before(&self, col: usize, strip: usize) -> u64 {
        let from_first_row = (strip - self.open.bit_at(Pos::new(0, 0))) as u32;
        let first_col = from_first_row % self.open.pitch as u32;
        first_bits(col.saturating_sub(first_col as usize))
    }

    pub(super) fn steps(&self) -> usize {
        self.straight_distance + 2 * self.detours
    }

    /// Each row between the ends needs a visit, which on a narrow map is more than a flood costs.
    fn can_begin(&self) -> bool {
        let fits_a_visit = self.open.words.len() <= u32::MAX as usize / 64;
        fits_a_visit && self.rows_apart < self.allowance
    }

    /// Whether to give up. While its visits take enough cells each, it is beating a flood. If they
    /// do not, it goes on only within its allowance, and only if the detours do not foretell more
    /// visits than that: each widens the search along its length, by a visit for every two moves.
    #[inline(always)]
    fn is_losing(&self) -> bool {
        let visits = self.visits.len();
        let foretold = self.detours * self.straight_distance / 2;
        let is_slow = self.cells_visited < visits * CELLS_PER_VISIT;
        visits >= MAX_VISITS || (is_slow && visits.max(foretold) > self.allowance)
    }

    /// Opens the visited cells again.
    pub(super) fn restore(self) {
        for Visit { cells, strip, .. } in self.visits {
            self.open.words[strip as usize / 64] |= cells << (strip % 64);
        }
    }

    /// The route, once it is found. Each cell was entered from the same visit or an earlier one, so
    /// the walk back from the goal takes one pass through the visits, from the last to the first.
    pub(super) fn route(&self) -> Route {
        let mut back = Route::with_room_for(self.steps());
        let mut at = self.goal;
        let mut detours = self.detours;
        for visit in self.visits.iter().rev() {
            while let Some(dir) = self.move_back(at, detours, *visit) {
                back.go(dir, 1);
                at = at.shifted(dir.offset());
                detours = visit.detours as usize;
            }
        }
        if self.is_backwards {
            back
        } else {
            back.reversed()
        }
    }

    /// A move from `at`, which needs so many `detours`, to a cell of `visit` that is one move
    /// nearer to the start.
    #[inline(always)]
    fn move_back(&self, at: Pos, detours: usize, visit: Visit) -> Option<Dir> {
        let bit = self.open.bit_at(at);
        if bit.abs_diff(visit.strip as usize) > self.open.pitch + 64 {
            return None;
        }
        let leads_back = |dir: Dir, was_detour: bool| {
            visit.has(self.open.beside(bit, dir))
                && visit.detours as usize + was_detour as usize == detours
        };
        let goal = self.goal;
        if leads_back(Dir::Left, at.col > goal.col) {
            Some(Dir::Left)
        } else if leads_back(Dir::Up, at.row > goal.row) {
            Some(Dir::Up)
        } else if leads_back(Dir::Down, at.row < goal.row) {
            Some(Dir::Down)
        } else if leads_back(Dir::Right, at.col < goal.col) {
            Some(Dir::Right)
        } else {
            None
        }
    }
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
#[inline(always)]
fn fill_right(cells: u64, lane: u64) -> u64 {
    cells | lane & !lane.wrapping_add(cells & lane)
}
