//! Gathering rows into a [`Grid`] whose size no header gives.

use super::letters::Alphabet;
use super::{ends_line, is_gap, Input, Result, END};
use crate::{Grid, Size};
use std::convert::{TryFrom, TryInto};
use std::ops::RangeInclusive;

/// What an empty line among the rows means.
#[derive(Clone, Copy, PartialEq)]
enum EmptyLine {
    Nothing,
    TheEnd,
    /// Where spaces are cells, it may be a row that an editor has trimmed to nothing.
    Fault,
}

impl Input {
    /// Like [`grid`](Input::grid), without a header: every line that is left is a row, as wide as
    /// the first.
    ///
    /// ```
    /// let map = gridflood::Input::new("123\n456\n".as_bytes()).grid_to_end(b"0123456789").unwrap();
    /// assert_eq!(map.map(|digit| digit - b'0').row(1), [4, 5, 6]);
    /// ```
    pub fn grid_to_end(&mut self, alphabet: &[u8]) -> Result<Grid<u8>> {
        let is_drawn = alphabet.iter().any(|&cell| is_gap(cell));
        let empty_line = if is_drawn { EmptyLine::Fault } else { EmptyLine::Nothing };
        self.headerless_letters(alphabet, empty_line)
    }

    /// Like [`grid_to_end`](Input::grid_to_end), but a blank line ends the grid too.
    pub fn grid_to_blank_line(&mut self, alphabet: &[u8]) -> Result<Grid<u8>> {
        self.headerless_letters(alphabet, EmptyLine::TheEnd)
    }

    /// Like [`grid_of_numbers_in`](Input::grid_of_numbers_in), without a header: every line that is
    /// left is a row, as wide as the first.
    pub fn grid_of_numbers_to_end<T>(&mut self, range: RangeInclusive<T>) -> Result<Grid<T>>
    where
        T: Copy + Default + TryFrom<i64> + TryInto<i64>,
    {
        let read = |input: &mut Input, cols, cells: &mut _| input.number_cells(&range, cols, cells);
        let count =
            |row: &[u8]| row.split(|&byte| is_gap(byte)).filter(|it| !it.is_empty()).count();
        let grid = self.headerless(&Alphabet::of(&[]), EmptyLine::Nothing, count, read)?;
        #[cfg(gridflood_trace)]
        crate::trace::map(grid.size, |pos| grid[pos].try_into().unwrap_or(0_i64));
        Ok(grid)
    }

    fn headerless_letters(&mut self, letters: &[u8], empty_line: EmptyLine) -> Result<Grid<u8>> {
        let is_cell = |byte: &&u8| !is_gap(**byte) || letters.contains(byte);
        let count = |row: &[u8]| row.iter().filter(is_cell).count();
        let alphabet = Alphabet::of(letters);
        let read = |input: &mut Input, cols, cells: &mut _| input.letters(&alphabet, cols, cells);
        let map = self.headerless(&alphabet, empty_line, count, read)?;
        #[cfg(gridflood_trace)]
        crate::trace::map(map.size, |pos| map[pos] as char);
        Ok(map)
    }

    /// The first row sets the width. `count_cells` tells that from its text, and `read` adds a row.
    fn headerless<T>(
        &mut self,
        alphabet: &Alphabet,
        empty_line: EmptyLine,
        count_cells: impl Fn(&[u8]) -> usize,
        read: impl Fn(&mut Input, usize, &mut Vec<T>) -> Result<()>,
    ) -> Result<Grid<T>> {
        self.find_row(alphabet)?;
        let first = self.text[self.at..].split(|&byte| ends_line(byte)).next();
        let cols = first.map_or(0, count_cells);
        let mut cells = Vec::new();
        read(self, cols, &mut cells)?;
        let mut rows = 1;
        loop {
            let size = self.within_limits(Size { rows, cols })?;
            let last = self.line;
            let is_at_end = self.find_row(alphabet)? == END;
            let follows_empty_line = self.line > last + 1;
            if is_at_end || follows_empty_line && empty_line == EmptyLine::TheEnd {
                return Ok(Grid { size, cells });
            } else if follows_empty_line && empty_line == EmptyLine::Fault {
                self.line = last + 1;
                return Err(self.error("expected a row, found an empty line"));
            } else if self.line == last {
                return Err(self.lone_carriage_return());
            }
            read(self, cols, &mut cells)?;
            rows += 1;
        }
    }
}
