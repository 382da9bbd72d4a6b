//! The lesson's breadth-first search, with the loop left to you.
//!
//! The lesson keeps two things: a queue of the cells that wait, and a mark on each cell that has
//! been reached. `Frontier` keeps the same two. An offer marks a node and puts it in the queue,
//! unless its mark is as good already, and `pop` takes the next node out.
//!
//! With a queue that hands out the cheapest node, and marks that hold costs, the same code is
//! Dijkstra's algorithm.

use super::marks::{MadeWithDistances, Mark, Seen};
use super::nodes::Nodes;
use super::order::{Offer, Order};
use super::queue::Queue;
use super::store::Store;
use alloc::vec::Vec;

/// The queue and the marks of a search. `N` is [the set of nodes](super#what-is-a-node), `M` is what
/// it keeps for each node, and `Q` is the kind of queue.
///
/// Making it takes O(nodes) time, and panics if an array would need 2³¹ nodes. Each `pop` and
/// `offer` takes O(1).
///
/// ```
/// use gridflood::frontier::Frontier;
/// // From 5 to 17, where a step adds 1, takes 1 away or doubles.
/// let mut queue = Frontier::with_distances(0..=100).from([5]);
/// while let Some(number) = queue.pop() {
///     for next in [number - 1, number + 1, 2 * number] {
///         queue.offer_if((0..=100).contains(&next), next);
///     }
/// }
/// assert_eq!(queue.cost_to(17), Some(4));
/// ```
pub struct Frontier<N: Nodes, M = Seen, Q: Default = Queue<<N as Nodes>::Node>> {
    pub(super) nodes: N,
    pub(crate) store: Store<M, Q>,
    /// The number of the node that the offers come from. A source comes from none.
    here: Option<usize>,
    cost: u64,
    #[cfg(gridflood_trace)]
    pub(super) follower: crate::trace::Follower,
}

impl<N: Nodes, M: Mark, Q: Order<N::Node>> Frontier<N, M, Q> {
    /// Starts from all `sources` at once. Each costs 0.
    #[inline(always)]
    #[track_caller]
    pub fn from(mut self, sources: impl IntoIterator<Item = N::Node>) -> Self {
        for source in sources {
            self.enter(true, source, 0);
        }
        self
    }

    /// Takes the next node, which is a cheapest one. Each node comes once. Where every step costs 1,
    /// the nodes come in the order of their offers.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<N::Node> {
        while let Some(Offer { node, cost }) = self.store.queue.take_next() {
            if M::KEEPS_PARENT || Q::MAY_REPEAT {
                self.here = self.nodes.number_of(&node);
            }
            if !Q::MAY_REPEAT || !self.store.marks[self.here?].is_beaten(cost) {
                self.cost = cost;
                #[cfg(gridflood_trace)]
                self.follower
                    .pop(self.nodes.number_of(&node).zip(self.nodes.drawn_at(&node)), cost);
                return Some(node);
            }
        }
        self.here = None;
        #[cfg(gridflood_trace)]
        self.follower.pop(None, self.cost);
        None
    }

    /// The least cost from a source to the node that [`pop`](Frontier::pop) gave last. Read it
    /// when that node is your goal. After a search that found no goal, it is not the answer but the
    /// highest cost of any node.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Every offer comes here.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn enter(&mut self, is_allowed: bool, node: N::Node, step_cost: u64) -> bool {
        let Some(number) = self.nodes.admit(&node) else {
            assert!(!is_allowed, "the node is not one that the search runs over");
            return false;
        };
        if N::GROWS && number == self.store.marks.len() {
            self.store.marks.push(M::NEW);
        }
        let cost = self.store.queue.cost_after(step_cost);
        let is_better =
            self.store.marks[number].improve(is_allowed, cost, self.here.unwrap_or(number));
        #[cfg(gridflood_trace)]
        self.follower.offer(is_better, number, self.nodes.drawn_at(&node));
        self.store.queue.put_if(is_better, Offer { node, cost });
        is_better
    }

    /// The least cost that has been offered for `node` so far, or `None`. Where every step costs 1,
    /// that is final at once; otherwise, when it is no more than [`cost`](Frontier::cost). A search
    /// made with [`over`](Frontier::over) cannot tell it: use [`with_distances`](Frontier::with_distances).
    #[inline(always)]
    pub fn cost_to(&self, node: N::Node) -> Option<u64>
    where
        M: MadeWithDistances,
    {
        self.store.marks[self.nodes.number_of(&node)?].cost_so_far()
    }

    #[inline(always)]
    pub(crate) fn with_marks(marks: Vec<M>, nodes: N) -> Self {
        Frontier {
            #[cfg(gridflood_trace)]
            follower: crate::trace::Follower::of(Q::MEASURE, nodes.drawing()),
            nodes,
            store: Store { marks, queue: Q::default() },
            here: None,
            cost: 0,
        }
    }
}

impl<N: Nodes, M: Mark> Frontier<N, M> {
    /// Says that `node` is one step from the node that [`pop`](Frontier::pop) gave last. Returns
    /// `true` if the node is new, and so joins the queue; a wall is never new. Panics if the node is
    /// not in the search's set, as with a number outside its range.
    ///
    /// An offer also starts a search: before the first `pop`, or after `pop` has given `None`, it
    /// adds a source. The old marks stay, so this counts rooms:
    ///
    /// ```
    /// use gridflood::frontier::{Frontier, Maze};
    /// let map = gridflood::Input::new(".#..".as_bytes()).grid_to_end(b".#").unwrap();
    /// let maze = Maze::new(&map, b'#');
    /// let mut queue = Frontier::over(&maze);
    /// let mut rooms = 0;
    /// for first in maze.cells_of(b'.') {
    ///     rooms += queue.offer(first) as usize;
    ///     while let Some(cell) = queue.pop() {
    ///         for next in maze.neighbours_of(cell) {
    ///             queue.offer(next);
    ///         }
    ///     }
    /// }
    /// assert_eq!(rooms, 2);
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn offer(&mut self, node: N::Node) -> bool {
        // Most offers are for old nodes. Trying a copy of the mark first writes nothing for them.
        let copy = self.nodes.number_of(&node).map(|number| self.store.marks[number]);
        copy.map_or(true, |mut mark| mark.improve(true, 0, 0)) && self.enter(true, node, 1)
    }

    /// The same as `is_allowed && queue.offer(node)`, with no `if` inside. That is faster where the
    /// result is hard to predict. If `is_allowed` is `false`, the node need not be in the search's
    /// set.
    #[inline(always)]
    #[track_caller]
    pub fn offer_if(&mut self, is_allowed: bool, node: N::Node) -> bool {
        self.enter(is_allowed, node, 1)
    }
}
