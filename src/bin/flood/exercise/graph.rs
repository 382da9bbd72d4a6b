//! A list of edges, and what can be promised of it.

use super::bound::{Bound, NumberId};
use gridflood::frontier::{self, Frontier, Graph};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// More could not be checked or shrunk.
const MAX_NODES: i64 = 25_000_000;

pub struct GraphRule {
    pub edges: NumberId,
    /// How many there are.
    pub nodes: Bound,
    /// The number of the first node.
    pub origin: i64,
    /// The format's lists that give each edge a further number, such as its cost.
    pub columns: Vec<usize>,
    pub promises: GraphPromises,
}

#[derive(Clone, Copy, Default)]
pub struct GraphPromises {
    pub is_directed: bool,
    pub has_no_loops: bool,
    pub has_no_edge_twice: bool,
    /// Every node can be reached from the first.
    pub is_connected: bool,
    pub is_tree: bool,
    pub is_acyclic: bool,
    pub has_smaller_first: bool,
}

/// Nodes are counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
}

impl Edge {
    pub fn reversed(self) -> Edge {
        Edge { from: self.to, to: self.from }
    }

    pub fn smaller_first(self) -> Edge {
        Edge { from: self.from.min(self.to), to: self.from.max(self.to) }
    }
}

impl GraphPromises {
    /// How many edges so many `nodes` can have.
    pub fn edge_counts(self, nodes: i64) -> RangeInclusive<i64> {
        let nodes = nodes.max(1);
        let pairs = nodes.saturating_mul(nodes - 1);
        let goes_both_ways = self.is_directed && !self.is_acyclic && !self.has_smaller_first;
        let most = match self {
            GraphPromises { is_tree: true, .. } => nodes - 1,
            GraphPromises { has_no_edge_twice: true, .. } if goes_both_ways => pairs,
            GraphPromises { has_no_edge_twice: true, .. } => pairs / 2,
            GraphPromises { has_no_loops: true, .. } if nodes == 1 => 0,
            _ => i64::MAX,
        };
        (if self.is_connected { nodes - 1 } else { 0 })..=most
    }

    /// Whether `edge` may join the edges that are `taken`, which then hold it too.
    pub fn admit(self, edge: Edge, taken: &mut HashSet<Edge>) -> bool {
        let spelling = if self.is_directed { edge } else { edge.smaller_first() };
        !(self.has_no_loops && edge.from == edge.to)
            && (!self.has_no_edge_twice || taken.insert(spelling))
    }

    /// The first promise that `edges` break.
    pub fn broken(self, nodes: i64, edges: &[Edge]) -> Option<&'static str> {
        if !(1..=MAX_NODES).contains(&nodes) {
            return Some("the graph has no nodes, or too many");
        } else if !self.edge_counts(nodes).contains(&(edges.len() as i64)) {
            return Some("the number of edges does not fit the number of nodes");
        }
        let nodes = nodes as usize;
        let mut taken = HashSet::new();
        let reached = || nearest_sources(&neighbours(nodes, edges, self.is_directed), vec![0]);
        if edges.iter().any(|edge| edge.from.max(edge.to) >= nodes) {
            Some("an edge ends at a node that is out of range")
        } else if !edges.iter().all(|&edge| self.admit(edge, &mut taken)) {
            Some("an edge is a loop, or is there twice")
        } else if self.has_smaller_first && edges.iter().any(|edge| edge.from > edge.to) {
            Some("an edge has its larger node first")
        } else if self.is_connected && reached().contains(&None) {
            Some("the graph is not connected")
        } else if self.is_acyclic && has_cycle(nodes, edges) {
            Some("the graph has a cycle")
        } else {
            None
        }
    }
}

/// There must be at least one node.
pub fn neighbours(nodes: usize, edges: &[Edge], is_directed: bool) -> Graph {
    let without_cost = |&Edge { from, to }: &Edge| frontier::Edge { from, to, cost: () };
    let edges = Vec::from_iter(edges.iter().map(without_cost));
    let make = if is_directed { Graph::one_way } else { Graph::two_way };
    make(0..=nodes - 1, &edges)
}

/// For each node, the nearest of the `sources` that reaches it.
pub fn nearest_sources(graph: &Graph, sources: Vec<usize>) -> Vec<Option<usize>> {
    let mut nearest = vec![None; graph.node_range().len()];
    sources.iter().for_each(|&source| nearest[source] = Some(source));
    let mut queue = Frontier::over(graph.node_range()).from(sources);
    while let Some(node) = queue.pop() {
        for next in graph.neighbours_of(node) {
            if queue.offer(next) {
                nearest[next] = nearest[node];
            }
        }
    }
    nearest
}

/// Takes away the nodes that no edge enters. Only a cycle can stop that.
fn has_cycle(nodes: usize, edges: &[Edge]) -> bool {
    let graph = neighbours(nodes, edges, true);
    let mut entering = vec![0; nodes];
    edges.iter().for_each(|edge| entering[edge.to] += 1);
    let mut free: Vec<usize> = (0..nodes).filter(|&node| entering[node] == 0).collect();
    while let Some(node) = free.pop() {
        for next in graph.neighbours_of(node) {
            entering[next] -= 1;
            free.extend((entering[next] == 0).then_some(next));
        }
    }
    entering.iter().any(|&count| count > 0)
}
