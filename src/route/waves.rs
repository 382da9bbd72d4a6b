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
//! other. So one word holds both waves, and the way back needs only the second bit of a distance:
//! of a cell's neighbours at `d - 1` and `d + 1`, it tells which is which.

use super::Route;
use crate::{BitGrid, Dir, Move, Pos};
use alloc::{vec, vec::Vec};

const FIRST_COL: u64 = 0x0101_0101_0101_0101;
const LAST_COL: u64 = FIRST_COL << 7;
/// The colour of a tile's first cell.
const WHITE: u64 = 0xaa55_aa55_aa55_aa55;

#[derive(Clone, Copy, Default)]
struct Tile {
    dry: u64,
    /// The present wave, and the next as it forms.
    front: u64,
    /// The cells that a wave has left, by the second bit of their distance.
    passed: [u64; 2],
}

pub(super) struct Waves {
    /// Row after row, inside a fence of empty tiles.
    tiles: Vec<Tile>,
    stride: usize,
    source: Pos,
    distance: usize,
    /// The first `count` are the tiles that the present wave touches.
    active: Vec<u32>,
    count: usize,
    next: Vec<u32>,
}

impl Waves {
    pub(super) fn new(open: &BitGrid, source: Pos) -> Waves {
        let stride = open.size.cols / 8 + 2;
        let mut tiles = vec![Tile::default(); (open.size.rows / 8 + 3) * stride];
        for (row, words) in open.words.chunks(open.stride).skip(1).take(open.size.rows).enumerate()
        {
            let band = &mut tiles[(row / 8 + 1) * stride + 1..][..stride - 1];
            for (tiles, word) in band.chunks_mut(8).zip(words) {
                for (tile, byte) in tiles.iter_mut().zip(word.to_le_bytes()) {
                    tile.dry |= (byte as u64) << (row % 8 * 8);
                }
            }
        }
        let (tile, cell) = (tile_of(source, stride), cell_of(source));
        tiles[tile].dry &= !cell;
        tiles[tile].front = cell;
        let (active, next) = (vec![tile as u32], Vec::new());
        Waves { tiles, stride, source, distance: 0, active, count: 1, next }
    }

    /// Moves the wave on along the `allowed` ones of [`Dir::ALL`]; returns whether any is left.
    #[inline(always)]
    pub(super) fn advance(&mut self, allowed: [bool; 4]) -> bool {
        let [up, down, left, right] = allowed.map(|allowed| if allowed { !0 } else { 0 });
        let is_white = (self.source.row + self.source.col + self.distance) % 2 == 0;
        let colour = if is_white { WHITE } else { !WHITE };
        if self.next.len() <= 5 * self.count {
            self.next.resize(6 * self.count + 1, 0);
        }
        let (tiles, next, mut count) = (&mut self.tiles[..], &mut self.next[..], 0);
        for &index in &self.active[..self.count] {
            let here = index as usize;
            let wave = tiles[here].front & colour;
            tiles[here].front ^= wave;
            tiles[here].passed[self.distance / 2 % 2] |= wave;
            // No branch: the slot is always written, and kept only if the tile is newly wet.
            let mut wet = |index: usize, cells: u64| {
                let tile = &mut tiles[index];
                let cells = cells & tile.dry;
                next[count] = index as u32;
                count += ((cells != 0) & (tile.front & !colour == 0)) as usize;
                tile.dry ^= cells;
                tile.front |= cells;
            };
            let (up, down, left, right) = (wave & up, wave & down, wave & left, wave & right);
            wet(here, up >> 8 | down << 8 | (left & !FIRST_COL) >> 1 | (right & !LAST_COL) << 1);
            wet(here - self.stride, up << 56);
            wet(here + self.stride, down >> 56);
            wet(here - 1, (left & FIRST_COL) << 7);
            wet(here + 1, (right & LAST_COL) >> 7);
        }
        core::mem::swap(&mut self.active, &mut self.next);
        self.count = count;
        self.distance += 1;
        count > 0
    }

    #[inline]
    pub(super) fn visit_front(&self, mut visit: impl FnMut(Pos)) {
        for &index in &self.active[..self.count] {
            let (row, col) = (index / self.stride as u32 - 1, index % self.stride as u32 - 1);
            let mut cells = self.tiles[index as usize].front;
            while cells != 0 {
                let bit = cells.trailing_zeros();
                visit(Pos::new((row * 8 + bit / 8) as usize, (col * 8 + bit % 8) as usize));
                cells &= cells - 1;
            }
        }
    }

    /// Floods as far as `start`, then walks from there to the source, preferring `order`.
    pub(super) fn way_home(mut self, start: Pos, order: [Dir; 4]) -> Option<Route> {
        while self.tiles[tile_of(start, self.stride)].front & cell_of(start) == 0 {
            if !self.advance([true; 4]) {
                return None;
            }
        }
        let mut distance = self.distance;
        Some(Route::walk(start, self.source, order, |at, dir| {
            let next = at.shifted(dir.offset());
            let nearer = self.tiles[tile_of(next, self.stride)].passed[(distance - 1) / 2 % 2];
            let fits = nearer & cell_of(next) != 0;
            distance -= fits as usize;
            fits
        }))
    }
}

#[inline]
fn tile_of(pos: Pos, stride: usize) -> usize {
    pos.row.wrapping_add(8) / 8 * stride + pos.col.wrapping_add(8) / 8
}

#[inline]
fn cell_of(pos: Pos) -> u64 {
    1 << (pos.row % 8 * 8 + pos.col % 8)
}
