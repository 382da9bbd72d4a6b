//! Only reads its input: no solution can take less time.

use std::io::Read;

fn main() {
    let mut buffer = [0; 1 << 15];
    while std::io::stdin().read(&mut buffer).is_ok_and(|count| count > 0) {}
}
