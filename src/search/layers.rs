//! The states of a search, as they turn up. Each has a layer of nodes: one more copy of the slots.

use alloc::{vec, vec::Vec};
use core::hash::{Hash, Hasher};
use core::mem;

const FIRST_BITS: u32 = 8;
/// Past this, a state that never repeats is likelier than a search that means it.
const MAX_NODES: usize = 1 << 31;

#[derive(Clone, Copy)]
struct Layer<S> {
    state: S,
    first_node: u32,
}

/// A hash table with linear probing. A C export has no `HashMap`, whose hash is slow for this too.
///
/// The first layer fills every vacant place. So a place that holds the wanted state is always
/// right, and most lookups are one comparison.
pub(super) struct Layers<S> {
    /// In the order of their layers.
    pub(super) states: Vec<S>,
    /// At most a quarter full.
    table: Vec<Layer<S>>,
    /// Takes a hash down to a place.
    shift: u32,
}

impl<S: Copy + Eq + Hash> Layers<S> {
    /// The layer of `first` begins at node 0.
    pub(super) fn new(first: S) -> Layers<S> {
        // A search with no state looks nothing up.
        let places = if mem::size_of::<S>() == 0 { 0 } else { 1 << FIRST_BITS };
        let table = vec![Layer { state: first, first_node: 0 }; places];
        Layers { states: vec![first], table, shift: 64 - FIRST_BITS }
    }

    /// Where the layer of `state` begins, if that takes no probing.
    #[inline(always)]
    pub(super) fn first_node_at_once(&self, state: S) -> Option<u32> {
        let layer = self.table.get(self.home_of(state))?;
        (layer.state == state).then_some(layer.first_node)
    }

    /// Where the layer of `state` begins. A new state's comes after the others, of `slots` each.
    #[cold]
    #[inline(never)]
    pub(super) fn first_node(&mut self, state: S, slots: usize) -> u32 {
        let found = self.table[self.place_of(state)];
        if found.state == state {
            return found.first_node;
        }
        let first_node = self.states.len() * slots;
        assert!(first_node + slots <= MAX_NODES, "too many states: states × cells is over 2³¹");
        let first_node = first_node as u32;
        self.states.push(state);
        if self.states.len() * 4 > self.table.len() {
            let vacant = vec![found; 2 * self.table.len()];
            self.shift -= 1;
            let listed = mem::replace(&mut self.table, vacant);
            listed
                .into_iter()
                .filter(|layer| layer.first_node > 0)
                .for_each(|layer| self.list(layer));
        }
        self.list(Layer { state, first_node });
        first_node
    }

    fn list(&mut self, layer: Layer<S>) {
        let place = self.place_of(layer.state);
        self.table[place] = layer;
    }

    /// Where `state` is, or else the first vacant place from its home on.
    fn place_of(&self, state: S) -> usize {
        let mut place = self.home_of(state);
        while self.table[place].first_node > 0 && self.table[place].state != state {
            place = (place + 1) & (self.table.len() - 1);
        }
        place
    }

    #[inline(always)]
    fn home_of(&self, state: S) -> usize {
        let mut hasher = GoldenHasher(0);
        state.hash(&mut hasher);
        (hasher.finish() >> self.shift) as usize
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
