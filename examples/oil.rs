//! UVa 572, Oil Deposits: <https://onlinejudge.org/external/5/572.pdf>
//!
//! A deposit is a group of `@`, joined in eight directions.
//!
//! ```exercise
//! input:  repeat 1..50 times until "0 0":
//!           m in 1..100, n in 1..100
//!           grid m by n, open "@", wall "*"
//! ```

use gridflood::{rooms, Input, Legend, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    while let Some(size) = input.size_unless_zeros()? {
        let oil = input.bits(size, Legend { open: b'@', wall: b'*' })?;
        out.line(rooms::count_with_diagonals(oil));
    }
    input.finish()
}
