//! The order for steps that all cost 1: first in, first out.
//!
//! The queue holds no costs. It always has the rest of one *wave*, whose nodes all cost the same,
//! and behind that the start of the next wave. So it is enough to count the waves:
//!
//! ```text
//! taken       head    wave_end    tail
//! 0 1 1 2     2 2     3 3 3
//! ```

use super::order::{rarely, Offer, Order};
use alloc::vec::Vec;

/// The order of a search in which every step costs 1.
pub struct Queue<T> {
    room: Vec<T>,
    head: usize,
    wave_end: usize,
    tail: usize,
    /// How many waves have begun.
    waves: u64,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Queue { room: Vec::new(), head: 0, wave_end: 0, tail: 0, waves: 0 }
    }
}

impl<T: Clone> Order<T> for Queue<T> {
    const MAY_REPEAT: bool = false;

    fn cost_after(&self, _step_cost: u64) -> u64 {
        self.waves
    }

    /// The node is always written, but it counts only if the tail moves past it. That takes no
    /// branch.
    #[inline(always)]
    fn put_if(&mut self, is_wanted: bool, Offer { node, .. }: Offer<T>) {
        if let Some(place) = self.room.get_mut(self.tail) {
            *place = node;
        } else {
            rarely();
            let done = if self.head > self.tail / 4 * 3 + 2 { self.head } else { 0 };
            self.room = with_room(core::mem::take(&mut self.room), done, node.clone());
            self.head -= done;
            self.wave_end -= done;
            self.tail -= done;
        }
        self.tail += is_wanted as usize;
    }

    #[inline(always)]
    fn take_next(&mut self) -> Option<Offer<T>> {
        if self.head == self.wave_end {
            if self.head == self.tail {
                self.waves = 0;
                return None;
            }
            self.wave_end = self.tail;
            self.waves += 1;
        }
        self.head += 1;
        Some(Offer { node: self.room[self.head - 1].clone(), cost: self.waves - 1 })
    }
}

/// Adds `node` to a full `room`: at its end, or in the place of the nodes that are `done`. It gets
/// no reference to the queue, so that the queue's fields can stay in registers.
#[inline(never)]
fn with_room<T: Clone>(mut room: Vec<T>, done: usize, node: T) -> Vec<T> {
    let (free, waiting) = room.split_at_mut(done);
    if done > 0 {
        free[..waiting.len()].swap_with_slice(waiting);
        free[waiting.len()] = node;
    } else {
        room.resize(room.len() + 256, node);
    }
    room
}
