//! The base of the reader that checks everything, and names the line and the cause of a fault.
//!
//! ```text
//! refusals     the messages
//! scanner      bytes, separators, lines, numbers and words
//! row_lines    where the last grid's rows stood
//! rows         the rules for a row of cells
//! ```

mod refusals;
mod row_lines;
mod rows;
mod scanner;

/// What the reader must remember only in order to check.
#[derive(Default)]
pub(super) struct Checks {
    place: scanner::Place,
    rows: rows::Rows,
}

impl Checks {
    #[inline]
    pub(super) fn note_content(&mut self) {
        self.place.touches_content = true;
        self.place.follows_cr = false;
    }

    /// The line being read, from 1.
    fn line(&self) -> usize {
        self.place.lines_passed + 1
    }
}
