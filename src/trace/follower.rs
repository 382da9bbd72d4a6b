//! Reports an open search. Its loop is the user's, and several such loops may run side by side.

use super::outline::{self, Measure};
use super::record::{Record, Search};
use super::tree::Tree;
use crate::{Pos, Size};

pub struct Follower {
    measure: Measure,
    /// `None` if the nodes are not cells.
    search: Option<Search>,
    waves: u64,
}

impl Follower {
    /// `describe` tells the parts of a node, from the first to the last.
    pub(crate) fn new(measure: Measure, describe: impl FnOnce(&mut Follower)) -> Follower {
        let mut follower = Follower { measure, search: None, waves: 0 };
        describe(&mut follower);
        if follower.search.is_none() {
            outline::with(|outline| outline.line("off-grid"));
        }
        follower
    }

    pub(crate) fn add_states(&mut self, count: usize) {
        self.tell(|record| record.tree.states *= count);
    }

    /// A part that is a cell, with `count` numbers. Returns the search, unless an earlier part was
    /// a cell too: then this one is only a state.
    pub(crate) fn add_cells(
        &mut self,
        size: Size,
        count: usize,
        number: impl Fn(Pos) -> usize,
    ) -> Search {
        if self.search.is_some() {
            self.add_states(count);
            return Search::default();
        }
        let search = *self.search.insert(Search::new(self.measure, size));
        search.tell(|Record { tree, .. }| {
            *tree = Tree {
                cells: vec![Pos::default(); count],
                states: 1,
                needs_way: true,
                ..Tree::default()
            };
            size.positions().for_each(|pos| tree.cells[number(pos)] = pos);
        });
        search
    }

    pub(crate) fn offer(&self, node: usize) {
        self.tell(|record| {
            let tree = &mut record.tree;
            tree.parents.resize(tree.parents.len().max(node + 1), None);
            tree.parents[node] = tree.here.map(|here| here as u32);
            if tree.here.is_none() {
                record.cell("source", record.tree.cell_of(node));
            }
        });
    }

    /// A wave of so many `nodes` begins. With none, the search has ended.
    pub(crate) fn next_wave(&mut self, nodes: usize) {
        self.waves += 1;
        if nodes == 0 {
            self.waves = 0;
            self.pop_at(None, 0);
        }
    }

    /// An offer then comes from no single node, so the way to a node is not known.
    pub(crate) fn pop_wave(&self) {
        self.tell(|record| record.tree.needs_way = false);
    }

    pub(crate) fn pop(&self, node: Option<usize>) {
        self.pop_at(node, self.waves - 1);
    }

    pub(crate) fn pop_at(&self, node: Option<usize>, cost: u64) {
        self.tell(|record| {
            (record.tree.here, record.tree.cost) = (node, cost);
            node.into_iter().for_each(|node| record.step([record.tree.cell_of(node)], Some(cost)));
        });
    }

    /// The solution asks for a route. The first that exists is drawn.
    pub(crate) fn route_to(&self, goal: Option<usize>, cost: Option<u64>) {
        let Some((goal, cost)) = goal.zip(cost) else { return };
        self.tell(|record| {
            if std::mem::take(&mut record.tree.needs_way) {
                record.line(format_args!("answer {cost}"));
                record.route(record.tree.way_to(goal));
            }
        });
    }

    fn tell(&self, report: impl FnOnce(&mut Record)) {
        self.search.unwrap_or_default().tell(report);
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.tell(Record::finish);
    }
}
