//! Searches on a board with levels, jumps, states and costs agree with an oracle that knows no queue:
//! it relaxes steps until none helps.

use gridflood::frontier::{Cell, Frontier, Hashed, Maze};
use gridflood::{route, BitGrid, Dir, Grid, Move, Offset, Pos, Size};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::BTreeMap;

const WALL: u8 = 0;

/// A cell and a state.
type Node = (Pos, u16);

/// A step as the oracle's rule sees it.
#[derive(Clone, Copy)]
struct Tried {
    from: Node,
    to: Pos,
    by: Option<Offset>,
    time: u64,
}

#[derive(Clone, Debug)]
struct Board {
    map: Grid<u8>,
    levels: usize,
    moves: Vec<Offset>,
    sources: Vec<Pos>,
    goal: Pos,
}

impl Board {
    /// Cells of value 5 lead to the cell opposite.
    fn jump_from(&self, pos: Pos) -> Option<Pos> {
        let last = self.map.size().bottom_right();
        (self.map[pos] == 5).then(|| Pos::new(last.row - pos.row, last.col - pos.col))
    }

    fn steps_by_pads(&self, to: Pos) -> Option<u64> {
        let open = BitGrid::cells_where(&self.map, |&cell| cell != WALL);
        let pads = BitGrid::cells_where(&self.map, |&cell| cell == 5);
        let jump = |pad, targets: &mut Vec<Pos>| targets.extend(self.jump_from(pad));
        route::steps_by_pads(&open, &pads, self.sources[0], to, jump).map(|steps| steps as u64)
    }

    fn landing(&self, from: Pos, by: Offset) -> Option<Pos> {
        let level_of = |pos: Pos| pos.row / (self.map.rows() / self.levels);
        let to = from.step(by, self.map.size())?;
        (level_of(to) == level_of(from)).then_some(to)
    }

    fn steps_from(&self, from: Node, time: u64, has_jumps: bool) -> Vec<Tried> {
        let size = self.map.size();
        let level_rows = size.rows / self.levels;
        let tried = |to, by| Tried { from, to, by, time };
        let mut steps = Vec::new();
        for &by in &self.moves {
            steps.extend(self.landing(from.0, by).map(|to| tried(to, Some(by))));
        }
        for rows in [level_rows as isize, -(level_rows as isize)] {
            steps.extend(from.0.step(Offset::new(rows, 0), size).map(|to| tried(to, None)));
        }
        steps.extend(self.jump_from(from.0).filter(|_| has_jumps).map(|to| tried(to, None)));
        steps.retain(|step| self.map[step.to] != WALL);
        steps
    }
}

/// The next state and the step's cost, or `None` to refuse it.
type Judge<'a> = &'a dyn Fn(Tried) -> Option<(u16, u64)>;

struct Oracle<'a> {
    board: &'a Board,
    has_jumps: bool,
    judge: Judge<'a>,
    costs: BTreeMap<Node, u64>,
}

impl<'a> Oracle<'a> {
    fn new(board: &'a Board, has_jumps: bool, judge: Judge<'a>) -> Oracle<'a> {
        let mut costs: BTreeMap<Node, u64> =
            board.sources.iter().map(|&pos| ((pos, 0), 0)).collect();
        let mut changed: Vec<Node> = costs.keys().copied().collect();
        while !changed.is_empty() {
            for from in std::mem::take(&mut changed) {
                for step in board.steps_from(from, costs[&from], has_jumps) {
                    let Some((state, cost)) = judge(step) else { continue };
                    let best = costs.entry((step.to, state)).or_insert(u64::MAX);
                    if step.time + cost < *best {
                        *best = step.time + cost;
                        changed.push((step.to, state));
                    }
                }
            }
        }
        Oracle { board, has_jumps, judge, costs }
    }

    fn cost_where(&self, is_goal: impl Fn(Pos) -> bool) -> Option<u64> {
        self.costs.iter().filter(|(node, _)| is_goal(node.0)).map(|(_, &cost)| cost).min()
    }

    /// The cost of `way`, which must take only real steps.
    fn replay(&self, way: &[Node]) -> u64 {
        assert!(self.board.sources.contains(&way[0].0) && way[0].1 == 0);
        way.windows(2).fold(0, |time, pair| {
            let steps = self.board.steps_from(pair[0], time, self.has_jumps);
            let judged =
                steps.into_iter().filter(|step| step.to == pair[1].0).filter_map(self.judge);
            let costs = judged.filter(|&(state, _)| state == pair[1].1).map(|(_, cost)| cost);
            time + costs.min().expect("a real step")
        })
    }

    /// Where each step from `cell` leads, in which state and at what cost. The maze works the moves
    /// out, and walls are among them.
    fn offers(
        &self,
        maze: &Maze<u8>,
        (cell, state): (Cell, u16),
        time: u64,
    ) -> Vec<((Cell, u16), u64)> {
        let from = (maze.pos_of(cell), state);
        let moves = self.board.moves.iter().map(|&by| (maze.step(cell, by), Some(by)));
        let jump =
            self.board.jump_from(from.0).filter(|_| self.has_jumps).map(|to| maze.cell_at(to));
        let others = maze.neighbours_in_3d(cell).into_iter().skip(4).chain(jump);
        let judged = |(next, by): (Cell, Option<Offset>)| {
            let (state, cost) = match maze[next] {
                WALL => (state, 1),
                _ => (self.judge)(Tried { from, to: maze.pos_of(next), by, time })?,
            };
            Some(((next, state), cost))
        };
        moves.chain(others.map(|next| (next, None))).filter_map(judged).collect()
    }
}

/// Runs a search that keeps routes to its end, and checks every node and the way to the goal.
macro_rules! agrees {
    ($make:path, $states:expr, $oracle:expr, |$queue:ident, $next:ident, $cost:ident| $offer:expr) => {{
        let oracle = $oracle;
        let Board { map, levels, sources, goal, .. } = oracle.board;
        let maze = Maze::with_levels(map, WALL, *levels);
        let mut $queue =
            $make($states(&maze)).from(sources.iter().map(|&pos| (maze.cell_at(pos), 0)));
        let mut seen = Vec::new();
        while let Some(here) = $queue.pop() {
            seen.push(((maze.pos_of(here.0), here.1), $queue.cost()));
            for ($next, $cost) in oracle.offers(&maze, here, $queue.cost()) {
                $offer;
            }
        }
        assert!(seen.windows(2).all(|pair| pair[0].1 <= pair[1].1));
        seen.sort();
        assert_eq!(seen, Vec::from_iter(oracle.costs.clone()));
        for state in 0..4 {
            let way = $queue.route_to((maze.cell_at(*goal), state));
            let way = way.map(|way| Vec::from_iter(way.iter().map(|it| (maze.pos_of(it.0), it.1))));
            assert_eq!(
                way.map(|way| oracle.replay(&way)),
                oracle.costs.get(&(*goal, state)).copied()
            );
        }
    }};
}

fn four_states(maze: &Maze<u8>) -> (&Maze<u8>, std::ops::Range<u16>) {
    (maze, 0..4)
}

fn agrees_in_steps(oracle: Oracle) {
    agrees!(Frontier::with_routes, four_states, oracle, |queue, next, _cost| queue.offer(next));
}

fn agrees_in_costs(oracle: Oracle) {
    agrees!(Frontier::weighted_with_routes, four_states, oracle, |queue, next, cost| queue
        .offer_with_cost(next, cost));
}

fn four_moves() -> Vec<Offset> {
    Dir::ALL.map(Move::offset).to_vec()
}

fn moves() -> impl Strategy<Value = Vec<Offset>> {
    let side = prop_oneof![9 => -2..=2isize, 1 => -12..=12isize];
    let offset = (side.clone(), side).prop_map(|(rows, cols)| Offset::new(rows, cols));
    prop_oneof![
        4 => Just(four_moves()),
        1 => select(vec![Offset::KING.to_vec(), Offset::KNIGHT.to_vec()]),
        2 => prop::collection::vec(offset, 0..7),
    ]
}

fn short_jumps() -> impl Strategy<Value = Vec<Offset>> {
    let offset = (-7..=7isize, -7..=7isize).prop_map(|(rows, cols)| Offset::new(rows, cols));
    let usual =
        select(vec![Offset::square_around(2), Offset::KNIGHT.to_vec(), Offset::KING.to_vec()]);
    prop_oneof![usual, prop::collection::vec(offset, 0..9)]
}

prop_compose! {
    fn board(side: usize)(levels in select(vec![1, 1, 2, 3]), rows in 1..=side, cols in 1..=side, walls in 0..4u8)(
        cells in prop::collection::vec((1..=5 + walls).prop_map(|cell| if cell > 5 { WALL } else { cell }), levels * rows * cols),
        places in prop::collection::vec((0..levels * rows, 0..cols), 1..5),
        moves in moves(),
        levels in Just(levels),
        size in Just(Size::new(levels * rows, cols)),
    ) -> Board {
        let map = Grid::from_fn(size, |pos| cells[pos.row * size.cols + pos.col]);
        let mut sources: Vec<Pos> = places.iter().map(|&(row, col)| Pos::new(row, col)).collect();
        let goal = sources.pop().unwrap();
        Board { map, levels, moves, sources, goal }
    }
}

/// A cost for each value of a cell: 0 and 1, small, about the last bucket, large, and past 32 bits.
fn prices() -> impl Strategy<Value = Vec<u64>> {
    let mixed = prop_oneof![
        0..3u64,
        125..131u64,
        0..100_000u64,
        (1 << 32) - 2..(1u64 << 32) + 2,
        0..1u64 << 50
    ];
    prop_oneof![
        prop::collection::vec(0..2u64, 6),
        prop::collection::vec(0..10u64, 6),
        prop::collection::vec(mixed, 6),
    ]
}

/// For each of four states and each value of a cell, the next state.
fn machine() -> impl Strategy<Value = Vec<Option<u16>>> {
    let next = prop_oneof![1 => Just(None), 4 => (0..4u16).prop_map(Some), 6 => Just(Some(4))];
    let stay = |(index, next): (usize, Option<u16>)| {
        next.map(|next| if next == 4 { index as u16 / 6 } else { next })
    };
    prop::collection::vec(next, 24)
        .prop_map(move |table| table.into_iter().enumerate().map(stay).collect())
}

proptest! {
    #![proptest_config(crate::common::seeded(300))]

    #[test]
    fn with_moves_levels_and_jumps(board in board(20), has_jumps: bool) {
        agrees_in_steps(Oracle::new(&board, has_jumps, &|_| Some((0, 1))));
    }

    #[test]
    fn with_a_state_and_a_rule_on_the_time(board in board(12), machine in machine()) {
        let judge = |step: Tried| {
            let cell = board.map[step.to];
            let is_in_time = step.time < 5 * cell as u64 + step.to.col as u64;
            Some((machine[step.from.1 as usize * 6 + cell as usize]?, 1)).filter(|_| is_in_time)
        };
        agrees_in_steps(Oracle::new(&board, false, &judge));
    }

    #[test]
    fn with_costs_by_step(board in board(9), prices in prices()) {
        let price = |from: Pos, to: Pos| prices[(board.map[from] + 2 * board.map[to]) as usize % 6];
        agrees_in_costs(Oracle::new(&board, false, &|step| Some((0, price(step.from.0, step.to)))));
    }

    #[test]
    fn with_everything_at_once(board in board(6), machine in machine(), prices in prices()) {
        let turn = |by: Option<Offset>| by.map_or(5, |by| (by.rows + 2 * by.cols).rem_euclid(5) as usize);
        let judge = |step: Tried| {
            let cell = board.map[step.to] as u16;
            let state = machine[step.from.1 as usize * 6 + turn(step.by)].filter(|&state| state != cell)?;
            Some((state, prices[(step.from.1 + 2 * state + cell) as usize % 6]))
        };
        agrees_in_costs(Oracle::new(&board, true, &judge));
    }

    #[test]
    fn with_enough_states_to_outgrow_their_table(board in board(2), prices in prices()) {
        let judge = |step: Tried| {
            let cell = board.map[step.to];
            Some(((step.from.1 * 7 + cell as u16) % 601, prices[cell as usize]))
        };
        let walls = Maze::with_levels(&board.map, WALL, board.levels);
        agrees!(Frontier::weighted_with_routes, |_| Hashed::new(), Oracle::new(&board, false, &judge),
            |queue, next, cost| (walls[next.0] != WALL).then(|| queue.offer_with_cost(next, cost)));
    }

    #[test]
    fn pads_on_tiles(mut board in board(20)) {
        board.moves = four_moves();
        board.levels = 1;
        board.sources = vec![board.goal];
        let oracle = Oracle::new(&board, true, &|_| Some((0, 1)));
        for to in board.map.size().positions().step_by(5) {
            prop_assert_eq!(board.steps_by_pads(to), oracle.costs.get(&(to, 0)).copied());
        }
    }

    #[test]
    fn walking_is_free_and_jumps_cost_one(mut board in board(30), jumps in short_jumps(), walls in 0..5u8) {
        board.map = board.map.map(|&cell| if cell > walls { cell } else { WALL });
        board.moves = [four_moves(), jumps.clone()].concat();
        board.levels = 1;
        board.sources = vec![board.goal];
        let judge = |step: Tried| Some((0, !board.moves[..4].contains(&step.by?) as u64));
        let oracle = Oracle::new(&board, false, &judge);
        let open = BitGrid::from_fn(board.map.size(), |pos| board.map[pos] != WALL);
        for to in board.map.size().positions().step_by(5) {
            let found = route::fewest_jumps(&open, board.goal, to, &jumps).map(|count| count as u64);
            prop_assert_eq!(found, oracle.costs.get(&(to, 0)).copied());
        }
    }
}

#[test]
fn on_every_grid_up_to_4_by_4() {
    for size in Size::new(4, 4).positions().map(|pos| Size::new(pos.row + 1, pos.col + 1)) {
        for walls in 0..1_u32 << (size.rows * size.cols) {
            let map =
                Grid::from_fn(size, |pos| (walls >> (pos.row * size.cols + pos.col) & 1) as u8);
            let sources = vec![Pos::new(size.rows / 2, 0)];
            let board = Board {
                map,
                levels: 1,
                moves: four_moves(),
                sources,
                goal: Pos::new(0, size.cols - 1),
            };
            agrees_in_steps(Oracle::new(&board, false, &|_| Some((0, 1))));

            let all_pads = Board { map: board.map.map(|&cell| 5 * cell), ..board.clone() };
            let oracle = Oracle::new(&all_pads, true, &|_| Some((0, 1)));
            assert_eq!(
                all_pads.steps_by_pads(board.goal),
                oracle.cost_where(|pos| pos == board.goal)
            );

            let open = BitGrid::from_fn(size, |pos| board.map[pos] != WALL);
            let board = Board { moves: Offset::KING.to_vec(), ..board };
            let diagonals_cost =
                |step: Tried| step.by.map(|by| (0, (by.rows * by.cols != 0) as u64));
            let expected =
                Oracle::new(&board, false, &diagonals_cost).cost_where(|pos| pos == board.goal);
            let found = route::fewest_jumps(&open, board.sources[0], board.goal, &Offset::KING);
            assert_eq!(found.map(|count| count as u64), expected);
        }
    }
}

#[test]
fn with_no_source_or_no_cell_nothing_is_reached() {
    for size in [Size::new(0, 0), Size::new(0, 5), Size::new(5, 0), Size::new(9, 9)] {
        let maze = Maze::new(&Grid::filled(size.rows, size.cols, 1), WALL);
        assert_eq!(Frontier::over(&maze).from(maze.cells_of(WALL)).pop(), None);
        assert_eq!(Frontier::weighted(&maze).from([]).pop(), None);
    }
}
