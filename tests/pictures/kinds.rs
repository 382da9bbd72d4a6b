//! One variant for each kind of search, from `S` to `E`.

use gridflood::frontier::{Frontier, Hashed, Maze};
use gridflood::{bfs, rooms, route, BitGrid, Dir, Grid, Input, Offset, Output, Pos, Result};
use std::cell::RefCell;
use std::collections::HashSet;

gridflood::variants! {
    solve: states, costs, levels, equal_rooms, two, touchy, open, open_with_costs, by_waves, exits,
        jumps, pads, nearest, hashed, own_loop, locked, from_every_cell
}

fn solve(input: &mut Input, out: &mut Output, search: fn(&Grid<u8>) -> Option<u64>) -> Result<()> {
    out.line_or(search(&input.grid_to_end(b".#SEkD129")?), -1);
    Ok(())
}

/// The cell is the last part of a node.
fn states(map: &Grid<u8>) -> Option<u64> {
    let maze = Maze::new(map, b'#');
    let start = maze.cells_of(b'S').map(|cell| (false, cell));
    let mut queue = Frontier::over(([false, true], &maze)).from(start);
    loop {
        let (has_key, here) = queue.pop()?;
        if maze[here] == b'E' {
            return Some(queue.cost());
        }
        for next in maze.neighbours_of(here) {
            queue.offer_if(maze[next] != b'D' || has_key, (has_key || maze[next] == b'k', next));
        }
    }
}

fn costs(map: &Grid<u8>) -> Option<u64> {
    let price = |cell: u8| if cell.is_ascii_digit() { cell - b'0' } else { 0 };
    let start = map.positions_of(b'S').map(|pos| (pos, Dir::Up));
    let mut queue = Frontier::weighted((map.size(), Dir::ALL)).from(start);
    while let Some((here, _)) = queue.pop().filter(|&(here, _)| map[here] != b'E') {
        for dir in Dir::ALL {
            let Some(next) = here.step(dir, map.size()) else { continue };
            queue.offer_with_cost((next, dir), price(map[next]).into());
        }
    }
    Some(queue.cost())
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
    let maze = Maze::with_levels(map, b'#', 2);
    let mut queue = Frontier::over(&maze).from(maze.cells_of(b'S'));
    while let Some(here) = queue.pop().filter(|&here| maze[here] != b'E') {
        for next in maze.neighbours_in_3d(here) {
            queue.offer(next);
        }
    }
    Some(queue.cost())
}

/// From `S` until `E`. If it finds none, it starts again from `k`.
fn by_waves(map: &Grid<u8>) -> Option<u64> {
    let maze = Maze::new(map, b'#');
    let mut queue = Frontier::over(&maze);
    for first in maze.cells_of(b'S').chain(maze.cells_of(b'k')) {
        queue.start_at(first);
        while let Some(wave) = queue.pop_wave() {
            if wave.iter().any(|&cell| maze[cell] == b'E') {
                return Some(queue.cost());
            }
            for next in wave.iter().flat_map(|&cell| maze.neighbours_of(cell)) {
                queue.offer(next);
            }
        }
    }
    None
}

/// The search is never dropped.
fn exits(map: &Grid<u8>) -> Option<u64> {
    let mut queue = Frontier::over(map.size()).from(map.positions_of(b'S'));
    loop {
        let here = queue.pop()?;
        if map[here] == b'E' {
            std::process::exit(0);
        }
        for next in map.size().neighbours_of(here) {
            queue.offer(next);
        }
    }
}

fn floor(map: &Grid<u8>) -> BitGrid {
    BitGrid::cells_where(map, |&cell| cell != b'#')
}

fn jumps(map: &Grid<u8>) -> Option<u64> {
    let (from, to) = (map.position_of(b'S')?, map.position_of(b'E')?);
    Some(route::fewest_jumps(&floor(map), from, to, &Offset::square_around(2))? as u64)
}

fn pads(map: &Grid<u8>) -> Option<u64> {
    let (from, to) = (map.position_of(b'S')?, map.position_of(b'E')?);
    let pads = BitGrid::cells_where(map, |&cell| cell == b'k');
    let add_targets = |_, targets: &mut Vec<Pos>| targets.extend(map.positions_of(b'k'));
    Some(route::steps_by_pads(&floor(map), &pads, from, to, add_targets)? as u64)
}

/// Its rule panics on a cell that the search never comes to.
fn nearest(map: &Grid<u8>) -> Option<u64> {
    let is_goal = |pos: Pos| {
        assert_ne!(map[pos], b'D');
        map[pos] == b'E'
    };
    let sources = BitGrid::cells_where(map, |&cell| cell == b'S');
    Some(route::nearest(&floor(map), &sources, is_goal)?.steps as u64)
}

fn hashed(map: &Grid<u8>) -> Option<u64> {
    Frontier::over(Hashed::new()).from(map.positions_of(b'S')).pop().map(|_| 0)
}

fn own_loop(map: &Grid<u8>) -> Option<u64> {
    Some(map.positions_of(b'S').count() as u64)
}

fn from_every_cell(map: &Grid<u8>) -> Option<u64> {
    let flood = |from| bfs::flood(map.size(), [from], &Dir::ALL, |_| true);
    (0..100_000).flat_map(|_| map.size().positions()).map(flood).last().map(|_| 0)
}

fn equal_rooms(map: &Grid<u8>) -> Option<u64> {
    Some(rooms::label_by(map, |one, other| one == other).sizes().len() as u64)
}

fn two(map: &Grid<u8>) -> Option<u64> {
    bfs::flood(map.size(), map.positions_of(b'k'), &Dir::ALL, |_| true);
    steps(map, |_| true)
}

fn locked(map: &Grid<u8>) -> Option<u64> {
    steps(map, |pos| map[pos] != b'D')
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
