//! Snaky Walk by hand: each cell has one bit for each axis by which it was entered.

mod common;

use common::{position_of, Scanner};

const ACROSS: u8 = 1;
const UPRIGHT: u8 = 2;
const BOTH: u8 = ACROSS + UPRIGHT;

fn main() {
    let mut input = Scanner::read();
    let (rows, cols) = (input.number(), input.number());
    let grid = input.grid(rows, cols, b'#');
    let start = position_of(&grid, b'S') as u32;
    let mut seen: Vec<u8> = grid.iter().map(|&cell| if cell == b'#' { BOTH } else { 0 }).collect();
    // A node is a cell and the axis of its next move.
    let mut wave = vec![(start, ACROSS), (start, UPRIGHT)];
    let mut next_wave = Vec::new();
    let mut moves = 0;
    while !wave.is_empty() {
        for &(at, axis) in &wave {
            let at = at as usize;
            let step = if axis == ACROSS { 1 } else { cols + 2 };
            if grid[at] == b'G' {
                return println!("{moves}");
            }
            for next in [at - step, at + step] {
                if seen[next] & axis == 0 {
                    seen[next] |= axis;
                    next_wave.push((next as u32, BOTH - axis));
                }
            }
        }
        std::mem::swap(&mut wave, &mut next_wave);
        next_wave.clear();
        moves += 1;
    }
    println!("-1");
}
