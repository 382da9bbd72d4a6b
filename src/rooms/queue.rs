//! The textbook way to find rooms: flood from each open cell that no flood has reached.

use crate::{BitGrid, Pos};
use std::collections::VecDeque;

/// The number of cells in each room, in reading order of the rooms' first cells. This is the plain
/// twin of [`count`](super::count) and [`label`](super::label).
///
/// Takes O(cells) time and a bit a cell, plus the queue.
///
/// ```
/// use gridflood::{rooms, BitGrid, Size};
/// let open = BitGrid::from_fn(Size { rows: 2, cols: 4 }, |pos| pos.col != 1);
/// assert_eq!(rooms::sizes_by_queue(&open), [2, 4]);
/// ```
pub fn sizes_by_queue(open: &BitGrid) -> Vec<usize> {
    #[cfg(gridflood_trace)]
    let _search = crate::trace::rooms(open, super::runs::Joins::Sides);
    let mut dry = open.clone();
    let mut queue = VecDeque::new();
    let mut sizes = Vec::new();
    for first in open.size().positions() {
        if dry[first] {
            sizes.push(fill(&mut dry, first, &mut queue));
        }
    }
    sizes
}

/// Floods the room of `first`, and returns how many cells it has.
fn fill(dry: &mut BitGrid, first: Pos, queue: &mut VecDeque<Pos>) -> usize {
    let mut cells = 0;
    dry.set(first, false);
    queue.push_back(first);
    while let Some(here) = queue.pop_front() {
        #[cfg(gridflood_trace)]
        crate::trace::mark([here]);
        cells += 1;
        for next in dry.size().neighbours_of(here) {
            if dry[next] {
                dry.set(next, false);
                queue.push_back(next);
            }
        }
    }
    cells
}
