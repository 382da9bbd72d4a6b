//! The reader, and its numbers, words, sizes, coordinates and the end of the input.

#[cfg(not(gridflood_lean))]
use super::strict::Checks;
use super::{Error, Result};
use crate::{Pos, Size};
use alloc::{boxed::Box, string::String};
use core::ops::RangeInclusive;
use std::io::{BufRead, BufReader, Read};

/// Each page of buffer costs a page fault, which is dearer than several more reads.
const BUFFER_BYTES: usize = 1 << 15;
pub(super) const MAX_SIDE: usize = 1_000_000;
pub(super) const MAX_CELLS: usize = 100_000_000;

/// A streaming, validating reader of judge input.
///
/// Spaces, tabs, commas, semicolons, CR, a byte-order mark and the spaces U+00A0 and U+3000 all
/// separate; cells need no separator; a Ctrl-Z may close the input. Anything else out of place
/// is an [`Error`](crate::Error) that names its line. Reading takes time in proportion to the
/// bytes read, and memory in proportion to the rows that really arrive.
///
/// In a submitted file it gives the same values, and forgives more: it does not check the lengths
/// of rows, it ignores what is left over, and the end of the input stands for a missing `0 0`.
///
/// ```
/// use gridflood::{Input, Pos};
/// let mut input = Input::new("2 3\r\n. # .\r\n#.\r\n".as_bytes());
/// let size = input.size()?;
/// let error = input.grid(size, b".#").unwrap_err();
/// assert_eq!(error.to_string(), "line 3: expected 3 cells, found 2");
/// # Ok::<(), gridflood::Error>(())
/// ```
pub struct Input {
    pub(super) source: BufReader<Box<dyn Read>>,
    #[cfg(not(gridflood_lean))]
    pub(super) checks: Checks,
    /// Whether content has come since the last line break, as far as a row must know.
    pub(super) is_inside_line: bool,
    /// Once a size or a grid has begun, the lean reader forgives no fault until a case is whole.
    #[cfg_attr(not(gridflood_lean), allow(dead_code))]
    pub(super) expects_grid: bool,
    #[cfg_attr(not(gridflood_lean), allow(dead_code))]
    pub(super) has_read_case: bool,
}

/// Whether `byte` is one of the ASCII separators.
#[inline]
pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b',' | b';')
}

impl Input {
    /// Reads from a file, a byte slice or any other reader; [`run`](crate::run) does so for stdin.
    pub fn new(reader: impl Read + 'static) -> Input {
        Input {
            source: BufReader::with_capacity(BUFFER_BYTES, Box::new(reader)),
            #[cfg(not(gridflood_lean))]
            checks: Checks::default(),
            is_inside_line: false,
            expects_grid: false,
            has_read_case: false,
        }
    }

    /// Moves past `count` bytes of content.
    pub(super) fn consume(&mut self, count: usize) {
        self.source.consume(count);
        self.is_inside_line = true;
        #[cfg(not(gridflood_lean))]
        self.checks.note_content();
    }

    /// A number without a sign.
    ///
    /// In a submitted Rust file it is the quickest way to read many numbers. It has a short cut for
    /// one that stands between spaces or line breaks, and has too few digits to overflow.
    pub fn number(&mut self) -> Result<usize> {
        #[cfg(all(gridflood_lean, not(gridflood_export)))]
        if let [b' ' | b'\n', text @ ..] = self.source.buffer() {
            let mut number = 0;
            for (count, &byte) in text.iter().take(usize::BITS as usize / 4).enumerate() {
                match byte {
                    b'0'..=b'9' => number = number * 10 + (byte - b'0') as usize,
                    b' ' | b'\n' if count > 0 => {
                        self.consume(count + 1);
                        return Ok(number);
                    }
                    _ => break,
                }
            }
        }
        self.next_content()?;
        self.digits()
    }

    /// A number that may have a minus sign.
    ///
    /// ```
    /// assert_eq!(gridflood::Input::new(" -12".as_bytes()).signed().unwrap(), -12);
    /// ```
    pub fn signed(&mut self) -> Result<i64> {
        let negative = self.next_content()? == Some(b'-');
        self.consume(negative as usize);
        let magnitude = self.digits()? as u64;
        let apply = if negative { i64::checked_sub_unsigned } else { i64::checked_add_unsigned };
        apply(0, magnitude).ok_or_else(|| self.error("the number is too large"))
    }

    /// A number within `range`; a refusal calls it `name`.
    ///
    /// ```
    /// let error = gridflood::Input::new("3".as_bytes()).number_in(1..=2, "S").unwrap_err();
    /// assert_eq!(error.to_string(), "line 1: S must be 1 to 2, found 3");
    /// ```
    pub fn number_in(&mut self, range: RangeInclusive<usize>, name: &str) -> Result<usize> {
        self.next_content()?;
        match self.digits()? {
            found if range.contains(&found) => Ok(found),
            #[cfg(not(gridflood_lean))]
            found => Err(self.out_of_range(name, range, found)),
            #[cfg(gridflood_lean)]
            _ => Err(self.error(&(String::from(name) + " is out of range"))),
        }
    }

    /// Printable ASCII, up to the next separator.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("a1, h8\n".as_bytes());
    /// assert_eq!([input.word().unwrap(), input.word().unwrap()], ["a1", "h8"]);
    /// assert!(input.word().is_err());
    /// ```
    pub fn word(&mut self) -> Result<String> {
        let mut word = String::new();
        let mut next = self.next_content()?;
        while let Some(letter @ b'!'..=b'~') = next {
            word.push(letter as char);
            self.consume(1);
            next = self.attached()?;
        }
        match next {
            None if !word.is_empty() => Ok(word),
            found => Err(self.unexpected("a word", found)),
        }
    }

    /// Reads the words of `text`, and refuses any others.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("height 7\nmap".as_bytes());
    /// assert_eq!(input.literal_text("height")?.number()?, 7);
    /// let error = input.literal_text("width").err().unwrap();
    /// assert_eq!(error.to_string(), "line 2: expected 'width', found 'map'");
    /// # Ok::<(), gridflood::Error>(())
    /// ```
    pub fn literal_text(&mut self, text: &str) -> Result<&mut Input> {
        let words = text.as_bytes().split(|&byte| byte == b'\n' || is_separator(byte));
        for word in words.filter(|word| !word.is_empty()) {
            self.literal_word(word)?;
        }
        Ok(self)
    }

    /// Rows, then columns: each 1 to 1,000,000, and at most 100,000,000 cells.
    pub fn size(&mut self) -> Result<Size> {
        let size = Size { rows: self.side_length()?, cols: self.side_length()? };
        self.within_limit(size)
    }

    /// Columns, then rows, within the limits of [`size`](Input::size).
    ///
    /// ```
    /// let size = gridflood::Input::new("6 4".as_bytes()).size_cols_first().unwrap();
    /// assert_eq!((size.rows, size.cols), (4, 6));
    /// ```
    pub fn size_cols_first(&mut self) -> Result<Size> {
        let size = Size { cols: self.side_length()?, rows: self.side_length()? };
        self.within_limit(size)
    }

    /// A [`size`](Input::size), or `None` for the `0 0` that follows the last case.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("1 2\n.#\n0 0\n".as_bytes());
    /// while let Some(size) = input.size_unless_zeros()? {
    ///     assert_eq!(input.grid(size, b".#")?.row(0), b".#");
    /// }
    /// # Ok::<(), gridflood::Error>(())
    /// ```
    pub fn size_unless_zeros(&mut self) -> Result<Option<Size>> {
        Ok(self.sides_unless_zeros()?.map(|[rows, cols]| Size { rows, cols }))
    }

    /// `N` sides in any order, such as levels, rows and columns, within the limits of
    /// [`size`](Input::size); or `None` for the `N` zeros that follow the last case.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("2 3 4\n0 0 0\n".as_bytes());
    /// assert_eq!(input.sides_unless_zeros().unwrap(), Some([2, 3, 4]));
    /// assert_eq!(input.sides_unless_zeros::<3>().unwrap(), None);
    /// ```
    pub fn sides_unless_zeros<const N: usize>(&mut self) -> Result<Option<[usize; N]>> {
        #[cfg(gridflood_lean)]
        if self.at_end()? {
            return Ok(None);
        }
        self.expects_grid = true;
        let mut sides = [0; N];
        for side in &mut sides {
            self.next_content()?;
            *side = self.digits()?;
        }
        if sides == [0; N] {
            return Ok(None);
        }
        let mut cells = 1;
        for &side in &sides {
            self.within_side_limit(side)?;
            if side.saturating_mul(cells) > MAX_CELLS {
                #[cfg(not(gridflood_lean))]
                return Err(self.too_many_cells(Size::new(cells, side)));
                #[cfg(gridflood_lean)]
                return Err(self.error("the grid is too large"));
            }
            cells *= side;
        }
        Ok(Some(sides))
    }

    /// One side of a grid, 1 to 1,000,000, for a header of any other form. The readers of grids
    /// refuse a size of too many cells.
    ///
    /// ```
    /// let error = gridflood::Input::new("0".as_bytes()).side_length().unwrap_err();
    /// assert_eq!(error.to_string(), "line 1: a side must be 1 to 1000000, found 0");
    /// ```
    pub fn side_length(&mut self) -> Result<usize> {
        self.expects_grid = true;
        self.number_in(1..=MAX_SIDE, "a side")
    }

    /// One side of a square grid, within the limits of [`size`](Input::size).
    pub fn square(&mut self) -> Result<Size> {
        let side = self.side_length()?;
        self.within_limit(Size { rows: side, cols: side })
    }

    /// A row and a column on a grid of `size`, written from 1.
    ///
    /// ```
    /// use gridflood::{Input, Pos, Size};
    /// let size = Size { rows: 2, cols: 3 };
    /// let mut input = Input::new("1 2 1 2".as_bytes());
    /// assert_eq!(input.one_based(size).unwrap(), Pos::new(0, 1));
    /// assert_eq!(input.zero_based(size).unwrap(), Pos::new(1, 2));
    /// ```
    pub fn one_based(&mut self, size: Size) -> Result<Pos> {
        let row = self.number_in(1..=size.rows, "the row")?;
        Ok(Pos::new(row - 1, self.number_in(1..=size.cols, "the column")? - 1))
    }

    /// A row and a column on a grid of `size`, written from 0. Panics if the grid has no cells.
    pub fn zero_based(&mut self, size: Size) -> Result<Pos> {
        let last = size.bottom_right();
        let row = self.number_in(0..=last.row, "the row")?;
        Ok(Pos::new(row, self.number_in(0..=last.col, "the column")?))
    }

    /// A column and then a row, such as `x y`, on a grid of `size`, written from 1.
    ///
    /// ```
    /// use gridflood::{Input, Pos, Size};
    /// let size = Size { rows: 2, cols: 4 };
    /// let mut input = Input::new("3 1 3 1".as_bytes());
    /// assert_eq!(input.one_based_col_first(size).unwrap(), Pos::new(0, 2));
    /// assert_eq!(input.zero_based_col_first(size).unwrap(), Pos::new(1, 3));
    /// ```
    pub fn one_based_col_first(&mut self, size: Size) -> Result<Pos> {
        let col = self.number_in(1..=size.cols, "the column")?;
        Ok(Pos::new(self.number_in(1..=size.rows, "the row")? - 1, col - 1))
    }

    /// A column and then a row on a grid of `size`, written from 0. Panics if the grid has no
    /// cells.
    pub fn zero_based_col_first(&mut self, size: Size) -> Result<Pos> {
        let last = size.bottom_right();
        let col = self.number_in(0..=last.col, "the column")?;
        Ok(Pos::new(self.number_in(0..=last.row, "the row")?, col))
    }

    /// Whether nothing but separators is left.
    pub fn at_end(&mut self) -> Result<bool> {
        Ok(self.next_content()?.is_none())
    }

    /// Calls `case` once, and again while input is left. Each call must read something.
    ///
    /// ```
    /// let mut sum = 0;
    /// let mut input = gridflood::Input::new("1 2 3\n".as_bytes());
    /// input.until_end(|input| Ok(sum += input.number()?)).unwrap();
    /// assert_eq!(sum, 6);
    /// ```
    pub fn until_end(&mut self, mut case: impl FnMut(&mut Input) -> Result<()>) -> Result<()> {
        loop {
            case(self)?;
            self.has_read_case = true;
            if self.at_end()? {
                return Ok(());
            }
        }
    }

    /// Refuses whatever is left over. [`run`](crate::run) does this after your solution, and
    /// its message then points to [`leave_rest_unread`](Input::leave_rest_unread). In a
    /// submitted file it refuses nothing.
    pub fn finish(&mut self) -> Result<()> {
        #[cfg(not(gridflood_lean))]
        if let Some(byte) = self.next_content()? {
            return Err(self.unexpected("the end of the input", Some(byte)));
        }
        Ok(())
    }

    /// Ends the input here, so that [`run`](crate::run) does not refuse what is left. Nothing
    /// more is read.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("7 and a remark".as_bytes());
    /// assert_eq!(input.number().unwrap(), 7);
    /// input.leave_rest_unread();
    /// assert!(input.finish().is_ok());
    /// ```
    pub fn leave_rest_unread(&mut self) {
        self.source = BufReader::with_capacity(0, Box::new(std::io::empty()));
    }

    /// A refusal of your own, at the line being read.
    ///
    /// ```
    /// let input = gridflood::Input::new("7".as_bytes());
    /// assert_eq!(input.refuse("no exit").to_string(), "line 1: no exit");
    /// ```
    pub fn refuse(&self, cause: &str) -> Error {
        Error::fatal(self.error(cause).message)
    }

    /// Every reader of grids checks its size with this, since a solution may have made it up.
    pub(super) fn within_limit(&self, size: Size) -> Result<Size> {
        if size.rows.max(size.cols) <= MAX_SIDE && size.rows.saturating_mul(size.cols) <= MAX_CELLS
        {
            return Ok(size);
        }
        #[cfg(not(gridflood_lean))]
        self.within_side_limit(size.rows.max(size.cols))?;
        #[cfg(not(gridflood_lean))]
        return Err(self.too_many_cells(size));
        #[cfg(gridflood_lean)]
        Err(self.error("the grid is too large"))
    }

    pub(super) fn within_side_limit(&self, side: usize) -> Result<()> {
        match side {
            1..=MAX_SIDE => Ok(()),
            #[cfg(not(gridflood_lean))]
            _ => Err(self.out_of_range("a side", 1..=MAX_SIDE, side)),
            #[cfg(gridflood_lean)]
            _ => Err(self.error("a side is out of range")),
        }
    }
}
