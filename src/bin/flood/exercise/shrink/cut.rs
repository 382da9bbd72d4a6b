//! Takes levels, rows and columns out of a grid.

use crate::exercise::board::{Address, Board, PerAxis};
use std::ops::Range;

/// What is removed, along each axis.
pub type Cut = PerAxis<Range<usize>>;

impl Cut {
    /// What is left of `board`, unless that is nothing.
    pub fn apply(&self, board: &Board) -> Option<Board> {
        let sides = PerAxis::from_fn(|axis| board.sides[axis] - self[axis].len());
        let origin = |address: Address| {
            Address::from_fn(|axis| {
                address[axis] + if address[axis] < self[axis].start { 0 } else { self[axis].len() }
            })
        };
        Some(Board::from_fn(sides, |address| board[origin(address)]))
            .filter(|left| !left.cells.is_empty())
    }

    pub fn takes(&self, address: Address) -> bool {
        self.level.contains(&address.level)
            || self.row.contains(&address.row)
            || self.col.contains(&address.col)
    }

    /// Where a cell goes on what is `left`, or its nearest survivor.
    pub fn destination(&self, address: Address, left: &Board) -> Address {
        Address::from_fn(|axis| {
            let gone = &self[axis];
            let gone_before = address[axis].clamp(gone.start, gone.end) - gone.start;
            (address[axis] - gone_before).min(left.sides[axis] - 1)
        })
    }
}

/// `0..length` in halves, then in quarters, and so on down to single places.
pub fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    /// A large grid is cut in coarse pieces first; finer ones come as it gets smaller.
    const MAX_PIECES: usize = 256;
    let halved = |&width: &usize| (width > 1).then_some(width.div_ceil(2));
    let widths = std::iter::successors(Some(length.div_ceil(2).max(1)), halved);
    let widths = widths.take_while(move |width| width * MAX_PIECES >= length);
    widths.flat_map(move |width| {
        (0..length).step_by(width).map(move |start| start..length.min(start + width))
    })
}
