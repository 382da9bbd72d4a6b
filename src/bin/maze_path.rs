//! The shortest way through a maze of 0 and 1, cell by cell
//!
//! `1` is a wall, and a start on a wall has no way. Among equal ways, `ORDER` decides.
//!
//! ```exercise
//! input:  R in 1..1000, C in 1..1000
//!         grid R by C, spaced, open "0", wall "1", ends in the corners
//! answer: counts cells, any shortest path as row col from 0
//! ```

use gridflood::route::{self, Route};
use gridflood::{bfs, BitGrid, Dir, Input, Legend, Output, Pos, Result};

gridflood::variants! {
    /// Input: `R C`, then R rows of `0` (open) and `1` (wall); or a list such as [[0,0],[1,0]].
    /// Output: the number of cells on a shortest way from the top left to the bottom right, then
    /// each as `row col`, counted from 0; or -1.
    solve: waves = route::preferring, queue
}

const ORDER: [Dir; 4] = [Dir::Down, Dir::Up, Dir::Right, Dir::Left];

type Search = fn(BitGrid, Pos, Pos, [Dir; 4]) -> Option<Route>;

fn solve(input: &mut Input, out: &mut Output, search: Search) -> Result<()> {
    let open = input.sized_or_nested(Legend { open: b'0', wall: b'1' })?;
    let (from, to) = (Pos::new(0, 0), open.size().bottom_right());
    let way = if open[from] { search(open, from, to, ORDER) } else { None };
    match way {
        Some(way) => {
            out.line(way.steps() + 1);
            way.cells(from).for_each(|cell| out.row([cell.row, cell.col]));
        }
        None => out.line(-1),
    }
    input.finish()
}

fn queue(open: BitGrid, from: Pos, to: Pos, order: [Dir; 4]) -> Option<Route> {
    let flood = bfs::flood_until(open.size(), [from], &order, |pos| open[pos], |pos| pos == to);
    Some(Route::of(&flood.moves_to(to)?))
}
