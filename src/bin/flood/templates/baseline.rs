//! Starts as a solution with variants does, and only reads its input: none can take less time.

use std::io::Read;

fn main() {
    gridflood::chosen_variant(&[], &["read_only"]);
    let mut buffer = [0; 1 << 15];
    while std::io::stdin().read(&mut buffer).is_ok_and(|count| count > 0) {}
}
