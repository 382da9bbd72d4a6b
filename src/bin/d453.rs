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

use gridflood::{bfs, route, BitGrid, Input, Legend, Output, Pos, Result};

gridflood::variants! {
    /// Input, until it ends: T, then T times `n m r1 c1 r2 c2` and n rows of `0` (open) and `1`.
    /// Output: the cells on a shortest way from (r1,c1) to (r2,c2), counted from 1, or 0.
    solve: a_star = route::steps, queue
}

type Search = fn(BitGrid, Pos, Pos) -> Option<usize>;

fn solve(input: &mut Input, out: &mut Output, steps: Search) -> Result<()> {
    input.until_end(|input| {
        for _ in 0..input.number()? {
            let size = input.size()?;
            let (from, to) = (input.one_based(size)?, input.one_based(size)?);
            let open = input.bits(size, Legend { open: b'0', wall: b'1' })?;
            out.line(steps(open, from, to).map_or(0, |moves| moves + 1));
        }
        Ok(())
    })
}

fn queue(open: BitGrid, from: Pos, to: Pos) -> Option<usize> {
    bfs::steps(&open, from, to)
}
