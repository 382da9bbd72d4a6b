//! On which line each row of the last grid stood, for a complaint that comes after reading.

use alloc::vec::Vec;

/// Only a row that is not on the line after the row before takes an entry.
#[derive(Default)]
pub(super) struct RowLines(Vec<RowLine>);

struct RowLine {
    row: usize,
    line: usize,
}

impl RowLines {
    #[inline]
    pub(super) fn note(&mut self, row: usize, line: usize) {
        if self.line_of(row) != Some(line) {
            self.0.push(RowLine { row, line });
        }
    }

    #[inline]
    pub(super) fn line_of(&self, row: usize) -> Option<usize> {
        let noted = self.0.iter().rfind(|noted| noted.row <= row)?;
        Some(noted.line + (row - noted.row))
    }
}
