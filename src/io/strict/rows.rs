//! The rules for a row of cells, whatever a cell looks like.
//!
//! A row never continues on the next line, and a row that begins a line must end it.

use super::row_lines::RowLines;
use crate::io::letters::is_drawn;
use crate::io::{Error, Input, Result};
use alloc::vec::Vec;

const TRIMMED_ADVICE: &str = "spaces are cells here, also at the end of a line";

/// The grid or the list that is being read, or that was read last.
#[derive(Default)]
pub(super) struct Rows {
    /// `None` where cells are numbers.
    alphabet: Option<Vec<u8>>,
    /// Whether a separator is a cell, so that each row is taken from the first byte of its line.
    is_drawn: bool,
    /// What a message calls a row.
    row_name: &'static str,
    cell_name: &'static str,
    cols: usize,
    /// The row that was begun last.
    pub(super) last: usize,
    last_began_line: bool,
    pub(super) lines: RowLines,
}

impl Input {
    pub(in crate::io) fn check_numbers(&mut self, row_name: &'static str, cell_name: &'static str) {
        self.checks.rows = Rows { row_name, cell_name, ..Rows::default() };
    }

    /// Returns the bytes that may be skipped between two cells without a check.
    pub(in crate::io) fn check_letters(&mut self, alphabet: &[u8]) -> &'static [u8] {
        self.check_numbers("row", "cell");
        self.checks.rows.alphabet = Some(alphabet.into());
        self.checks.rows.is_drawn = is_drawn(alphabet);
        if self.checks.rows.is_drawn {
            b""
        } else {
            b" \t,;"
        }
    }

    /// Calls `read_row` at the first cell of each row, and checks that the row ends after it.
    /// It takes no `Size`, so that a submitted file which reads only edges holds no code for grids.
    #[inline(always)]
    pub(in crate::io) fn each_row(
        &mut self,
        rows: usize,
        cols: usize,
        mut read_row: impl FnMut(&mut Input, usize) -> Result<()>,
    ) -> Result<()> {
        for row in 0..rows {
            self.leave_line()?;
            if self.lines_to_row(self.checks.rows.is_drawn)?.is_none() {
                return Err(self.miscount(rows, self.checks.rows.row_name, row));
            }
            self.begin_row(row, cols);
            read_row(self, row)?;
            self.end_row()?;
        }
        Ok(())
    }

    /// A drawn row cannot follow other content on its line.
    #[inline]
    pub(in crate::io) fn leave_line(&mut self) -> Result<()> {
        if self.checks.rows.is_drawn && self.is_inside_line {
            if let Some(byte) = self.next_on_line()?.filter(|&byte| byte != b'\n') {
                return Err(self.unexpected("the end of the line", Some(byte)));
            }
        }
        Ok(())
    }

    #[inline]
    pub(in crate::io) fn begin_row(&mut self, row: usize, cols: usize) {
        let line = self.checks.line();
        let rows = &mut self.checks.rows;
        rows.lines.note(row, line);
        rows.last = row;
        rows.cols = cols;
        rows.last_began_line = !self.is_inside_line;
    }

    /// Moves to the next cell of a row that lacks `missing` cells, and refuses the end of the line.
    #[inline]
    pub(in crate::io) fn expect_cell(&mut self, missing: usize) -> Result<()> {
        let Rows { is_drawn, cols, cell_name, .. } = self.checks.rows;
        if self.next_in_row(is_drawn)?.is_some_and(|byte| byte != b'\n') {
            return Ok(());
        }
        let error = self.miscount(cols, cell_name, cols - missing);
        Err(if is_drawn { error.with_advice(TRIMMED_ADVICE) } else { error })
    }

    /// The letter that begins here: itself, or else its capital.
    pub(in crate::io) fn letter(&mut self) -> Result<u8> {
        if self.alphabet().contains(&b' ') && self.take_wide_space()? {
            return Ok(b' ');
        }
        let next = self.peek()?;
        let known = |byte: u8| self.alphabet().contains(&byte).then_some(byte);
        let Some(cell) = next.and_then(|byte| known(byte).or(known(byte.to_ascii_uppercase())))
        else {
            return Err(self.not_among(self.alphabet(), next));
        };
        self.consume(1);
        Ok(cell)
    }

    fn alphabet(&self) -> &[u8] {
        self.checks.rows.alphabet.as_deref().unwrap_or_default()
    }

    /// Refuses a row that goes on after its last cell.
    #[inline]
    pub(in crate::io) fn end_row(&mut self) -> Result<()> {
        if !self.row_goes_on()? {
            return Ok(());
        }
        let Rows { cols, cell_name, .. } = self.checks.rows;
        let found = cols + self.spare_cells()?;
        Err(self.miscount(cols, cell_name, found))
    }

    #[inline]
    fn row_goes_on(&mut self) -> Result<bool> {
        if self.checks.rows.last_began_line {
            return Ok(self.next_on_line()?.is_some_and(|byte| byte != b'\n'));
        }
        Ok(self.attached()?.is_some())
    }

    #[cold]
    fn spare_cells(&mut self) -> Result<usize> {
        let mut count = 0;
        while self.row_goes_on()? {
            if self.checks.rows.alphabet.is_some() {
                self.letter()?;
            } else {
                self.signed()?;
            }
            count += 1;
        }
        Ok(count)
    }

    /// Elsewhere a CR only separates. Before cell `col` of a row that sets the width, it would join
    /// all the rows into one.
    pub(in crate::io) fn refuse_cr_alone(&self, col: usize) -> Result<()> {
        if col > 0 && self.checks.place.follows_cr {
            return Err(self.error("a line ends in CR alone: save the file with LF or CRLF"));
        }
        Ok(())
    }

    /// An empty line among the last `lines` may be a row of spaces that was trimmed to nothing.
    /// Without a header, no count of rows would show that.
    pub(in crate::io) fn refuse_trimmed_row(&self, lines: usize) -> Result<()> {
        if self.checks.rows.is_drawn && lines > 1 {
            let empty_line = self.checks.line() - lines + 1;
            let error = Error::at_line(empty_line, "expected a row, found an empty line");
            return Err(error.with_advice(TRIMMED_ADVICE));
        }
        Ok(())
    }
}
