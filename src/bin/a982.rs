//! ZeroJudge a982, 迷宮問題#1: <https://zerojudge.tw/ShowProblem?problemid=a982>
//!
//! The way runs from (2,2) to (N-1,N-1), counted from 1. The answer counts cells, not moves.
//!
//! ```exercise
//! input:  N in 4..100
//!         grid N by N, open ".", wall "#", walled border, open ends in the corners
//! answer: counts cells
//! ```

use gridflood::{bfs, route, BitGrid, Dir, Grid, Input, Output, Pos, Result};

gridflood::variants! {
    /// Input, until it ends: N, then N rows of `.` (open) and `#` (wall).
    /// Output: the cells on a shortest way from (2,2) to (N-1,N-1), or `No solution!`.
    solve: a_star, queue
}

const OPEN: u8 = b'.';

type Search = fn(&Grid<u8>, Pos, Pos) -> Option<usize>;

fn solve(input: &mut Input, out: &mut Output, steps: Search) -> Result<()> {
    input.until_end(|input| {
        let size = input.square()?;
        let map = input.grid(size, b".#")?;
        let moves = match size.rows {
            1 => None, // (2,2) is off the grid
            side => steps(&map, Pos::new(1, 1), Pos::new(side - 2, side - 2)),
        };
        out.line_or(moves.map(|moves| moves + 1), "No solution!");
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
