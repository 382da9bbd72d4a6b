//! Numbering the rooms. No number is written into the cells: a cell finds its run by counting
//! the starts before it, and each run knows its room.

use super::forest::Forest;
use super::joins::Joins;
use super::runs::{bands, is_repeat, Runs, Sweep};
use crate::bits::{first_bits, ones};
use crate::simd::with_best_cpu;
use crate::{BitGrid, Pos};
use alloc::{vec, vec::Vec};

/// Every cell's room and every room's size. Rooms are numbered from 0, in reading order of their
/// first cells.
#[derive(Clone, Debug)]
pub struct Rooms {
    open: BitGrid,
    /// For each word of `open`. A row that repeats the one above may share its runs.
    runs: Vec<Runs>,
    room_of_run: Vec<u32>,
    sizes: Vec<usize>,
}

/// Finds the rooms of `open`, run by run. [`sizes_by_queue`](super::sizes_by_queue) is the plain
/// twin.
///
/// Takes nearly O(cells) time at worst and O(cells / 64) on open maps; 3 bits a cell, and 4 bytes
/// for each run of open cells in a row.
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
    with_best_cpu(
        #[inline(always)]
        || label_joined(open, Joins::Sides),
    )
}

/// Like [`label`], at the same cost, where cells that touch at a corner are joined too.
///
/// ```
/// use gridflood::{rooms, BitGrid, Size};
/// let slope = BitGrid::from_fn(Size::new(3, 3), |pos| pos.row == pos.col);
/// assert_eq!(rooms::label_with_diagonals(&slope).sizes(), [3]);
/// ```
pub fn label_with_diagonals(open: &BitGrid) -> Rooms {
    with_best_cpu(
        #[inline(always)]
        || label_joined(open, Joins::SidesAndCorners),
    )
}

#[inline(always)]
fn label_joined(open: &BitGrid, joins: Joins) -> Rooms {
    #[cfg(gridflood_trace)]
    let _search = super::joins::report(open, joins);
    let starts_in = |word: &u64| (word & !(word << 1)).count_ones() as usize;
    let mut sweep = Sweep::new(Forest::whole(open.words.iter().map(starts_in).sum()));
    let mut runs = vec![Runs::default(); open.words.len()];
    for band in bands(open.words_of_map(), open.pitch) {
        if is_repeat(open, band.clone()) {
            runs.copy_within(band.start - band.len()..band.start, band.start);
            continue;
        }
        for word in band {
            runs[word] = sweep.join_word(open, word, joins);
        }
    }
    Rooms::new(open.clone(), runs, sweep.forest)
}

impl Rooms {
    /// The number of cells in each room; its length is the number of rooms.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The room that `pos` is in, or `None` for a wall, in O(1). Panics if `pos` is off the grid.
    #[inline]
    #[track_caller]
    pub fn room_of(&self, pos: Pos) -> Option<usize> {
        if !self.open[pos] {
            return None;
        }
        let bit = self.open.bit_at(pos);
        let run = self.runs[bit / 64].last_within(first_bits(bit % 64 + 1));
        Some(self.room_of_run[run] as usize)
    }

    /// The rooms that the `runs` of `open` form, once `forest` has joined them.
    #[inline(always)]
    pub(super) fn new(open: BitGrid, runs: Vec<Runs>, forest: Forest) -> Rooms {
        let last_run = runs.iter().map(|runs| runs.last()).max().unwrap_or(0);
        let room_of_run = forest.into_rooms(last_run);
        let last_room = room_of_run[1..].iter().max();
        let sizes = vec![0; last_room.map_or(0, |&room| room as usize + 1)];
        let mut rooms = Rooms { open, runs, room_of_run, sizes };
        rooms.measure();
        rooms
    }

    /// Adds up the sizes. Rows that share their runs are measured once, when the last has come.
    #[inline(always)]
    fn measure(&mut self) {
        let mut copies = 0;
        for band in bands(self.open.words_of_map(), self.open.pitch) {
            copies += 1;
            let (here, below) = (self.runs[band.start], self.runs[band.end]);
            let is_shared = below.before == here.before
                && is_repeat(&self.open, band.end..band.end + band.len());
            if !is_shared {
                band.for_each(|word| self.measure_word(word, copies));
                copies = 0;
            }
        }
    }

    #[inline(always)]
    fn measure_word(&mut self, word: usize, copies: usize) {
        let Runs { before, starts } = self.runs[word];
        let going_on = self.open.words[word] & !starts;
        if going_on & 1 == 1 {
            let length = going_on.trailing_ones() as usize;
            self.sizes[self.room_of_run[before] as usize] += length * copies;
        }
        for (start, &room) in ones(starts).zip(&self.room_of_run[before + 1..]) {
            let length = 1 + (going_on >> 1 >> start).trailing_ones() as usize;
            self.sizes[room as usize] += length * copies;
        }
    }
}
