//! A map whose cells are quick to move between.

use super::fence::Fence;
use super::nodes::{NodeAt, Nodes};
use crate::{Grid, Move, Offset, Pos, Size};
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

/// How thick the fence is. That is enough for a knight.
const REACH: usize = 2;

/// A cell of a [`Maze`], or of the fence around it. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

/// A copy of a map with a fence of walls all round, so that no move leads off it. A [`Cell`] is one
/// number, and a move is one addition. `maze[cell]` is the cell's value.
///
/// A search over `&maze` never enters a wall, not even as a source. So offer every neighbour, and
/// test none of them for the border or for a wall.
///
/// ```
/// use gridflood::frontier::{Frontier, Maze};
/// let map = gridflood::Input::new("S#E\n...\n".as_bytes()).grid_to_end(b".#SE").unwrap();
/// let maze = Maze::new(&map, b'#');
/// let mut queue = Frontier::over(&maze).from(maze.cells_of(b'S'));
/// let mut moves = None;
/// while let Some(cell) = queue.pop() {
///     if maze[cell] == b'E' {
///         moves = Some(queue.cost());
///         break;
///     }
///     for next in maze.neighbours_of(cell) {
///         queue.offer(next);
///     }
/// }
/// assert_eq!(moves, Some(4));
/// ```
#[derive(Clone, Debug)]
pub struct Maze<T> {
    fence: Fence,
    /// By slot.
    values: Vec<T>,
    wall: T,
}

impl<T: Copy> Maze<T> {
    /// The cells of `map` that hold `wall` are walls, and the fence holds that value too. If the map
    /// has no walls, give a value that it does not hold. A map of letters holds `b'1'`, not `1`.
    /// Takes O(cells) time, and a `T` a cell.
    pub fn new(map: &Grid<T>, wall: T) -> Self {
        Maze::inside(Fence::new(map.size(), 1, Size::new(REACH, REACH)), map, wall)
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
        Maze::inside(Fence::new(map.size(), levels, Size::new(REACH, REACH)), map, wall)
    }

    fn inside(fence: Fence, map: &Grid<T>, wall: T) -> Self {
        Maze { fence, values: fence.lay_out(map, wall, |value| value), wall }
    }

    /// The cell at `pos`. Panics if `pos` is off the grid.
    #[track_caller]
    pub fn cell_at(&self, pos: Pos) -> Cell {
        Cell(self.fence.slot_of(pos))
    }

    /// The row and column of `cell`, which must not be in the fence. It takes two divisions.
    ///
    /// ```
    /// use gridflood::{frontier::Maze, Grid, Pos};
    /// let maze = Maze::new(&Grid::filled(2, 3, b'.'), b'#');
    /// assert_eq!(maze.pos_of(maze.cell_at(Pos::new(1, 2))), Pos::new(1, 2));
    /// ```
    pub fn pos_of(&self, cell: Cell) -> Pos {
        self.fence.pos_at(cell.0)
    }

    /// The cells that hold `value`, in reading order; for the wall's value, those of the fence too.
    /// Takes O(cells) time.
    pub fn cells_of(&self, value: T) -> impl Iterator<Item = Cell> + '_
    where
        T: PartialEq,
    {
        let slots = crate::grid::slots_where(&self.values, move |other| *other == value);
        slots.map(|slot| Cell(slot as u32))
    }

    /// The four cells above, below, left and right of `cell`, as in [`Dir::ALL`](crate::Dir::ALL).
    /// Walls and cells of the fence are among them, and `cell` must not be in the fence.
    pub fn neighbours_of(&self, Cell(slot): Cell) -> [Cell; 4] {
        let row = self.fence.row_slots;
        [Cell(slot - row), Cell(slot + row), Cell(slot - 1), Cell(slot + 1)]
    }

    /// The [four neighbours](Maze::neighbours_of), and then the cells a [level](Maze::with_levels)
    /// above and a level below.
    pub fn neighbours_in_3d(&self, cell: Cell) -> [Cell; 6] {
        let [up, down, left, right] = self.neighbours_of(cell);
        let level = self.fence.level_slots;
        // With one level there is no room for another, and the first slot is in the fence.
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
    #[inline(always)]
    pub fn step(&self, cell: Cell, by: impl Move) -> Cell {
        let by = by.offset();
        let next = Cell(cell.0.wrapping_add(self.fence.slots_along(by)));
        let is_short = by.rows.unsigned_abs() <= REACH && by.cols.unsigned_abs() <= REACH;
        if is_short || self.stays_on_its_level(cell, by) {
            return next;
        }
        Cell(0)
    }

    fn stays_on_its_level(&self, cell: Cell, by: Offset) -> bool {
        let level = Size::new(self.fence.level_rows, self.fence.size.cols);
        let pos = self.fence.pos_at(cell.0);
        level.contains(Pos::new(pos.row % level.rows, pos.col).shifted(by))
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
        Maze { fence: self.fence, values: self.values.iter().map(change).collect(), wall }
    }

    /// The map, without the fence.
    pub fn to_grid(&self) -> Grid<T> {
        Grid::from_fn(self.fence.size, |pos| self[self.cell_at(pos)])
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

    fn table<V: Copy>(&self, open: V, wall: V) -> Vec<V> {
        let closed = self.wall;
        self.values.iter().map(|&value| if value == closed { wall } else { open }).collect()
    }

    #[cfg(gridflood_trace)]
    fn drawing(&self) -> Option<crate::trace::Drawing<'_>> {
        let Fence { size, level_rows, .. } = self.fence;
        let is_open = alloc::boxed::Box::new(move |pos| self[self.cell_at(pos)] != self.wall);
        Some(crate::trace::Drawing { size, levels: size.rows / level_rows, is_open: Some(is_open) })
    }

    #[cfg(gridflood_trace)]
    fn drawn_at(&self, &cell: &Cell) -> Option<Pos> {
        Some(self.pos_of(cell))
    }
}

impl<T: Copy + PartialEq> NodeAt for &Maze<T> {
    fn node_at(&self, number: usize) -> Cell {
        Cell(number as u32)
    }
}
