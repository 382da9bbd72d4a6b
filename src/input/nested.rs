//! A map written as a list of lists, whose size no header gives.

use super::{is_gap, Input, Legend, Result};
use crate::{BitGrid, Size};

impl Input {
    /// A map written either as its [`size`](Input::size) and its [`bits`](Input::bits), or as a
    /// list of lists on one line or many, within the same limits. Takes O(cells) time.
    ///
    /// ```
    /// use gridflood::{Input, Legend};
    /// let legend = Legend { open: b'0', wall: b'1' };
    /// let read = |text: &'static str| Input::new(text.as_bytes()).sized_or_nested(legend).unwrap();
    /// assert_eq!(read("[[0, 1], [0, 0]]"), read("2 2\n01\n00"));
    /// ```
    pub fn sized_or_nested(&mut self, legend: Legend) -> Result<BitGrid> {
        if self.skip(is_gap)? != b'[' {
            let size = self.size()?;
            return self.bits(size, legend);
        }
        self.at += 1;
        let mut cells = Vec::new();
        let mut size = Size { rows: 0, cols: 0 };
        while self.letter_of(if size.rows == 0 { b"[" } else { b"[]" })? == b'[' {
            let start = cells.len();
            cells.push(self.letter_of(&[legend.open, legend.wall])?);
            loop {
                match self.letter_of(&[legend.open, legend.wall, b']'])? {
                    b']' => break,
                    cell => cells.push(cell),
                }
            }
            let cols = if size.rows == 0 { cells.len() } else { size.cols };
            self.expect_count(cols, "cells", cells.len() - start)?;
            size = self.within_limits(Size { rows: size.rows + 1, cols })?;
        }
        let mut open = BitGrid::empty(size);
        for (row, letters) in cells.chunks(size.cols).enumerate() {
            super::bit_rows::pack(letters, legend, &mut open, row);
        }
        #[cfg(gridflood_trace)]
        crate::trace::bit_map(&open);
        Ok(open)
    }

    fn letter_of(&mut self, letters: &[u8]) -> Result<u8> {
        let letter = self.skip(is_gap)?;
        if !letters.contains(&letter) {
            return Err(self.unexpected(format_args!("one of '{}'", letters.escape_ascii())));
        }
        self.at += 1;
        Ok(letter)
    }
}
