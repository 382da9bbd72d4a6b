//! Lists of edges in a shape.
//!
//! The nodes stand in a line, and a shape joins places on that line. The first and the last node
//! keep their places, so the shapes put them far apart; the others are shuffled.

use super::random::Random;
use super::shapes::Shape;
use crate::exercise::graph::{Edge, GraphPromises};
use std::collections::HashSet;

pub struct GraphSize {
    pub nodes: usize,
    pub edges: usize,
}

/// `None` if the promises allow no such graph. With `moves_ends`, all nodes are shuffled.
pub fn draw(
    shape: Shape,
    promises: GraphPromises,
    GraphSize { nodes, edges: count }: GraphSize,
    moves_ends: bool,
    random: &mut Random,
) -> Option<Vec<Edge>> {
    if nodes == 0 || !promises.edge_counts(nodes as i64).contains(&(count as i64)) {
        return None;
    }
    let mut builder = Builder { promises, count, edges: Vec::new(), taken: HashSet::new() };
    builder.join(shape, nodes, random);
    let mut edges = builder.edges;
    let mut node_at: Vec<usize> = (0..nodes).collect();
    let has_root = promises.is_directed && promises.is_connected;
    match node_at.as_mut_slice() {
        // The order of the line is what keeps such edges pointing the right way.
        _ if promises.is_directed && promises.has_smaller_first => {}
        all if moves_ends && !has_root => random.shuffle(all),
        [_, middle @ .., _] => random.shuffle(middle),
        _ => {}
    }
    for edge in &mut edges {
        *edge = Edge { from: node_at[edge.from], to: node_at[edge.to] };
        if promises.has_smaller_first {
            *edge = edge.smaller_first();
        } else if !promises.is_directed && random.chance(50) {
            *edge = edge.reversed();
        }
    }
    random.shuffle(&mut edges);
    Some(edges)
}

struct Builder {
    promises: GraphPromises,
    count: usize,
    edges: Vec<Edge>,
    taken: HashSet<Edge>,
}

impl Builder {
    /// Each stage adds edges only while some are missing.
    fn join(&mut self, shape: Shape, nodes: usize, random: &mut Random) {
        let tries = 10 * self.count + 100;
        let half = nodes.div_ceil(2);
        match shape {
            Shape::Path | Shape::Ladder => self.offer(by_distance(nodes)),
            Shape::Star => self.offer((1..nodes).map(|to| Edge { from: 0, to })),
            _ if self.promises.is_connected => {
                self.offer((1..nodes).map(|to| Edge { from: random.below(to), to }));
            }
            Shape::Split => {
                let edges = (0..tries).map(|_| any_edge(nodes, random));
                self.offer(edges.filter(|edge| (edge.from < half) == (edge.to < half)));
            }
            _ => {}
        }
        self.offer((0..tries).map(|_| any_edge(nodes, random)));
        // Random tries are slow to find the last free pairs of a dense graph.
        self.offer(by_distance(nodes).flat_map(|edge| [edge, edge.reversed()]));
        self.offer(std::iter::repeat_with(|| any_edge(nodes, random)));
    }

    fn offer(&mut self, mut edges: impl Iterator<Item = Edge>) {
        let goes_forward = self.promises.is_acyclic || self.promises.has_smaller_first;
        while self.edges.len() < self.count {
            let Some(edge) = edges.next() else { return };
            let edge = if goes_forward { edge.smaller_first() } else { edge };
            if self.promises.admit(edge, &mut self.taken) {
                self.edges.push(edge);
            }
        }
    }
}

fn any_edge(nodes: usize, random: &mut Random) -> Edge {
    Edge { from: random.below(nodes), to: random.below(nodes) }
}

/// Every pair of places on the line, the nearest first.
fn by_distance(nodes: usize) -> impl Iterator<Item = Edge> {
    (1..nodes).flat_map(move |gap| (gap..nodes).map(move |to| Edge { from: to - gap, to }))
}
