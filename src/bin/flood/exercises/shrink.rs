//! Makes a failing input smaller for as long as it keeps failing.

use super::{Form, Puzzle, Rules};
use crate::sys::failure::Result;
use gridflood::{BitGrid, Dir, Pos, Size};
use std::ops::Range;
use std::time::Instant;

/// A large grid is cut in coarse pieces first; finer ones come as it gets smaller.
const MAX_PIECES: usize = 256;

pub trait Shrinkable: Sized {
    type Edit;
    /// The boldest first.
    fn edits(&self) -> Vec<Self::Edit>;
    /// A valid and strictly simpler input, if `edit` gives one.
    fn apply(&self, edit: &Self::Edit) -> Option<Self>;
    fn text(&self) -> Vec<u8>;
}

pub fn shrink<T: Shrinkable>(
    mut best: T,
    until: Instant,
    mut fails: impl FnMut(Vec<u8>) -> Result<bool>,
) -> Result<T> {
    let (mut edits, mut next, mut tried) = (best.edits(), 0, 0);
    while tried < edits.len() && Instant::now() < until {
        match best.apply(&edits[next % edits.len()]) {
            Some(simpler) if fails(simpler.text())? => {
                let (count, fewer) = (edits.len(), simpler.edits());
                // A smaller grid has other edits, so the bold ones are worth another try.
                next = if fewer.len() == count { next } else { 0 };
                (best, edits, tried) = (simpler, fewer, 0);
            }
            _ => (next, tried) = (next + 1, tried + 1),
        }
    }
    Ok(best)
}

/// `0..length` in halves, then in quarters, and so on down to single places.
pub fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let widths = std::iter::successors(Some(length.div_ceil(2)), |&width| {
        (width > 1).then_some(width.div_ceil(2))
    });
    let widths = widths.take_while(move |width| width * MAX_PIECES >= length);
    widths.flat_map(move |width| {
        (0..length).step_by(width).map(move |start| start..length.min(start + width))
    })
}

/// Rows and columns to take out of a grid.
#[derive(Clone)]
pub struct Cut {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Cut {
    pub fn all(size: Size, form: Form) -> Vec<Cut> {
        let (rows, cols) = (pieces(size.rows), pieces(size.cols));
        let mut cuts: Vec<Cut> = match form {
            Form::Rectangle => {
                let rows = rows.map(|rows| Cut { rows, cols: 0..0 });
                rows.chain(cols.map(|cols| Cut { rows: 0..0, cols })).collect()
            }
            Form::Square => {
                let pairs = rows.flat_map(|rows| {
                    cols.clone().map(move |cols| Cut { rows: rows.clone(), cols })
                });
                let is_cheap = |cut: &Cut| size.rows <= 12 * cut.rows.len() || cut.rows == cut.cols;
                pairs.filter(|cut| cut.rows.len() == cut.cols.len() && is_cheap(cut)).collect()
            }
        };
        cuts.retain(|cut| cut.rows.len() < size.rows && cut.cols.len() < size.cols);
        cuts.sort_by_key(|cut| cut.leaves(size).rows * cut.leaves(size).cols);
        cuts
    }

    pub fn leaves(&self, size: Size) -> Size {
        Size { rows: size.rows - self.rows.len(), cols: size.cols - self.cols.len() }
    }

    /// Where a cell of the smaller grid came from.
    pub fn origin(&self, pos: Pos) -> Pos {
        let skip =
            |at: usize, gone: &Range<usize>| if at < gone.start { at } else { at + gone.len() };
        Pos::new(skip(pos.row, &self.rows), skip(pos.col, &self.cols))
    }

    /// Where a cell goes, or its nearest survivor.
    fn destination(&self, pos: Pos, size: Size) -> Pos {
        let close =
            |at: usize, gone: &Range<usize>| at - (at.clamp(gone.start, gone.end) - gone.start);
        let last = self.leaves(size).bottom_right();
        Pos::new(close(pos.row, &self.rows).min(last.row), close(pos.col, &self.cols).min(last.col))
    }
}

/// An input of a built-in exercise.
pub struct Batch {
    pub rules: &'static Rules,
    pub cases: Vec<Puzzle>,
}

pub struct Edit {
    case: usize,
    change: Change,
}

enum Change {
    Drop,
    Cut(Cut),
    /// Cells, numbered in reading order.
    Open(Range<usize>),
    MoveStart(Dir),
    MoveGoal(Dir),
}

impl Shrinkable for Batch {
    type Edit = Edit;

    fn edits(&self) -> Vec<Edit> {
        let for_all = |changes: &dyn Fn(&Puzzle) -> Vec<Change>| {
            let each = |(case, puzzle)| {
                changes(puzzle).into_iter().map(move |change| Edit { case, change })
            };
            self.cases.iter().enumerate().flat_map(each).collect::<Vec<Edit>>()
        };
        let mut edits = for_all(&|_| vec![Change::Drop]);
        edits.extend(for_all(&|puzzle| {
            Cut::all(puzzle.size(), self.rules.form).into_iter().map(Change::Cut).collect()
        }));
        edits.extend(for_all(&|puzzle| pieces(puzzle.cells()).map(Change::Open).collect()));
        edits.extend(for_all(&|_| {
            Dir::ALL
                .into_iter()
                .flat_map(|dir| [Change::MoveStart(dir), Change::MoveGoal(dir)])
                .collect()
        }));
        edits
    }

    fn apply(&self, Edit { case, change }: &Edit) -> Option<Batch> {
        let (old, mut cases) = (&self.cases[*case], self.cases.clone());
        let (size, mut new) = (old.size(), old.clone());
        match change {
            Change::Drop => {
                cases.remove(*case);
                return (!cases.is_empty()).then_some(Batch { cases, ..*self });
            }
            Change::Cut(cut) => {
                new.open = BitGrid::from_fn(cut.leaves(size), |pos| old.open[cut.origin(pos)]);
                (new.from, new.to) =
                    (cut.destination(old.from, size), cut.destination(old.to, size));
            }
            Change::Open(cells) => {
                cells.clone().for_each(|cell| {
                    new.open.set(Pos::new(cell / size.cols, cell % size.cols), true)
                });
            }
            Change::MoveStart(dir) => new.from = old.from.step(*dir, size)?,
            Change::MoveGoal(dir) => new.to = old.to.step(*dir, size)?,
        }
        cases[*case] = new.fitted(self.rules).filter(|new| weight(new) < weight(old))?;
        Some(Batch { cases, ..*self })
    }

    fn text(&self) -> Vec<u8> {
        (self.rules.write)(&self.cases).into_bytes()
    }
}

/// What counts as simpler: fewer cells, then fewer walls, then ends closer together.
fn weight(puzzle: &Puzzle) -> [usize; 3] {
    let walls = puzzle.size().positions().filter(|&pos| !puzzle.open[pos]).count();
    let apart = puzzle.from.row.abs_diff(puzzle.to.row) + puzzle.from.col.abs_diff(puzzle.to.col);
    [puzzle.cells(), walls, apart]
}
