//! Chiton by hand: Dijkstra's search with a heap.

mod common;

use common::{neighbours, Words};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    let tile: Vec<&[u8]> = Words::read().0.map(str::as_bytes).collect();
    let (tile_rows, tile_cols) = (tile.len(), tile[0].len());
    for copies in [1, 5] {
        let (rows, cols) = (tile_rows * copies, tile_cols * copies);
        let width = cols + 2;
        // The border has a risk of 0.
        let mut risk = vec![0_u8; (rows + 2) * width];
        for row in 0..rows {
            for col in 0..cols {
                let digit = tile[row % tile_rows][col % tile_cols] - b'1';
                let added = (row / tile_rows + col / tile_cols) as u8;
                risk[(row + 1) * width + col + 1] = (digit + added) % 9 + 1;
            }
        }
        let mut best = vec![u32::MAX; risk.len()];
        best[width + 1] = 0;
        let mut heap = BinaryHeap::from([Reverse((0_u32, width as u32 + 1))]);
        while let Some(Reverse((cost, at))) = heap.pop() {
            let at = at as usize;
            if cost > best[at] {
                continue;
            }
            for next in neighbours(at, width) {
                let total = cost + u32::from(risk[next]);
                if risk[next] > 0 && total < best[next] {
                    best[next] = total;
                    heap.push(Reverse((total, next as u32)));
                }
            }
        }
        println!("{}", best[rows * width + cols]);
    }
}
