//! Many questions on one map.

use super::basin::Basin;
use super::hadlock::{Hadlock, Verdict};
use super::marks::Marks;
use super::moves::Route;
use crate::{BitGrid, Dir, Pos};
use alloc::vec::Vec;
use core::ops::Range;

/// A map made ready for many questions. Each is searched as by [`steps`](super::steps), and
/// afterwards only what the search touched is put back. So a question costs what its search does,
/// however large the map: O(cells) at worst.
///
/// ```
/// use gridflood::{route::Atlas, BitGrid, Pos, Size};
/// let mut ring = Atlas::new(BitGrid::from_fn(Size::new(3, 3), |pos| pos != Pos::new(1, 1)));
/// assert_eq!(ring.steps(Pos::new(1, 0), Pos::new(1, 2)), Some(4));
/// assert_eq!(ring.steps(Pos::new(0, 0), Pos::new(1, 1)), None);
/// let route = ring.shortest(Pos::new(0, 0), Pos::new(0, 2)).unwrap();
/// assert_eq!(route.steps(), 2);
/// ```
pub struct Atlas {
    open: BitGrid,
    open_tiles: Vec<u64>,
    basin: Basin,
    marks: Marks,
}

impl Atlas {
    /// Takes O(cells / 64) time and under a byte a cell.
    pub fn new(open: BitGrid) -> Atlas {
        let basin = Basin::new(&open);
        Atlas { open, open_tiles: basin.dry.clone(), marks: Marks::new(basin.waves.tiling), basin }
    }

    /// The fewest moves between two cells. Panics if one is off the grid.
    #[track_caller]
    pub fn steps(&mut self, from: Pos, to: Pos) -> Option<usize> {
        self.answer(
            from,
            to,
            |hadlock| hadlock.steps(),
            |atlas| {
                let steps = atlas.basin.steps(from, to);
                atlas.drain(from);
                steps
            },
        )
    }

    /// A shortest route between two cells; which one, among equals, is not promised. Panics if one
    /// is off the grid.
    #[track_caller]
    pub fn shortest(&mut self, from: Pos, to: Pos) -> Option<Route> {
        self.answer(
            from,
            to,
            |hadlock| hadlock.route(),
            |atlas| {
                let back = atlas.basin.way_home(to, from, Dir::ALL, &mut atlas.marks);
                let tiles = atlas.drain(from);
                atlas.marks.wipe(tiles);
                back.map(Route::reversed)
            },
        )
    }

    /// Heads for the goal, and floods if that goes badly.
    #[track_caller]
    fn answer<T>(
        &mut self,
        from: Pos,
        to: Pos,
        of_hadlock: impl FnOnce(&Hadlock) -> T,
        by_flood: impl FnOnce(&mut Atlas) -> Option<T>,
    ) -> Option<T> {
        #[cfg(gridflood_trace)]
        let _search = super::report::flood(&self.open, [from], |pos| pos == to, &Dir::ALL);
        let is_start_open = self.open[from];
        if !self.open[to] && to != from {
            return None;
        }
        self.open.set(from, true);
        let mut hadlock = Hadlock::new(&mut self.open, from, to);
        let verdict = hadlock.search();
        let answer = matches!(verdict, Verdict::Found { .. }).then(|| of_hadlock(&hadlock));
        hadlock.restore();
        self.open.set(from, is_start_open);
        match verdict {
            Verdict::GaveUp => by_flood(self),
            _ => answer,
        }
    }

    /// Puts back the tiles that a flood from `source` can have touched, and says which they are.
    fn drain(&mut self, source: Pos) -> Range<usize> {
        let waves = &mut self.basin.waves;
        let reach = waves.distance + 1;
        let rows =
            source.row.saturating_sub(reach)..self.open.size.rows.min(source.row + reach + 1);
        let tiles = waves.tiling.tiles_of_rows(rows);
        waves.drain(tiles.clone());
        self.basin.dry[tiles.clone()].copy_from_slice(&self.open_tiles[tiles.clone()]);
        tiles
    }
}
