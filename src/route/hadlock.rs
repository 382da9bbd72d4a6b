//! Hadlock's A*, a word at a time. The source is F. O. Hadlock, "A shortest path algorithm for
//! grid graphs", Networks 7 (1977).
//!
//! Every move goes one nearer to the goal or one further from it, so a route's length is the
//! straight distance plus twice its *detours*, the moves away. The search takes all cells that
//! need no detour, then all that need one, and so on. That takes a stack and no heap.
//!
//! Where the goal is a poor guide, few cells share a word and flooding is faster, so the search
//! gives up when its [`Budget`] is spent.

use super::budget::Budget;
use super::moves::Route;
use super::trail::{way_back, Visit};
use crate::bits::first_bits;
use crate::{BitGrid, Pos};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finding {
    Found,
    NoWay,
    GaveUp,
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
    start: Pos,
    goal: Pos,
    detours: u32,
    /// Cells that have been stepped on, and are still to be visited.
    stack: Vec<Visit>,
    /// Where in the stack a strip may be already, by the last bits of its word's number.
    stacked_at: [u32; 64],
    visits: Vec<Visit>,
}

impl<'a> Hadlock<'a> {
    /// Both cells must be open.
    pub(super) fn new(open: &'a mut BitGrid, from: Pos, to: Pos) -> Hadlock<'a> {
        let is_backwards = to.col < from.col;
        let (start, goal) = if is_backwards { (to, from) } else { (from, to) };
        Hadlock {
            open,
            is_backwards,
            start,
            goal,
            detours: 0,
            stack: Vec::new(),
            stacked_at: [0; 64],
            visits: Vec::new(),
        }
    }

    /// Takes one detour after the other: first the moves nearer, then a move away from each cell
    /// that those have reached.
    pub(super) fn search(&mut self) -> Finding {
        let Some(mut budget) = Budget::for_route(self.open, self.start, self.goal) else {
            return Finding::GaveUp;
        };
        self.visits.reserve(budget.likely_visits());
        let place = self.start.col % 64;
        self.step_on(self.open.bit_at(self.start) - place, 1 << place);
        loop {
            let first_new = self.visits.len();
            if let Some(finding) = self.go_nearer(&mut budget) {
                return finding;
            }
            if first_new == self.visits.len() {
                return Finding::NoWay;
            }
            self.detours += 1;
            // Backwards, so that the strips come off the stack in the order of the last round.
            for visit in (first_new..self.visits.len()).rev() {
                self.step_from(self.visits[visit], Heading::Away);
            }
        }
    }

    /// The moves of the route, once it is found.
    pub(super) fn fewest_moves(&self) -> usize {
        self.straight_distance() + 2 * self.detours as usize
    }

    /// The route, once it is found.
    pub(super) fn route(&self) -> Route {
        let back = way_back(self.open, &self.visits, self.goal);
        if self.is_backwards {
            back
        } else {
            back.reversed()
        }
    }

    /// Opens the visited cells again.
    pub(super) fn restore(self) {
        for Visit { cells, strip, .. } in self.visits {
            self.open.words[strip as usize / 64] |= cells;
        }
    }

    fn straight_distance(&self) -> usize {
        self.start.row.abs_diff(self.goal.row) + self.start.col.abs_diff(self.goal.col)
    }

    /// Visits all that the stack leads to without a further detour, unless that ends the search.
    fn go_nearer(&mut self, budget: &mut Budget) -> Option<Finding> {
        let goal_bit = self.open.bit_at(self.goal);
        // Each detour widens the search along its whole length, by a visit for every two moves.
        let foretold = self.detours as usize * self.straight_distance() / 2;
        while let Some(stepped_on) = self.stack.pop() {
            let Some(visit) = self.enter(stepped_on) else { continue };
            if visit.has(goal_bit) {
                return Some(Finding::Found);
            }
            if !budget.spend(visit.cells, foretold) {
                return Some(Finding::GaveUp);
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
        self.open.words[strip / 64] ^= cells;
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
                self.stack.push(Visit { cells, strip: strip as u32, detours: self.detours });
            }
        }
    }

    fn open_cells(&self, strip: usize) -> u64 {
        self.open.words[strip / 64]
    }

    /// The places in `strip` that are left of column `col`.
    fn columns_before(&self, col: usize, strip: usize) -> u64 {
        let from_first_row = (strip - self.open.bit_at(Pos::new(0, 0))) as u32;
        let first_col = from_first_row % self.open.pitch as u32;
        first_bits(col.saturating_sub(first_col as usize))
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
fn fill_right(cells: u64, lane: u64) -> u64 {
    cells | lane & !lane.wrapping_add(cells & lane)
}
