//! Walking corridors: while all ways on but one are dead ends, every route takes that one, so no
//! search is needed. Straight stretches go by many cells a step.

use super::Route;
use crate::{BitGrid, Dir, Dir::*, Pos};
use alloc::{vec, vec::Vec};

/// The height of the bands in which upright corridors are skipped.
const BAND: usize = 16;
/// After this many moves in a line, it pays to look further ahead.
const STRAIGHT: usize = 4;
/// Where forks are many, flooding is faster.
const MAX_FORKS: usize = 2000;

/// Adds the forced moves from `from` to `route`, and returns where it stopped: at a fork or at
/// `to`. It walls up the way back. `None` if every way is a dead end.
pub(super) fn follow(open: &mut BitGrid, from: Pos, to: Pos, route: &mut Route) -> Option<Pos> {
    let (mut at, goal, mut shafts) = (open.bit_at(from), open.bit_at(to), Vec::new());
    let (width, mut forks) = (open.stride * 64, 0..MAX_FORKS);
    'forks: while at != goal && forks.next().is_some() {
        // With the fork walled up, a loop back to it is one more dead end.
        open.put(at, false);
        let (before, mut only) = (route.legs.len(), None);
        for dir in Dir::ALL {
            let kept = route.legs.len();
            let Some(end) = walk(open, &mut shafts, at, dir, goal, route) else {
                route.legs.truncate(kept);
                continue;
            };
            if only.replace(end).is_some() {
                route.legs.truncate(before);
                open.put(at, true);
                break 'forks;
            }
        }
        at = only?;
        open.put(at.wrapping_sub(step(route.legs.last()?.dir(), width)), false);
    }
    Some(Pos::new(at / width - 1, at % width))
}

/// What a move adds to the number of a cell's bit.
fn step(dir: Dir, width: usize) -> usize {
    [width.wrapping_neg(), width, usize::MAX, 1][dir as usize]
}

/// Leaves `start` by `dir`, and goes on to a fork or the goal. A dead end is `None`.
fn walk(
    open: &BitGrid,
    shafts: &mut Vec<u64>,
    start: usize,
    mut dir: Dir,
    goal: usize,
    route: &mut Route,
) -> Option<usize> {
    let (width, mut straight) = (open.stride * 64, 0);
    let mut at = start.wrapping_add(step(dir, width));
    open.get(at).then(|| route.go(dir, 1))?;
    while at != goal {
        // Not back: opposite directions differ in their lowest bit.
        let way =
            |next| next as u8 != dir as u8 ^ 1 && open.get(at.wrapping_add(step(next, width)));
        let next = match [way(Up), way(Down), way(Left), way(Right)] {
            [true, false, false, false] => Up,
            [false, true, false, false] => Down,
            [false, false, true, false] => Left,
            [false, false, false, true] => Right,
            [false, false, false, false] => return None,
            _ => break,
        };
        let (by, mut steps) = (step(next, width), 1);
        (dir, straight) = (next, if next == dir { straight + 1 } else { 0 });
        if straight >= STRAIGHT {
            steps = tunnel(open, shafts, at.wrapping_add(by), dir).max(1);
            let (gap, span) = (at.abs_diff(goal), by.min(by.wrapping_neg()));
            if gap < steps * span && gap % span == 0 {
                steps = 1;
            }
        }
        route.go(dir, steps);
        at = at.wrapping_add(by.wrapping_mul(steps));
    }
    Some(at)
}

/// How many cells from `bit` on are surely open, with a wall on either hand.
///
/// Along a row, one word shows the whole stretch, and counting ones finds its end:
///
/// ```text
/// above    0 0 0 0 0 1 0
/// row      1 1 1 1 1 1 1
/// below    0 0 0 0 0 0 0
/// tunnel   1 1 1 1 1 0 1     = row & !above & !below
/// ```
fn tunnel(open: &BitGrid, shafts: &mut Vec<u64>, bit: usize, dir: Dir) -> usize {
    let (word, bit, stride) = (bit / 64, bit % 64, open.stride);
    let tunnel = || open.words[word] & !open.words[word - stride] & !open.words[word + stride];
    match dir {
        Right => (tunnel() >> bit).trailing_ones() as usize,
        Left => (tunnel() << (63 - bit)).leading_ones() as usize,
        _ => {
            if shafts.is_empty() {
                *shafts = find_shafts(open);
            }
            let row = word / stride - 1;
            let is_shaft = shafts[row / BAND * stride + word % stride] >> bit & 1;
            is_shaft as usize * if dir == Up { row % BAND + 1 } else { BAND - row % BAND }
        }
    }
}

/// For each band of rows, the columns that are open with a wall on either hand all through it.
fn find_shafts(open: &BitGrid) -> Vec<u64> {
    let (stride, mut shafts) = (open.stride, vec![!0; (open.size.rows / BAND + 1) * open.stride]);
    // The fence is included, so that a last, short band has no shafts.
    let mut words = open.words[stride - 1..].windows(3);
    for band in shafts.chunks_mut(stride) {
        for _ in 0..BAND {
            for (shaft, w) in band.iter_mut().zip(&mut words) {
                *shaft &= w[1] & !(w[1] << 1 | w[0] >> 63 | w[1] >> 1 | w[2] << 63);
            }
        }
    }
    shafts
}
