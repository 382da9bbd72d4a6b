//! Third Avenue by hand: a queue, and a list of each letter's cells that is used once.

mod common;

use common::{neighbours, position_of, Words};
use std::collections::VecDeque;

fn main() {
    let mut input = Words::read();
    let (rows, cols) = input.size();
    let grid = input.grid(rows, cols, 1, b'#');
    let mut cells_with = vec![Vec::new(); 256];
    for (at, &cell) in grid.iter().enumerate() {
        if cell.is_ascii_lowercase() {
            cells_with[usize::from(cell)].push(at as u32);
        }
    }
    let start = position_of(&grid, b'S');
    let mut seen: Vec<bool> = grid.iter().map(|&cell| cell == b'#').collect();
    seen[start] = true;
    let mut queue = VecDeque::from([(start as u32, 0_u32)]);
    while let Some((at, moves)) = queue.pop_front() {
        let at = at as usize;
        if grid[at] == b'G' {
            return println!("{moves}");
        }
        for next in neighbours(at, cols + 2) {
            if !seen[next] {
                seen[next] = true;
                queue.push_back((next as u32, moves + 1));
            }
        }
        if grid[at].is_ascii_lowercase() {
            for next in std::mem::take(&mut cells_with[usize::from(grid[at])]) {
                if !seen[next as usize] {
                    seen[next as usize] = true;
                    queue.push_back((next, moves + 1));
                }
            }
        }
    }
    println!("-1");
}
