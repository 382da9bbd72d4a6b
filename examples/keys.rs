//! Baekjoon Online Judge 1194, 달이 차오른다, 가자.
//!
//! A door lets through whoever has picked up its key. The state is the keys held, a bit each.
//!
//! ```exercise
//! input:  N in 1..50, M in 1..50
//!         grid N by M, open ".", wall "#", rare "abcdefABCDEF", one "0", some "1"
//! limits: 2 s
//! ```

use gridflood::frontier::{Cell, Frontier, Maze};
use gridflood::{Input, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let size = input.size()?;
    let map = input.grid(size, b".#abcdefABCDEF01")?;
    let maze = Maze::new(&map, b'#');
    let start = maze.cell_at(input.sole_mark(&map, b'0')?);
    out.line_or(fewest_moves(&maze, start), -1);
    input.finish()
}

fn fewest_moves(maze: &Maze<u8>, start: Cell) -> Option<u64> {
    let mut queue = Frontier::over((maze, 0..64_u8)).from([(start, 0)]);
    while let Some((here, keys)) = queue.pop() {
        for next in maze.neighbours_of(here) {
            let keys = match maze[next] {
                b'.' | b'0' => keys,
                b'1' => return Some(queue.cost() + 1),
                key @ b'a'..=b'f' => keys | 1 << (key - b'a'),
                door @ b'A'..=b'F' if keys & 1 << (door - b'A') != 0 => keys,
                _ => continue,
            };
            queue.offer((next, keys));
        }
    }
    None
}
