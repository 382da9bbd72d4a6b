//! The marks of a `Search`: a byte of flags for each node. A wall has them all.

use crate::frontier::marks::Mark;

/// No step may enter the node any more.
pub(super) const CLOSED: u8 = 1;
/// The rules have been asked about entering the node's cell from the node's state.
pub(super) const ASKED: u8 = 2;
/// The node has had its turn.
const TAKEN: u8 = 4;
/// The node has had an offer that may still be beaten.
pub(super) const OFFERED: u8 = 8;
/// It has had a second one, whose cost is noted.
pub(super) const COMPARED: u8 = 16;

#[derive(Clone, Copy, PartialEq)]
pub struct Flags(pub u8);

impl Flags {
    /// Says whether the flag was down.
    #[inline(always)]
    pub(super) fn raise(&mut self, flag: u8) -> bool {
        let was_down = self.0 & flag == 0;
        self.0 |= flag;
        was_down
    }
}

impl Mark for Flags {
    const NEW: Flags = Flags(0);
    const WALL: Flags = Flags(u8::MAX);

    fn improve(&mut self, _is_allowed: bool, _cost: u64, _parent: usize) -> bool {
        self.raise(CLOSED)
    }

    /// A wall that waits is a source.
    fn is_beaten(&mut self, _cost: u64) -> bool {
        let may_repeat = self.0 & OFFERED != 0 && *self != Flags::WALL;
        if may_repeat {
            self.0 |= CLOSED;
        }
        may_repeat && !self.raise(TAKEN)
    }
}

/// Takes down the flags of all nodes but the walls.
pub(super) fn wipe(marks: &mut [Flags]) {
    for mark in marks {
        *mark = if *mark == Flags::WALL { Flags::WALL } else { Flags::NEW };
    }
}
