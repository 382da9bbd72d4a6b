//! gridflood's `out` holds its text back, which is faster. That would lose the text, or print it
//! out of order, if the user's code exits or prints by itself. In such a program `out` writes through.

use super::tree::{ItemTree, Owner};
use crate::rust::tokens::{all_cursors, TokenCursor};

/// Whether the user's code in `tree` may exit, or write to stdout without `out`.
pub fn is_possible(tree: &ItemTree) -> bool {
    let users = || tree.nodes.iter().filter(|node| node.owner != Owner::Gridflood);
    let words = || users().flat_map(|node| all_cursors(&node.tokens));
    // Without one of these, `exit` can only be the way out of a maze.
    let can_exit = words().any(|word| matches!(word.token().name(), "process" | "libc"));
    let is_direct = |word: TokenCursor| match word.token().name() {
        "exit" | "_exit" | "abort" => can_exit,
        "print" => word.text(1) != "(",
        "extern" => word.text(1) != "crate",
        "println" | "stdout" | "printf" | "puts" | "putchar" | "from_raw_fd" | "include" => true,
        _ => false,
    };
    words().any(is_direct)
}
