//! Traits that are used without their names being written.

use super::names::{Meaning, Names, Scope};
use super::tokens::{Kind, Token};
use super::tree::{Id, Item, Role, Side, Tree};

/// Standard traits that are imported for their methods, with how those methods' names begin.
/// An operator's trait has its own name, in lower case.
const STANDARD_TRAITS: [(&str, &[&str]); 14] = [
    ("Read", &["read", "bytes", "chain", "take", "by_ref"]),
    (
        "BufRead",
        &["read_line", "read_until", "lines", "split", "fill_buf", "consume", "skip_until"],
    ),
    ("Write", &["write", "flush", "by_ref"]),
    ("TryInto", &["try_into"]),
    ("TryFrom", &["try_from"]),
    ("FromIterator", &["from_iter"]),
    ("FromStr", &["from_str"]),
    ("ToString", &["to_string"]),
    ("ToOwned", &["to_owned"]),
    ("Display", &["fmt"]),
    ("Debug", &["fmt"]),
    ("Hasher", &["write_u", "write_i", "finish"]),
    ("BuildHasher", &["build_hasher", "hash_one"]),
    ("RangeBounds", &["start_bound", "end_bound"]),
];
const NAMED_AFTER_THEIR_METHOD: &str =
    "Add Sub Mul Div Rem Neg Not Shl Shr BitAnd BitOr BitXor Index Deref Borrow Hash";

/// The traits that may give `method` to code in `scope`, with the imports that bring them.
pub fn providing(names: &Names, method: &str, scope: Scope) -> Vec<Meaning> {
    let mut meanings = Vec::new();
    for item in &names.tree.items {
        let is_standard = item.role == Role::Import
            && item.path.last().is_some_and(|name| standard_trait_has(name, method));
        if is_standard || (item.role == Role::Trait && declares(&item.tokens, method)) {
            meanings.extend(names.resolve(std::slice::from_ref(&item.name), scope));
        }
    }
    meanings.extend(renamed(names, method, scope.module));
    meanings
}

/// `use Trait as _` and `use Trait as Other`.
fn renamed<'a>(
    names: &'a Names,
    method: &'a str,
    module: Id,
) -> impl Iterator<Item = Meaning> + 'a {
    let items = &names.tree.items;
    let imports = items[module].children.iter().flat_map(|&child| &items[child].children);
    let imports = imports.filter(|&&id| items[id].role == Role::Import);
    imports.flat_map(|&id| names.follow(id)).filter(move |meaning| {
        names.role(meaning) == Some(Role::Trait)
            && meaning.item.is_some_and(|id| declares(&items[id].tokens, method))
    })
}

fn declares(tokens: &[Token], member: &str) -> bool {
    let is_it =
        |pair: &[Token]| (pair[0].is("fn") || pair[0].is("const")) && pair[1].name() == member;
    tokens.last().is_some_and(|body| body.inner.windows(2).any(is_it))
}

fn standard_trait_has(name: &str, method: &str) -> bool {
    let mut beginnings =
        STANDARD_TRAITS.iter().filter(|known| known.0 == name).flat_map(|known| known.1);
    beginnings.any(|beginning| method.starts_with(beginning))
        || (name.eq_ignore_ascii_case(method)
            && NAMED_AFTER_THEIR_METHOD.split(' ').any(|known| known == name))
}

/// Whether `item` lets the library's `Error` be formatted or boxed, in a solution that does
/// neither: that takes a macro, or one of a few words.
pub fn is_idle_impl(item: &Item, tree: &Tree) -> bool {
    let words: Vec<&str> = item.tokens.iter().rev().skip(1).take(3).map(Token::name).collect();
    item.side == Side::Library
        && matches!(words[..], ["Error", "for", "Display" | "Error"])
        && !tree.items.iter().any(|item| item.side == Side::Solution && may_format(&item.tokens))
}

fn may_format(tokens: &[Token]) -> bool {
    let words = ["dyn", "to_string", "ToString", "Display", "Error", "error", "fmt", "source"];
    tokens.windows(2).any(|pair| pair[0].kind == Kind::Word && pair[1].is("!"))
        || tokens.iter().any(|token| words.contains(&token.name()) || may_format(&token.inner))
}
