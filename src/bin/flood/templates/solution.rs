//! The exercise's title, and its link, which tells flood the judge
//!
//! To start with, this finds the fewest moves from `A` to `B`. Make it yours, and the block below
//! too: `flood stress` and `flood gen` make their inputs by it.
//!
//! ```exercise
//! input:  R in 1..1000, C in 1..1000
//!         grid R by C, open ".", wall "#", one "A", one "B"
//! limits: 1 s, 512 MB
//! ```

use gridflood::frontier::{Frontier, Maze};
use gridflood::{bfs, Dir, Grid, Input, Output, Pos, Result};

gridflood::variants! {
    /// Input: `R C`, then R rows of `.` (open) and `#` (wall), with an `A` and a `B`.
    /// Output: the fewest moves from A to B, or -1.
    solve: fast, queue // the first is the default; `flood stress` checks the others by `queue`
}

type Steps = fn(&Grid<u8>, Pos, Pos) -> Option<usize>;

fn solve(input: &mut Input, out: &mut Output, steps: Steps) -> Result<()> {
    let size = input.size()?;
    let map = input.grid(size, b".#AB")?;
    let from = input.sole_mark(&map, b'A')?;
    let to = input.sole_mark(&map, b'B')?;
    out.line_or(steps(&map, from, to), -1);
    Ok(())
}

/// Add what the statement adds. For a state, search over `(&maze, 0..states)`; for costs, take
/// `Frontier::weighted`. With nothing but walls and four moves, `gridflood::route` is faster still.
fn fast(map: &Grid<u8>, from: Pos, to: Pos) -> Option<usize> {
    let maze = Maze::new(map, b'#');
    let goal = maze.cell_at(to);
    let mut waiting = Frontier::over(&maze).from([maze.cell_at(from)]);
    while let Some(here) = waiting.pop() {
        if here == goal {
            return Some(waiting.cost() as usize);
        }
        // Other moves: `gridflood::Offset::KING`, `Offset::KNIGHT`, or a list of your own.
        for &by in &Dir::ALL {
            waiting.offer(maze.step(here, by));
        }
    }
    None
}

/// The plain twin. Its answers are trusted, and it goes into a C export if `fast` is too large.
/// So change it along with `fast`, or take it out.
fn queue(map: &Grid<u8>, from: Pos, to: Pos) -> Option<usize> {
    let can_enter = |pos: Pos| map[pos] != b'#';
    let flood = bfs::flood_until(map.size(), [from], &Dir::ALL, can_enter, |pos| pos == to);
    flood.steps_to(to)
}
