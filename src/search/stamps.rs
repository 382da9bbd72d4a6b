//! How far a question has got with each node: it is new, reached, or closed to further steps.
//!
//! Each question stamps with higher numbers than the last, so old stamps count as new, and need no
//! wiping until a byte runs out. A wall has the highest stamp of all, and so is always closed.

use alloc::{vec, vec::Vec};
use core::mem;

pub(super) const NEW: u8 = 0;
pub(super) const WALL: u8 = u8::MAX;

/// A byte for each node: the slots of one layer after another.
#[derive(Default)]
pub(super) struct Stamps {
    bytes: Vec<u8>,
    /// This question's stamp for a closed node. One less is for a reached one.
    closed: u8,
    /// For each reached node, the low half of the least cost that [`offer`](Stamps::offer) has seen.
    best: Vec<u32>,
}

impl Stamps {
    /// `first_layer` holds [`NEW`] and [`WALL`].
    pub(super) fn new(first_layer: Vec<u8>) -> Stamps {
        Stamps { bytes: first_layer, closed: NEW, best: Vec::new() }
    }

    pub(super) fn begin_question(&mut self) {
        if self.closed >= WALL - 2 {
            wipe(&mut self.bytes);
            self.closed = NEW;
        }
        self.closed += 2;
    }

    /// With room to [`offer`](Stamps::offer) any node.
    #[cold]
    #[inline(never)]
    pub(super) fn with_offers(mut self) -> Stamps {
        match self.best.len() {
            // Memory that starts as zeros costs nothing until it is touched.
            0 => self.best = vec![0; self.bytes.len()],
            _ => self.best.resize(self.bytes.len(), 0),
        }
        self
    }

    /// With a layer of `slots` at `first_node`, if there is none yet.
    #[cold]
    #[inline(never)]
    pub(super) fn with_layer(mut self, first_node: u32, slots: usize) -> Stamps {
        let first_node = first_node as usize;
        if first_node == self.bytes.len() {
            self.bytes.extend_from_within(..slots);
            wipe(&mut self.bytes[first_node..]);
        }
        self
    }

    #[inline(always)]
    pub(super) fn is_wall(&self, node: u32) -> bool {
        self.bytes[node as usize] == WALL
    }

    #[inline(always)]
    pub(super) fn is_closed(&self, node: u32) -> bool {
        self.bytes[node as usize] >= self.closed
    }

    /// Closes `node` unless it is closed, and says whether it did.
    #[inline(always)]
    pub(super) fn close(&mut self, node: u32) -> bool {
        self.raise(node, self.closed)
    }

    /// Stamps `node` as reached if it is new, and says whether it was.
    #[inline(always)]
    pub(super) fn reach(&mut self, node: u32) -> bool {
        self.raise(node, self.closed - 1)
    }

    /// Closes `node`, which must not be closed yet, and says whether it was new.
    #[inline(always)]
    pub(super) fn reach_and_close(&mut self, node: u32) -> bool {
        mem::replace(&mut self.bytes[node as usize], self.closed) < self.closed - 1
    }

    #[inline(always)]
    fn raise(&mut self, node: u32, stamp: u8) -> bool {
        let is_lower = self.bytes[node as usize] < stamp;
        if is_lower {
            self.bytes[node as usize] = stamp;
        }
        is_lower
    }

    /// Says whether `cost` may be the least so far for `node`, and if so notes it. No node that
    /// waits costs less than `now`, so the low half of a cost tells how far ahead it is. One that
    /// is too far ahead for that is not noted.
    #[inline(always)]
    pub(super) fn offer(&mut self, node: u32, cost: u64, now: u64) -> bool {
        let node = node as usize;
        let reached = self.closed - 1;
        let stamp = self.bytes[node];
        let best_ahead = || self.best[node].wrapping_sub(now as u32) as u64;
        if stamp > reached || (stamp == reached && best_ahead() <= cost - now) {
            return false;
        }
        if cost - now <= u32::MAX as u64 {
            self.bytes[node] = reached;
            self.best[node] = cost as u32;
        }
        true
    }
}

fn wipe(stamps: &mut [u8]) {
    stamps.iter_mut().for_each(|stamp| *stamp = if *stamp == WALL { WALL } else { NEW });
}
