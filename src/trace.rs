//! The hooks by which readers and searches report to `flood`, which draws them. A hook is one
//! statement under `#[cfg(gridflood_trace)]`. It never calls a user's closure by itself: it only
//! sees what the closure answers when the search asks.

mod follower;
mod outline;
mod record;
mod tree;

pub use self::follower::Follower;
pub(crate) use self::outline::{bit_map, map, Measure};
pub(crate) use self::record::{Record, Search};
use crate::{BitGrid, Move, Pos, Size};
use std::collections::VecDeque;

/// Begins a search of the library's own. It lasts until the guard is dropped.
pub(crate) fn begin(measure: Measure, size: Size) -> Guard {
    let search = Search::new(measure, size);
    Guard { search, outer: record::RUNNING.replace(Some(search)) }
}

pub(crate) struct Guard {
    pub(crate) search: Search,
    outer: Option<Search>,
}

impl Guard {
    pub(crate) fn tell(&self, report: impl FnOnce(&mut Record)) {
        self.search.tell(report);
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        record::RUNNING.set(self.outer);
        self.tell(Record::finish);
    }
}

/// Begins a plain flood. The rule that is returned reports the answers of `can_enter`.
pub(crate) fn flood(
    size: Size,
    sources: &VecDeque<Pos>,
    moves: &[impl Move],
    can_enter: impl Fn(Pos) -> bool,
) -> (Guard, impl Fn(Pos) -> bool) {
    let guard = begin(Measure::Moves, size);
    tell(|record| record.moves(moves));
    sources.iter().for_each(|&source| tell(|record| record.cell("source", source)));
    sources.iter().for_each(|&source| mark([source]));
    let rule = move |pos| {
        let is_open = can_enter(pos);
        tell(|record| record.cell(if is_open { "open" } else { "wall" }, pos));
        is_open.then(|| mark([pos])).is_some()
    };
    (guard, rule)
}

pub(crate) fn rooms(open: &BitGrid, joins: impl std::fmt::Debug) -> Guard {
    let guard = begin(Measure::Rooms, open.size());
    tell(|record| record.walls(|pos| !open[pos]));
    tell(|record| record.line(format_args!("joins {joins:?}")));
    guard
}

/// One step of the running search marked these `cells`: a queue's cell, a word or a tile.
pub(crate) fn mark(cells: impl IntoIterator<Item = Pos>) {
    tell(|record| record.step(cells, None));
}

/// Like [`mark`], for a search that knows the `number` of these cells: their moves or their room.
pub(crate) fn reach(cells: impl IntoIterator<Item = Pos>, number: usize) {
    tell(|record| record.step(cells, Some(number as u64)));
}

/// The words of `open` from the `first` on become `new`. Each that loses a cell is a step.
pub(crate) fn melt(open: &BitGrid, first: usize, new: &[u64]) {
    let melted = (first..).zip(new).map(|(word, new)| (64 * word, open.words[word] & !new));
    melted.filter(|it| it.1 != 0).for_each(|(bit, cells)| mark(open.positions_in(bit, cells)));
}

/// Reports to the running search, if it is one that is drawn.
pub(crate) fn tell(report: impl FnOnce(&mut Record)) {
    record::RUNNING.get().unwrap_or_default().tell(report);
}
