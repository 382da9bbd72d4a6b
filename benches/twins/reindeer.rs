//! Reindeer Maze by hand: Dijkstra's search, and then a walk back along the steps that fit.
//!
//! The input has a border of walls, so it is the grid as it stands. A node is `cell * 4 + facing`.

mod common;

use common::{position_of, Scanner};
use std::collections::BinaryHeap;

const TURN: u32 = 1000;

fn main() {
    let grid = Scanner::read().bytes;
    let width = position_of(&grid, b'\n') + 1;
    let (start, end) = (position_of(&grid, b'S'), position_of(&grid, b'E'));
    // Right, down, left and up. So `node ^ 1` and `node ^ 3` are the two turns.
    let forward = [1, width, usize::MAX, width.wrapping_neg()].map(|step| step.wrapping_mul(4));
    let mut best = vec![u32::MAX; grid.len() * 4];
    best[start * 4] = 0;
    // The heap gives the largest first, so it holds costs with their bits flipped.
    let mut heap = BinaryHeap::from([(!0_u32, start as u32 * 4)]);
    while let Some((flipped, node)) = heap.pop() {
        let (cost, node) = (!flipped, node as usize);
        if cost > best[node] {
            continue;
        }
        let ahead = node.wrapping_add(forward[node % 4]);
        for (next, cost) in [(ahead, cost + 1), (node ^ 1, cost + TURN), (node ^ 3, cost + TURN)] {
            if grid[next / 4] != b'#' && cost < best[next] {
                best[next] = cost;
                heap.push((!cost, next as u32));
            }
        }
    }
    let least = *best[end * 4..][..4].iter().min().unwrap();
    if least == u32::MAX {
        return println!("-1");
    }
    let mut stack: Vec<usize> =
        (end * 4..end * 4 + 4).filter(|&node| best[node] == least).collect();
    let mut facings_used = vec![0_u8; grid.len()];
    while let Some(node) = stack.pop() {
        let (cell, facing) = (node / 4, node % 4);
        if (facings_used[cell] >> facing) & 1 == 1 {
            continue;
        }
        facings_used[cell] |= 1 << facing;
        let behind = node.wrapping_sub(forward[facing]);
        for (before, cost) in [(behind, 1), (node ^ 1, TURN), (node ^ 3, TURN)] {
            if best[before].saturating_add(cost) == best[node] {
                stack.push(before);
            }
        }
    }
    println!("{least}\n{}", facings_used.iter().filter(|&&facings| facings != 0).count());
}
