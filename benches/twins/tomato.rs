//! Tomatoes by hand: one queue that starts with every ripe tomato.

mod common;

use common::{neighbours, Words};
use std::collections::VecDeque;

const EMPTY: i8 = -1;
const UNRIPE: i8 = 0;
const RIPE: i8 = 1;

fn main() {
    let mut input = Words::read();
    let (cols, rows) = input.size();
    let width = cols + 2;
    let mut grid = vec![EMPTY; width * (rows + 2)];
    let mut queue = VecDeque::new();
    for row in 1..=rows {
        for col in 1..=cols {
            let cell: i8 = input.number();
            grid[row * width + col] = cell;
            if cell == RIPE {
                queue.push_back(((row * width + col) as u32, 0));
            }
        }
    }
    let mut last_day = 0;
    while let Some((at, day)) = queue.pop_front() {
        last_day = day;
        for next in neighbours(at as usize, width) {
            if grid[next] == UNRIPE {
                grid[next] = RIPE;
                queue.push_back((next as u32, day + 1));
            }
        }
    }
    println!("{}", if grid.contains(&UNRIPE) { -1 } else { last_day });
}
