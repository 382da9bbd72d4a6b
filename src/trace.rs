//! Reports each search to the file named by `GRIDFLOOD_TRACE`, so that `flood show` can draw an
//! exercise that it does not know. Only that command builds the library with this module.
//!
//! A report is 0 for rooms or 1 for a flood; the size; the sources, goals and moves, each list
//! after its length; then the map.

use crate::{BitGrid, Dir, Move, Offset, Output, Pos, Size};
use alloc::vec::Vec;
use core::sync::atomic::{AtomicUsize, Ordering};
use std::io::Write;

/// A solution may search once from every cell.
const MAX_REPORTS: usize = 100;

pub(crate) fn flood(
    size: Size,
    sources: impl IntoIterator<Item = Pos>,
    moves: &[impl Move],
    can_enter: impl Fn(Pos) -> bool,
    is_goal: impl Fn(Pos) -> bool,
) {
    report(1, size, can_enter, |out| {
        let goals = size.positions().filter(|&pos| is_goal(pos)).collect();
        for cells in [Vec::from_iter(sources), goals] {
            out.line(cells.len());
            cells.iter().for_each(|pos| out.row([pos.row, pos.col]));
        }
        out.line(moves.len());
        moves.iter().map(|by| by.offset()).for_each(|Offset { rows, cols }| out.row([rows, cols]));
    });
}

pub(crate) fn route(open: &BitGrid, from: Pos, to: Option<Pos>, moves: &[Dir]) {
    flood(open.size(), [from], moves, |pos| open[pos], |pos| Some(pos) == to);
}

pub(crate) fn rooms(open: &BitGrid) {
    report(0, open.size(), |pos| open[pos], |out| out.row([0, 0, 0]));
}

fn report(kind: usize, size: Size, is_open: impl Fn(Pos) -> bool, lists: impl FnOnce(&mut Output)) {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let path = std::env::var_os("GRIDFLOOD_TRACE");
    let Some(path) = path.filter(|_| COUNT.fetch_add(1, Ordering::Relaxed) < MAX_REPORTS) else {
        return;
    };
    let mut out = Output::default();
    out.row([kind, size.rows, size.cols]);
    lists(&mut out);
    for pos in size.positions() {
        out.print(if is_open(pos) { "." } else { "#" });
        out.print(if pos.col + 1 == size.cols { "\n" } else { "" });
    }
    let file = std::fs::File::options().append(true).open(path);
    file.and_then(|mut file| file.write_all(out.as_bytes())).expect("the trace can be written");
}
