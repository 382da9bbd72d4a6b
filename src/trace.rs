//! The hooks by which readers and searches report to `flood show`. Only that command, and the
//! picture of a failure, build the library with this module.
//!
//! A hook is one statement under `#[cfg(gridflood_trace)]`. A search reads like this:
//!
//! ```text
//! let _search = trace::begin(Measure::Moves, size, |pos| open[pos]);
//! trace::ends([from], |pos| pos == to);
//! trace::floods_by(&Dir::ALL);
//! trace::mark([here]);
//! ```
//!
//! The program is run several times, each for one [`Errand`]. The closures of [`begin`] and
//! [`ends`] may be the user's, which can panic or keep state. So they are called only in a run of
//! their own, which ends there, and no run whose work is drawn ever calls them.

mod errand;
mod follower;
mod work;

use self::errand::{Errand, TraceFile};
pub(crate) use self::follower::{Drawing, Follower};
use self::work::Work;
use crate::{BitGrid, Move, Pos, Size};
use std::cell::{Cell, RefCell};
use std::fmt::Display;

/// What a search's numbers are.
#[derive(Clone, Copy, Debug)]
pub enum Measure {
    Moves,
    Cost,
    Rooms,
}

enum Report {
    Nothing,
    Survey(Size, TraceFile),
    Work(Work),
    /// The plain flood that ended last.
    Over(TraceFile),
}

std::thread_local! {
    static REPORT: RefCell<Report> = const { RefCell::new(Report::Nothing) };
    /// How many searches are under way, one inside the other.
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

/// A reader has read a grid, whose cells were `written` so: give a `char` or a number, not a byte.
/// Call it once a grid, so not in a reader that calls another. Levels are stacked as rows, or are
/// a map each.
pub(crate) fn map<T: Display>(size: Size, written: impl Fn(Pos) -> T) {
    if let Errand::Follow(mut trace_file) = errand::enter("Map", size) {
        trace_file.cells("map", size, "\t", written);
    }
}

/// Like [`map`], for a reader that keeps only what is open.
pub(crate) fn bit_map(open: &BitGrid) {
    map(open.size(), |pos| if open[pos] { '.' } else { '#' });
}

/// The search lasts until this is dropped.
#[must_use = "write `let _search = trace::begin(..);`"]
pub(crate) struct SearchGuard(());

/// A public search begins: call it before any early return. `is_open` is false for the cells that
/// can never be entered. Levels are stacked as rows.
///
/// A search that begins inside another is part of it if the outer one has the same size and has
/// marked nothing itself. Any other is taken for one that a user's rule makes, and is left out.
pub(crate) fn begin(measure: Measure, size: Size, is_open: impl FnMut(Pos) -> bool) -> SearchGuard {
    let depth = DEPTH.replace(DEPTH.get() + 1);
    if depth > 0 {
        with_report(|report| {
            if let Report::Work(work) = report {
                work.enter_inner(size, depth + 1);
            }
        });
        return SearchGuard(());
    }
    REPORT.set(Report::Nothing);
    REPORT.set(match errand::enter(format_args!("{measure:?}"), size) {
        Errand::Pass => Report::Nothing,
        Errand::Follow(trace_file) => Report::Work(Work::new(size, trace_file)),
        Errand::Survey(mut trace_file) => {
            trace_file.survey("open", size, is_open);
            Report::Survey(size, trace_file)
        }
    });
    SearchGuard(())
}

impl Drop for SearchGuard {
    fn drop(&mut self) {
        let depth = DEPTH.replace(DEPTH.get() - 1);
        with_report(|report| match report {
            Report::Work(work) if depth > 1 => work.leave_inner(depth),
            _ if depth > 1 => {}
            Report::Survey(_, trace_file) => trace_file.hand_in(),
            _ => {
                if let Report::Work(work) = std::mem::replace(report, Report::Nothing) {
                    *report = work.finish().map_or(Report::Nothing, Report::Over);
                }
            }
        });
    }
}

/// The search's sources and goals. A search for rooms has none, and need not call it.
pub(crate) fn ends(sources: impl IntoIterator<Item = Pos>, is_goal: impl FnMut(Pos) -> bool) {
    with_report(|report| {
        if let Report::Survey(size, trace_file) = report {
            for Pos { row, col } in sources.into_iter().filter(|&pos| size.contains(pos)) {
                trace_file.line(format_args!("source {row} {col}"));
            }
            trace_file.survey("goals", *size, is_goal);
            trace_file.hand_in();
        }
    });
}

/// The search's rows are `count` levels, one under the other.
pub(crate) fn levels(count: usize) {
    with_work(|work| work.levels(count));
}

/// The search finds what a plain flood by these `moves` would, so `flood` can work out its
/// distances, route or rooms. Without this or [`reach`], each [`wave`] is taken for one move.
pub(crate) fn floods_by(moves: &[impl Move]) {
    with_work(|work| work.floods_by(moves));
}

/// One step of real work marked these `cells`: a queue's cell, a word, a tile or a pass. A cell
/// may be marked again, and one off the grid is passed over. Give a lazy iterator: most runs
/// never look at it.
pub(crate) fn mark(cells: impl IntoIterator<Item = Pos>) {
    with_work(|work| work.mark(cells, DEPTH.get()));
}

/// The next wave, detour or pass begins. The first needs no call.
pub(crate) fn wave() {
    with_work(Work::wave);
}

/// A general search has settled `node`, which lies at `pos`, coming from `parent`. `number` is its
/// moves or cost, or its room from 0. It implies [`mark`]. Nodes are any numbers below 2³².
pub(crate) fn reach(node: usize, parent: Option<usize>, pos: Pos, number: u64) {
    with_work(|work| work.reach(node, parent, pos, number, DEPTH.get()));
}

/// The search stopped at this goal, the last that [`reach`] told of. Its parents are the route.
pub(crate) fn arrive(node: usize) {
    with_work(|work| work.arrive(node));
}

/// The route that the search found, from its source. A search that calls none of this, [`arrive`]
/// and [`floods_by`] is taken to have found no way.
pub(crate) fn found_route(cells: impl IntoIterator<Item = Pos>) {
    with_work(|work| work.route(cells));
}

/// The solution has taken a route from a flood that is over. The first such is drawn, if the last
/// search had no goal and the route starts at one of its sources.
pub(crate) fn route_afterwards(cells: &[Pos]) {
    with_report(|report| {
        if let Report::Over(trace_file) = report {
            trace_file.route("afterwards", cells.iter().copied());
            *report = Report::Nothing;
        }
    });
}

/// Does nothing inside another hook, where a user's closure may have begun a search.
fn with_report(act: impl FnOnce(&mut Report)) {
    REPORT.with(|report| report.try_borrow_mut().map_or((), |mut report| act(&mut report)));
}

fn with_work(act: impl FnOnce(&mut Work)) {
    with_report(|report| match report {
        Report::Work(work) if work.is_listening() => act(work),
        _ => {}
    });
}
