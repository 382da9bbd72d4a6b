//! Oil Deposits by hand: a stack fills each deposit in eight directions.

mod common;

use common::Words;

fn main() {
    let mut input = Words::read();
    while let (rows @ 1.., cols) = input.size() {
        let mut grid = input.grid(rows, cols, 1, b'*');
        let width = cols + 2;
        let mut deposits = 0;
        let mut stack = Vec::new();
        for start in 0..grid.len() {
            if grid[start] != b'@' {
                continue;
            }
            deposits += 1;
            grid[start] = b'*';
            stack.push(start);
            while let Some(at) = stack.pop() {
                let (up, down) = (at - width, at + width);
                for next in [up - 1, up, up + 1, at - 1, at + 1, down - 1, down, down + 1] {
                    if grid[next] == b'@' {
                        grid[next] = b'*';
                        stack.push(next);
                    }
                }
            }
        }
        println!("{deposits}");
    }
}
