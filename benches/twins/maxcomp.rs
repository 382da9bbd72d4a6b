//! Maximize the Largest Component by hand: each fill adds its size to the lines that it touches.

mod common;

use common::Words;
use std::io::{stdout, BufWriter, Write};

fn main() {
    let mut input = Words::read();
    let mut out = BufWriter::new(stdout().lock());
    let mut stack = Vec::new();
    for _ in 0..input.number::<usize>() {
        let (rows, cols) = input.size();
        let width = cols + 2;
        let mut grid = input.grid(rows, cols, 1, 0);
        let mut row_gain = vec![0_u32; rows + 2];
        let mut col_gain = vec![0_u32; cols + 2];
        for row in 1..=rows {
            for col in 1..=cols {
                let empty = u32::from(grid[row * width + col] == b'.');
                row_gain[row] += empty;
                col_gain[col] += empty;
                if grid[row * width + col] != b'#' {
                    continue;
                }
                grid[row * width + col] = 0;
                stack.push((row, col));
                let (mut cells, mut bottom, mut left, mut right) = (0, row, col, col);
                while let Some((y, x)) = stack.pop() {
                    cells += 1;
                    (bottom, left, right) = (bottom.max(y), left.min(x), right.max(x));
                    for (y, x) in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)] {
                        if grid[y * width + x] == b'#' {
                            grid[y * width + x] = 0;
                            stack.push((y, x));
                        }
                    }
                }
                row_gain[row - 1..=bottom + 1].iter_mut().for_each(|gain| *gain += cells);
                col_gain[left - 1..=right + 1].iter_mut().for_each(|gain| *gain += cells);
            }
        }
        writeln!(out, "{}", row_gain.iter().chain(&col_gain).max().unwrap()).unwrap();
    }
}
