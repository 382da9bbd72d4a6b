//! Gathering rows into a [`Grid`], with or without a header.

use super::error::{Error, Result};
use super::input::MAX_SIDE;
use super::rows::Spelling;
use super::scanner::Input;
use crate::target::IS_C_EXPORT;
use crate::{Grid, Size};
use alloc::vec::Vec;

/// Room for a judge's grid without regrowing, but no more: a header may claim more than arrives.
const FIRST_CELLS: usize = 1 << 22;

/// The fast path of a [`Spelling`], whose `read_cell` is its plain twin.
pub(super) trait Tidy: Spelling {
    /// Adds up to `wanted` cells from the start of `text`, and returns how many bytes they took.
    /// It never refuses: it stops at whatever is not plainly right.
    fn take_tidy(&self, text: &[u8], wanted: usize, cells: &mut Vec<Self::Cell>) -> usize;
}

/// Where a grid stops.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Given(Size),
    ToBlankLine,
    ToEnd,
}

impl Input {
    /// Inlined, so that a C export carries only the extent that it uses.
    #[inline(always)]
    pub(super) fn read_cells<S: Tidy>(
        &mut self,
        extent: Extent,
        spelling: &S,
    ) -> Result<Grid<S::Cell>> {
        self.row_lines.clear();
        let grid = match extent {
            Extent::Given(size) => self.counted_rows(size, spelling)?,
            _ => self.uncounted_rows(extent, spelling)?,
        };
        self.note_grid();
        Ok(grid)
    }

    fn counted_rows<S: Tidy>(&mut self, size: Size, spelling: &S) -> Result<Grid<S::Cell>> {
        self.within_limit(size)?;
        let mut cells = Vec::with_capacity((size.rows * size.cols).min(FIRST_CELLS));
        for row in 0..size.rows {
            if !spelling.seek_row(self)? {
                return Err(self.miscount(size.rows, " row", row));
            }
            self.row_lines.note(row, self.line);
            self.whole_row(size, spelling, &mut cells)?;
        }
        Ok(Grid { size, cells })
    }

    /// The first row sets the width.
    fn uncounted_rows<S: Tidy>(&mut self, extent: Extent, spelling: &S) -> Result<Grid<S::Cell>> {
        if !spelling.seek_row(self)? {
            return Err(self.unexpected(&"a grid", None));
        }
        self.row_lines.note(0, self.line);
        let mut cells = Vec::new();
        self.has_skipped_cr = false;
        while cells.len() <= MAX_SIDE && spelling.seek_cell(self)? {
            // Elsewhere a CR only separates. Here it would join all the rows into one.
            if self.has_skipped_cr {
                return Err(
                    self.error(&[&"a line ends in CR alone: save the file with LF or CRLF"])
                );
            }
            cells.push(spelling.read_cell(self)?);
        }
        let mut size = self.within_limit(Size::new(1, cells.len()))?;
        loop {
            let last_line = self.line;
            let has_more = spelling.seek_row(self)?;
            let follows_blank_line = self.line > last_line + 1;
            if !has_more || (follows_blank_line && extent == Extent::ToBlankLine) {
                return Ok(Grid { size, cells });
            }
            // No count of rows would show that this was a row of spaces, trimmed to nothing.
            if let Some(advice) = S::SHORT_ROW_ADVICE.filter(|_| follows_blank_line) {
                let error =
                    Error::at_line(last_line + 1, &[&"expected a row, found an empty line"]);
                return Err(error.with_advice(advice));
            }
            self.row_lines.note(size.rows, self.line);
            size = self.within_limit(Size::new(size.rows + 1, size.cols))?;
            self.whole_row(size, spelling, &mut cells)?;
        }
    }

    /// Takes what is tidy at once, and one cell the careful way wherever that stops.
    #[inline]
    fn whole_row<S: Tidy>(
        &mut self,
        size: Size,
        spelling: &S,
        cells: &mut Vec<S::Cell>,
    ) -> Result<()> {
        let start = self.row_start();
        let first = cells.len();
        let end = first + size.cols;
        while cells.len() < end {
            if !IS_C_EXPORT {
                let bytes = spelling.take_tidy(self.window(), end - cells.len(), cells);
                self.consume(bytes);
            }
            if cells.len() < end {
                cells.push(self.cell(cells.len() - first, size, spelling)?);
            }
        }
        self.end_row(start, size, spelling)
    }
}
