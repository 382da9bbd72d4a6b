//! For each change of strategy, a map that reaches it. The answers are held to the plain flood.

use super::corridor::{follow, MAX_FORKS};
use super::hadlock::{Finding, Hadlock};
use super::meeting::FloodPair;
use super::{shortest, steps, Atlas, Route};
use crate::{bfs, BitGrid, Pos, Size};

const CORNER: Pos = Pos::new(0, 0);

#[track_caller]
fn assert_route(route: Option<Route>, open: &BitGrid, from: Pos, to: Pos) {
    assert_eq!(route.as_ref().map(Route::steps), bfs::steps(open, from, to));
    if let Some(route) = route {
        assert!(route.cells(from).skip(1).all(|pos| open[pos]));
        assert_eq!(route.cells(from).last(), Some(to));
    }
}

#[track_caller]
fn assert_answers(open: &BitGrid, from: Pos, to: Pos) {
    assert_eq!(steps(open.clone(), from, to), bfs::steps(open, from, to));
    assert_route(shortest(open.clone(), from, to), open, from, to);
    let mut atlas = Atlas::new(open.clone());
    assert_eq!(atlas.steps(from, to), bfs::steps(open, from, to));
    assert_eq!(atlas.steps(to, from), bfs::steps(open, to, from));
}

/// Where the walk along corridors stops.
#[track_caller]
fn walked(open: &BitGrid, from: Pos, to: Pos) -> Option<Pos> {
    assert_answers(open, from, to);
    follow(&mut open.clone(), from, to).map(|forced| forced.end)
}

/// What Hadlock's search says, and how many cells it has visited by then.
#[track_caller]
fn headed(open: &BitGrid, from: Pos, to: Pos) -> (Finding, usize) {
    assert_answers(open, from, to);
    let mut left = open.clone();
    let finding = Hadlock::new(&mut left, from, to).search();
    (finding, open.size().positions().filter(|&pos| open[pos] != left[pos]).count())
}

#[test]
fn the_walk_sees_through_dead_ends_until_its_forks_run_out() {
    let comb =
        BitGrid::from_fn(Size::new(2, 5 * MAX_FORKS), |pos| pos.row == 0 || pos.col % 2 == 0);
    assert_eq!(walked(&comb, CORNER, Pos::new(0, 100)), Some(Pos::new(0, 100)));
    let last = Pos::new(0, 5 * MAX_FORKS - 1);
    assert_eq!(walked(&comb, CORNER, last), Some(Pos::new(0, 2 * MAX_FORKS)));
}

#[test]
fn the_walk_stops_at_a_real_choice_or_finds_no_way() {
    let mut key =
        BitGrid::from_fn(Size::new(3, 12), |pos| pos.row == 0 || pos.col == 9 || pos.col == 11);
    key.set(Pos::new(2, 10), true);
    assert_eq!(walked(&key, CORNER, Pos::new(2, 11)), Some(Pos::new(0, 9)));
    key.set(Pos::new(0, 7), false);
    assert_eq!(walked(&key, CORNER, Pos::new(2, 11)), None);
}

#[test]
fn a_stride_stops_at_the_goal_wherever_its_tunnel_lies_in_a_word() {
    for (cols, line) in [(1, 0), (5, 4), (130, 0), (130, 30), (130, 63), (130, 64)] {
        let shaft = BitGrid::from_fn(Size::new(200, cols), |pos| pos.col == line);
        let tunnel = BitGrid::from_fn(Size::new(cols, 200), |pos| pos.row == line);
        for start in [0, 199] {
            let (down, across) = (Pos::new(99, line), Pos::new(line, 99));
            assert_eq!(walked(&shaft, Pos::new(start, line), down), Some(down));
            assert_eq!(walked(&tunnel, Pos::new(line, start), across), Some(across));
        }
    }
}

#[test]
fn hadlock_leaves_a_long_narrow_map_to_the_flood() {
    let open = |cols| BitGrid::from_fn(Size::new(500, cols), |_| true);
    assert_eq!(headed(&open(3), CORNER, Pos::new(499, 0)), (Finding::GaveUp, 0));
    assert_eq!(headed(&open(16), CORNER, Pos::new(499, 0)), (Finding::Found, 500));
}

#[test]
fn hadlock_goes_on_past_its_allowance_only_while_it_beats_a_flood() {
    let size = Size::new(200, 200);
    let upright_wall = BitGrid::from_fn(size, |pos| pos.col != 100 || pos.row == 199);
    assert_eq!(headed(&upright_wall, CORNER, Pos::new(0, 199)).0, Finding::Found);
    let level_wall = BitGrid::from_fn(size, |pos| pos.row != 100 || pos.col == 199);
    assert_eq!(headed(&level_wall, CORNER, Pos::new(199, 0)).0, Finding::GaveUp);
    let closed = BitGrid::from_fn(size, |pos| pos.col != 100);
    assert_eq!(headed(&closed, CORNER, Pos::new(0, 199)), (Finding::NoWay, 200 * 100));
}

#[test]
fn hadlock_gives_up_early_when_its_detours_foretell_too_many_visits() {
    let hook = BitGrid::from_fn(Size::new(200, 200), |pos| pos.col != 1 || pos.row == 199);
    let (finding, cells) = headed(&hook, CORNER, Pos::new(0, 199));
    assert!(finding == Finding::GaveUp && cells < 20, "{finding:?} after {cells} cells");
}

#[test]
fn hadlock_gives_up_before_its_visits_take_too_much_memory() {
    let size = Size::new(1_050_000, 20);
    let mut open = BitGrid::from_fn(size, |pos| pos.col != 18);
    assert_eq!(Hadlock::new(&mut open.clone(), CORNER, Pos::new(0, 19)).search(), Finding::GaveUp);
    open.set(Pos::new(size.rows - 1, 18), true);
    assert_eq!(steps(open, CORNER, Pos::new(0, 19)), Some(2 * (size.rows - 1) + 19));
}

#[test]
fn the_narrower_flood_does_the_work() {
    let hall_and_corridor =
        BitGrid::from_fn(Size::new(40, 400), |pos| pos.col < 40 || pos.row == 20);
    let (hall, end) = (Pos::new(20, 20), Pos::new(20, 399));
    for (ends, in_hall) in [([hall, end], 0), ([end, hall], 1)] {
        let mut pair = FloodPair::new(&hall_and_corridor);
        assert_eq!(pair.fewest_moves(ends[0], ends[1]), Some(379));
        assert!(pair.floods[in_hall].distance < 20);
    }
}

/// The public searches seldom need a flood on so small a map. A border of walls puts the cells
/// across the corner of four tiles.
#[test]
fn two_floods_meet_on_every_map_of_4_by_4() {
    for cells in 0..1_usize << 16 {
        let place = |index: usize| Pos::new(6 + index / 4, 6 + index % 4);
        let (from, to) = (place(cells % 257 % 16), place(cells % 257 / 16 % 16));
        let floor = (0..16).filter(|index| cells >> index & 1 == 1).map(place);
        let open = BitGrid::with_cells(Size::new(10, 10), floor.chain([from, to]));
        assert_route(FloodPair::new(&open).route(from, to), &open, from, to);
    }
}
