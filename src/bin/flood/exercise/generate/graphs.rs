//! Lists of edges in a shape.
//!
//! The nodes stand in a line, and a shape joins places on that line. The first and the last node
//! keep their places, so the shapes put them far apart; the others are shuffled.

use super::plan::Plan;
use super::random::Random;
use super::shapes::Shape;
use crate::exercise::graph::{Edge, GraphPromises, GraphRule};
use std::collections::HashSet;

pub struct Road {
    pub edge: Edge,
    /// Only where the shape depends on it.
    pub cost: Option<i64>,
}

/// `None` if the promises allow no graph with these `numbers`.
pub fn draw(
    rule: &GraphRule,
    numbers: &[i64],
    plan: Plan,
    random: &mut Random,
) -> Option<Vec<Road>> {
    let (promises, shape, nodes) = (rule.promises, plan.shape, rule.nodes.value(numbers));
    if nodes < 1 || !promises.edge_counts(nodes).contains(&numbers[rule.edges]) {
        return None;
    }
    let (nodes, count) = (nodes as usize, numbers[rule.edges] as usize);
    let mut builder = Builder { promises, count, edges: Vec::new(), taken: HashSet::new() };
    builder.join(shape, nodes, random);
    let mut node_at: Vec<usize> = (0..nodes).collect();
    let has_root = promises.is_directed && promises.is_connected;
    match node_at.as_mut_slice() {
        // The order of the line is what keeps such edges pointing the right way.
        _ if promises.is_directed && promises.has_smaller_first => {}
        all if plan.is_wild() && !has_root && random.chance(50) => random.shuffle(all),
        [_, middle @ .., _] => random.shuffle(middle),
        _ => {}
    }
    let road = |places: Edge| {
        let mut edge = Edge { from: node_at[places.from], to: node_at[places.to] };
        if promises.has_smaller_first {
            edge = edge.smaller_first();
        } else if !promises.is_directed && random.chance(50) {
            edge = edge.reversed();
        }
        Road { edge, cost: cost(shape, nodes, places) }
    };
    let mut roads: Vec<Road> = builder.edges.into_iter().map(road).collect();
    random.shuffle(&mut roads);
    Some(roads)
}

/// The hub stands in the middle of the line. Each step towards it costs 1, and takes 2 off the edge
/// to the hub. The nodes behind it are far away, so a search cannot stop early.
fn cost(shape: Shape, nodes: usize, places: Edge) -> Option<i64> {
    let hub = nodes / 2;
    match shape {
        Shape::Diamonds => Some(1),
        Shape::Hub if places.to < hub => Some(1),
        Shape::Hub if places.to == hub => Some(2 * hub.abs_diff(places.from) as i64),
        Shape::Hub => Some(i64::MAX),
        _ => None,
    }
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
            // In these three, a tree comes first, so that the graph is connected.
            Shape::Diamonds => {
                let parent = |to: usize| if to % 3 == 1 { to - 1 } else { to - 2 };
                self.offer((1..nodes).map(|to| Edge { from: parent(to), to }));
                self.offer((3..nodes).step_by(3).map(|to| Edge { from: to - 1, to }));
            }
            Shape::Hub => {
                let hub = nodes / 2;
                self.offer((1..nodes).map(|to| Edge { from: hub.min(to - 1), to }));
                self.offer((1..hub).map(|next| Edge { from: next - 1, to: hub }));
            }
            Shape::Bipartite => {
                let mut parent = |to: usize| to - 1 - 2 * random.below(to.div_ceil(2));
                self.offer((1..nodes).map(|to| Edge { from: parent(to), to }));
                let edges = (0..tries).map(|_| any_edge(nodes, random)).chain(by_distance(nodes));
                self.offer(edges.filter(|edge| edge.from % 2 != edge.to % 2));
            }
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
