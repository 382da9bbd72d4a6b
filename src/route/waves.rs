//! Breadth-first search on tiles of 8×8 cells, one word a tile.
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
//! Like the squares of a chessboard, cells of one wave share a colour and the next wave has the
//! other, so one word holds both. The way back needs only the second bit of a distance: of a
//! cell's neighbours at `d - 1` and `d + 1`, it tells which is which.

use super::Route;
use crate::{BitGrid, Dir, Pos};
use alloc::{vec, vec::Vec};

const FIRST_COL: u64 = 0x0101_0101_0101_0101;
const LAST_COL: u64 = FIRST_COL << 7;
/// The colour of a tile's first cell.
const WHITE: u64 = 0xaa55_aa55_aa55_aa55;
/// On this few tiles, it pays to ask whether a wave is at an edge at all.
const THIN: usize = 8;

#[derive(Clone, Copy, Default)]
struct Tile {
    /// Open cells that no wave has left yet.
    ahead: u64,
    /// The present wave, and the next as it forms.
    front: u64,
    /// The cells that a wave has left, by the second bit of their distance.
    passed: [u64; 2],
}

/// Some cells of one tile.
#[derive(Clone, Copy)]
struct Patch {
    tile: usize,
    cells: u64,
}

pub(super) struct Waves {
    /// Row after row, inside a fence of empty tiles.
    tiles: Vec<Tile>,
    stride: usize,
    /// The tiles that have a front. A tile stays for many waves, so the list seldom changes.
    wet: Vec<usize>,
    colour: u64,
    distance: usize,
}

impl Waves {
    pub(super) fn new(open: &BitGrid, source: Pos) -> Waves {
        let stride = open.size.cols / 8 + 2;
        let mut tiles = vec![Tile::default(); (open.size.rows / 8 + 3) * stride];
        let bands = open.words[open.stride..].chunks(8 * open.stride);
        for (band, rows) in tiles.chunks_mut(stride).skip(1).zip(bands) {
            for (col, tiles) in band[1..].chunks_mut(8).enumerate() {
                let word = |row: usize| *rows.get(row * open.stride + col).unwrap_or(&0);
                let words: [u64; 8] = core::array::from_fn(word);
                for (byte, tile) in tiles.iter_mut().enumerate() {
                    tile.ahead = u64::from_le_bytes(words.map(|word| (word >> (8 * byte)) as u8));
                }
            }
        }
        let Patch { tile, cells } = Patch::at(source, stride);
        tiles[tile].front = cells;
        let colour = if cells & WHITE != 0 { WHITE } else { !WHITE };
        Waves { tiles, stride, wet: vec![tile], colour, distance: 0 }
    }

    /// Moves the wave on along the `allowed` ones of [`Dir::ALL`], after showing it to `visit`.
    #[inline(always)]
    fn advance(&mut self, allowed: [bool; 4], is_thin: bool, mut visit: impl FnMut(Patch)) {
        let (tiles, wet, stride) = (&mut self.tiles[..], &mut self.wet, self.stride);
        for index in (0..wet.len()).rev() {
            let here = wet[index];
            let tile = &mut tiles[here];
            let wave = tile.front & self.colour;
            visit(Patch { tile: here, cells: wave });
            let [up, down, left, right] = allowed.map(|allowed| if allowed { wave } else { 0 });
            let spread = up >> 8 | down << 8 | (left & !FIRST_COL) >> 1 | (right & !LAST_COL) << 1;
            tile.passed[self.distance / 2 % 2] |= wave;
            tile.ahead &= !wave;
            tile.front = (tile.front | spread) & tile.ahead;
            if tile.front == 0 {
                wet.swap_remove(index);
            }
            let mut spill = |there: usize, cells: u64| {
                if !is_thin || cells != 0 {
                    let tile = &mut tiles[there];
                    let was_dry = tile.front == 0;
                    tile.front |= cells & tile.ahead;
                    // Written with `&&`, this would be two branches, and both hard to foresee.
                    if was_dry != (tile.front == 0) {
                        wet.push(there);
                    }
                }
            };
            spill(here - stride, up << 56);
            spill(here + stride, down >> 56);
            spill(here - 1, (left & FIRST_COL) << 7);
            spill(here + 1, (right & LAST_COL) >> 7);
        }
        (self.colour, self.distance) = (!self.colour, self.distance + 1);
    }

    /// Calls `visit` with every cell that the flood reaches, and its distance.
    #[inline]
    pub(super) fn visit_all(mut self, allowed: [bool; 4], mut visit: impl FnMut(Pos, usize)) {
        while !self.wet.is_empty() {
            let (stride, distance) = (self.stride as u32, self.distance);
            self.advance(allowed, false, |Patch { tile, mut cells }| {
                let (row, col) = (tile as u32 / stride - 1, tile as u32 % stride - 1);
                while cells != 0 {
                    let bit = cells.trailing_zeros();
                    visit(
                        Pos::new((row * 8 + bit / 8) as usize, (col * 8 + bit % 8) as usize),
                        distance,
                    );
                    cells &= cells - 1;
                }
            });
        }
    }

    /// Floods as far as `goal`, and returns its distance.
    pub(super) fn reach(&mut self, goal: Pos) -> Option<usize> {
        let at = Patch::at(goal, self.stride);
        while self.tiles[at.tile].front & at.cells == 0 {
            match self.wet.len() {
                0 => return None,
                1..=THIN => self.advance([true; 4], true, drop),
                _ => self.advance([true; 4], false, drop),
            }
        }
        Some(self.distance)
    }

    /// Floods as far as `start`, then walks from there to the source, preferring `order`.
    #[inline(always)]
    pub(super) fn way_home(mut self, start: Pos, order: [Dir; 4]) -> Option<Route> {
        let (mut at, mut route) = (Patch::at(start, self.stride), Route::default());
        for left in (0..self.reach(start)?).rev() {
            for dir in order {
                let next = at.beside(dir, self.stride);
                if self.tiles[next.tile].passed[left / 2 % 2] & next.cells != 0 {
                    route.go(dir, 1);
                    at = next;
                    break;
                }
            }
        }
        Some(route)
    }
}

impl Patch {
    fn at(pos: Pos, stride: usize) -> Patch {
        let tile = (pos.row / 8 + 1) * stride + pos.col / 8 + 1;
        Patch { tile, cells: 1 << (pos.row % 8 * 8 + pos.col % 8) }
    }

    /// The neighbour of a single cell.
    fn beside(self, dir: Dir, stride: usize) -> Patch {
        let Patch { tile, cells } = self;
        let (tile, cells) = match dir {
            Dir::Up => (tile - stride * (cells >> 8 == 0) as usize, cells.rotate_right(8)),
            Dir::Down => (tile + stride * (cells << 8 == 0) as usize, cells.rotate_left(8)),
            Dir::Left if cells & FIRST_COL != 0 => (tile - 1, cells << 7),
            Dir::Left => (tile, cells >> 1),
            Dir::Right if cells & LAST_COL != 0 => (tile + 1, cells >> 7),
            Dir::Right => (tile, cells << 1),
        };
        Patch { tile, cells }
    }
}
