//! Labyrinth by hand: a queue, and in each cell the move that entered it.

mod common;

use common::Words;
use std::collections::VecDeque;
use std::io::{stdout, Write};

fn main() {
    let mut input = Words::read();
    let (rows, cols) = input.size();
    // One column of wall is the right border of a row and the left border of the next.
    let width = cols + 1;
    let mut grid = vec![b'#'; (rows + 2) * width];
    let (mut start, mut goal) = (0, 0);
    for row in 1..=rows {
        let line = input.word();
        let first = row * width;
        grid[first..][..cols].copy_from_slice(line.as_bytes());
        start = line.find('A').map_or(start, |col| first + col);
        goal = line.find('B').map_or(goal, |col| first + col);
    }
    let moves = [width.wrapping_neg(), usize::MAX, width, 1];
    grid[goal] = b'.';
    let mut queue = VecDeque::from([start]);
    while let (Some(at), b'.') = (queue.pop_front(), grid[goal]) {
        for (index, step) in moves.into_iter().enumerate() {
            let next = at.wrapping_add(step);
            if grid[next] == b'.' {
                grid[next] = index as u8;
                queue.push_back(next);
            }
        }
    }
    if grid[goal] == b'.' {
        return println!("NO");
    }
    let mut path = vec![b'\n'];
    let mut at = goal;
    while at != start {
        let index = usize::from(grid[at]);
        path.push(b"ULDR"[index]);
        at = at.wrapping_sub(moves[index]);
    }
    path.reverse();
    println!("YES\n{}", path.len() - 1);
    stdout().write_all(&path).unwrap();
}
