//! CSES 1670, Swap Game: <https://cses.fi/problemset/task/1670>
//!
//! A node is a whole board. It is kept in one number, four bits a square, which is quick to hash.
//!
//! ```exercise
//! input:  grid 3 by 3, spaced, open 1..9, permutation
//! ```

use gridflood::frontier::{Frontier, Hashed};
use gridflood::{Input, Output, Result};

/// The squares are numbered from 0 in reading order. The first has the lowest four bits.
type Board = u64;

const GOAL: Board = 0x987_654_321;

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let mut board: Board = 0;
    for square in 0..9 {
        board |= (input.number_in(1..=9, "a square")? as Board) << (4 * square);
    }
    let moves = fewest_moves(board).ok_or_else(|| input.refuse("a number stands twice"))?;
    out.line(moves);
    input.finish()
}

fn fewest_moves(first: Board) -> Option<u64> {
    let mut queue = Frontier::over(Hashed::new()).from([first]);
    while let Some(board) = queue.pop() {
        if board == GOAL {
            return Some(queue.cost());
        }
        for square in [0, 1, 3, 4, 6, 7] {
            queue.offer(swapped(board, square, square + 1));
        }
        for square in 0..6 {
            queue.offer(swapped(board, square, square + 3));
        }
    }
    None
}

fn swapped(board: Board, one: usize, other: usize) -> Board {
    let difference = (board >> (4 * one) ^ board >> (4 * other)) & 0xf;
    board ^ difference << (4 * one) ^ difference << (4 * other)
}
