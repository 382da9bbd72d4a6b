//! Counting rooms by union-find over runs of open cells, two rows at a time.
//!
//! Every run starts as a room of its own; where it touches a run of the row above that is in
//! another room, two rooms become one. A touch begins where one of its two runs does, and a run's
//! number is the count of starts up to there:
//!
//! ```text
//! above     1 1 1 0 1 1 0 0      starts   1 0 0 0 1 0 0 0
//! row       0 1 1 1 1 0 0 1      starts   0 1 0 0 0 0 0 1
//! touches   0 1 0 0 1 0 0 0      = above & row & (either's starts)
//! ```
//!
//! The newest run always becomes the root. So no run points to an older row, and the slots of
//! the row above can be reused for the row below.

use crate::BitGrid;
use alloc::vec;

#[inline(always)]
pub(super) fn count_rooms(open: &BitGrid) -> usize {
    let slots = open.size.cols / 2 + 2;
    let mut parent = vec![0; 2 * slots];
    let (mut upper_slots, mut lower_slots) = (0, slots);
    let mut rooms = 0;
    let rows = open.words.chunks_exact(open.stride);
    for (above, row) in rows.clone().zip(rows.skip(1)) {
        if above.iter().eq(row) {
            continue;
        }
        let (mut upper, mut lower) = (Runs::new(upper_slots), Runs::new(lower_slots));
        let mut last_rooted = lower_slots;
        for (&above, &row) in above.iter().zip(row) {
            let mut touches = above & row & (upper.advance(above) | lower.advance(row));
            while touches != 0 {
                let up_to_touch = touches ^ (touches - 1);
                touches &= touches - 1;
                let run = lower.last_within(up_to_touch);
                make_roots(&mut parent, &mut last_rooted, run);
                let root = find(&mut parent, upper.last_within(up_to_touch));
                rooms -= (root != run) as isize;
                parent[root] = run as u32;
            }
        }
        let last = lower.last_within(!0);
        make_roots(&mut parent, &mut last_rooted, last);
        rooms += (last - lower_slots) as isize;
        core::mem::swap(&mut upper_slots, &mut lower_slots);
    }
    rooms as usize
}

#[inline(always)]
fn make_roots(parent: &mut [u32], done: &mut usize, last: usize) {
    while *done < last {
        *done += 1;
        parent[*done] = *done as u32;
    }
}

/// Numbers the runs of one row, a word at a time.
struct Runs {
    /// The number of the last run that started before this word.
    before: usize,
    word: u64,
    starts: u64,
}

impl Runs {
    fn new(before: usize) -> Runs {
        Runs { before, word: 0, starts: 0 }
    }

    /// Moves on to `word` and returns the cells in it that start a run.
    #[inline(always)]
    fn advance(&mut self, word: u64) -> u64 {
        self.before = self.last_within(!0);
        self.starts = word & !(word << 1 | self.word >> 63);
        self.word = word;
        self.starts
    }

    #[inline(always)]
    fn last_within(&self, cells: u64) -> usize {
        self.before + (self.starts & cells).count_ones() as usize
    }
}

#[inline(always)]
fn find(parent: &mut [u32], mut run: usize) -> usize {
    loop {
        let next = parent[run] as usize;
        parent[run] = parent[next];
        if parent[next] as usize == next {
            return next;
        }
        run = parent[next] as usize;
    }
}
