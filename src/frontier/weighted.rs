//! Dijkstra's algorithm, with the loop left to you. It is `open.rs` with two changes: the queue hands
//! out the cheapest node, and an offer is taken whenever it is cheaper than the node's mark.

use super::buckets::Buckets;
use super::marks::{first_marks, way_to, Link, Mark, SOURCE};
use super::nodes::Nodes;
use super::open::Frontier;
#[cfg(gridflood_trace)]
use crate::trace::{Follower, Measure};

/// A mark with this stamp has its real one in another list.
const LARGE: u64 = u16::MAX as u64;

/// The mark of a [`Weighted`] search that keeps no routes. On a large map, marks of two bytes take
/// half the time of marks of four.
#[derive(Clone, Default)]
pub struct Short(u16);

impl<T> Mark<T> for Short {
    fn new(stamp: u32, _: Option<&T>) -> Short {
        Short(stamp as u16)
    }

    fn stamp(&self) -> u32 {
        self.0.into()
    }
}

/// The queue and the marks of a search in which each step has a cost, as [`Frontier::weighted`]
/// makes it. `N` is [the set of nodes](super#what-is-a-node), and `M` is what it keeps for each node.
pub struct Weighted<N: Nodes, M = Short> {
    nodes: N,
    marks: Vec<M>,
    /// By the node's number. It is empty until a stamp is [`LARGE`].
    large_stamps: Vec<u64>,
    buckets: Box<Buckets<N::Node>>,
    /// The node that was taken last.
    here: Option<N::Node>,
    cost: u64,
    #[cfg(gridflood_trace)]
    follower: Follower,
}

impl<N: Nodes> Frontier<N> {
    /// A search over `nodes` in which each step has a cost: 0 or 1, a little, or anything. Make its
    /// offers with [`offer_with_cost`](Weighted::offer_with_cost).
    ///
    /// An offer and its `pop` take O(log of the step's cost) time on average, with a logarithm to the
    /// base 64. It panics if a total is over 2⁶⁴ − 3.
    ///
    /// ```
    /// use gridflood::{frontier::Frontier, Input};
    /// let mut input = Input::new("1 2 70\n2 3 5\n1 3 900\n".as_bytes());
    /// let flights = input.one_way_edges_with_costs(1..=3, 3).unwrap();
    /// let mut queue = Frontier::weighted(flights.node_range()).from([1]);
    /// while let Some(city) = queue.pop() {
    ///     for flight in flights.edges_from(city) {
    ///         queue.offer_with_cost(flight.to, flight.cost);
    ///     }
    /// }
    /// assert_eq!(queue.cost_to(3), Some(75));
    /// ```
    pub fn weighted(nodes: N) -> Weighted<N> {
        Weighted::new(nodes)
    }

    /// A [`weighted`](Frontier::weighted) search that can tell the [`route_to`](Weighted::route_to)
    /// any node.
    pub fn weighted_with_routes(nodes: N) -> Weighted<N, Link<N::Node>> {
        Weighted::new(nodes)
    }
}

impl<N: Nodes, M: Mark<N::Node>> Weighted<N, M> {
    /// Takes the next node, which is a cheapest one. Each node comes once.
    #[inline]
    pub fn pop(&mut self) -> Option<N::Node> {
        loop {
            self.here = self.buckets.cheapest.pop();
            if let Some(node) = &self.here {
                let number = self.nodes.number_of(node)?;
                // Otherwise a cheaper offer came while this one waited.
                if self.stamp_of(number) == self.buckets.now + SOURCE as u64 {
                    self.cost = self.buckets.now;
                    #[cfg(gridflood_trace)]
                    self.follower.pop_at(Some(number), self.cost);
                    return self.here.clone();
                }
            } else if !self.buckets.advance() {
                #[cfg(gridflood_trace)]
                self.follower.pop_at(None, self.cost);
                return None;
            }
        }
    }

    /// Says that `node` can be reached for `step_cost` from the node that [`pop`](Weighted::pop) gave
    /// last. Returns `true` if that is the cheapest way to it so far; for a wall, it never is. A later
    /// offer may still be cheaper. Panics if the node is not in the search's set.
    ///
    /// Before the first `pop`, or after `pop` has given `None`, it adds a source that starts at this
    /// cost.
    #[inline(always)]
    #[track_caller]
    pub fn offer_with_cost(&mut self, node: N::Node, step_cost: u64) -> bool {
        let number = self.nodes.admit(&node, &mut self.marks);
        let stamp = (self.buckets.now + SOURCE as u64).checked_add(step_cost);
        let stamp = stamp.expect("the total cost is too large");
        // A new node's stamp wraps round to the highest.
        let most = self.stamp_of(number).wrapping_sub(1);
        let is_cheaper = stamp <= most && !self.nodes.is_unmarked_wall(&node);
        if is_cheaper {
            self.enter(node, number, stamp);
        }
        is_cheaper
    }

    #[inline(always)]
    fn enter(&mut self, node: N::Node, number: usize, stamp: u64) {
        #[cfg(gridflood_trace)]
        self.follower.offer(number);
        self.marks[number] = M::new(stamp.min(LARGE) as u32, self.here.as_ref());
        if stamp >= LARGE {
            self.keep_large(number, stamp);
        }
        self.buckets.put(node, stamp - SOURCE as u64);
    }

    /// Apart from the offer, which then stays short enough for the compiler to unroll a loop of four.
    #[inline(never)]
    fn keep_large(&mut self, number: usize, stamp: u64) {
        if self.large_stamps.is_empty() {
            // Unlike those of `resize`, these zeros take no memory until they are touched.
            self.large_stamps = vec![0; self.marks.len()];
        }
        self.large_stamps.resize(self.marks.len(), 0);
        self.large_stamps[number] = stamp;
    }

    /// Starts from all `sources` at once. Each costs 0, even if it is a wall. Call it before the
    /// first `pop`, or after `pop` has given `None`; it panics in between.
    #[track_caller]
    pub fn from(mut self, sources: impl IntoIterator<Item = N::Node>) -> Self {
        assert!(self.here.is_none(), "give all sources before the first pop");
        for source in sources {
            let number = self.nodes.admit(&source, &mut self.marks);
            if self.stamp_of(number) != SOURCE as u64 {
                self.enter(source, number, SOURCE as u64);
            }
        }
        self
    }

    /// The least cost from a source to the node that [`pop`](Weighted::pop) gave last. Read it when
    /// that node is your goal. After a search that found no goal, it is the highest cost of any node.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// The least cost that has been offered for `node` so far, or `None`. It is final once it is no
    /// more than [`cost`](Weighted::cost).
    #[inline]
    pub fn cost_to(&self, node: N::Node) -> Option<u64> {
        self.stamp_of(self.nodes.number_of(&node)?).checked_sub(SOURCE as u64)
    }

    #[inline]
    fn stamp_of(&self, number: usize) -> u64 {
        match self.marks[number].stamp() as u64 {
            LARGE => self.large_stamps[number],
            stamp => stamp,
        }
    }

    fn new(nodes: N) -> Self {
        Weighted {
            #[cfg(gridflood_trace)]
            follower: Follower::new(Measure::Cost, |it| nodes.describe(it)),
            marks: first_marks(&nodes),
            nodes,
            large_stamps: Vec::new(),
            buckets: Box::new(Buckets::new()),
            here: None,
            cost: 0,
        }
    }
}

impl<N: Nodes> Weighted<N, Link<N::Node>> {
    /// The nodes of the cheapest way so far, from its source to `goal`, both included; or `None` if
    /// `goal` has not been offered yet. Takes O(length) time.
    pub fn route_to(&self, goal: N::Node) -> Option<Vec<N::Node>> {
        #[cfg(gridflood_trace)]
        self.follower.route_to(self.nodes.number_of(&goal), self.cost_to(goal.clone()));
        self.cost_to(goal.clone())?;
        Some(way_to(goal, &self.nodes, &self.marks))
    }
}
