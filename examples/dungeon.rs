//! UVa 532, Dungeon Master: <https://onlinejudge.org/external/5/532.pdf>
//!
//! A maze of several levels, which are read as the rows of one tall grid.
//!
//! ```exercise
//! input:  repeat 1..30 times until "0 0 0":
//!           L in 1..30, R in 1..30, C in 1..30
//!           grid L by R by C, open ".", wall "#", one "S", one "E", blank line after each level
//! ```

use gridflood::frontier::{Cell, Frontier, Maze};
use gridflood::{Input, Output, Result, Size};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    while let Some([levels, rows, cols]) = input.sides_unless_zeros()? {
        let map = input.grid(Size::new(levels * rows, cols), b".#SE")?;
        let maze = Maze::with_levels(&map, b'#', levels);
        let start = maze.cell_at(input.sole_mark(&map, b'S')?);
        let exit = maze.cell_at(input.sole_mark(&map, b'E')?);
        match fewest_minutes(&maze, start, exit) {
            Some(minutes) => out.print("Escaped in ").print(minutes).line(" minute(s)."),
            None => out.line("Trapped!"),
        }
    }
    input.finish()
}

fn fewest_minutes(maze: &Maze<u8>, start: Cell, exit: Cell) -> Option<u64> {
    let mut queue = Frontier::over(maze).from([start]);
    while let Some(here) = queue.pop() {
        if here == exit {
            return Some(queue.cost());
        }
        for next in maze.neighbours_in_3d(here) {
            queue.offer(next);
        }
    }
    None
}
