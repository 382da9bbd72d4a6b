//! The form that was probably meant, where an item of `input:` has none that is known.

use super::words::{ParseError, Words};

/// The first entry with one of its words in the item wins.
const GUESSES: [(&[&str], &str); 14] = [
    (&["sum", "total"], "a line such as `sum of n at most 2e5`, after the repeat"),
    (&["EOF", "eof"], "a line such as `repeat until the end:`"),
    (&["until"], "a line such as `repeat until \"0 0\":`"),
    (&["tree"], "a line such as `n-1 edges between 1..n, tree`"),
    (
        &["edges", "graph"],
        "a line such as `m edges between 1..n`, then perhaps `, directed` or `, cost in 1..100`",
    ),
    (&["permutation"], "a line such as `grid 1 by n, spaced, open 1..n, permutation`"),
    (&["words", "strings"], "a line such as `repeat n times: word of 1..10 letters from a..z`"),
    (
        &["lines", "pairs"],
        "a line such as `repeat m times: a in 1..n, b in 1..n`, or `m edges between 1..n`",
    ),
    (&["times", "queries", "cases"], "a line such as `repeat q times: x in 1..n, y in 1..m`"),
    (&["word", "string", "letters"], "`word of n letters from a..z`"),
    (
        &["distinct", "sorted"],
        "`list of n numbers in 1..100` (a distinct or sorted list needs your own --gen)",
    ),
    (&["list", "array", "numbers", "integers", "["], "`list of n numbers in 1..100`"),
    (&["grid", "matrix", "maze", "rows"], "a line such as `grid n by m, open \".\", wall \"#\"`"),
    (&["<", "≤", "to"], "a number and its range, such as `n in 1..100`"),
];
const ITEMS: &str = "`NAME in LOW..HIGH`, `NAME at row col from 1`, text in quotes, `word of`, \
                     `list of`, `grid`, `repeat` or `m edges between 1..n`";

pub fn unknown_item(words: &Words) -> ParseError {
    if words.peek(0).len() == 3 && words.peek(0).bytes().all(|byte| byte.is_ascii_digit()) {
        if let "" | "," = words.peek(1) {
            return words.error("expected a number without commas, such as `100000` or `1e5`");
        }
    }
    match GUESSES.iter().find(|(clues, _)| clues.iter().any(|clue| words.has(clue))) {
        // Such as `p_i in 1..i`.
        Some(_) if words.has(".. i") => words.error(
            "expected `list of n numbers in 1..n` (a range that depends on i needs your own --gen)",
        ),
        Some((_, form)) => words.error(&format!("expected {form}")),
        None => words.expected(ITEMS),
    }
}
