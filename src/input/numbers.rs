//! Rows whose cells are numbers. They keep the rules of rows of letters.

use super::{ends_line, is_gap, Input, Result, END};
use crate::{Grid, Size};
use std::convert::{TryFrom, TryInto};
use std::ops::RangeInclusive;

/// Room for a judge's grid without regrowing, but no more: a header may claim more than arrives.
const FIRST_CELLS: usize = 1 << 22;

impl Input {
    /// A number that may have a minus sign.
    #[inline]
    pub fn signed(&mut self) -> Result<i64> {
        let is_negative = self.skip(is_gap)? == b'-' && self.text[self.at + 1].is_ascii_digit();
        self.at += is_negative as usize;
        let magnitude = self.number()? as i128;
        let number = i64::try_from(if is_negative { -magnitude } else { magnitude });
        number.map_err(|_| self.error("the number is too large"))
    }

    /// A grid of numbers within `range`, with separators between them. The cells have the range's
    /// integer type, and a narrow one is quicker to fill and to search. No number is beyond an `i64`.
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
        self.within_limits(size)?;
        let mut cells = Vec::with_capacity(FIRST_CELLS.min(size.rows * size.cols));
        for _ in 0..size.rows {
            self.number_cells(&range, size.cols, &mut cells)?;
        }
        let grid = Grid { size, cells };
        #[cfg(gridflood_trace)]
        crate::trace::map(size, |pos| grid[pos].try_into().unwrap_or(0_i64));
        Ok(grid)
    }

    /// Reads a row of `count` numbers. `read` is told how many have been found, reads one or more,
    /// and says how many have been found then.
    #[inline]
    pub(super) fn numbers(
        &mut self,
        count: usize,
        mut read: impl FnMut(&mut Input, usize) -> Result<usize>,
    ) -> Result<()> {
        if self.skip(is_gap)? == END {
            return Err(self.unexpected("a row of numbers"));
        }
        let has_own_line = self.begins_line();
        let mut found = 0;
        let is_space = |byte| is_gap(byte) && !ends_line(byte);
        while (found < count || has_own_line) && !ends_line(self.skip(is_space)?) {
            found = read(self, found)?;
        }
        self.expect_count(count, "numbers", found)
    }

    /// Adds a row of `cols` cells.
    pub(super) fn number_cells<T: Copy + Default + TryFrom<i64> + TryInto<i64>>(
        &mut self,
        range: &RangeInclusive<T>,
        cols: usize,
        cells: &mut Vec<T>,
    ) -> Result<()> {
        let low = (*range.start()).try_into().unwrap_or(i64::MIN);
        let high = (*range.end()).try_into().unwrap_or(i64::MAX);
        self.numbers(cols, |input, found| {
            let cell = input.signed()?;
            if cell < low || cell > high {
                return Err(
                    input.error(format_args!("a cell must be {low} to {high}, found {cell}"))
                );
            }
            cells.push(T::try_from(cell).unwrap_or_default());
            // Most grids have cells of one digit, which need no more than this.
            let mut found = found + 1;
            let mut at = input.at;
            loop {
                let (cell, length) = match input.text[at..] {
                    [b' ', digit @ b'0'..=b'9', b' ', ..] => ((digit - b'0') as i64, 2),
                    [b' ', b'-', digit @ b'0'..=b'9', b' ', ..] => (-((digit - b'0') as i64), 3),
                    _ => break,
                };
                if found >= cols || cell < low || cell > high {
                    break;
                }
                cells.push(T::try_from(cell).unwrap_or_default());
                found += 1;
                at += length;
            }
            input.at = at;
            Ok(found)
        })
    }
}
