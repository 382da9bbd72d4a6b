//! Shrinking: every room melts towards its top left corner, all at once. The source is
//! S. Levialdi, "On shrinking binary picture patterns", Communications of the ACM 15 (1972).
//!
//! A pass rewrites each cell `x` from three neighbours:
//!
//! ```text
//!          joined by sides                      joined by corners too
//! x r      an open x stays if r or d is open    an open x stays if r, d or c is open
//! d c      a wall x opens if r, d and c are     a wall x opens if r and d are
//! ```
//!
//! That never splits a room and never joins two. A room vanishes only once it is a single cell,
//! so counting the lone cells before each pass counts the rooms that go. The rule is a few bit
//! operations on whole words, with no branch, which the compiler turns into vector code.

use super::runs::Joins;
use crate::BitGrid;
use std::ops::Range;

/// A pass costs about as much as joining one run for this many words: it measured 0.8 ns a word,
/// against 4 ns a run. On noise, anything from 4 to 8 did about as well.
const WORDS_PER_RUN: usize = 5;
/// A pass goes by chunks of this many words, whose new cells wait on the stack: few enough to
/// stay in the first cache.
const CHUNK_WORDS: usize = 256;

/// Shrinks `open` for as long as that saves more than it costs; returns how many rooms vanished.
#[inline(always)]
pub(super) fn remove_small_rooms(open: &mut BitGrid, joins: Joins) -> usize {
    // Written so, the pitch shows the compiler that the row below needs no shift.
    let pitch = open.pitch / 64 * 64;
    if pitch == 0 {
        return 0;
    }
    let worthwhile = open.words.len() / WORDS_PER_RUN;
    let mut vanished = 0;
    let mut runs_before = usize::MAX;
    loop {
        let Counts { lone_cells, runs } = count_lone_cells_and_runs(open, pitch, joins);
        if runs <= worthwhile || runs_before.saturating_sub(runs) <= worthwhile {
            return vanished;
        }
        vanished += lone_cells;
        runs_before = runs;
        shrink_once(open, pitch, joins);
    }
}

/// Some words of a map, seen from so many rows and columns away: word `i` of the view holds, for
/// each cell of word `i`, that neighbour.
struct View<'a> {
    low: &'a [u64],
    high: &'a [u64],
    shift: usize,
}

impl<'a> View<'a> {
    #[inline(always)]
    fn new(
        open: &'a BitGrid,
        pitch: usize,
        words: &Range<usize>,
        rows: isize,
        cols: isize,
    ) -> View<'a> {
        let first = (64 * words.start).wrapping_add_signed(rows * pitch as isize + cols);
        let from = |word: usize| &open.words[word..][..words.len()];
        View { low: from(first / 64), high: from(first / 64 + 1), shift: first % 64 }
    }

    #[inline]
    fn word(&self, i: usize) -> u64 {
        // In two steps, since a shift by 64 is not allowed.
        self.low[i] >> self.shift | self.high[i] << 1 << (63 - self.shift)
    }
}

struct Counts {
    lone_cells: usize,
    runs: usize,
}

#[inline(always)]
fn count_lone_cells_and_runs(open: &BitGrid, pitch: usize, joins: Joins) -> Counts {
    let words = open.words_of_map();
    let view = |rows, cols| View::new(open, pitch, &words, rows, cols);
    let (up, down) = (view(-1, 0), view(1, 0));
    let (left, right) = (view(0, -1), view(0, 1));
    let corners = [view(-1, -1), view(-1, 1), view(1, -1), view(1, 1)];
    let here = view(0, 0);
    let mut total = Counts { lone_cells: 0, runs: 0 };
    for i in 0..words.len() {
        let starts = here.word(i) & !left.word(i);
        let mut lone = starts & !(right.word(i) | up.word(i) | down.word(i));
        if joins == Joins::SidesAndCorners {
            corners.iter().for_each(|corner| lone &= !corner.word(i));
        }
        total.lone_cells += lone.count_ones() as usize;
        total.runs += starts.count_ones() as usize;
    }
    total
}

/// In place: a cell depends only on later cells, which are still unchanged.
#[inline(always)]
fn shrink_once(open: &mut BitGrid, pitch: usize, joins: Joins) {
    let all = open.words_of_map();
    let mut chunk = [0; CHUNK_WORDS];
    for first in all.clone().step_by(CHUNK_WORDS) {
        let words = first..all.end.min(first + CHUNK_WORDS);
        let chunk = &mut chunk[..words.len()];
        let view = |rows, cols| View::new(open, pitch, &words, rows, cols);
        let square = [view(0, 0), view(0, 1), view(1, 0), view(1, 1)];
        for (i, new) in chunk.iter_mut().enumerate() {
            let [here, right, down, corner] =
                [square[0].word(i), square[1].word(i), square[2].word(i), square[3].word(i)];
            *new = match joins {
                Joins::Sides => here & (right | down) | right & down & corner,
                Joins::SidesAndCorners => here & (right | down | corner) | right & down,
            };
        }
        #[cfg(gridflood_trace)]
        crate::trace::melt(open, first, chunk);
        open.words[words].copy_from_slice(chunk);
    }
}
