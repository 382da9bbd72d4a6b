//! Tells `flood show` what a search was asked.

use crate::trace::{self, Measure, SearchGuard};
use crate::{BitGrid, Dir, Pos};

/// A search that finds what a plain flood by these `moves` would.
pub(super) fn flood(
    open: &BitGrid,
    sources: impl IntoIterator<Item = Pos>,
    is_goal: impl Fn(Pos) -> bool,
    moves: &[Dir],
) -> SearchGuard {
    let search = trace::begin(Measure::Moves, open.size(), |pos| open[pos]);
    trace::ends(sources, is_goal);
    trace::floods_by(moves);
    search
}

/// A search for any shortest way between two cells.
pub(super) fn between(open: &BitGrid, from: Pos, to: Pos) -> SearchGuard {
    flood(open, [from], |pos| pos == to, &Dir::ALL)
}

/// A flood that must keep ahead of another.
pub(super) fn chase(
    open: &BitGrid,
    chasers: &BitGrid,
    from: Pos,
    is_goal: impl Fn(Pos) -> bool,
) -> SearchGuard {
    let search = trace::begin(Measure::Moves, open.size(), |pos| open[pos] || chasers[pos]);
    trace::ends([from], is_goal);
    search
}

/// A search between two cells that is no plain flood. Each of its waves costs 1.
pub(super) fn by_rule(measure: Measure, open: &BitGrid, from: Pos, to: Pos) -> SearchGuard {
    let search = trace::begin(measure, open.size(), |pos| open[pos]);
    trace::ends([from], |pos| pos == to);
    search
}
