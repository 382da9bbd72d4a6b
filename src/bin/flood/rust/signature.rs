//! Tells a Rust bundle from a file that a person wrote.

use super::items::{items, Item, ItemKind};
use super::lexer::{lex, DocComments};
use super::tokens::text_at;

/// The line between a bundled solution and what `flood` added to it.
pub const SIGNATURE: &str = "// Made by `flood bundle`, with parts of gridflood (MIT).";

/// Whether `text` is a program, then the signature, then nothing but modules.
pub fn is_bundle(text: &str) -> bool {
    if !text.contains(SIGNATURE) {
        return false;
    }
    let Ok(file) = lex(text, "", DocComments::Keep) else { return false };
    let is_signed = |gap: &str| gap.trim_end().ends_with(&format!("\n{SIGNATURE}"));
    let start = match file.inner.iter().rposition(|token| is_signed(&token.before)) {
        Some(start) if file.before_close.trim().is_empty() => start,
        None if is_signed(&file.before_close) => file.inner.len(),
        _ => return false,
    };
    let (program, added) = file.inner.split_at(start);
    // An `extern` block is the one item without a kind of its own.
    let is_rust =
        |item: Item| item.kind() != ItemKind::Other || text_at(item.declaration(), 0) == "{";
    let is_whole = program.last().is_some_and(|last| last.is("{") || last.is(";"));
    is_whole && items(program).all(is_rust) && items(added).all(|it| it.kind() == ItemKind::Module)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoting_the_signature_makes_no_bundle() {
        let is = |text: &str| is_bundle(&text.replace('@', SIGNATURE));
        assert!(is("fn main() {}\n\n@\n"));
        assert!(is("fn main() {}\r\n\r\n@\r\npub mod gridflood {\r\n}"));
        assert!(!is("It says this;\n@\n"));
        assert!(!is("fn main() { r\"\n@\n\"; }"));
        assert!(!is("// A note:\n@\nfn main() {}"));
        assert!(!is("fn main() {}\n@\npub mod gridflood {}\nfn added_later() {}"));
    }
}
