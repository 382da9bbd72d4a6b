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

use super::moves::{Leg, Route};
use super::tiles::{slide, Patch, Tiling};
use crate::{Dir, Pos};

pub(super) struct Marks {
    tiling: Tiling,
    /// For each tile, the cells that a wave has passed, by the second bit of their distance.
    passed: Vec<[u64; 2]>,
}

impl Marks {
    pub(super) fn new(tiling: Tiling) -> Marks {
        Marks { tiling, passed: vec![[0; 2]; tiling.count] }
    }

    #[inline]
    pub(super) fn note(&mut self, patch: Patch, distance: usize) {
        self.passed[patch.tile][distance / 2 % 2] |= patch.cells;
    }

    /// The route from `start`, which is `distance` from the source, back to that. At each cell it
    /// takes the earliest move of `order` that leads nearer.
    #[inline]
    pub(super) fn way_home(&self, start: Pos, mut distance: usize, order: [Dir; 4]) -> Route {
        let tiling = self.tiling;
        let mut at = tiling.patch_at(start);
        // Room that is never touched costs nothing, and saves moving the route when more is added.
        let mut moves = Vec::with_capacity(2 * distance);
        moves.resize(distance, order[0]);
        for next_move in &mut moves {
            distance -= 1;
            let nearer = |tile: usize| self.passed[tile][distance / 2 % 2];
            let nearer_here = nearer(at.tile);
            for dir in order {
                let cells = slide(at.cells, dir);
                if cells & nearer_here != 0 {
                    at.cells = cells;
                    *next_move = dir;
                    break;
                }
                // The move leaves the tile, and only then must another be looked at.
                if cells == 0 {
                    let next = tiling.spill(at, dir);
                    if next.cells & nearer(next.tile) != 0 {
                        at = next;
                        *next_move = dir;
                        break;
                    }
                }
            }
        }
        Route { legs: moves.into_iter().map(|dir| Leg::new(dir, 1)).collect() }
    }
}
