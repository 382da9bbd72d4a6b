//! One grid of an input. A flat grid has one level.

use super::symbol::Symbol;
use gridflood::{Pos, Size};
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    Level,
    Row,
    Col,
}

impl Axis {
    pub const ALL: [Axis; 3] = [Axis::Level, Axis::Row, Axis::Col];
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PerAxis<T> {
    pub level: T,
    pub row: T,
    pub col: T,
}

impl<T> PerAxis<T> {
    pub fn from_fn(mut value: impl FnMut(Axis) -> T) -> PerAxis<T> {
        PerAxis { level: value(Axis::Level), row: value(Axis::Row), col: value(Axis::Col) }
    }
}

impl<T> Index<Axis> for PerAxis<T> {
    type Output = T;

    fn index(&self, axis: Axis) -> &T {
        match axis {
            Axis::Level => &self.level,
            Axis::Row => &self.row,
            Axis::Col => &self.col,
        }
    }
}

impl<T> IndexMut<Axis> for PerAxis<T> {
    fn index_mut(&mut self, axis: Axis) -> &mut T {
        match axis {
            Axis::Level => &mut self.level,
            Axis::Row => &mut self.row,
            Axis::Col => &mut self.col,
        }
    }
}

/// Where a cell is, from 0; or the sides of a grid.
pub type Address = PerAxis<usize>;

impl Address {
    pub fn on_level(level: usize, pos: Pos) -> Address {
        Address { level, row: pos.row, col: pos.col }
    }

    pub fn pos(self) -> Pos {
        Pos::new(self.row, self.col)
    }

    /// How many cells a grid with these sides has.
    pub fn cells(self) -> usize {
        self.level * self.row * self.col
    }

    /// The index of `address` in reading order, on a grid with these sides.
    pub fn slot(self, address: Address) -> usize {
        (address.level * self.row + address.row) * self.col + address.col
    }

    pub fn address(self, slot: usize) -> Address {
        let line = slot / self.col;
        Address { level: line / self.row, row: line % self.row, col: slot % self.col }
    }
}

#[derive(Clone, PartialEq)]
pub struct Board {
    pub sides: PerAxis<usize>,
    /// In reading order.
    pub cells: Vec<Symbol>,
}

impl Board {
    pub fn from_fn(sides: PerAxis<usize>, mut symbol: impl FnMut(Address) -> Symbol) -> Board {
        Board { sides, cells: (0..sides.cells()).map(|slot| symbol(sides.address(slot))).collect() }
    }

    /// The size of one level.
    pub fn size(&self) -> Size {
        Size::new(self.sides.row, self.sides.col)
    }

    pub fn contains(&self, address: Address) -> bool {
        Axis::ALL.iter().all(|&axis| address[axis] < self.sides[axis])
    }

    /// The cells whose symbol `is_wanted`, in reading order.
    pub fn addresses<'a>(
        &'a self,
        is_wanted: impl Fn(Symbol) -> bool + 'a,
    ) -> impl Iterator<Item = Address> + 'a {
        let found = (0..self.cells.len()).filter(move |&index| is_wanted(self.cells[index]));
        found.map(|index| self.sides.address(index))
    }

    /// Whether `address` is at least `margin` cells from every edge of its level.
    pub fn is_inside(&self, address: Address, margin: usize) -> bool {
        [Axis::Row, Axis::Col]
            .iter()
            .all(|&axis| address[axis] >= margin && address[axis] + margin < self.sides[axis])
    }

    /// The first and the last cell that are `margin` from the edges, if there are any.
    pub fn corners(&self, margin: usize) -> Option<[Address; 2]> {
        let first = Address { level: 0, row: margin, col: margin };
        let last = || Address::from_fn(|axis| self.sides[axis] - 1 - first[axis]);
        self.is_inside(first, margin).then(|| [first, last()])
    }

    /// The cells beside `address`, on its level and on the next ones.
    pub fn neighbours(&self, address: Address) -> impl Iterator<Item = Address> + '_ {
        let steps = Axis::ALL.into_iter().flat_map(|axis| [(axis, -1), (axis, 1)]);
        steps.filter_map(move |(axis, step)| {
            let mut next = address;
            next[axis] = address[axis].checked_add_signed(step)?;
            self.contains(next).then_some(next)
        })
    }
}

impl Index<Address> for Board {
    type Output = Symbol;

    fn index(&self, address: Address) -> &Symbol {
        &self.cells[self.sides.slot(address)]
    }
}

impl IndexMut<Address> for Board {
    fn index_mut(&mut self, address: Address) -> &mut Symbol {
        &mut self.cells[self.sides.slot(address)]
    }
}
