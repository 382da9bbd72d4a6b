//! A map made ready for questions.

use super::flags::{wipe, Flags};
use crate::frontier::fence::Fence;
use crate::frontier::marks::Mark;
use crate::{Grid, Move, Offset, Size};
use alloc::vec::Vec;

/// A move as the search makes it.
#[derive(Clone, Copy)]
pub(super) struct Stride<M> {
    /// What it adds to a slot, wrapping.
    pub slots: u32,
    pub offset: Offset,
    /// `None` for a change of level.
    pub by: Option<M>,
}

impl<M: Move> Stride<M> {
    #[inline(always)]
    pub(super) fn of(by: M, fence: &Fence) -> Self {
        Stride { slots: fence.slots_along(by.offset()), offset: by.offset(), by: Some(by) }
    }
}

/// The first and the last slot that a question has been on. No flag is more than a stride from them.
#[derive(Clone, Copy)]
pub(super) struct Touched {
    first: u32,
    last: u32,
}

impl Touched {
    pub const NONE: Touched = Touched { first: u32::MAX, last: 0 };

    pub fn add(&mut self, slot: u32) {
        self.first = self.first.min(slot);
        self.last = self.last.max(slot);
    }
}

/// All that a search keeps from one question to the next.
pub(super) struct Board<T, M> {
    pub fence: Fence,
    pub strides: Vec<Stride<M>>,
    /// By slot.
    pub cells: Vec<T>,
    /// By node: one layer of slots after another.
    pub marks: Vec<Flags>,
    pub touched: Touched,
    /// For [`Pricing::keeps`](super::pricing::Pricing::keeps).
    pub best: Vec<u32>,
}

impl<T: Copy, M: Move> Board<T, M> {
    /// A move that is too long for the grid gets no stride, so the fence need not be that thick.
    pub(super) fn new(
        map: &Grid<T>,
        levels: usize,
        moves: &[M],
        is_wall: impl Fn(T) -> bool,
    ) -> Self {
        let level = Size::new(map.rows() / levels, map.cols());
        let length = |by: &M| [by.offset().rows, by.offset().cols].map(isize::unsigned_abs);
        let moves =
            moves.iter().filter(|by| length(by)[0] < level.rows && length(by)[1] < level.cols);
        let longest = |axis: usize| moves.clone().map(|by| length(by)[axis]).max().unwrap_or(0);
        let fence = Fence::new(map.size(), levels, Size::new(longest(0), longest(1)));
        let mut strides = Vec::new();
        for way in [-1, 1].iter().filter(|_| levels > 1) {
            let slots = (way * fence.level_slots as isize) as u32;
            strides.push(Stride {
                slots,
                offset: Offset::new(way * level.rows as isize, 0),
                by: None,
            });
        }
        strides.extend(moves.map(|&by| Stride::of(by, &fence)));
        let cells = map.cells.first().map(|&any| fence.lay_out(map, any, |cell| cell));
        let mark = |cell| if is_wall(cell) { Flags::WALL } else { Flags::NEW };
        let marks = fence.lay_out(map, Flags::WALL, mark);
        let cells = cells.unwrap_or_default();
        Board { fence, strides, cells, marks, touched: Touched::NONE, best: Vec::new() }
    }

    /// Only what the last question touched is wiped, so a short question is quick on any map.
    pub(super) fn take_clean_marks(&mut self) -> Vec<Flags> {
        let first = self.touched.first.saturating_sub(self.fence.margin);
        let last = self.touched.last + self.fence.margin;
        for layer in self.marks.chunks_mut(self.fence.slots) {
            wipe(layer.get_mut(first as usize..=last as usize).unwrap_or_default());
        }
        core::mem::take(&mut self.marks)
    }
}
