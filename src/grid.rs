//! A rectangle of values.

use crate::{Pos, Size};
use alloc::{vec, vec::Vec};
use core::ops::{Index, IndexMut};
use core::{fmt, iter};

/// Cells are compared so many at a time, without a branch, which the compiler does in vectors.
const SCAN_BLOCK: usize = 64;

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
    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        if row >= self.size.rows {
            self.size.assert_contains(Pos::new(row, 0));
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
        let slots = slots_where(&self.cells, move |cell| *cell == value);
        slots.map(move |slot| Pos::new(slot / cols, slot % cols))
    }

    /// The first cell that holds `value`, in reading order.
    ///
    /// ```
    /// use gridflood::{Grid, Pos};
    /// let grid = Grid::filled(2, 2, 7);
    /// assert_eq!([grid.position_of(7), grid.position_of(8)], [Some(Pos::new(0, 0)), None]);
    /// ```
    pub fn position_of(&self, value: T) -> Option<Pos>
    where
        T: PartialEq,
    {
        self.positions_of(value).next()
    }

    #[track_caller]
    fn slot(&self, pos: Pos) -> usize {
        self.size.assert_contains(pos);
        pos.row * self.size.cols + pos.col
    }
}

/// The indices of the cells that are `wanted`, in order. It is quickest where they are few.
pub(crate) fn slots_where<'a, T>(
    cells: &'a [T],
    wanted: impl Fn(&T) -> bool + 'a,
) -> impl Iterator<Item = usize> + 'a {
    let mut blocks = cells.chunks(SCAN_BLOCK).enumerate();
    let mut slots = 0..0;
    iter::from_fn(move || loop {
        if let Some(slot) = slots.find(|&slot| wanted(&cells[slot])) {
            return Some(slot);
        }
        let has_any = |block: &[T]| block.iter().fold(0, |any, cell| any | wanted(cell) as u8) != 0;
        let (index, block) = blocks.find(|(_, block)| has_any(block))?;
        slots = index * SCAN_BLOCK..index * SCAN_BLOCK + block.len();
    })
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.slot(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let slot = self.slot(pos);
        &mut self.cells[slot]
    }
}

/// A row a line, with no line break after the last. Characters are packed, and so are bytes if all
/// are printable ASCII, as on a map. Other cells have spaces between them, and take the width that
/// the format gives.
///
/// ```
/// use gridflood::Grid;
/// assert_eq!(Grid::filled(2, 3, b'#').to_string(), "###\n###");
/// assert_eq!(format!("{:2}", Grid::filled(2, 2, 7)), " 7  7\n 7  7");
/// ```
impl<T: fmt::Display + 'static> fmt::Display for Grid<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let is_map = self.cells.iter().all(|cell| as_letter(cell).is_some());
        for pos in self.size.positions() {
            if pos.col == 0 && pos.row > 0 {
                out.write_str("\n")?;
            } else if pos.col > 0 && !is_map {
                out.write_str(" ")?;
            }
            match as_letter(&self[pos]) {
                Some(letter) if is_map => fmt::Display::fmt(&letter, out)?,
                _ => fmt::Display::fmt(&self[pos], out)?,
            }
        }
        Ok(())
    }
}

fn as_letter(cell: &dyn core::any::Any) -> Option<char> {
    match cell.downcast_ref::<u8>() {
        Some(&byte @ b' '..=b'~') => Some(byte as char),
        _ => cell.downcast_ref::<char>().copied(),
    }
}
