//! The Monocycle by hand: each cell has a bit for each facing and colour.

mod common;

use common::{position_of, Scanner};
use std::collections::VecDeque;

fn main() {
    let mut input = Scanner::read();
    let mut reports = Vec::new();
    while let (rows @ 1.., cols) = (input.number(), input.number()) {
        let grid = input.grid(rows, cols, b'#');
        let answer = match least_time(&grid, cols + 2) {
            Some(seconds) => format!("minimum time = {seconds} sec"),
            None => "destination not reachable".into(),
        };
        reports.push(format!("Case #{}\n{answer}\n", reports.len() + 1));
    }
    print!("{}", reports.join("\n"));
}

fn least_time(grid: &[u8], width: usize) -> Option<u32> {
    let start = position_of(grid, b'S');
    let mut seen = vec![0_u32; grid.len()];
    seen[start] = 1;
    let mut queue = VecDeque::from([(start, 0_usize, 0_usize, 0)]);
    while let Some((at, facing, colour, seconds)) = queue.pop_front() {
        if grid[at] == b'T' && colour == 0 {
            return Some(seconds);
        }
        let ahead = [at - width, at + 1, at + width, at - 1][facing];
        let turn_right = (at, (facing + 1) % 4, colour);
        let turn_left = (at, (facing + 3) % 4, colour);
        let ride = (ahead, facing, (colour + 1) % 5);
        for (next, facing, colour) in [turn_right, turn_left, ride] {
            let state = colour * 4 + facing;
            if grid[next] != b'#' && (seen[next] >> state) & 1 == 0 {
                seen[next] |= 1 << state;
                queue.push_back((next, facing, colour, seconds + 1));
            }
        }
    }
    None
}
