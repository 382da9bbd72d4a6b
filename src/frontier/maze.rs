//! A map laid out flat inside a fence, so that a move is one addition and needs no bounds.
//!
//! Each place of the layout is a *slot*. One fence serves the end of a row and the start of the
//! next, and likewise between levels:
//!
//! ```text
//! # # # # #
//! # # # # #
//! # # a a a     level a
//! # # a a a
//! # # # # #
//! # # # # #
//! # # b b b     level b
//! # # b b b
//! # # # # #     and three rows of fence at the end
//! ```

use super::nodes::Nodes;
use crate::grid::indices_of;
use crate::{Grid, Move, Pos, Size};
use std::ops::{Index, IndexMut};

/// How thick the fence is. That is enough for a knight.
const REACH: usize = 2;

/// A cell of a [`Maze`], or of the fence around it. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

/// A copy of a map with a fence of walls all round, so that no move leads off it. A [`Cell`] is one
/// number, and a move is one addition. `maze[cell]` is the cell's value.
///
/// A search over `&maze` never enters a wall, but a source may stand on one. So offer every
/// neighbour, and test none of them for the border or for a wall.
#[derive(Clone, Debug)]
pub struct Maze<T> {
    size: Size,
    level_rows: usize,
    /// Slots from one row to the next.
    stride: usize,
    /// By slot.
    values: Vec<T>,
    wall: T,
}

impl<T: Copy> Maze<T> {
    /// The cells of `map` that hold `wall` are walls, and the fence holds that value too. If the map
    /// has no walls, give a value that it does not hold. A map of letters holds `b'1'`, not `1`.
    /// Takes O(cells) time, and a `T` a cell.
    pub fn new(map: &Grid<T>, wall: T) -> Self {
        Maze::lay_out(map, wall, 1)
    }

    /// Like [`new`](Maze::new), for a map whose rows are so many `levels`, one under the other as a
    /// file has them. Each level has a fence of its own. Panics unless `levels` divides the rows.
    ///
    /// ```
    /// use gridflood::{frontier::Maze, Input, Pos};
    /// let map = Input::new("ab\n\ncd\n".as_bytes()).grid_to_end(b"abcd").unwrap();
    /// let maze = Maze::with_levels(&map, b'#', 2);
    /// let around = maze.neighbours_in_3d(maze.cell_at(Pos::new(0, 0)));
    /// assert_eq!(&around.map(|cell| maze[cell]), b"###b#c");
    /// ```
    #[track_caller]
    pub fn with_levels(map: &Grid<T>, wall: T, levels: usize) -> Self {
        assert!(map.rows().checked_rem(levels) == Some(0), "the levels must divide the rows");
        Maze::lay_out(map, wall, levels)
    }

    fn lay_out(map: &Grid<T>, wall: T, levels: usize) -> Self {
        let size = map.size;
        let stride = size.cols + REACH;
        let values = vec![wall; (size.rows + (levels + 1) * REACH + 1) * stride];
        assert!(values.len() <= u32::MAX as usize, "the grid is too large");
        let mut maze = Maze { size, level_rows: size.rows / levels, stride, values, wall };
        for (row, cells) in map.cells.chunks(size.cols.max(1)).enumerate() {
            let first = maze.first_slot_of(row);
            maze.values[first..][..cells.len()].copy_from_slice(cells);
        }
        maze
    }

    /// The cell at `pos`. Panics if `pos` is off the grid.
    #[track_caller]
    pub fn cell_at(&self, pos: Pos) -> Cell {
        self.size.index_of(pos);
        Cell((self.first_slot_of(pos.row) + pos.col) as u32)
    }

    fn first_slot_of(&self, row: usize) -> usize {
        (row + (row / self.level_rows + 1) * REACH) * self.stride + REACH
    }

    /// The row and column of `cell`. Panics if it is in the fence. It takes a division.
    #[inline]
    #[track_caller]
    pub fn pos_of(&self, cell: Cell) -> Pos {
        self.locate(cell).expect("the cell is in the fence, and has no position")
    }

    /// `None` for a cell of the fence.
    #[inline]
    fn locate(&self, Cell(slot): Cell) -> Option<Pos> {
        let mut row = (slot / self.stride as u32).checked_sub(REACH as u32)? as usize;
        let col = (slot % self.stride as u32).checked_sub(REACH as u32)? as usize;
        if row >= self.level_rows {
            let period = self.level_rows + REACH;
            row = (row % period < self.level_rows).then(|| row - row / period * REACH)?;
        }
        (row < self.size.rows).then_some(Pos { row, col })
    }

    /// The cells of the map that hold `value`, in reading order. Takes O(cells) time.
    pub fn cells_of(&self, value: T) -> impl Iterator<Item = Cell> + '_
    where
        T: PartialEq,
    {
        (0..self.size.rows).flat_map(move |row| {
            let first = self.first_slot_of(row);
            let cols = indices_of(&self.values[first..][..self.size.cols], value);
            cols.map(move |col| Cell((first + col) as u32))
        })
    }

    /// The four cells above, below, left and right of `cell`, as in [`Dir::ALL`](crate::Dir::ALL).
    /// Walls and cells of the fence are among them, and `cell` must not be in the fence.
    pub fn neighbours_of(&self, Cell(slot): Cell) -> [Cell; 4] {
        let row = self.stride as u32;
        [Cell(slot - row), Cell(slot + row), Cell(slot - 1), Cell(slot + 1)]
    }

    /// The [four neighbours](Maze::neighbours_of), and then the cells a [level](Maze::with_levels)
    /// above and a level below.
    pub fn neighbours_in_3d(&self, cell: Cell) -> [Cell; 6] {
        let [up, down, left, right] = self.neighbours_of(cell);
        let level = ((self.level_rows + REACH) * self.stride) as u32;
        // The first slot is in the fence.
        let below = Some(cell.0 + level).filter(|&slot| (slot as usize) < self.values.len());
        [up, down, left, right, Cell(cell.0.saturating_sub(level)), Cell(below.unwrap_or(0))]
    }

    /// The cell that is one move from `cell`, which must not be in the fence. A move off the map or
    /// off its level ends in the fence. One of more than two rows or columns is slower.
    ///
    /// ```
    /// use gridflood::{frontier::Maze, Dir, Grid, Offset, Pos};
    /// let maze = Maze::new(&Grid::filled(1, 9, b'.'), b'#');
    /// let first = maze.cell_at(Pos::new(0, 0));
    /// assert_eq!(maze[maze.step(first, Dir::Left)], b'#');
    /// assert_eq!(maze.pos_of(maze.step(first, Offset::new(0, 8))), Pos::new(0, 8));
    /// ```
    #[inline]
    #[track_caller]
    pub fn step(&self, cell: Cell, by: impl Move) -> Cell {
        let by = by.offset();
        let next = Cell((cell.0 as isize + by.rows * self.stride as isize + by.cols) as u32);
        if by.rows.abs().max(by.cols.abs()) > REACH as isize {
            let Pos { row, col } = self.pos_of(cell);
            let level = Size { rows: self.level_rows, cols: self.size.cols };
            return Pos { row: row % level.rows, col }.step(by, level).map_or(Cell(0), |_| next);
        }
        #[cfg(all(debug_assertions, not(gridflood_submitted)))]
        assert!(
            self.locate(cell).is_some() || self.locate(next).is_none(),
            "a step from the fence has come back to the map: stop at the first wall"
        );
        next
    }

    /// Like [`step`](Maze::step), on a map whose edges are joined, left to right and top to bottom.
    /// Panics if `cell` is in the fence. It takes a division.
    #[inline]
    #[track_caller]
    pub fn wrapping_step(&self, cell: Cell, by: impl Move) -> Cell {
        let Pos { row, col } = self.pos_of(cell);
        let level = Size { rows: self.level_rows, cols: self.size.cols };
        let from = Pos { row: if row < level.rows { row } else { row % level.rows }, col };
        let to = from.wrapping_step(by, level);
        let slot_of = |pos: Pos| (pos.row * self.stride + pos.col) as u32;
        Cell(cell.0 - slot_of(from) + slot_of(to))
    }

    /// A maze with the same cells and `change` applied to every value, the fence's too. Use it as a
    /// table by [`Cell`], or to make several kinds of wall into one.
    ///
    /// ```
    /// use gridflood::{frontier::Maze, Grid, Pos};
    /// let maze = Maze::new(&Grid::filled(2, 2, b'.'), b'#');
    /// let mut visits = maze.map_values(|_| 0);
    /// visits[maze.cell_at(Pos::new(1, 1))] += 1;
    /// assert_eq!(visits.to_grid().row(1), [0, 1]);
    /// ```
    pub fn map_values<U>(&self, mut change: impl FnMut(&T) -> U) -> Maze<U> {
        let wall = change(&self.wall);
        let values = self.values.iter().map(change).collect();
        Maze { size: self.size, level_rows: self.level_rows, stride: self.stride, values, wall }
    }

    /// The map, without the fence.
    pub fn to_grid(&self) -> Grid<T> {
        Grid::from_fn(self.size, |pos| self[self.cell_at(pos)])
    }
}

impl<T> Index<Cell> for Maze<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.0 as usize]
    }
}

impl<T> IndexMut<Cell> for Maze<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.0 as usize]
    }
}

impl<T: Copy + PartialEq> Nodes for &Maze<T> {
    type Node = Cell;

    fn node_count(&self) -> usize {
        self.values.len()
    }

    fn number_of(&self, cell: &Cell) -> Option<usize> {
        Some(cell.0 as usize)
    }

    fn is_wall(&self, &cell: &Cell) -> bool {
        self[cell] == self.wall
    }

    fn is_unmarked_wall(&self, _: &Cell) -> bool {
        false
    }

    fn table<M: Clone>(&self, new: M, wall: M) -> Vec<M> {
        let mark = |&value: &T| if value == self.wall { wall.clone() } else { new.clone() };
        self.values.iter().map(mark).collect()
    }

    #[cfg(gridflood_trace)]
    fn describe(&self, follower: &mut crate::trace::Follower) {
        let search = follower.add_cells(self.size, self.node_count(), |at| self.cell_at(at).0 as _);
        search.tell(|record| record.maze(self.level_rows, |at| self.is_wall(&self.cell_at(at))));
    }
}
