//! Mends the paths that break when the library becomes a module of the solution.

use super::mentions::is_leading_colons;
use super::syntax::{attribute, attributes_length, items, keyword_index, Kept};
use super::tokens::{self, text_at, Docs, Kind, Token};
use super::tree::{Item, Role, Side, Tree, LIBRARY};
use crate::sys::failure::Result;
use std::collections::HashSet;

/// `extern crate gridflood` goes, and a name that it gave the library becomes `gridflood` again.
pub fn drop_extern_crate(file: &mut Token) {
    let (mut kept, mut aliases) = (Kept::default(), Vec::new());
    for item in items(&file.inner) {
        let keyword = keyword_index(item);
        if text_at(item, keyword) == "crate" && text_at(item, keyword + 1) == "gridflood" {
            aliases.extend(item.get(keyword + 3).map(|alias| alias.text.clone()));
            kept.remove(&item[0]);
        } else {
            kept.push(item.to_vec());
        }
    }
    kept.fill(file);
    aliases.iter().for_each(|alias| rename_heads(&mut file.inner, alias));
}

fn rename_heads(tokens: &mut [Token], alias: &str) {
    for at in 0..tokens.len() {
        let is_at_root =
            is_head(tokens, at) || matches!(text_at(tokens, at.wrapping_sub(2)), "crate" | "super");
        if tokens[at].is(alias) && text_at(tokens, at + 1) == "::" && is_at_root {
            tokens[at].text = "gridflood".into();
        }
        rename_heads(&mut tokens[at].inner, alias);
    }
}

fn is_head(tokens: &[Token], at: usize) -> bool {
    let previous = text_at(tokens, at.wrapping_sub(1));
    previous != "." && (previous != "::" || is_leading_colons(tokens, at - 1))
}

/// `#[macro_export]` would put a library macro at the solution's root. It moves to the top of
/// the library instead, with an import that lets `gridflood::name!` find it.
pub fn hoist_exported_macros(tree: &mut Tree) -> Result<()> {
    for id in 0..tree.items.len() {
        let item = &mut tree.items[id];
        let is_exported = attribute(&item.tokens, "macro_export").is_some();
        if item.side != Side::Library || !is_exported || item.name == "variants" {
            continue;
        }
        item.tokens.drain(..attributes_length(&item.tokens));
        item.tokens[0].before = "\n".into();
        let (name, parent) = (item.name.clone(), item.parent);
        (item.parent, item.module) = (LIBRARY, LIBRARY);
        tree.items[parent].children.retain(|&child| child != id);
        let tokens = tokens::lex(&format!("\npub(crate) use {name};"), "src/lib.rs", Docs::Drop)?;
        let bare = |role, parent| Item::bare(role, Side::Library, parent, LIBRARY);
        let parent = tree.adopt(Item { tokens: tokens.inner, ..bare(Role::Use, LIBRARY) });
        tree.adopt(Item { path: vec![name.clone()], name, ..bare(Role::Import, parent) });
        tree.items[LIBRARY].children.insert(0, id);
    }
    Ok(())
}

/// The library comes after the solution, whose own `vec!` would hide the standard one from it.
pub fn shield_standard_macros(tree: &mut Tree) {
    let defined_by = |side| {
        let macros = tree.items.iter().filter(|item| item.role == Role::Macro && item.side == side);
        macros.map(|item| item.name.clone()).collect::<HashSet<String>>()
    };
    let hidden = &defined_by(Side::Solution) - &defined_by(Side::Library);
    for item in tree.items.iter_mut().filter(|item| item.side == Side::Library) {
        qualify(&mut item.tokens, &hidden);
    }
}

fn qualify(tokens: &mut [Token], macros: &HashSet<String>) {
    for at in 0..tokens.len() {
        if macros.contains(&tokens[at].text)
            && text_at(tokens, at + 1) == "!"
            && is_head(tokens, at)
        {
            tokens[at].text.insert_str(0, "std::");
        }
        qualify(&mut tokens[at].inner, macros);
    }
}

/// Where tokens stand, which decides how they must name the library.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    SolutionRoot,
    /// A module or macro of the solution.
    SolutionInside,
    Library,
}

pub fn mend_paths(tokens: &mut Vec<Token>, place: Place) {
    let mut at = 0;
    while at < tokens.len() {
        let (previous, next) = (text_at(tokens, at.wrapping_sub(1)), text_at(tokens, at + 1));
        let begins_path = tokens[at].kind == Kind::Word
            && (next == "::" || previous == "use")
            && is_head(tokens, at);
        let (has_colons, in_module) =
            (previous == "::", text_at(tokens, at.wrapping_sub(2)) == "mod");
        let mended = match (tokens[at].text.as_str(), place) {
            _ if !begins_path => None,
            ("crate", Place::Library) => Some("crate::gridflood"),
            ("alloc", Place::Library) => Some("std"),
            ("gridflood", _) if has_colons || place != Place::SolutionRoot => {
                Some("crate::gridflood")
            }
            _ => None,
        };
        if let Some(text) = mended {
            tokens[at].text = text.into();
            if has_colons {
                at -= 1;
                let colons = tokens.remove(at);
                tokens[at].before = colons.before;
            }
        }
        // In `a::{b, c}`, `b` and `c` continue a path.
        if !has_colons || !tokens[at].is("{") {
            let is_deeper = in_module && place == Place::SolutionRoot;
            mend_paths(
                &mut tokens[at].inner,
                if is_deeper { Place::SolutionInside } else { place },
            );
        }
        at += 1;
    }
}
