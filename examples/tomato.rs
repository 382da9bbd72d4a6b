//! BOJ 7576, 토마토: <https://www.acmicpc.net/problem/7576>
//!
//! `1` is ripe, `0` unripe and `-1` empty. Ripeness spreads a cell a day, from every ripe one.
//!
//! ```exercise
//! input:  M in 2..1000, N in 2..1000
//!         grid N by M, spaced, open "0", wall "-1", any "1", not all wall
//! ```

use gridflood::{search::Search, Input, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let size = input.size_cols_first()?;
    let tray = input.number_grid(size, -1..=1_i8)?;
    let days = Search::on(&tray, |cell| cell == 0).from(tray.positions_of(1)).cost_map();
    let all_ripen = tray.positions_of(0).all(|pos| days.to(pos).is_some());
    out.line_or(all_ripen.then(|| days.highest().unwrap_or(0)), -1);
    input.finish()
}
