//! What a flood leaves behind so that the way back can be found: two bits a cell.
//!
//! Like the squares of a chessboard, the neighbours of a cell have the other colour, so their
//! distance from a single source is not the cell's own `d`. It is `d - 1` or `d + 1`, and those
//! two differ in their second bit:
//!
//! ```text
//! distance      0 1 2 3 4 5 6 7
//! second bit    0 0 1 1 0 0 1 1
//! ```

use super::moves::Route;
use crate::{Dir, Pos};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// What is asked of a flood.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Asked {
    Steps,
    Route,
}

/// For each word of a map, the cells that a wave has passed, by the second bit of their distance.
pub(super) struct Marks(Vec<[u64; 2]>);

impl Marks {
    /// Keeps nothing unless a route is `asked` for.
    pub(super) fn new(words: usize, asked: Asked) -> Marks {
        Marks(vec![[0; 2]; if asked == Asked::Route { words } else { 0 }])
    }

    #[inline(always)]
    pub(super) fn note(&mut self, word: usize, cells: u64, distance: usize) {
        if let Some(passed) = self.0.get_mut(word) {
            passed[distance / 2 % 2] |= cells;
        }
    }

    /// Whether a neighbour of a cell at `distance + 1` is at `distance`.
    #[inline(always)]
    pub(super) fn has(&self, word: usize, cell: u64, distance: usize) -> bool {
        self.0[word][distance / 2 % 2] & cell != 0
    }

    pub(super) fn wipe(&mut self, words: Range<usize>) {
        if let Some(passed) = self.0.get_mut(words) {
            passed.fill([0; 2]);
        }
    }
}

/// A walk from a cell that a flood reached back to its source.
pub(super) struct WayBack {
    pub route: Route,
    pub at: Pos,
    /// The moves that are left.
    pub distance: usize,
    /// Among several ways, the earliest of these is taken.
    pub order: [Dir; 4],
}
