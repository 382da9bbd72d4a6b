//! ZeroJudge d406, 倒水時間: <https://zerojudge.tw/ShowProblem?problemid=d406>
//!
//! `1` is a pipe. Water is poured into the first one at time 1, and rises only if S is 1.
//!
//! ```exercise
//! input:  repeat until the end:
//!           S in 1..2
//!           N in 1..100, M in 1..100
//!           grid N by M, spaced, open "1", wall "0", one opening on top
//! answer: counts cells
//! ```

use gridflood::{bfs, route, BitGrid, Dir, Grid, Input, Legend, Output, Pos, Result};

gridflood::variants! {
    /// Input, until it ends: S (1: water may rise, 2: it may not), `N M`, then N rows of
    /// `1` (pipe) and `0`.
    /// Output: `Case k:`, then the time at which water reaches each cell, or 0.
    solve: waves = route::lengths, queue
}

type Pour = fn(&BitGrid, Pos, &[Dir]) -> Grid<u32>;

fn solve(input: &mut Input, out: &mut Output, pour: Pour) -> Result<()> {
    let mut case: usize = 0;
    if input.at_end()? {
        return Ok(());
    }
    input.until_end(|input| {
        let flow: &[Dir] = match input.number_in(1..=2, "S")? {
            1 => &Dir::ALL,
            _ => &[Dir::Down, Dir::Left, Dir::Right],
        };
        let size = input.size()?;
        let pipes = input.bits(size, Legend { open: b'1', wall: b'0' })?;
        let times = match size.positions().find(|&pos| pipes[pos]) {
            Some(source) => pour(&pipes, source, flow),
            None => Grid::filled(size.rows, size.cols, 0),
        };
        case += 1;
        out.print("Case ").print(case).line(":");
        for row in 0..size.rows {
            out.row(times.row(row));
        }
        Ok(())
    })
}

fn queue(pipes: &BitGrid, source: Pos, flow: &[Dir]) -> Grid<u32> {
    let flood = bfs::flood(pipes.size(), [source], flow, |pos| pipes[pos]);
    Grid::from_fn(pipes.size(), |pos| flood.steps_to(pos).map_or(0, |steps| steps as u32 + 1))
}
