//! The code of one variant, for a reader.

use crate::compile::bundle::Bundle;
use crate::rust::items::{items, ImplHeader, Item, ItemKind};
use crate::rust::tokens::{all_cursors, Token, TokenCursor};
use std::collections::HashSet;

/// The variant's function at `path`, then the items of `file` that it uses. A function from
/// elsewhere is only named.
pub fn variant_source(file: &[Token], path: &[Token]) -> String {
    let items: Vec<Item> = items(file).collect();
    let mut is_used = vec![false; items.len()];
    let mut mentioned = mentions(path);
    while let Some(index) = (0..items.len()).find(|&index| {
        !is_used[index] && names(items[index], &items).iter().any(|it| mentioned.contains(it))
    }) {
        is_used[index] = true;
        mentioned.extend(mentions(items[index].tokens));
    }
    let used = items.iter().zip(is_used).filter_map(|(item, is_used)| is_used.then_some(item));
    let (own, helpers): (Vec<&Item>, Vec<&Item>) =
        used.partition(|item| matches!(path, [name] if name.name() == item.name()));
    let named = own.is_empty().then(|| format!("= {}", Bundle::text_of(path).trim()));
    let code =
        own.iter().chain(&helpers).map(|item| Bundle::text_of(item.tokens).trim().to_string());
    named.into_iter().chain(code).collect::<Vec<String>>().join("\n\n")
}

/// The words that bring `item` in. An `impl` goes with its type or trait, if the file has that.
fn names<'a>(item: Item<'a>, file: &[Item]) -> Vec<&'a str> {
    match item.kind() {
        ItemKind::Impl | ItemKind::TraitImpl => {
            let header = ImplHeader::of(item.declaration());
            let words = [header.of_type, header.of_trait]
                .into_iter()
                .flat_map(crate::rust::tokens::outside_angles);
            let mut names = Vec::from_iter(words.map(|word| word.token().name()));
            names.retain(|name| file.iter().any(|it| is_definition(*it) && it.name() == *name));
            names
        }
        _ => Vec::from_iter(is_definition(item).then(|| item.name())),
    }
}

fn is_definition(item: Item) -> bool {
    use ItemKind::*;
    matches!(item.kind(), Module | Function | Value | Type | Alias | Trait | Macro)
}

/// The names in `tokens` that may mean an item of the same file: no variables, and no members.
fn mentions(tokens: &[Token]) -> HashSet<&str> {
    let is_bound = |it: &TokenCursor| matches!(it.text(-1), "let" | "mut") || it.text(1) == ":";
    let is_local = |name: &&str| name.starts_with(char::is_lowercase);
    let variables: HashSet<&str> =
        all_cursors(tokens).filter(is_bound).map(|it| it.text(0)).filter(is_local).collect();
    all_cursors(tokens)
        .filter(|it| it.begins_path() || matches!(it.text(-2), "crate" | "self"))
        .filter(|it| it.text(1) == "(" || !variables.contains(it.text(0)))
        .map(|it| it.token().name())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::variant_source;
    use crate::rust::lexer::snippet;

    #[test]
    fn a_variant_is_shown_with_what_it_uses_and_no_more() {
        let used = [
            "fn walk(g: Grid) { let mut queue = Line::new(); g.other(); bfs::other(queue) }",
            "struct Line; // short",
            "impl Line { fn new() { crate::deep(MAX) } }",
            "fn deep() {}",
            "const MAX: u8 = 1;",
        ];
        let unused = "fn queue() {} fn other() {} trait Extra {} impl Extra for Grid {}";
        let file = snippet(&format!("{}\n{unused}\n{}", used[1..].join("\n"), used[0]));
        assert_eq!(variant_source(&file, &snippet("walk")), used.join("\n\n"));
        assert_eq!(variant_source(&file, &snippet("route::other")), "= route::other");
    }
}
