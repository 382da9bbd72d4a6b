//! The usual sets of nodes: cells, directions, ranges, and tuples of these.

use super::marks::Mark;
use super::nodes::{NodeAt, Nodes};
use crate::{Dir, Pos, Size};
use alloc::vec::Vec;
use core::convert::{TryFrom, TryInto};
use core::ops::{Range, RangeInclusive};

/// The marks before a search. A bundle that does not call this holds none of the sets below.
#[inline(always)]
pub(super) fn first_marks<M: Mark>(nodes: &impl Nodes) -> Vec<M> {
    assert!(nodes.node_count() < 1 << 31, "too many nodes for an array: hash them");
    nodes.table(M::NEW, M::WALL)
}

impl Nodes for Size {
    type Node = Pos;

    fn node_count(&self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    fn number_of(&self, &pos: &Pos) -> Option<usize> {
        self.contains(pos).then(|| pos.row * self.cols + pos.col)
    }

    #[cfg(gridflood_trace)]
    fn drawing(&self) -> Option<crate::trace::Drawing<'_>> {
        Some(crate::trace::Drawing { size: *self, levels: 1, is_open: None })
    }

    #[cfg(gridflood_trace)]
    fn drawn_at(&self, &pos: &Pos) -> Option<Pos> {
        Some(pos)
    }
}

impl NodeAt for Size {
    fn node_at(&self, number: usize) -> Pos {
        Pos::new(number / self.cols, number % self.cols)
    }
}

impl Nodes for [Dir; 4] {
    type Node = Dir;

    fn node_count(&self) -> usize {
        4
    }

    fn number_of(&self, &dir: &Dir) -> Option<usize> {
        Some(dir as usize)
    }
}

impl NodeAt for [Dir; 4] {
    fn node_at(&self, number: usize) -> Dir {
        Dir::ALL[number]
    }
}

/// Any integer type fits, so this takes no time.
fn wide(integer: impl TryInto<i128>) -> i128 {
    integer.try_into().unwrap_or(i128::MAX)
}

impl<T: Copy + Ord + TryInto<i128>> Nodes for Range<T> {
    type Node = T;

    fn node_count(&self) -> usize {
        (wide(self.end) - wide(self.start)).clamp(0, usize::MAX as i128) as usize
    }

    fn number_of(&self, &node: &T) -> Option<usize> {
        self.contains(&node).then(|| (wide(node) - wide(self.start)) as usize)
    }
}

impl<T: Copy + Ord + TryInto<i128> + TryFrom<i128>> NodeAt for Range<T> {
    fn node_at(&self, number: usize) -> T {
        T::try_from(wide(self.start) + number as i128).unwrap_or(self.start)
    }
}

impl<T: Copy + Ord + TryInto<i128>> Nodes for RangeInclusive<T> {
    type Node = T;

    fn node_count(&self) -> usize {
        (*self.start()..*self.end()).node_count().saturating_add(1)
    }

    fn number_of(&self, &node: &T) -> Option<usize> {
        self.contains(&node).then(|| (wide(node) - wide(*self.start())) as usize)
    }
}

impl<T: Copy + Ord + TryInto<i128> + TryFrom<i128>> NodeAt for RangeInclusive<T> {
    fn node_at(&self, number: usize) -> T {
        (*self.start()..*self.end()).node_at(number)
    }
}

/// Each node of the second set has a copy of the first set, one copy after another.
impl<A: Nodes, B: Nodes> Nodes for (A, B) {
    type Node = (A::Node, B::Node);

    fn node_count(&self) -> usize {
        self.0.node_count().saturating_mul(self.1.node_count())
    }

    fn number_of(&self, (a, b): &Self::Node) -> Option<usize> {
        Some(self.0.number_of(a)? + self.0.node_count() * self.1.number_of(b)?)
    }

    fn table<V: Copy>(&self, open: V, wall: V) -> Vec<V> {
        copies(&self.0.table(open, wall), &self.1.table(false, true), wall)
    }

    #[cfg(gridflood_trace)]
    fn drawing(&self) -> Option<crate::trace::Drawing<'_>> {
        self.0.drawing().or_else(|| self.1.drawing())
    }

    #[cfg(gridflood_trace)]
    fn drawn_at(&self, (a, b): &Self::Node) -> Option<Pos> {
        self.0.drawn_at(a).or(self.1.drawn_at(b))
    }
}

impl<A: NodeAt, B: NodeAt> NodeAt for (A, B) {
    fn node_at(&self, number: usize) -> Self::Node {
        let count = self.0.node_count();
        (self.0.node_at(number % count), self.1.node_at(number / count))
    }
}

impl<A: Nodes, B: Nodes, C: Nodes> Nodes for (A, B, C) {
    type Node = (A::Node, B::Node, C::Node);

    fn node_count(&self) -> usize {
        self.0.node_count().saturating_mul(self.1.node_count()).saturating_mul(self.2.node_count())
    }

    fn number_of(&self, (a, b, c): &Self::Node) -> Option<usize> {
        let copy = self.1.number_of(b)? + self.1.node_count() * self.2.number_of(c)?;
        Some(self.0.number_of(a)? + self.0.node_count() * copy)
    }

    fn table<V: Copy>(&self, open: V, wall: V) -> Vec<V> {
        let are_walls = copies(&self.1.table(false, true), &self.2.table(false, true), true);
        copies(&self.0.table(open, wall), &are_walls, wall)
    }

    #[cfg(gridflood_trace)]
    fn drawing(&self) -> Option<crate::trace::Drawing<'_>> {
        self.0.drawing().or_else(|| self.1.drawing()).or_else(|| self.2.drawing())
    }

    #[cfg(gridflood_trace)]
    fn drawn_at(&self, (a, b, c): &Self::Node) -> Option<Pos> {
        self.0.drawn_at(a).or(self.1.drawn_at(b)).or(self.2.drawn_at(c))
    }
}

impl<A: NodeAt, B: NodeAt, C: NodeAt> NodeAt for (A, B, C) {
    fn node_at(&self, number: usize) -> Self::Node {
        let first = self.0.node_at(number % self.0.node_count());
        let copy = number / self.0.node_count();
        let count = self.1.node_count();
        (first, self.1.node_at(copy % count), self.2.node_at(copy / count))
    }
}

/// A copy of `original` for each of `are_walls`; where that is `true`, the copy is all `wall`.
fn copies<V: Copy>(original: &[V], are_walls: &[bool], wall: V) -> Vec<V> {
    let mut table = original.repeat(are_walls.len());
    for (copy, _) in table.chunks_mut(original.len().max(1)).zip(are_walls).filter(|it| *it.1) {
        copy.fill(wall);
    }
    table
}
