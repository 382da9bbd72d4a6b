//! Walking corridors: while all ways on but one are dead ends, every route takes that one, so no
//! search is needed. Straight stretches go by up to 64 cells a step.

use super::moves::Route;
use crate::{BitGrid, Dir, Pos};

/// After this many moves in a line, it pays to look further ahead. With 1, a snake five columns
/// wide took twice as long; with 8, one of 16 columns took a quarter longer.
const STRAIGHT: usize = 4;
/// A fork costs about 40 ns here, and a flood passes one in a third of that. So a map full of forks
/// loses at most a tenth of a millisecond, and a corridor with a few is still walked.
pub(super) const MAX_FORKS: usize = 2000;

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

/// The way that the walker faces, and what a move ahead or to its right adds to a bit's number.
#[derive(Clone, Copy)]
struct Facing {
    dir: Dir,
    ahead: isize,
    right: isize,
}

impl Facing {
    fn new(open: &BitGrid, dir: Dir) -> Facing {
        Facing {
            dir,
            ahead: open.bits_moved_by(dir),
            right: open.bits_moved_by(dir.turned_right()),
        }
    }

    fn ahead_of(self, bit: usize, steps: usize) -> usize {
        bit.wrapping_add_signed(self.ahead * steps as isize)
    }

    fn turned_left(self) -> Facing {
        Facing { dir: self.dir.turned_left(), ahead: -self.right, right: self.ahead }
    }

    fn turned_right(self) -> Facing {
        Facing { dir: self.dir.turned_right(), ahead: self.right, right: -self.ahead }
    }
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
        let legs_at_fork = self.route.legs.len();
        let mut only_way = None;
        for dir in Dir::ALL {
            let legs_before = self.route.legs.len();
            match (self.walk(fork, dir), only_way) {
                (None, _) => self.route.legs.truncate(legs_before),
                (Some(end), None) => only_way = Some(end),
                (Some(_), Some(_)) => {
                    self.route.legs.truncate(legs_at_fork);
                    self.open.put(fork, true);
                    return WaysOn::Several;
                }
            }
        }
        let Some(end) = only_way else { return WaysOn::None };
        self.open.put(self.open.beside(end.bit, end.by.opposite()), false);
        WaysOn::One(end.bit)
    }

    /// Leaves `fork` by `dir`, and goes on to the next fork or the goal. A dead end is `None`.
    fn walk(&mut self, fork: usize, dir: Dir) -> Option<Arrival> {
        let open = &*self.open;
        let mut facing = Facing::new(open, dir);
        let mut at = fork;
        let mut steps = 1;
        let mut moves_in_line = 0;
        if !open.get(open.beside(fork, dir)) {
            return None;
        }
        loop {
            #[cfg(gridflood_trace)]
            crate::trace::mark((0..=steps).map(|steps| open.pos_of(facing.ahead_of(at, steps))));
            self.route.go(facing.dir, steps);
            at = facing.ahead_of(at, steps);
            if at == self.goal {
                break;
            }
            let is_open = |step: isize| open.get(at.wrapping_add_signed(step));
            steps = 1;
            match (is_open(-facing.right), is_open(facing.ahead), is_open(facing.right)) {
                (false, false, false) => return None,
                (false, true, false) if moves_in_line < STRAIGHT => moves_in_line += 1,
                (false, true, false) => steps = self.stride(at, facing.dir),
                (true, false, false) => (facing, moves_in_line) = (facing.turned_left(), 0),
                (false, false, true) => (facing, moves_in_line) = (facing.turned_right(), 0),
                _ => break,
            }
        }
        Some(Arrival { bit: at, by: facing.dir })
    }

    /// How many moves by `dir`, which is open, pass neither a side way nor the goal.
    fn stride(&self, from: usize, dir: Dir) -> usize {
        let steps = self.tunnel(self.open.beside(from, dir), dir).max(1);
        let step = self.open.bits_moved_by(dir);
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
            Dir::Up | Dir::Down => self.shaft(bit, dir),
        }
    }

    /// An upright tunnel, in which each row reads wall, open, wall. On a wide grid the three are
    /// the same bits in every row's word, unless they lie across two words.
    fn shaft(&self, bit: usize, dir: Dir) -> usize {
        let open = &*self.open;
        let step = open.bits_moved_by(dir);
        let left = bit - 1;
        if left % 64 > 61 || open.pitch < 64 {
            let row = |rows: isize| open.window(left.wrapping_add_signed(rows * step));
            return count_while(|rows| row(rows) & 0b111 == 0b010);
        }
        let word = |rows: isize| open.words[(left / 64).wrapping_add_signed(rows * (step / 64))];
        count_while(|rows| word(rows) & 0b111 << (left % 64) == 0b010 << (left % 64))
    }
}

/// How many numbers from 0 on pass `test`, up to the longest leg.
#[inline]
fn count_while(test: impl Fn(isize) -> bool) -> usize {
    (0..Route::LONGEST_LEG).find(|&count| !test(count as isize)).unwrap_or(Route::LONGEST_LEG)
}
