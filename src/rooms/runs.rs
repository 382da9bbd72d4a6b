//! Joining the runs of open cells into rooms, a word at a time. The idea of labelling runs instead
//! of cells, in one sweep with a table of which are joined, goes back to A. Rosenfeld and
//! J. L. Pfaltz, "Sequential operations in digital picture processing" (1966).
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
//! Where corners join too, each run counts as one cell longer.

use super::forest::Forest;
use crate::BitGrid;

/// What makes two cells neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Joins {
    /// Four directions.
    Sides,
    /// Eight directions.
    SidesAndCorners,
}

/// The runs in one word of a map.
#[derive(Clone, Copy, Default)]
struct Runs {
    /// The number of the last run that started before this word. The first run is 1.
    before: usize,
    /// The cells that start a run.
    starts: u64,
}

impl Runs {
    /// The number of the last run that starts on one of `cells`, or before them.
    #[inline]
    fn last_within(self, cells: u64) -> usize {
        self.before + (self.starts & cells).count_ones() as usize
    }

    #[inline]
    fn last(self) -> usize {
        self.last_within(u64::MAX)
    }
}

/// Numbers the runs of a map, as it is given word after word.
#[derive(Default)]
struct RunCounter {
    runs: Runs,
    word: u64,
}

impl RunCounter {
    /// Moves on to `word`, and returns the places at which its runs can be touched.
    #[inline(always)]
    fn advance(&mut self, word: u64, joins: Joins) -> u64 {
        let after_open = word << 1 | self.word >> 63;
        self.runs = Runs { before: self.runs.last(), starts: word & !after_open };
        self.word = word;
        match joins {
            Joins::Sides => word,
            Joins::SidesAndCorners => word | after_open,
        }
    }
}

/// A sweep down a map, with one counter on a row and another on the row above.
pub(super) struct Sweep {
    pub forest: Forest,
    upper: RunCounter,
    lower: RunCounter,
    merges: usize,
}

impl Sweep {
    pub(super) fn new(forest: Forest) -> Sweep {
        Sweep { forest, upper: RunCounter::default(), lower: RunCounter::default(), merges: 0 }
    }

    /// Joins the runs of the next word to those above it.
    #[inline(always)]
    pub(super) fn join_word(&mut self, open: &BitGrid, word: usize, joins: Joins) {
        #[cfg(gridflood_trace)]
        crate::trace::mark(open.positions_in(64 * word, open.words[word]));
        let above = self.upper.advance(open.window(64 * word - open.pitch), joins);
        let row = self.lower.advance(open.words[word], joins);
        let (upper, lower) = (self.upper.runs, self.lower.runs);
        self.forest.plant_up_to(lower.last());
        let mut touches = above & row & (upper.starts | lower.starts);
        while touches != 0 {
            let up_to_touch = touches ^ (touches - 1);
            touches &= touches - 1;
            let (earlier, later) = (upper.last_within(up_to_touch), lower.last_within(up_to_touch));
            self.merges += self.forest.join_in_order(earlier, later) as usize;
        }
    }

    #[inline]
    pub(super) fn last_run(&self) -> usize {
        self.lower.runs.last()
    }
}

#[inline(always)]
pub(super) fn count_rooms(open: &BitGrid, joins: Joins) -> usize {
    // Only the runs of the last row and of the word in hand can still be touched.
    let mut sweep = Sweep::new(Forest::forgetful(open.size.cols / 2 + 64));
    let length = open.pitch.div_ceil(64);
    for first in open.words_of_map().step_by(length) {
        let row = first..first + length;
        // A row that is the same as the one above changes no room.
        if open.pitch < 64 || row.clone().any(|word| open.words[word] != open.words[word - length])
        {
            for word in row {
                sweep.join_word(open, word, joins);
            }
        }
    }
    sweep.last_run() - sweep.merges
}
