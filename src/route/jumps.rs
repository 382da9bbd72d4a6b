//! Walking is free, and a jump costs 1: fill all that can be walked, jump from all of it, repeat.
//!
//! Both are done on tiles. A jump moves a tile's cells onto the 3×3 tiles around it. Jumps that
//! differ only in their rows share the move across, so the 25 of a square take 5 moves across and
//! then 5 down:
//!
//! ```text
//! . . . . .       . . . . .       x x x x x
//! . . x . .  -->  x x x x x  -->  x x x x x
//! . . . . .       . . . . .       x x x x x
//! ```

use super::tiles::{Patch, Tiling, FIRST_COL};
use super::waves::{spread, ALL_WAYS};
use crate::{BitGrid, Dir, Offset, Pos};
use std::mem;

/// A jump of no more rows and columns than this stays on the tiles around.
const REACH: isize = 7;

/// The fewest `jumps` between two cells, where walking up, down, left and right is free. A jump
/// passes over anything, and lands on an open cell.
///
/// Takes O(cells × jumps) time at worst, 64 cells a step, and three bits a cell. Panics if a cell
/// is off the grid, or a jump goes more than 7 rows or columns. Its plain twin, which has no such
/// limit, is a [weighted](crate::frontier::Frontier::weighted) search with costs of 0 and 1.
///
/// ```
/// use gridflood::{route, BitGrid, Offset, Pos, Size};
/// let islands = BitGrid::from_fn(Size::new(1, 8), |pos| pos.col % 3 != 2);
/// let jumps = Offset::square_around(2);
/// assert_eq!(route::fewest_jumps(&islands, Pos::new(0, 0), Pos::new(0, 7), &jumps), Some(2));
/// ```
#[track_caller]
pub fn fewest_jumps(open: &BitGrid, from: Pos, to: Pos, jumps: &[Offset]) -> Option<usize> {
    open.size.index_of(from);
    open.size.index_of(to);
    #[cfg(gridflood_trace)]
    let _search = super::report::jumps(open, [from, to], jumps);
    let blocks = JumpBlock::of(jumps);
    let mut walk = FreeWalk::new(open, from);
    let mut count = 0;
    while !walk.fill_as_far_as(to) {
        if walk.filled.tiles.is_empty() {
            return None;
        }
        walk.jump(&blocks);
        count += 1;
    }
    Some(count)
}

/// The jumps that go by any of `rows` and any of `cols`.
struct JumpBlock {
    rows: Vec<isize>,
    cols: Vec<isize>,
}

impl JumpBlock {
    #[track_caller]
    fn of(jumps: &[Offset]) -> Vec<JumpBlock> {
        let reach = -REACH..=REACH;
        let is_short = |jump: &Offset| reach.contains(&jump.rows) && reach.contains(&jump.cols);
        assert!(jumps.iter().all(is_short), "a jump may go 7 rows and 7 columns at most");
        let mut blocks: Vec<JumpBlock> = Vec::new();
        for row in reach.clone() {
            // A jump that goes nowhere does no harm, and makes the middle row of a square whole.
            let is_jump =
                |&col: &isize| jumps.contains(&Offset::new(row, col)) || [row, col] == [0, 0];
            let cols: Vec<isize> = reach.clone().filter(is_jump).collect();
            match blocks.iter_mut().find(|block| block.cols == cols) {
                Some(block) => block.rows.push(row),
                None if cols.is_empty() => {}
                None => blocks.push(JumpBlock { rows: vec![row], cols }),
            }
        }
        blocks
    }

    /// Adds where `cells` land to the tiles `around` theirs, which are by column, then row.
    fn land(&self, cells: u64, around: &mut [[u64; 3]; 3]) {
        let mut across = [0; 3];
        for &col in &self.cols {
            // To the left is a tile back, and then to the right.
            let right = col as u32 % 8;
            let staying = FIRST_COL * (0xff >> right);
            let first = (col >= 0) as usize;
            across[first] |= (cells & staying) << right;
            across[first + 1] |= (cells & !staying) >> (8 - right);
        }
        for &row in &self.rows {
            let down = row as u32 % 8;
            let first = (row >= 0) as usize;
            for (column, &cells) in around.iter_mut().zip(&across) {
                let moved = (cells as u128) << (8 * down);
                column[first] |= moved as u64;
                column[first + 1] |= (moved >> 64) as u64;
            }
        }
    }
}

/// A set of cells, and a list of the tiles that have any.
struct SparseCells {
    by_tile: Vec<u64>,
    tiles: Vec<usize>,
}

impl SparseCells {
    fn new(tile_count: usize) -> SparseCells {
        SparseCells { by_tile: vec![0; tile_count], tiles: Vec::new() }
    }

    fn add(&mut self, tile: usize, cells: u64) {
        if cells != 0 {
            if self.by_tile[tile] == 0 {
                self.tiles.push(tile);
            }
            self.by_tile[tile] |= cells;
        }
    }

    fn take(&mut self, tile: usize) -> u64 {
        mem::take(&mut self.by_tile[tile])
    }
}

struct FreeWalk {
    tiling: Tiling,
    /// The open cells that are not yet filled.
    dry: Vec<u64>,
    /// Dry cells to walk from.
    seeds: SparseCells,
    /// What has been filled since the last jump.
    filled: SparseCells,
}

impl FreeWalk {
    fn new(open: &BitGrid, start: Pos) -> FreeWalk {
        let tiling = Tiling::with_spare_cols(open, REACH as usize);
        let mut walk = FreeWalk {
            tiling,
            dry: tiling.cut(open),
            seeds: SparseCells::new(tiling.count),
            filled: SparseCells::new(tiling.count),
        };
        let start = tiling.patch_at(start);
        walk.dry[start.tile] |= start.cells;
        walk.sow(start);
        walk
    }

    /// A jump from a corner of the map may land before the first tile, or after the last.
    fn sow(&mut self, patch: Patch) {
        if let Some(dry) = self.dry.get(patch.tile) {
            self.seeds.add(patch.tile, patch.cells & dry);
        }
    }

    /// Fills all that can be walked from the seeds, unless it comes to `goal`, and says if it did.
    fn fill_as_far_as(&mut self, goal: Pos) -> bool {
        let tiling = self.tiling;
        let goal = tiling.patch_at(goal);
        while let Some(tile) = self.seeds.tiles.pop() {
            let cells = fill(self.seeds.take(tile), self.dry[tile]);
            #[cfg(gridflood_trace)]
            crate::trace::mark(tiling.positions(Patch { tile, cells }));
            if goal.overlaps(Patch { tile, cells }) {
                return true;
            }
            self.dry[tile] ^= cells;
            self.filled.add(tile, cells);
            for dir in Dir::ALL {
                self.sow(tiling.spill(Patch { tile, cells }, dir));
            }
        }
        false
    }

    /// Sows wherever a jump from a filled cell lands.
    fn jump(&mut self, blocks: &[JumpBlock]) {
        while let Some(tile) = self.filled.tiles.pop() {
            let cells = self.filled.take(tile);
            let mut around = [[0; 3]; 3];
            blocks.iter().for_each(|block| block.land(cells, &mut around));
            let stride = self.tiling.stride;
            for (col, column) in around.iter().enumerate() {
                for (row, &cells) in column.iter().enumerate() {
                    let tile = (tile - stride + row * stride + col).wrapping_sub(1);
                    self.sow(Patch { tile, cells });
                }
            }
        }
    }
}

/// The `open` cells of a tile that can be walked to from `cells` without leaving it.
fn fill(mut cells: u64, open: u64) -> u64 {
    loop {
        let beside = spread(cells, ALL_WAYS);
        let new = beside & open & !cells;
        if new == 0 {
            return cells;
        }
        cells |= new;
    }
}
