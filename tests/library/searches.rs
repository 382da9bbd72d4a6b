//! The plain flood and every search on bits, against the naive oracle: on random maps, and on
//! every map of up to 4×4.

use crate::common::maps::{every_map, map, Map};
use crate::common::oracle::{self, Cell, Jump, EIGHT, FOUR};
use gridflood::rooms::{self, Rooms};
use gridflood::route::{self, Atlas, Route};
use gridflood::{bfs, BitGrid, Dir, Grid, Input, Legend, Move, Offset, Pos, Size};
use proptest::prelude::*;

fn pos((row, col): Cell) -> Pos {
    Pos { row, col }
}

fn jumps(moves: &[impl Move]) -> Vec<Jump> {
    moves.iter().map(|by| (by.offset().rows, by.offset().cols)).collect()
}

/// Walks `route` from the map's start, and returns where it ends.
#[track_caller]
fn replay(map: &Map, route: &Route) -> Cell {
    let letters: String = route.moves().map(Dir::letter).collect();
    assert_eq!(letters.len(), route.steps(), "{map:?}");
    assert_eq!(gridflood::Output::default().print(route).as_bytes(), letters.as_bytes());
    let mut row = gridflood::Output::default();
    row.row([route]);
    assert_eq!(row.as_bytes().strip_suffix(b"\n"), Some(letters.as_bytes()));
    oracle::replay(&map.open, map.from, &letters).unwrap_or_else(|| panic!("{letters} on {map:?}"))
}

/// `atlas` is of the same map, and may have been asked before.
fn check_routes(map: &Map, atlas: &mut Atlas) {
    let open = map.bits();
    let (from, to) = (pos(map.from), pos(map.to));
    let expected = oracle::distance(&map.open, map.from, map.to);
    assert_eq!(bfs::steps(&open, from, to), expected, "{map:?}");
    assert_eq!(route::steps(open.clone(), from, to), expected, "{map:?}");
    assert_eq!(atlas.steps(from, to), expected, "{map:?}");
    let routes =
        [route::shortest(open.clone(), from, to), route::to_nearest(&open, from, |pos| pos == to)];
    for route in routes {
        assert_eq!(route.as_ref().map(Route::steps), expected, "{map:?}");
        assert!(route.map_or(true, |route| replay(map, &route) == map.to), "{map:?}");
    }
}

fn check_preference(map: &Map, order: [Dir; 4]) {
    let open = map.bits();
    let (from, to) = (pos(map.from), pos(map.to));
    let way = oracle::first_way(&map.open, map.from, map.to, &jumps(&order));
    let way: Option<Vec<Pos>> = way.map(|cells| cells.into_iter().map(pos).collect());
    let plain = bfs::flood_until(open.size(), [from], &order, |pos| open[pos], |pos| pos == to);
    assert_eq!(plain.route_to(to), way, "{map:?}");
    let tuned = route::preferring(open, from, to, order);
    assert_eq!(tuned.map(|route| route.cells(from).collect()), way, "{map:?}");
}

fn check_lengths(map: &Map, moves: &[Dir]) {
    let lengths = route::lengths(&map.bits(), pos(map.from), moves);
    let distances = oracle::distances(&map.open, &[map.from], &jumps(moves));
    for (row, col) in oracle::cells(&map.open) {
        let expected = distances[row][col].map_or(0, |steps| steps as u32 + 1);
        assert_eq!(lengths[Pos { row, col }], expected, "{map:?}");
    }
}

/// The goals are the cells in the row of the map's `to`, from there on.
fn check_sources(map: &Map, sources: &[Cell]) {
    let open = map.bits();
    let source_bits = BitGrid::with_cells(open.size(), sources.iter().copied().map(pos));
    let distances = oracle::distances(&map.open, sources, &FOUR);
    let steps_to = |pos: Pos| distances[pos.row][pos.col];
    let is_goal = |pos: Pos| pos.row == map.to.0 && pos.col >= map.to.1;
    let cells = || open.size().positions();

    let found = route::distances(&open, &source_bits);
    assert!(cells().all(|pos| found.steps_to(pos) == steps_to(pos)), "{sources:?} {map:?}");

    let nearest = route::nearest(&open, &source_bits, is_goal);
    let least = cells().filter(|&pos| is_goal(pos)).filter_map(steps_to).min();
    assert_eq!(nearest.map(|found| found.steps), least, "{sources:?} {map:?}");
    assert!(nearest.map_or(true, |found| is_goal(found.goal) && steps_to(found.goal) == least));

    let farthest = route::farthest(&open, &source_bits);
    let most = cells().filter_map(steps_to).max();
    assert_eq!(farthest.map(|last| last.steps), most, "{sources:?} {map:?}");
    if let Some(last) = farthest {
        assert_eq!(steps_to(last.cell), most);
        assert_eq!(last.reaches_all, cells().all(|pos| !open[pos] || steps_to(pos).is_some()));
    }

    let ours = oracle::distances(&map.open, &[map.from], &FOUR);
    let safe_steps = |pos: Pos| {
        ours[pos.row][pos.col].filter(|&we| steps_to(pos).map_or(true, |they| we < they))
    };
    let escape = route::ahead_of(&open, &source_bits, pos(map.from), is_goal);
    let soonest = cells().filter(|&pos| is_goal(pos)).filter_map(safe_steps).min();
    assert_eq!(escape.as_ref().map(Route::steps), soonest, "{sources:?} {map:?}");
    if let Some(route) = escape {
        assert!(is_goal(pos(replay(map, &route))));
        assert!(route.cells(pos(map.from)).all(|pos| safe_steps(pos).is_some()));
    }
}

#[track_caller]
fn assert_labels(map: &Map, found: Rooms, labels: &[Vec<Option<usize>>]) {
    assert_eq!(found.sizes(), oracle::sizes(labels), "{map:?}");
    for (row, col) in oracle::cells(&map.open) {
        assert_eq!(found.room_of(Pos { row, col }), labels[row][col], "{map:?}");
    }
}

fn check_rooms(map: &Map) {
    let open = map.bits();
    let by_sides = oracle::labels(&map.open, &FOUR, |_, _| true);
    assert_labels(map, rooms::label(&open), &by_sides);
    assert_eq!(rooms::sizes_by_queue(&open), oracle::sizes(&by_sides), "{map:?}");
    assert_eq!(rooms::count(open.clone()), oracle::sizes(&by_sides).len(), "{map:?}");

    let by_corners = oracle::labels(&map.open, &EIGHT, |_, _| true);
    assert_labels(map, rooms::label_with_diagonals(&open), &by_corners);
    assert_eq!(rooms::count_with_diagonals(open), oracle::sizes(&by_corners).len(), "{map:?}");
}

fn check_rule(map: &Map, grid: &Grid<u8>, rule: fn(&u8, &u8) -> bool) {
    let all = vec![vec![true; map.cols()]; map.rows()];
    let are_joined = |one: Cell, other: Cell| rule(&grid[pos(one)], &grid[pos(other)]);
    assert_labels(map, rooms::label_by(grid, rule), &oracle::labels(&all, &FOUR, are_joined));
    let with_diagonals = rooms::label_by_with_diagonals(grid, rule);
    assert_labels(map, with_diagonals, &oracle::labels(&all, &EIGHT, are_joined));
}

fn as_bytes(map: &Map) -> Grid<u8> {
    Grid::from_fn(Size::new(map.rows(), map.cols()), |pos| map.open[pos.row][pos.col] as u8)
}

/// On maps of up to nine cells, every pair of ends is tried. Larger ones take one pair each, so
/// that every pair has its turn.
#[test]
fn every_search_on_every_map_up_to_4_by_4() {
    for Pos { row, col } in Size::new(4, 4).positions() {
        for (number, mut map) in every_map(row + 1, col + 1).enumerate() {
            check_rooms(&map);
            check_rule(&map, &as_bytes(&map), u8::eq);
            let cells: Vec<Cell> = oracle::cells(&map.open).collect();
            let pairs = cells.len() * cells.len();
            // A prime, lest the ends follow from the first cells of the map.
            let turn = number % 257;
            let mut atlas = Atlas::new(map.bits());
            for pair in if cells.len() <= 9 { 0..pairs } else { turn..turn + 1 } {
                map.from = cells[pair % cells.len()];
                map.to = cells[pair / cells.len() % cells.len()];
                check_routes(&map, &mut atlas);
                check_preference(&map, [Dir::Down, Dir::Right, Dir::Up, Dir::Left]);
                check_lengths(&map, &Dir::ALL[number % 2..]);
                check_sources(
                    &map,
                    &[cells[number % 7 % cells.len()], cells[number % 17 % cells.len()]],
                );
            }
        }
    }
}

/// A few cells of a map that is not known yet.
fn some_cells(most: usize) -> impl Strategy<Value = Vec<Cell>> {
    prop::collection::vec((0..1000usize, 0..1000usize), 0..=most)
}

fn onto(map: &Map, cells: &[Cell]) -> Vec<Cell> {
    cells.iter().map(|&(row, col)| (row % map.rows(), col % map.cols())).collect()
}

proptest! {
    #![proptest_config(crate::common::seeded(800))]

    #[test]
    fn routes_are_legal_and_shortest_however_often_a_map_is_asked(mut map in map(), goals in some_cells(2)) {
        let mut atlas = Atlas::new(map.bits());
        check_routes(&map, &mut atlas);
        for goal in onto(&map, &goals) {
            (map.from, map.to) = (map.to, goal);
            check_routes(&map, &mut atlas);
        }
    }

    #[test]
    fn rooms_are_counted_and_measured(map in map()) {
        check_rooms(&map);
    }

    #[test]
    fn floods_from_several_sources(map in map(), sources in some_cells(3)) {
        check_sources(&map, &onto(&map, &sources));
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(300))]

    #[test]
    fn a_rule_need_be_neither_transitive_nor_symmetric(map in map(), salt in 1..50usize) {
        let bytes = as_bytes(&map);
        check_rule(&map, &bytes, u8::eq);
        let height = |pos: Pos| bytes[pos] + ((pos.row * 7 + pos.col * pos.col) / salt % 4) as u8;
        check_rule(&map, &Grid::from_fn(bytes.size(), height), |first, second| first + 1 >= *second && first != &3);
    }

    #[test]
    fn a_grid_becomes_bits(map in map()) {
        let open = BitGrid::cells_where(&as_bytes(&map), |&cell| cell == 1);
        prop_assert!(oracle::cells(&map.open).all(|cell| open[pos(cell)] == map.open[cell.0][cell.1]));
        let cells = open.size().positions().filter(|&pos| open[pos]);
        prop_assert_eq!(&BitGrid::with_cells(open.size(), cells), &open);
    }

    #[test]
    fn both_floods_break_ties_by_the_order_given(map in map(), order in Just(Dir::ALL).prop_shuffle()) {
        check_preference(&map, order);
    }

    #[test]
    fn lengths_hold_for_any_set_of_moves(
        map in map(),
        moves in prop::sample::subsequence(Dir::ALL.to_vec(), 0..=4),
    ) {
        check_lengths(&map, &moves);
    }

    #[test]
    fn the_flood_takes_several_sources_and_any_moves(
        map in map(),
        moves in prop::sample::select(vec![Offset::KING, Offset::KNIGHT]),
    ) {
        let (open, sources) = (map.bits(), [map.from, map.to]);
        let flood = bfs::flood(open.size(), sources.map(pos), &moves, |pos| open[pos]);
        let distances = oracle::distances(&map.open, &sources, &jumps(&moves));
        for cell in open.size().positions() {
            prop_assert_eq!(flood.steps_to(cell), distances[cell.row][cell.col]);
        }
        let last = open.size().bottom_right();
        if let (Some(cells), Some(taken)) = (flood.route_to(last), flood.moves_to(last)) {
            let first = (cells[0].row, cells[0].col);
            let end = jumps(&taken).into_iter().try_fold(first, |at, by| oracle::jump(&map.open, at, by));
            prop_assert!(sources.contains(&first));
            prop_assert_eq!((end.map(pos), Some(taken.len())), (Some(last), flood.steps_to(last)));
        }
    }
}

#[test]
fn the_oracle_and_the_library_name_directions_alike() {
    assert_eq!(jumps(&Dir::ALL), FOUR);
    assert_eq!(Dir::ALL.map(Dir::letter), ['U', 'D', 'L', 'R']);
}

proptest! {
    #![proptest_config(crate::common::seeded(200))]

    /// Walls and floor each have several spellings, and `A` marks the start.
    #[test]
    fn layers_and_kinds_are_read_as_written(
        map in map(),
        floor in prop::sample::select(&[b".M", b" M"][..]),
        gap in prop::sample::select(&["", " "][..]),
        line_break in prop::sample::select(&["\n", "\r\n"][..]),
    ) {
        let size = Size::new(map.rows(), map.cols());
        let letter = |at: Pos| match map.open[at.row][at.col] {
            _ if at == pos(map.from) => b'A',
            true => floor[(at.row * at.col % 5 == 4) as usize],
            false => b"@T"[(at.row + at.col) % 2],
        };
        let gap = if floor[0] == b' ' { "" } else { gap };
        let row = |row| Vec::from_iter((0..size.cols).map(|col| char::from(letter(Pos { row, col })).to_string()));
        let text: String = (0..size.rows).map(|number| row(number).join(gap) + line_break).collect();
        let input = || Input::new(std::io::Cursor::new(text.clone()));
        let cells_of = |kinds: &[u8]| BitGrid::from_fn(size, |pos| kinds.contains(&letter(pos)));

        let layers = [&[floor[0], b'A'][..], b"MT"];
        let read = input().bit_layers(size, &[floor, b"@T"].map(|kinds| *kinds).concat(), layers, *b"A").unwrap();
        prop_assert_eq!((read.layers, read.marks), (layers.map(cells_of), [pos(map.from)]));
        let open = [floor[0], b'M', b'A'];
        prop_assert_eq!(input().bits_of_kinds(size, &open, b"@T").unwrap(), cells_of(&open));
    }
}

#[test]
fn layers_are_refused_with_line_and_cause() {
    let refusal = |text: &'static str, kinds: &[u8]| {
        let read = Input::new(text.as_bytes()).bit_layers(Size::new(2, 2), kinds, [b"M"], *b"A");
        read.unwrap_err().to_string()
    };
    assert_eq!(refusal("A.\n.x\n", b".M"), "line 2: expected one of '.MA', found 'x'");
    assert_eq!(refusal("A.\n.A\n", b".M"), "line 2: row 2 has a second 'A'");
    assert_eq!(refusal("M \n M\n", b" M"), "line 2: the grid has no 'A'");
}

#[test]
#[should_panic(expected = "use bits_of_kinds")]
fn a_space_in_a_legend_is_sent_to_the_reader_that_takes_it() {
    let _ = Input::new(" #".as_bytes()).bits(Size::new(1, 2), Legend { open: b' ', wall: b'#' });
}

#[test]
fn a_map_without_cells_has_no_rooms_and_no_floods() {
    for size in [Size::new(0, 0), Size::new(0, 70), Size::new(3, 0)] {
        let open = BitGrid::from_fn(size, |_| true);
        assert_eq!(rooms::count(open.clone()), 0);
        assert_eq!(rooms::label(&open).sizes(), [0; 0]);
        assert_eq!(
            rooms::label_by_with_diagonals(&Grid::from_fn(size, |_| 0), u8::eq).sizes(),
            [0; 0]
        );
        assert_eq!(route::farthest(&open, &open), None);
    }
}

#[test]
#[should_panic(expected = "(1, 3) is off a grid of 2 by 3")]
fn a_cell_off_the_bits_is_named() {
    route::steps(BitGrid::from_fn(Size::new(2, 3), |_| true), Pos::new(0, 0), Pos::new(1, 3));
}
