//! Places on a grid, and the moves between them.

/// A cell's place, counted from 0 at the top left. Places sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Rows from the top.
    pub row: usize,
    /// Columns from the left.
    pub col: usize,
}

impl Pos {
    /// The cell in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Pos {
        Pos { row, col }
    }

    /// The cell one move away, unless that is off a grid of `size`.
    ///
    /// ```
    /// use gridflood::{Dir, Pos, Size};
    /// let size = Size { rows: 2, cols: 2 };
    /// assert_eq!(Pos::new(0, 0).step(Dir::Down, size), Some(Pos::new(1, 0)));
    /// assert_eq!(Pos::new(0, 0).step(Dir::Up, size), None);
    /// ```
    pub fn step(self, by: impl Move, size: Size) -> Option<Pos> {
        Some(self.shifted(by.offset())).filter(|&next| size.contains(next))
    }

    /// The cell one move away on a grid of `size` whose edges are joined, left to right and top to
    /// bottom. Panics if the grid has no cells.
    ///
    /// ```
    /// use gridflood::{Dir, Offset, Pos, Size};
    /// let size = Size::new(2, 3);
    /// assert_eq!(Pos::new(0, 0).wrapping_step(Dir::Left, size), Pos::new(0, 2));
    /// assert_eq!(Pos::new(0, 0).wrapping_step(Offset::new(-5, 7), size), Pos::new(1, 1));
    /// ```
    #[inline]
    pub fn wrapping_step(self, by: impl Move, size: Size) -> Pos {
        let wrapped = |place: usize, side: usize| match place < side {
            true => place,
            false => (place as isize).rem_euclid(side as isize) as usize,
        };
        let next = self.shifted(by.offset());
        Pos { row: wrapped(next.row, size.rows), col: wrapped(next.col, size.cols) }
    }

    /// Wraps below 0, which lands off every grid.
    pub(super) fn shifted(self, by: Offset) -> Pos {
        Pos::new(self.row.wrapping_add_signed(by.rows), self.col.wrapping_add_signed(by.cols))
    }
}

/// How many rows and columns a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// A grid of `rows` by `cols`.
    pub const fn new(rows: usize, cols: usize) -> Size {
        Size { rows, cols }
    }

    /// Whether `pos` is on the grid.
    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// The last cell. Panics if there are no cells.
    pub fn bottom_right(self) -> Pos {
        assert!(self.rows > 0 && self.cols > 0, "the grid has no cells");
        Pos::new(self.rows - 1, self.cols - 1)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    /// The cells above, below, left and right of `pos`, as far as they are on the grid.
    #[inline]
    pub fn neighbours_of(self, pos: Pos) -> impl Iterator<Item = Pos> {
        let Pos { row, col } = pos;
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let around = [
            Pos::new(up, col),
            Pos::new(row + 1, col),
            Pos::new(row, left),
            Pos::new(row, col + 1),
        ];
        IntoIterator::into_iter(around).filter(move |&next| self.contains(next))
    }

    /// The cells of the grid that are one of `moves` away from `pos`.
    #[inline]
    pub fn neighbours_by<M: Move>(self, pos: Pos, moves: &[M]) -> impl Iterator<Item = Pos> + '_ {
        moves.iter().filter_map(move |&by| Pos::step(pos, by, self))
    }

    /// Whether `pos` is in the grid's first or last row or column.
    #[inline]
    pub fn has_on_border(self, pos: Pos) -> bool {
        let is_outer = |place: usize, side: usize| place == 0 || place == side - 1;
        self.contains(pos) && (is_outer(pos.row, self.rows) || is_outer(pos.col, self.cols))
    }

    /// Each cell of the border once, in reading order, in O(rows + cols).
    pub fn border_positions(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| {
            let is_whole = row == 0 || row == self.rows - 1 || self.cols < 2;
            let stride = if is_whole { 1 } else { self.cols - 1 };
            (0..self.cols).step_by(stride).map(move |col| Pos::new(row, col))
        })
    }

    /// Where `pos` stands in reading order. Panics, at the caller's line, if it is off the grid.
    #[inline]
    #[track_caller]
    pub(super) fn index_of(self, pos: Pos) -> usize {
        if !self.contains(pos) {
            off_the_grid(pos.row, pos.col, self.rows, self.cols);
        }
        pos.row * self.cols + pos.col
    }
}

/// Apart from its caller, whose numbers can then stay in registers.
#[cold]
#[track_caller]
fn off_the_grid(row: usize, col: usize, rows: usize, cols: usize) -> ! {
    panic!("({}, {}) is off a grid of {} by {}", row, col, rows, cols);
}

/// A way to get from one cell to another: a [`Dir`], an [`Offset`] or a type of your own.
pub trait Move: Copy {
    /// How far the move goes.
    fn offset(self) -> Offset;
}

/// A move to one of the four neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    /// To the row above.
    Up,
    /// To the row below.
    Down,
    /// To the column before.
    Left,
    /// To the column after.
    Right,
}

impl Dir {
    /// Up, down, left, right.
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Down, Dir::Left, Dir::Right];

    /// The move that undoes this one.
    pub fn opposite(self) -> Dir {
        match self {
            Dir::Up => Dir::Down,
            Dir::Down => Dir::Up,
            Dir::Left => Dir::Right,
            Dir::Right => Dir::Left,
        }
    }

    /// The way one faces after a quarter turn to the left.
    pub fn turned_left(self) -> Dir {
        match self {
            Dir::Up => Dir::Left,
            Dir::Down => Dir::Right,
            Dir::Left => Dir::Down,
            Dir::Right => Dir::Up,
        }
    }

    /// The way one faces after a quarter turn to the right.
    #[inline]
    pub fn turned_right(self) -> Dir {
        self.turned_left().opposite()
    }

    /// Where the move stands in [`Dir::ALL`]: 0 to 3, for a table or a search's state.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        b"UDLR"[self as usize] as char
    }
}

impl Move for Dir {
    #[inline]
    fn offset(self) -> Offset {
        match self {
            Dir::Up => Offset::new(-1, 0),
            Dir::Down => Offset::new(1, 0),
            Dir::Left => Offset::new(0, -1),
            Dir::Right => Offset::new(0, 1),
        }
    }
}

/// A jump of any length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offset {
    /// Rows down; negative is up.
    pub rows: isize,
    /// Columns right; negative is left.
    pub cols: isize,
}

impl Offset {
    /// The eight neighbours, diagonals included, in reading order.
    pub const KING: [Offset; 8] = [
        Offset::new(-1, -1),
        Offset::new(-1, 0),
        Offset::new(-1, 1),
        Offset::new(0, -1),
        Offset::new(0, 1),
        Offset::new(1, -1),
        Offset::new(1, 0),
        Offset::new(1, 1),
    ];

    /// A chess knight's eight jumps, in reading order.
    pub const KNIGHT: [Offset; 8] = [
        Offset::new(-2, -1),
        Offset::new(-2, 1),
        Offset::new(-1, -2),
        Offset::new(-1, 2),
        Offset::new(1, -2),
        Offset::new(1, 2),
        Offset::new(2, -1),
        Offset::new(2, 1),
    ];

    /// A jump of `rows` down and `cols` right.
    pub const fn new(rows: isize, cols: isize) -> Offset {
        Offset { rows, cols }
    }

    /// Every jump of at most `reach` rows and `reach` columns, in reading order.
    pub fn square_around(reach: isize) -> Vec<Offset> {
        let row_of_square = |rows| (-reach..=reach).map(move |cols| Offset { rows, cols });
        (-reach..=reach).flat_map(row_of_square).filter(|&by| by != Offset::new(0, 0)).collect()
    }
}

impl Move for Offset {
    fn offset(self) -> Offset {
        self
    }
}
