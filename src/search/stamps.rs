//! Which nodes a question has dealt with.
//!
//! Each question stamps with higher numbers than the last, so old stamps need no wiping until a
//! byte runs out. A wall has the highest stamp of all, and so looks dealt with already.

use alloc::vec::Vec;

pub(super) const UNSEEN: u8 = 0;
pub(super) const WALL: u8 = u8::MAX;
/// Past this, a state that never repeats is likelier than a search that means it.
const MAX_NODES: usize = 1 << 31;

/// A byte for each node: the slots of layer 0, which has the walls, then those of each other layer.
pub(super) struct Stamps {
    bytes: Vec<u8>,
    /// This question's stamp for a node whose cost is final. One less is for a node on offer.
    settled: u8,
}

impl Stamps {
    /// `first_layer` holds [`UNSEEN`] and [`WALL`].
    pub(super) fn new(first_layer: Vec<u8>) -> Stamps {
        Stamps { bytes: first_layer, settled: UNSEEN }
    }

    pub(super) fn begin_question(&mut self) {
        if self.settled >= WALL - 2 {
            self.bytes
                .iter_mut()
                .for_each(|stamp| *stamp = if *stamp == WALL { WALL } else { UNSEEN });
            self.settled = UNSEEN;
        }
        self.settled += 2;
    }

    pub(super) fn add_layer(&mut self, slots: usize) {
        let nodes = self.bytes.len() + slots;
        assert!(nodes <= MAX_NODES, "the search has too many states: states × cells is over 2³¹");
        self.bytes.resize(nodes, UNSEEN);
    }

    #[inline(always)]
    pub(super) fn nodes(&self) -> usize {
        self.bytes.len()
    }

    #[inline(always)]
    pub(super) fn is_wall(&self, slot: usize) -> bool {
        self.bytes[slot] == WALL
    }

    /// Whether `node` is neither settled nor a wall.
    #[inline(always)]
    pub(super) fn is_unsettled(&self, node: usize) -> bool {
        self.bytes[node] < self.settled
    }

    /// Settles `node`, and says whether that is news. It takes no branch.
    #[inline(always)]
    pub(super) fn settle(&mut self, node: usize) -> bool {
        let stamp = &mut self.bytes[node];
        let is_news = *stamp < self.settled;
        *stamp = self.settled.max(*stamp);
        is_news
    }

    /// Notes that the unsettled `node` is on offer, and says whether that is news.
    #[inline(always)]
    pub(super) fn offer(&mut self, node: usize) -> bool {
        core::mem::replace(&mut self.bytes[node], self.settled - 1) < self.settled - 1
    }
}
