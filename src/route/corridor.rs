//! Walking corridors: while all ways on but one are dead ends, every route takes that one, so no
//! search is needed. Straight stretches go by up to 64 cells a step.

use super::moves::Route;
use crate::{BitGrid, Dir, Pos};

/// After this many moves in a line, it pays to look further ahead. Mazes seldom run straight for
/// longer, so they never pay for the look.
const STRAIGHT: usize = 4;
/// Trying a fork's branches costs about three times what a flood spends on them. This many forks
/// take some 50 µs, which is all that a map full of forks can lose here.
const MAX_FORKS: usize = 2000;

/// The moves that every route from some cell must begin with.
pub(super) struct Forced {
    pub route: Route,
    /// Where they lead: to the goal, or to a fork.
    pub end: Pos,
}

/// Makes the forced moves from `from` towards `to`, and walls up the way back. `None` if every way
/// is a dead end.
pub(super) fn follow(open: &mut BitGrid, from: Pos, to: Pos) -> Option<Forced> {
    let mut at = open.bit_at(from);
    let mut walker = Walker { goal: open.bit_at(to), open, route: Route::default() };
    for _ in 0..MAX_FORKS {
        if at == walker.goal {
            break;
        }
        match walker.leave_fork(at) {
            WaysOn::None => return None,
            WaysOn::One(next_fork) => at = next_fork,
            WaysOn::Several => break,
        }
    }
    Some(Forced { route: walker.route, end: open.pos_of(at) })
}

/// How many of a fork's branches are no dead end.
enum WaysOn {
    None,
    /// The walker has taken it, as far as this bit.
    One(usize),
    Several,
}

/// A cell's bit, and the move that entered it.
#[derive(Clone, Copy)]
struct Arrival {
    bit: usize,
    by: Dir,
}

struct Walker<'a> {
    open: &'a mut BitGrid,
    goal: usize,
    route: Route,
}

impl Walker<'_> {
    /// Tries each branch of `fork`, and takes it if it is the only way on.
    fn leave_fork(&mut self, fork: usize) -> WaysOn {
        // With the fork walled up, a loop back to it is one more dead end.
        self.open.put(fork, false);
        let legs_at_fork = self.route.leg_count();
        let mut only_way = None;
        for dir in Dir::ALL {
            let legs_before = self.route.leg_count();
            match (self.walk(fork, dir), only_way) {
                (None, _) => self.route.keep_legs(legs_before),
                (Some(end), None) => only_way = Some(end),
                (Some(_), Some(_)) => {
                    self.route.keep_legs(legs_at_fork);
                    self.open.put(fork, true);
                    return WaysOn::Several;
                }
            }
        }
        let Some(end) = only_way else { return WaysOn::None };
        self.open.put(self.beside(end.bit, end.by.opposite()), false);
        WaysOn::One(end.bit)
    }

    /// Leaves `fork` by `dir`, and goes on to the next fork or the goal. A dead end is `None`.
    fn walk(&mut self, fork: usize, dir: Dir) -> Option<Arrival> {
        if !self.open.get(self.beside(fork, dir)) {
            return None;
        }
        let mut here = self.go(fork, dir, 1);
        let mut moves_in_line = 0;
        while here.bit != self.goal {
            let back = here.by.opposite();
            let is_way = |dir: Dir| dir != back && self.open.get(self.beside(here.bit, dir));
            let dir =
                match [is_way(Dir::Up), is_way(Dir::Down), is_way(Dir::Left), is_way(Dir::Right)] {
                    [true, false, false, false] => Dir::Up,
                    [false, true, false, false] => Dir::Down,
                    [false, false, true, false] => Dir::Left,
                    [false, false, false, true] => Dir::Right,
                    [false, false, false, false] => return None,
                    _ => break,
                };
            moves_in_line = if dir == here.by { moves_in_line + 1 } else { 0 };
            let steps = if moves_in_line < STRAIGHT { 1 } else { self.stride(here.bit, dir) };
            here = self.go(here.bit, dir, steps);
        }
        Some(here)
    }

    #[inline(always)]
    fn go(&mut self, from: usize, dir: Dir, steps: usize) -> Arrival {
        let step = self.open.step(dir);
        let bit_after = |steps: usize| from.wrapping_add_signed(step * steps as isize);
        #[cfg(gridflood_trace)]
        crate::trace::mark((0..=steps).map(|steps| self.open.pos_of(bit_after(steps))));
        self.route.go(dir, steps);
        Arrival { bit: bit_after(steps), by: dir }
    }

    #[inline(always)]
    fn beside(&self, bit: usize, dir: Dir) -> usize {
        bit.wrapping_add_signed(self.open.step(dir))
    }

    /// How many moves by `dir`, which is open, pass neither a side way nor the goal.
    fn stride(&self, from: usize, dir: Dir) -> usize {
        let steps = self.tunnel(self.beside(from, dir), dir).max(1);
        let step = self.open.step(dir);
        let gap = self.goal.wrapping_sub(from) as isize;
        if gap % step == 0 && gap / step > 0 {
            return steps.min((gap / step) as usize);
        }
        steps
    }

    /// How many cells from `bit` on, up to 64, are open with a wall on either hand.
    ///
    /// Along a row, one word shows the whole stretch, and counting ones finds its end:
    ///
    /// ```text
    /// above    0 0 0 0 0 1 0
    /// row      1 1 1 1 1 1 1
    /// below    0 0 0 0 0 0 0
    /// tunnel   1 1 1 1 1 0 1     = row & !above & !below
    /// ```
    fn tunnel(&self, bit: usize, dir: Dir) -> usize {
        let open = &*self.open;
        let along_row = |first: usize| {
            open.window(first) & !open.window(first - open.pitch) & !open.window(first + open.pitch)
        };
        match dir {
            Dir::Right => along_row(bit).trailing_ones() as usize,
            Dir::Left => along_row(bit - 63).leading_ones() as usize,
            Dir::Up | Dir::Down => self.shaft(bit, open.step(dir)),
        }
    }

    /// An upright tunnel, in which each row reads wall, open, wall.
    fn shaft(&self, bit: usize, step: isize) -> usize {
        let is_shaft = |&steps: &usize| {
            let here = bit.wrapping_add_signed(step * steps as isize);
            self.open.window(here - 1) & 0b111 == 0b010
        };
        (0..Route::LONGEST_LEG).take_while(is_shaft).count()
    }
}
