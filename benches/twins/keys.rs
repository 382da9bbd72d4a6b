//! Keys and doors by hand: each cell has a bit for each of the 64 sets of keys.

mod common;

use common::{neighbours, position_of, Words};
use std::collections::VecDeque;

fn main() {
    let mut input = Words::read();
    let (rows, cols) = input.size();
    let grid = input.grid(rows, cols, 1, b'#');
    let start = position_of(&grid, b'0');
    let mut seen = vec![0_u64; grid.len()];
    seen[start] = 1;
    let mut queue = VecDeque::from([(start, 0_u32, 0_u32)]);
    while let Some((at, keys, moves)) = queue.pop_front() {
        if grid[at] == b'1' {
            return println!("{moves}");
        }
        for next in neighbours(at, cols + 2) {
            let cell = grid[next];
            if cell == b'#' || (cell.is_ascii_uppercase() && (keys >> (cell - b'A')) & 1 == 0) {
                continue;
            }
            let keys = if cell.is_ascii_lowercase() { keys | (1 << (cell - b'a')) } else { keys };
            if (seen[next] >> keys) & 1 == 0 {
                seen[next] |= 1 << keys;
                queue.push_back((next, keys, moves + 1));
            }
        }
    }
    println!("-1");
}
