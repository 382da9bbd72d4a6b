//! Refuses what cannot work in one file: crates that the judge lacks, and files that are read while
//! compiling. If it is not sure, it lets the compiler decide.

use super::conditions::is_conditional;
use super::kept_items::KeptItems;
use super::mentions::Position;
use super::name_index::NameIndex;
use super::outside::{is_crate_place, OutsideCrates};
use super::tree::{ItemTree, Owner};
use crate::rust::imports;
use crate::rust::items::ItemKind;
use crate::rust::tokens::{all_cursors, cursors, text_at, SourceLine, Token, TokenCursor};
use crate::sys::failure::Result;
use std::collections::HashSet;

/// Lower-case names that can begin a path, but are not outside crates.
const BUILT_IN: &str = "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 bool char str \
    std core alloc super self crate";

pub fn check(
    name_index: &NameIndex,
    kept_items: &KeptItems,
    outside: &OutsideCrates,
) -> Result<()> {
    let tree = name_index.tree;
    let imports = tree.nodes.iter().flat_map(|node| imports::anywhere(&node.tokens));
    // gridflood imports `arch::*`, which brings in no module.
    let has_outside_glob = imports.filter(|import| import.is_glob()).any(|import| {
        import.is_standard() && !import.path.contains(&"arch".into())
            || import.path.first().is_some_and(|head| outside.supplied(head).is_some())
    });
    let checker = LimitChecker {
        name_index,
        declared: declared_names(name_index),
        has_outside_glob,
        outside,
    };
    let is_sure = surely_compiled(tree);
    for id in tree.ids().filter(|&id| kept_items.has(id) && is_sure[id]) {
        let node = &tree.nodes[id];
        match (node.kind, node.parent) {
            (ItemKind::Use, _) => {}
            (ItemKind::Import, Some(parent)) => {
                let head = node.import.path.first().map_or("", String::as_str);
                checker.check_head(head, &tree.nodes[parent].item().declaration()[0].line)?;
            }
            _ => checker.check(&node.tokens)?,
        }
    }
    Ok(())
}

/// For each node, whether it and everything around it have no `#[cfg]`.
fn surely_compiled(tree: &ItemTree) -> Vec<bool> {
    let mut is_sure: Vec<bool> = Vec::new();
    for node in &tree.nodes {
        let children = node.children.iter().map(|&child| &tree.nodes[child]);
        let mut inner = children.take_while(|child| child.kind == ItemKind::Inner);
        let is_plain =
            !is_conditional(node.item()) && !inner.any(|it| it.item().attribute("cfg").is_some());
        is_sure.push(is_plain && node.parent.map_or(true, |parent| is_sure[parent]));
    }
    is_sure
}

struct LimitChecker<'a> {
    name_index: &'a NameIndex<'a>,
    declared: HashSet<String>,
    /// A glob import from outside may bring in a module of any name.
    has_outside_glob: bool,
    outside: &'a OutsideCrates,
}

impl LimitChecker<'_> {
    fn check(&self, tokens: &[Token]) -> Result<()> {
        // Only the compiler knows where the code under a `#[cfg]` ends, so the check stops there.
        let is_condition =
            |it: &TokenCursor| is_attribute(*it) && text_at(&it.token().inner, 0) == "cfg";
        for cursor in cursors(tokens).take_while(|cursor| !is_condition(cursor)) {
            let Token { line, inner, .. } = cursor.token();
            let called = cursor.called_macro();
            if called.is_some_and(|name| self.name_index.own_macros.contains(name)) {
                continue;
            }
            match called {
                Some(name @ ("include" | "include_str" | "include_bytes")) => {
                    return Err(line.refuse(format!("`{name}!` reads another file; paste it in")));
                }
                _ if cursor.text(0) == "mod" && cursor.text(2) == ";" => {
                    return Err(line.refuse("declare this module outside functions and macros"));
                }
                _ if is_crate_place(cursor) => self.check_head(cursor.token().name(), line)?,
                Some("stringify") => {}
                _ if is_attribute(cursor) || cursor.text(-1) == "::" || cursor.is_macro_body() => {}
                _ => self.check(inner)?,
            }
        }
        Ok(())
    }

    fn check_head(&self, name: &str, line: &SourceLine) -> Result<()> {
        let may_be_crate = name.starts_with(char::is_lowercase) && !self.has_outside_glob;
        let is_crate = (may_be_crate || self.outside.listed_as(name).is_some())
            && !self.declared.contains(name);
        if is_crate && self.outside.supplied(name).is_none() {
            return Err(line.refuse(self.outside.refusal(name)));
        }
        Ok(())
    }
}

fn is_attribute(group: TokenCursor) -> bool {
    group.text(0) == "[" && [group.text(-1), group.text(-2)].contains(&"#")
}

/// Every name that may be that of a module, a type or a macro of the program's own.
fn declared_names(name_index: &NameIndex) -> HashSet<String> {
    let tree = name_index.tree;
    let mut names: HashSet<String> = BUILT_IN.split(' ').map(String::from).collect();
    names.extend(tree.libraries.values().flatten().cloned());
    names.extend(name_index.own_macros.iter().cloned());
    for (node, mentions) in tree.nodes.iter().zip(&name_index.mentions) {
        let is_generic =
            |it: &TokenCursor| matches!((it.text(-1), it.text(1)), ("<" | ",", ":" | ">" | ","));
        let declares = |it: &TokenCursor| {
            matches!(it.text(-1), "as" | "mod" | "type" | "struct" | "enum" | "union" | "trait")
                || node.owner != Owner::Gridflood && is_generic(it)
        };
        names.extend(all_cursors(&node.tokens).filter(declares).map(|it| it.token().name().into()));
        let imports = imports::anywhere(&node.tokens);
        names.extend(imports.filter(|it| it.path.first() != Some(&it.name)).map(|it| it.name));
        let given = mentions.iter().filter(|it| it.position == Position::MacroArgument);
        names.extend(given.map(|mention| mention.name.into()));
    }
    names
}
