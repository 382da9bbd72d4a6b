//! A map written as a list of lists, whose size no header gives.

use super::{input::MAX_SIDE, rows::Alphabet, Input, Legend, Result};
use crate::{BitGrid, Size};
use alloc::vec::Vec;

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
        if !self.accept(b'[')? {
            let size = self.size()?;
            return self.bits(size, legend);
        }
        let mut row = self.nested_row(legend)?;
        let mut open = BitGrid::unfilled(Size { rows: 0, cols: row.len() });
        loop {
            open.size.rows += 1;
            if row.len() != open.size.cols {
                return Err(self.miscount(open.size.cols, " cell", row.len()));
            }
            self.nested_side(open.size.rows)?;
            let words = open.row_mut(self.within_limit(open.size)?.rows - 1);
            for (col, &cell) in row.iter().enumerate() {
                words[col / 64] |= ((cell == legend.open) as u64) << (col % 64);
            }
            if self.accept(b']')? {
                break;
            }
            if self.at_end()? {
                return Err(self.unexpected(&"']'", None));
            }
            row = self.nested_row(legend)?;
        }
        #[cfg(gridflood_export)]
        self.note_grid();
        Ok(open)
    }

    fn nested_row(&mut self, legend: Legend) -> Result<Vec<u8>> {
        if !self.accept(b'[')? {
            let found = self.peek()?;
            return Err(self.unexpected(&"'['", found));
        }
        let (allowed, mut row) = ([legend.open, legend.wall, b']'], Vec::new());
        while !self.accept(b']')? {
            match self.peek()? {
                Some(cell) if allowed.contains(&cell) => row.push(cell),
                found => return Err(self.unexpected(&Alphabet(&allowed), found)),
            }
            self.consume(1);
            self.nested_side(row.len())?;
        }
        self.nested_side(row.len())?;
        Ok(row)
    }

    fn nested_side(&self, side: usize) -> Result<()> {
        if (1..=MAX_SIDE).contains(&side) {
            return Ok(());
        }
        Err(self.error(&[&"a side must be 1 to ", &MAX_SIDE, &", found ", &side]))
    }

    fn accept(&mut self, byte: u8) -> Result<bool> {
        let found = self.next_content()? == Some(byte);
        if found {
            self.consume(1);
        }
        Ok(found)
    }
}
