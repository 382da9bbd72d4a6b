//! Numbers for any values that can be hashed. A C export has no `HashMap`, and its hash is slow.

use super::nodes::{NodeAt, Nodes};
use alloc::{vec, vec::Vec};
use core::hash::{Hash, Hasher};

/// Any values as nodes: boards, words, or numbers from a range that is too large for an array.
///
/// An offer takes O(1) time on average. A node takes its own size and up to 32 bytes more. Small
/// values are the quickest, so pack a board into one integer where you can. `Hashed` cannot be a
/// part of a tuple: hash the whole tuple. It knows no walls, so test for them in your loop.
///
/// ```
/// use gridflood::frontier::{Frontier, Hashed};
/// let mut queue = Frontier::with_distances(Hashed::new()).from([String::from("ab")]);
/// while let Some(word) = queue.pop() {
///     if word == "aab" {
///         break;
///     }
///     queue.offer(word.chars().rev().collect());
///     queue.offer(word + "a");
/// }
/// assert_eq!(queue.cost_to(String::from("aab")), Some(3));
/// ```
pub struct Hashed<T> {
    /// In the order of their numbers.
    values: Vec<T>,
    /// Each value's number plus 1, in the first free place from its hash on. At most half full.
    table: Vec<u32>,
}

impl<T: Clone + Eq + Hash> Hashed<T> {
    /// A set with no node yet.
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        Hashed { values: Vec::new(), table: vec![0; 256] }
    }

    /// Where `value` is in the table, or else where it belongs.
    #[inline(always)]
    fn place_of(&self, value: &T) -> usize {
        let mut place = (((hash_of(value) >> 32) * self.table.len() as u64) >> 32) as usize;
        while self.table[place] != 0 && self.values[self.table[place] as usize - 1] != *value {
            place = (place + 1) & (self.table.len() - 1);
        }
        place
    }

    /// The number of `value`. A new value gets the next one.
    #[inline(always)]
    pub(crate) fn intern(&mut self, value: &T) -> usize {
        let place = self.place_of(value);
        (self.table[place] as usize)
            .checked_sub(1)
            .unwrap_or_else(|| self.add(value.clone(), place))
    }

    #[inline(never)]
    fn add(&mut self, value: T, place: usize) -> usize {
        self.values.push(value);
        self.table[place] = self.values.len() as u32;
        if 2 * self.values.len() > self.table.len() {
            self.table = vec![0; 4 * self.table.len()];
            for number in 0..self.values.len() {
                let place = self.place_of(&self.values[number]);
                self.table[place] = number as u32 + 1;
            }
        }
        self.values.len() - 1
    }
}

impl<T: Clone + Eq + Hash> Nodes for Hashed<T> {
    type Node = T;

    const GROWS: bool = true;

    fn node_count(&self) -> usize {
        self.values.len()
    }

    #[inline(always)]
    fn number_of(&self, value: &T) -> Option<usize> {
        (self.table[self.place_of(value)] as usize).checked_sub(1)
    }

    #[inline(always)]
    fn admit(&mut self, value: &T) -> Option<usize> {
        Some(self.intern(value))
    }
}

impl<T: Clone + Eq + Hash> NodeAt for Hashed<T> {
    fn node_at(&self, number: usize) -> T {
        self.values[number].clone()
    }
}

/// Only its top bits are well mixed.
#[inline(always)]
pub(crate) fn hash_of(value: &impl Hash) -> u64 {
    let mut hasher = GoldenHasher(0);
    value.hash(&mut hasher);
    hasher.finish()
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

    fn finish(&self) -> u64 {
        self.0
    }
}
