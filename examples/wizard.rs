//! AtCoder ABC176 D, Wizard in Maze: <https://atcoder.jp/contests/abc176/tasks/abc176_d>
//!
//! Walking is free, and a warp to any open cell of the 5×5 square around costs 1.
//!
//! ```exercise
//! input:  H in 1..1000, W in 1..1000
//!         open start at row col from 1
//!         open goal at row col from 1, different from start
//!         grid H by W, open ".", wall "#"
//! limits: 2 s
//! ```

use gridflood::{route, Input, Legend, Offset, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let size = input.size()?;
    let (start, goal) = (input.one_based(size)?, input.one_based(size)?);
    let roads = input.bits(size, Legend { open: b'.', wall: b'#' })?;
    out.line_or(route::fewest_jumps(&roads, start, goal, &Offset::square_around(2)), -1);
    input.finish()
}
