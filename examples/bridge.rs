//! The shortest bridge between two islands, after Baekjoon Online Judge 2146, 다리 만들기
//!
//! All islands grow at once, and a sea cell belongs to the one that comes first. A bridge lies
//! wherever two of them meet.
//!
//! ```exercise
//! input:  N in 2..1000
//!         grid N by N, spaced, open "0", wall "1"
//! limits: 2 s
//! ```

use gridflood::frontier::{Frontier, Maze};
use gridflood::{Input, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let size = input.square()?;
    let maze = Maze::new(&input.grid(size, b"01")?, b'#');
    out.line_or(shortest_bridge(&maze), -1);
    input.finish()
}

/// For each cell, the number of its island from 1, or 0.
fn islands(maze: &Maze<u8>) -> Maze<u32> {
    let mut owner = maze.map_values(|_| 0);
    let mut queue = Frontier::over(maze);
    for (island, first) in (1..).zip(maze.cells_of(b'1')) {
        queue.offer(first);
        while let Some(here) = queue.pop() {
            owner[here] = island;
            for next in maze.neighbours_of(here) {
                queue.offer_if(maze[next] == b'1', next);
            }
        }
    }
    owner
}

fn shortest_bridge(maze: &Maze<u8>) -> Option<u64> {
    let mut owner = islands(maze);
    let mut queue = Frontier::with_distances(maze).from(maze.cells_of(b'1'));
    let mut shortest = u64::MAX;
    while let Some(here) = queue.pop().filter(|_| 2 * queue.cost() < shortest) {
        for next in maze.neighbours_of(here) {
            if queue.offer(next) {
                owner[next] = owner[here];
            } else if let Some(theirs) = queue.cost_to(next).filter(|_| owner[next] != owner[here])
            {
                shortest = shortest.min(queue.cost() + theirs);
            }
        }
    }
    (shortest < u64::MAX).then_some(shortest)
}
