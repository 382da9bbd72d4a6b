//! Monsters by hand: one queue, in which the monsters move first.

mod common;

use common::{position_of, Words};

const OUTSIDE: u8 = b'X';

fn main() {
    let mut input = Words::read();
    let (rows, cols) = input.size();
    let mut grid = input.grid(rows, cols, 1, OUTSIDE);
    let width = cols + 2;
    let monsters = (0..grid.len()).filter(|&at| grid[at] == b'M');
    let mut queue: Vec<u32> = monsters.map(|at| at as u32).collect();
    let start = position_of(&grid, b'A');
    queue.push(start as u32);
    let mut head = 0;
    while head < queue.len() {
        let at = queue[head] as usize;
        head += 1;
        let is_player = grid[at] != b'M';
        let moves = [(at - width, b'U'), (at + width, b'D'), (at - 1, b'L'), (at + 1, b'R')];
        for (next, letter) in moves {
            if grid[next] == b'.' {
                grid[next] = if is_player { letter } else { b'M' };
                queue.push(next as u32);
            } else if is_player && grid[next] == OUTSIDE {
                let path = path_between(start, at, &grid, width);
                return println!("YES\n{}\n{path}", path.len());
            }
        }
    }
    println!("NO");
}

/// Each cell on the way holds the letter of the move that entered it.
fn path_between(start: usize, end: usize, grid: &[u8], width: usize) -> String {
    let mut path = Vec::new();
    let mut at = end;
    while at != start {
        path.push(grid[at]);
        at = match grid[at] {
            b'U' => at + width,
            b'D' => at - width,
            b'L' => at + 1,
            _ => at - 1,
        };
    }
    path.reverse();
    String::from_utf8(path).unwrap()
}
