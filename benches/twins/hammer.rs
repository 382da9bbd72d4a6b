//! Breaking one wall by hand: a cell is visited again only in a better state.

mod common;

use common::{neighbours, Scanner};

// A higher state is better. The state between these two is "seen, with the hammer used".
const UNSEEN: u8 = 0;
const WITH_HAMMER: u8 = 2;

fn main() {
    let mut input = Scanner::read();
    let (rows, cols) = (input.number(), input.number());
    let grid = input.grid(rows, cols, b'#');
    let width = cols + 2;
    let (start, goal) = (width + 1, rows * width + cols);
    let mut best: Vec<u8> =
        grid.iter().map(|&cell| if cell == b'#' { WITH_HAMMER } else { UNSEEN }).collect();
    best[start] = WITH_HAMMER;
    let mut wave = vec![(start as u32, WITH_HAMMER)];
    let mut next_wave = Vec::new();
    let mut cells = 1;
    while !wave.is_empty() {
        for &(at, state) in &wave {
            if at as usize == goal {
                return println!("{cells}");
            }
            for next in neighbours(at as usize, width) {
                let state = state - u8::from(grid[next] == b'1');
                if state > best[next] {
                    best[next] = state;
                    next_wave.push((next as u32, state));
                }
            }
        }
        std::mem::swap(&mut wave, &mut next_wave);
        next_wave.clear();
        cells += 1;
    }
    println!("-1");
}
