//! The plain flood: breadth-first search with a queue.
//!
//! The queue hands cells back in the order they were found, so all cells `n` moves from a source
//! are dealt with before any that is `n + 1` away. The first way into a cell is a shortest one.

use super::{BitGrid, Dir, Grid, Move, Offset, Pos, Size};
use std::collections::VecDeque;

const DRY: u32 = u32::MAX;

/// What a flood found: how far each cell is from the nearest source, and the way there.
#[derive(Clone, Debug)]
pub struct Flood<M> {
    steps: Grid<u32>,
    /// For each cell, the index in `moves` of the move that entered it.
    entered_by: Grid<u8>,
    moves: Vec<M>,
    goal: Option<Pos>,
    #[cfg(gridflood_trace)]
    search: crate::trace::Search,
}

/// Floods a grid from all `sources` at once, along `moves` in the order given, into the cells
/// that `can_enter`. A source is flooded whatever `can_enter` says of it.
///
/// Takes O(cells × moves) time and 5 bytes a cell, plus the queue. Panics if a source is off
/// the grid, or with more than 256 moves or 2³² − 1 cells.
///
/// ```
/// use gridflood::{bfs, Dir, Pos, Size};
/// let ends = [Pos::new(0, 0), Pos::new(0, 4)];
/// let flood = bfs::flood(Size { rows: 1, cols: 5 }, ends, &Dir::ALL, |_| true);
/// assert_eq!(flood.steps_to(Pos::new(0, 2)), Some(2));
/// assert_eq!(flood.moves_to(Pos::new(0, 3)), Some(vec![Dir::Left]));
/// assert_eq!(flood.route_to(Pos::new(0, 3)), Some(vec![Pos::new(0, 4), Pos::new(0, 3)]));
/// ```
#[track_caller]
pub fn flood<M: Move>(
    size: Size,
    sources: impl IntoIterator<Item = Pos>,
    moves: &[M],
    can_enter: impl Fn(Pos) -> bool,
) -> Flood<M> {
    flood_until(size, sources, moves, can_enter, |_| false)
}

/// Like [`flood`], at the same cost, but stops at the nearest cell that `is_goal`. Cells that
/// the water had not reached by then count as unreachable.
///
/// ```
/// use gridflood::{bfs, Offset, Pos, Size};
/// let board = Size { rows: 8, cols: 8 };
/// let last_row = |pos: Pos| pos.row == 7;
/// let flood = bfs::flood_until(board, [Pos::new(0, 0)], &Offset::KNIGHT, |_| true, last_row);
/// assert_eq!(flood.goal().and_then(|goal| flood.steps_to(goal)), Some(4));
/// ```
#[track_caller]
pub fn flood_until<M: Move>(
    size: Size,
    sources: impl IntoIterator<Item = Pos>,
    moves: &[M],
    can_enter: impl Fn(Pos) -> bool,
    is_goal: impl Fn(Pos) -> bool,
) -> Flood<M> {
    assert!(moves.len() <= 256, "a flood takes at most 256 moves");
    assert!(size.rows.saturating_mul(size.cols) <= DRY as usize, "the grid is too large");
    let mut steps = Grid::filled(size.rows, size.cols, DRY);
    let mut entered_by = Grid::filled(size.rows, size.cols, 0);
    let mut queue = VecDeque::new();
    for source in sources {
        steps[source] = 0;
        queue.push_back(source);
    }
    #[cfg(gridflood_trace)]
    let (guard, can_enter) = crate::trace::flood(size, &queue, moves, can_enter);
    let mut goal = None;
    while let Some(here) = queue.pop_front() {
        if is_goal(here) {
            goal = Some(here);
            break;
        }
        let further = steps[here] + 1;
        for (index, &by) in moves.iter().enumerate() {
            let Some(next) = here.step(by, size) else { continue };
            if steps[next] == DRY && can_enter(next) {
                steps[next] = further;
                entered_by[next] = index as u8;
                queue.push_back(next);
            }
        }
    }
    Flood {
        steps,
        entered_by,
        moves: moves.to_vec(),
        goal,
        #[cfg(gridflood_trace)]
        search: guard.search.with_goal(goal),
    }
}

/// The fewest moves up, down, left and right between two cells of `open`. A start on a wall is
/// walked from; a goal on a wall is unreachable, unless it is the start.
///
/// Costs one [`flood`]. Panics if either cell is off the grid.
///
/// ```
/// use gridflood::{bfs, BitGrid, Pos, Size};
/// let ring = BitGrid::from_fn(Size { rows: 3, cols: 3 }, |pos| pos != Pos::new(1, 1));
/// assert_eq!(bfs::steps(&ring, Pos::new(1, 0), Pos::new(1, 2)), Some(4));
/// ```
#[track_caller]
pub fn steps(open: &BitGrid, from: Pos, to: Pos) -> Option<usize> {
    let flood = flood_until(open.size(), [from], &Dir::ALL, |pos| open[pos], |pos| pos == to);
    #[cfg(gridflood_trace)]
    flood.search.with_goal(Some(to));
    flood.steps_to(to)
}

impl<M: Move> Flood<M> {
    /// The cell at which [`flood_until`] stopped.
    pub fn goal(&self) -> Option<Pos> {
        self.goal
    }

    /// The flooded cell that is farthest from every source, and the first in reading order among
    /// equals; `None` if there was no source. Takes O(cells) time.
    pub fn farthest_cell(&self) -> Option<Pos> {
        let most = self.steps.cells.iter().filter(|&&steps| steps != DRY).max()?;
        self.steps.position_of(*most)
    }

    /// The fewest moves from a source to `pos`, in O(1). Panics if `pos` is off the grid.
    #[track_caller]
    pub fn steps_to(&self, pos: Pos) -> Option<usize> {
        (self.steps[pos] != DRY).then(|| self.steps[pos] as usize)
    }

    /// The cells of a shortest way, from its source to `pos` inclusive, in O(length). From one
    /// source, it is the way that prefers earlier `moves` soonest. Panics if `pos` is off the grid.
    #[track_caller]
    pub fn route_to(&self, mut pos: Pos) -> Option<Vec<Pos>> {
        let mut cells = Vec::from([pos]);
        for _ in 0..self.steps_to(pos)? {
            pos = self.cell_before(pos);
            cells.push(pos);
        }
        cells.reverse();
        Some(cells)
    }

    /// The moves along [`route_to`](Flood::route_to), in the same time.
    #[track_caller]
    pub fn moves_to(&self, mut pos: Pos) -> Option<Vec<M>> {
        let mut moves = Vec::new();
        for _ in 0..self.steps_to(pos)? {
            moves.push(self.move_into(pos));
            pos = self.cell_before(pos);
        }
        moves.reverse();
        Some(moves)
    }

    fn cell_before(&self, pos: Pos) -> Pos {
        let last = self.move_into(pos).offset();
        pos.shifted(Offset::new(-last.rows, -last.cols))
    }

    fn move_into(&self, pos: Pos) -> M {
        #[cfg(gridflood_trace)]
        self.search.with_goal(Some(pos));
        self.moves[self.entered_by[pos] as usize]
    }
}
