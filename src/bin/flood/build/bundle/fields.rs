//! A field whose only readers were pruned would draw a warning. It gets a leading `_`, as it
//! would from its author.

use super::mentions::Mentions;
use super::tokens::{text_at, Token};
use super::tree::{Id, Role, Side, Tree};
use std::collections::HashSet;

pub fn mark_unread(tree: &mut Tree, reached: &HashSet<Id>) {
    let is_kept = |id: &Id| reached.contains(id) && tree.items[*id].side == Side::Library;
    let kept: Vec<Id> = (0..tree.items.len()).filter(is_kept).collect();
    let read: Vec<Vec<String>> =
        kept.iter().map(|&id| Mentions::of(&tree.items[id].tokens).fields).collect();
    for &id in &kept {
        let item = &tree.items[id];
        let is_struct =
            item.role == Role::Type && item.tokens.iter().any(|token| token.is("struct"));
        let Some(body) = item.tokens.last().filter(|body| is_struct && body.is("{")) else {
            continue;
        };
        let is_unread = |&at: &usize| {
            let scope = match text_at(&body.inner, at.wrapping_sub(1)) {
                "pub" => item.private_to,
                "(" => Some(item.side.root()),
                _ => Some(item.module),
            };
            let reads_it = |(&reader, fields): (&Id, &Vec<String>)| {
                fields.contains(&body.inner[at].text)
                    && tree.lineage(reader).any(|id| Some(id) == scope)
            };
            scope.is_some() && !kept.iter().zip(&read).any(reads_it)
        };
        let fields = (0..body.inner.len()).filter(|at| text_at(&body.inner, at + 1) == ":");
        let unread: Vec<String> =
            fields.filter(is_unread).map(|at| body.inner[at].text.clone()).collect();
        let name = item.name.clone();
        for &user in kept.iter().filter(|_| !unread.is_empty()) {
            rename(&mut tree.items[user].tokens, &name, &unread);
        }
    }
}

/// Renames `fields` in the definition of the struct `name`, and wherever one is built.
fn rename(tokens: &mut [Token], name: &str, fields: &[String]) {
    let is_definition = tokens.windows(2).any(|pair| pair[0].is("struct") && pair[1].is(name));
    for at in 0..tokens.len() {
        let is_literal = text_at(tokens, at.wrapping_sub(1)) == name
            && text_at(tokens, at.wrapping_sub(2)) != "->";
        let is_list = tokens[at].is("{") && (is_definition || is_literal);
        let inner = &mut tokens[at].inner;
        for at in (0..inner.len()).filter(|_| is_list) {
            let (previous, next) = (text_at(inner, at.wrapping_sub(1)), text_at(inner, at + 1));
            let field = inner[at].text.clone();
            match next {
                _ if !fields.contains(&field)
                    || !(is_definition || matches!(previous, "" | ",")) => {}
                ":" => inner[at].text = format!("_{field}"),
                "," | "" => inner[at].text = format!("_{field}: {field}"),
                _ => {}
            }
        }
        rename(inner, name, fields);
    }
}
