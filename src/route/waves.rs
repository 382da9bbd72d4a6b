//! Breadth-first search for a wide wave, a tile at a time. Flooding a grid wave by wave and walking
//! back is from C. Y. Lee, "An algorithm for path connections and its applications" (1961).

use super::goal::{Ending, Target};
use super::marks::{Asked, Marks, WayBack};
use super::tiles::{Patch, Tiles, Ways};
use crate::target::IS_C_EXPORT;
use crate::{BitGrid, Pos};
use alloc::vec::Vec;

/// A wave of no more cells than this is better off in a queue.
const THIN: u32 = 3;
/// The waves between two looks at whether it is that thin. Changing over and back costs about as
/// much as ten thin waves lose on tiles.
const WAVES_PER_LOOK: usize = 32;

pub(super) struct Waves {
    pub tiles: Tiles,
    pub marks: Marks,
    pub wave: Vec<Patch>,
    /// The wave of another flood, which moves first and keeps the cells that it takes.
    pub rival: Vec<Patch>,
}

impl Waves {
    pub(super) fn new(open: &BitGrid, asked: Asked) -> Waves {
        let tiles = Tiles::new(open);
        let marks = Marks::new(tiles.tiling.count(), asked);
        Waves { tiles, marks, wave: Vec::new(), rival: Vec::new() }
    }

    /// Adds a cell to the wave.
    pub(super) fn pour(&mut self, pos: Pos) {
        let cell = self.tiles.tiling.patch_at(pos);
        self.wall_up(pos);
        match self.wave.iter_mut().find(|patch| patch.tile == cell.tile) {
            Some(patch) => patch.cells |= cell.cells,
            None => self.wave.push(cell),
        }
    }

    pub(super) fn is_dry(&self, pos: Pos) -> bool {
        let cell = self.tiles.tiling.patch_at(pos);
        self.tiles.dry[cell.tile] & cell.cells != 0
    }

    pub(super) fn wall_up(&mut self, pos: Pos) {
        let cell = self.tiles.tiling.patch_at(pos);
        self.tiles.dry[cell.tile] &= !cell.cells;
    }

    /// Moves the wave on, and counts that in `distance`. `None` once it has grown too thin.
    #[inline(never)]
    pub(super) fn flood(
        &mut self,
        distance: &mut usize,
        target: &mut impl Target,
    ) -> Option<Ending> {
        let tiling = self.tiles.tiling;
        loop {
            for &patch in &self.wave {
                if let Some(goal) = target.find_in(patch, tiling) {
                    #[cfg(gridflood_trace)]
                    crate::trace::mark(tiling.positions(patch));
                    return Some(Ending::AtGoal(goal));
                }
                self.marks.note(patch.tile, patch.cells, *distance);
            }
            if !self.rival.is_empty() {
                self.advance_rival();
            }
            let last = self.wave[0];
            self.tiles.advance(&mut self.wave, Ways::ALL);
            if self.wave.is_empty() {
                return tiling.positions(last).next().map(Ending::Spent);
            }
            *distance += 1;
            #[cfg(gridflood_trace)]
            crate::trace::wave();
            // A C export has no room for the queue.
            if !IS_C_EXPORT && *distance % WAVES_PER_LOOK == 0 && self.is_thin() {
                return None;
            }
        }
    }

    #[inline(never)]
    fn advance_rival(&mut self) {
        self.tiles.advance(&mut self.rival, Ways::ALL);
    }

    fn is_thin(&self) -> bool {
        let cells = self.wave.iter().map(|patch| patch.cells.count_ones());
        self.rival.is_empty() && cells.take(THIN as usize + 1).sum::<u32>() <= THIN
    }

    /// Walks back for as long as it was this flood that passed the cells.
    #[inline(always)]
    pub(super) fn walk_back(&self, way: &mut WayBack) {
        let tiling = self.tiles.tiling;
        let mut at = tiling.patch_at(way.at);
        while way.distance > 0 {
            let is_nearer = |cell: Patch| self.marks.has(cell.tile, cell.cells, way.distance - 1);
            let Some(&dir) = way.order.iter().find(|&&dir| is_nearer(tiling.beside(at, dir)))
            else {
                break;
            };
            at = tiling.beside(at, dir);
            way.route.go(dir, 1);
            way.distance -= 1;
        }
        way.at = tiling.positions(at).next().unwrap_or(way.at);
    }
}
