//! UVa 10047, The Monocycle: <https://onlinejudge.org/external/100/10047.pdf>
//!
//! A node is a cell, the way that the rider faces, and which of five colours touches the ground.
//!
//! ```exercise
//! input:  repeat 1..200 times until "0 0":
//!           M in 1..25, N in 1..25
//!           grid M by N, open ".", wall "#", one "S", one "T"
//! limits: 3 s
//! ```

use gridflood::frontier::{Cell, Frontier, Maze};
use gridflood::{Dir, Input, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut case = 0;
    while let Some(size) = input.size_unless_zeros()? {
        let map = input.grid(size, b".#ST")?;
        let maze = Maze::new(&map, b'#');
        let start = maze.cell_at(input.sole_mark(&map, b'S')?);
        let target = maze.cell_at(input.sole_mark(&map, b'T')?);
        case += 1;
        out.print(if case > 1 { "\nCase #" } else { "Case #" }).line(case);
        match fewest_seconds(&maze, start, target) {
            Some(seconds) => out.print("minimum time = ").print(seconds).line(" sec"),
            None => out.line("destination not reachable"),
        }
    }
    input.finish()
}

fn fewest_seconds(maze: &Maze<u8>, start: Cell, target: Cell) -> Option<u64> {
    let mut queue = Frontier::over((maze, Dir::ALL, 0..5_u8)).from([(start, Dir::Up, 0)]);
    while let Some((cell, facing, colour)) = queue.pop() {
        if cell == target && colour == 0 {
            return Some(queue.cost());
        }
        queue.offer((cell, facing.turned_left(), colour));
        queue.offer((cell, facing.turned_right(), colour));
        queue.offer((maze.step(cell, facing), facing, (colour + 1) % 5));
    }
    None
}
