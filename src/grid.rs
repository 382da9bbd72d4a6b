//! A rectangle of values.

use super::{Pos, Size};
use std::ops::{Index, IndexMut};

/// A rectangle of values, stored row after row. Indexing off the grid panics, with the cell and
/// the size in the message.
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
    pub(super) size: Size,
    pub(super) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell. Panics if the cell count overflows.
    pub fn filled(rows: usize, cols: usize, value: T) -> Grid<T>
    where
        T: Clone,
    {
        Grid { size: Size { rows, cols }, cells: vec![value; rows.saturating_mul(cols)] }
    }

    /// A grid of `value(pos)`, called in reading order.
    pub fn from_fn(size: Size, mut value: impl FnMut(Pos) -> T) -> Grid<T> {
        let mut cells = Vec::with_capacity(size.rows.saturating_mul(size.cols));
        for row in 0..size.rows {
            cells.extend((0..size.cols).map(|col| value(Pos::new(row, col))));
        }
        Grid { size, cells }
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
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.size.contains(pos).then(|| &self[pos])
    }

    /// One row's cells. Panics if there is no such row.
    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        if row >= self.size.rows {
            self.size.index_of(Pos::new(row, 0));
        }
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
        let cols = self.size.cols;
        indices_of(&self.cells, value)
            .map(move |index| Pos { row: index / cols, col: index % cols })
    }

    /// The first cell that holds `value`, in reading order.
    pub fn position_of(&self, value: T) -> Option<Pos>
    where
        T: PartialEq,
    {
        self.positions_of(value).next()
    }

    /// Every cell's value, in reading order.
    ///
    /// ```
    /// let mut grid = gridflood::Grid::filled(2, 3, 1);
    /// grid.iter_mut().for_each(|value| *value += 1);
    /// assert_eq!(grid.iter().sum::<i32>(), 12);
    /// ```
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// Like [`iter`](Grid::iter), for changing the values.
    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }

    /// Every cell's place and value, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }
}

/// Where `value` stands among `cells`. Blocks that lack it are passed over in vector code.
pub(super) fn indices_of<T: PartialEq>(cells: &[T], value: T) -> impl Iterator<Item = usize> + '_ {
    let mut start = 0;
    std::iter::from_fn(move || {
        let has_any = |block: &[T]| block.iter().fold(false, |any, cell| any | (*cell == value));
        while cells.get(start..start + 16).is_some_and(|block| !has_any(block)) {
            start += 16;
        }
        start += cells[start..].iter().position(|cell| *cell == value)? + 1;
        Some(start - 1)
    })
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.size.index_of(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.size.index_of(pos)]
    }
}
