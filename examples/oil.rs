//! UVa 572, Oil Deposits: <https://onlinejudge.org/external/5/572.pdf>
//!
//! A deposit is a group of `@`, joined in eight directions.
//!
//! ```exercise
//! input:  repeat 1..50 times until "0 0":
//!           m in 1..100, n in 1..100
//!           grid m by n, open "@", wall "*"
//! ```

use gridflood::{search::Search, Grid, Input, Offset, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    while let Some(size) = input.size_unless_zeros()? {
        let map = input.grid(size, b"*@")?;
        let mut search = Search::on(&map, |cell| cell == b'@').moves(&Offset::KING);
        let mut is_counted = Grid::filled(size.rows, size.cols, false);
        let mut deposits = 0;
        for pocket in map.positions_of(b'@') {
            if !is_counted[pocket] {
                deposits += 1;
                search
                    .from([pocket])
                    .nearest(|spot| std::mem::replace(&mut is_counted[spot.pos], true));
            }
        }
        out.line(deposits);
    }
    input.finish()
}
