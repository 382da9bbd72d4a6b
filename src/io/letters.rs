//! Grids whose cells are single bytes.

use super::headerless::Extent;
use super::input::is_separator;
use super::{Input, Result};
use crate::{Grid, Pos, Size};
use alloc::vec::Vec;
use std::io::BufRead;

/// Room for a judge's grid without regrowing, but no more: a header may claim more than arrives.
pub(super) const FIRST_CELLS: usize = 1 << 22;

/// For each byte, the cell that it stands for, or one of the two values below.
pub(super) type Meanings = [u8; 256];
const GAP: u8 = 0x80;
const UNKNOWN: u8 = 0x81;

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
    pub fn grid(&mut self, size: Size, alphabet: &[u8]) -> Result<Grid<u8>> {
        self.within_limit(size)?;
        let meanings = self.begin_letters(alphabet);
        let mut cells = Vec::with_capacity(FIRST_CELLS.min(size.rows * size.cols));
        self.each_row(size.rows, size.cols, |input, _| {
            input.letters(&meanings, size.cols, &mut cells)
        })?;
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

    fn headerless_letters(&mut self, extent: Extent, alphabet: &[u8]) -> Result<Grid<u8>> {
        let meanings = self.begin_letters(alphabet);
        let map = self.headerless(extent, is_drawn(alphabet), |input, count, cells| {
            input.letters(&meanings, count, cells)
        })?;
        #[cfg(gridflood_trace)]
        crate::trace::map(map.size(), |pos| map[pos] as char);
        Ok(map)
    }

    pub(super) fn begin_letters(&mut self, alphabet: &[u8]) -> Meanings {
        #[cfg(not(gridflood_lean))]
        let gaps = self.check_letters(alphabet);
        #[cfg(gridflood_lean)]
        let gaps = super::lean::GAPS;
        let mut meanings = [UNKNOWN; 256];
        gaps.iter().for_each(|&gap| meanings[gap as usize] = GAP);
        let cells = alphabet.iter().filter(|cell| !b"\r\n".contains(cell));
        cells.clone().for_each(|&cell| meanings[cell.to_ascii_lowercase() as usize] = cell);
        cells.for_each(|&cell| meanings[cell as usize] = cell);
        #[cfg(gridflood_lean)]
        for wide_space in [0xc2, 0xe3] {
            meanings[wide_space] = meanings[b' ' as usize];
        }
        meanings
    }

    /// Adds the last `count` cells of a row. Where `meanings` do not know a byte, the strict reader
    /// reads one cell with care: that is the plain twin of this loop.
    pub(super) fn letters(
        &mut self,
        meanings: &Meanings,
        count: usize,
        cells: &mut Vec<u8>,
    ) -> Result<()> {
        let mut next = cells.len();
        cells.resize(next + count, 0);
        while next < cells.len() {
            #[cfg(not(gridflood_lean))]
            self.expect_cell(cells.len() - next)?;
            let mut bytes = 0;
            for &byte in self.source.fill_buf().unwrap_or_default() {
                let cell = meanings[byte as usize];
                if cell.is_ascii() {
                    cells[next] = cell;
                    next += 1;
                } else if cell != GAP {
                    break;
                }
                bytes += 1;
                if next >= cells.len() {
                    break;
                }
            }
            #[cfg(not(gridflood_lean))]
            if bytes == 0 {
                cells[next] = self.letter()?;
                next += 1;
            }
            #[cfg(gridflood_lean)]
            if bytes == 0 {
                return Err(self.error("a cell is missing or unknown"));
            }
            self.consume(bytes);
        }
        Ok(())
    }
}

/// Whether rows must be taken as they are drawn, because a separator is a cell.
pub(super) fn is_drawn(alphabet: &[u8]) -> bool {
    alphabet.iter().any(|&cell| is_separator(cell))
}
