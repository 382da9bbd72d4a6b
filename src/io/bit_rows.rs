//! Reading a map straight into bits.
//!
//! Each row goes to [`packed`] first, and only a word that it leaves is read cell by cell.

use super::error::{Quoted, Result};
use super::packed::{self, Key, Taken};
use super::rows::{Alphabet, RowStart};
use super::scanner::{is_separator, Input};
use crate::target::IS_C_EXPORT;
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
        let has_separator = is_separator(legend.open) || is_separator(legend.wall);
        assert!(
            !has_separator,
            "where a space or a comma is a cell, use bits_of_kinds or bit_layers"
        );
        let alphabet = [&[legend.open, legend.wall], &marks[..]].concat();
        let rule = LayerRule {
            tidy: Key { set: &[legend.open], clear: &[legend.wall] },
            clear: &[legend.wall],
        };
        let Layered { layers: [open], marks } = self.read_layers(size, &alphabet, [rule], marks)?;
        Ok(Marked { open, marks })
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
        let alphabet = [&kinds, &marks[..]].concat();
        let pick = |bytes: &[u8], is_set: bool| -> [Vec<u8>; L] {
            layers.map(|layer| {
                bytes.iter().copied().filter(|byte| layer.contains(byte) == is_set).collect()
            })
        };
        let set_kinds = pick(&kinds, true);
        let clear_kinds = pick(&kinds, false);
        let clear_cells = pick(&alphabet, false);
        let rules = core::array::from_fn(|layer| LayerRule {
            tidy: Key { set: &set_kinds[layer], clear: &clear_kinds[layer] },
            clear: &clear_cells[layer],
        });
        if kinds.iter().copied().any(is_separator) {
            return self.drawn_layers(size, &alphabet, rules, marks);
        }
        self.read_layers(size, &alphabet, rules, marks)
    }

    /// Where a space is a cell, the reader of letters knows the rules.
    fn drawn_layers<const L: usize, const N: usize>(
        &mut self,
        size: Size,
        alphabet: &[u8],
        rules: [LayerRule; L],
        marks: [u8; N],
    ) -> Result<Layered<L, N>> {
        let letters = self.grid(size, alphabet)?;
        let layers = rules.map(|rule| BitGrid::cells_where(&letters, |&cell| rule.is_set(cell)));
        let mut map = Layered { layers, marks: [Pos::default(); N] };
        for (place, mark) in map.marks.iter_mut().zip(marks) {
            *place = self.sole_mark(&letters, mark)?;
        }
        Ok(map)
    }

    /// Inlined, as is all that it calls for a tidy row, so that a legend's bytes become constants.
    #[inline(always)]
    fn read_layers<const L: usize, const N: usize>(
        &mut self,
        size: Size,
        alphabet: &[u8],
        rules: [LayerRule; L],
        marks: [u8; N],
    ) -> Result<Layered<L, N>> {
        self.within_limit(size)?;
        let mut layers = rules.map(|_| BitGrid::empty(size));
        let mut found = [None; N];
        let alphabet = Alphabet(alphabet);
        BitRows { size, alphabet, rules, layers: &mut layers, marks, found: &mut found }
            .read_all(self, rules.map(|rule| rule.tidy))?;
        let mut map = Layered { layers, marks: [Pos::default(); N] };
        for (index, found) in found.iter().enumerate() {
            let missing = || self.error(&[&"the grid has no ", &Quoted(&[marks[index]])]);
            map.marks[index] = found.ok_or_else(missing)?;
        }
        self.note_grid();
        #[cfg(gridflood_trace)]
        trace_map(&map, rules, marks);
        Ok(map)
    }
}

/// Which cells a layer holds.
#[derive(Clone, Copy)]
struct LayerRule<'a> {
    /// For the fast path, which must stop at a mark and so knows none.
    tidy: Key<'a>,
    /// Every cell that the layer does not hold, marks included.
    clear: &'a [u8],
}

impl LayerRule<'_> {
    fn is_set(&self, cell: u8) -> bool {
        self.clear.iter().all(|&clear| clear != cell)
    }
}

struct BitRows<'a, const L: usize, const N: usize> {
    size: Size,
    alphabet: Alphabet<'a>,
    rules: [LayerRule<'a>; L],
    layers: &'a mut [BitGrid; L],
    marks: [u8; N],
    found: &'a mut [Option<Pos>; N],
}

impl<const L: usize, const N: usize> BitRows<'_, L, N> {
    #[inline(always)]
    fn read_all(&mut self, input: &mut Input, keys: [Key; L]) -> Result<()> {
        let mut row = 0;
        while row < self.size.rows {
            let mut start = input.begin_row(row, self.size)?;
            self.read_row(input, keys, row)?;
            row += 1;
            let lines =
                self.take(input, keys, |text, key, grid| packed::take_lines(text, key, grid, row));
            if lines > 0 {
                row += lines;
                input.line += lines;
                start = RowStart::OwnLine;
            }
            input.end_row(start, self.size, &self.alphabet)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn read_row(&mut self, input: &mut Input, keys: [Key; L], row: usize) -> Result<()> {
        let mut next = Pos::new(row, 0);
        while next.col < self.size.cols {
            input.next_on_line()?;
            next.col += match self
                .take(input, keys, |text, key, grid| packed::take_cells(text, key, grid, next))
            {
                0 => self.word_by_cells(input, next)?,
                cells => cells,
            };
        }
        Ok(())
    }

    /// Runs a fast path for each layer, and returns its count. All layers know the same bytes, so
    /// it gets equally far in each.
    #[inline(always)]
    fn take(
        &mut self,
        input: &mut Input,
        keys: [Key; L],
        fast: impl Fn(&[u8], Key, &mut BitGrid) -> Taken,
    ) -> usize {
        // A C export has no room for the fast paths, and its grids are small.
        if IS_C_EXPORT {
            return 0;
        }
        let mut taken = Taken::default();
        for (&key, grid) in keys.iter().zip(self.layers.iter_mut()) {
            taken = fast(input.window(), key, grid);
        }
        if taken.bytes > 0 {
            input.consume(taken.bytes);
        }
        taken.count
    }

    /// The plain twin of [`packed::take_cells`]: it knows every spelling, and names every fault.
    /// Returns how many cells it read.
    fn word_by_cells(&mut self, input: &mut Input, first: Pos) -> Result<usize> {
        let count = (self.size.cols - first.col).min(64);
        for col in first.col..first.col + count {
            let pos = Pos::new(first.row, col);
            let cell = input.cell(col, self.size, &self.alphabet)?;
            for (rule, grid) in self.rules.iter().zip(self.layers.iter_mut()) {
                grid.put(grid.bit_at(pos), rule.is_set(cell));
            }
            if let Some(mark) = self.marks.iter().position(|&mark| mark == cell) {
                if self.found[mark].replace(pos).is_some() {
                    return Err(input.error(&[&"the grid has a second ", &Quoted(&[cell])]));
                }
            }
        }
        Ok(count)
    }
}

/// The first layer is taken for the floor. A cell of a later one shows as that layer's first kind.
#[cfg(gridflood_trace)]
fn trace_map<const L: usize, const N: usize>(
    map: &Layered<L, N>,
    rules: [LayerRule; L],
    marks: [u8; N],
) {
    let Some(floor) = map.layers.first() else { return };
    crate::trace::map(floor.size(), |pos| {
        let mark = (0..N).find(|&mark| map.marks[mark] == pos).map(|mark| marks[mark]);
        let layer = (1..L).find(|&layer| map.layers[layer][pos]);
        let kind = layer.and_then(|layer| rules[layer].tidy.set.first().copied());
        mark.or(kind).map_or(if floor[pos] { '.' } else { '#' }, char::from)
    });
}
