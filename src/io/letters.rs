//! Grids whose cells are single bytes.

use super::headerless::Extent;
use super::input::is_separator;
use super::{Input, Result};
use crate::{Grid, Pos, Size};
use alloc::vec::Vec;

/// Room for a judge's grid without regrowing, but no more: a header may claim more than arrives.
pub(super) const FIRST_CELLS: usize = 1 << 22;

/// Unlike `contains`, this becomes vector code where `bytes` are constants.
#[inline(always)]
pub(super) fn is_among(bytes: &[u8], byte: u8) -> bool {
    bytes.iter().fold(false, |is_found, &other| is_found | (other == byte))
}

impl Input {
    /// A grid whose cells are single bytes from `alphabet`, which must be ASCII. A lower-case
    /// letter that is not in `alphabet` stands for its capital.
    ///
    /// If `alphabet` holds a space or another separator, each row must have a line of its own,
    /// and is taken as it is drawn there, from the line's first byte.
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
    #[inline(always)]
    pub fn grid(&mut self, size: Size, alphabet: &[u8]) -> Result<Grid<u8>> {
        self.within_limit(size)?;
        #[cfg(not(gridflood_lean))]
        self.begin_letters(alphabet);
        let mut cells = Vec::with_capacity(FIRST_CELLS.min(size.rows * size.cols));
        let is_cell = |byte| is_among(alphabet, byte);
        self.each_row(size, |input, _| input.letters(is_cell, size.cols, &mut cells))?;
        #[cfg(gridflood_trace)]
        crate::trace::map(size, |pos| cells[pos.row * size.cols + pos.col] as char);
        Ok(Grid { size, cells })
    }

    /// Like [`grid`](Input::grid), without a header: every line that is left is a row, as wide as
    /// the first.
    ///
    /// ```
    /// let map = gridflood::Input::new("123\n456\n".as_bytes()).grid_to_end(b"0123456789").unwrap();
    /// assert_eq!(map.map(|digit| digit - b'0').row(1), [4, 5, 6]);
    /// ```
    #[inline(always)]
    pub fn grid_to_end(&mut self, alphabet: &[u8]) -> Result<Grid<u8>> {
        self.headerless_letters(Extent::ToEnd, alphabet)
    }

    /// Like [`grid_to_end`](Input::grid_to_end), but a blank line ends the grid too.
    ///
    /// ```
    /// let mut input = gridflood::Input::new(".#\n..\n\nUUL\n".as_bytes());
    /// assert_eq!(input.grid_to_blank_line(b".#").unwrap().rows(), 2);
    /// assert_eq!(input.word().unwrap(), "UUL");
    /// ```
    #[inline(always)]
    pub fn grid_to_blank_line(&mut self, alphabet: &[u8]) -> Result<Grid<u8>> {
        self.headerless_letters(Extent::ToBlankLine, alphabet)
    }

    /// Where `mark` stands on `map`, the grid just read. Refuses a map with none, or with several.
    /// Takes O(cells) time.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("SE\nE.\n".as_bytes());
    /// let map = input.grid_to_end(b".SE").unwrap();
    /// assert_eq!(input.sole_mark(&map, b'S').unwrap(), gridflood::Pos::new(0, 0));
    /// let error = input.sole_mark(&map, b'E').unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: the grid has a second 'E'");
    /// ```
    pub fn sole_mark(&self, map: &Grid<u8>, mark: u8) -> Result<Pos> {
        let cells = &map.cells;
        let skipped = 256 * cells.chunks(256).take_while(|block| !block.contains(&mark)).count();
        match (skipped..cells.len()).find(|&slot| cells[slot] == mark) {
            Some(slot) if !cells[slot + 1..].contains(&mark) => {
                Ok(Pos::new(slot / map.size.cols, slot % map.size.cols))
            }
            #[cfg(not(gridflood_lean))]
            _ => Err(self.bad_mark(mark, map.positions_of(mark).nth(1))),
            #[cfg(gridflood_lean)]
            _ => Err(self.error("a mark is missing or repeated")),
        }
    }

    #[inline(always)]
    fn headerless_letters(&mut self, extent: Extent, alphabet: &[u8]) -> Result<Grid<u8>> {
        #[cfg(not(gridflood_lean))]
        self.begin_letters(alphabet);
        let is_cell = |byte| is_among(alphabet, byte);
        let map = self.headerless(extent, is_drawn(alphabet), |input, count, cells| {
            input.letters(is_cell, count, cells)
        })?;
        #[cfg(gridflood_trace)]
        crate::trace::map(map.size(), |pos| map[pos] as char);
        Ok(map)
    }

    /// Adds the last `count` cells of a row. Reading one letter at a time is the plain twin, which
    /// knows every spelling. The fast paths are not tried again in a row where they have failed.
    #[inline(always)]
    pub(super) fn letters(
        &mut self,
        is_cell: impl Fn(u8) -> bool + Copy,
        count: usize,
        cells: &mut Vec<u8>,
    ) -> Result<()> {
        let end = cells.len() + count;
        // A C export has no room for the fast paths, and its grids are small.
        #[cfg(not(gridflood_export))]
        let mut is_tidy = true;
        while cells.len() < end {
            #[cfg(not(gridflood_lean))]
            self.expect_cell(end - cells.len())?;
            cells.push(self.letter(is_cell)?);
            #[cfg(not(gridflood_export))]
            if is_tidy {
                is_tidy = self.take_tidy::<1>(is_cell, end, cells)
                    || !is_cell(b' ') && self.take_tidy::<2>(is_cell, end, cells);
            }
        }
        Ok(())
    }

    /// Fills `cells` up to `end`, as far as input has arrived, if every cell takes `WIDTH` bytes:
    /// either a letter, or a space and a letter. Says whether that was so.
    #[cfg(not(gridflood_export))]
    #[inline(always)]
    fn take_tidy<const WIDTH: usize>(
        &mut self,
        is_cell: impl Fn(u8) -> bool,
        end: usize,
        cells: &mut Vec<u8>,
    ) -> bool {
        #[cfg(not(gridflood_lean))]
        if WIDTH > 1 && self.checks.rows.is_drawn {
            return false;
        }
        let text = self.source.buffer();
        let bytes = WIDTH * (end - cells.len()).min(text.len() / WIDTH);
        let written = text[..bytes].chunks_exact(WIDTH);
        let is_right = |cell: &[u8]| is_cell(cell[WIDTH - 1]) & (WIDTH == 1 || cell[0] == b' ');
        let is_tidy = written.clone().fold(true, |is_tidy, cell| is_tidy & is_right(cell));
        if is_tidy {
            cells.extend(written.map(|cell| cell[WIDTH - 1]));
            self.consume(bytes);
        }
        is_tidy
    }
}

/// Whether rows must be taken as they are drawn, because a separator is a cell.
pub(super) fn is_drawn(alphabet: &[u8]) -> bool {
    alphabet.iter().any(|&cell| is_separator(cell))
}
