//! CSES 1194, Monsters: <https://cses.fi/problemset/task/1194>
//!
//! Any way from `A` to the border is right if it enters each cell before a monster could.
//!
//! ```exercise
//! input:  n in 1..1000, m in 1..1000
//!         grid n by m, open ".", wall "#", one "A", any "M"
//! limits: 1 s, 512 MB
//! ```

use gridflood::route::{self, Route};
use gridflood::{bfs, BitGrid, Dir, Input, Output, Pos, Result};

gridflood::variants! {
    /// Input: `n m`, then n rows of `.` (floor) and `#` (wall), with one `A` and any number of `M`.
    /// Output: `YES`, the length of a way from A to the border that no monster can cut off, and
    /// its moves as `UDLR`; or `NO`.
    solve: waves, queue
}

type Escape = fn(&BitGrid, &BitGrid, Pos) -> Option<Route>;

fn solve(input: &mut Input, out: &mut Output, escape: Escape) -> Result<()> {
    let size = input.size()?;
    let map = input.bit_layers(size, b".#M", [b".A", b"M"], *b"A")?;
    let [floor, monsters] = &map.layers;
    match escape(floor, monsters, map.marks[0]) {
        Some(route) => {
            out.line("YES");
            out.line(route.steps());
            out.line(route);
        }
        None => out.line("NO"),
    }
    input.finish()
}

fn waves(floor: &BitGrid, monsters: &BitGrid, start: Pos) -> Option<Route> {
    let size = floor.size();
    route::ahead_of(floor, monsters, start, |pos| size.has_on_border(pos))
}

/// A cell is safe if A is nearer to it than every monster, and then so is each shortest way to it.
fn queue(floor: &BitGrid, monsters: &BitGrid, start: Pos) -> Option<Route> {
    let size = floor.size();
    let lairs = size.positions().filter(|&pos| monsters[pos]);
    let theirs = bfs::flood(size, lairs, &Dir::ALL, |pos| floor[pos]);
    let ours = bfs::flood(size, [start], &Dir::ALL, |pos| floor[pos]);
    let is_safe = |&pos: &Pos| match (ours.steps_to(pos), theirs.steps_to(pos)) {
        (Some(we), Some(they)) => we < they,
        (we, _) => we.is_some(),
    };
    Some(Route::of(&ours.moves_to(size.border_positions().find(is_safe)?)?))
}
