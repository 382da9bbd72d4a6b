//! Many questions on one map.

use super::goal::OneCell;
use super::hadlock::{Hadlock, Verdict};
use super::marks::Asked;
use super::moves::Route;
use super::relay::Relay;
use crate::{BitGrid, Dir, Pos};
use alloc::vec::Vec;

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
    relay: Relay,
}

impl Atlas {
    /// Takes O(cells / 64) time and about a byte a cell.
    pub fn new(open: BitGrid) -> Atlas {
        let mut relay = Relay::new(open.clone(), Asked::Route);
        let open_tiles = relay.waves().tiles.dry.clone();
        Atlas { open, open_tiles, relay }
    }

    /// The fewest moves between two cells. Panics if one is off the grid.
    #[track_caller]
    pub fn steps(&mut self, from: Pos, to: Pos) -> Option<usize> {
        self.answer(from, to, |hadlock| hadlock.steps(), |relay| relay.distance)
    }

    /// A shortest route between two cells; which one, among equals, is not promised. Panics if one
    /// is off the grid.
    #[track_caller]
    pub fn shortest(&mut self, from: Pos, to: Pos) -> Option<Route> {
        self.answer(
            from,
            to,
            |hadlock| hadlock.route(),
            |relay| relay.way_back(to, Dir::ALL).reversed(),
        )
    }

    /// Asks whichever search finds the goal for the answer.
    #[track_caller]
    fn answer<T>(
        &mut self,
        from: Pos,
        to: Pos,
        of_hadlock: impl FnOnce(&Hadlock) -> T,
        of_flood: impl FnOnce(&Relay) -> T,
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
        if verdict != Verdict::GaveUp {
            return answer;
        }
        let ending = self.relay.flood_from(from, OneCell::new(&self.open, to));
        let answer = ending.goal().map(|_| of_flood(&self.relay));
        self.drain(from);
        answer
    }

    /// Puts back the rows that a flood from `source` can have touched.
    fn drain(&mut self, source: Pos) {
        let reach = self.relay.distance + 1;
        let rows =
            source.row.saturating_sub(reach)..self.open.size.rows.min(source.row + reach + 1);

        let words = self.open.words_of_rows(rows.clone());
        let trickle = &mut self.relay.trickle;
        trickle.dry.words[words.clone()].copy_from_slice(&self.open.words[words.clone()]);
        trickle.marks.wipe(words);

        let waves = self.relay.waves();
        let tiles = waves.tiles.tiling.tiles_of_rows(rows);
        waves.tiles.dry[tiles.clone()].copy_from_slice(&self.open_tiles[tiles.clone()]);
        waves.marks.wipe(tiles);
        waves.wave.clear();
    }
}
