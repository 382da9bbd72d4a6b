//! A set of nodes gives its nodes the numbers 0, 1, 2 and so on, so that the marks can live in an
//! array.

use alloc::{vec, vec::Vec};

pub trait Nodes {
    type Node: Clone;

    /// Whether the set begins empty, and takes in each node that is offered.
    const GROWS: bool = false;

    fn node_count(&self) -> usize;

    /// `None` if `node` is not in the set.
    fn number_of(&self, node: &Self::Node) -> Option<usize>;

    /// Like `number_of`, but a set that grows gives a new node the next number.
    fn admit(&mut self, node: &Self::Node) -> Option<usize> {
        self.number_of(node)
    }

    /// For each number, `wall` if its node can never be entered, and else `open`.
    fn table<V: Copy>(&self, open: V, _wall: V) -> Vec<V> {
        vec![open; self.node_count()]
    }

    /// The grid that the nodes lie on, if they are cells.
    #[cfg(gridflood_trace)]
    fn drawing(&self) -> Option<crate::trace::Drawing<'_>> {
        None
    }

    #[cfg(gridflood_trace)]
    fn drawn_at(&self, _node: &Self::Node) -> Option<crate::Pos> {
        None
    }
}

/// The way back from a number to its node, which only a route needs.
pub trait NodeAt: Nodes {
    fn node_at(&self, number: usize) -> Self::Node;
}
