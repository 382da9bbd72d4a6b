//! A map written as a list of lists, whose size no header gives.

use super::{is_gap, Input, Legend, Result};
use crate::{BitGrid, Grid, Size};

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
        let map = self.nested_grid(&[legend.open, legend.wall])?;
        Ok(BitGrid::cells_where(&map, |&cell| cell == legend.open))
    }

    /// It begins at the outer `[`. The first row sets the width.
    fn nested_grid(&mut self, alphabet: &[u8]) -> Result<Grid<u8>> {
        let cell_or_end = [alphabet, b"]"].concat();
        let mut map = Grid { size: Size { rows: 0, cols: 0 }, cells: Vec::new() };
        self.at += 1;
        while self.letter_of(if map.size.rows == 0 { b"[" } else { b"[]" })? == b'[' {
            let start = map.cells.len();
            let mut letter = self.letter_of(alphabet)?;
            while letter != b']' {
                map.cells.push(letter);
                letter = self.letter_of(&cell_or_end)?;
            }
            let cols = if start == 0 { map.cells.len() } else { map.size.cols };
            self.expect_count(cols, "cells", map.cells.len() - start)?;
            map.size = self.within_limits(Size { rows: map.size.rows + 1, cols })?;
        }
        #[cfg(gridflood_trace)]
        crate::trace::map(map.size, |pos| map[pos] as char);
        Ok(map)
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
