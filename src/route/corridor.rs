//! Walking a corridor: while there is only one way on, every route takes it, so no search is
//! needed. Straight stretches go by many cells a step.

use super::Route;
use crate::{BitGrid, Dir, Move, Offset, Pos};
use alloc::vec::Vec;

/// The height of the bands in which upright corridors are skipped.
const BAND: usize = 32;

/// Adds the forced moves from `at` to `route`, walling up behind, and returns where they end:
/// at a fork or at `goal`. A dead end is `None`.
pub(super) fn follow(open: &mut BitGrid, mut at: Pos, goal: Pos, route: &mut Route) -> Option<Pos> {
    let mut shafts = Vec::new();
    while at != goal {
        let mut exits = Dir::ALL.iter().filter(|dir| open.is_open(at.shifted(dir.offset())));
        let dir = *exits.next()?;
        if exits.next().is_some() {
            break;
        }
        open.set(at, false);
        let Offset { rows, cols } = dir.offset();
        let mut length = 1;
        at = at.shifted(dir.offset());
        while at != goal && leads_on(open, at, dir) {
            let skip = if length < BAND { 1 } else { long_step(open, &mut shafts, at, dir) };
            let to_goal = at.row.abs_diff(goal.row) + at.col.abs_diff(goal.col);
            let skip = skip.min(to_goal) as isize;
            at = at.shifted(Offset { rows: rows * skip, cols: cols * skip });
            length += skip as usize;
        }
        open.set(at.shifted(dir.opposite().offset()), false);
        route.go(dir, length);
    }
    Some(at)
}

/// Whether `at` has a wall on either hand and an open cell ahead.
#[inline]
fn leads_on(open: &BitGrid, at: Pos, dir: Dir) -> bool {
    let Offset { rows, cols } = dir.offset();
    let is_open = |rows, cols| open.is_open(at.shifted(Offset { rows, cols }));
    is_open(rows, cols) & !is_open(cols, rows) & !is_open(-cols, -rows)
}

/// How many moves are surely forced from `at`, where at least one is.
///
/// Along a row, one word shows the whole stretch, and counting ones finds its end:
///
/// ```text
/// above    0 0 0 0 0 1 0
/// row      1 1 1 1 1 1 1
/// below    0 0 0 0 0 0 0
/// tunnel   1 1 1 1 1 0 1     = row & !above & !below
/// ```
fn long_step(open: &BitGrid, shafts: &mut Vec<u64>, at: Pos, dir: Dir) -> usize {
    let (word, bit, stride) = (open.bit_at(at) / 64, at.col % 64, open.stride);
    let tunnel = open.words[word] & !open.words[word - stride] & !open.words[word + stride];
    let cells = match dir {
        Dir::Right => (tunnel >> bit).trailing_ones() as usize,
        Dir::Left => (tunnel << (63 - bit)).leading_ones() as usize,
        _ => {
            if shafts.is_empty() {
                *shafts = find_shafts(open);
            }
            let is_shaft = shafts[at.row / BAND * stride + at.col / 64] >> bit & 1;
            is_shaft as usize
                * if dir == Dir::Up { at.row % BAND + 1 } else { BAND - at.row % BAND }
        }
    };
    cells.max(2) - 1
}

/// For each band of rows, the columns that are open with a wall on either hand all through it.
fn find_shafts(open: &BitGrid) -> Vec<u64> {
    let mut shafts = alloc::vec![!0; (open.size.rows / BAND + 1) * open.stride];
    // The fence is included, so that a last, short band has no shafts.
    for row in 0..=open.size.rows {
        let words = open.words[(row + 1) * open.stride - 1..].windows(3);
        for (shaft, w) in shafts[row / BAND * open.stride..][..open.stride].iter_mut().zip(words) {
            *shaft &= w[1] & !(w[1] << 1 | w[0] >> 63 | w[1] >> 1 | w[2] << 63);
        }
    }
    shafts
}
