//! The textbook way to find rooms: flood from each open cell that no flood has reached.

use crate::{BitGrid, Dir, Grid, Pos};
use alloc::{collections::VecDeque, vec::Vec};

const NO_ROOM: u32 = u32::MAX;

/// Every cell's room and every room's size. Rooms are numbered from 0, in reading order of their
/// first cells.
#[derive(Clone, Debug)]
pub struct Rooms {
    room: Grid<u32>,
    sizes: Vec<usize>,
}

/// Finds the rooms of `open` with a queue. Takes O(cells) time and 4 bytes a cell.
///
/// ```
/// use gridflood::{rooms, BitGrid, Pos, Size};
/// let open = BitGrid::from_fn(Size { rows: 2, cols: 4 }, |pos| pos.col != 1);
/// let rooms = rooms::label(&open);
/// assert_eq!(rooms.sizes(), [2, 4]);
/// assert_eq!(rooms.room_of(Pos::new(1, 3)), Some(1));
/// assert_eq!(rooms.room_of(Pos::new(0, 1)), None);
/// ```
pub fn label(open: &BitGrid) -> Rooms {
    #[cfg(gridflood_trace)]
    crate::trace::rooms(open);
    let size = open.size();
    let mut room = Grid::filled(size.rows, size.cols, NO_ROOM);
    let mut sizes = Vec::new();
    let mut queue = VecDeque::new();
    for first in size.positions() {
        if !open[first] || room[first] != NO_ROOM {
            continue;
        }
        let (number, mut cells) = (sizes.len() as u32, 0);
        room[first] = number;
        queue.push_back(first);
        while let Some(here) = queue.pop_front() {
            cells += 1;
            for dir in Dir::ALL {
                let Some(next) = here.step(dir, size) else { continue };
                if open[next] && room[next] == NO_ROOM {
                    room[next] = number;
                    queue.push_back(next);
                }
            }
        }
        sizes.push(cells);
    }
    Rooms { room, sizes }
}

impl Rooms {
    /// The number of cells in each room; its length is the number of rooms.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The room that `pos` is in, or `None` for a wall. Panics if `pos` is off the grid.
    pub fn room_of(&self, pos: Pos) -> Option<usize> {
        Some(self.room[pos]).filter(|&room| room != NO_ROOM).map(|room| room as usize)
    }
}
