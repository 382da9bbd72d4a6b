//! Where the nodes of an open search lie, and how it reached them. A node is its number.

use crate::Pos;

#[derive(Default)]
pub(super) struct Tree {
    /// The cell of a node is `cells[node / states % cells.len()]`.
    pub(super) cells: Vec<Pos>,
    pub(super) states: usize,
    pub(super) parents: Vec<Option<u32>>,
    /// The node that was taken last, unless the search has ended.
    pub(super) here: Option<usize>,
    pub(super) cost: u64,
    /// Whether a route is still to be drawn.
    pub(super) needs_way: bool,
}

impl Tree {
    pub(super) fn cell_of(&self, node: usize) -> Pos {
        self.cells[node / self.states % self.cells.len()]
    }

    pub(super) fn way_to(&self, last: usize) -> Vec<Pos> {
        let nodes = std::iter::successors(Some(last as u32), |&it| self.parents[it as usize]);
        let backwards: Vec<Pos> = nodes.map(|node| self.cell_of(node as usize)).collect();
        backwards.into_iter().rev().collect()
    }
}
