//! A grid at one bit a cell.
//!
//! The rows lie one after the other in a single line of bits, and a cell is known by its number
//! on that line. Bit `n` is bit `n % 64` of word `n / 64`, so `<< 1` moves cells right. Drawings in
//! this crate put bit 0 on the left, as on the map. Zeros fence the grid, so a search may look at
//! any cell's neighbours without asking whether they exist:
//!
//! ```text
//! 0 0 0 0 0 0 0 0     a margin of more than a row
//! x x x x x 0 0 0     at least one spare bit ends each row, and is also left of the next row
//! x x x x x 0 0 0
//! 0 0 0 0 0 0 0 0     another margin
//! ```
//!
//! With its spare bits, a row is a whole number of words. Only on a long map of under 16 columns do
//! several rows share a word.

use super::simd::matches;
use super::{Grid, Move, Pos, Size};
use std::ops::{Index, Range};

/// A grid of `bool` at one bit a cell. The searches take `true` as open and `false` as a wall.
/// Indexing off the grid panics, and names the cell and the size.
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
    pub(super) size: Size,
    /// Bits from one row to the next.
    pub(super) pitch: usize,
    pub(super) words: Vec<u64>,
}

impl BitGrid {
    /// A grid of `value(pos)`, called in reading order.
    pub fn from_fn(size: Size, mut value: impl FnMut(Pos) -> bool) -> BitGrid {
        BitGrid::from_flags(size, |row, flags| {
            for (col, flag) in flags.iter_mut().enumerate() {
                *flag = value(Pos::new(row, col)) as u8;
            }
        })
    }

    /// The cells of `grid` that pass `test`, which is called in reading order.
    ///
    /// Takes O(cells) time; a simple test of bytes runs on many at once.
    ///
    /// ```
    /// use gridflood::{BitGrid, Grid, Pos, Size};
    /// let heights = Grid::from_fn(Size::new(1, 4), |pos| pos.col * 10);
    /// let dry = BitGrid::cells_where(&heights, |&height| height > 15);
    /// assert!(!dry[Pos::new(0, 1)] && dry[Pos::new(0, 2)]);
    /// ```
    pub fn cells_where<T>(grid: &Grid<T>, mut test: impl FnMut(&T) -> bool) -> BitGrid {
        BitGrid::from_flags(grid.size(), |row, flags| {
            for (flag, cell) in flags.iter_mut().zip(grid.row(row)) {
                *flag = test(cell) as u8;
            }
        })
    }

    /// A grid on which only `cells` are `true`, in O(cells given + size / 64) time. Panics if one
    /// is off the grid.
    #[track_caller]
    pub fn with_cells(size: Size, cells: impl IntoIterator<Item = Pos>) -> BitGrid {
        let mut grid = BitGrid::empty(size);
        for pos in cells {
            grid.set(pos, true);
        }
        grid
    }

    /// The height and width.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Changes one cell. Panics if it is off the grid.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, pos: Pos, value: bool) {
        self.size.index_of(pos);
        self.put(self.bit_at(pos), value);
    }

    /// All `false`. The system hands out zeroed memory only as it is touched.
    pub(super) fn empty(size: Size) -> BitGrid {
        let is_narrow = size.cols < 16 && size.rows >= 128;
        let whole_words = (size.cols / 64 + 1) * 64;
        let pitch = if is_narrow { (size.cols + 1).next_power_of_two() } else { whole_words };
        // Each margin is a row and two words.
        let count = (size.rows + 2).saturating_mul(pitch).div_ceil(64) + 4;
        BitGrid { size, pitch, words: vec![0; count] }
    }

    /// `fill_row` writes a byte for each cell of a row, 1 or 0. The compiler can make vector code
    /// of such a loop, and could not of one that gathers bits.
    fn from_flags(size: Size, mut fill_row: impl FnMut(usize, &mut [u8])) -> BitGrid {
        let mut grid = BitGrid::empty(size);
        let mut flags = vec![0; size.cols + 64];
        for row in 0..size.rows {
            fill_row(row, &mut flags[..size.cols]);
            for col in (0..size.cols).step_by(64) {
                grid.put_strip(Pos { row, col }, matches(&flags[col..], 1));
            }
        }
        grid
    }

    /// Writes up to 64 cells of a row, from a column that 64 divides. Rows must come in order.
    #[inline]
    pub(super) fn put_strip(&mut self, first: Pos, cells: u64) {
        let bit = self.bit_at(first);
        let (word, place) = (&mut self.words[bit / 64], bit % 64);
        // Reading memory that is still untouched would cost a second page fault.
        *word = if place == 0 { cells } else { *word & first_bits(place) | cells << place };
    }

    /// The words before the first row, and after the last.
    #[inline]
    fn margin(&self) -> usize {
        self.pitch / 64 + 2
    }

    /// All words but the margins.
    #[inline]
    pub(super) fn words_of_map(&self) -> Range<usize> {
        self.margin()..self.words.len() - self.margin()
    }

    /// The number of a cell's bit. Whether the cell is on the grid is not checked.
    #[inline]
    pub(super) fn bit_at(&self, pos: Pos) -> usize {
        self.margin() * 64 + pos.row * self.pitch + pos.col
    }

    /// The cell whose bit this is.
    #[inline]
    pub(super) fn pos_of(&self, bit: usize) -> Pos {
        let place = bit - self.margin() * 64;
        Pos::new(place / self.pitch, place % self.pitch)
    }

    /// What a move adds to the number of a cell's bit.
    #[inline]
    pub(super) fn bits_moved_by(&self, by: impl Move) -> isize {
        by.offset().rows * self.pitch as isize + by.offset().cols
    }

    /// The number of a neighbour's bit.
    #[inline]
    pub(super) fn beside(&self, bit: usize, by: impl Move) -> usize {
        bit.wrapping_add_signed(self.bits_moved_by(by))
    }

    #[inline]
    pub(super) fn get(&self, bit: usize) -> bool {
        self.words[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn put(&mut self, bit: usize, value: bool) {
        let word = &mut self.words[bit / 64];
        *word = *word & !(1 << (bit % 64)) | (value as u64) << (bit % 64);
    }

    /// The 64 bits from `bit` on, wherever in a word that is.
    #[inline]
    pub(super) fn window(&self, bit: usize) -> u64 {
        let pair = &self.words[bit / 64..bit / 64 + 2];
        // In two steps, since a shift by 64 is not allowed.
        pair[0] >> (bit % 64) | pair[1] << 1 << (63 - bit % 64)
    }

    /// The cells of `row` from column `64 * index` on, with zeros past the row's end.
    #[inline]
    pub(super) fn strip(&self, row: usize, index: usize) -> u64 {
        let bit = self.bit_at(Pos { row, col: 64 * index });
        self.words[bit / 64] >> (bit % 64) & first_bits(self.pitch)
    }

    /// The places of `cells`, whose bit 0 is the grid's bit `first`.
    #[cfg(gridflood_trace)]
    pub(super) fn positions_in(&self, first: usize, cells: u64) -> impl Iterator<Item = Pos> + '_ {
        ones(cells).map(move |bit| self.pos_of(first + bit))
    }
}

impl Index<Pos> for BitGrid {
    type Output = bool;

    #[inline]
    #[track_caller]
    fn index(&self, pos: Pos) -> &bool {
        self.size.index_of(pos);
        &[false, true][self.get(self.bit_at(pos)) as usize]
    }
}

/// A word whose first `count` bits are set: all of them if `count` is 64 or more.
#[inline]
pub(super) fn first_bits(count: usize) -> u64 {
    !u64::MAX.checked_shl(count as u32).unwrap_or(0)
}

/// The numbers of the bits that are set in `word`, lowest first.
#[inline]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let lowest = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(lowest)
    })
}
