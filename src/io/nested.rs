//! A map written as a list of lists, whose size no header gives.

use super::input::MAX_SIDE;
use super::{Input, Legend, Result};
use crate::{BitGrid, Pos, Size};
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
        self.expects_grid = true;
        let open = self.nested_rows(legend)?;
        self.has_read_case = true;
        #[cfg(gridflood_trace)]
        crate::trace::bit_map(&open);
        Ok(open)
    }

    /// What follows the outer `[`. The first row sets the width.
    fn nested_rows(&mut self, legend: Legend) -> Result<BitGrid> {
        let mut cells = self.nested_row(legend)?;
        let mut open = BitGrid::empty(Size::new(0, cells.len()));
        loop {
            let Size { rows: row, cols } = open.size();
            if cells.len() != cols {
                #[cfg(not(gridflood_lean))]
                return Err(self.miscount(cols, "cell", cells.len()));
                #[cfg(gridflood_lean)]
                return Err(self.error("the rows differ in length"));
            }
            self.within_limit(Size::new(row + 1, cols))?;
            open.add_row();
            for (col, &cell) in cells.iter().enumerate() {
                open.set(Pos::new(row, col), cell == legend.open);
            }
            if self.accept(b']')? {
                return Ok(open);
            }
            if self.at_end()? {
                return Err(self.unexpected("']'", None));
            }
            cells = self.nested_row(legend)?;
        }
    }

    fn nested_row(&mut self, legend: Legend) -> Result<Vec<u8>> {
        if !self.accept(b'[')? {
            let found = self.next_content()?;
            return Err(self.unexpected("'['", found));
        }
        let mut row = Vec::new();
        while row.len() <= MAX_SIDE && !self.accept(b']')? {
            match self.next_content()? {
                Some(cell) if cell == legend.open || cell == legend.wall => row.push(cell),
                #[cfg(not(gridflood_lean))]
                found => return Err(self.not_among(&[legend.open, legend.wall, b']'], found)),
                #[cfg(gridflood_lean)]
                found => return Err(self.unexpected("a cell", found)),
            }
            self.consume(1);
        }
        self.within_side_limit(row.len())?;
        Ok(row)
    }

    fn accept(&mut self, byte: u8) -> Result<bool> {
        let found = self.next_content()? == Some(byte);
        if found {
            self.consume(1);
        }
        Ok(found)
    }
}
