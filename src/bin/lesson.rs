//! A first breadth-first search, from corner to corner
//!
//! Here `0` is the wall, and the answer counts moves. `four_ifs` and `offsets` are the same
//! search written twice: `flood compare lesson --source` puts them side by side.
//!
//! ```exercise
//! input:  N in 1..20
//!         grid N by N, spaced, open "1", wall "0", open ends in the corners
//! ```

use gridflood::{bfs, route, BitGrid, Dir, Grid, Input, Offset, Output, Pos, Result};
use std::collections::VecDeque;

gridflood::variants! {
    /// Input: N, then N rows of `1` (open) and `0` (wall).
    /// Output: the fewest moves from the top left to the bottom right, or -1.
    solve: a_star, queue, four_ifs, offsets
}

type Search = fn(&Grid<bool>, Pos, Pos) -> Option<usize>;

fn solve(input: &mut Input, out: &mut Output, steps: Search) -> Result<()> {
    let size = input.square()?;
    let open = input.grid(size, b"10")?.map(|&cell| cell == b'1');
    out.line_or(steps(&open, Pos::new(0, 0), size.bottom_right()), -1);
    input.finish()
}

fn a_star(open: &Grid<bool>, from: Pos, to: Pos) -> Option<usize> {
    route::steps(BitGrid::cells_where(open, |&is_open| is_open), from, to)
}

fn queue(open: &Grid<bool>, from: Pos, to: Pos) -> Option<usize> {
    bfs::flood(open.size(), [from], &Dir::ALL, |pos| open[pos]).steps_to(to)
}

/// One block for each direction: four chances for a slip.
fn four_ifs(open: &Grid<bool>, from: Pos, to: Pos) -> Option<usize> {
    let n = open.rows();
    let mut steps = Grid::filled(n, n, None);
    let mut waiting = VecDeque::from([from]);
    steps[from] = Some(0);
    while let Some(here) = waiting.pop_front() {
        let Pos { row, col } = here;
        let further = Some(steps[here]? + 1);
        if row > 0 {
            let up = Pos::new(row - 1, col);
            if open[up] && steps[up].is_none() {
                steps[up] = further;
                waiting.push_back(up);
            }
        }
        if row + 1 < n {
            let down = Pos::new(row + 1, col);
            if open[down] && steps[down].is_none() {
                steps[down] = further;
                waiting.push_back(down);
            }
        }
        if col > 0 {
            let left = Pos::new(row, col - 1);
            if open[left] && steps[left].is_none() {
                steps[left] = further;
                waiting.push_back(left);
            }
        }
        if col + 1 < n {
            let right = Pos::new(row, col + 1);
            if open[right] && steps[right].is_none() {
                steps[right] = further;
                waiting.push_back(right);
            }
        }
    }
    steps[to]
}

/// The directions are data, so one block serves them all.
fn offsets(open: &Grid<bool>, from: Pos, to: Pos) -> Option<usize> {
    let size = open.size();
    let mut steps = Grid::filled(size.rows, size.cols, None);
    let mut waiting = VecDeque::from([from]);
    steps[from] = Some(0);
    while let Some(here) = waiting.pop_front() {
        let further = Some(steps[here]? + 1);
        for offset in OFFSETS {
            let Some(next) = here.step(offset, size) else { continue };
            if open[next] && steps[next].is_none() {
                steps[next] = further;
                waiting.push_back(next);
            }
        }
    }
    steps[to]
}

const OFFSETS: [Offset; 4] = [
    Offset::new(-1, 0), // up
    Offset::new(1, 0),  // down
    Offset::new(0, -1), // left
    Offset::new(0, 1),  // right
];
