//! The fast path of the reader: 64 tidy cells become one word.
//!
//! It never refuses. It stops before the first word that is not plainly right (a mark, odd
//! spacing, a fault, the end of the buffer) and leaves that word to the cell-by-cell reader.

use super::{Input, Legend};
use crate::{simd::matches, BitGrid};

const EVEN: u64 = 0x5555_5555_5555_5555;

#[derive(Default)]
pub(super) struct Taken {
    pub cells: usize,
    pub bytes: usize,
}

/// Takes rows from `first` on, each right after a line break, and returns how many. Whether the
/// last one ends where it should is for the caller to check.
pub(super) fn take_lines(
    input: &mut Input,
    key: Legend,
    open: &mut BitGrid,
    first: usize,
) -> usize {
    let (mut text, mut row, size) = (input.window(), first, open.size);
    while let ([b'\n', line @ ..] | [b'\r', b'\n', line @ ..], true) = (text, row < size.rows) {
        let taken = take(line, key, size.cols, open.row_mut(row));
        if taken.cells < size.cols {
            break;
        }
        (text, row) = (&line[taken.bytes..], row + 1);
    }
    input.consume(input.window().len() - text.len());
    input.line += row - first;
    row - first
}

/// Turns the start of `text` into `words`: whole words, or all the `wanted` cells.
#[inline(always)]
pub(super) fn take(text: &[u8], key: Legend, wanted: usize, words: &mut [u64]) -> Taken {
    if let Some(&gap @ (b' ' | b',' | b'\t' | b';')) = text.get(1) {
        // Half a word from each block. The last cell's separator may be a line break: leave it.
        let (cells, mut word) = (wanted.min(64), 0);
        let bytes = 2 * cells - 1;
        for at in (0..bytes).step_by(64) {
            let Some(block) = text.get(at..at + 64) else { return Taken::default() };
            let (open, mask) = (matches(block, key.open), first_bits(bytes - at));
            let valid = (open | matches(block, key.wall)) & EVEN;
            if (valid | matches(block, gap) & !EVEN) & mask != mask {
                return Taken::default();
            }
            word |= even_bits(open & mask) << (at / 2);
        }
        words[0] = word;
        return Taken { cells, bytes };
    }
    let mut cells = 0;
    for (word, block) in words.iter_mut().zip(text.chunks_exact(64)) {
        let (open, mask) = (matches(block, key.open), first_bits(wanted - cells));
        if !(open | matches(block, key.wall)) & mask != 0 {
            break;
        }
        *word = open & mask;
        cells = wanted.min(cells + 64);
        if cells == wanted {
            break;
        }
    }
    Taken { cells, bytes: cells }
}

fn first_bits(count: usize) -> u64 {
    !0 >> 64usize.saturating_sub(count)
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
    use alloc::{vec, vec::Vec};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn it_takes_the_tidy_words_and_no_more(
            cells in prop::collection::vec(any::<bool>(), 2..200),
            spaced: bool,
            fault in prop::option::of(0..200usize),
        ) {
            let mut row: Vec<u8> = cells.iter().map(|&open| if open { b'.' } else { b'#' }).collect();
            let fault = fault.filter(|&at| at < row.len());
            fault.into_iter().for_each(|at| row[at] = b'x');
            let mut text: Vec<u8> = row.iter().flat_map(|&cell| [cell, b' '][..1 + spaced as usize].to_vec()).collect();
            text.extend([b'\n'; 64]);
            let tidy = fault.map_or(cells.len(), |at| at / 64 * 64).min(if spaced { 64 } else { 200 });
            let legend = Legend { open: b'.', wall: b'#' };
            let mut words = vec![0; 4];
            prop_assert_eq!(take(&text, legend, cells.len(), &mut words).cells, tidy);
            for col in 0..256 {
                prop_assert_eq!(words[col / 64] >> (col % 64) & 1 == 1, col < tidy && cells[col]);
            }
        }
    }
}
