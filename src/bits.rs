//! A grid at one bit a cell.
//!
//! Column `c` is bit `c % 64` of its row's word `c / 64`, so `<< 1` moves cells right. Drawings
//! in this crate put bit 0 on the left, as on the map. Zeros fence the grid, so a search may look
//! at any cell's neighbours without asking whether they exist:
//!
//! ```text
//! 0 0 0 0 0 0     a row above
//! x x x x 0 0     at least one spare bit ends each row, and is also left of the next row
//! x x x x 0 0
//! 0 0 0 0 0 0     a row below, and one more word
//! ```

use crate::{Pos, Size};
use alloc::{vec, vec::Vec};
use core::ops::Index;

/// Enough for a judge's grid without regrowing.
const FIRST_WORDS: usize = 1 << 15;

/// A grid of `bool` at one bit a cell. The searches take `true` as open and `false` as a wall.
/// Indexing off the grid panics.
///
/// ```
/// use gridflood::{BitGrid, Pos, Size};
/// let mut open = BitGrid::from_fn(Size { rows: 2, cols: 3 }, |pos| pos.col != 1);
/// assert!(!open[Pos::new(0, 1)]);
/// open.set(Pos::new(0, 1), true);
/// assert!(open[Pos::new(0, 1)]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    pub(crate) size: Size,
    /// Words from one row to the next.
    pub(crate) stride: usize,
    pub(crate) words: Vec<u64>,
}

impl BitGrid {
    /// A grid of `value(pos)`, called in reading order.
    pub fn from_fn(size: Size, mut value: impl FnMut(Pos) -> bool) -> BitGrid {
        let mut grid = BitGrid::unfilled(size);
        for row in 0..size.rows {
            let words = grid.row_mut(row);
            for col in 0..size.cols {
                words[col / 64] |= (value(Pos::new(row, col)) as u64) << (col % 64);
            }
        }
        grid
    }

    /// The height and width.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Changes one cell. Panics if it is off the grid.
    #[inline]
    pub fn set(&mut self, pos: Pos, value: bool) {
        self.put(self.bit_at(pos), value);
    }

    /// Whole only once every row has been asked for: a header may claim more than arrives.
    pub(crate) fn unfilled(size: Size) -> BitGrid {
        let stride = size.cols / 64 + 1;
        BitGrid {
            size,
            stride,
            words: vec![0; ((size.rows + 2) * stride + 1).min(FIRST_WORDS + 2 * stride)],
        }
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        if self.words.len() <= (row + 3) * self.stride {
            self.words.resize((2 * row + 3).min(self.size.rows + 2) * self.stride + 1, 0);
        }
        &mut self.words[(row + 1) * self.stride..][..self.stride]
    }

    #[inline]
    pub(crate) fn bit_at(&self, pos: Pos) -> usize {
        assert!(self.size.contains(pos), "the cell is off the grid");
        (pos.row + 1) * self.stride * 64 + pos.col
    }

    pub(crate) fn put(&mut self, bit: usize, value: bool) {
        let word = &mut self.words[bit / 64];
        *word = *word & !(1 << (bit % 64)) | (value as u64) << (bit % 64);
    }

    #[inline]
    pub(crate) fn get(&self, bit: usize) -> bool {
        self.words[bit / 64] >> (bit % 64) & 1 == 1
    }
}

impl Index<Pos> for BitGrid {
    type Output = bool;

    #[inline]
    fn index(&self, pos: Pos) -> &bool {
        &[false, true][self.get(self.bit_at(pos)) as usize]
    }
}
