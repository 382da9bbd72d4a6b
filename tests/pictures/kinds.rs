//! One variant for each kind of search, from `S` to `E`.

use gridflood::frontier::{Frontier, Maze};
use gridflood::{bfs, rooms, search::Search, Dir, Grid, Input, Output, Pos, Result};
use std::cell::RefCell;
use std::collections::HashSet;

gridflood::variants!(solve: states, costs, levels, equal_rooms, two, touchy, open, open_with_costs);

fn solve(input: &mut Input, out: &mut Output, search: fn(&Grid<u8>) -> Option<u64>) -> Result<()> {
    out.line_or(search(&input.grid_to_end(b".#SEkD129")?), -1);
    Ok(())
}

fn states(map: &Grid<u8>) -> Option<u64> {
    let search = Search::on(map, |cell| cell != b'#');
    let mut search = search.state(false, |step| match step.to.cell {
        b'k' => Some(true),
        b'D' if !step.from.state => None,
        _ => Some(step.from.state),
    });
    search.from(map.positions_of(b'S')).cost_to_any(b'E')
}

fn costs(map: &Grid<u8>) -> Option<u64> {
    let price = |cell: u8| if cell.is_ascii_digit() { cell - b'0' } else { 0 };
    let mut search = Search::on(map, |_| true).costs(|step| price(step.to.cell));
    search.from(map.positions_of(b'S')).cost_to_any(b'E')
}

/// The first search is still there while the second runs.
fn open(map: &Grid<u8>) -> Option<u64> {
    let maze = Maze::new(map, b'#');
    let mut first = Frontier::over(&maze).from(maze.cells_of(b'k'));
    first.pop();
    let mut queue = Frontier::over((&maze, 0..2)).from(maze.cells_of(b'S').map(|cell| (cell, 0)));
    while let Some((here, keys)) = queue.pop().filter(|&(here, _)| maze[here] != b'E') {
        for next in maze.neighbours_of(here) {
            queue.offer_if(maze[next] != b'D' || keys == 1, (next, keys | (maze[next] == b'k') as u8));
        }
    }
    Some(queue.cost())
}

fn open_with_costs(map: &Grid<u8>) -> Option<u64> {
    let mut queue = Frontier::weighted_with_routes(map.size()).from(map.positions_of(b'S'));
    while let Some(here) = queue.pop() {
        for next in map.size().neighbours_of(here).filter(|&next| map[next] != b'#') {
            queue.offer_with_cost(next, if map[next] == b'9' { 9 } else { 1 });
        }
    }
    Some(queue.route_to(map.position_of(b'E')?)?.len() as u64)
}

fn levels(map: &Grid<u8>) -> Option<u64> {
    Search::on(map, |cell| cell != b'#').levels(2).from(map.positions_of(b'S')).cost_to_any(b'E')
}

fn equal_rooms(map: &Grid<u8>) -> Option<u64> {
    Some(rooms::label_by(map, |one, other| one == other).sizes().len() as u64)
}

fn two(map: &Grid<u8>) -> Option<u64> {
    bfs::flood(map.size(), map.positions_of(b'k'), &Dir::ALL, |_| true);
    steps(map, |_| true)
}

/// Its rule keeps state, searches, and panics on a cell that the search never comes to.
fn touchy(map: &Grid<u8>) -> Option<u64> {
    let asked = RefCell::new(HashSet::new());
    steps(map, |pos| {
        assert_ne!(map[pos], b'D');
        bfs::flood(map.size(), [pos], &Dir::ALL, |_| true);
        asked.borrow_mut().insert(pos) && map[pos] != b'#'
    })
}

fn steps(map: &Grid<u8>, can_enter: impl Fn(Pos) -> bool) -> Option<u64> {
    let is_goal = |pos: Pos| map[pos] == b'E';
    let flood = bfs::flood_until(map.size(), map.positions_of(b'S'), &Dir::ALL, can_enter, is_goal);
    flood.steps_to(flood.goal()?).map(|steps| steps as u64)
}
