//! Questions on one map by hand: a search for each, on a fresh copy of the map.

mod common;

use common::{neighbours, Words};

fn main() {
    let mut input = Words::read();
    let [_type, _octile, _height, rows, _width, cols, _map] = [(); 7].map(|()| input.word());
    let (rows, cols): (usize, usize) = (rows.parse().unwrap(), cols.parse().unwrap());
    let map = input.grid(rows, cols, 1, b'@');
    let width = cols + 2;
    let mut grid = map.clone();
    let mut queue: Vec<(u32, u32)> = Vec::new();
    for _ in 0..input.number::<usize>() {
        let [start, goal] = [(); 2].map(|()| {
            let (col, row): (usize, usize) = (input.number(), input.number());
            (row + 1) * width + col + 1
        });
        grid.copy_from_slice(&map);
        grid[start] = b'@';
        queue.clear();
        queue.push((start as u32, 0));
        let mut head = 0;
        let mut answer = -1;
        while head < queue.len() {
            let (at, moves) = queue[head];
            head += 1;
            if at as usize == goal {
                answer = moves as i32;
                break;
            }
            for next in neighbours(at as usize, width) {
                if grid[next] == b'.' {
                    grid[next] = b'@';
                    queue.push((next as u32, moves + 1));
                }
            }
        }
        println!("{answer}");
    }
}
