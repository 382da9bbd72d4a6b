//! Levialdi's shrinking: every room melts towards its bottom right corner, all at once.
//!
//! A pass rewrites each cell `x` from three neighbours:
//!
//! ```text
//! x r      an open x stays open if r or d is open
//! d c      a wall x opens if r, d and c are all open
//! ```
//!
//! That never splits a room and never joins two. A room vanishes only once it is a single cell,
//! so counting the lone cells before each pass counts the rooms that go. The rule is a few bit
//! operations on whole words, with no branch, which the compiler turns into vector code.

use crate::BitGrid;

/// A pass costs about as much as joining one run for this many words.
const WORDS_PER_RUN: usize = 8;
const CHUNK_WORDS: usize = 256;

/// Shrinks `open` for as long as that saves more than it costs; returns how many rooms vanished.
#[inline(always)]
pub(super) fn remove_small_rooms(open: &mut BitGrid) -> usize {
    let worthwhile = open.words.len() / WORDS_PER_RUN;
    let (mut vanished, mut runs_before) = (0, usize::MAX);
    loop {
        let Census { lone_cells, runs } = census(open);
        if runs <= worthwhile || runs_before.saturating_sub(runs) <= worthwhile {
            return vanished;
        }
        vanished += lone_cells;
        runs_before = runs;
        shrink_once(open);
    }
}

struct Census {
    lone_cells: usize,
    runs: usize,
}

#[inline(always)]
fn census(open: &BitGrid) -> Census {
    let (stride, count) = (open.stride, open.size.rows * open.stride);
    let from = |first: usize| &open.words[first..][..count];
    let (up, left, here) = (from(0), from(stride - 1), from(stride));
    let (right, down) = (from(stride + 1), from(2 * stride));
    let mut total = Census { lone_cells: 0, runs: 0 };
    for i in 0..count {
        let starts = here[i] & !(here[i] << 1 | left[i] >> 63);
        let lone = starts & !(here[i] >> 1 | right[i] << 63 | up[i] | down[i]);
        total.lone_cells += lone.count_ones() as usize;
        total.runs += starts.count_ones() as usize;
    }
    total
}

/// In place: a cell depends only on later words, which are still unchanged.
#[inline(always)]
fn shrink_once(open: &mut BitGrid) {
    let (stride, end) = (open.stride, (open.size.rows + 1) * open.stride);
    let mut chunk = [0; CHUNK_WORDS];
    for first in (stride..end).step_by(CHUNK_WORDS) {
        let count = CHUNK_WORDS.min(end - first);
        let from = |offset: usize| &open.words[first + offset..][..count];
        let (here, after, down, after_down) = (from(0), from(1), from(stride), from(stride + 1));
        for i in 0..count {
            let right = here[i] >> 1 | after[i] << 63;
            let corner = down[i] >> 1 | after_down[i] << 63;
            chunk[i] = here[i] & (right | down[i]) | right & down[i] & corner;
        }
        open.words[first..][..count].copy_from_slice(&chunk[..count]);
    }
}
