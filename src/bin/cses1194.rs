//! CSES 1194, Monsters: <https://cses.fi/problemset/task/1194>
//!
//! Any way from `A` to the border is right if it enters each cell before a monster could.
//!
//! ```exercise
//! input:  n in 1..1000, m in 1..1000
//!         grid n by m, open ".", wall "#", one "A", any "M"
//! limits: 1 s, 512 MB
//! ```

use gridflood::route::Route;
use gridflood::search::Search;
use gridflood::{bfs, Dir, Grid, Input, Output, Pos, Result};

gridflood::variants! {
    /// Input: `n m`, then n rows of `.` (floor) and `#` (wall), with one `A` and any number of `M`.
    /// Output: `YES`, the length of a way from A to the border that no monster can cut off, and
    /// its moves as `UDLR`; or `NO`.
    solve: timed, queue
}

type Escape = fn(&Grid<u8>, Pos) -> Option<Route>;

fn solve(input: &mut Input, out: &mut Output, escape: Escape) -> Result<()> {
    let size = input.size()?;
    let map = input.grid(size, b".#AM")?;
    match escape(&map, input.sole_mark(&map, b'A')?) {
        Some(route) => {
            out.line("YES");
            out.line(route.steps());
            out.line(route);
        }
        None => out.line("NO"),
    }
    input.finish()
}

fn timed(map: &Grid<u8>, start: Pos) -> Option<Route> {
    let mut search = Search::on(map, |cell| cell != b'#');
    let danger = search.from(map.positions_of(b'M')).cost_map();
    let way = search
        .allow(|step| danger.to(step.to.pos).map_or(true, |time| step.to.cost < time))
        .from([start])
        .route_to_nearest(|spot| map.size().has_on_border(spot.pos))?;
    Some(Route::of(&way.moves.into_iter().flatten().collect::<Vec<Dir>>()))
}

/// A cell is safe if A is nearer to it than every monster, and then so is each shortest way to it.
fn queue(map: &Grid<u8>, start: Pos) -> Option<Route> {
    let size = map.size();
    let is_floor = |pos: Pos| map[pos] != b'#';
    let monsters = bfs::flood(size, map.positions_of(b'M'), &Dir::ALL, is_floor);
    let ours = bfs::flood(size, [start], &Dir::ALL, is_floor);
    let is_safe = |&pos: &Pos| match (ours.steps_to(pos), monsters.steps_to(pos)) {
        (Some(we), Some(they)) => we < they,
        (we, _) => we.is_some(),
    };
    Some(Route::of(&ours.moves_to(size.border_positions().find(is_safe)?)?))
}
