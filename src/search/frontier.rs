//! The nodes that wait, handed out in waves of equal cost, cheapest first.

use super::stamps::Stamps;
use alloc::{collections::BinaryHeap, vec::Vec};
use core::cmp::Reverse;
use core::mem;

/// A move that costs less than this goes into a bucket. It covers the 0 to 100 of many statements,
/// and a search for the next full bucket is never long.
const BUCKETS: usize = 128;

/// A cell in a state, with a `note` on how it was entered.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry<N> {
    pub(super) slot: u32,
    pub(super) layer: u32,
    pub(super) note: N,
}

impl<N> Entry<N> {
    /// Its number among all nodes, where a layer has `slots`. A search without states passes 0.
    #[inline(always)]
    pub(super) fn node(&self, slots: usize) -> usize {
        self.layer as usize * slots + self.slot as usize
    }
}

/// A list that can decline an entry without a branch, which on a noisy map would be guessed wrong
/// half the time: the entry is always written, but counted only if it is wanted.
#[derive(Clone, Default)]
pub(super) struct Wave<N> {
    room: Vec<Entry<N>>,
    count: usize,
}

impl<N: Copy + Default> Wave<N> {
    #[inline(always)]
    pub(super) fn entries(&self) -> &[Entry<N>] {
        &self.room[..self.count]
    }

    #[inline(always)]
    pub(super) fn push_if(&mut self, is_wanted: bool, entry: Entry<N>) {
        match self.room.get_mut(self.count) {
            Some(place) => *place = entry,
            None => self.room = grown(mem::take(&mut self.room), entry),
        }
        self.count += is_wanted as usize;
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.count = 0;
    }
}

/// It takes the list by value, so that its owner can stay in registers.
#[cold]
#[inline(never)]
fn grown<N: Copy>(mut room: Vec<Entry<N>>, next: Entry<N>) -> Vec<Entry<N>> {
    room.resize(2 * room.len() + 16, next);
    room
}

pub(super) trait Frontier<N> {
    /// A layer has `slots`, as for [`Entry::node`].
    fn new(slots: usize) -> Self;

    /// Adds `entry` at this total `cost`, unless its node is settled or a wall.
    fn offer(&mut self, entry: Entry<N>, cost: u64, stamps: &mut Stamps);

    /// Settles the cheapest nodes, puts them in the place of `wave`, and returns their cost.
    fn next_wave(&mut self, wave: &mut Wave<N>, stamps: &mut Stamps) -> Option<u64>;
}

/// For moves that all cost 1: the first way into a node is a cheapest one.
pub(super) struct EvenCosts<N> {
    slots: usize,
    next: Wave<N>,
    /// The cost of the last wave.
    now: u64,
}

impl<N: Copy + Default> Frontier<N> for EvenCosts<N> {
    #[inline(always)]
    fn new(slots: usize) -> Self {
        EvenCosts { slots, next: Wave::default(), now: 0 }
    }

    #[inline(always)]
    fn offer(&mut self, entry: Entry<N>, _: u64, stamps: &mut Stamps) {
        self.next.push_if(stamps.settle(entry.node(self.slots)), entry);
    }

    #[inline(always)]
    fn next_wave(&mut self, wave: &mut Wave<N>, _: &mut Stamps) -> Option<u64> {
        mem::swap(wave, &mut self.next);
        self.next.clear();
        self.now += 1;
        (wave.count > 0).then_some(self.now)
    }
}

/// For any costs (Dijkstra, 1959). A cheap move goes into the bucket of its total (Dial, 1969),
/// and a dear one into a heap, so nobody has to say beforehand what the costs will be.
pub(super) struct AnyCosts<N> {
    slots: usize,
    /// The cost of the last wave.
    now: u64,
    /// A ring: the bucket of a cost is that cost modulo their number.
    buckets: Vec<Wave<N>>,
    /// No bucket holds a higher cost.
    horizon: u64,
    heap: BinaryHeap<Reverse<Offer<N>>>,
    /// For each node on offer in the heap, its least cost there.
    best: Vec<u64>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Offer<N> {
    cost: u64,
    entry: Entry<N>,
}

impl<N: Copy + Default + Ord> AnyCosts<N> {
    #[inline(always)]
    fn bucket(&mut self, cost: u64) -> &mut Wave<N> {
        &mut self.buckets[cost as usize % BUCKETS]
    }

    fn offer_dear(&mut self, entry: Entry<N>, cost: u64, stamps: &mut Stamps) {
        let node = entry.node(self.slots);
        if self.best.len() <= node {
            self.best.resize(stamps.nodes(), 0);
        }
        if stamps.offer(node) || cost < self.best[node] {
            self.best[node] = cost;
            self.heap.push(Reverse(Offer { cost, entry }));
        }
    }
}

impl<N: Copy + Default + Ord> Frontier<N> for AnyCosts<N> {
    fn new(slots: usize) -> Self {
        let buckets = alloc::vec![Wave::default(); BUCKETS];
        AnyCosts { slots, now: 0, buckets, horizon: 0, heap: BinaryHeap::new(), best: Vec::new() }
    }

    #[inline(always)]
    fn offer(&mut self, entry: Entry<N>, cost: u64, stamps: &mut Stamps) {
        let is_unsettled = stamps.is_unsettled(entry.node(self.slots));
        if cost - self.now < BUCKETS as u64 {
            self.horizon = self.horizon.max(cost);
            self.bucket(cost).push_if(is_unsettled, entry);
        } else if is_unsettled {
            self.offer_dear(entry, cost, stamps);
        }
    }

    #[inline]
    fn next_wave(&mut self, wave: &mut Wave<N>, stamps: &mut Stamps) -> Option<u64> {
        let in_heap = self.heap.peek().map(|offer| offer.0.cost);
        let last = self.horizon.min(in_heap.unwrap_or(u64::MAX));
        self.now = (self.now..=last).find(|&cost| self.bucket(cost).count > 0).or(in_heap)?;
        wave.clear();
        let slots = self.slots;
        let bucket = self.bucket(self.now);
        for &entry in bucket.entries() {
            wave.push_if(stamps.settle(entry.node(slots)), entry);
        }
        bucket.clear();
        while let Some(Reverse(Offer { cost, entry })) = self.heap.peek() {
            if *cost > self.now {
                break;
            }
            wave.push_if(stamps.settle(entry.node(slots)), *entry);
            self.heap.pop();
        }
        Some(self.now)
    }
}
