//! Baekjoon Online Judge 1194, 달이 차오른다, 가자.
//!
//! A door lets through whoever has picked up its key. The state is the keys held, a bit each.
//!
//! ```exercise
//! input:  N in 1..50, M in 1..50
//!         grid N by M, open ".", wall "#", rare "abcdefABCDEF", one "0", some "1"
//! limits: 2 s
//! ```

use gridflood::{search::Search, Input, Output, Result};

fn main() {
    gridflood::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let size = input.size()?;
    let map = input.grid(size, b".#abcdefABCDEF01")?;
    let start = input.sole_mark(&map, b'0')?;
    let mut search = Search::on(&map, |cell| cell != b'#').cell_state(0, |keys, cell| match cell {
        b'a'..=b'f' => Some(keys | 1 << (cell - b'a')),
        b'A'..=b'F' if keys & 1 << (cell - b'A') == 0 => None,
        _ => Some(keys),
    });
    out.line_or(search.from([start]).cost_to_any(b'1'), -1);
    input.finish()
}
