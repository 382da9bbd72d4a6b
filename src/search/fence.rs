//! A grid laid out flat inside a fence, so that a move is one addition and needs no bounds.
//!
//! The fence is as thick as the longest move. One fence serves the end of a row and the start of
//! the next, and likewise between levels:
//!
//! ```text
//! # # # #     a margin, as long as the longest stride
//! a a a #
//! a a a #     level a
//! # # # #
//! b b b #
//! b b b #     level b
//! # # # #     and the margin again
//! ```

use crate::{Grid, Move, Offset, Pos, Size};
use alloc::vec::Vec;
use core::num::NonZeroU32;

/// A move as the search makes it.
#[derive(Clone, Copy)]
pub(super) struct Stride<M> {
    /// What it adds to a slot, wrapping.
    pub(super) slots: u32,
    pub(super) offset: Offset,
    /// `None` for a change of level.
    pub(super) by: Option<M>,
    /// Its place among the strides.
    pub(super) index: u32,
}

/// Which slot of the flat layout each cell has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fence {
    pub(super) size: Size,
    pub(super) level_rows: usize,
    /// Rows of fence below each level.
    gap_rows: usize,
    row_slots: NonZeroU32,
    level_slots: NonZeroU32,
    margin: u32,
    /// How many slots there are.
    pub(super) slots: usize,
}

impl Fence {
    /// The layout for these `moves`, and their strides. A move too long for the grid has none.
    pub(super) fn new<M: Move>(size: Size, levels: usize, moves: &[M]) -> (Fence, Vec<Stride<M>>) {
        let level_rows = size.rows / levels;
        let fits = |by: &&M| {
            let Offset { rows, cols } = by.offset();
            rows.unsigned_abs() < level_rows && cols.unsigned_abs() < size.cols
        };
        let offsets = || moves.iter().filter(fits).map(|by| by.offset());
        let gap_rows = offsets().map(|by| by.rows.unsigned_abs()).max().unwrap_or(0);
        let gap_cols = offsets().map(|by| by.cols.unsigned_abs()).max().unwrap_or(0);
        let row_slots = size.cols + gap_cols;
        let level_slots = (level_rows + gap_rows) * row_slots;
        let margin = if levels > 1 { level_slots } else { gap_rows * row_slots + gap_cols };
        let slots = levels * level_slots + 2 * margin;
        assert!(slots <= u32::MAX as usize, "the grid is too large");

        let level_ways: &[isize] = if levels > 1 { &[-1, 1] } else { &[] };
        let mut strides = Vec::with_capacity(level_ways.len() + moves.len());
        let mut add = |slots: isize, offset, by| {
            strides.push(Stride { slots: slots as u32, offset, by, index: strides.len() as u32 });
        };
        for way in level_ways {
            add(way * level_slots as isize, Offset::new(way * level_rows as isize, 0), None);
        }
        for &by in moves.iter().filter(fits) {
            add(by.offset().rows * row_slots as isize + by.offset().cols, by.offset(), Some(by));
        }
        let divisor = |slots: usize| NonZeroU32::new(slots as u32).unwrap_or(NonZeroU32::MIN);
        let fence = Fence {
            size,
            level_rows: level_rows.max(1),
            gap_rows,
            row_slots: divisor(row_slots),
            level_slots: divisor(level_slots),
            margin: margin as u32,
            slots,
        };
        (fence, strides)
    }

    #[cfg(gridflood_trace)]
    pub(super) fn levels(&self) -> usize {
        self.size.rows / self.level_rows
    }

    /// Panics if `pos` is off the grid.
    #[inline]
    #[track_caller]
    pub(super) fn slot_of(&self, pos: Pos) -> u32 {
        self.size.assert_contains(pos);
        let level = if pos.row < self.level_rows { 0 } else { pos.row / self.level_rows };
        let row = pos.row + level * self.gap_rows;
        self.margin + row as u32 * self.row_slots.get() + pos.col as u32
    }

    /// The nodes are one copy of the slots after another.
    #[inline(always)]
    pub(super) fn slot_of_node(&self, node: u32) -> u32 {
        node % self.slots as u32
    }

    /// It cannot panic, so the compiler drops it from a search whose rules never ask.
    #[inline(always)]
    pub(super) fn pos_of(&self, slot: u32) -> Pos {
        let slot = slot.wrapping_sub(self.margin);
        let gaps = (slot / self.level_slots) as usize * self.gap_rows;
        Pos::new((slot / self.row_slots) as usize - gaps, (slot % self.row_slots) as usize)
    }

    /// The `value` of each cell of `map` in its slot, and `outside` in the others.
    #[inline(always)]
    pub(super) fn lay_out<T: Copy, U: Copy>(
        &self,
        map: &Grid<T>,
        outside: U,
        value: impl Fn(T) -> U,
    ) -> Vec<U> {
        let mut laid_out = alloc::vec![outside; self.slots];
        for row in 0..self.size.rows {
            let slots = &mut laid_out[self.slot_of(Pos::new(row, 0)) as usize..];
            slots.iter_mut().zip(map.row(row)).for_each(|(slot, &cell)| *slot = value(cell));
        }
        laid_out
    }
}
