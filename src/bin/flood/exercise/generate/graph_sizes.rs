//! Makes the numbers of nodes and of edges suit each other.

use super::part::PartGenerator;
use super::plan::Scale;
use super::shapes::Shape;
use crate::exercise::graph::GraphRule;

impl PartGenerator<'_> {
    /// Gives each graph a number of edges that suits its shape, its nodes and its promises.
    pub fn fit_graphs(&mut self, numbers: &mut [i64]) {
        for graph in &self.format.graphs {
            let most = numbers[graph.edges];
            // A step is about a hundredth of the nodes, so this is enough for any number of them.
            for _ in 0..5000 {
                let Some(direction) = self.fit_edges(graph, numbers, most) else { break };
                if !self.move_nodes(graph, numbers, direction) {
                    break;
                }
            }
        }
    }

    /// Takes no more than `most` edges, unless a promise needs them. If the graph should have more
    /// nodes or fewer, it gives 1 or -1.
    fn fit_edges(&mut self, graph: &GraphRule, numbers: &mut [i64], most: i64) -> Option<i64> {
        let (shape, nodes) = (self.plan.shape, graph.nodes.value(numbers).max(1));
        let possible = graph.promises.edge_counts(nodes);
        let usual = match shape {
            Shape::Path | Shape::Star => nodes - 1,
            Shape::Diamonds => (nodes - 1).saturating_add((nodes - 1) / 3),
            Shape::Hub => (nodes - 1).saturating_add((nodes / 2 - 1).max(0)),
            Shape::Dense => nodes.saturating_mul(nodes),
            _ => nodes.saturating_mul(2),
        };
        let wanted = match (self.scale, shape) {
            (_, Shape::Path | Shape::Star | Shape::Diamonds | Shape::Hub) => usual,
            (Scale::UpTo(_) | Scale::Tiny, _) => self.random.within(0..=usual),
            (Scale::Full, Shape::Dense) => most,
            (Scale::Full, _) => usual.saturating_mul(5),
            _ => usual,
        };
        // No more than one of its two parts could hold, so that they can stay apart.
        let wanted = match shape {
            Shape::Split => wanted.min(*graph.promises.edge_counts(nodes / 2).end()),
            Shape::Bipartite => wanted.min((nodes / 2).saturating_mul(nodes - nodes / 2)),
            _ => wanted,
        };
        let own = self.format.own_numbers().find(|&(id, _)| id == graph.edges);
        if let Some((id, number)) = own {
            let wanted = wanted.min(most).clamp(*possible.start(), *possible.end());
            numbers[id] = number.nearest(wanted, numbers);
            self.format.clamp_to_ranges(numbers);
        }
        let edges = numbers[graph.edges];
        let is_short_of_edges = match shape {
            Shape::Dense if self.scale == Scale::Full => {
                nodes.saturating_mul(nodes - 1) / 2 > edges + edges / 20 + nodes
            }
            Shape::Diamonds | Shape::Hub => usual > edges,
            _ => false,
        };
        let has_choice = own.is_some_and(|(_, number)| number.is_open()) && !graph.promises.is_tree;
        if edges > *possible.end() {
            return Some(1);
        }
        (edges < *possible.start() || (has_choice && is_short_of_edges && edges == most))
            .then_some(-1)
    }

    /// Tells whether the number of nodes could move in that `direction`.
    fn move_nodes(&self, graph: &GraphRule, numbers: &mut [i64], direction: i64) -> bool {
        self.format.own_numbers().filter(|&(id, _)| graph.nodes.mentions(id)).any(|(id, number)| {
            let before = numbers[id];
            let wanted = before.saturating_add(direction * (1 + before.abs() / 100));
            numbers[id] = number.nearest(wanted, numbers);
            self.format.clamp_to_ranges(numbers);
            numbers[id] != before
        })
    }
}
