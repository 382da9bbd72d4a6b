//! ZeroJudge d453, 最短距離: <https://zerojudge.tw/ShowProblem?problemid=d453>
//!
//! `1` is a wall and coordinates start at 1. The answer counts cells, or is 0 if there is no way.
//!
//! ```exercise
//! input:  T in 1..
//!         repeat T times:
//!           n in 1..100, m in 1..100, open start at row col from 1, open goal at row col from 1
//!           grid n by m, open "0", wall "1"
//! answer: counts cells
//! ```

use gridflood::{bfs, route, BitGrid, Dir, Grid, Input, Output, Pos, Result};

gridflood::variants! {
    /// Input, until it ends: T, then T times `n m r1 c1 r2 c2` and n rows of `0` (open) and `1`.
    /// Output: the cells on a shortest way from (r1,c1) to (r2,c2), counted from 1, or 0.
    solve: a_star, queue
}

const OPEN: u8 = b'0';

type Search = fn(&Grid<u8>, Pos, Pos) -> Option<usize>;

fn solve(input: &mut Input, out: &mut Output, steps: Search) -> Result<()> {
    input.until_end(|input| {
        for _ in 0..input.number()? {
            let size = input.size()?;
            let (from, to) = (input.one_based(size)?, input.one_based(size)?);
            let map = input.grid(size, b"01")?;
            out.line(steps(&map, from, to).map_or(0, |moves| moves + 1));
        }
        Ok(())
    })
}

fn a_star(map: &Grid<u8>, from: Pos, to: Pos) -> Option<usize> {
    route::steps(BitGrid::cells_where(map, |&cell| cell == OPEN), from, to)
}

fn queue(map: &Grid<u8>, from: Pos, to: Pos) -> Option<usize> {
    let is_open = |pos| map[pos] == OPEN;
    bfs::flood_until(map.size(), [from], &Dir::ALL, is_open, |pos| pos == to).steps_to(to)
}
