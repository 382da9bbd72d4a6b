//! The rules for a row of cells, whatever a cell looks like.

use super::error::{Quoted, Result};
use super::output::{Output, Print};
use super::scanner::Input;
use crate::target::IS_C_EXPORT;
use crate::Size;

/// One way of writing cells. By default, separators may stand around them.
pub(super) trait Spelling {
    type Cell;

    /// What to tell someone whose row is too short.
    const SHORT_ROW_ADVICE: Option<&'static str> = None;

    /// Moves to the next row, and says whether there is one.
    #[inline]
    fn seek_row(&self, input: &mut Input) -> Result<bool> {
        Ok((!IS_C_EXPORT && input.enter_tidy_line()) || input.next_content()?.is_some())
    }

    /// Moves to the next cell on this line, and says whether there is one.
    #[inline]
    fn seek_cell(&self, input: &mut Input) -> Result<bool> {
        Ok(input.next_on_line()?.is_some_and(|byte| byte != b'\n'))
    }

    /// Like [`seek_cell`](Spelling::seek_cell), on this line or a later one.
    fn seek_any_cell(&self, input: &mut Input) -> Result<bool> {
        self.seek_row(input)
    }

    /// Reads the cell that begins here, or names what is wrong with it.
    fn read_cell(&self, input: &mut Input) -> Result<Self::Cell>;
}

/// The bytes that a cell may be.
pub(super) struct Alphabet<'a>(pub &'a [u8]);

impl Alphabet<'_> {
    /// The cell that `byte` stands for: itself, or else its capital.
    pub(super) fn cell_for(&self, byte: u8) -> Option<u8> {
        let known = |byte: u8| self.0.iter().copied().find(|&cell| cell == byte);
        known(byte).or_else(|| known(byte.to_ascii_uppercase()))
    }
}

impl Spelling for Alphabet<'_> {
    type Cell = u8;

    fn read_cell(&self, input: &mut Input) -> Result<u8> {
        let next = input.peek()?;
        let cell = next.and_then(|byte| self.cell_for(byte));
        let cell = cell.ok_or_else(|| input.unexpected(self, next))?;
        input.consume(1);
        Ok(cell)
    }
}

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
    #[inline]
    pub(super) fn begin_row(&mut self, row: usize, size: Size) -> Result<RowStart> {
        if self.next_content()?.is_none() {
            return Err(self.miscount(size.rows, " row", row));
        }
        Ok(self.row_start())
    }

    #[inline]
    pub(super) fn row_start(&self) -> RowStart {
        if self.at_line_start {
            RowStart::OwnLine
        } else {
            RowStart::SharedLine
        }
    }

    /// The cell in column `col`. A C export takes it from the next line if this one has ended.
    pub(super) fn cell<S: Spelling>(
        &mut self,
        col: usize,
        size: Size,
        spelling: &S,
    ) -> Result<S::Cell> {
        let is_there =
            if IS_C_EXPORT { spelling.seek_any_cell(self)? } else { spelling.seek_cell(self)? };
        if is_there {
            return spelling.read_cell(self);
        }
        let error = self.miscount(size.cols, " cell", col);
        Err(match S::SHORT_ROW_ADVICE {
            Some(advice) => error.with_advice(advice),
            None => error,
        })
    }

    /// Refuses a row that goes on after its last cell.
    #[inline]
    pub(super) fn end_row(
        &mut self,
        start: RowStart,
        size: Size,
        spelling: &impl Spelling,
    ) -> Result<()> {
        if IS_C_EXPORT || self.window().first() == Some(&b'\n') {
            return Ok(());
        }
        let mut found = size.cols;
        while self.row_goes_on(start)? {
            spelling.read_cell(self)?;
            found += 1;
        }
        if found > size.cols {
            return Err(self.miscount(size.cols, " cell", found));
        }
        Ok(())
    }

    fn row_goes_on(&mut self, start: RowStart) -> Result<bool> {
        Ok(match start {
            RowStart::OwnLine => self.next_on_line()?.is_some_and(|byte| byte != b'\n'),
            RowStart::SharedLine => self.attached()?.is_some(),
        })
    }

    /// Every reader of grids calls this once it has a whole one.
    pub(super) fn note_grid(&mut self) {
        self.has_read_grid = true;
    }
}
