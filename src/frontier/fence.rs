//! A grid laid out flat inside a fence, so that a move is one addition and needs no bounds.
//!
//! Each place of the layout is a *slot*. One fence serves the end of a row and the start of the
//! next, and likewise between levels:
//!
//! ```text
//! # # # #     a margin, as long as the longest move
//! a a a #
//! a a a #     level a
//! # # # #
//! b b b #
//! b b b #     level b
//! # # # #     and the margin again
//! ```

use crate::{Grid, Offset, Pos, Size};
use alloc::{vec, vec::Vec};

/// Which slot each cell has.
#[derive(Clone, Copy, Debug)]
pub struct Fence {
    pub size: Size,
    pub level_rows: usize,
    /// Rows of fence below each level.
    gap_rows: usize,
    /// From one row to the next.
    pub row_slots: u32,
    /// From one level to the next.
    pub level_slots: u32,
    /// No move goes farther.
    pub margin: u32,
    pub slots: usize,
}

impl Fence {
    /// The fence is as thick as `reach`: no move may go more rows or columns.
    pub fn new(size: Size, levels: usize, reach: Size) -> Fence {
        let level_rows = (size.rows / levels).max(1);
        let row_slots = (size.cols + reach.cols).max(1);
        let level_slots = (level_rows + reach.rows) * row_slots;
        let margin = if levels > 1 { level_slots } else { reach.rows * row_slots + reach.cols };
        let slots = levels * level_slots + 2 * margin;
        assert!(slots <= u32::MAX as usize, "the grid is too large");
        Fence {
            size,
            level_rows,
            gap_rows: reach.rows,
            row_slots: row_slots as u32,
            level_slots: level_slots as u32,
            margin: margin as u32,
            slots,
        }
    }

    /// Panics if `pos` is off the grid.
    #[inline]
    #[track_caller]
    pub fn slot_of(&self, pos: Pos) -> u32 {
        self.size.assert_contains(pos);
        let level = if pos.row < self.level_rows { 0 } else { pos.row / self.level_rows };
        let row = pos.row + level * self.gap_rows;
        self.margin + row as u32 * self.row_slots + pos.col as u32
    }

    /// It cannot panic, so the compiler drops it where the answer is not used.
    #[inline]
    pub fn pos_at(&self, slot: u32) -> Pos {
        let slot = slot.wrapping_sub(self.margin);
        let gaps = (slot / self.level_slots.max(1)) as usize * self.gap_rows;
        let row_slots = self.row_slots.max(1);
        Pos::new((slot / row_slots) as usize - gaps, (slot % row_slots) as usize)
    }

    /// What a move adds to a slot, wrapping.
    pub fn slots_along(&self, by: Offset) -> u32 {
        (by.rows * self.row_slots as isize + by.cols) as u32
    }

    /// The `value` of each cell of `map` in its slot, and `outside` in the others.
    pub fn lay_out<T: Copy, U: Copy>(
        &self,
        map: &Grid<T>,
        outside: U,
        value: impl Fn(T) -> U,
    ) -> Vec<U> {
        let mut laid_out = vec![outside; self.slots];
        for (row, cells) in map.cells.chunks(self.size.cols.max(1)).enumerate() {
            let slots = &mut laid_out[self.slot_of(Pos::new(row, 0)) as usize..];
            slots.iter_mut().zip(cells).for_each(|(slot, &cell)| *slot = value(cell));
        }
        laid_out
    }
}
