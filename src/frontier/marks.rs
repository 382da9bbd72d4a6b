//! What a search writes down for each node. Each kind of mark is a type, so a search pays only for
//! the kind that it uses. A wall starts with a mark that no offer can improve.

pub trait Mark: Copy {
    const NEW: Self;
    const WALL: Self;
    const KEEPS_PARENT: bool = false;

    /// Notes that the node is reached from `parent` at `cost`, if that `is_allowed` and is better
    /// than what is known. Says whether it did. This should take no branch.
    fn improve(&mut self, is_allowed: bool, cost: u64, parent: usize) -> bool;

    /// Whether an offer at `cost` was beaten while it waited.
    fn is_beaten(&mut self, _cost: u64) -> bool {
        false
    }
}

/// Its name tells what is wrong where the compiler finds it missing.
pub trait MadeWithDistances {
    fn cost_so_far(&self) -> Option<u64>;
}

/// The mark of [`Frontier::over`](super::Frontier::over): whether the node has been reached.
#[derive(Clone, Copy)]
pub struct Seen(bool);

impl Mark for Seen {
    const NEW: Seen = Seen(false);
    const WALL: Seen = Seen(true);

    fn improve(&mut self, is_allowed: bool, _cost: u64, _parent: usize) -> bool {
        let is_new = is_allowed & !self.0;
        self.0 |= is_allowed;
        is_new
    }
}

/// The mark of [`Frontier::with_distances`](super::Frontier::with_distances): the node's steps.
#[derive(Clone, Copy)]
pub struct Steps(u32);

/// Any other mark is the steps plus 1.
impl Mark for Steps {
    const NEW: Steps = Steps(0);
    const WALL: Steps = Steps(u32::MAX);

    fn improve(&mut self, is_allowed: bool, cost: u64, _parent: usize) -> bool {
        let is_new = is_allowed & (self.0 == 0);
        self.0 |= is_new as u32 * (cost as u32 + 1);
        is_new
    }
}

impl Steps {
    /// One comparison, where an `Option` would take two branches.
    pub(super) fn are(self, count: u64) -> bool {
        self.0 as u64 == count + 1
    }
}

impl MadeWithDistances for Steps {
    fn cost_so_far(&self) -> Option<u64> {
        (1..u32::MAX).contains(&self.0).then(|| self.0 as u64 - 1)
    }
}

/// The mark of [`Frontier::weighted`](super::Frontier::weighted): the node's least cost so far.
#[derive(Clone, Copy)]
pub struct Cost(u64);

/// Any other mark is the cost plus 1.
impl Mark for Cost {
    const NEW: Cost = Cost(u64::MAX);
    const WALL: Cost = Cost(0);

    #[inline]
    fn improve(&mut self, is_allowed: bool, cost: u64, _parent: usize) -> bool {
        assert!(!is_allowed || cost < u64::MAX - 1, "the total cost is over 2⁶⁴ − 3");
        let is_cheaper = is_allowed && cost + 1 < self.0;
        self.0 = if is_cheaper { cost + 1 } else { self.0 };
        is_cheaper
    }

    fn is_beaten(&mut self, cost: u64) -> bool {
        self.0 <= cost
    }
}

impl MadeWithDistances for Cost {
    fn cost_so_far(&self) -> Option<u64> {
        (1..u64::MAX).contains(&self.0).then(|| self.0 - 1)
    }
}

/// The mark `M`, and the node before this one.
#[derive(Clone, Copy)]
pub struct WithParent<M> {
    mark: M,
    /// A source is its own parent.
    pub(super) parent: u32,
}

impl<M: Mark> Mark for WithParent<M> {
    const NEW: Self = WithParent { mark: M::NEW, parent: 0 };
    const WALL: Self = WithParent { mark: M::WALL, parent: 0 };
    const KEEPS_PARENT: bool = true;

    #[inline]
    fn improve(&mut self, is_allowed: bool, cost: u64, parent: usize) -> bool {
        let is_better = self.mark.improve(is_allowed, cost, parent);
        self.parent = if is_better { parent as u32 } else { self.parent };
        is_better
    }

    fn is_beaten(&mut self, cost: u64) -> bool {
        self.mark.is_beaten(cost)
    }
}

impl<M: MadeWithDistances> MadeWithDistances for WithParent<M> {
    fn cost_so_far(&self) -> Option<u64> {
        self.mark.cost_so_far()
    }
}
