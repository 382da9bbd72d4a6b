//! When Hadlock's search gives up, and leaves the map to a flood.

use crate::{BitGrid, Pos, Size};

/// A visit took about 35 ns on the maps measured, and flooding a cell about 4.
const CELLS_PER_VISIT: usize = 8;
/// Making ready for a flood takes about as long as this many visits, however small the map.
const FREE_VISITS: usize = 16;
/// This bounds the visits' memory at 16 MB.
const MAX_VISITS: usize = 1 << 20;

pub(super) struct Budget {
    /// The visits that may be risked on a search that is going slowly.
    allowance: usize,
    visits: usize,
    cells: usize,
}

impl Budget {
    /// `None` if the search should not begin: each row between the ends needs a visit, which on a
    /// narrow map is more than flooding the row costs. Nor should it if rows share a word, or a bit's
    /// number would not fit the 32 bits that a visit has for it.
    pub(super) fn for_route(open: &BitGrid, from: Pos, to: Pos) -> Option<Budget> {
        // A visit for 64 cells risks an eighth of the time of flooding the whole map. A visit a row
        // is allowed too, as long as that risks no more than half.
        let Size { rows, cols } = open.size;
        let for_rows = rows.min(rows * cols / CELLS_PER_VISIT / 2);
        let allowance = for_rows.max(rows * cols / 64) + FREE_VISITS;
        let fits = open.pitch >= 64 && open.words.len() <= u32::MAX as usize / 64;
        (fits && from.row.abs_diff(to.row) < allowance).then_some(Budget {
            allowance,
            visits: 0,
            cells: 0,
        })
    }

    /// The visits to make room for at first: 64 kB at most, so that the room comes off the heap.
    pub(super) fn likely_visits(&self) -> usize {
        self.allowance.min(4096)
    }

    /// Counts a visit to these `cells`, and says whether the search may go on. While its visits
    /// take enough cells each, it is beating a flood. If they do not, neither they nor the number
    /// `foretold` may be over the allowance.
    pub(super) fn spend(&mut self, cells: u64, foretold: usize) -> bool {
        self.visits += 1;
        self.cells += cells.count_ones() as usize;
        let beats_a_flood = self.cells >= self.visits * CELLS_PER_VISIT;
        self.visits < MAX_VISITS && (beats_a_flood || self.visits.max(foretold) <= self.allowance)
    }
}
