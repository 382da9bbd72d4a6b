//! The open search agrees with an oracle that knows no queue: it relaxes edges until none helps.

use gridflood::frontier::{Frontier, Hashed, Maze};
use gridflood::{bfs, Dir, Grid, Offset, Pos, Size};
use proptest::prelude::*;

/// So many that the queue and the table of hashes must grow.
const NODES: usize = 600;

#[derive(Clone, Debug)]
struct Network {
    /// For each node, where its edges lead and what they cost.
    edges: Vec<Vec<(usize, u64)>>,
    sources: Vec<usize>,
}

impl Network {
    fn costs(&self) -> Vec<Option<u64>> {
        let mut costs = vec![None; NODES];
        self.sources.iter().for_each(|&source| costs[source] = Some(0));
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (from, edges) in self.edges.iter().enumerate() {
                for &(to, cost) in edges {
                    let total = costs[from].map(|so_far| so_far + cost);
                    if total.is_some() && (costs[to].is_none() || total < costs[to]) {
                        costs[to] = total;
                        has_changed = true;
                    }
                }
            }
        }
        costs
    }

    /// `taken` must hold each node that can be reached once, cheapest first.
    fn check_order(&self, mut taken: Vec<(u64, usize)>) {
        assert!(taken.windows(2).all(|pair| pair[0].0 <= pair[1].0));
        taken.sort_by_key(|&(_, node)| node);
        let reached =
            self.costs().into_iter().zip(0..).filter_map(|(cost, node)| Some((cost?, node)));
        assert_eq!(taken, Vec::from_iter(reached));
    }

    fn cost_of_route(&self, route: &[usize]) -> u64 {
        assert!(self.sources.contains(&route[0]));
        let step = |pair: &[usize]| {
            let edges = self.edges[pair[0]].iter().filter(|edge| edge.0 == pair[1]);
            edges.map(|edge| edge.1).min().expect("a real edge")
        };
        route.windows(2).map(step).sum()
    }
}

fn network(cost: impl Strategy<Value = u64>) -> impl Strategy<Value = Network> {
    let edges = prop::collection::vec(prop::collection::vec((0..NODES, cost), 0..5), NODES);
    let sources = prop_oneof![4 => prop::collection::vec(0..NODES, 0..4), 1 => prop::collection::vec(0..NODES, 300)];
    (edges, sources).prop_map(|(edges, sources)| Network { edges, sources })
}

/// 0 and 1, a little, about the end of a level of buckets, and anything.
fn weighted_network() -> impl Strategy<Value = Network> {
    let mixed =
        prop_oneof![0..3u64, 62..66u64, 4090..4100u64, (1 << 32) - 4..1u64 << 32, 0..1u64 << 50];
    prop_oneof![network(0..2u64), network(0..10u64), network(mixed)]
}

/// Runs `queue` to its end, where `node` makes one of its nodes of a number, and `number` undoes that.
macro_rules! search {
    ($queue:expr, $network:expr, $node:expr, $number:expr, $offer:ident) => {{
        let mut queue = $queue.from($network.sources.iter().copied().map($node));
        let mut taken = Vec::new();
        while let Some(here) = queue.pop().map($number) {
            taken.push((queue.cost(), here));
            for edge in &$network.edges[here] {
                $offer!(queue, $node(edge.0), edge.1);
            }
        }
        $network.check_order(taken);
        queue
    }};
}

macro_rules! of_one {
    ($queue:expr, $node:expr, $cost:expr) => {
        assert!(!$queue.offer_if(false, $node));
        $queue.offer($node);
    };
}

macro_rules! with_cost {
    ($queue:expr, $node:expr, $cost:expr) => {
        $queue.offer_with_cost($node, $cost)
    };
}

macro_rules! check_routes {
    ($queue:expr, $network:expr, $node:expr, $number:expr) => {
        for (goal, cost) in $network.costs().into_iter().enumerate() {
            let route = $queue.route_to($node(goal));
            let route = route.map(|route| Vec::from_iter(route.into_iter().map($number)));
            assert_eq!(route.as_ref().map(|route| $network.cost_of_route(route)), cost);
            assert!(route.map_or(true, |route| route.last() == Some(&goal)));
            assert_eq!($queue.cost_to($node(goal)), cost);
        }
    };
}

fn same(node: usize) -> usize {
    node
}

fn as_word(number: usize) -> String {
    number.to_string()
}

fn of_word(word: String) -> usize {
    word.parse().unwrap()
}

/// Of `(Size::new(5, 3), Dir::ALL, -4..=5)`.
fn as_tuple(number: usize) -> (Pos, Dir, i8) {
    (Pos::new(number % 5, number / 5 % 3), Dir::ALL[number / 15 % 4], (number / 60) as i8 - 4)
}

fn of_tuple((pos, dir, level): (Pos, Dir, i8)) -> usize {
    pos.row + 5 * pos.col + 15 * dir.index() + 60 * (level + 4) as usize
}

prop_compose! {
    fn map()(rows in 1..9usize, cols in 1..9usize)(
        cells in prop::collection::vec(prop::sample::select(&b"..#"[..]), rows * cols),
        size in Just(Size::new(rows, cols)),
    ) -> Grid<u8> {
        Grid::from_fn(size, |pos| cells[pos.row * size.cols + pos.col])
    }
}

fn offset() -> impl Strategy<Value = Offset> {
    (-9..=9isize, -9..=9isize, 1..5isize)
        .prop_map(|(rows, cols, by)| Offset::new(rows / by, cols / by))
}

proptest! {
    #![proptest_config(crate::common::seeded(40))]

    #[test]
    fn steps_of_one(network in network(Just(1))) {
        search!(Frontier::over(0..NODES), network, same, same, of_one);
        search!(Frontier::over(Hashed::new()), network, as_word, of_word, of_one);
        let tuples = (Size::new(5, 3), Dir::ALL, -4..=5);
        let queue = search!(Frontier::with_routes(tuples), network, as_tuple, of_tuple, of_one);
        check_routes!(queue, network, as_tuple, of_tuple);
        let queue = search!(Frontier::with_routes(Hashed::new()), network, as_word, of_word, of_one);
        check_routes!(queue, network, as_word, of_word);
    }

    #[test]
    fn the_kinds_of_offer_tell_new_nodes_and_ties(network in network(Just(1))) {
        let costs = network.costs();
        let mut ties = Frontier::with_distances(0..NODES).from(network.sources.clone());
        let mut plain = Frontier::over(0..NODES).from(network.sources.clone());
        let mut guarded = Frontier::over(0..NODES).from(network.sources.clone());
        while let Some(here) = ties.pop() {
            assert_eq!([plain.pop(), guarded.pop()], [Some(here); 2]);
            for &(next, _) in &network.edges[here] {
                let is_new = ties.cost_to(next).is_none();
                assert_eq!([plain.offer(next), guarded.offer_if(true, next)], [is_new; 2]);
                assert_eq!(ties.offer_or_tie(next), costs[next] == Some(ties.cost() + 1));
            }
        }
    }

    #[test]
    fn steps_with_costs(network in weighted_network()) {
        let as_pair = |number: usize| (number % 20 + 7, number / 20);
        let of_pair = |(low, high): (usize, usize)| low - 7 + 20 * high;
        let queue = search!(Frontier::weighted_with_routes((7..27, 0..30)), network, as_pair, of_pair, with_cost);
        check_routes!(queue, network, as_pair, of_pair);
        let queue = search!(Frontier::weighted_with_routes(Hashed::new()), network, as_word, of_word, with_cost);
        check_routes!(queue, network, as_word, of_word);
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(300))]

    #[test]
    fn a_maze_is_searched_as_its_grid_is(map in map(), moves in prop::collection::vec(offset(), 0..6)) {
        let maze = Maze::new(&map, b'#');
        prop_assert_eq!(&maze.to_grid(), &map);
        let sources = || map.positions_of(b'.').take(2);
        let flood = bfs::flood(map.size(), sources(), &moves, |pos| map[pos] != b'#');
        // The walls count in whichever place of a tuple the maze stands.
        let mut even = Frontier::with_distances((0..2, &maze)).from(sources().map(|pos| (1, maze.cell_at(pos))));
        let mut weighted = Frontier::weighted(&maze).from(maze.cells_of(b'.').take(2));
        while let Some((state, here)) = even.pop() {
            moves.iter().for_each(|&by| _ = even.offer((state, maze.step(here, by))));
        }
        while let Some(here) = weighted.pop() {
            moves.iter().for_each(|&by| _ = weighted.offer_with_cost(maze.step(here, by), 1));
        }
        for pos in map.size().positions() {
            prop_assert_eq!(even.cost_to((1, maze.cell_at(pos))), flood.steps_to(pos).map(|steps| steps as u64));
            prop_assert_eq!(weighted.cost_to(maze.cell_at(pos)), flood.steps_to(pos).map(|steps| steps as u64));
        }
    }

    #[test]
    fn a_move_stays_on_its_level(level in map(), levels in 1..4usize, by in offset()) {
        let Size { rows, cols } = level.size();
        let map = Grid::from_fn(Size::new(levels * rows, cols), Some);
        let maze = Maze::with_levels(&map, None, levels);
        for pos in map.size().positions() {
            let cell = maze.cell_at(pos);
            let within = |by| pos.step(by, map.size()).filter(|next| next.row / rows == pos.row / rows);
            let across = |way| pos.step(Offset::new(way * rows as isize, 0), map.size());
            let [up, down, left, right] = Dir::ALL.map(|dir| within(gridflood::Move::offset(dir)));
            prop_assert_eq!(maze.pos_of(cell), pos);
            prop_assert_eq!(maze[maze.step(cell, by)], within(by));
            let wrapped = |place: usize, by: isize, side: usize| (place as isize + by).rem_euclid(side as isize) as usize;
            let round = Pos::new(pos.row / rows * rows + wrapped(pos.row, by.rows, rows), wrapped(pos.col, by.cols, cols));
            prop_assert_eq!(maze[maze.wrapping_step(cell, by)], Some(round));
            let around = maze.neighbours_in_3d(cell).map(|next| maze[next]);
            prop_assert_eq!(around, [up, down, left, right, across(-1), across(1)]);
        }
    }
}

#[test]
fn a_weighted_search_can_go_on_after_it_has_ended() {
    let mut queue = Frontier::weighted(0..4).from([0]);
    queue.pop();
    queue.offer_with_cost(1, 5000);
    queue.offer_with_cost(1, 1);
    assert_eq!([queue.pop(), queue.pop()], [Some(1), None]);
    queue.offer_with_cost(2, 4999);
    queue.offer_with_cost(3, 2);
    assert_eq!([queue.pop(), queue.pop()], [Some(3), Some(2)]);
}

#[test]
#[should_panic(expected = "the node is not one that the search runs over")]
fn a_state_outside_its_range_panics() {
    Frontier::over((0..5, 0..2)).offer((0, 2));
}

#[test]
fn a_search_can_start_again_after_it_has_ended() {
    let mut queue = Frontier::with_routes(0..5).from([0]);
    queue.pop();
    queue.offer(1);
    assert_eq!([queue.pop(), queue.pop()], [Some(1), None]);
    assert_eq!([queue.start_at(1), queue.start_at(2)], [false, true]);
    assert_eq!((queue.pop(), queue.cost(), queue.route_to(2)), (Some(2), 0, Some(vec![2])));
}

#[test]
#[should_panic(expected = "the node is not one that the search runs over")]
fn a_tuple_cannot_hold_a_set_that_grows() {
    Frontier::over((0..5, Hashed::new())).offer((0, 'a'));
}

#[test]
#[should_panic(expected = "too many nodes for an array: hash them")]
fn a_huge_range_is_refused_at_once() {
    Frontier::over(0..=u64::MAX);
}

#[test]
fn a_total_may_take_all_64_bits() {
    let mut queue = Frontier::weighted(0..2).from([0]);
    queue.pop();
    queue.offer_with_cost(1, u64::MAX - 2);
    assert_eq!((queue.pop(), queue.cost()), (Some(1), u64::MAX - 2));
}

#[test]
#[should_panic(expected = "the total cost is too large")]
fn a_larger_total_panics() {
    Frontier::weighted(0..2).offer_with_cost(1, u64::MAX - 1);
}
