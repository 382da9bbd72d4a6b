//! Advent of Code 2024, day 16, Reindeer Maze: <https://adventofcode.com/2024/day/16>
//!
//! A move costs 1 and a turn 1000. A second search walks back from the end, by the steps whose
//! cost fits exactly, and so finds every cell of every cheapest way.
//!
//! ```exercise
//! input:  grid 4..501 by 4..501, open ".", wall "#", one "S", one "E", walled border
//! ```

use gridflood::frontier::{Cell, Frontier, Maze};
use gridflood::{Dir, Input, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let map = input.grid_to_end(b".#SE")?;
    let maze = Maze::new(&map, b'#');
    let start = maze.cell_at(input.sole_mark(&map, b'S')?);
    let end = maze.cell_at(input.sole_mark(&map, b'E')?);
    let mut forth = Frontier::weighted((&maze, Dir::ALL)).from([(start, Dir::Right)]);
    while let Some((cell, facing)) = forth.pop() {
        for (next, cost) in steps(cell, facing, maze.step(cell, facing)) {
            forth.offer_with_cost(next, cost);
        }
    }
    let ends = Dir::ALL.map(|facing| (end, facing));
    let Some(least) = ends.iter().filter_map(|&end| forth.cost_to(end)).min() else {
        out.line(-1);
        return Ok(());
    };
    let best_ends = ends.iter().copied().filter(|&end| forth.cost_to(end) == Some(least));
    let mut back = Frontier::over((&maze, Dir::ALL)).from(best_ends);
    let mut is_on_a_way = maze.map_values(|_| false);
    while let Some(here @ (cell, facing)) = back.pop() {
        is_on_a_way[cell] = true;
        for (before, cost) in steps(cell, facing, maze.step(cell, facing.opposite())) {
            let total = forth.cost_to(before).map(|so_far| so_far + cost);
            back.offer_if(total == forth.cost_to(here), before);
        }
    }
    out.line(least);
    out.line(is_on_a_way.cells_of(true).count());
    Ok(())
}

/// A cell, and the way that the reindeer faces there.
type Node = (Cell, Dir);

/// The two turns and the move to `next`, each with its cost.
fn steps(cell: Cell, facing: Dir, next: Cell) -> [(Node, u64); 3] {
    let left = (cell, facing.turned_left());
    let right = (cell, facing.turned_right());
    [(left, 1000), (right, 1000), ((next, facing), 1)]
}
