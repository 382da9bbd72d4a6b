//! The cells that Hadlock's search has visited, and the way back through them.

use super::moves::Route;
use crate::{BitGrid, Dir, Move, Pos};

/// Some cells that all need the same number of detours. They are in one *strip*: the up to 64
/// cells that a row has in one word.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub cells: u64,
    /// The number of the strip's first bit.
    pub strip: u32,
    pub detours: u32,
}

impl Visit {
    pub(super) fn has(self, bit: usize) -> bool {
        let place = bit.wrapping_sub(self.strip as usize);
        place < 64 && self.cells >> place & 1 == 1
    }
}

/// The route from `goal`, which is in the last of the `visits`, to the start. Each cell was entered
/// from its own visit or an earlier one, so one pass from the last to the first finds it.
pub(super) fn way_back(map: &BitGrid, visits: &[Visit], goal: Pos) -> Route {
    let mut route = Route::default();
    let mut at = goal;
    let mut detours = visits.last().map_or(0, |visit| visit.detours);
    for &visit in visits.iter().rev() {
        while let Some(dir) = move_back(map, at, detours, visit, goal) {
            route.go(dir, 1);
            at = at.shifted(dir.offset());
            detours = visit.detours;
        }
    }
    route
}

/// A move from `at`, which needs so many `detours`, to a cell of `visit` that a shortest route can
/// have come from: one that needs as many, or one fewer if the move from it was a detour.
fn move_back(map: &BitGrid, at: Pos, detours: u32, visit: Visit, goal: Pos) -> Option<Dir> {
    let bit = map.bit_at(at);
    if bit.abs_diff(visit.strip as usize) > map.pitch + 64 {
        return None;
    }
    let by = |dir: Dir, was_detour: bool| {
        let leads_back =
            visit.has(map.beside(bit, dir)) && visit.detours + was_detour as u32 == detours;
        leads_back.then_some(dir)
    };
    by(Dir::Left, at.col > goal.col)
        .or_else(|| by(Dir::Up, at.row > goal.row))
        .or_else(|| by(Dir::Down, at.row < goal.row))
        .or_else(|| by(Dir::Right, at.col < goal.col))
}
