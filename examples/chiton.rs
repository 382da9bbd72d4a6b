//! Advent of Code 2021, day 15, Chiton: <https://adventofcode.com/2021/day/15>
//!
//! Entering a cell costs its digit. The second answer is for the cave tiled 5×5.
//!
//! ```exercise
//! input:  grid 1..100 by 1..100, open 1..9
//! ```

use gridflood::frontier::{Frontier, Maze};
use gridflood::{Grid, Input, Output, Pos, Result, Size};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let tile = input.grid_to_end(b"123456789")?;
    for copies in [1, 5] {
        out.line_or(least_risk(&tiled(&tile, copies)), -1);
    }
    Ok(())
}

fn least_risk(risks: &Grid<u8>) -> Option<u64> {
    let cave = Maze::new(risks, 0);
    let exit = cave.cell_at(risks.size().bottom_right());
    let mut queue = Frontier::weighted(&cave).from([cave.cell_at(Pos::new(0, 0))]);
    while let Some(here) = queue.pop() {
        if here == exit {
            return Some(queue.cost());
        }
        for next in cave.neighbours_of(here) {
            queue.offer_with_cost(next, cave[next].into());
        }
    }
    None
}

/// Each copy is 1 riskier than the one above it or to its left, and 9 wraps to 1.
fn tiled(tile: &Grid<u8>, copies: usize) -> Grid<u8> {
    let Size { rows, cols } = tile.size();
    Grid::from_fn(Size::new(rows * copies, cols * copies), |Pos { row, col }| {
        let digit = tile[Pos::new(row % rows, col % cols)];
        (digit - b'1' + (row / rows + col / cols) as u8) % 9 + 1
    })
}
