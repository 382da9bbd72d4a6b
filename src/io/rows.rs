//! The rules for a row of cells, and the plain reader that takes one cell at a time.

use super::{error::Quoted, Input, Output, Print, Result};
use crate::{Grid, Size};
use alloc::vec::Vec;

/// The bytes that a cell may be.
pub(super) struct Alphabet<'a>(pub &'a [u8]);

impl Print for Alphabet<'_> {
    fn print_to(&self, out: &mut Output) {
        out.print("one of ").print(Quoted(self.0));
    }
}

/// Where a row began. One that began a line must also end it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowStart {
    OwnLine,
    SharedLine,
}

impl Input {
    /// A grid whose cells are single bytes from `alphabet`, which must be ASCII and hold no
    /// separator. A lower-case letter that is not in `alphabet` stands for its capital.
    ///
    /// Takes O(cells) time and a byte a cell. For two kinds of cell, [`bits`](Input::bits) is
    /// much faster.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("2 2\n.e\n#.".as_bytes());
    /// let size = input.size().unwrap();
    /// assert_eq!(input.grid(size, b".#E").unwrap().row(0), b".E");
    /// ```
    pub fn grid(&mut self, size: Size, alphabet: &[u8]) -> Result<Grid<u8>> {
        let (alphabet, mut cells) = (Alphabet(alphabet), Vec::new());
        for row in 0..size.rows {
            let start = self.begin_row(row, size)?;
            for col in 0..size.cols {
                cells.push(self.cell(col, size, &alphabet)?);
            }
            self.end_row(start, size, &alphabet)?;
        }
        #[cfg(gridflood_export)]
        self.note_grid();
        Ok(Grid { size, cells })
    }

    pub(super) fn begin_row(&mut self, row: usize, size: Size) -> Result<RowStart> {
        if self.at_end()? {
            return Err(self.miscount(size.rows, " row", row));
        }
        Ok(if self.at_line_start { RowStart::OwnLine } else { RowStart::SharedLine })
    }

    pub(super) fn cell(&mut self, col: usize, size: Size, alphabet: &Alphabet) -> Result<u8> {
        #[cfg(gridflood_export)]
        self.next_content()?;
        let next = self.next_on_line()?;
        let Some(byte) = next.filter(|&byte| byte != b'\n') else {
            return Err(self.miscount(size.cols, " cell", col));
        };
        self.consume(1);
        let known = |byte: u8| alphabet.0.iter().copied().find(|&cell| cell == byte);
        let cell = known(byte).or_else(|| known(byte.to_ascii_uppercase()));
        cell.ok_or_else(|| self.unexpected(alphabet, next))
    }

    pub(super) fn end_row(&mut self, start: RowStart, size: Size, cells: &Alphabet) -> Result<()> {
        let mut found = size.cols;
        let rest = if start == RowStart::OwnLine { Input::next_on_line } else { Input::attached };
        #[cfg(not(gridflood_export))]
        while rest(self)?.is_some_and(|byte| byte != b'\n') {
            self.cell(found, size, cells)?;
            found += 1;
        }
        if found > size.cols {
            return Err(self.miscount(size.cols, " cell", found));
        }
        Ok(())
    }

    #[cfg(gridflood_export)]
    pub(super) fn note_grid(&mut self) {
        self.has_read_grid = true;
    }
}
