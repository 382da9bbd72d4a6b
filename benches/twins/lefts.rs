//! Limited moves to the left and right by hand: one fill for each number of moves to the left.

mod common;

use common::Scanner;

fn main() {
    let mut input = Scanner::read();
    let (rows, cols) = (input.number(), input.number());
    let (start_row, start_col) = (input.number(), input.number());
    let (most_lefts, most_rights) = (input.number(), input.number());
    let mut grid = input.grid(rows, cols, b'*');
    let width = cols + 2;
    let mut stack = vec![((start_row * width + start_col) as u32, start_col as u32)];
    let mut after_a_left = Vec::new();
    let mut reached = 0;
    for lefts in 0..=most_lefts {
        while let Some((at, col)) = stack.pop() {
            let at = at as usize;
            // The column and the moves to the left tell how many moves went right.
            if grid[at] != b'.' || lefts + col as usize > most_rights + start_col {
                continue;
            }
            grid[at] = b'*';
            reached += 1;
            for (next, col) in [(at - width, col), (at + width, col), (at + 1, col + 1)] {
                if grid[next] == b'.' {
                    stack.push((next as u32, col));
                }
            }
            if grid[at - 1] == b'.' {
                after_a_left.push((at as u32 - 1, col - 1));
            }
        }
        if after_a_left.is_empty() {
            break;
        }
        std::mem::swap(&mut stack, &mut after_a_left);
    }
    println!("{reached}");
}
