//! Advent of Code 2021, day 15, Chiton: <https://adventofcode.com/2021/day/15>
//!
//! Entering a cell costs its digit. The second answer is for the cave tiled 5×5.
//!
//! ```exercise
//! input:  grid 1..100 by 1..100, open 1..9
//! ```

use gridflood::{search::Search, Grid, Input, Output, Pos, Result, Size};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let tile = input.grid_to_end(b"123456789")?;
    for copies in [1, 5] {
        let risks = tiled(&tile, copies);
        let mut search = Search::on(&risks, |_| true).cell_costs(|risk| risk);
        out.line_or(search.from([Pos::new(0, 0)]).cost_to(risks.size().bottom_right()), -1);
    }
    Ok(())
}

/// Each copy is 1 riskier than the one above it or to its left, and 9 wraps to 1.
fn tiled(tile: &Grid<u8>, copies: usize) -> Grid<u8> {
    let Size { rows, cols } = tile.size();
    Grid::from_fn(Size::new(rows * copies, cols * copies), |Pos { row, col }| {
        let digit = tile[Pos::new(row % rows, col % cols)];
        (digit - b'1' + (row / rows + col / cols) as u8) % 9 + 1
    })
}
