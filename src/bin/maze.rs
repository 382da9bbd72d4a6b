//! The shortest way through a maze of 0 and 1
//!
//! `1` is a wall, and a start on a wall has no way. The answer counts cells.
//!
//! ```exercise
//! input:  R in 1..1000, C in 1..1000
//!         grid R by C, spaced, open "0", wall "1", ends in the corners
//! answer: counts cells
//! ```

use gridflood::{bfs, route, BitGrid, Dir, Input, Legend, Output, Pos, Result};

gridflood::variants! {
    /// Input: `R C`, then R rows of `0` (open) and `1` (wall); or a list such as [[0,0],[1,0]].
    /// Output: the cells on a shortest way from the top left to the bottom right, or -1.
    solve: a_star = route::steps, queue, in_place
}

type Search = fn(BitGrid, Pos, Pos) -> Option<usize>;

fn solve(input: &mut Input, out: &mut Output, steps: Search) -> Result<()> {
    let open = input.sized_or_nested(Legend { open: b'0', wall: b'1' })?;
    let (from, to) = (Pos::new(0, 0), open.size().bottom_right());
    let moves = if open[from] { steps(open, from, to) } else { None };
    out.line_or(moves.map(|moves| moves + 1), -1);
    input.finish()
}

fn queue(open: BitGrid, from: Pos, to: Pos) -> Option<usize> {
    bfs::steps(&open, from, to)
}

struct Visit {
    pos: Pos,
    steps: usize,
}

/// A visited cell becomes a wall, and the queue is a list that only grows.
fn in_place(mut open: BitGrid, from: Pos, to: Pos) -> Option<usize> {
    let mut list = vec![Visit { pos: from, steps: 0 }];
    open.set(from, false);
    let mut head = 0;
    while let Some(&Visit { pos, steps }) = list.get(head) {
        if pos == to {
            return Some(steps);
        }
        for dir in Dir::ALL {
            if let Some(next) = pos.step(dir, open.size()).filter(|&next| open[next]) {
                open.set(next, false);
                list.push(Visit { pos: next, steps: steps + 1 });
            }
        }
        head += 1;
    }
    None
}
