//! The lesson's breadth-first search, with the loop left to you.
//!
//! The lesson keeps two things: a queue of the cells that wait, and a mark on each cell that has
//! been reached. `Frontier` keeps the same two. `offer` marks a node and puts it in the queue,
//! unless it has a mark already, and `pop` takes the next node out.
//!
//! The queue holds no costs. It is two lists: the present *wave*, whose nodes all cost the same, and
//! the next wave as it forms. So it is enough to count the waves:
//!
//! ```text
//! wave     2 2 2 2        next     3 3 3
//!          --- taken
//! ```
//!
//! Offers are always inlined. A loop with three of them would otherwise make calls, and take 60% longer.

use super::lists::{push, Lists};
use super::marks::{
    first_marks, way_to, Link, MadeWithDistances, MadeWithoutRoutes, Mark, NEW, SOURCE, WALL,
};
use super::nodes::Nodes;
#[cfg(gridflood_trace)]
use crate::trace::{Follower, Measure};

/// The stamp of a node that was offered after the search had ended. No real one is so large.
const UNKNOWN: u32 = 1 << 31;

/// The queue and the marks of a search in which every step costs 1. `N` is
/// [the set of nodes](super#what-is-a-node), and `M` is what it keeps for each node.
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
pub struct Frontier<N: Nodes, M = u8> {
    nodes: N,
    lists: Lists<M, N::Node>,
    /// How many nodes of the wave have been taken.
    taken: usize,
    /// What the marks of the two waves hold: their cost, counted from [`SOURCE`].
    stamp: u32,
    next_stamp: u32,
    #[cfg(gridflood_trace)]
    follower: Follower,
}

impl<N: Nodes, M: Mark<N::Node>> Frontier<N, M> {
    /// Takes the next node. Each node comes once, in the order of the offers.
    #[inline]
    pub fn pop(&mut self) -> Option<N::Node> {
        if self.taken >= self.lists.wave.len() {
            std::mem::swap(&mut self.lists.wave, &mut self.lists.next);
            self.lists.next.clear();
            self.taken = 0;
            #[cfg(gridflood_trace)]
            self.follower.next_wave(self.lists.wave.len());
            if self.lists.wave.is_empty() {
                self.next_stamp = UNKNOWN;
                return None;
            }
            self.stamp = self.next_stamp;
            self.next_stamp += 1;
        }
        let node = self.lists.wave[self.taken].clone();
        self.taken += 1;
        #[cfg(gridflood_trace)]
        self.follower.pop(self.nodes.number_of(&node));
        Some(node)
    }

    /// Says that `node` is one step from the node that was taken last. Returns `true` if the node is
    /// new, and so joins the queue; a wall is never new. Panics if the node is not in the search's
    /// set, as with a number outside its range.
    ///
    /// The marks stay when the search ends, so an offer can start the flood of another room. The
    /// costs in that room are not known, and asking for one panics: see [`start_at`](Frontier::start_at).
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
        let number = self.nodes.admit(&node, &mut self.lists.marks);
        let is_new = self.lists.marks[number].stamp() == NEW && !self.nodes.is_unmarked_wall(&node);
        if is_new {
            self.enter(node, number);
        }
        is_new
    }

    #[inline]
    fn enter(&mut self, node: N::Node, number: usize) {
        #[cfg(gridflood_trace)]
        self.follower.offer(number);
        let parent = self.lists.wave.get(self.taken.wrapping_sub(1));
        self.lists.marks[number] = M::new(self.next_stamp, parent);
        push(&mut self.lists.next, node);
    }

    /// Takes all the nodes of the next cost at once, or the rest of them if `pop` has taken some.
    /// Offers are then one step from that wave. A search that keeps routes cannot do this.
    ///
    /// ```
    /// let mut queue = gridflood::frontier::Frontier::over(1..9).from([1]);
    /// let mut widths = Vec::new();
    /// while let Some(wave) = queue.pop_wave() {
    ///     widths.push(wave.len());
    ///     for next in wave.iter().flat_map(|number| [2 * number, 2 * number + 1]) {
    ///         queue.offer_if(next < 9, next);
    ///     }
    /// }
    /// assert_eq!(widths, [1, 2, 4, 1]);
    /// ```
    #[inline]
    pub fn pop_wave(&mut self) -> Option<Vec<N::Node>>
    where
        M: MadeWithoutRoutes,
    {
        #[cfg(gridflood_trace)]
        self.follower.pop_wave();
        let first = self.pop()?;
        let others = self.lists.wave.len() - self.taken;
        let mut wave = Vec::with_capacity(1 + others);
        wave.push(first);
        for _ in 0..others {
            wave.push(self.pop()?);
        }
        Some(wave)
    }

    /// Starts from all `sources` at once, as [`start_at`](Frontier::start_at) does from one.
    #[track_caller]
    #[inline]
    pub fn from(mut self, sources: impl IntoIterator<Item = N::Node>) -> Self {
        for source in sources {
            self.start_at(source);
        }
        self
    }

    /// Makes `source` cost 0, even if it is a wall, and returns `true` if it is new. Call it before
    /// the first `pop`, or after `pop` has given `None`; it panics in between.
    ///
    /// ```
    /// let mut queue = gridflood::frontier::Frontier::with_distances(0..4);
    /// for first in 0..4 {
    ///     queue.start_at(first);
    ///     while let Some(node) = queue.pop() {
    ///         queue.offer(node ^ 1);
    ///     }
    /// }
    /// assert_eq!([queue.cost_to(2), queue.cost_to(3)], [Some(0), Some(1)]);
    /// ```
    #[track_caller]
    #[inline]
    pub fn start_at(&mut self, source: N::Node) -> bool {
        assert!(
            matches!(self.next_stamp, SOURCE | UNKNOWN),
            "give all sources before the first pop"
        );
        self.next_stamp = SOURCE;
        let number = self.nodes.admit(&source, &mut self.lists.marks);
        let is_new = self.lists.marks[number].stamp() <= WALL;
        if is_new {
            self.enter(source, number);
        }
        is_new
    }

    /// The fewest steps from a source to the node that was taken last. Read it when that node is
    /// your goal. After a search that found no goal, it is the highest cost of any node.
    #[inline]
    #[track_caller]
    pub fn cost(&self) -> u64 {
        cost_of(self.stamp)
    }

    /// The fewest steps from a source to `node`, or `None` if it has not been offered yet. A search
    /// made with [`over`](Frontier::over) cannot tell it: use [`with_distances`](Frontier::with_distances).
    #[inline]
    #[track_caller]
    pub fn cost_to(&self, node: N::Node) -> Option<u64>
    where
        M: MadeWithDistances,
    {
        let stamp = self.lists.marks[self.nodes.number_of(&node)?].stamp();
        (stamp >= SOURCE).then(|| cost_of(stamp))
    }

    /// The same as `is_allowed && queue.offer(node)`. If `is_allowed` is `false`, the node need not
    /// be in the search's set.
    #[inline(always)]
    #[track_caller]
    pub fn offer_if(&mut self, is_allowed: bool, node: N::Node) -> bool {
        is_allowed && self.offer(node)
    }

    #[inline]
    fn new(nodes: N) -> Self {
        Frontier {
            #[cfg(gridflood_trace)]
            follower: Follower::new(Measure::Moves, |it| nodes.describe(it)),
            lists: Lists { marks: first_marks(&nodes), wave: Vec::new(), next: Vec::new() },
            nodes,
            taken: 0,
            stamp: SOURCE,
            next_stamp: SOURCE,
        }
    }
}

#[inline]
#[track_caller]
fn cost_of(stamp: u32) -> u64 {
    assert!(stamp < UNKNOWN, "an offer came after the last pop: use start_at or pop_wave");
    (stamp - SOURCE) as u64
}

impl<N: Nodes> Frontier<N> {
    /// A search over `nodes` that keeps only whether each was reached. It is the fastest.
    #[inline]
    pub fn over(nodes: N) -> Self {
        Frontier::new(nodes)
    }
}

impl<N: Nodes> Frontier<N, u32> {
    /// A search over `nodes` that can tell the [`cost_to`](Frontier::cost_to) any node.
    #[inline]
    pub fn with_distances(nodes: N) -> Self {
        Frontier::new(nodes)
    }

    /// Like [`offer`](Frontier::offer), but also returns `true` for a tie: whenever this step ends a
    /// shortest way to `node`. Use that to stop a ray early, or to count the shortest ways:
    ///
    /// ```
    /// use gridflood::{frontier::Frontier, Grid, Pos, Size};
    /// let size = Size::new(3, 3);
    /// let mut ways = Grid::filled(3, 3, 0);
    /// ways[Pos::new(0, 0)] = 1;
    /// let mut queue = Frontier::with_distances(size).from([Pos::new(0, 0)]);
    /// while let Some(here) = queue.pop() {
    ///     for next in size.neighbours_of(here) {
    ///         if queue.offer_or_tie(next) {
    ///             ways[next] += ways[here];
    ///         }
    ///     }
    /// }
    /// assert_eq!(ways[Pos::new(2, 2)], 6);
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn offer_or_tie(&mut self, node: N::Node) -> bool {
        let number = self.nodes.admit(&node, &mut self.lists.marks);
        self.lists.marks[number] == self.next_stamp || self.offer(node)
    }
}

impl<N: Nodes> Frontier<N, Link<N::Node>> {
    /// A search over `nodes` that can tell the cost and the [`route_to`](Frontier::route_to) any node.
    #[inline]
    pub fn with_routes(nodes: N) -> Self {
        Frontier::new(nodes)
    }

    /// The nodes of a shortest way, from its source to `goal`, both included; or `None` if `goal`
    /// has not been offered yet. Takes O(length) time.
    ///
    /// ```
    /// use gridflood::frontier::{Frontier, Maze};
    /// use gridflood::{route::Route, Grid, Output, Pos};
    /// let maze = Maze::new(&Grid::filled(2, 2, b'.'), b'#');
    /// let mut queue = Frontier::with_routes(&maze).from([maze.cell_at(Pos::new(0, 0))]);
    /// while let Some(here) = queue.pop() {
    ///     for next in maze.neighbours_of(here) {
    ///         queue.offer(next);
    ///     }
    /// }
    /// let cells = queue.route_to(maze.cell_at(Pos::new(1, 1))).unwrap();
    /// let route = Route::through(cells.iter().map(|&cell| maze.pos_of(cell))).unwrap();
    /// assert_eq!(Output::default().print(route).as_bytes(), b"DR");
    /// ```
    #[track_caller]
    pub fn route_to(&self, goal: N::Node) -> Option<Vec<N::Node>> {
        #[cfg(gridflood_trace)]
        self.follower.route_to(self.nodes.number_of(&goal), self.cost_to(goal.clone()));
        self.cost_to(goal.clone())?;
        Some(way_to(goal, &self.nodes, &self.lists.marks))
    }
}
