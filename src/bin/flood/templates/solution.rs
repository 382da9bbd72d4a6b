//! The exercise's title, and its link: a cses.fi or zerojudge.tw link tells flood the judge
//!
//! To start with, this finds the fewest moves from `A` to `B`. Make it yours, and the block below
//! too: `flood stress` and `flood gen` make their inputs by it.
//!
//! ```exercise
//! input:  R in 1..1000, C in 1..1000
//!         grid R by C, open ".", wall "#", one "A", one "B"
//! limits: 1 s, 512 MB
//! ```

use gridflood::{bfs, Dir, Grid, Input, Output, Pos, Result};

gridflood::variants! {
    /// Input: `R C`, then R rows of `.` (open) and `#` (wall), with an `A` and a `B`.
    /// Output: the fewest moves from A to B, or -1.
    solve: queue // more variants go here, after commas; the first is the default
}

type Search = fn(&Grid<u8>) -> Option<usize>;

fn solve(input: &mut Input, out: &mut Output, search: Search) -> Result<()> {
    let size = input.size()?;
    let map = input.grid(size, b".#AB")?;
    out.line_or(search(&map), -1);
    Ok(())
}

fn queue(map: &Grid<u8>) -> Option<usize> {
    let sources = map.positions_of(b'A');
    let can_enter = |pos: Pos| map[pos] != b'#';
    let is_goal = |pos: Pos| map[pos] == b'B';
    // Other moves: `gridflood::Offset::KING`, `Offset::KNIGHT`, or a list of your own.
    let flood = bfs::flood_until(map.size(), sources, &Dir::ALL, can_enter, is_goal);
    flood.steps_to(flood.goal()?)
}
