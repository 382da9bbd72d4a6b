//! Questions on a Moving AI map: <https://movingai.com/benchmarks/>
//!
//! Each question is `x1 y1 x2 y2`, column first and from 0. Its answer is the fewest moves, or -1.
//! Ground and swamp (`.`, `G`, `S`) are open; what is out of bounds, trees and water are not.
//!
//! ```exercise
//! input:  "type octile"
//!         "height", H in 1..1500
//!         "width", W in 1..1500
//!         "map"
//!         grid H by W, open ".", wall "@T"
//!         Q in 1..300
//!         repeat Q times: open start at col row from 0, open goal at col row from 0
//! limits: 10 s
//! ```

use gridflood::{route::Atlas, Input, Output, Result, Size};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let rows = input.literal_text("type octile height")?.side_length()?;
    let cols = input.literal_text("width")?.side_length()?;
    let size = Size::new(rows, cols);
    let open = input.literal_text("map")?.bits_of_kinds(size, b".GS", b"@OTW")?;
    let mut atlas = Atlas::new(open);
    for _ in 0..input.number()? {
        let (from, to) = (input.zero_based_col_first(size)?, input.zero_based_col_first(size)?);
        out.line_or(atlas.steps(from, to), -1);
    }
    input.finish()
}
