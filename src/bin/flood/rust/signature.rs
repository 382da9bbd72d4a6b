//! Tells a Rust bundle from a file that a person wrote.

use super::items::{items, ItemKind};
use super::lexer::{lex, DocComments};
use super::tokens::has_word;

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
    let is_program = program.last().is_some_and(|last| last.is("{") || last.is(";"))
        && has_word(program, &["fn"])
        && has_word(program, &["main"]);
    is_program && items(added).all(|item| item.kind() == ItemKind::Module)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoting_the_signature_makes_no_bundle() {
        let is = |text: &str| is_bundle(&text.replace('@', SIGNATURE));
        assert!(is("fn main() {}\n\n@\n"));
        assert!(is("fn main() {}\r\n\r\n@\r\npub mod gridflood {\r\n}"));
        assert!(!is("The main fn is followed by\n@\n"));
        assert!(!is("fn main() { r\"\n@\n\"; }"));
        assert!(!is("// A note:\n@\nfn main() {}"));
        assert!(!is("fn main() {}\n@\npub mod gridflood {}\nfn added_later() {}"));
    }
}
