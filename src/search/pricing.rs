//! Whether the steps of a search have costs. That is a type, so a bundle holds only the queue that
//! it needs.

use super::flags::{Flags, COMPARED, OFFERED};
use crate::frontier::order::{rarely, Order};
use crate::frontier::{Buckets, Queue};
use alloc::vec::Vec;

pub trait Pricing {
    type Queue<T: Clone>: Order<T>;

    /// Whether to keep an offer that a later one may beat. `best` is by the node's `number`.
    fn keeps(_mark: &mut Flags, _best: &mut Vec<u32>, _number: usize, _cost: u64) -> bool {
        true
    }
}

pub struct Even;

impl Pricing for Even {
    type Queue<T: Clone> = Queue<T>;
}

pub struct Priced;

impl Pricing for Priced {
    type Queue<T: Clone> = Buckets<T>;

    /// Most nodes get one such offer, so the first is kept without a look at `best`, which then
    /// stays small. A cost that does not fit in it beats no other.
    #[inline(always)]
    fn keeps(mark: &mut Flags, best: &mut Vec<u32>, number: usize, cost: u64) -> bool {
        if mark.raise(OFFERED) {
            return true;
        } else if best.len() <= number {
            rarely();
            best.resize(number + 1024, 0);
        }
        let cost = cost.min(u32::MAX as u64) as u32;
        let is_best = mark.raise(COMPARED) || cost < best[number];
        best[number] = if is_best { cost } else { best[number] };
        is_best || cost == u32::MAX
    }
}
