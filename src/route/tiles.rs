//! The map as tiles of 8×8 cells, one word a tile, and a wave's step across them.
//!
//! A wave crosses a tile in any direction with one shift, and only tiles that the wave touches
//! are visited. Byte `r` of a word is the tile's row `r`:
//!
//! ```text
//!  0  1 ..  7      >> 8 is up, and the top row falls into the tile above
//!  8  9 .. 15      << 1 is right, and the last column into the tile beside
//!  :        :
//! 56 57 .. 63
//! ```
//!
//! As in a [`BitGrid`], walls fence the map: a row of tiles above and below, and at least one
//! spare column.

use crate::bits::ones;
use crate::{BitGrid, Dir, Pos, Size};
use alloc::{vec, vec::Vec};
use core::ops::Range;

const FIRST_COL: u64 = 0x0101_0101_0101_0101;
const LAST_COL: u64 = FIRST_COL << 7;

/// Some cells of one tile. A wave is a list of these, with no tile twice.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub tile: usize,
    pub cells: u64,
}

/// Where the cells of a map lie among its tiles.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    /// Tiles from one row of them to the next.
    stride: usize,
    count: usize,
}

impl Tiling {
    pub(super) fn of(size: Size) -> Tiling {
        let stride = size.cols / 8 + 1;
        Tiling { stride, count: (size.rows / 8 + 3) * stride }
    }

    pub(super) fn count(self) -> usize {
        self.count
    }

    /// The tiles that hold any cell of these `rows`.
    pub(super) fn tiles_of_rows(self, rows: Range<usize>) -> Range<usize> {
        (rows.start / 8 + 1) * self.stride..(rows.end.div_ceil(8) + 1) * self.stride
    }

    #[inline]
    pub(super) fn patch_at(self, pos: Pos) -> Patch {
        let tile = (pos.row / 8 + 1) * self.stride + pos.col / 8;
        Patch { tile, cells: 1 << (pos.row % 8 * 8 + pos.col % 8) }
    }

    #[inline]
    pub(super) fn positions(self, patch: Patch) -> impl Iterator<Item = Pos> {
        let top = (patch.tile / self.stride - 1) * 8;
        let left = patch.tile % self.stride * 8;
        ones(patch.cells).map(move |bit| Pos::new(top + bit / 8, left + bit % 8))
    }

    /// The neighbour of a single cell.
    #[inline(always)]
    pub(super) fn beside(self, cell: Patch, dir: Dir) -> Patch {
        let Patch { tile, cells } = cell;
        match dir {
            Dir::Up if cells >> 8 == 0 => Patch { tile: tile - self.stride, cells: cells << 56 },
            Dir::Up => Patch { tile, cells: cells >> 8 },
            Dir::Down if cells << 8 == 0 => Patch { tile: tile + self.stride, cells: cells >> 56 },
            Dir::Down => Patch { tile, cells: cells << 8 },
            Dir::Left if cells & FIRST_COL != 0 => Patch { tile: tile - 1, cells: cells << 7 },
            Dir::Left => Patch { tile, cells: cells >> 1 },
            Dir::Right if cells & LAST_COL != 0 => Patch { tile: tile + 1, cells: cells >> 7 },
            Dir::Right => Patch { tile, cells: cells << 1 },
        }
    }

    /// Calls `take` with each tile of `grid` that is not empty. Eight strips, one below the other,
    /// make eight tiles side by side: each tile takes one byte of every strip.
    pub(super) fn cut(self, grid: &BitGrid, mut take: impl FnMut(Patch)) {
        let Size { rows, cols } = grid.size();
        for top in (0..rows).step_by(8) {
            for index in 0..cols.div_ceil(64) {
                let mut strips = [0; 8];
                for (strip, row) in strips.iter_mut().zip(top..rows) {
                    *strip = grid.strip(row, index);
                }
                let first_tile = self.patch_at(Pos::new(top, 64 * index)).tile;
                for byte in 0..8 {
                    let cells = u64::from_le_bytes(strips.map(|strip| (strip >> (8 * byte)) as u8));
                    if cells != 0 {
                        take(Patch { tile: first_tile + byte, cells });
                    }
                }
            }
        }
    }
}

/// Which of the four moves a wave makes.
#[derive(Clone, Copy)]
pub(super) struct Ways {
    up: bool,
    down: bool,
    left: bool,
    right: bool,
}

impl Ways {
    pub(super) const ALL: Ways = Ways { up: true, down: true, left: true, right: true };

    pub(super) fn of(moves: &[Dir]) -> Ways {
        let has = |dir: Dir| moves.contains(&dir);
        Ways {
            up: has(Dir::Up),
            down: has(Dir::Down),
            left: has(Dir::Left),
            right: has(Dir::Right),
        }
    }
}

/// A map that is being flooded, by one wave or by several in turn.
pub(super) struct Tiles {
    pub tiling: Tiling,
    /// The open cells that no wave has reached.
    pub dry: Vec<u64>,
    /// The next wave as it forms. All zero between steps.
    forming: Vec<u64>,
    /// Room for the list of the tiles on which it forms.
    touched: Vec<u32>,
}

impl Tiles {
    pub(super) fn new(open: &BitGrid) -> Tiles {
        let tiling = Tiling::of(open.size());
        let mut dry = vec![0; tiling.count];
        tiling.cut(open, |patch| dry[patch.tile] = patch.cells);
        Tiles { tiling, dry, forming: vec![0; tiling.count], touched: vec![0; tiling.count] }
    }

    /// Makes `patch` part of a first `wave`, whether it is open or not.
    pub(super) fn pour(&mut self, patch: Patch, wave: &mut Vec<Patch>) {
        self.dry[patch.tile] &= !patch.cells;
        wave.push(patch);
    }

    /// The first wave of a flood from all of `sources`.
    pub(super) fn pour_all(&mut self, sources: &BitGrid) -> Vec<Patch> {
        let mut wave = Vec::new();
        self.tiling.cut(sources, |patch| self.pour(patch, &mut wave));
        wave
    }

    /// Moves `wave` on by one move, into the cells that are dry.
    #[inline(always)]
    pub(super) fn advance(&mut self, wave: &mut Vec<Patch>, ways: Ways) {
        let stride = self.tiling.stride;
        let dry = &mut self.dry[..];
        let forming = &mut self.forming[..dry.len()];
        let touched = &mut self.touched[..dry.len()];
        let mut count = 0;
        // Whether a tile is newly touched is hard to foresee, so there is no branch on it: every
        // tile is written into the list, and the list grows over it only if it is new.
        let mut wet = |tile: usize, cells: u64| {
            let before = forming[tile];
            let after = before | cells & dry[tile];
            forming[tile] = after;
            touched[count] = tile as u32;
            count += (before == 0) as usize - (after == 0) as usize;
        };
        for &Patch { tile, cells } in wave.iter() {
            #[cfg(gridflood_trace)]
            crate::trace::mark(self.tiling.positions(Patch { tile, cells }));
            let going = |is_allowed: bool| if is_allowed { cells } else { 0 };
            let (up, down) = (going(ways.up), going(ways.down));
            let (left, right) = (going(ways.left), going(ways.right));
            wet(tile, up >> 8 | down << 8 | (left & !FIRST_COL) >> 1 | (right & !LAST_COL) << 1);
            wet(tile - stride, up << 56);
            wet(tile + stride, down >> 56);
            wet(tile - 1, (left & FIRST_COL) << 7);
            wet(tile + 1, (right & LAST_COL) >> 7);
        }
        wave.clear();
        wave.extend(touched[..count].iter().map(|&tile| {
            let tile = tile as usize;
            let cells = core::mem::take(&mut forming[tile]);
            dry[tile] ^= cells;
            Patch { tile, cells }
        }));
    }

    /// Floods on from a first `wave`, and calls `visit` with each cell and its distance.
    #[inline]
    pub(super) fn visit_all(
        mut self,
        mut wave: Vec<Patch>,
        ways: Ways,
        mut visit: impl FnMut(Pos, u32),
    ) {
        let mut distance = 0;
        while !wave.is_empty() {
            for &patch in &wave {
                self.tiling.positions(patch).for_each(|pos| visit(pos, distance));
            }
            self.advance(&mut wave, ways);
            distance += 1;
            #[cfg(gridflood_trace)]
            crate::trace::wave();
        }
    }
}
