//! CSES 1193, Labyrinth: <https://cses.fi/problemset/task/1193>
//!
//! The length counts moves, and any shortest path is right.
//!
//! ```exercise
//! input:  n in 1..1000, m in 1..1000
//!         grid n by m, open ".", wall "#", one "A", one "B"
//! answer: any shortest path as "UDLR"
//! limits: 1 s, 512 MB
//! ```

use gridflood::route::{self, Route};
use gridflood::{bfs, BitGrid, Dir, Input, Legend, Output, Pos, Result};

gridflood::variants! {
    /// Input: `n m`, then n rows of `.` (floor) and `#` (wall), with one `A` and one `B`.
    /// Output: `YES`, the length of a shortest path from A to B and its moves as `UDLR`; or `NO`.
    solve: a_star = route::shortest, queue
}

type Search = fn(BitGrid, Pos, Pos) -> Option<Route>;

fn solve(input: &mut Input, out: &mut Output, search: Search) -> Result<()> {
    let size = input.size()?;
    let map = input.marked_bits(size, Legend { open: b'.', wall: b'#' }, *b"AB")?;
    let [from, to] = map.marks;
    match search(map.open, from, to) {
        Some(route) => {
            out.line("YES");
            out.line(route.steps());
            out.line(route);
        }
        None => out.line("NO"),
    }
    input.finish()
}

fn queue(open: BitGrid, from: Pos, to: Pos) -> Option<Route> {
    let order = [Dir::Up, Dir::Left, Dir::Down, Dir::Right];
    let flood = bfs::flood_until(open.size(), [from], &order, |pos| open[pos], |pos| pos == to);
    Some(Route::of(&flood.moves_to(to)?))
}
