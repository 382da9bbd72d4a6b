//! CSES 1667, Message Route: <https://cses.fi/problemset/task/1667>
//!
//! Any shortest way from computer 1 to computer n is right.
//!
//! ```exercise
//! input:  n in 2..10^5, m in 1..2*10^5
//!         m edges between 1..n, simple
//! ```

use gridflood::frontier::Frontier;
use gridflood::{Input, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let (computers, connections) = (input.number()?, input.number()?);
    let network = input.two_way_edges(1..=computers, connections)?;
    let mut queue = Frontier::with_routes(network.node_range()).from([1]);
    while let Some(here) = queue.pop().filter(|&here| here != computers) {
        for next in network.neighbours_of(here) {
            queue.offer(next);
        }
    }
    match queue.route_to(computers) {
        Some(route) => {
            out.line(route.len());
            out.row(route);
        }
        None => out.line("IMPOSSIBLE"),
    }
    input.finish()
}
