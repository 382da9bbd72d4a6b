//! Swap Game by hand: a board is a number in base 9, and each number has a bit.

mod common;

use common::Scanner;
use std::collections::VecDeque;

type Board = [u8; 9];

const SOLVED: Board = [0, 1, 2, 3, 4, 5, 6, 7, 8];

fn main() {
    let mut input = Scanner::read();
    let first: Board = std::array::from_fn(|_| input.number() as u8 - 1);
    let powers: Vec<i32> = (0..9).map(|square| 9_i32.pow(square)).collect();
    // Eight squares decide the ninth.
    let number_of = |board: &Board| {
        (0..8).map(|square| i32::from(board[square]) * powers[square]).sum::<i32>() as usize
    };
    let mut seen = vec![0_u64; 9_usize.pow(8) / 64 + 1];
    let mut queue = VecDeque::from([(first, 0_u8)]);
    while let Some((board, moves)) = queue.pop_front() {
        if board == SOLVED {
            return println!("{moves}");
        }
        for upper in 0..6 {
            // The six squares that have a neighbour on their right: 0, 1, 3, 4, 6 and 7.
            let left = upper + upper / 2;
            for (one, other) in [(upper, upper + 3), (left, left + 1)] {
                let mut next = board;
                next.swap(one, other);
                let number = number_of(&next);
                if (seen[number / 64] >> (number % 64)) & 1 == 0 {
                    seen[number / 64] |= 1 << (number % 64);
                    queue.push_back((next, moves + 1));
                }
            }
        }
    }
}
