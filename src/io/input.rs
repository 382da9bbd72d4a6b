//! Numbers, words, sizes, coordinates and the end of the input.

use super::{Input, Result};
use crate::{Pos, Size};
use alloc::string::String;
use core::ops::RangeInclusive;

pub(super) const MAX_SIDE: usize = 1_000_000;
const MAX_CELLS: usize = 100_000_000;

impl Input {
    /// A number without a sign.
    pub fn number(&mut self) -> Result<usize> {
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
        apply(0, magnitude).ok_or_else(|| self.error(&[&"the number is too large"]))
    }

    /// A number within `range`; a refusal calls it `name`.
    ///
    /// ```
    /// let error = gridflood::Input::new("3".as_bytes()).number_in(1..=2, "S").unwrap_err();
    /// assert_eq!(error.to_string(), "line 1: S must be 1 to 2, found 3");
    /// ```
    pub fn number_in(&mut self, range: RangeInclusive<usize>, name: &str) -> Result<usize> {
        let (found, low, high) = (self.number()?, range.start(), range.end());
        if range.contains(&found) {
            return Ok(found);
        }
        Err(self.error(&[&name, &" must be ", low, &" to ", high, &", found ", &found]))
    }

    /// Printable ASCII, up to the next separator.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("a1, h8\n".as_bytes());
    /// assert_eq!([input.word().unwrap(), input.word().unwrap()], ["a1", "h8"]);
    /// assert!(input.word().is_err());
    /// ```
    pub fn word(&mut self) -> Result<String> {
        let (mut word, mut next) = (String::new(), self.next_content()?);
        while let Some(letter @ b'!'..=b'~') = next {
            word.push(letter as char);
            self.consume(1);
            next = self.attached()?;
        }
        match next {
            None if !word.is_empty() => Ok(word),
            found => Err(self.unexpected(&"a word", found)),
        }
    }

    /// Rows, then columns: each 1 to 1,000,000, and at most 100,000,000 cells.
    pub fn size(&mut self) -> Result<Size> {
        let size = Size { rows: self.side()?, cols: self.side()? };
        self.within_limit(size)
    }

    /// One side of a square grid, within the limits of [`size`](Input::size).
    pub fn square(&mut self) -> Result<Size> {
        let side = self.side()?;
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
            if self.at_end()? {
                return Ok(());
            }
        }
    }

    /// Refuses whatever is left over. [`run`](crate::run) does this after your solution.
    pub fn finish(&mut self) -> Result<()> {
        match self.next_content()? {
            None => Ok(()),
            found => Err(self.unexpected(&"the end of the input", found)),
        }
    }

    fn digits(&mut self) -> Result<usize> {
        let mut number: Option<usize> = None;
        while let Some(digit @ b'0'..=b'9') = self.peek()? {
            let tens = number.unwrap_or(0).checked_mul(10);
            number = tens.and_then(|tens| tens.checked_add((digit - b'0') as usize));
            if number.is_none() {
                return Err(self.error(&[&"the number is too large"]));
            }
            self.consume(1);
        }
        let next = self.peek()?;
        match number {
            #[cfg(gridflood_export)]
            Some(number) => Ok(number),
            #[cfg(not(gridflood_export))]
            Some(number) if self.attached()?.is_none() => Ok(number),
            _ => Err(self.unexpected(&"a number", next)),
        }
    }

    fn side(&mut self) -> Result<usize> {
        self.number_in(1..=MAX_SIDE, "a side")
    }

    pub(super) fn within_limit(&self, size: Size) -> Result<Size> {
        if size.rows.saturating_mul(size.cols) <= MAX_CELLS {
            return Ok(size);
        }
        Err(self.error(&[&size.rows, &" by ", &size.cols, &" is over ", &MAX_CELLS, &" cells"]))
    }
}
