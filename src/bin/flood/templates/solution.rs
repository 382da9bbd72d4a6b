//! The exercise's title, and its link, which tells flood the judge
//!
//! This finds the fewest moves from `A` to `B`. Make it yours, and the block below too.
//!
//! ```exercise
//! input:  R in 1..1000, C in 1..1000
//!         grid R by C, open ".", wall "#", one "A", one "B"
//! limits: 1 s, 512 MB
//! ```

use gridflood::frontier::{Frontier, Maze};

fn main() {
    gridflood::run(|input, out| {
        let size = input.size()?;
        let maze = Maze::new(&input.grid(size, b".#AB")?, b'#');
        let mut queue = Frontier::over(&maze).from(maze.cells_of(b'A'));
        while let Some(here) = queue.pop() {
            if maze[here] == b'B' {
                out.line(queue.cost());
                return Ok(());
            }
            for next in maze.neighbours_of(here) {
                queue.offer(next);
            }
        }
        out.line(-1);
        Ok(())
    });
}
