//! The nodes that wait for their cost, sorted by its digits (a radix heap: Ahuja, Mehlhorn, Orlin
//! and Tarjan, 1990). Nobody has to say beforehand what the costs will be.
//!
//! The nodes of the present cost and of the next have a list each, so steps of 0 and 1 need no more.
//! Any other offer lies at the *level* of the highest digit in which its cost differs from the
//! last one taken, in the bucket of that digit. So a bucket of level 0 holds one cost. When that
//! level is empty, the first bucket above it is spread over the levels below. In base 10, at 342:
//!
//! ```text
//! level 0     344 | 347 347
//! level 1     351 358 | 390
//! level 2     400 472 | 915
//! ```
//!
//! The real base is 64, so one word tells which buckets of a level are in use.

use std::mem;

const DIGIT_BITS: usize = 6;
const BASE: usize = 1 << DIGIT_BITS;

struct Offer<T> {
    node: T,
    cost: u64,
}

pub(super) struct Buckets<T> {
    /// The present cost, and the nodes that have it.
    pub now: u64,
    pub cheapest: Vec<T>,
    /// The nodes that cost 1 more.
    next: Vec<T>,
    /// One level after another.
    later: Vec<Vec<Offer<T>>>,
    /// For each level, a bit for each bucket that has an offer.
    in_use: [u64; 64 / DIGIT_BITS + 1],
}

impl<T> Buckets<T> {
    pub(super) fn new() -> Self {
        Buckets {
            now: 0,
            cheapest: Vec::new(),
            next: Vec::new(),
            later: Vec::new(),
            in_use: [0; 11],
        }
    }

    /// `cost` must not be less than the present one.
    #[inline]
    pub(super) fn put(&mut self, node: T, cost: u64) {
        match cost - self.now {
            0 => self.cheapest.push(node),
            1 => self.next.push(node),
            _ => self.put_off(Offer { node, cost }),
        }
    }

    #[inline(never)]
    fn put_off(&mut self, offer: Offer<T>) {
        let level = ((offer.cost ^ self.now) | 1).ilog2() as usize / DIGIT_BITS;
        let digit = (offer.cost >> (DIGIT_BITS * level)) as usize % BASE;
        if self.later.len() <= BASE * level + digit {
            self.later.resize_with(BASE * level + digit + 1, Vec::new);
        }
        self.in_use[level] |= 1 << digit;
        self.later[BASE * level + digit].push(offer);
    }

    /// Moves on to the least cost that any node has. If there is none, it goes back to 0 and
    /// returns `false`. `cheapest` must be empty.
    pub(super) fn advance(&mut self) -> bool {
        mem::swap(&mut self.cheapest, &mut self.next);
        let following = self.now + 1;
        let Some(level) = self.in_use.iter().position(|&digits| digits != 0) else {
            self.now = if self.cheapest.is_empty() { 0 } else { following };
            return self.now > 0;
        };
        let digit = self.in_use[level].trailing_zeros() as usize;
        let first = (self.now >> (DIGIT_BITS * level) & !(BASE as u64 - 1) | digit as u64)
            << (DIGIT_BITS * level);
        if !self.cheapest.is_empty() && following < first {
            self.now = following;
            return true;
        }
        self.in_use[level] ^= 1 << digit;
        let mut bucket = mem::take(&mut self.later[BASE * level + digit]);
        let least = bucket.iter().map(|offer| offer.cost).min();
        self.now = least.filter(|_| self.cheapest.is_empty()).unwrap_or(following);
        for offer in bucket.drain(..) {
            self.put(offer.node, offer.cost);
        }
        // No offer has come back to this bucket, and its memory will serve again.
        self.later[BASE * level + digit] = bucket;
        true
    }
}
