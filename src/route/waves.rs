//! Breadth-first search, a tile at a time. Only tiles that the wave touches are visited.
//!
//! A *wave* is all the cells at one distance from the sources. A flood *takes* a cell when its wave
//! moves on from there, and only then is the cell no longer dry. So if two floods are about to take
//! the same cell, it goes to the one that moves first.
//!
//! Flooding a grid wave by wave, and then walking back, is from C. Y. Lee, "An algorithm for path
//! connections and its applications", IRE Transactions on Electronic Computers 10 (1961).

use super::tiles::{slide, Patch, Tiling};
use crate::{BitGrid, Dir, Pos};
use std::mem::take;

/// Which of the moves in [`Dir::ALL`] a flood makes.
pub(super) type Ways = [bool; 4];
pub(super) const ALL_WAYS: Ways = [true; 4];

/// One flood. The map is not part of it, so that two floods can share one: each function is given
/// the `dry` tiles, which are the open cells that no flood has taken yet.
#[derive(Clone)]
pub(super) struct Waves {
    pub tiling: Tiling,
    /// For each tile, the present wave and the next as it forms: the even one first.
    fronts: Vec<[u64; 2]>,
    /// The tiles that have either. A tile stays for many waves, so the list seldom changes.
    wet: Vec<usize>,
    /// Of the present wave from the sources.
    pub distance: usize,
}

impl Waves {
    /// A flood with no source yet.
    pub(super) fn new(tiling: Tiling) -> Waves {
        Waves { tiling, fronts: vec![[0; 2]; tiling.count], wet: Vec::new(), distance: 0 }
    }

    /// Makes a cell the source, open or not.
    pub(super) fn pour(&mut self, dry: &mut [u64], source: Pos) {
        self.pour_patch(dry, self.tiling.patch_at(source));
    }

    /// Makes all these cells the sources, open or not.
    pub(super) fn pour_all(&mut self, dry: &mut [u64], sources: &BitGrid) {
        self.tiling.for_each_patch(sources, |patch| self.pour_patch(dry, patch));
    }

    fn pour_patch(&mut self, dry: &mut [u64], patch: Patch) {
        dry[patch.tile] |= patch.cells;
        self.fronts[patch.tile] = [patch.cells, 0];
        self.wet.push(patch.tile);
    }

    /// Adds a cell to the present wave, which takes it only if it is dry.
    pub(super) fn join(&mut self, pos: Pos) {
        let Patch { tile, cells } = self.tiling.patch_at(pos);
        if self.fronts[tile] == [0; 2] {
            self.wet.push(tile);
        }
        self.fronts[tile][self.distance % 2] |= cells;
    }

    pub(super) fn is_spent(&self) -> bool {
        self.wet.is_empty()
    }

    /// How many tiles the present wave is on.
    pub(super) fn width(&self) -> usize {
        self.wet.len()
    }

    /// The cells of the present wave on `tile`.
    #[inline]
    pub(super) fn about_to_take(&self, tile: usize) -> u64 {
        self.fronts[tile][self.distance % 2]
    }

    /// Floods on, and shows each patch that it takes to `visit`, with its distance; a patch may be
    /// empty. It stops when that returns something, and otherwise when it can go no further.
    #[inline]
    pub(super) fn flood<T>(
        &mut self,
        dry: &mut [u64],
        ways: Ways,
        visit: impl FnMut(Patch, usize) -> Option<T>,
    ) -> Option<T> {
        self.flood_while_within(usize::MAX, dry, ways, visit)
    }

    /// Like [`flood`](Waves::flood), but pauses once the wave is on more than `width` tiles.
    #[inline]
    pub(super) fn flood_while_within<T>(
        &mut self,
        width: usize,
        dry: &mut [u64],
        ways: Ways,
        mut visit: impl FnMut(Patch, usize) -> Option<T>,
    ) -> Option<T> {
        while (1..=width).contains(&self.width()) {
            if self.wet.len() == 1 {
                if let Some(found) = self.sprint(dry, ways, &mut visit) {
                    return Some(found);
                }
            }
            if let Some(found) = self.advance(dry, ways, &mut visit) {
                return Some(found);
            }
        }
        None
    }

    /// Takes the cells of the present wave, and makes the next from them.
    #[inline]
    pub(super) fn advance<T>(
        &mut self,
        dry: &mut [u64],
        ways: Ways,
        visit: &mut impl FnMut(Patch, usize) -> Option<T>,
    ) -> Option<T> {
        let tiling = self.tiling;
        let fronts = &mut self.fronts[..dry.len()];
        let distance = self.distance;
        let (now, next) = (distance % 2, 1 - distance % 2);
        // Backwards, so that tiles that are added or moved in the list are not met again.
        for index in (0..self.wet.len()).rev() {
            let tile = self.wet[index];
            let cells = take(&mut fronts[tile][now]) & dry[tile];
            #[cfg(gridflood_trace)]
            crate::trace::reach(tiling.positions(Patch { tile, cells }), distance);
            if let Some(found) = visit(Patch { tile, cells }, distance) {
                return Some(found);
            }
            dry[tile] ^= cells;
            fronts[tile][next] |= spread(cells, ways) & dry[tile];
            if fronts[tile][next] == 0 {
                self.wet.swap_remove(index);
            }
            // A thin wave mostly stays on its tile, and then this saves four reads and writes.
            if cells & doors(tiling, dry, tile) == 0 {
                continue;
            }
            for dir in Dir::ALL {
                let spill = tiling.spill(Patch { tile, cells: going(cells, dir, ways) }, dir);
                let front = &mut fronts[spill.tile];
                let before = front[0] | front[1];
                let cells = spill.cells & dry[spill.tile];
                front[next] |= cells;
                // Written with `&&`, this would be two branches, and both hard to foresee.
                if (before == 0) != (before | cells == 0) {
                    self.wet.push(spill.tile);
                }
            }
        }
        self.distance += 1;
        None
    }

    /// Moves a wave that is all on one tile, for as long as it stays there. That needs neither the
    /// list nor the neighbours, and it is what makes a winding corridor fast.
    #[inline]
    fn sprint<T>(
        &mut self,
        dry: &mut [u64],
        ways: Ways,
        visit: &mut impl FnMut(Patch, usize) -> Option<T>,
    ) -> Option<T> {
        let tiling = self.tiling;
        let tile = self.wet[0];
        let doors = doors(tiling, dry, tile);
        let mut distance = self.distance;
        let mut dry_here = dry[tile];
        let mut cells = take(&mut self.fronts[tile][distance % 2]) & dry_here;
        let mut found = None;
        while cells != 0 && cells & doors == 0 {
            #[cfg(gridflood_trace)]
            crate::trace::reach(tiling.positions(Patch { tile, cells }), distance);
            found = visit(Patch { tile, cells }, distance);
            if found.is_some() {
                break;
            }
            dry_here ^= cells;
            cells = spread(cells, ways) & dry_here;
            distance += 1;
        }
        dry[tile] = dry_here;
        self.fronts[tile][distance % 2] = cells;
        self.distance = distance;
        found
    }
}

/// The cells of `tile` that have a dry neighbour on another.
#[inline]
fn doors(tiling: Tiling, dry: &[u64], tile: usize) -> u64 {
    let door = |out: Dir, back: Dir| {
        let beside = tiling.spill(Patch { tile, cells: 0 }, out).tile;
        tiling.spill(Patch { tile: beside, cells: dry[beside] }, back).cells
    };
    door(Dir::Up, Dir::Down)
        | door(Dir::Down, Dir::Up)
        | door(Dir::Left, Dir::Right)
        | door(Dir::Right, Dir::Left)
}

/// Where `cells` get in one move, on their own tile.
#[inline]
pub(super) fn spread(cells: u64, ways: Ways) -> u64 {
    let moved = |dir: Dir| slide(going(cells, dir, ways), dir);
    moved(Dir::Up) | moved(Dir::Down) | moved(Dir::Left) | moved(Dir::Right)
}

/// All of `cells` if they may move by `dir`, and otherwise none.
#[inline]
fn going(cells: u64, dir: Dir, ways: Ways) -> u64 {
    if ways[dir.index()] {
        cells
    } else {
        0
    }
}
