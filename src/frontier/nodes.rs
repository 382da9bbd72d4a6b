//! A set of nodes gives its nodes the numbers 0, 1, 2 and so on, so that the marks can live in an
//! array. This file has the usual sets: cells, ranges, lists and tuples of these.

use crate::{Dir, Pos, Size};
use std::convert::TryInto;
use std::ops::{Range, RangeInclusive};

/// [A set of nodes](super#what-is-a-node).
pub trait Nodes {
    type Node: Clone;

    fn node_count(&self) -> usize;

    /// `None` if `node` is not in the set.
    fn number_of(&self, node: &Self::Node) -> Option<usize>;

    /// Whether no step may enter `node`.
    fn is_wall(&self, _node: &Self::Node) -> bool {
        false
    }

    /// A mark for each number. A set may give its walls their mark now, which saves the search a
    /// branch that is hard to predict.
    fn table<M: Clone>(&self, new: M, _wall: M) -> Vec<M> {
        vec![new; self.node_count()]
    }

    /// Whether `node` is a wall that [`table`](Nodes::table) has not marked.
    fn is_unmarked_wall(&self, node: &Self::Node) -> bool {
        self.is_wall(node)
    }

    /// The number of an offered node. A set that grows takes the node in, and adds its mark.
    #[track_caller]
    fn admit<M: Default>(&mut self, node: &Self::Node, _marks: &mut Vec<M>) -> usize {
        self.number_of(node).expect("the node is not one that the search runs over")
    }

    #[cfg(gridflood_trace)]
    fn describe(&self, follower: &mut crate::trace::Follower) {
        follower.add_states(self.node_count());
    }
}

impl Nodes for Size {
    type Node = Pos;

    fn node_count(&self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    fn number_of(&self, pos: &Pos) -> Option<usize> {
        self.contains(*pos).then(|| pos.row * self.cols + pos.col)
    }

    #[cfg(gridflood_trace)]
    fn describe(&self, follower: &mut crate::trace::Follower) {
        follower.add_cells(*self, self.node_count(), |pos| self.index_of(pos));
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

impl Nodes for [bool; 2] {
    type Node = bool;

    fn node_count(&self) -> usize {
        2
    }

    fn number_of(&self, &flag: &bool) -> Option<usize> {
        Some(flag as usize)
    }
}

/// Every integer fits an `i128`, so this takes no time.
fn wide(integer: impl TryInto<i128>) -> i128 {
    integer.try_into().unwrap_or(i128::MAX)
}

impl<T: Copy + Ord + TryInto<i128>> Nodes for Range<T> {
    type Node = T;

    fn node_count(&self) -> usize {
        (wide(self.end) - wide(self.start)).clamp(0, 1 << 31) as usize
    }

    fn number_of(&self, node: &T) -> Option<usize> {
        self.contains(node).then(|| (wide(*node) - wide(self.start)) as usize)
    }
}

impl<T: Copy + Ord + TryInto<i128>> Nodes for RangeInclusive<T> {
    type Node = T;

    fn node_count(&self) -> usize {
        (*self.start()..*self.end()).node_count() + 1
    }

    fn number_of(&self, node: &T) -> Option<usize> {
        self.contains(node).then(|| (wide(*node) - wide(*self.start())) as usize)
    }
}

/// A tuple's parts are the digits of its number, so the states of one cell lie side by side.
macro_rules! tuple_of_nodes {
    ($($part:ident $index:tt),*) => {
        impl<$($part: Nodes),*> Nodes for ($($part),*) {
            type Node = ($($part::Node),*);

            fn node_count(&self) -> usize {
                1_usize $(.saturating_mul(self.$index.node_count()))*
            }

            fn number_of(&self, node: &Self::Node) -> Option<usize> {
                let mut number = 0;
                $(number = number * self.$index.node_count() + self.$index.number_of(&node.$index)?;)*
                Some(number)
            }

            fn is_wall(&self, node: &Self::Node) -> bool {
                $(self.$index.is_wall(&node.$index))|*
            }

            #[cfg(gridflood_trace)]
            fn describe(&self, follower: &mut crate::trace::Follower) {
                $(self.$index.describe(follower);)*
            }
        }
    };
}

tuple_of_nodes!(A 0, B 1);
tuple_of_nodes!(A 0, B 1, C 2);
