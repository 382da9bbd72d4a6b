//! Reading a map straight into bits.
//!
//! A row of packed cells is decoded where it lies in the buffer, 64 cells a step. Any other row (one
//! with a mark, with spaces, with a fault) goes to the reader of letters, which packs it first.
//! A C export, whose grids are small, has no room for the first way.

#[cfg(not(gridflood_lean))]
use super::letters::is_drawn;
use super::{Input, Result};
use crate::bits::first_bits;
use crate::simd::matches;
use crate::{BitGrid, Pos, Size};
use alloc::vec::Vec;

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
    #[inline(always)]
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
    #[inline(always)]
    pub fn marked_bits<const N: usize>(
        &mut self,
        size: Size,
        legend: Legend,
        marks: [u8; N],
    ) -> Result<Marked<N>> {
        let kinds = [legend.open, legend.wall];
        #[cfg(not(gridflood_lean))]
        assert!(
            !is_drawn(&kinds),
            "where a space or a comma is a cell, use bits_of_kinds or bit_layers"
        );
        let mut open = BitGrid::empty(self.within_limit(size)?);
        let places = self.read_blocks(size, &kinds, marks, |first, block, cells| {
            open.put_word(first, cells & !matches(block, legend.wall));
        })?;
        #[cfg(gridflood_trace)]
        trace_map(&[open.clone()], &[], marks, places);
        Ok(Marked { open, marks: places })
    }

    /// Like [`bits`](Input::bits), for a map with several kinds of `open` cell or of `walls`. Each
    /// kind adds a little to the time. One may be a space, by the rules of [`grid`](Input::grid).
    ///
    /// ```
    /// use gridflood::{Input, Pos, Size};
    /// let mut input = Input::new(".G@T".as_bytes());
    /// let open = input.bits_of_kinds(Size::new(1, 4), b".G", b"@T").unwrap();
    /// assert!(open[Pos::new(0, 1)] && !open[Pos::new(0, 3)]);
    /// ```
    pub fn bits_of_kinds(&mut self, size: Size, open: &[u8], walls: &[u8]) -> Result<BitGrid> {
        let Layered { layers: [open], .. } =
            self.bit_layers(size, &[open, walls].concat(), [open], [])?;
        Ok(open)
    }

    /// Several sets of cells from one map: for each of `layers`, the cells written as any of its
    /// bytes. A cell is one of `kinds`, read as by [`grid`](Input::grid), or one of `marks`, each
    /// of which stands exactly once.
    ///
    /// Takes O(cells × layers) time, 64 cells a step, and a bit a cell for each layer.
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
        let kinds: Vec<u8> = kinds.iter().copied().filter(|kind| !marks.contains(kind)).collect();
        self.within_limit(size)?;
        let mut grids = layers.map(|_| BitGrid::empty(size));
        let places = self.read_blocks(size, &kinds, marks, |first, block, cells| {
            for (grid, layer) in grids.iter_mut().zip(layers) {
                grid.put_word(first, cells & any_of(block, layer));
            }
        })?;
        #[cfg(gridflood_trace)]
        trace_map(&grids, &layers, marks, places);
        Ok(Layered { layers: grids, marks: places })
    }

    /// Gives `store` each block of 64 bytes, with the place of its first cell and a mask of its
    /// cells. A wrong block may come before the right one. Returns where the marks stand, which are not among `kinds`.
    ///
    /// Inlined, so that the bytes of a legend become constants.
    #[inline(always)]
    fn read_blocks<const N: usize>(
        &mut self,
        size: Size,
        kinds: &[u8],
        marks: [u8; N],
        mut store: impl FnMut(Pos, &[u8], u64),
    ) -> Result<[Pos; N]> {
        let meanings = self.begin_letters(&[kinds, &marks].concat());
        let mut found = [None; N];
        let mut letters = Vec::new();
        self.each_row(size.rows, size.cols, |input, row| {
            #[cfg(all(gridflood_lean, not(gridflood_export)))]
            input.enter_row();
            #[cfg(not(gridflood_export))]
            if store_row(input.source.buffer(), row, size.cols, kinds, &mut store) {
                input.consume(size.cols);
                return Ok(());
            }
            letters.clear();
            input.letters(&meanings, size.cols, &mut letters)?;
            letters.resize(size.cols + 63, 0);
            if store_row(&letters, row, size.cols, kinds, &mut store) {
                return Ok(());
            }
            for (place, mark) in found.iter_mut().zip(marks) {
                for col in (0..size.cols).filter(|&col| letters[col] == mark) {
                    if place.replace(Pos::new(row, col)).is_some() {
                        #[cfg(not(gridflood_lean))]
                        return Err(input.bad_mark(mark, *place));
                        #[cfg(gridflood_lean)]
                        return Err(input.error("a mark is repeated"));
                    }
                }
            }
            Ok(())
        })?;
        match found.iter().position(Option::is_none) {
            None => Ok(found.map(Option::unwrap_or_default)),
            #[cfg(not(gridflood_lean))]
            Some(missing) => Err(self.bad_mark(marks[missing], None)),
            #[cfg(gridflood_lean)]
            Some(_) => Err(self.error("a mark is missing")),
        }
    }
}

/// Stores the first `cols` bytes of `text` as `row`, if 63 more follow to fill the last block. Says
/// whether it has, and all of them were `kinds`.
#[inline(always)]
fn store_row(
    text: &[u8],
    row: usize,
    cols: usize,
    kinds: &[u8],
    mut store: impl FnMut(Pos, &[u8], u64),
) -> bool {
    let mut is_known = text.len() >= cols + 63;
    for (col, block) in (0..cols).step_by(64).zip(text.chunks_exact(64)) {
        let cells = first_bits(cols - col);
        is_known &= cells & !any_of(block, kinds) == 0;
        store(Pos::new(row, col), block, cells);
    }
    is_known
}

/// Bit `i` says whether `block[i]` is one of `bytes`.
#[inline(always)]
fn any_of(block: &[u8], bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |bits, &byte| bits | matches(block, byte))
}

/// The first layer is taken for the floor. A cell of a later one shows as that layer's first kind.
#[cfg(gridflood_trace)]
fn trace_map<const N: usize>(
    grids: &[BitGrid],
    layers: &[&[u8]],
    marks: [u8; N],
    places: [Pos; N],
) {
    let Some(floor) = grids.first() else { return };
    crate::trace::map(floor.size(), |pos| {
        let mark = (0..N).find(|&mark| places[mark] == pos).map(|mark| marks[mark]);
        let layer = (1..grids.len()).find(|&layer| grids[layer][pos]);
        let kind = layer
            .and_then(|layer| layers[layer].iter().copied().find(|kind| !marks.contains(kind)));
        mark.or(kind).map_or(if floor[pos] { '.' } else { '#' }, char::from)
    });
}
