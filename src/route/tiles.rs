//! A map as tiles of 8×8 cells, one word a tile.
//!
//! A wave crosses a tile in any direction with one shift. Byte `r` of a word is the tile's row `r`:
//!
//! ```text
//!  0  1 ..  7      >> 8 is up, and the top row falls into the tile above
//!  8  9 .. 15      << 1 is right, and the last column into the tile beside
//!  :        :
//! 56 57 .. 63
//! ```
//!
//! As in a [`BitGrid`], walls fence the map: a row of tiles above and below, and at least one
//! spare column. On a map of one to three columns such tiles would be mostly fence, so there a
//! tile is 32×2 or 16×4, just as the words of the `BitGrid` are.

use crate::bits::{first_bits, ones};
use crate::target::IS_C_EXPORT;
use crate::{BitGrid, Dir, Pos, Size};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// Some cells of one tile.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub tile: usize,
    pub cells: u64,
}

/// Where the cells of a map lie among its tiles.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    /// The columns of a tile.
    width: usize,
    /// The cells of a tile's first column.
    first_col: u64,
    /// Tiles from one row of them to the next.
    stride: usize,
    pub count: usize,
}

impl Tiling {
    pub(super) fn of(grid: &BitGrid) -> Tiling {
        let width = grid.pitch.min(8);
        let stride = grid.size.cols / 8 + 1;
        let count = (grid.size.rows * width / 64 + 3) * stride;
        Tiling { width, first_col: u64::MAX / first_bits(width), stride, count }
    }

    /// The same tiling, if it is 8×8. Code that is inlined on this one shifts by constants.
    #[inline(always)]
    pub(super) fn if_square(self) -> Option<Tiling> {
        let square = Tiling { width: 8, first_col: 0x0101_0101_0101_0101, ..self };
        (IS_C_EXPORT || self.width == 8).then_some(square)
    }

    /// The tiles of `grid`.
    pub(super) fn cut(self, grid: &BitGrid) -> Vec<u64> {
        let mut tiles = vec![0; self.count];
        self.for_each_patch(grid, |patch| tiles[patch.tile] = patch.cells);
        tiles
    }

    /// Calls `take` with each tile of `grid` that is not empty.
    pub(super) fn for_each_patch(self, grid: &BitGrid, mut take: impl FnMut(Patch)) {
        let Size { rows, cols } = grid.size();
        let mut offer = |tile: usize, cells: u64| {
            if cells != 0 {
                take(Patch { tile, cells });
            }
        };
        if !IS_C_EXPORT && grid.pitch == self.width {
            let words = &grid.words[grid.words_of_map()];
            return words.iter().zip(1..).for_each(|(&cells, tile)| offer(tile, cells));
        }
        // Eight rows of 64 cells make eight tiles side by side: each takes a byte of every row.
        for top in (0..rows).step_by(8) {
            for index in 0..cols.div_ceil(64) {
                let mut strips = [0; 8];
                for (strip, row) in strips.iter_mut().zip(top..rows) {
                    *strip = grid.strip(row, index);
                }
                let first_tile = self.patch_at(Pos::new(top, 64 * index)).tile;
                for byte in 0..(cols - 64 * index).div_ceil(8).min(8) {
                    let bytes = strips.map(|strip| (strip >> (8 * byte)) as u8);
                    offer(first_tile + byte, u64::from_le_bytes(bytes));
                }
            }
        }
    }

    /// The tiles that hold any cell of these `rows`, which may run on past the map.
    pub(super) fn tiles_of_rows(self, rows: Range<usize>) -> Range<usize> {
        let first = rows.start * self.width / 64 + 1;
        let end = (rows.end * self.width).div_ceil(64) + 1;
        first * self.stride..self.count.min(end * self.stride)
    }

    #[inline]
    pub(super) fn patch_at(self, pos: Pos) -> Patch {
        let bit = pos.row * self.width + pos.col % 8;
        Patch { tile: (bit / 64 + 1) * self.stride + pos.col / 8, cells: 1 << (bit % 64) }
    }

    /// The places of the cells of `patch`.
    #[inline(always)]
    pub(super) fn positions(self, patch: Patch) -> impl Iterator<Item = Pos> {
        let shift = self.width.trailing_zeros();
        let top = (patch.tile / self.stride - 1) * (64 >> shift);
        let left = patch.tile % self.stride * 8;
        ones(patch.cells)
            .map(move |bit| Pos::new(top + (bit >> shift), left + (bit & (self.width - 1))))
    }

    /// Where `cells` get by one move, as far as they stay on their tile.
    #[inline(always)]
    pub(super) fn slide(self, cells: u64, dir: Dir) -> u64 {
        match dir {
            Dir::Up => cells >> self.width,
            Dir::Down => cells << self.width,
            Dir::Left => (cells & !self.first_col) >> 1,
            Dir::Right => cells << 1 & !self.first_col,
        }
    }

    /// Where the other cells get, on the next tile.
    #[inline(always)]
    pub(super) fn spill(self, patch: Patch, dir: Dir) -> Patch {
        let Patch { tile, cells } = patch;
        let (down, across) = (64 - self.width, self.width - 1);
        match dir {
            Dir::Up => Patch { tile: tile - self.stride, cells: cells << down },
            Dir::Down => Patch { tile: tile + self.stride, cells: cells >> down },
            Dir::Left => Patch { tile: tile - 1, cells: (cells & self.first_col) << across },
            Dir::Right => Patch { tile: tile + 1, cells: cells >> across & self.first_col },
        }
    }
}
