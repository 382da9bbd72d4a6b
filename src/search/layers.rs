//! Numbers the states of a search as they turn up. Each state is a layer: one more copy of the grid.

use alloc::{vec, vec::Vec};
use core::hash::{Hash, Hasher};

const VACANT: u32 = u32::MAX;
const FIRST_BITS: u32 = 8;

/// A hash table with linear probing. A C export has no `HashMap`, and its hash is slow for this.
pub(super) struct Layers<S> {
    /// The state of each layer.
    pub(super) states: Vec<S>,
    /// Layers, by their state's hash; at most a quarter full.
    table: Vec<u32>,
    /// The table has 2 to the power of this many places.
    bits: u32,
}

impl<S: Copy + Eq + Hash> Layers<S> {
    /// `first` is layer 0.
    pub(super) fn new(first: S) -> Layers<S> {
        let table = vec![VACANT; 1 << FIRST_BITS];
        let mut layers = Layers { states: Vec::new(), table, bits: FIRST_BITS };
        layers.add(first);
        layers
    }

    #[inline(always)]
    pub(super) fn find(&self, state: S) -> Option<u32> {
        Some(self.table[self.place_of(state)]).filter(|&layer| layer != VACANT)
    }

    /// Gives a new state its layer.
    pub(super) fn add(&mut self, state: S) -> u32 {
        let layer = self.states.len() as u32;
        self.states.push(state);
        let mut unlisted = layer..=layer;
        if self.states.len() * 4 > self.table.len() {
            self.bits += 1;
            self.table = vec![VACANT; 1 << self.bits];
            unlisted = 0..=layer;
        }
        for layer in unlisted {
            let place = self.place_of(self.states[layer as usize]);
            self.table[place] = layer;
        }
        layer
    }

    /// Where `state` is, or would go.
    #[inline(always)]
    fn place_of(&self, state: S) -> usize {
        let mut hasher = GoldenHasher(0);
        state.hash(&mut hasher);
        let mut place = (hasher.finish() >> (64 - self.bits)) as usize;
        while self.states.get(self.table[place] as usize).is_some_and(|&other| other != state) {
            place = (place + 1) & (self.table.len() - 1);
        }
        place
    }
}

/// Multiplies by 2⁶⁴ over the golden ratio, which spreads small numbers evenly over the top bits.
struct GoldenHasher(u64);

impl Hasher for GoldenHasher {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for part in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..part.len()].copy_from_slice(part);
            let mixed = self.0.rotate_left(26) ^ u64::from_le_bytes(word);
            self.0 = mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0
    }
}
