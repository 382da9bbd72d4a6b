//! Codeforces 877D, Olya and Energy Drinks: <https://codeforces.com/problemset/problem/877/D>
//!
//! A second runs up to k cells in one direction. A run stops at a wall, or at a cell that was
//! reached no later than its start: a run from there gets at least as far, and as soon.
//!
//! ```exercise
//! input:  n in 1..1000, m in 1..1000, k in 1..1000
//!         grid n by m, open ".", wall "#"
//!         open start at row col from 1, open goal at row col from 1
//! limits: 2 s
//! ```

use gridflood::frontier::{Cell, Frontier, Maze};
use gridflood::{Dir, Input, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let size = input.size()?;
    let reach = input.number()?;
    let maze = Maze::new(&input.grid(size, b".#")?, b'#');
    let start = maze.cell_at(input.one_based(size)?);
    let goal = maze.cell_at(input.one_based(size)?);
    out.line_or(fewest_seconds(&maze, reach, start, goal), -1);
    input.finish()
}

fn fewest_seconds(maze: &Maze<u8>, reach: usize, start: Cell, goal: Cell) -> Option<u64> {
    let mut queue = Frontier::with_distances(maze).from([start]);
    while let Some(here) = queue.pop() {
        if here == goal {
            return Some(queue.cost());
        }
        for dir in Dir::ALL {
            let mut cell = here;
            for _ in 0..reach {
                cell = maze.step(cell, dir);
                if !queue.offer_or_tie(cell) {
                    break;
                }
            }
        }
    }
    None
}
