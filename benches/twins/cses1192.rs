//! Counting Rooms by hand: a stack fills each room.

mod common;

use common::Words;

fn main() {
    let mut input = Words::read();
    let (rows, cols) = input.size();
    // One column of wall is the right border of a row and the left border of the next.
    let width = cols + 1;
    let mut grid = vec![b'#'; (rows + 2) * width];
    for row in 1..=rows {
        grid[row * width..][..cols].copy_from_slice(input.word().as_bytes());
    }
    let mut rooms = 0;
    let mut stack = Vec::new();
    for start in 0..grid.len() {
        if grid[start] != b'.' {
            continue;
        }
        rooms += 1;
        grid[start] = b'#';
        stack.push(start as u32);
        while let Some(at) = stack.pop() {
            let at = at as usize;
            for next in [at - width, at - 1, at + width, at + 1] {
                if grid[next] == b'.' {
                    grid[next] = b'#';
                    stack.push(next as u32);
                }
            }
        }
    }
    println!("{rooms}");
}
