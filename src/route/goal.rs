//! Where a flood is to stop, and why it did.

use super::tiles::{Patch, Tiling};
use crate::{BitGrid, Pos};

/// A test for the goal, in the terms of each kind of flood.
pub(super) trait Target {
    fn is_at(&mut self, bit: usize, map: &BitGrid) -> bool;

    fn find_in(&mut self, patch: Patch, tiling: Tiling) -> Option<Pos>;
}

/// A single goal, which takes one comparison to look for.
pub(super) struct OneCell {
    pos: Pos,
    bit: usize,
    patch: Patch,
}

impl OneCell {
    pub(super) fn new(map: &BitGrid, pos: Pos) -> OneCell {
        OneCell { pos, bit: map.bit_at(pos), patch: Tiling::of(map.size()).patch_at(pos) }
    }
}

impl Target for OneCell {
    #[inline(always)]
    fn is_at(&mut self, bit: usize, _: &BitGrid) -> bool {
        bit == self.bit
    }

    #[inline(always)]
    fn find_in(&mut self, patch: Patch, _: Tiling) -> Option<Pos> {
        (patch.tile == self.patch.tile && patch.cells & self.patch.cells != 0).then_some(self.pos)
    }
}

/// Any cell that passes a test.
pub(super) struct AnyCell<F>(pub F);

impl<F: FnMut(Pos) -> bool> Target for AnyCell<F> {
    #[inline(always)]
    fn is_at(&mut self, bit: usize, map: &BitGrid) -> bool {
        (self.0)(map.pos_of(bit))
    }

    #[inline(always)]
    fn find_in(&mut self, patch: Patch, tiling: Tiling) -> Option<Pos> {
        tiling.positions(patch).find(|&pos| (self.0)(pos))
    }
}

/// No goal: the flood goes as far as it can.
pub(super) struct NoCell;

impl Target for NoCell {
    fn is_at(&mut self, _: usize, _: &BitGrid) -> bool {
        false
    }

    fn find_in(&mut self, _: Patch, _: Tiling) -> Option<Pos> {
        None
    }
}

/// How a flood ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    AtGoal(Pos),
    /// It could go no further. This is a cell of its last wave.
    Spent(Pos),
}

impl Ending {
    pub(super) fn goal(self) -> Option<Pos> {
        match self {
            Ending::AtGoal(goal) => Some(goal),
            Ending::Spent(_) => None,
        }
    }
}
