//! A list of edges, into a [`Graph`].

use super::{Input, Result};
use crate::graph::{Edge, Graph};
use std::ops::RangeInclusive;

/// Neither a node's number nor the number of edges may be more.
const MAX_GRAPH: usize = 10_000_000;

impl Input {
    /// `count` lines `a b`, each an edge both ways between two of `nodes`. The last node and
    /// `count` are at most 10,000,000.
    ///
    /// Takes O(nodes + edges) time. The nodes get their memory only once all edges have arrived.
    ///
    /// ```
    /// let error = gridflood::Input::new("1 2\n2 4".as_bytes()).two_way_edges(1..=3, 2).unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: a node must be 1 to 3, found 4");
    /// ```
    pub fn two_way_edges(&mut self, nodes: RangeInclusive<usize>, count: usize) -> Result<Graph> {
        Ok(Graph::two_way(nodes.clone(), &self.edge_list(nodes, count, |[_, _]| ())?))
    }

    /// Like [`two_way_edges`](Input::two_way_edges), but an edge leads only from `a` to `b`.
    pub fn one_way_edges(&mut self, nodes: RangeInclusive<usize>, count: usize) -> Result<Graph> {
        Ok(Graph::one_way(nodes.clone(), &self.edge_list(nodes, count, |[_, _]| ())?))
    }

    /// Like [`two_way_edges`](Input::two_way_edges), for lines `a b cost`. A cost has no sign.
    pub fn two_way_edges_with_costs(
        &mut self,
        nodes: RangeInclusive<usize>,
        count: usize,
    ) -> Result<Graph<u64>> {
        let edges = self.edge_list(nodes.clone(), count, |[_, _, cost]| cost as u64)?;
        Ok(Graph::two_way(nodes, &edges))
    }

    /// Like [`one_way_edges`](Input::one_way_edges), for lines `a b cost`. A cost has no sign.
    pub fn one_way_edges_with_costs(
        &mut self,
        nodes: RangeInclusive<usize>,
        count: usize,
    ) -> Result<Graph<u64>> {
        let edges = self.edge_list(nodes.clone(), count, |[_, _, cost]| cost as u64)?;
        Ok(Graph::one_way(nodes, &edges))
    }

    /// Each edge is a row of `N` numbers, of which the first two are nodes.
    fn edge_list<C, const N: usize>(
        &mut self,
        nodes: RangeInclusive<usize>,
        count: usize,
        cost_of: impl Fn([usize; N]) -> C,
    ) -> Result<Vec<Edge<C>>> {
        if count.max(*nodes.end()) > MAX_GRAPH {
            return Err(self.error("a graph has at most 10000000 nodes, and as many edges"));
        }
        let mut edges = Vec::new();
        for _ in 0..count {
            let mut numbers = [0; N];
            self.numbers(N, |input, index| {
                numbers[index % N] = match index {
                    0 | 1 => input.number_in(nodes.clone(), "a node")?,
                    _ => input.number()?,
                };
                Ok(index + 1)
            })?;
            edges.push(Edge { from: numbers[0], to: numbers[1], cost: cost_of(numbers) });
        }
        Ok(edges)
    }
}
