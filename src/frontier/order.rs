//! The order in which the waiting nodes get their turn.

/// A node, and its cost from a source.
pub struct Offer<T> {
    pub node: T,
    pub cost: u64,
}

pub trait Order<T>: Default {
    #[cfg(gridflood_trace)]
    const MEASURE: crate::trace::Measure = crate::trace::Measure::Moves;

    /// Whether a node may wait more than once, at different costs.
    const MAY_REPEAT: bool;

    /// What the end of a step of `step_cost` costs, from the node that was taken last. Before the
    /// first node and after the last, an offer is a source, and counts from 0.
    fn cost_after(&self, step_cost: u64) -> u64;

    fn put_if(&mut self, is_wanted: bool, offer: Offer<T>);

    /// A cheapest offer.
    fn take_next(&mut self) -> Option<Offer<T>>;
}

/// Tells the compiler that a branch is seldom taken, so that it gives the registers to the rest.
/// `#[cold]` alone does not, on a function that may panic.
#[cold]
#[inline(never)]
pub fn rarely() {
    core::hint::black_box(());
}
