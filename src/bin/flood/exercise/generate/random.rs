//! Random numbers that are the same on every platform: SplitMix64.

use gridflood::{Pos, Size};
use std::ops::RangeInclusive;

pub struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// From 0 to `limit - 1`.
    pub fn below(&mut self, limit: usize) -> usize {
        (self.next() % limit as u64) as usize
    }

    /// The range must not be empty.
    pub fn within(&mut self, range: RangeInclusive<i64>) -> i64 {
        let span = range.end().abs_diff(*range.start()).saturating_add(1);
        range.start().wrapping_add(self.below(span as usize) as i64)
    }

    /// Bugs hide near 0 and at the top of a range.
    pub fn mostly_small(&mut self, range: RangeInclusive<i64>) -> i64 {
        match self.below(10) {
            0 => *range.end(),
            1 | 2 => self.within(range),
            _ => self.within(small(&range)),
        }
    }

    pub fn cell(&mut self, size: Size) -> Pos {
        Pos::new(self.below(size.rows), self.below(size.cols))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|index| items.swap(index, self.below(index + 1)));
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }
}

pub fn small(range: &RangeInclusive<i64>) -> RangeInclusive<i64> {
    let (low, high) = (*range.start(), *range.end());
    let plainest = 0.clamp(low, high);
    low.max(plainest.saturating_sub(3))..=high.min(plainest.saturating_add(5))
}
