//! Grids whose cells are single bytes.

use super::error::{Error, Quoted, Result};
use super::grids::{Extent, Tidy};
use super::rows::{Alphabet, Spelling};
use super::scanner::{is_separator, Input};
use crate::target::IS_C_EXPORT;
use crate::{Grid, Pos, Size};
use alloc::vec::Vec;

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
        self.read_letters(Extent::Given(size), alphabet)
    }

    /// Like [`grid`](Input::grid), without a header: every line that is left is a row, as wide as
    /// the first.
    ///
    /// ```
    /// let map = gridflood::Input::new("123\n456\n".as_bytes()).grid_to_end(b"0123456789").unwrap();
    /// assert_eq!(map.map(|digit| digit - b'0').row(1), [4, 5, 6]);
    /// ```
    pub fn grid_to_end(&mut self, alphabet: &[u8]) -> Result<Grid<u8>> {
        self.read_letters(Extent::ToEnd, alphabet)
    }

    /// Like [`grid_to_end`](Input::grid_to_end), but a blank line ends the grid too.
    ///
    /// ```
    /// let mut input = gridflood::Input::new(".#\n..\n\nUUL\n".as_bytes());
    /// assert_eq!(input.grid_to_blank_line(b".#").unwrap().rows(), 2);
    /// assert_eq!(input.word().unwrap(), "UUL");
    /// ```
    pub fn grid_to_blank_line(&mut self, alphabet: &[u8]) -> Result<Grid<u8>> {
        self.read_letters(Extent::ToBlankLine, alphabet)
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
        let mut places = map.positions_of(mark);
        let (cause, row) = match (places.next(), places.next()) {
            (Some(only), None) => return Ok(only),
            (_, Some(second)) => ("the grid has a second ", second.row),
            (None, None) => ("the grid has no ", map.rows().saturating_sub(1)),
        };
        let line = self.row_lines.line_of(row).map_or(self.line, |line| line.min(self.line));
        Err(Error::at_line(line, &[&cause, &Quoted(&[mark])]))
    }

    #[inline(always)]
    fn read_letters(&mut self, extent: Extent, alphabet: &[u8]) -> Result<Grid<u8>> {
        let map = if alphabet.iter().any(|&cell| is_separator(cell)) {
            self.read_cells(extent, &Drawn(Letters::new(alphabet, |_| false)))?
        } else {
            self.read_cells(extent, &Letters::new(alphabet, is_separator))?
        };
        #[cfg(gridflood_trace)]
        crate::trace::map(map.size(), |pos| map[pos] as char);
        Ok(map)
    }
}

/// In [`Letters::meanings`], the values that are no cell. Both have the top bit, as no ASCII has.
const GAP: u8 = 0x80;
const UNTIDY: u8 = 0x81;
/// How many packed cells share one check.
const BLOCK: usize = 16;

/// Letters that are packed, or parted by separators.
struct Letters<'a> {
    alphabet: Alphabet<'a>,
    /// For each byte, the cell that it stands for.
    meanings: [u8; 256],
}

impl<'a> Letters<'a> {
    fn new(alphabet: &'a [u8], is_gap: impl Fn(u8) -> bool) -> Letters<'a> {
        let mut meanings = [UNTIDY; 256];
        if !IS_C_EXPORT {
            (0..=b';').filter(|&byte| is_gap(byte)).for_each(|gap| meanings[gap as usize] = GAP);
            let cells = || alphabet.iter().copied().filter(|cell| (b' '..=b'~').contains(cell));
            cells().for_each(|cell| meanings[cell.to_ascii_lowercase() as usize] = cell);
            // Second, so that a lower-case letter of the alphabet stands for itself.
            cells().for_each(|cell| meanings[cell as usize] = cell);
        }
        Letters { alphabet: Alphabet(alphabet), meanings }
    }

    /// Takes whole blocks of packed cells, or all of `text`, and returns how many cells.
    #[inline]
    fn take_packed(&self, text: &[u8], cells: &mut Vec<u8>) -> usize {
        let is_as_written = |block: &&[u8]| {
            block.iter().fold(0, |odd, &byte| odd | (self.meanings[byte as usize] ^ byte)) == 0
                && block.is_ascii()
        };
        let mut count = text.chunks_exact(BLOCK).take_while(is_as_written).count() * BLOCK;
        if count + BLOCK > text.len()
            && text.rchunks_exact(BLOCK).next().filter(is_as_written).is_some()
        {
            count = text.len();
        }
        cells.extend_from_slice(&text[..count]);
        count
    }
}

impl Spelling for Letters<'_> {
    type Cell = u8;

    fn read_cell(&self, input: &mut Input) -> Result<u8> {
        self.alphabet.read_cell(input)
    }
}

impl Tidy for Letters<'_> {
    #[inline]
    fn take_tidy(&self, text: &[u8], wanted: usize, cells: &mut Vec<u8>) -> usize {
        let end = cells.len() + wanted;
        let mut taken = self.take_packed(&text[..wanted.min(text.len())], cells);
        while cells.len() < end && taken < text.len() {
            match self.meanings[text[taken] as usize] {
                UNTIDY => break,
                GAP => {}
                cell => cells.push(cell),
            }
            taken += 1;
        }
        taken
    }
}

/// Letters among which a space is a cell, so that nothing parts them.
struct Drawn<'a>(Letters<'a>);

impl Spelling for Drawn<'_> {
    type Cell = u8;

    const SHORT_ROW_ADVICE: Option<&'static str> =
        Some("spaces are cells here, also at the end of a line");

    fn seek_row(&self, input: &mut Input) -> Result<bool> {
        Ok(input.next_line_as_drawn()?.is_some())
    }

    fn seek_cell(&self, input: &mut Input) -> Result<bool> {
        Ok(input.next_as_drawn()?.is_some_and(|byte| byte != b'\n'))
    }

    fn seek_any_cell(&self, input: &mut Input) -> Result<bool> {
        Ok(self.seek_cell(input)? || self.seek_row(input)?)
    }

    fn read_cell(&self, input: &mut Input) -> Result<u8> {
        if self.0.alphabet.0.contains(&b' ') && input.take_wide_space()? {
            return Ok(b' ');
        }
        self.0.read_cell(input)
    }
}

impl Tidy for Drawn<'_> {
    fn take_tidy(&self, text: &[u8], wanted: usize, cells: &mut Vec<u8>) -> usize {
        self.0.take_tidy(text, wanted, cells)
    }
}
