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

use gridflood::{search::Search, Input, Offset, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let size = input.size()?;
    let (start, goal) = (input.one_based(size)?, input.one_based(size)?);
    let map = input.grid(size, b".#")?;
    let square: Vec<_> = (0..25).map(|n| Offset::new(n / 5 - 2, n % 5 - 2)).collect();
    let mut search = Search::on(&map, |cell| cell == b'.')
        .moves(&square)
        .costs(|step| step.by.is_some_and(|by| by.rows.abs() + by.cols.abs() > 1));
    out.line_or(search.from([start]).cost_to(goal), -1);
    input.finish()
}
