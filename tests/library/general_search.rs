//! `search::Search` agrees with an oracle that knows no queue: it relaxes steps until none helps.

use gridflood::search::{fewest_jumps, Search, Way};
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
    /// A move goes on over the open cells of this value or less.
    ice: u8,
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
        if level_of(to) != level_of(from) || self.map[to] == WALL {
            return None;
        }
        let goes_on = self.map[to] <= self.ice && to != from;
        Some(if goes_on { self.landing(to, by).unwrap_or(to) } else { to })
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

    fn replay<S: Copy>(&self, way: &Way<Offset, S>, number: impl Fn(S) -> u16) {
        let nodes: Vec<Node> =
            way.cells.iter().zip(&way.states).map(|(&pos, &state)| (pos, number(state))).collect();
        assert!(self.board.sources.contains(&nodes[0].0) && nodes[0].1 == 0);
        assert_eq!(way.moves.len() + 1, nodes.len());
        let mut time = 0;
        for (pair, &by) in nodes.windows(2).zip(&way.moves) {
            let steps = self.board.steps_from(pair[0], time, self.has_jumps);
            let step = steps.into_iter().find(|step| step.to == pair[1].0 && step.by == by);
            let (state, cost) = (self.judge)(step.expect("a real step")).expect("an allowed step");
            assert_eq!(state, pair[1].1);
            time += cost;
        }
        assert_eq!(time, way.cost);
    }
}

/// Asks one `search` for a route, and then for every node. `number` makes a `u16` of its state.
macro_rules! agrees {
    ($search:expr, $oracle:expr, $number:expr) => {{
        let (mut search, oracle) = ($search, $oracle);
        let Board { map, sources, goal, .. } = oracle.board;
        let sources = || sources.iter().copied();
        let to_goal = oracle.cost_where(|pos| pos == *goal);
        let way = search.from(sources()).route_to(*goal);
        assert_eq!(way.as_ref().map(|way| way.cost), to_goal);
        if let Some(way) = way {
            assert_eq!(way.cells.last(), Some(goal));
            oracle.replay(&way, $number);
        }

        let mut seen = Vec::new();
        search.from(sources()).visit_all(|spot| {
            assert_eq!(spot.cell, map[spot.pos]);
            seen.push(((spot.pos, $number(spot.state)), spot.cost));
        });
        assert!(seen.windows(2).all(|pair| pair[0].1 <= pair[1].1));
        seen.sort();
        assert_eq!(seen, Vec::from_iter(oracle.costs.clone()));
    }};
}

fn stateless(_: ()) -> u16 {
    0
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
        Board { map, levels, moves, ice: WALL, sources, goal }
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

macro_rules! search_on {
    ($board:expr) => {
        Search::on(&$board.map, |cell| cell != WALL).moves(&$board.moves).levels($board.levels)
    };
}

proptest! {
    #![proptest_config(crate::common::seeded(300))]

    #[test]
    fn with_moves_and_levels(board in board(20)) {
        let oracle = Oracle::new(&board, false, &|_| Some((0, 1)));
        let costs = search_on!(board).from(board.sources.clone()).cost_map();
        for pos in board.map.size().positions() {
            prop_assert_eq!(costs.to(pos), oracle.costs.get(&(pos, 0)).copied());
        }
        prop_assert_eq!(costs.cells_reached(), oracle.costs.len());
        prop_assert_eq!(costs.highest(), oracle.costs.values().copied().max());
        let to_goal = search_on!(board).from(board.sources.clone()).cost_to(board.goal);
        prop_assert_eq!(to_goal, costs.to(board.goal));
        let to_three = search_on!(board).from(board.sources.clone()).cost_to_any(3);
        prop_assert_eq!(to_three, oracle.cost_where(|pos| board.map[pos] == 3));
        agrees!(search_on!(board), oracle, stateless);
    }

    #[test]
    fn with_four_ways_compiled_in_and_walls_that_are_asked_for(mut board in board(9), ice in 0..=5u8, machine in machine()) {
        (board.moves, board.levels, board.ice) = (four_moves(), 1, ice);
        let wall = WALL;
        let after = |state: u16, cell: u8| machine[state as usize * 6 + cell as usize];
        let mut search = Search::on(&board.map, |cell| cell != wall).cell_state(0, after).slides(|cell| cell <= ice);
        let judge = |step: Tried| Some((after(step.from.1, board.map[step.to])?, 1));
        let mut costs = BTreeMap::new();
        search.from(board.sources.clone()).visit_all(|spot| _ = costs.insert((spot.pos, spot.state), spot.cost));
        prop_assert_eq!(costs, Oracle::new(&board, false, &judge).costs);
    }

    #[test]
    fn with_jumps(board in board(20)) {
        let search = search_on!(board).jumps(|from, targets| targets.extend(board.jump_from(from.pos)));
        agrees!(search, Oracle::new(&board, true, &|_| Some((0, 1))), stateless);
    }

    #[test]
    fn with_slides(mut board in board(12), ice in 1..=5u8, machine in machine()) {
        board.ice = ice;
        let search = search_on!(board).slides(|cell| cell <= ice);
        agrees!(search, Oracle::new(&board, false, &|_| Some((0, 1))), stateless);
        let after = |state: u16, cell: u8| machine[state as usize * 6 + cell as usize];
        let length = |from: Pos, to: Pos| (from.row.abs_diff(to.row) + from.col.abs_diff(to.col)) as u64;
        let search = search_on!(board)
            .cell_state(0, after)
            .slides(|cell| cell <= ice)
            .costs(|step| length(step.from.pos, step.to.pos));
        let judge = |step: Tried| Some((after(step.from.1, board.map[step.to])?, length(step.from.0, step.to)));
        agrees!(search, Oracle::new(&board, false, &judge), u16::from);
    }

    #[test]
    fn costs_add_up_in_either_order(board in board(7), prices in prices()) {
        let price = |cell: u8| prices[cell as usize];
        let judge = |step: Tried| Some((0, price(board.map[step.from.0]) + price(board.map[step.to])));
        let search = search_on!(board).cell_costs(price).costs(|step| price(step.from.cell));
        agrees!(search, Oracle::new(&board, false, &judge), stateless);
        let search = search_on!(board).costs(|step| price(step.from.cell)).cell_costs(price);
        agrees!(search, Oracle::new(&board, false, &judge), stateless);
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
    fn with_a_rule_on_both_cells_and_the_time(board in board(9)) {
        let is_allowed = |from: u8, to: u8, time: u64| to <= from + 2 && time < 3 * to as u64;
        let search = search_on!(board).allow(|step| is_allowed(step.from.cell, board.map[step.to.pos], step.to.cost));
        let judge = |step: Tried| is_allowed(board.map[step.from.0], board.map[step.to], step.time + 1).then_some((0, 1));
        agrees!(search, Oracle::new(&board, false, &judge), stateless);
    }

    #[test]
    fn with_costs_by_cell(board in board(9), prices in prices()) {
        let judge = |step: Tried| Some((0, prices[board.map[step.to] as usize]));
        let oracle = Oracle::new(&board, false, &judge);
        let mut search = search_on!(board).cell_costs(|cell| prices[cell as usize]);
        let costs = search.from(board.sources.clone()).cost_map();
        for pos in board.map.size().positions() {
            prop_assert_eq!(costs.to(pos), oracle.costs.get(&(pos, 0)).copied());
        }
        agrees!(search, oracle, stateless);
    }

    #[test]
    fn with_costs_by_step(board in board(9), prices in prices()) {
        let price = |from: Pos, to: Pos| prices[(board.map[from] + 2 * board.map[to]) as usize % 6];
        let search = search_on!(board).costs(|step| price(step.from.pos, step.to.pos));
        let judge = |step: Tried| Some((0, price(step.from.0, step.to)));
        agrees!(search, Oracle::new(&board, false, &judge), stateless);
    }

    #[test]
    fn with_a_state_by_cell(board in board(7), machine in machine(), prices in prices()) {
        let after = |state: u16, cell: u8| machine[state as usize * 6 + cell as usize];
        let next = |step: Tried| after(step.from.1, board.map[step.to]);
        let search = || search_on!(board).cell_state(0, after);
        let even = |step| Some((next(step)?, 1));
        agrees!(search(), Oracle::new(&board, false, &even), u16::from);
        let by_cell = |step: Tried| Some((next(step)?, prices[board.map[step.to] as usize]));
        let oracle = Oracle::new(&board, false, &even);
        let costs = search().from(board.sources.clone()).cost_map();
        for pos in board.map.size().positions() {
            prop_assert_eq!(costs.to(pos), oracle.cost_where(|other| other == pos));
        }
        let priced = search().cell_costs(|cell| prices[cell as usize]);
        agrees!(priced, Oracle::new(&board, false, &by_cell), u16::from);
    }

    #[test]
    fn with_everything_at_once(board in board(6), machine in machine(), prices in prices()) {
        let turn = |by: Option<Offset>| by.map_or(5, |by| (by.rows + 2 * by.cols).rem_euclid(5) as usize);
        let after = |state: u16, by| machine[state as usize * 6 + turn(by)];
        let price = |before: u16, after: u16, cell: u8| prices[(before + 2 * after + cell as u16) as usize % 6];
        let search = search_on!(board)
            .state(0, |step| after(step.from.state, step.by))
            .jumps(|from, targets| targets.extend(board.jump_from(from.pos)))
            .allow(|step| step.to.state != step.to.cell as u16)
            .costs(|step| price(step.from.state, step.to.state, step.to.cell));
        let judge = |step: Tried| {
            let cell = board.map[step.to];
            let state = after(step.from.1, step.by).filter(|&state| state != cell as u16)?;
            Some((state, price(step.from.1, state, cell)))
        };
        agrees!(search, Oracle::new(&board, true, &judge), u16::from);
    }

    #[test]
    fn with_a_state_and_a_rule_on_the_time(mut board in board(24), machine in machine(), may_wait: bool) {
        board.moves = Offset::STEP_OR_WAIT[..4 + may_wait as usize].to_vec();
        board.sources.truncate(1);
        let after = |state: u16, cell: u8| machine[state as usize * 6 + cell as usize].map(|next| next % 2);
        let is_in_time = |time: u64, pos: Pos| time < 5 * board.map[pos] as u64 + pos.col as u64;
        let mut search = search_on!(board).cell_state(0, after).allow(|step| is_in_time(step.to.cost, step.to.pos));
        let judge = |step: Tried| Some((after(step.from.1, board.map[step.to])?, 1)).filter(|_| is_in_time(step.time + 1, step.to));
        let oracle = Oracle::new(&board, false, &judge);
        for goal in board.map.size().positions().step_by(7) {
            let way = search.from(board.sources.clone()).route_to(goal);
            let expected = [0, 1].iter().filter_map(|&state| oracle.costs.get(&(goal, state))).min();
            prop_assert_eq!(way.as_ref().map(|way| &way.cost), expected);
            way.iter().for_each(|way| oracle.replay(way, u16::from));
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
            let found = fewest_jumps(&open, board.goal, to, &jumps).map(|count| count as u64);
            prop_assert_eq!(found, oracle.costs.get(&(to, 0)).copied());
        }
    }

    #[test]
    fn with_enough_states_to_outgrow_their_table(board in board(2)) {
        let after = |state: u16, cell: u8| (state * 7 + cell as u16) % 601;
        let search = search_on!(board).state(0, |step| Some(after(step.from.state, step.to.cell)));
        let judge = |step: Tried| Some((after(step.from.1, board.map[step.to]), 1));
        agrees!(search, Oracle::new(&board, false, &judge), u16::from);
    }

}

proptest! {
    #![proptest_config(crate::common::seeded(12))]

    /// More of them than a byte has stamps.
    #[test]
    fn questions_leave_nothing_behind(board in board(20)) {
        let mut plain = search_on!(board);
        let mut priced = search_on!(board).costs(|_| 1);
        let cells: Vec<Pos> = board.map.size().positions().collect();
        for round in 0..300 {
            let [from, to] = [round * 7, round * round].map(|index| cells[index % cells.len()]);
            let expected = search_on!(board).from([from]).cost_to(to);
            prop_assert_eq!(plain.from([from]).cost_to(to), expected);
            prop_assert_eq!(priced.from([from]).cost_to(to), expected);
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
                ice: WALL,
                sources,
                goal: Pos::new(0, size.cols - 1),
            };
            agrees!(search_on!(board), Oracle::new(&board, false, &|_| Some((0, 1))), stateless);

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
            let found = fewest_jumps(&open, board.sources[0], board.goal, &Offset::KING);
            assert_eq!(found.map(|count| count as u64), expected);
        }
    }
}

#[test]
fn with_no_source_or_no_cell_nothing_is_reached() {
    for size in [Size::new(0, 0), Size::new(0, 5), Size::new(5, 0), Size::new(9, 9)] {
        let map = Grid::filled(size.rows, size.cols, 1);
        assert_eq!(Search::on(&map, |_| true).from([]).cost_map().highest(), None);
        assert_eq!(Search::on(&map, |_| true).costs(|_| 2).from([]).route_to_any(1), None);
    }
}

#[test]
fn a_total_may_be_the_largest_u64() {
    let map = Grid::from_fn(Size::new(1, 3), |pos| [0, u64::MAX, 0][pos.col]);
    let mut search = Search::on(&map, |_| true).costs(|step| step.to.cell);
    assert_eq!(search.from([Pos::new(0, 0)]).cost_to(Pos::new(0, 2)), Some(u64::MAX));
}

#[test]
#[should_panic(expected = "the total cost is over")]
fn a_larger_total_panics() {
    let map = Grid::filled(1, 3, u64::MAX);
    Search::on(&map, |_| true).cell_costs(|cost| cost).from([Pos::new(0, 0)]).cost_map();
}

#[test]
#[should_panic(expected = "a step's cost must be 0 to")]
fn a_negative_cost_panics() {
    let map = Grid::filled(1, 2, -1);
    Search::on(&map, |_| true).cell_costs(|cost| cost).from([Pos::new(0, 0)]).cost_map();
}

#[test]
fn what_is_open_may_change_between_questions() {
    let map = Grid::from_fn(Size::new(1, 3), |pos| pos.col);
    let shut = std::cell::Cell::new(1);
    let mut search = Search::on(&map, |cell| cell != shut.get());
    assert_eq!(search.from([Pos::new(0, 0)]).cost_to_any(2), None);
    shut.set(7);
    assert_eq!(search.from([Pos::new(0, 0)]).cost_to_any(2), Some(2));
}

#[test]
fn the_levels_may_change_after_a_question_with_states() {
    let map = Grid::filled(4, 2, ());
    let mut search = Search::on(&map, |_| true).state(0, |step| Some((step.from.state + 1) % 3));
    assert_eq!(search.from([Pos::new(0, 0)]).cost_to(Pos::new(3, 1)), Some(4));
    assert_eq!(search.levels(2).from([Pos::new(0, 0)]).cost_to(Pos::new(3, 1)), Some(3));
}
