//! The offers that wait for their cost, sorted by its digits (a radix heap: Ahuja, Mehlhorn, Orlin
//! and Tarjan, 1990). Nobody has to say beforehand what the costs will be.
//!
//! An offer lies at the *level* of the highest digit in which its cost differs from the present
//! one, in the bucket of that digit. So a bucket of level 0 holds one cost. When that level is
//! empty, the first bucket above it is spread over the levels below. In base 10, at a cost of 342:
//!
//! ```text
//! level 0     343 | 347 347
//! level 1     351 358 | 390
//! level 2     400 472 | 915
//! ```
//!
//! The real base is 64, so one word tells which buckets of a level are in use.

use super::order::{rarely, Offer, Order};
use super::queue::Queue;
use alloc::{boxed::Box, vec::Vec};
use core::mem;

const DIGIT_BITS: usize = 6;
const BASE: usize = 1 << DIGIT_BITS;

/// The order of a search in which steps have costs of their own.
pub struct Buckets<T> {
    /// The cost of the offer that was taken last.
    now: u64,
    /// The nodes that free steps have reached.
    cheapest: Queue<T>,
    /// In a box, so that the fields above can stay in registers.
    later: Box<Levels<T>>,
}

impl<T> Default for Buckets<T> {
    fn default() -> Self {
        let later = Levels { buckets: Vec::new(), in_use: Default::default(), taken: Vec::new() };
        Buckets { now: 0, cheapest: Queue::default(), later: Box::new(later) }
    }
}

impl<T: Clone> Order<T> for Buckets<T> {
    const MAY_REPEAT: bool = true;
    #[cfg(gridflood_trace)]
    const MEASURE: crate::trace::Measure = crate::trace::Measure::Cost;

    fn cost_after(&self, step_cost: u64) -> u64 {
        self.now.saturating_add(step_cost)
    }

    #[inline(always)]
    fn put_if(&mut self, is_wanted: bool, offer: Offer<T>) {
        if offer.cost == self.now {
            self.cheapest.put_if(is_wanted, offer);
        } else if is_wanted {
            self.later.insert(offer, self.now);
        }
    }

    #[inline(always)]
    fn take_next(&mut self) -> Option<Offer<T>> {
        loop {
            if let Some(offer) = self.later.taken.pop() {
                return Some(offer);
            } else if let Some(Offer { node, .. }) = self.cheapest.take_next() {
                return Some(Offer { node, cost: self.now });
            }
            self.now = 0;
            self.now = self.later.take_cheapest()?;
        }
    }
}

struct Levels<T> {
    /// One level after another.
    buckets: Vec<Vec<Offer<T>>>,
    /// For each level, a bit for each bucket that has an offer.
    in_use: [u64; 64 / DIGIT_BITS + 1],
    /// What is left of the last bucket that was taken.
    taken: Vec<Offer<T>>,
}

impl<T> Levels<T> {
    #[inline(always)]
    fn insert(&mut self, offer: Offer<T>, now: u64) {
        let level = ((offer.cost ^ now) | 1).ilog2() as usize / DIGIT_BITS;
        let digit = (offer.cost >> (DIGIT_BITS * level)) as usize % BASE;
        if self.buckets.len() <= BASE * level + digit {
            rarely();
            self.buckets.resize_with(BASE * level + digit + 1, Vec::new);
        }
        self.in_use[level] |= 1 << digit;
        self.buckets[BASE * level + digit].push(offer);
    }

    /// Moves all offers of the least cost to `taken`, which must be empty, and gives that cost.
    #[inline(never)]
    fn take_cheapest(&mut self) -> Option<u64> {
        loop {
            let level = self.in_use.iter().position(|&digits| digits != 0)?;
            let digit = self.in_use[level].trailing_zeros() as usize;
            self.in_use[level] ^= 1 << digit;
            mem::swap(&mut self.taken, &mut self.buckets[BASE * level + digit]);
            if level == 0 {
                return Some(self.taken[0].cost);
            }
            let least = self.taken.iter().map(|offer| offer.cost).min()?;
            while let Some(offer) = self.taken.pop() {
                self.insert(offer, least);
            }
        }
    }
}
