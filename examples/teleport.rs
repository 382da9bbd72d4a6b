//! AtCoder ABC184 E, Third Avenue: <https://atcoder.jp/contests/abc184/tasks/abc184_e>
//!
//! A move may also go from a letter to any cell with the same letter. Only the first cell of a
//! letter to be reached need jump: from a later one, every jump would come too late.
//!
//! ```exercise
//! input:  H in 1..2000, W in 1..2000
//!         grid H by W, open ".", wall "#", rare a..z, one "S", one "G"
//! limits: 3 s
//! ```

use gridflood::{search::Search, Input, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let size = input.size()?;
    let map = input.grid(size, b".#SGabcdefghijklmnopqrstuvwxyz")?;
    let start = input.sole_mark(&map, b'S')?;
    let goal = input.sole_mark(&map, b'G')?;
    let mut has_jumped = [false; 256];
    let mut search = Search::on(&map, |cell| cell != b'#').jumps(|from, targets| {
        if from.cell.is_ascii_lowercase() && !has_jumped[from.cell as usize] {
            has_jumped[from.cell as usize] = true;
            targets.extend(map.positions_of(from.cell));
        }
    });
    out.line_or(search.from([start]).cost_to(goal), -1);
    input.finish()
}
