//! The shortest way through a maze of 0 and 1, cell by cell
//!
//! `1` is a wall, and a start on a wall has no way. Among equal ways, `ORDER` decides.
//!
//! ```exercise
//! input:  R in 1..1000, C in 1..1000
//!         grid R by C, spaced, open "0", wall "1", ends in the corners
//! answer: counts cells, any shortest path as row col from 0
//! ```

use gridflood::{bfs, route, BitGrid, Dir, Input, Legend, Output, Pos, Result};

gridflood::variants! {
    /// Input: `R C`, then R rows of `0` (open) and `1` (wall); or a list such as [[0,0],[1,0]].
    /// Output: the number of cells on a shortest way from the top left to the bottom right, then
    /// each as `row col`, counted from 0; or -1.
    solve: waves, queue
}

const ORDER: [Dir; 4] = [Dir::Down, Dir::Up, Dir::Right, Dir::Left];

type Search = fn(BitGrid, Pos, Pos) -> Option<Vec<Pos>>;

fn solve(input: &mut Input, out: &mut Output, search: Search) -> Result<()> {
    let open = input.sized_or_nested(Legend { open: b'0', wall: b'1' })?;
    let (from, to) = (Pos::new(0, 0), open.size().bottom_right());
    let way = if open[from] { search(open, from, to) } else { None };
    out.line_or(way.as_ref().map(Vec::len), -1);
    for cell in way.unwrap_or_default() {
        out.row([cell.row, cell.col]);
    }
    Ok(())
}

fn waves(open: BitGrid, from: Pos, to: Pos) -> Option<Vec<Pos>> {
    Some(route::preferring(open, from, to, ORDER)?.cells(from).collect())
}

fn queue(open: BitGrid, from: Pos, to: Pos) -> Option<Vec<Pos>> {
    bfs::flood_until(open.size(), [from], &ORDER, |pos| open[pos], |pos| pos == to).route_to(to)
}
