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

use gridflood::{route, BitGrid, Input, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let size = input.size()?;
    let map = input.grid(size, b".#SGabcdefghijklmnopqrstuvwxyz")?;
    let start = input.sole_mark(&map, b'S')?;
    let goal = input.sole_mark(&map, b'G')?;
    let open = BitGrid::cells_where(&map, |&cell| cell != b'#');
    let pads = BitGrid::cells_where(&map, u8::is_ascii_lowercase);
    let mut has_jumped = [false; 256];
    let steps = route::steps_by_pads(&open, &pads, start, goal, |pad, targets| {
        let letter = map[pad];
        if !has_jumped[letter as usize] {
            has_jumped[letter as usize] = true;
            targets.extend(map.positions_of(letter));
        }
    });
    out.line_or(steps, -1);
    input.finish()
}
