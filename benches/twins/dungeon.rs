//! Dungeon Master by hand: a queue, and six moves.

mod common;

use common::{position_of, Words};
use std::collections::VecDeque;

fn main() {
    let mut input = Words::read();
    loop {
        let levels: usize = input.number();
        let (rows, cols) = input.size();
        if levels == 0 {
            break;
        }
        let width = cols + 2;
        let area = width * (rows + 2);
        let mut grid = vec![b'#'; area * (levels + 2)];
        for level in 1..=levels {
            for row in 1..=rows {
                let first = level * area + row * width + 1;
                grid[first..][..cols].copy_from_slice(input.word().as_bytes());
            }
        }
        match escape(&mut grid, width, area) {
            Some(minutes) => println!("Escaped in {minutes} minute(s)."),
            None => println!("Trapped!"),
        }
    }
}

fn escape(grid: &mut [u8], width: usize, area: usize) -> Option<u32> {
    let mut queue = VecDeque::from([(position_of(grid, b'S') as u32, 0)]);
    while let Some((at, minutes)) = queue.pop_front() {
        let at = at as usize;
        for next in [at - width, at + width, at - 1, at + 1, at - area, at + area] {
            if grid[next] == b'.' {
                grid[next] = b'#';
                queue.push_back((next as u32, minutes + 1));
            } else if grid[next] == b'E' {
                return Some(minutes + 1);
            }
        }
    }
    None
}
