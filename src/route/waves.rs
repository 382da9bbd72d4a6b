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

use super::{Leg, Route};
use crate::{BitGrid, Dir, Pos};
use alloc::{vec, vec::Vec};

const FIRST_COL: u64 = 0x0101_0101_0101_0101;
const LAST_COL: u64 = FIRST_COL << 7;
/// The colour of a tile's first cell.
const WHITE: u64 = 0xaa55_aa55_aa55_aa55;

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
    fn advance(&mut self, allowed: [bool; 4], mut visit: impl FnMut(Patch)) {
        let (tiles, wet, stride) = (&mut self.tiles[..], &mut self.wet, self.stride);
        for index in (0..wet.len()).rev() {
            let here = wet[index];
            let tile = &mut tiles[here];
            let wave = tile.front & self.colour;
            visit(Patch { tile: here, cells: wave });
            let [up, down, left, right] = allowed.map(|allowed| if allowed { wave } else { 0 });
            tile.pass(wave, spread(up, down, left, right), self.distance);
            if tile.front == 0 {
                wet.swap_remove(index);
            }
            let mut spill = |there: usize, cells: u64| {
                let tile = &mut tiles[there];
                let was_dry = tile.front == 0;
                tile.front |= cells & tile.ahead;
                // Written with `&&`, this would be two branches, and both hard to foresee.
                if was_dry != (tile.front == 0) {
                    wet.push(there);
                }
            };
            spill(here - stride, up << 56);
            spill(here + stride, down >> 56);
            spill(here - 1, (left & FIRST_COL) << 7);
            spill(here + 1, (right & LAST_COL) >> 7);
        }
        (self.colour, self.distance) = (!self.colour, self.distance + 1);
    }

    /// Moves a wave that is all on one tile, for as long as it stays there: that needs neither
    /// the list nor the neighbours.
    fn sprint(&mut self) {
        let (here, ahead) = (self.wet[0], |tile: usize| self.tiles[tile].ahead);
        let doors = ahead(here - self.stride) >> 56
            | ahead(here + self.stride) << 56
            | (ahead(here - 1) & LAST_COL) >> 7
            | (ahead(here + 1) & FIRST_COL) << 7;
        let tile = &mut self.tiles[here];
        while let (wave @ 1.., 0) = (tile.front, tile.front & doors) {
            tile.pass(wave, spread(wave, wave, wave, wave), self.distance);
            (self.colour, self.distance) = (!self.colour, self.distance + 1);
        }
    }

    /// Calls `visit` with every cell that the flood reaches, and its distance.
    #[inline]
    pub(super) fn visit_all(mut self, allowed: [bool; 4], mut visit: impl FnMut(Pos, usize)) {
        while !self.wet.is_empty() {
            let (stride, distance) = (self.stride as u32, self.distance);
            self.advance(allowed, |Patch { tile, mut cells }| {
                let (row, col) = (tile as u32 / stride - 1, tile as u32 % stride - 1);
                while cells != 0 {
                    let bit = cells.trailing_zeros();
                    let pos = Pos::new((row * 8 + bit / 8) as usize, (col * 8 + bit % 8) as usize);
                    visit(pos, distance);
                    cells &= cells - 1;
                }
            });
        }
    }

    /// Floods as far as `goal`, and returns its distance.
    pub(super) fn reach(&mut self, goal: Pos) -> Option<usize> {
        let at = Patch::at(goal, self.stride);
        while self.tiles[at.tile].front & at.cells == 0 {
            if *self.wet.first()? != at.tile && self.wet.len() == 1 {
                self.sprint();
            }
            self.advance([true; 4], drop);
        }
        Some(self.distance)
    }

    /// Floods as far as `start`, then walks from there to the source, preferring `order`.
    #[inline(always)]
    pub(super) fn way_home(mut self, start: Pos, order: [Dir; 4]) -> Option<Route> {
        let mut at = Patch::at(start, self.stride);
        let mut legs = vec![Leg(0); self.reach(start)?];
        for (left, leg) in legs.iter_mut().rev().enumerate().rev() {
            for dir in order {
                let next = at.beside(dir, self.stride);
                if self.tiles[next.tile].passed[left / 2 % 2] & next.cells != 0 {
                    (at, *leg) = (next, Leg(dir as u8));
                    break;
                }
            }
        }
        Some(Route { legs })
    }
}

/// Where the cells that go each way arrive, within their tile.
fn spread(up: u64, down: u64, left: u64, right: u64) -> u64 {
    up >> 8 | down << 8 | (left & !FIRST_COL) >> 1 | (right & !LAST_COL) << 1
}

impl Tile {
    fn pass(&mut self, wave: u64, next: u64, distance: usize) {
        self.passed[distance / 2 % 2] |= wave;
        self.ahead &= !wave;
        self.front = (self.front | next) & self.ahead;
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
            Dir::Up if cells >> 8 == 0 => (tile - stride, cells << 56),
            Dir::Up => (tile, cells >> 8),
            Dir::Down if cells << 8 == 0 => (tile + stride, cells >> 56),
            Dir::Down => (tile, cells << 8),
            Dir::Left if cells & FIRST_COL != 0 => (tile - 1, cells << 7),
            Dir::Left => (tile, cells >> 1),
            Dir::Right if cells & LAST_COL != 0 => (tile + 1, cells >> 7),
            Dir::Right => (tile, cells << 1),
        };
        Patch { tile, cells }
    }
}
