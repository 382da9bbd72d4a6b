//! Walking is free, and a jump costs 1: fill all that can be walked, jump from all of it, repeat.
//!
//! Both are done on tiles of 8×8 cells, one word a tile, whose byte `r` is row `r`. A jump moves a
//! tile's cells onto the 3×3 tiles around it. Jumps that differ only in their rows share the move
//! across, so the 25 of a square take 5 moves across and then 5 down:
//!
//! ```text
//! . . . . .       . . . . .       x x x x x
//! . . x . .  -->  x x x x x  -->  x x x x x
//! . . . . .       . . . . .       x x x x x
//! ```

use crate::{BitGrid, Offset, Pos, Size};
use alloc::{vec, vec::Vec};
use core::mem;

const FIRST_COL: u64 = 0x0101_0101_0101_0101;
const LAST_COL: u64 = FIRST_COL << 7;
/// A jump of no more rows and columns than this stays on the tiles around.
const REACH: isize = 7;

/// The fewest `jumps` between two cells, where walking up, down, left and right is free. A jump
/// passes over anything, and lands on an open cell. A start on a wall is walked from.
///
/// Takes O(cells × jumps) time at worst, 64 cells a step, and three bits a cell. Panics if a cell
/// is off the grid, or a jump goes more than 7 rows or columns. Its plain twin, which has no such
/// limit, is a [`Search`](super::Search) with [`costs`](super::Search::costs) of 0 and 1.
///
/// ```
/// use gridflood::{search, BitGrid, Offset, Pos, Size};
/// let islands = BitGrid::from_fn(Size::new(1, 8), |pos| pos.col % 3 != 2);
/// let jumps = Offset::square_around(2);
/// assert_eq!(search::fewest_jumps(&islands, Pos::new(0, 0), Pos::new(0, 7), &jumps), Some(2));
/// ```
#[track_caller]
pub fn fewest_jumps(open: &BitGrid, from: Pos, to: Pos, jumps: &[Offset]) -> Option<usize> {
    open.size().assert_contains(from);
    open.size().assert_contains(to);
    #[cfg(gridflood_trace)]
    report(open, from, to, jumps);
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

/// Tiles keep no route, so `flood show` draws the plain twin, whose costs are the same.
#[cfg(gridflood_trace)]
fn report(open: &BitGrid, from: Pos, to: Pos, jumps: &[Offset]) {
    let map = crate::Grid::from_fn(open.size(), |pos| open[pos]);
    super::Search::on(&map, |is_open| is_open)
        .jumps(|here, targets| targets.extend(open.size().neighbours_by(here.pos, jumps)))
        .costs(|step| step.by.is_none())
        .from([from])
        .cost_to(to);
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
    #[inline]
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

    #[inline(always)]
    fn add(&mut self, tile: usize, cells: u64) {
        if cells != 0 {
            if self.by_tile[tile] == 0 {
                self.tiles.push(tile);
            }
            self.by_tile[tile] |= cells;
        }
    }

    #[inline(always)]
    fn take(&mut self, tile: usize) -> u64 {
        mem::take(&mut self.by_tile[tile])
    }
}

struct FreeWalk {
    /// Tiles from one row of them to the next. Empty tiles fence the map all round.
    stride: usize,
    /// The open cells that are not yet filled.
    dry: Vec<u64>,
    /// Dry cells to walk from.
    seeds: SparseCells,
    /// What has been filled since the last jump.
    filled: SparseCells,
}

impl FreeWalk {
    fn new(open: &BitGrid, start: Pos) -> FreeWalk {
        let Size { rows, cols } = open.size();
        let stride = cols.div_ceil(8) + 1;
        let count = (rows.div_ceil(8) + 2) * stride + 1;
        let mut walk = FreeWalk {
            stride,
            dry: vec![0; count],
            seeds: SparseCells::new(count),
            filled: SparseCells::new(count),
        };
        for row in 0..rows {
            let first = walk.tile_of(Pos::new(row, 0));
            for (index, tiles) in walk.dry[first..first + stride - 1].chunks_mut(8).enumerate() {
                for (tile, byte) in tiles.iter_mut().zip(open.strip(row, index).to_le_bytes()) {
                    *tile |= (byte as u64) << (row % 8 * 8);
                }
            }
        }
        let tile = walk.tile_of(start);
        walk.dry[tile] |= bit_of(start);
        walk.sow(tile, bit_of(start));
        walk
    }

    fn tile_of(&self, pos: Pos) -> usize {
        (pos.row / 8 + 1) * self.stride + pos.col / 8 + 1
    }

    #[inline(always)]
    fn sow(&mut self, tile: usize, cells: u64) {
        self.seeds.add(tile, cells & self.dry[tile]);
    }

    /// Fills all that can be walked from the seeds, unless it comes to `goal`, and says if it did.
    fn fill_as_far_as(&mut self, goal: Pos) -> bool {
        let goal_tile = self.tile_of(goal);
        while let Some(tile) = self.seeds.tiles.pop() {
            let cells = fill(self.seeds.take(tile), self.dry[tile]);
            if tile == goal_tile && cells & bit_of(goal) != 0 {
                return true;
            }
            self.dry[tile] ^= cells;
            self.filled.add(tile, cells);
            self.sow(tile - self.stride, cells << 56);
            self.sow(tile + self.stride, cells >> 56);
            self.sow(tile - 1, (cells & FIRST_COL) << 7);
            self.sow(tile + 1, (cells & LAST_COL) >> 7);
        }
        false
    }

    /// Sows wherever a jump from a filled cell lands.
    fn jump(&mut self, blocks: &[JumpBlock]) {
        while let Some(tile) = self.filled.tiles.pop() {
            let cells = self.filled.take(tile);
            let mut around = [[0; 3]; 3];
            blocks.iter().for_each(|block| block.land(cells, &mut around));
            let top_left = tile - self.stride - 1;
            for (col, column) in around.iter().enumerate() {
                for (row, &cells) in column.iter().enumerate() {
                    self.sow(top_left + row * self.stride + col, cells);
                }
            }
        }
    }
}

fn bit_of(pos: Pos) -> u64 {
    1 << (pos.row % 8 * 8 + pos.col % 8)
}

/// The `open` cells of a tile that can be walked to from `cells` without leaving it.
#[inline(always)]
fn fill(mut cells: u64, open: u64) -> u64 {
    loop {
        let beside = cells << 8 | cells >> 8 | (cells & !LAST_COL) << 1 | (cells & !FIRST_COL) >> 1;
        let new = beside & open & !cells;
        if new == 0 {
            return cells;
        }
        cells |= new;
    }
}
