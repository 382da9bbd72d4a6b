//! Sizes and coordinates.

use super::{Input, Result};
use crate::{Pos, Size};

pub(super) const MAX_SIDE: usize = 1_000_000;
const MAX_CELLS: usize = 100_000_000;

impl Input {
    /// Rows, then columns: each 1 to 1,000,000, and at most 100,000,000 cells.
    pub fn size(&mut self) -> Result<Size> {
        let size = Size { rows: self.side_length()?, cols: self.side_length()? };
        self.within_limits(size)
    }

    /// Columns, then rows, within the limits of [`size`](Input::size).
    pub fn size_cols_first(&mut self) -> Result<Size> {
        let size = Size { cols: self.side_length()?, rows: self.side_length()? };
        self.within_limits(size)
    }

    /// One side of a square grid, within the limits of [`size`](Input::size).
    pub fn square(&mut self) -> Result<Size> {
        let side = self.side_length()?;
        self.within_limits(Size { rows: side, cols: side })
    }

    /// One side of a grid, 1 to 1,000,000, for a header of any other form. The readers of grids
    /// refuse a size of too many cells.
    pub fn side_length(&mut self) -> Result<usize> {
        self.number_in(1..=MAX_SIDE, "a side")
    }

    /// A [`size`](Input::size), or `None` for the `0 0` that follows the last case. In a submitted
    /// file, the end of the input counts as `0 0`.
    ///
    /// ```
    /// let mut input = gridflood::Input::new("1 2\n.#\n0 0\n".as_bytes());
    /// while let Some(size) = input.size_unless_zeros()? {
    ///     assert_eq!(input.grid(size, b".#")?.row(0), b".#");
    /// }
    /// # Ok::<(), gridflood::Error>(())
    /// ```
    pub fn size_unless_zeros(&mut self) -> Result<Option<Size>> {
        let sides = self.sides_unless_zeros()?;
        sides.map(|[rows, cols]| self.within_limits(Size { rows, cols })).transpose()
    }

    /// Like [`size_unless_zeros`](Input::size_unless_zeros), for `N` [sides](Input::side_length)
    /// in any order, such as levels, rows and columns.
    pub fn sides_unless_zeros<const N: usize>(&mut self) -> Result<Option<[usize; N]>> {
        #[cfg(gridflood_submitted)]
        if self.at_end()? {
            return Ok(None);
        }
        let mut sides = [self.number_in(0..=MAX_SIDE, "a side")?; N];
        let range = if sides[0] == 0 { 0..=0 } else { 1..=MAX_SIDE };
        for side in &mut sides[1..] {
            *side = self.number_in(range.clone(), "a side")?;
        }
        Ok((sides[0] > 0).then_some(sides))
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
        let row = self.number_in(1..=size.rows, "the row")? - 1;
        Ok(Pos { row, col: self.number_in(1..=size.cols, "the column")? - 1 })
    }

    /// A row and a column on a grid of `size`, written from 0. Panics if the grid has no cells.
    pub fn zero_based(&mut self, size: Size) -> Result<Pos> {
        let last = size.bottom_right();
        let row = self.number_in(0..=last.row, "the row")?;
        Ok(Pos { row, col: self.number_in(0..=last.col, "the column")? })
    }

    /// A column and then a row, such as `x y`, on a grid of `size`, written from 1.
    pub fn one_based_col_first(&mut self, size: Size) -> Result<Pos> {
        let col = self.number_in(1..=size.cols, "the column")? - 1;
        Ok(Pos { row: self.number_in(1..=size.rows, "the row")? - 1, col })
    }

    /// A column and then a row on a grid of `size`, written from 0. Panics if the grid has no
    /// cells.
    pub fn zero_based_col_first(&mut self, size: Size) -> Result<Pos> {
        let last = size.bottom_right();
        let col = self.number_in(0..=last.col, "the column")?;
        Ok(Pos { row: self.number_in(0..=last.row, "the row")?, col })
    }

    /// Every reader of grids checks its size with this, since a solution may have made it up.
    pub(super) fn within_limits(&self, size: Size) -> Result<Size> {
        let Size { rows, cols } = size;
        if rows.max(cols) > MAX_SIDE || rows.saturating_mul(cols) > MAX_CELLS {
            return Err(self.error(format_args!("a grid of {rows} by {cols} is too large")));
        }
        Ok(size)
    }
}
