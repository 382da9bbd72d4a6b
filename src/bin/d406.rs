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

use gridflood::{bfs, route, BitGrid, Dir, Grid, Input, Output, Pos, Result};

gridflood::variants! {
    /// Input, until it ends: S (1: water may rise, 2: it may not), `N M`, then N rows of
    /// `1` (pipe) and `0`.
    /// Output: `Case k:`, then the time at which water reaches each cell, or 0.
    solve: waves, queue
}

const PIPE: u8 = b'1';

type Pour = fn(&Grid<u8>, Pos, &[Dir]) -> Grid<u32>;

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
        let map = input.grid(size, b"01")?;
        let times = match map.position_of(PIPE) {
            Some(source) => pour(&map, source, flow),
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

fn waves(map: &Grid<u8>, source: Pos, flow: &[Dir]) -> Grid<u32> {
    route::lengths(&BitGrid::cells_where(map, |&cell| cell == PIPE), source, flow)
}

fn queue(map: &Grid<u8>, source: Pos, flow: &[Dir]) -> Grid<u32> {
    let flood = bfs::flood(map.size(), [source], flow, |pos| map[pos] == PIPE);
    Grid::from_fn(map.size(), |pos| flood.steps_to(pos).map_or(0, |steps| steps as u32 + 1))
}
