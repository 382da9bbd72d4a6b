//! Numbers for any values that can be hashed. A C export has no `HashMap`, and its hash is slow.

use super::nodes::Nodes;
use std::hash::{Hash, Hasher};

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
    nodes: Vec<T>,
    /// Each node's number and tag, in the first free place from its hash on. At most half full.
    table: Vec<u32>,
}

const FREE: u32 = u32::MAX;

/// Where a node is in the table, or else where it belongs.
struct Found {
    place: usize,
    /// Bits of its hash, above those of any number. With another tag, an entry names no node, so
    /// other nodes are passed without reading them. That saves a sixth of the time.
    tag: u32,
}

impl<T: Clone + Eq + Hash> Hashed<T> {
    /// A set with no node yet.
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        Hashed { nodes: Vec::new(), table: vec![FREE; 256] }
    }

    #[inline(always)]
    fn find(&self, node: &T) -> Found {
        let mut hasher = Mixer(0);
        node.hash(&mut hasher);
        let mask = self.table.len() - 1;
        let tag = (hasher.finish() >> 33) as u32 & !(mask as u32);
        let mut place = hasher.finish() as usize & mask;
        loop {
            let entry = self.table[place];
            if self.nodes.get((entry ^ tag) as usize).map_or(entry == FREE, |it| it == node) {
                return Found { place, tag };
            }
            place = (place + 1) & mask;
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.table = vec![FREE; 4 * self.table.len()];
        for number in 0..self.nodes.len() {
            let Found { place, tag } = self.find(&self.nodes[number]);
            self.table[place] = number as u32 ^ tag;
        }
    }
}

impl<T: Clone + Eq + Hash> Nodes for Hashed<T> {
    type Node = T;

    fn node_count(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    fn number_of(&self, node: &T) -> Option<usize> {
        let Found { place, tag } = self.find(node);
        (self.table[place] != FREE).then_some((self.table[place] ^ tag) as usize)
    }

    #[inline(always)]
    fn admit<M: Default>(&mut self, node: &T, marks: &mut Vec<M>) -> usize {
        let Found { place, tag } = self.find(node);
        if self.table[place] != FREE {
            return (self.table[place] ^ tag) as usize;
        }
        self.table[place] = self.nodes.len() as u32 ^ tag;
        self.nodes.push(node.clone());
        marks.push(M::default());
        if 2 * self.nodes.len() > self.table.len() {
            self.grow();
        }
        self.nodes.len() - 1
    }
}

/// One multiplication would put the multiples of some numbers side by side in the table. So each
/// product's high half is folded onto its low half, and the result is multiplied once more. Its best
/// bits, the highest, become the lowest.
struct Mixer(u64);

/// 2⁶⁴ over the golden ratio.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for part in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..part.len()].copy_from_slice(part);
            let product = (self.0 ^ u64::from_le_bytes(word)) as u128 * GOLDEN as u128;
            self.0 = (product >> 64) as u64 ^ product as u64;
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(GOLDEN).swap_bytes()
    }
}
