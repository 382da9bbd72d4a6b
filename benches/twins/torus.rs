//! A map whose edges wrap, by hand: one queue, and the map itself holds the marks.

mod common;

use common::{position_of, Words};

fn main() {
    let mut input = Words::read();
    let (rows, cols) = input.size();
    let mut grid = input.grid(rows, cols, 0, b'#');
    let start = position_of(&grid, b'A');
    grid[start] = b'#';
    let mut queue = vec![((start / cols) as u16, (start % cols) as u16, 0_u32)];
    let mut head = 0;
    while let Some(&(row, col, moves)) = queue.get(head) {
        head += 1;
        let (row, col) = (usize::from(row), usize::from(col));
        let up = if row == 0 { rows - 1 } else { row - 1 };
        let down = if row + 1 == rows { 0 } else { row + 1 };
        let left = if col == 0 { cols - 1 } else { col - 1 };
        let right = if col + 1 == cols { 0 } else { col + 1 };
        for (row, col) in [(up, col), (down, col), (row, left), (row, right)] {
            match std::mem::replace(&mut grid[row * cols + col], b'#') {
                b'B' => return println!("{}", moves + 1),
                b'.' => queue.push((row as u16, col as u16, moves + 1)),
                _ => {}
            }
        }
    }
    println!("-1");
}
