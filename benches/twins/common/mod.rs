//! The input code that contestants keep in a template. It trusts its input.
//!
//! A grid is one flat vector with a border of walls, so a move is one addition and needs no check.
//! Its `width` includes that border.

// Each twin uses only a part.
#![allow(dead_code)]

use std::io::{stdin, Read};
use std::str::{FromStr, SplitAsciiWhitespace};

/// Reads by splitting the text into words, which is the usual way.
pub struct Words(pub SplitAsciiWhitespace<'static>);

impl Words {
    pub fn read() -> Words {
        let mut text = String::new();
        stdin().read_to_string(&mut text).unwrap();
        Words(text.leak().split_ascii_whitespace())
    }

    #[inline]
    pub fn word(&mut self) -> &'static str {
        self.0.next().unwrap()
    }

    #[inline]
    pub fn number<T: FromStr>(&mut self) -> T {
        self.word().parse().ok().unwrap()
    }

    pub fn size(&mut self) -> (usize, usize) {
        (self.number(), self.number())
    }

    pub fn grid(&mut self, rows: usize, cols: usize, border: usize, wall: u8) -> Vec<u8> {
        let width = cols + 2 * border;
        let mut grid = vec![wall; (rows + 2 * border) * width];
        for row in border..rows + border {
            grid[row * width + border..][..cols].copy_from_slice(self.word().as_bytes());
        }
        grid
    }
}

/// Reads bytes directly, which is quicker.
pub struct Scanner {
    /// The whole input, and then a zero that stops every loop.
    pub bytes: Vec<u8>,
    at: usize,
}

impl Scanner {
    pub fn read() -> Scanner {
        let mut bytes = Vec::new();
        stdin().read_to_end(&mut bytes).unwrap();
        bytes.push(0);
        Scanner { bytes, at: 0 }
    }

    #[inline]
    fn skip_space(&mut self) {
        while self.bytes[self.at].is_ascii_whitespace() {
            self.at += 1;
        }
    }

    #[inline]
    pub fn number(&mut self) -> usize {
        self.skip_space();
        let mut number = 0;
        while self.bytes[self.at] > b' ' {
            number = number * 10 + usize::from(self.bytes[self.at] - b'0');
            self.at += 1;
        }
        number
    }

    /// The border is one cell thick.
    pub fn grid(&mut self, rows: usize, cols: usize, wall: u8) -> Vec<u8> {
        let width = cols + 2;
        let mut grid = vec![wall; (rows + 2) * width];
        for row in 1..=rows {
            self.skip_space();
            grid[row * width + 1..][..cols].copy_from_slice(&self.bytes[self.at..][..cols]);
            self.at += cols;
        }
        grid
    }
}

#[inline]
pub fn position_of(grid: &[u8], mark: u8) -> usize {
    grid.iter().position(|&cell| cell == mark).unwrap()
}

/// Up, down, left and right.
#[inline]
pub fn neighbours(at: usize, width: usize) -> [usize; 4] {
    [at - width, at + width, at - 1, at + 1]
}
