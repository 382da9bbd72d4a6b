//! Reading a map of open cells and walls straight into bits.

use super::rows::{Alphabet, RowStart};
use super::{error::Quoted, packed, Input, Result};
use crate::{BitGrid, Pos, Size};

/// How a map writes its two kinds of cell: two different ASCII bytes, neither a separator.
#[derive(Clone, Copy, Debug)]
pub struct Legend {
    /// A cell that can be entered.
    pub open: u8,
    /// A cell that cannot.
    pub wall: u8,
}

/// A map with `N` marked cells, such as a start and a goal.
#[derive(Debug)]
pub struct Marked<const N: usize> {
    /// The map. Marked cells are open.
    pub open: BitGrid,
    /// Where each mark stands, in the order asked for.
    pub marks: [Pos; N],
}

impl Input {
    /// A map of open cells and walls, at one bit a cell.
    ///
    /// Takes O(cells) time, 64 cells a step where they are packed or one separator apart.
    ///
    /// ```
    /// use gridflood::{Input, Legend, Pos};
    /// let mut input = Input::new("1 2\n0 1".as_bytes());
    /// let size = input.size().unwrap();
    /// let open = input.bits(size, Legend { open: b'0', wall: b'1' }).unwrap();
    /// assert!(open[Pos::new(0, 0)] && !open[Pos::new(0, 1)]);
    /// ```
    pub fn bits(&mut self, size: Size, legend: Legend) -> Result<BitGrid> {
        Ok(self.marked_bits(size, legend, [])?.open)
    }

    /// Like [`bits`](Input::bits), for a map on which each of `marks` stands exactly once.
    /// A capital mark may be written in lower case.
    ///
    /// ```
    /// use gridflood::{Input, Legend, Pos};
    /// let mut input = Input::new("1 3\nB.a".as_bytes());
    /// let size = input.size().unwrap();
    /// let map = input.marked_bits(size, Legend { open: b'.', wall: b'#' }, *b"AB").unwrap();
    /// assert_eq!(map.marks, [Pos::new(0, 2), Pos::new(0, 0)]);
    /// ```
    pub fn marked_bits<const N: usize>(
        &mut self,
        size: Size,
        legend: Legend,
        marks: [u8; N],
    ) -> Result<Marked<N>> {
        let cells = [&[legend.open, legend.wall], &marks[..]].concat();
        let mut reader = BitRows { size, legend, cells: Alphabet(&cells), found: &mut [None; N] };
        let mut map = Marked { open: reader.read_all(self)?, marks: [Pos::default(); N] };
        for (index, found) in reader.found.iter().enumerate() {
            let missing = || self.error(&[&"the grid has no ", &Quoted(&[marks[index]])]);
            map.marks[index] = found.ok_or_else(missing)?;
        }
        #[cfg(gridflood_export)]
        self.note_grid();
        Ok(map)
    }
}

struct BitRows<'a> {
    size: Size,
    legend: Legend,
    /// Open, wall, then the marks.
    cells: Alphabet<'a>,
    found: &'a mut [Option<Pos>],
}

impl BitRows<'_> {
    fn read_all(&mut self, input: &mut Input) -> Result<BitGrid> {
        let size = self.size;
        let (mut open, mut row) = (BitGrid::unfilled(size), 0);
        while row < size.rows {
            let mut start = input.begin_row(row, size)?;
            let (words, mut col) = (open.row_mut(row), 0);
            while col < size.cols {
                let words = &mut words[col / 64..];
                // A C export has no room for the fast paths, and its grids are small.
                #[cfg(not(gridflood_export))]
                {
                    input.next_on_line()?;
                    let taken = packed::take(input.window(), self.legend, size.cols - col, words);
                    if taken.cells > 0 {
                        input.consume(taken.bytes);
                        col += taken.cells;
                        continue;
                    }
                }
                words[0] = self.word_by_cells(input, Pos::new(row, col))?;
                col += 64;
            }
            row += 1;
            #[cfg(not(gridflood_export))]
            if let more @ 1.. = packed::take_lines(input, self.legend, &mut open, row) {
                (row, start) = (row + more, RowStart::OwnLine);
            }
            input.end_row(start, size, &self.cells)?;
        }
        Ok(open)
    }

    /// The plain twin of [`packed::take`]: it knows every spelling, and names every fault.
    fn word_by_cells(&mut self, input: &mut Input, first: Pos) -> Result<u64> {
        let mut word = 0;
        for col in first.col..self.size.cols.min(first.col + 64) {
            let cell = input.cell(col, self.size, &self.cells)?;
            word |= ((cell != self.legend.wall) as u64) << (col % 64);
            if let Some(mark) = self.cells.0[2..].iter().position(|&mark| mark == cell) {
                if self.found[mark].replace(Pos::new(first.row, col)).is_some() {
                    return Err(input.error(&[&"the grid has a second ", &Quoted(&[cell])]));
                }
            }
        }
        Ok(word)
    }
}
