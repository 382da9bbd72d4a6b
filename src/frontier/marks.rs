//! What a search writes down for each node. Each kind of mark is a type, so a search pays only for
//! the kind that it uses. Every mark holds a *stamp*: [`NEW`], [`WALL`], or [`SOURCE`] plus the cost.

use super::nodes::Nodes;

pub(super) const NEW: u32 = 0;
pub(super) const WALL: u32 = 1;
pub(super) const SOURCE: u32 = 2;

/// A mark for nodes of type `T`. The default is a new node's.
pub trait Mark<T>: Clone + Default {
    fn new(stamp: u32, parent: Option<&T>) -> Self;

    fn stamp(&self) -> u32;
}

/// It has no room for the cost.
impl<T> Mark<T> for u8 {
    fn new(stamp: u32, _: Option<&T>) -> u8 {
        stamp.min(SOURCE) as u8
    }

    fn stamp(&self) -> u32 {
        *self as u32
    }
}

impl<T> Mark<T> for u32 {
    fn new(stamp: u32, _: Option<&T>) -> u32 {
        stamp
    }

    fn stamp(&self) -> u32 {
        *self
    }
}

/// The mark of a search that keeps routes: a node's cost, and the node before it.
#[derive(Clone)]
pub struct Link<T> {
    stamp: u32,
    parent: Option<T>,
}

impl<T> Default for Link<T> {
    fn default() -> Self {
        Link { stamp: NEW, parent: None }
    }
}

impl<T: Clone> Mark<T> for Link<T> {
    fn new(stamp: u32, parent: Option<&T>) -> Self {
        Link { stamp, parent: parent.cloned() }
    }

    fn stamp(&self) -> u32 {
        self.stamp
    }
}

/// Its name tells what is wrong where the compiler finds it missing.
pub trait MadeWithDistances {}

impl MadeWithDistances for u32 {}

impl<T> MadeWithDistances for Link<T> {}

/// Likewise.
pub trait MadeWithoutRoutes {}

impl MadeWithoutRoutes for u8 {}

impl MadeWithoutRoutes for u32 {}

#[inline]
pub(super) fn first_marks<N: Nodes, M: Mark<N::Node>>(nodes: &N) -> Vec<M> {
    assert!(nodes.node_count() < 1 << 31, "too many nodes for an array: hash them");
    nodes.table(M::default(), M::new(WALL, None))
}

/// The way from a source to `goal`, by the parents.
pub(super) fn way_to<N: Nodes>(goal: N::Node, nodes: &N, marks: &[Link<N::Node>]) -> Vec<N::Node> {
    let parent_of = |node: &N::Node| marks[nodes.number_of(node)?].parent.clone();
    let mut way: Vec<N::Node> = std::iter::successors(Some(goal), parent_of).collect();
    way.reverse();
    way
}
