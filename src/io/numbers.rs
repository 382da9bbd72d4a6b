//! Grids whose cells are numbers.

use super::headerless::Extent;
use super::input::is_separator;
use super::letters::FIRST_CELLS;
use super::{Input, Result};
use crate::simd::matches;
use crate::target::IS_C_EXPORT;
use crate::{Grid, Size};
use alloc::vec::Vec;
use core::convert::{TryFrom, TryInto};
use core::marker::PhantomData;
use core::ops::RangeInclusive;

/// So many digits cannot overflow an `i64`.
const SAFE_DIGITS: usize = 18;

impl Input {
    /// A grid of numbers within `range`, with separators between them. The cells have the range's integer
    /// type, and a narrow one is quicker to fill and to search. No number is beyond an `i64`.
    ///
    /// Takes O(bytes) time. A `size` beyond the limits of [`size`](Input::size) is refused.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("2 2\n0 -1\n1 0\n5 7\n0 0".as_bytes());
    /// let size = input.size().unwrap();
    /// assert_eq!(input.grid_of_numbers_in(size, -1..=1_i8).unwrap().row(0), [0, -1]);
    /// let error = input.grid_of_numbers_in(size, 0..=5).unwrap_err();
    /// assert_eq!(error.to_string(), "line 4: a cell must be 0 to 5, found 7");
    /// ```
    pub fn grid_of_numbers_in<T>(&mut self, size: Size, range: RangeInclusive<T>) -> Result<Grid<T>>
    where
        T: Copy + Default + TryFrom<i64> + TryInto<i64>,
    {
        self.within_limit(size)?;
        #[cfg(not(gridflood_lean))]
        self.check_numbers("row", "cell");
        let numbers = Numbers::within(range);
        let mut cells = Vec::with_capacity(FIRST_CELLS.min(size.rows * size.cols));
        self.each_row(size.rows, size.cols, |input, _| numbers.read(input, size.cols, &mut cells))?;
        let grid = Grid { size, cells };
        #[cfg(gridflood_trace)]
        trace_map(&grid);
        Ok(grid)
    }

    /// Like [`grid_of_numbers_in`](Input::grid_of_numbers_in), without a header: every line that is left is a
    /// row, as wide as the first.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("131,673\n201,96\n".as_bytes());
    /// assert_eq!(input.grid_of_numbers_to_end(0..=9999).unwrap().row(1), [201, 96]);
    /// ```
    pub fn grid_of_numbers_to_end<T>(&mut self, range: RangeInclusive<T>) -> Result<Grid<T>>
    where
        T: Copy + Default + TryFrom<i64> + TryInto<i64>,
    {
        #[cfg(not(gridflood_lean))]
        self.check_numbers("row", "cell");
        let numbers = Numbers::within(range);
        let grid = self.headerless(Extent::ToEnd, false, |input, count, cells| {
            numbers.read(input, count, cells)
        })?;
        #[cfg(gridflood_trace)]
        trace_map(&grid);
        Ok(grid)
    }
}

#[cfg(gridflood_trace)]
fn trace_map<T: Copy + TryInto<i64>>(grid: &Grid<T>) {
    crate::trace::map(grid.size(), |pos| grid[pos].try_into().unwrap_or(0_i64));
}

/// Numbers from `low` to `high`, all of which a `T` can hold.
struct Numbers<T> {
    low: i64,
    high: i64,
    cell: PhantomData<T>,
}

impl<T: Copy + Default + TryFrom<i64> + TryInto<i64>> Numbers<T> {
    fn within(range: RangeInclusive<T>) -> Numbers<T> {
        let low = (*range.start()).try_into().unwrap_or(i64::MIN);
        let high = (*range.end()).try_into().unwrap_or(i64::MAX);
        Numbers { low, high, cell: PhantomData }
    }

    /// Adds the last `count` cells of a row: what is tidy at once, and one cell the careful way
    /// wherever that stops.
    #[inline]
    fn read(&self, input: &mut Input, count: usize, cells: &mut Vec<T>) -> Result<()> {
        let end = cells.len() + count;
        while cells.len() < end {
            #[cfg(not(gridflood_lean))]
            input.expect_cell(end - cells.len())?;
            let found = input.signed()?;
            if !(self.low..=self.high).contains(&found) {
                #[cfg(not(gridflood_lean))]
                return Err(input.out_of_range("a cell", self.low..=self.high, found));
                #[cfg(gridflood_lean)]
                return Err(input.error("a cell is out of range"));
            }
            cells.push(narrowed(found));
            // A C export has no room for the fast paths, and its grids are small.
            if !IS_C_EXPORT {
                let bytes = self.take_tidy(input.source.buffer(), end, cells);
                if bytes > 0 {
                    input.consume(bytes);
                }
            }
        }
        Ok(())
    }

    /// Fills `cells` up to `end` from the start of `text`, and returns how many bytes that took. It
    /// never refuses: it stops at whatever is not plainly right.
    #[inline]
    fn take_tidy(&self, text: &[u8], end: usize, cells: &mut Vec<T>) -> usize {
        let mut taken = 0;
        while let Some(bytes) = self.take_single_digits(&text[taken..], end - cells.len(), cells) {
            taken += bytes;
        }
        while cells.len() < end {
            let Some(bytes) = self.take_number(&text[taken..], cells) else { break };
            taken += bytes;
        }
        taken
    }

    /// Takes one number and the separators before it, and returns how many bytes.
    #[inline(always)]
    fn take_number(&self, text: &[u8], cells: &mut Vec<T>) -> Option<usize> {
        let start = text.iter().position(|&byte| !is_separator(byte))?;
        let is_negative = text[start] == b'-';
        let first = start + is_negative as usize;
        let mut end = first;
        let mut magnitude = 0_i64;
        while let digit @ b'0'..=b'9' = *text.get(end)? {
            magnitude = magnitude.wrapping_mul(10).wrapping_add((digit - b'0') as i64);
            end += 1;
        }
        let number = if is_negative { magnitude.wrapping_neg() } else { magnitude };
        let is_tidy = (1..=SAFE_DIGITS).contains(&(end - first))
            && (is_separator(text[end]) || text[end] == b'\n')
            && (self.low..=self.high).contains(&number);
        if !is_tidy {
            return None;
        }
        cells.push(narrowed(number));
        Some(end)
    }

    /// Takes the one-digit numbers among the next 64 bytes, and returns how many bytes. Each byte
    /// is first valued as if it were such a number; masks then say which ones are:
    ///
    /// ```text
    /// text    0 -1 1 12 0
    /// digits  x  x x xx x
    /// untidy         x        a digit that no space follows, a sign that no digit follows, ..
    /// taken   x  x x
    /// ```
    #[inline(always)]
    fn take_single_digits(&self, text: &[u8], wanted: usize, cells: &mut Vec<T>) -> Option<usize> {
        let block: &[u8; 64] = text.get(..64)?.try_into().ok()?;
        let mut before = [b' '; 64];
        before[1..].copy_from_slice(&block[..63]);
        let low = self.low.clamp(-10, 10) as i8;
        let high = self.high.clamp(-10, 10) as i8;
        let mut values = [0_i8; 64];
        let mut is_digit = [0_u8; 64];
        for at in 0..64 {
            let digit = block[at].wrapping_sub(b'0');
            values[at] = if before[at] == b'-' { digit.wrapping_neg() } else { digit } as i8;
            is_digit[at] = ((digit <= 9) & (low <= values[at]) & (values[at] <= high)) as u8;
        }
        let digits = matches(&is_digit, 1);
        let spaces = matches(block, b' ');
        let untidy = !(spaces | (digits & spaces >> 1) | (matches(block, b'-') & digits >> 1));
        let before_untidy = !untidy & untidy.wrapping_sub(1);
        let mut taken = digits & before_untidy;
        let count = taken.count_ones() as usize;
        if count == 0 || count > wanted {
            return None;
        }
        let bytes = 64 - taken.leading_zeros() as usize;
        cells.extend((0..count).map(move |_| {
            let at = taken.trailing_zeros() as usize % 64;
            taken &= taken - 1;
            narrowed::<T>(values[at] as i64)
        }));
        Some(bytes)
    }
}

/// For a number that is known to fit.
#[inline(always)]
fn narrowed<T: Default + TryFrom<i64>>(number: i64) -> T {
    T::try_from(number).unwrap_or_default()
}
