//! The fast path of the bit readers: 64 tidy cells become one word.
//!
//! It never refuses. It stops before the first word that is not plainly right (a mark, odd
//! spacing, a fault, the end of the buffer) and leaves that word to the cell-by-cell reader.

use crate::bits::first_bits;
use crate::simd::matches;
use crate::{BitGrid, Pos};

const EVEN: u64 = 0x5555_5555_5555_5555;

/// The bytes that stand for a bit that is set, and for one that is clear.
#[derive(Clone, Copy)]
pub(super) struct Key<'a> {
    pub set: &'a [u8],
    pub clear: &'a [u8],
}

/// What a [`Key`] makes of 64 bytes, at a bit a byte.
struct Decoded {
    set: u64,
    /// The bytes that are cells of either kind.
    known: u64,
}

impl Key<'_> {
    #[inline(always)]
    fn decode(self, block: &[u8]) -> Decoded {
        let any_of = |bytes: &[u8]| bytes.iter().fold(0, |all, &byte| all | matches(block, byte));
        let set = any_of(self.set);
        Decoded { set, known: set | any_of(self.clear) }
    }
}

/// How far a function has got: so many cells or rows, in so many bytes.
#[derive(Default)]
pub(super) struct Taken {
    pub count: usize,
    pub bytes: usize,
}

/// Takes rows from `first` on, each right after a line break. Whether the last one ends where it
/// should is for the caller to check.
#[inline(always)]
pub(super) fn take_lines(text: &[u8], key: Key, grid: &mut BitGrid, first: usize) -> Taken {
    let mut taken = take_short_lines(text, key, grid, first);
    while first + taken.count < grid.size.rows {
        let ([b'\n', line @ ..] | [b'\r', b'\n', line @ ..]) = &text[taken.bytes..] else { break };
        let cells = take_cells(line, key, grid, Pos::new(first + taken.count, 0));
        if cells.count < grid.size.cols {
            break;
        }
        taken.count += 1;
        taken.bytes = text.len() - line.len() + cells.bytes;
    }
    taken
}

/// Takes narrow rows several at a time. Every block begins at a line break, so the breaks and the
/// cells must stand at the same places in all of them:
///
/// ```text
/// block     / . # / . . / # .       / is a line break
/// breaks    1 0 0 1 0 0 1 0 0
/// rows      1 0 0 0 1 1 0 0 0 1 0 0
/// ```
#[inline(always)]
fn take_short_lines(text: &[u8], key: Key, grid: &mut BitGrid, first: usize) -> Taken {
    let mut taken = Taken::default();
    let break_bytes = if text.first() == Some(&b'\r') { 2 } else { 1 };
    let line_bytes = break_bytes + grid.size.cols;
    let lines = 64 / line_bytes.max(grid.pitch);
    if lines < 2 {
        return taken;
    }
    let starts = (0..lines).fold(0, |starts, line| starts | 1 << (line * line_bytes));
    let feeds = starts << (break_bytes - 1);
    let returns = starts & !feeds;
    let cells = first_bits(lines * line_bytes) & !(starts | feeds);
    while first + taken.count + lines <= grid.size.rows {
        let Some(block) = text.get(taken.bytes..taken.bytes + 64) else { break };
        let Decoded { set, known } = key.decode(block);
        if cells & !known | feeds & !matches(block, b'\n') | returns & !matches(block, b'\r') != 0 {
            break;
        }
        let row =
            |line: usize| set >> (line * line_bytes + break_bytes) & first_bits(grid.size.cols);
        let rows = (0..lines).fold(0, |rows, line| rows | row(line) << (line * grid.pitch));
        grid.append(grid.bit_at(Pos::new(first + taken.count, 0)), rows);
        taken.count += lines;
        taken.bytes += lines * line_bytes;
    }
    taken
}

/// Takes cells of a row from `first` on: whole words of them, or all that are left.
#[inline(always)]
pub(super) fn take_cells(text: &[u8], key: Key, grid: &mut BitGrid, first: Pos) -> Taken {
    if let Some(&gap @ (b' ' | b',' | b'\t' | b';')) = text.get(1) {
        return take_spaced_word(text, key, gap, grid, first).unwrap_or_default();
    }
    let wanted = grid.size.cols - first.col;
    let first_bit = grid.bit_at(first);
    let mut count = 0;
    for block in text.chunks_exact(64).take(wanted.div_ceil(64)) {
        let Decoded { set, known } = key.decode(block);
        let cells = first_bits(wanted - count);
        if cells & !known != 0 {
            break;
        }
        grid.append(first_bit + count, set & cells);
        count += 64;
    }
    Taken { count: count.min(wanted), bytes: count.min(wanted) }
}

/// Takes up to 64 cells with one `gap` between them: half a word from each block.
#[inline(always)]
fn take_spaced_word(
    text: &[u8],
    key: Key,
    gap: u8,
    grid: &mut BitGrid,
    first: Pos,
) -> Option<Taken> {
    let count = (grid.size.cols - first.col).min(64);
    // What follows the last cell may be a line break: leave it.
    let bytes = 2 * count - 1;
    let mut word = 0;
    for at in (0..bytes).step_by(64) {
        let block = text.get(at..at + 64)?;
        let Decoded { set, known } = key.decode(block);
        let tidy = known & EVEN | matches(block, gap) & !EVEN;
        let wanted = first_bits(bytes - at);
        if wanted & !tidy != 0 {
            return None;
        }
        word |= even_bits(set & wanted) << (at / 2);
    }
    grid.append(grid.bit_at(first), word);
    Some(Taken { count, bytes })
}

/// Closes the gaps between the even bits, whose odd neighbours must be 0. Each round joins
/// neighbouring groups, so they double in width:
///
/// ```text
/// a.b.c.d.e.f.g.h.
/// ab..cd..ef..gh..
/// abcd....efgh....
/// abcdefgh........
/// ```
fn even_bits(mut bits: u64) -> u64 {
    for width in [1, 2, 4, 8, 16] {
        // Dividing gives runs of `2 * width` ones and as many zeros.
        bits = (bits | bits >> width) & (u64::MAX / ((1 << (2 * width)) + 1));
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use alloc::vec::Vec;
    use proptest::prelude::*;

    const KEY: Key = Key { set: b".", clear: b"#" };

    fn letter(open: bool) -> u8 {
        b"#."[open as usize]
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn it_takes_the_tidy_words_and_no_more(
            cells in prop::collection::vec(any::<bool>(), 2..200),
            spaced: bool,
            fault in prop::option::of(0..200usize),
        ) {
            let fault = fault.filter(|&at| at < cells.len());
            let mut text = Vec::new();
            for (col, &open) in cells.iter().enumerate() {
                text.push(if fault == Some(col) { b'x' } else { letter(open) });
                text.extend(spaced.then_some(b' '));
            }
            text.extend([b'\n'; 64]);
            let tidy = fault.map_or(cells.len(), |at| at / 64 * 64);
            let tidy = if spaced { tidy.min(64) } else { tidy };
            let size = Size::new(1, cells.len());
            let mut grid = BitGrid::empty(size);
            prop_assert_eq!(take_cells(&text, KEY, &mut grid, Pos::new(0, 0)).count, tidy);
            prop_assert_eq!(grid, BitGrid::from_fn(size, |pos| pos.col < tidy && cells[pos.col]));
        }

        #[test]
        fn short_lines_are_taken_in_blocks_up_to_any_fault(
            cols in 1..31usize,
            cells in prop::collection::vec(any::<bool>(), 200..400),
            line_break in prop::sample::select(&["\n", "\r\n"][..]),
            fault in 1..600usize,
        ) {
            let size = Size::new(cells.len() / cols, cols);
            let mut text = Vec::new();
            for row in cells.chunks_exact(cols) {
                text.extend(line_break.bytes().chain(row.iter().copied().map(letter)));
            }
            text.resize(700, b'\n');
            text[fault] = b'x';
            let mut grid = BitGrid::empty(size);
            let taken = take_short_lines(&text, KEY, &mut grid, 0);
            let line_bytes = line_break.len() + cols;
            let tidy_bytes = fault.min(size.rows * line_bytes).min(700 - 64);
            prop_assert_eq!(taken.bytes, taken.count * line_bytes);
            prop_assert!(taken.bytes <= fault && taken.bytes + 64 > tidy_bytes);
            let is_open = |pos: Pos| pos.row < taken.count && cells[pos.row * cols + pos.col];
            prop_assert_eq!(grid, BitGrid::from_fn(size, is_open));
        }
    }
}
