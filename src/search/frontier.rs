//! The nodes that wait, handed out cheapest first.

use alloc::collections::{BinaryHeap, VecDeque};
use alloc::{boxed::Box, vec::Vec};
use core::cmp::Ordering;
use core::mem;

/// A move that costs no more than this goes into a bucket. It covers the 0 to 100 of many statements,
/// and a search for the next full bucket is never long.
const MAX_BUCKETS: u64 = 128;

pub(super) trait Frontier: Sized {
    type Entry;

    /// One that holds `sources`, at no cost.
    fn new(sources: Vec<Self::Entry>) -> Self;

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
    fn new(sources: Vec<E>) -> Self {
        let tail = sources.len();
        EvenCosts { now: 0, room: sources, head: 0, wave_end: tail, tail }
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
    /// The entries that cost `now`.
    present: Vec<E>,
    /// A ring: the bucket of a cost is that cost modulo their number, which is a power of two.
    buckets: Vec<Vec<E>>,
    /// No bucket holds a higher cost.
    horizon: u64,
    dear: Box<Dear<E>>,
}

impl<E: Copy> Frontier for AnyCosts<E> {
    type Entry = E;

    #[inline(always)]
    fn new(sources: Vec<E>) -> Self {
        let dear = Box::new(Dear { in_order: VecDeque::new(), heap: BinaryHeap::new() });
        AnyCosts { now: 0, present: sources, buckets: Vec::new(), horizon: 0, dear }
    }

    #[inline(always)]
    fn now(&self) -> u64 {
        self.now
    }

    #[inline(always)]
    fn push(&mut self, entry: E, cost: u64) {
        let ahead = cost - self.now;
        if ahead == 0 {
            return self.present.push(entry);
        }
        if ahead > self.buckets.len() as u64 {
            if ahead > MAX_BUCKETS {
                return self.dear.push(Offer { cost, entry });
            }
            self.buckets = widened(mem::take(&mut self.buckets), self.now, ahead as usize);
        }
        self.horizon = self.horizon.max(cost);
        bucket_of(&mut self.buckets, cost).push(entry);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<E> {
        while self.present.is_empty() {
            if self.now >= self.horizon || self.dear.cheapest_costs(self.now) {
                let offer = self.dear.pop()?;
                self.now = offer.cost;
                return Some(offer.entry);
            }
            self.now += 1;
            mem::swap(&mut self.present, bucket_of(&mut self.buckets, self.now));
        }
        self.present.pop()
    }
}

#[inline(always)]
fn bucket_of<E>(ring: &mut [Vec<E>], cost: u64) -> &mut Vec<E> {
    &mut ring[cost as usize & (ring.len() - 1)]
}

/// A ring for at least `count` costs after `now`. A short one soon uses each bucket's room again.
#[cold]
#[inline(never)]
fn widened<E>(mut ring: Vec<Vec<E>>, now: u64, count: usize) -> Vec<Vec<E>> {
    let mut wider = Vec::new();
    wider.resize_with(count.next_power_of_two(), || Vec::with_capacity(16));
    for cost in (1..=ring.len() as u64).map(|ahead| now.wrapping_add(ahead)) {
        mem::swap(bucket_of(&mut wider, cost), bucket_of(&mut ring, cost));
    }
    wider
}

/// The offers that are too dear for a bucket. If they all have one price, such as 1000 for a turn,
/// they come in order, and need no heap.
struct Dear<E> {
    in_order: VecDeque<Offer<E>>,
    heap: BinaryHeap<Offer<E>>,
}

impl<E> Dear<E> {
    #[inline]
    fn push(&mut self, offer: Offer<E>) {
        match self.in_order.back() {
            Some(last) if last.cost > offer.cost => self.heap.push(offer),
            _ => self.in_order.push_back(offer),
        }
    }

    /// The cheaper offer is the greater, and `None` is less than any.
    #[inline(always)]
    fn cheapest_costs(&self, cost: u64) -> bool {
        self.in_order.front().max(self.heap.peek()).is_some_and(|offer| offer.cost == cost)
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Offer<E>> {
        if self.in_order.front() > self.heap.peek() {
            self.in_order.pop_front()
        } else {
            self.heap.pop()
        }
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
