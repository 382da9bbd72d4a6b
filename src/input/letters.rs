//! Rows whose cells are single bytes.
//!
//! A row never continues on the next line, and a row that begins a line must end it.

use super::{ends_line, is_gap, Error, Input, Result, END};
use crate::{Grid, Pos, Size};

/// The letters that a cell may be.
pub(super) struct Alphabet<'a> {
    letters: &'a [u8],
    /// For each byte, the cell that it stands for, or 0.
    cells: [u8; 256],
}

impl Alphabet<'_> {
    pub(super) fn of(letters: &[u8]) -> Alphabet<'_> {
        let mut cells = [0; 256];
        letters.iter().for_each(|&cell| cells[cell.to_ascii_lowercase() as usize] = cell);
        letters.iter().for_each(|&cell| cells[cell as usize] = cell);
        Alphabet { letters, cells }
    }
}

impl Input {
    /// A grid whose cells are single bytes from `alphabet`, which must be ASCII. A lower-case
    /// letter that is not in `alphabet` stands for its capital.
    ///
    /// If `alphabet` holds a space or another separator, a row is taken as it is drawn, from the
    /// first byte of its line. For rows that differ in length, use [`whole_line`](Input::whole_line).
    ///
    /// Takes O(cells) time and a byte a cell. A `size` beyond the limits of [`size`](Input::size)
    /// is refused.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("2 2\n.e\n#.\n #\n# \n".as_bytes());
    /// let size = input.size().unwrap();
    /// assert_eq!(input.grid(size, b".#E").unwrap().row(0), b".E");
    /// assert_eq!(input.grid(size, b" #").unwrap().row(0), b" #");
    /// ```
    pub fn grid(&mut self, size: Size, alphabet: &[u8]) -> Result<Grid<u8>> {
        let alphabet = Alphabet::of(alphabet);
        let mut cells = Vec::with_capacity(self.within_limits(size)?.rows * size.cols);
        for _ in 0..size.rows {
            self.letters(&alphabet, size.cols, &mut cells)?;
        }
        #[cfg(gridflood_trace)]
        crate::trace::map(size, |pos| cells[pos.row * size.cols + pos.col] as char);
        Ok(Grid { size, cells })
    }

    /// Where `mark` stands on `map`, the grid just read. Refuses a map with none, or with several.
    /// Takes O(cells) time.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("1 3\nSEE\n".as_bytes());
    /// let size = input.size().unwrap();
    /// let map = input.grid(size, b".SE").unwrap();
    /// assert_eq!(input.sole_mark(&map, b'S').unwrap(), gridflood::Pos::new(0, 0));
    /// let error = input.sole_mark(&map, b'E').unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: row 1 has a second 'E'");
    /// ```
    pub fn sole_mark(&self, map: &Grid<u8>, mark: u8) -> Result<Pos> {
        let mut places = map.positions_of(mark);
        let first = places.next().ok_or_else(|| self.missing_mark(mark))?;
        places.next().map_or(Ok(first), |second| Err(self.repeated_mark(mark, second)))
    }

    pub(super) fn missing_mark(&self, mark: u8) -> Error {
        self.error(format_args!("the grid has no {:?}", mark as char))
    }

    pub(super) fn repeated_mark(&self, mark: u8, second: Pos) -> Error {
        self.error(format_args!("row {} has a second {:?}", second.row + 1, mark as char))
    }

    /// Moves to the first cell of a row, or to the end. Spaces after a header are no cells.
    pub(super) fn find_row(&mut self, alphabet: &Alphabet) -> Result<u8> {
        if !self.begins_line() {
            self.skip(|byte| is_gap(byte) && byte != b'\n')?;
        }
        self.skip(|byte| is_gap(byte) && alphabet.cells[byte as usize] == 0)
    }

    /// Adds a row of `cols` cells. If they are packed, or have single spaces, they come in one go.
    pub(super) fn letters(
        &mut self,
        alphabet: &Alphabet,
        cols: usize,
        cells: &mut Vec<u8>,
    ) -> Result<()> {
        if self.find_row(alphabet)? == END {
            return Err(self.unexpected("a row"));
        }
        let cell_of = |&byte: &u8| alphabet.cells[byte as usize];
        let has_own_line = self.begins_line();
        let start = cells.len();
        let rest = &self.text[self.at..];
        let is_spaced = cols > 1 && rest[1..].starts_with(b" ") && cell_of(&b' ') == 0;
        if is_spaced {
            let before_space = |pair: &[u8]| cell_of(&pair[0]) * (pair[1] == b' ') as u8;
            cells.extend(rest.chunks_exact(2).take(cols - 1).map(before_space));
        } else {
            cells.extend(rest.iter().take(cols).map(cell_of));
        }
        if cells[start..].contains(&0) {
            cells.truncate(start);
        }
        self.at += (cells.len() - start) * (1 + is_spaced as usize);
        loop {
            let byte = self.text[self.at];
            let is_past_row = is_gap(byte) && cells.len() - start >= cols;
            if ends_line(byte) || is_past_row && !has_own_line {
                return self.expect_count(cols, "cells", cells.len() - start);
            } else if cell_of(&byte) != 0 && !is_past_row {
                cells.push(cell_of(&byte));
            } else if !is_gap(byte) {
                let letters = alphabet.letters.escape_ascii();
                return Err(self.unexpected(format_args!("one of '{letters}'")));
            }
            self.at += 1;
        }
    }
}
