//! The nodes that wait, handed out cheapest first.

use alloc::{boxed::Box, collections::BinaryHeap, vec::Vec};
use core::cmp::Ordering;
use core::mem;

/// A move that costs less than this goes into a bucket. It covers the 0 to 100 of many statements,
/// and a search for the next full bucket is never long.
const BUCKETS: usize = 128;

pub(super) trait Frontier: Sized {
    type Entry;

    /// One that holds `sources`, at no cost; `None` if there are none.
    fn new(sources: Vec<Self::Entry>) -> Option<Self>;

    /// The cost of the last entry handed out.
    fn now(&self) -> u64;

    fn push(&mut self, entry: Self::Entry, cost: u64);

    fn pop(&mut self) -> Option<Self::Entry>;
}

/// For moves that all cost 1: a queue. The cost goes up each time that a whole wave has left it.
pub(super) struct EvenCosts<E> {
    now: u64,
    /// What waits is from `head` to `tail`. A `VecDeque` would keep both in memory.
    room: Vec<E>,
    head: usize,
    /// Where the entries that cost `now` end.
    wave_end: usize,
    tail: usize,
}

impl<E: Copy> Frontier for EvenCosts<E> {
    type Entry = E;

    #[inline(always)]
    fn new(sources: Vec<E>) -> Option<Self> {
        let tail = sources.len();
        (tail > 0).then_some(EvenCosts { now: 0, room: sources, head: 0, wave_end: tail, tail })
    }

    #[inline(always)]
    fn now(&self) -> u64 {
        self.now
    }

    #[inline(always)]
    fn push(&mut self, entry: E, _: u64) {
        if self.tail >= self.room.len() {
            let filler = self.room[0];
            self.room = made_room(mem::take(&mut self.room), self.head, filler);
            self.wave_end -= self.head;
            self.tail -= self.head;
            self.head = 0;
        }
        self.room[self.tail] = entry;
        self.tail += 1;
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<E> {
        if self.head == self.wave_end {
            if self.head == self.tail {
                return None;
            }
            self.wave_end = self.tail;
            self.now += 1;
        }
        self.head += 1;
        Some(self.room[self.head - 1])
    }
}

/// Drops what is before `head`, and leaves at least twice as much room free as is in use.
#[cold]
#[inline(never)]
fn made_room<E: Copy>(mut room: Vec<E>, head: usize, filler: E) -> Vec<E> {
    let waiting = room.len() - head;
    room.copy_within(head.., 0);
    room.resize(room.len().max(3 * waiting + 64), filler);
    room
}

/// For any costs (Dijkstra, 1959). A cheap move goes into the bucket of its total (Dial, 1969),
/// and a dear one into a heap, so nobody has to say beforehand what the costs will be.
pub(super) struct AnyCosts<E> {
    now: u64,
    /// The entries that cost `now` are the first `count`. A `Vec` would keep its length in memory.
    present: Vec<E>,
    count: usize,
    /// No bucket holds a higher cost.
    horizon: u64,
    later: Box<Later<E>>,
}

struct Later<E> {
    /// A ring: the bucket of a cost is that cost modulo their number.
    buckets: [Vec<E>; BUCKETS],
    heap: BinaryHeap<Offer<E>>,
    /// Any entry, to fill new room with.
    filler: E,
}

impl<E: Copy> Frontier for AnyCosts<E> {
    type Entry = E;

    #[inline(always)]
    fn new(sources: Vec<E>) -> Option<Self> {
        let buckets = core::array::from_fn(|_| Vec::new());
        let later = Box::new(Later { buckets, heap: BinaryHeap::new(), filler: *sources.first()? });
        Some(AnyCosts { now: 0, count: sources.len(), present: sources, horizon: 0, later })
    }

    #[inline(always)]
    fn now(&self) -> u64 {
        self.now
    }

    #[inline(always)]
    fn push(&mut self, entry: E, cost: u64) {
        if cost == self.now {
            if self.count >= self.present.len() {
                self.present = made_room(mem::take(&mut self.present), 0, self.later.filler);
            }
            self.present[self.count] = entry;
            self.count += 1;
        } else if cost - self.now < BUCKETS as u64 {
            self.horizon = self.horizon.max(cost);
            self.later.buckets[cost as usize % BUCKETS].push(entry);
        } else {
            self.later.heap.push(Offer { cost, entry });
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<E> {
        while self.count == 0 {
            let in_heap = self.later.heap.peek().map_or(u64::MAX, |offer| offer.cost);
            if self.now >= self.horizon.min(in_heap) {
                self.now = in_heap;
                return self.later.heap.pop().map(|offer| offer.entry);
            }
            self.now += 1;
            self.present.clear();
            mem::swap(&mut self.present, &mut self.later.buckets[self.now as usize % BUCKETS]);
            self.count = self.present.len();
        }
        self.count -= 1;
        Some(self.present[self.count])
    }
}

/// The cheaper of two is the greater, since that is the one that a heap hands out.
struct Offer<E> {
    cost: u64,
    entry: E,
}

impl<E> Ord for Offer<E> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        other.cost.cmp(&self.cost)
    }
}

impl<E> PartialOrd for Offer<E> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    #[inline(always)]
    fn le(&self, other: &Self) -> bool {
        other.cost <= self.cost
    }
}

impl<E> PartialEq for Offer<E> {
    fn eq(&self, other: &Self) -> bool {
        self.cost == other.cost
    }
}

impl<E> Eq for Offer<E> {}
