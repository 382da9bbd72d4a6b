//! CSES 1192, Counting Rooms: <https://cses.fi/problemset/task/1192>
//!
//! A room is a group of floor cells joined up, down, left and right.
//!
//! ```exercise
//! input:  n in 1..1000, m in 1..1000
//!         grid n by m, open ".", wall "#"
//! limits: 1 s, 512 MB
//! ```

use gridflood::{rooms, BitGrid, Dir, Input, Legend, Output, Pos, Result};

gridflood::variants! {
    /// Input: `n m`, then n rows of `.` (floor) and `#` (wall).
    /// Output: the number of rooms.
    solve: shrink = rooms::count, union_find, queue
}

fn solve(input: &mut Input, out: &mut Output, count_rooms: fn(BitGrid) -> usize) -> Result<()> {
    let size = input.size()?;
    let floor = input.bits(size, Legend { open: b'.', wall: b'#' })?;
    out.line(count_rooms(floor));
    input.finish()
}

/// Every cell starts as a room of its own, and joins the rooms above it and to its left.
fn union_find(floor: BitGrid) -> usize {
    let size = floor.size();
    let number = |pos: Pos| (pos.row * size.cols + pos.col) as u32;
    let mut parent: Vec<u32> = size.positions().map(number).collect();
    let mut count = 0;
    for here in size.positions().filter(|&pos| floor[pos]) {
        count += 1;
        for dir in [Dir::Up, Dir::Left] {
            let Some(beside) = here.step(dir, size).filter(|&pos| floor[pos]) else { continue };
            let ours = root(&mut parent, number(here));
            let theirs = root(&mut parent, number(beside));
            if ours != theirs {
                parent[ours.max(theirs) as usize] = ours.min(theirs);
                count -= 1;
            }
        }
    }
    count
}

/// Halves the path as it climbs, which keeps later climbs short.
fn root(parent: &mut [u32], mut cell: u32) -> u32 {
    while parent[cell as usize] != cell {
        parent[cell as usize] = parent[parent[cell as usize] as usize];
        cell = parent[cell as usize];
    }
    cell
}

fn queue(floor: BitGrid) -> usize {
    rooms::sizes_by_queue(&floor).len()
}
