//! Olya and Energy Drinks by hand: a run stops at a cell that was reached no later than its start.

mod common;

use common::Scanner;
use std::collections::VecDeque;

const UNSEEN: u32 = u32::MAX;

fn main() {
    let mut input = Scanner::read();
    let (rows, cols) = (input.number(), input.number());
    let longest_run = input.number();
    let grid = input.grid(rows, cols, b'#');
    let width = cols + 2;
    let start = input.number() * width + input.number();
    let goal = input.number() * width + input.number();
    // A wall has the time 0, so it stops every run.
    let mut time: Vec<u32> =
        grid.iter().map(|&cell| if cell == b'#' { 0 } else { UNSEEN }).collect();
    time[start] = 0;
    let mut queue = VecDeque::from([start as u32]);
    while let Some(at) = queue.pop_front() {
        let now = time[at as usize];
        if at as usize == goal {
            return println!("{now}");
        }
        for step in [1, width, usize::MAX, width.wrapping_neg()] {
            let mut next = at as usize;
            for _ in 0..longest_run {
                next = next.wrapping_add(step);
                if time[next] <= now {
                    break;
                }
                if time[next] == UNSEEN {
                    time[next] = now + 1;
                    queue.push_back(next as u32);
                }
            }
        }
    }
    println!("-1");
}
