//! Tells `flood show` what a search was asked.

use crate::frontier::Frontier;
use crate::trace::{self, Guard, Measure};
use crate::{BitGrid, Dir, Offset, Pos};
use std::collections::HashMap;

fn begin(measure: Measure, open: &BitGrid, is_source: impl Fn(Pos) -> bool) -> Guard {
    let guard = trace::begin(measure, open.size());
    trace::tell(|record| {
        record.walls(|pos| !open[pos]);
        let sources = open.size().positions().filter(|&pos| is_source(pos));
        sources.for_each(|source| record.cell("source", source));
    });
    guard
}

/// With no `moves`, it is not a plain flood, and reports the numbers of its cells.
pub(super) fn flood(open: &BitGrid, is_source: impl Fn(Pos) -> bool, moves: &[Dir]) -> Guard {
    let guard = begin(Measure::Moves, open, is_source);
    trace::tell(|record| record.moves(moves));
    guard
}

pub(super) fn between(open: &BitGrid, from: Pos, to: Pos, moves: &[Dir]) -> Guard {
    let guard = flood(open, |pos| pos == from, moves);
    trace::tell(|record| record.goal(to));
    guard
}

/// The search lasts as long as the rule that is returned, which reports the goal when it is found.
pub(super) fn seek(
    open: &BitGrid,
    is_source: impl Fn(Pos) -> bool,
    moves: &[Dir],
    is_goal: impl Fn(Pos) -> bool,
) -> impl Fn(Pos) -> bool {
    let guard = flood(open, is_source, moves);
    trace::tell(|record| record.line("seeks"));
    move |pos| is_goal(pos).then(|| guard.tell(|record| record.goal(pos))).is_some()
}

pub(super) fn jumps(open: &BitGrid, [from, to]: [Pos; 2], jumps: &[Offset]) -> Guard {
    let guard = begin(Measure::Cost, open, |pos| pos == from);
    explain(open, [from, to], 0, |here| open.size().neighbours_by(here, jumps).collect());
    guard
}

/// The search lasts as long as the rule that is returned. Then its way is found from the targets
/// that it was given.
pub(super) fn pads<'a>(
    open: &'a BitGrid,
    ends: [Pos; 2],
    mut add_targets: impl FnMut(Pos, &mut Vec<Pos>) + 'a,
) -> impl FnMut(Pos, &mut Vec<Pos>) + 'a {
    let _guard = flood(open, |pos| pos == ends[0], &[]);
    let mut pads = Pads { open, ends, targets: HashMap::new(), _guard };
    move |pad, targets| {
        add_targets(pad, targets);
        pads.targets.insert(pad, targets.clone());
    }
}

struct Pads<'a> {
    open: &'a BitGrid,
    ends: [Pos; 2],
    targets: HashMap<Pos, Vec<Pos>>,
    _guard: Guard,
}

impl Drop for Pads<'_> {
    fn drop(&mut self) {
        explain(self.open, self.ends, 1, |pad| self.targets.get(&pad).cloned().unwrap_or_default());
    }
}

/// These searches keep no way back, so the open search finds it. A leap costs 1.
fn explain(open: &BitGrid, [from, to]: [Pos; 2], walk_cost: u64, leaps: impl Fn(Pos) -> Vec<Pos>) {
    trace::tell(|record| {
        record.goal(to);
        let mut queue = Frontier::weighted_with_routes(open.size()).from([from]);
        while let Some(here) = queue.pop() {
            record.number(here, queue.cost());
            if here == to {
                record.line(format_args!("answer {}", queue.cost()));
                return record.route(queue.route_to(to).unwrap_or_default());
            }
            let walks = open.size().neighbours_of(here).map(|next| (next, walk_cost));
            for (next, cost) in walks.chain(leaps(here).into_iter().map(|next| (next, 1))) {
                if open[next] {
                    queue.offer_with_cost(next, cost);
                }
            }
        }
    });
}
