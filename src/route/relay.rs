//! One flood, run by a [`Trickle`] while its wave is thin and by [`Waves`] while it is wide.
//!
//! Each of the two has its own map, and knows only of the cells that it flooded itself. That is
//! enough: a wave touches no earlier wave but the last. So whichever takes over needs only the
//! wave, and walls up those of its neighbours that the other has flooded.

use super::goal::{Ending, Target};
use super::marks::{Asked, WayBack};
use super::moves::Route;
use super::tiles::Tiling;
use super::trickle::Trickle;
use super::waves::Waves;
use crate::target::IS_C_EXPORT;
use crate::{BitGrid, Dir, Pos};

pub(super) struct Relay {
    pub trickle: Trickle,
    /// Made when a wave first grows wide. Its wave is empty while the trickle has the flood.
    pub waves: Option<Waves>,
    asked: Asked,
    /// Of the present wave from the sources.
    pub distance: usize,
}

impl Relay {
    /// A flood with no source yet.
    pub(super) fn new(open: BitGrid, asked: Asked) -> Relay {
        Relay { trickle: Trickle::new(open, asked), waves: None, asked, distance: 0 }
    }

    /// The tiles, which are cut when they are first needed.
    pub(super) fn waves(&mut self) -> &mut Waves {
        self.waves.get_or_insert_with(|| Waves::new(&self.trickle.dry, self.asked))
    }

    /// Floods from one `source` until the `target` or the end.
    pub(super) fn flood_from(&mut self, source: Pos, mut target: impl Target) -> Ending {
        self.distance = 0;
        if IS_C_EXPORT {
            self.waves().pour(source);
            return self.flood_tiles(target);
        }
        self.trickle.pour([source]);
        match self.trickle_on(&mut target) {
            Some(ending) => ending,
            None => self.flood_tiles(target),
        }
    }

    /// Floods on from the wave that is on the tiles, which must not be empty.
    pub(super) fn flood_tiles(&mut self, mut target: impl Target) -> Ending {
        loop {
            if let Some(ending) = self.wave_on(&mut target) {
                return ending;
            }
            if IS_C_EXPORT {
                continue;
            }
            self.hand_to_trickle();
            if let Some(ending) = self.trickle_on(&mut target) {
                return ending;
            }
        }
    }

    fn wave_on(&mut self, target: &mut impl Target) -> Option<Ending> {
        let mut distance = self.distance;
        let ending = self.waves().flood(&mut distance, target);
        self.distance = distance;
        ending
    }

    /// Unless the trickle ends the flood, it is on the tiles afterwards.
    fn trickle_on(&mut self, target: &mut impl Target) -> Option<Ending> {
        let ending = self.trickle.flood(&mut self.distance, target);
        if ending.is_none() {
            self.hand_to_waves();
        }
        ending
    }

    fn hand_to_waves(&mut self) {
        let size = self.trickle.dry.size();
        while let Some(cell) = self.trickle.take_cell() {
            self.waves().pour(cell);
            for beside in size.neighbours_of(cell) {
                if !self.trickle.dry[beside] {
                    self.waves().wall_up(beside);
                }
            }
        }
    }

    fn hand_to_trickle(&mut self) {
        let size = self.trickle.dry.size();
        let Relay { trickle, waves: Some(waves), .. } = self else { return };
        let cells = || waves.wave.iter().flat_map(|&patch| waves.tiles.tiling.positions(patch));
        trickle.pour(cells());
        for beside in cells().flat_map(|cell| size.neighbours_of(cell)) {
            if !waves.is_dry(beside) {
                trickle.dry.set(beside, false);
            }
        }
        waves.wave.clear();
    }

    /// Whether some open cell was reached by neither of the two.
    pub(super) fn has_dry_cells(&self) -> bool {
        let mut has_any = false;
        Tiling::of(self.trickle.dry.size()).cut(&self.trickle.dry, |patch| {
            let dry_on_tiles =
                self.waves.as_ref().map_or(u64::MAX, |waves| waves.tiles.dry[patch.tile]);
            has_any |= patch.cells & dry_on_tiles != 0;
        });
        has_any
    }

    /// The route from `end`, where the flood stopped, to its single source, preferring `order`.
    /// The two floods take turns again, each over the stretches that it marked.
    #[inline(always)]
    pub(super) fn way_back(&self, end: Pos, order: [Dir; 4]) -> Route {
        let route = Route::with_room_for(self.distance);
        let mut way = WayBack { route, at: end, distance: self.distance, order };
        while way.distance > 0 {
            if !IS_C_EXPORT {
                self.trickle.walk_back(&mut way);
            }
            if let Some(waves) = &self.waves {
                waves.walk_back(&mut way);
            }
        }
        way.route
    }
}
