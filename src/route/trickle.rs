//! Breadth-first search for a wave of a few cells: the plain queue, on bits.
//!
//! A wave in a corridor has a cell or two, and a tile's step would take longer than these do.

use super::goal::{Ending, Target};
use super::marks::{Asked, Marks, WayBack};
use crate::{BitGrid, Dir, Pos};

/// A wave of more cells than this is better off on tiles.
pub(super) const WIDEST: usize = 8;

pub(super) struct Trickle {
    /// The open cells that the flood has not reached.
    pub dry: BitGrid,
    pub marks: Marks,
    queue: Ring,
}

/// A queue of bits' numbers. Its ends are bytes, which wrap round by themselves and are never out
/// of bounds. A wave and the one that it makes have at most `5 * WIDEST` cells.
struct Ring {
    slots: [usize; 256],
    head: u8,
    tail: u8,
}

impl Trickle {
    pub(super) fn new(open: BitGrid, asked: Asked) -> Trickle {
        let marks = Marks::new(open.words.len(), asked);
        Trickle { dry: open, marks, queue: Ring { slots: [0; 256], head: 0, tail: 0 } }
    }

    /// Makes these few `cells` the wave.
    pub(super) fn pour(&mut self, cells: impl IntoIterator<Item = Pos>) {
        self.queue.head = self.queue.tail;
        for pos in cells {
            let bit = self.dry.bit_at(pos);
            self.dry.put(bit, false);
            self.queue.push(bit);
        }
    }

    /// Takes the wave away, a cell at a time.
    pub(super) fn take_cell(&mut self) -> Option<Pos> {
        (self.queue.len() > 0).then(|| self.dry.pos_of(self.queue.pop()))
    }

    /// Moves the wave on, and counts that in `distance`. `None` once it has grown too wide.
    #[inline(never)]
    pub(super) fn flood(
        &mut self,
        distance: &mut usize,
        target: &mut impl Target,
    ) -> Option<Ending> {
        let steps = Dir::ALL.map(|dir| self.dry.step(dir));
        while self.queue.len() <= WIDEST {
            let mut bit = 0;
            for _ in 0..self.queue.len() {
                bit = self.queue.pop();
                #[cfg(gridflood_trace)]
                crate::trace::mark([self.dry.pos_of(bit)]);
                if target.is_at(bit, &self.dry) {
                    return Some(Ending::AtGoal(self.dry.pos_of(bit)));
                }
                self.marks.note(bit / 64, 1 << (bit % 64), *distance);
                for step in steps {
                    let next = bit.wrapping_add_signed(step);
                    if self.dry.get(next) {
                        self.dry.put(next, false);
                        self.queue.push(next);
                    }
                }
            }
            if self.queue.len() == 0 {
                return Some(Ending::Spent(self.dry.pos_of(bit)));
            }
            *distance += 1;
            #[cfg(gridflood_trace)]
            crate::trace::wave();
        }
        None
    }

    /// Walks back for as long as it was this flood that passed the cells.
    #[inline(always)]
    pub(super) fn walk_back(&self, way: &mut WayBack) {
        let mut at = self.dry.bit_at(way.at);
        while way.distance > 0 {
            let beside = |dir: Dir| at.wrapping_add_signed(self.dry.step(dir));
            let is_nearer =
                |bit: usize| self.marks.has(bit / 64, 1 << (bit % 64), way.distance - 1);
            let Some(&dir) = way.order.iter().find(|&&dir| is_nearer(beside(dir))) else { break };
            at = beside(dir);
            way.route.go(dir, 1);
            way.distance -= 1;
        }
        way.at = self.dry.pos_of(at);
    }
}

impl Ring {
    #[inline(always)]
    fn len(&self) -> usize {
        self.tail.wrapping_sub(self.head) as usize
    }

    #[inline(always)]
    fn push(&mut self, bit: usize) {
        self.slots[self.tail as usize] = bit;
        self.tail = self.tail.wrapping_add(1);
    }

    #[inline(always)]
    fn pop(&mut self) -> usize {
        let bit = self.slots[self.head as usize];
        self.head = self.head.wrapping_add(1);
        bit
    }
}
