//! UVa 532, Dungeon Master: <https://onlinejudge.org/external/5/532.pdf>
//!
//! A maze of several levels, which are read as the rows of one tall grid.
//!
//! ```exercise
//! input:  repeat 1..30 times until "0 0 0":
//!           L in 1..30, R in 1..30, C in 1..30
//!           grid L by R by C, open ".", wall "#", one "S", one "E", blank line after each level
//! ```

use gridflood::{search::Search, Input, Output, Result, Size};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    while let Some([levels, rows, cols]) = input.sides_unless_zeros()? {
        let map = input.grid(Size::new(levels * rows, cols), b".#SE")?;
        let start = input.sole_mark(&map, b'S')?;
        let exit = input.sole_mark(&map, b'E')?;
        let mut search = Search::on(&map, |cell| cell != b'#').levels(levels);
        match search.from([start]).cost_to(exit) {
            Some(minutes) => out.print("Escaped in ").print(minutes).line(" minute(s)."),
            None => out.line("Trapped!"),
        }
    }
    input.finish()
}
