//! Reading a map straight into bits.
//!
//! A row of packed cells is decoded where it lies in the buffer, 64 cells a step. Any other row (one
//! with a mark, with spaces, with a fault) goes to the reader of letters, which packs it first.

use super::letters::Alphabet;
use super::{ends_line, is_gap, Input, Result};
use crate::bits::first_bits;
use crate::simd::matches;
use crate::{BitGrid, Pos, Size};

/// How a map writes its two kinds of cell: two different ASCII bytes. The readers panic if one is
/// a separator: for a space as floor, use [`Input::bits_of_kinds`].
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

/// Several sets of cells on one map, as [`Input::bit_layers`] reads them.
#[derive(Debug)]
pub struct Layered<const L: usize, const N: usize> {
    /// The sets, in the order asked for.
    pub layers: [BitGrid; L],
    /// Where each mark stands, in the order asked for.
    pub marks: [Pos; N],
}

impl Input {
    /// A map of open cells and walls, at one bit a cell.
    ///
    /// Takes O(cells) time, and is quickest where cells are packed.
    ///
    /// ```
    /// use gridflood::{Input, Legend, Pos};
    /// let mut input = Input::new("1 2\n0 1".as_bytes());
    /// let size = input.size().unwrap();
    /// let open = input.bits(size, Legend { open: b'0', wall: b'1' }).unwrap();
    /// assert!(open[Pos::new(0, 0)] && !open[Pos::new(0, 1)]);
    /// ```
    pub fn bits(&mut self, size: Size, legend: Legend) -> Result<BitGrid> {
        let open = self.bit_rows(size, legend, &[legend.open, legend.wall], |_, _, _| Ok(()))?;
        #[cfg(gridflood_trace)]
        crate::trace::bit_map(&open);
        Ok(open)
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
        let alphabet = [&[legend.open, legend.wall], &marks[..]].concat();
        let mut marks = Marks { letters: marks, places: [None; N] };
        let open = self.bit_rows(size, legend, &alphabet, |input, row, letters| {
            marks.note(input, row, letters)
        })?;
        #[cfg(gridflood_trace)]
        marks.trace_map(std::slice::from_ref(&open), &[]);
        Ok(Marked { open, marks: marks.all_found(self)? })
    }

    /// Like [`bits`](Input::bits), for a map with several kinds of `open` cell or of `walls`. Each
    /// kind adds a little to the time. One may be a space, by the rules of [`grid`](Input::grid).
    pub fn bits_of_kinds(&mut self, size: Size, open: &[u8], walls: &[u8]) -> Result<BitGrid> {
        let [open] = self.bit_layers(size, &[open, walls].concat(), [open], [])?.layers;
        Ok(open)
    }

    /// Several sets of cells from one map: for each of `layers`, the cells written as any of its
    /// bytes. A cell is one of `kinds`, read as by [`grid`](Input::grid), or one of `marks`, each
    /// of which stands exactly once.
    ///
    /// Takes O(cells × layers) time, and a bit a cell for each layer.
    ///
    /// ```
    /// use gridflood::{Input, Pos, Size};
    /// let mut input = Input::new("M.#\n.AM".as_bytes());
    /// let map = input.bit_layers(Size::new(2, 3), b".#M", [b".A", b"M"], *b"A").unwrap();
    /// let [floor, monsters] = &map.layers;
    /// assert_eq!(map.marks, [Pos::new(1, 1)]);
    /// assert!(floor[Pos::new(1, 1)] && monsters[Pos::new(1, 2)] && !floor[Pos::new(1, 2)]);
    /// ```
    pub fn bit_layers<const L: usize, const N: usize>(
        &mut self,
        size: Size,
        kinds: &[u8],
        layers: [&[u8]; L],
        marks: [u8; N],
    ) -> Result<Layered<L, N>> {
        self.within_limits(size)?;
        let all = [kinds, &marks].concat();
        let alphabet = Alphabet::of(&all);
        let mut grids = layers.map(|_| BitGrid::empty(size));
        let mut letters = Vec::new();
        let mut marks = Marks { letters: marks, places: [None; N] };
        for row in 0..size.rows {
            letters.clear();
            self.letters(&alphabet, size.cols, &mut letters)?;
            marks.note(self, row, &letters)?;
            letters.resize(size.cols + 64, 0);
            for (grid, layer) in grids.iter_mut().zip(layers) {
                for col in (0..size.cols).step_by(64) {
                    let of_kind = |cells, &kind| cells | matches(&letters[col..], kind);
                    grid.put_strip(Pos { row, col }, layer.iter().fold(0, of_kind));
                }
            }
        }
        #[cfg(gridflood_trace)]
        marks.trace_map(&grids, &layers);
        Ok(Layered { layers: grids, marks: marks.all_found(self)? })
    }

    /// All cells but the walls. `look_at` is shown the number and the letters of each row
    /// that may have more than the `legend`.
    fn bit_rows(
        &mut self,
        size: Size,
        legend: Legend,
        alphabet: &[u8],
        mut look_at: impl FnMut(&Input, usize, &[u8]) -> Result<()>,
    ) -> Result<BitGrid> {
        assert!(!alphabet.iter().any(|&cell| is_gap(cell)), "for a space, use bits_of_kinds");
        let alphabet = Alphabet::of(alphabet);
        let mut open = BitGrid::empty(self.within_limits(size)?);
        let mut letters = Vec::new();
        for row in 0..size.rows {
            self.skip(is_gap)?;
            let text = &self.text[self.at..];
            let fits = text.get(size.cols).is_some_and(|&byte| ends_line(byte));
            if fits && pack(text, legend, &mut open, row) {
                self.at += size.cols;
                continue;
            }
            letters.clear();
            self.letters(&alphabet, size.cols, &mut letters)?;
            pack(&letters, legend, &mut open, row);
            look_at(self, row, &letters)?;
        }
        Ok(open)
    }
}

/// Makes `row` of the bytes that begin `text`, and says whether the `legend` has them all.
#[inline(always)]
pub(super) fn pack(text: &[u8], legend: Legend, open: &mut BitGrid, row: usize) -> bool {
    let mut unknown = 0;
    let mut cells_of = |block: &[u8], wanted: u64| {
        let cells = wanted & !matches(block, legend.wall);
        unknown |= cells & !matches(block, legend.open);
        cells
    };
    let (whole, rest) = text.split_at(open.size.cols / 64 * 64);
    let first = open.bit_at(Pos { row, col: 0 }) / 64;
    for (word, block) in open.words[first..].iter_mut().zip(whole.chunks_exact(64)) {
        *word = cells_of(block, u64::MAX);
    }
    open.put_strip(Pos { row, col: whole.len() }, cells_of(rest, first_bits(open.size.cols % 64)));
    unknown == 0
}

/// The letters that must each stand once, and where they have been seen.
struct Marks<const N: usize> {
    letters: [u8; N],
    places: [Option<Pos>; N],
}

impl<const N: usize> Marks<N> {
    fn note(&mut self, input: &Input, row: usize, cells: &[u8]) -> Result<()> {
        for (place, mark) in self.places.iter_mut().zip(self.letters) {
            let cols = if cells.contains(&mark) { cells.len() } else { 0 };
            for col in (0..cols).filter(|&col| cells[col] == mark) {
                if place.replace(Pos { row, col }).is_some() {
                    return Err(input.repeated_mark(mark, Pos { row, col }));
                }
            }
        }
        Ok(())
    }

    fn all_found(&self, input: &Input) -> Result<[Pos; N]> {
        match self.places.iter().position(Option::is_none) {
            Some(missing) => Err(input.missing_mark(self.letters[missing])),
            None => Ok(self.places.map(Option::unwrap_or_default)),
        }
    }

    /// The first layer is taken for the floor. A cell of a later one shows as that layer's first kind.
    #[cfg(gridflood_trace)]
    fn trace_map(&self, grids: &[BitGrid], layers: &[&[u8]]) {
        let Some(floor) = grids.first() else { return };
        let first_kind = |layer: &[u8]| layer.iter().copied().find(|it| !self.letters.contains(it));
        crate::trace::map(floor.size(), |pos| {
            let mark = self.places.iter().position(|&place| place == Some(pos));
            let layer = (1..grids.len()).find(|&layer| grids[layer][pos]);
            let letter = mark.map(|mark| self.letters[mark]).or_else(|| first_kind(layers[layer?]));
            letter.map_or(if floor[pos] { '.' } else { '#' }, char::from)
        });
    }
}
