//! The kinds of open search: how each is made, and what only some of them can do.

use super::buckets::Buckets;
use super::marks::{Cost, MadeWithDistances, Mark, Steps, WithParent};
use super::nodes::{NodeAt, Nodes};
use super::open::Frontier;
use super::sets::first_marks;
use alloc::vec::Vec;

impl<N: Nodes> Frontier<N> {
    /// A search over `nodes` that keeps only whether each was reached. It is the fastest.
    #[inline(always)]
    pub fn over(nodes: N) -> Self {
        Frontier::with_marks(first_marks(&nodes), nodes)
    }
}

impl<N: Nodes> Frontier<N, Steps> {
    /// A search in which every step costs 1, and which can tell the [`cost_to`](Frontier::cost_to)
    /// any node.
    #[inline(always)]
    pub fn with_distances(nodes: N) -> Self {
        Frontier::with_marks(first_marks(&nodes), nodes)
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
        let is_new = self.offer(node.clone());
        let mark = self.nodes.number_of(&node).map(|number| self.store.marks[number]);
        is_new | mark.is_some_and(|mark| mark.are(self.cost() + 1))
    }
}

impl<N: Nodes> Frontier<N, WithParent<Steps>> {
    /// A search over `nodes` that can tell the cost and the [`route_to`](Frontier::route_to) any node.
    #[inline(always)]
    pub fn with_routes(nodes: N) -> Self {
        Frontier::with_marks(first_marks(&nodes), nodes)
    }
}

impl<N: Nodes> Frontier<N, Cost, Buckets<N::Node>> {
    /// A search over `nodes` in which each step has a cost: 0 or 1, a little, or anything. Make its
    /// offers with [`offer_with_cost`](Frontier::offer_with_cost).
    ///
    /// An offer and its `pop` take O(log of the step's cost) time on average, with a logarithm to the
    /// base 64. It panics if a total is over 2⁶⁴ − 3; the marks need the two higher values.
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
    #[inline(always)]
    pub fn weighted(nodes: N) -> Self {
        Frontier::with_marks(first_marks(&nodes), nodes)
    }
}

impl<N: Nodes> Frontier<N, WithParent<Cost>, Buckets<N::Node>> {
    /// A [`weighted`](Frontier::weighted) search that can tell the [`route_to`](Frontier::route_to)
    /// any node.
    #[inline(always)]
    pub fn weighted_with_routes(nodes: N) -> Self {
        Frontier::with_marks(first_marks(&nodes), nodes)
    }
}

impl<N: Nodes, M: Mark> Frontier<N, M, Buckets<N::Node>> {
    /// Says that `node` can be reached for `step_cost` from the node that [`pop`](Frontier::pop) gave
    /// last. Returns `true` if that is the cheapest way to it so far; for a wall, it never is. A later
    /// offer may still be cheaper. Panics if the node is not in the search's set.
    ///
    /// Before the first `pop`, or after `pop` has given `None`, it adds a source that starts at this
    /// cost.
    #[inline(always)]
    #[track_caller]
    pub fn offer_with_cost(&mut self, node: N::Node, step_cost: u64) -> bool {
        self.enter(true, node, step_cost)
    }
}

impl<N: NodeAt, M: MadeWithDistances, Q: Default> Frontier<N, WithParent<M>, Q> {
    /// The nodes of the cheapest way so far, from its source to `goal`, both included; or `None` if
    /// `goal` has not been offered yet. Takes O(length) time. Make the search
    /// [`with_routes`](Frontier::with_routes) to ask this.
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
    pub fn route_to(&self, goal: N::Node) -> Option<Vec<N::Node>> {
        let mut number = self.nodes.number_of(&goal)?;
        let _cost = self.store.marks[number].cost_so_far()?;
        let mut route = Vec::from([goal]);
        while self.store.marks[number].parent as usize != number {
            number = self.store.marks[number].parent as usize;
            route.push(self.nodes.node_at(number));
        }
        route.reverse();
        #[cfg(gridflood_trace)]
        self.follower.route(_cost, route.iter().filter_map(|node| self.nodes.drawn_at(node)));
        Some(route)
    }
}
