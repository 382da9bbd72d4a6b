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
//! spare column.

use crate::bits::ones;
use crate::{BitGrid, Dir, Pos, Size};

/// The cells of a tile's first column.
pub(super) const FIRST_COL: u64 = 0x0101_0101_0101_0101;

/// Some cells of one tile.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub tile: usize,
    pub cells: u64,
}

impl Patch {
    pub(super) fn overlaps(self, other: Patch) -> bool {
        self.tile == other.tile && self.cells & other.cells != 0
    }
}

/// Where the cells of a map lie among its tiles.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    /// Tiles from one row of them to the next.
    pub stride: usize,
    pub count: usize,
}

impl Tiling {
    pub(super) fn of(grid: &BitGrid) -> Tiling {
        Tiling::with_spare_cols(grid, 1)
    }

    /// A tiling with at least `spare` columns of fence, for moves that go so far.
    pub(super) fn with_spare_cols(grid: &BitGrid, spare: usize) -> Tiling {
        let stride = (grid.size.cols + spare).div_ceil(8);
        Tiling { stride, count: (grid.size.rows / 8 + 3) * stride }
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
        // Eight rows of 64 cells make eight tiles side by side: each takes a byte of every row.
        for top in (0..rows).step_by(8) {
            for index in 0..cols.div_ceil(64) {
                let mut strips = [0; 8];
                for (strip, row) in strips.iter_mut().zip(top..rows) {
                    *strip = grid.strip(row, index);
                }
                let first_tile = self.patch_at(Pos::new(top, 64 * index)).tile;
                for byte in 0..8 {
                    let bytes = strips.map(|strip| (strip >> (8 * byte)) as u8);
                    let cells = u64::from_le_bytes(bytes);
                    if cells != 0 {
                        take(Patch { tile: first_tile + byte, cells });
                    }
                }
            }
        }
    }

    #[inline]
    pub(super) fn patch_at(self, pos: Pos) -> Patch {
        let tile = (pos.row / 8 + 1) * self.stride + pos.col / 8;
        Patch { tile, cells: 1 << (pos.row % 8 * 8 + pos.col % 8) }
    }

    /// The places of the cells of `patch`.
    #[inline]
    pub(super) fn positions(self, patch: Patch) -> impl Iterator<Item = Pos> {
        let top = (patch.tile / self.stride - 1) * 8;
        let left = patch.tile % self.stride * 8;
        ones(patch.cells).map(move |bit| Pos::new(top + bit / 8, left + bit % 8))
    }

    /// Where the cells that leave their tile get by one move, on the next tile.
    #[inline]
    pub(super) fn spill(self, patch: Patch, dir: Dir) -> Patch {
        let Patch { tile, cells } = patch;
        match dir {
            Dir::Up => Patch { tile: tile - self.stride, cells: cells << 56 },
            Dir::Down => Patch { tile: tile + self.stride, cells: cells >> 56 },
            Dir::Left => Patch { tile: tile - 1, cells: (cells & FIRST_COL) << 7 },
            Dir::Right => Patch { tile: tile + 1, cells: cells >> 7 & FIRST_COL },
        }
    }
}

/// Where `cells` get by one move, as far as they stay on their tile.
#[inline]
pub(super) fn slide(cells: u64, dir: Dir) -> u64 {
    match dir {
        Dir::Up => cells >> 8,
        Dir::Down => cells << 8,
        Dir::Left => (cells & !FIRST_COL) >> 1,
        Dir::Right => cells << 1 & !FIRST_COL,
    }
}
