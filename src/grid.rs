//! A rectangle of values.

use crate::{Pos, Size};
use alloc::{vec, vec::Vec};
use core::ops::{Index, IndexMut};

/// A rectangle of values, stored row after row. Indexing off the grid panics.
///
/// ```
/// use gridflood::{Grid, Pos};
/// let mut grid = Grid::filled(2, 3, '.');
/// grid[Pos { row: 1, col: 2 }] = '#';
/// assert_eq!(grid.row(1), ['.', '.', '#']);
/// assert_eq!(grid.positions_of('#').next(), Some(Pos::new(1, 2)));
/// assert_eq!(grid.map(|&cell| cell == '#').row(0), [false; 3]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    pub(crate) size: Size,
    pub(crate) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell. Panics if the cell count overflows.
    pub fn filled(rows: usize, cols: usize, value: T) -> Grid<T>
    where
        T: Clone,
    {
        let count = rows.checked_mul(cols).expect("the grid is too large");
        Grid { size: Size { rows, cols }, cells: vec![value; count] }
    }

    /// A grid of `value(pos)`, called in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Pos) -> T) -> Grid<T> {
        Grid { size, cells: size.positions().map(value).collect() }
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.size.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.size.cols
    }

    /// The height and width.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell at `pos`, unless that is off the grid.
    ///
    /// ```
    /// use gridflood::{Grid, Pos};
    /// let grid = Grid::filled(1, 2, 7);
    /// assert_eq!([grid.get(Pos::new(0, 1)), grid.get(Pos::new(1, 0))], [Some(&7), None]);
    /// ```
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.size.contains(pos).then(|| &self[pos])
    }

    /// One row's cells. Panics if there is no such row.
    pub fn row(&self, row: usize) -> &[T] {
        assert!(row < self.size.rows, "the row is off the grid");
        &self.cells[row * self.size.cols..][..self.size.cols]
    }

    /// A grid of the same size with `change` applied to every cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(change).collect() }
    }

    /// The cells that hold `value`, in reading order.
    pub fn positions_of(&self, value: T) -> impl Iterator<Item = Pos> + '_
    where
        T: PartialEq,
    {
        self.size.positions().filter(move |&pos| self[pos] == value)
    }

    #[track_caller]
    fn slot(&self, pos: Pos) -> usize {
        assert!(self.size.contains(pos), "the cell is off the grid");
        pos.row * self.size.cols + pos.col
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.slot(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let slot = self.slot(pos);
        &mut self.cells[slot]
    }
}
