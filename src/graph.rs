//! Numbered nodes, and the edges that leave each.
//!
//! All edges lie in one vector, sorted by the node that they leave:
//!
//! ```text
//! edges     0→2  2→0  0→1
//! targets   2 1 0
//! starts    0 2 2 3         node n has targets[starts[n]..starts[n + 1]]
//! ```

use std::ops::{Range, RangeInclusive};

/// An edge of a [`Graph`]. Where edges have no cost, `C` is `()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge<C = ()> {
    /// The node that it leaves.
    pub from: usize,
    /// The node that it enters.
    pub to: usize,
    /// What it carries: usually a cost.
    pub cost: C,
}

/// Nodes that are numbers, and the edges between them. It takes 4 bytes a node, and 4 bytes and a
/// `C` for each direction of an edge. Loops and repeated edges are kept.
///
/// ```
/// let mut input = gridflood::Input::new("4 2\n1 2\n3 2\n".as_bytes());
/// let (nodes, edges) = (input.number()?, input.number()?);
/// let graph = input.two_way_edges(1..=nodes, edges)?;
/// assert_eq!(graph.node_range(), 1..5);
/// assert!(graph.neighbours_of(2).eq([1, 3]));
/// # Ok::<(), gridflood::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph<C = ()> {
    nodes: Range<usize>,
    starts: Vec<u32>,
    targets: Vec<(u32, C)>,
}

impl<C: Copy + Default> Graph<C> {
    /// A graph whose `edges` each lead one way.
    ///
    /// Takes O(last node + edges) time. Panics if an edge has an end outside `nodes`, or if the
    /// last node or the number of edges does not fit a `u32`.
    pub fn one_way(nodes: RangeInclusive<usize>, edges: &[Edge<C>]) -> Graph<C> {
        Graph::sorted(nodes, edges.iter().copied())
    }

    /// Like [`one_way`](Graph::one_way), but each edge also leads back, at the same cost.
    pub fn two_way(nodes: RangeInclusive<usize>, edges: &[Edge<C>]) -> Graph<C> {
        let both_ways = |&edge: &Edge<C>| [edge, Edge { from: edge.to, to: edge.from, ..edge }];
        Graph::sorted(nodes, edges.iter().flat_map(both_ways))
    }

    /// A counting sort. A node's start is first its end, and moves back as its edges are put in.
    fn sorted(
        nodes: RangeInclusive<usize>,
        edges: impl DoubleEndedIterator<Item = Edge<C>> + Clone,
    ) -> Graph<C> {
        let count = edges.clone().count();
        assert!(count.max(*nodes.end()) < u32::MAX as usize, "the graph is too large");
        let nodes = *nodes.start()..*nodes.end() + 1;
        let mut starts = vec![0; nodes.end + 1];
        edges.clone().for_each(|Edge { from, to, .. }| {
            assert!(nodes.contains(&from) && nodes.contains(&to), "an edge ends outside the graph");
            starts[from] += 1;
        });
        for node in 0..nodes.end {
            starts[node + 1] += starts[node];
        }
        let mut targets = vec![(0, C::default()); count];
        edges.rev().for_each(|Edge { from, to, cost }| {
            starts[from] -= 1;
            targets[starts[from] as usize] = (to as u32, cost);
        });
        Graph { nodes, starts, targets }
    }

    /// The numbers of the nodes.
    pub fn node_range(&self) -> Range<usize> {
        self.nodes.clone()
    }

    /// Where the edges from `node` lead, in the order they were given. Panics if there is no such
    /// node.
    #[inline]
    #[track_caller]
    pub fn neighbours_of(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.edges_from(node).map(|edge| edge.to)
    }

    /// The edges from `node`, in the order they were given. Panics if there is no such node.
    #[inline]
    #[track_caller]
    pub fn edges_from(&self, node: usize) -> impl ExactSizeIterator<Item = Edge<C>> + '_ {
        assert!(self.nodes.contains(&node), "the node is not in the graph");
        let targets = &self.targets[self.starts[node] as usize..self.starts[node + 1] as usize];
        targets.iter().map(move |&(to, cost)| Edge { from: node, to: to as usize, cost })
    }
}
