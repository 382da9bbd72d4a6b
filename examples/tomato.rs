//! Baekjoon Online Judge 7576, 토마토
//!
//! `1` is ripe, `0` unripe and `-1` empty. Ripeness spreads a cell a day, from every ripe one.
//!
//! ```exercise
//! input:  M in 2..1000, N in 2..1000
//!         grid N by M, spaced, open "0", wall "-1", any "1", not all wall
//! ```

use gridflood::{route, BitGrid, Input, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let size = input.size_cols_first()?;
    let tray = input.grid_of_numbers_in(size, -1..=1_i8)?;
    let ripe = BitGrid::cells_where(&tray, |&cell| cell == 1);
    let unripe = BitGrid::cells_where(&tray, |&cell| cell == 0);
    let last = route::farthest(&unripe, &ripe).filter(|last| last.reaches_all);
    out.line_or(last.map(|last| last.steps), -1);
    input.finish()
}
