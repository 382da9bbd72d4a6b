//! Wizard in Maze by hand: free steps go to the front of a deque, and warps to its back.

mod common;

use common::{neighbours, Words};
use std::collections::VecDeque;

fn main() {
    let mut input = Words::read();
    let (rows, cols) = input.size();
    // A warp goes two cells far, so the border is two cells thick.
    let width = cols + 4;
    let [start, goal] = [(); 2].map(|()| {
        let (row, col): (usize, usize) = (input.number(), input.number());
        (row + 1) * width + col + 1
    });
    let grid = input.grid(rows, cols, 2, b'#');
    let mut best = vec![u32::MAX; grid.len()];
    best[start] = 0;
    let mut queue = VecDeque::from([(0, start as u32)]);
    while let Some((warps, at)) = queue.pop_front() {
        let at = at as usize;
        if warps > best[at] {
            continue;
        }
        if at == goal {
            return println!("{warps}");
        }
        for next in neighbours(at, width) {
            if grid[next] == b'.' && warps < best[next] {
                best[next] = warps;
                queue.push_front((warps, next as u32));
            }
        }
        for row in 0..5 {
            for col in 0..5 {
                let next = at + row * width + col - 2 * width - 2;
                if grid[next] == b'.' && warps + 1 < best[next] {
                    best[next] = warps + 1;
                    queue.push_back((warps + 1, next as u32));
                }
            }
        }
    }
    println!("-1");
}
