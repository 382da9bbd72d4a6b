//! Every search of the library, plain or tuned, against the naive oracle.

mod common;

use common::maps::map;
use common::oracle::{self, Cell, Jump, FOUR};
use gridflood::{bfs, rooms, route, Dir, Move, Offset, Pos};
use proptest::prelude::*;

fn pos((row, col): Cell) -> Pos {
    Pos { row, col }
}

fn jumps(moves: &[impl Move]) -> Vec<Jump> {
    moves.iter().map(|by| (by.offset().rows, by.offset().cols)).collect()
}

proptest! {
    #![proptest_config(common::seeded(1500))]

    #[test]
    fn the_tuned_route_is_legal_and_shortest(map in map()) {
        let route = route::shortest(map.bits(), pos(map.from), pos(map.to));
        let steps = route.as_ref().map(|route| route.steps());
        prop_assert_eq!(steps, oracle::distance(&map.open, map.from, map.to));
        prop_assert_eq!(steps, bfs::steps(&map.bits(), pos(map.from), pos(map.to)));
        prop_assert_eq!(steps, route::steps(map.bits(), pos(map.from), pos(map.to)));
        if let Some(route) = route {
            let letters: String = route.moves().map(Dir::letter).collect();
            prop_assert_eq!(Some(letters.len()), steps);
            prop_assert_eq!(oracle::replay(&map.open, map.from, &letters), Some(map.to));
            let mut out = gridflood::Output::default();
            prop_assert_eq!(out.print(&route).as_bytes(), letters.as_bytes());
        }
    }

    #[test]
    fn rooms_are_counted_and_measured(map in map()) {
        let (sizes, labelled) = (oracle::rooms(&map.open), rooms::label(&map.bits()));
        prop_assert_eq!(rooms::count(map.bits()), sizes.len());
        prop_assert_eq!(labelled.sizes(), sizes);
        if let Some(room) = labelled.room_of(pos(map.from)) {
            let joined = oracle::distance(&map.open, map.from, map.to).is_some();
            prop_assert_eq!(labelled.room_of(pos(map.to)) == Some(room), joined);
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn both_floods_break_ties_by_the_order_given(map in map(), order in Just(Dir::ALL).prop_shuffle()) {
        let (open, from, to) = (map.bits(), pos(map.from), pos(map.to));
        let way = oracle::first_way(&map.open, map.from, map.to, &jumps(&order));
        let way: Option<Vec<Pos>> = way.map(|cells| cells.into_iter().map(pos).collect());
        let plain = bfs::flood_until(open.size(), [from], &order, |pos| open[pos], |pos| pos == to);
        prop_assert_eq!(&plain.route_to(to), &way);
        let tuned = route::preferring(open, from, to, order);
        prop_assert_eq!(tuned.map(|route| route.cells(from).collect()), way);
    }

    #[test]
    fn lengths_hold_for_any_set_of_moves(
        map in map(),
        moves in prop::sample::subsequence(Dir::ALL.to_vec(), 0..=4),
    ) {
        let lengths = route::lengths(&map.bits(), pos(map.from), &moves);
        let distances = oracle::distances(&map.open, &[map.from], &jumps(&moves));
        for (row, distances) in distances.iter().enumerate() {
            let expected: Vec<u32> = distances.iter().map(|d| d.map_or(0, |d| d as u32 + 1)).collect();
            prop_assert_eq!(lengths.row(row), expected);
        }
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
