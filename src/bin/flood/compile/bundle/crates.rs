//! The crates of a bundle: what their modules are called, and which macros they export.

use super::tree::{ItemTree, NodeId, SOLUTION};
use crate::rust::items::{attributes_length, items, ItemKind, Visibility};
use crate::rust::tokens::{all_cursors, text_at, Token, TokenCursor, TokenKind};
use std::collections::{BTreeMap, HashSet};

/// A crate's kept code.
pub struct BundledCrate {
    pub root: NodeId,
    /// Its name in the bundle. The solution has none.
    pub module: String,
    pub file: Token,
    /// Empty, unless it is one of the user's libraries.
    pub edition: String,
}

impl BundledCrate {
    pub fn is_library(&self) -> bool {
        self.root != SOLUTION
    }

    pub fn path(&self) -> String {
        match self.is_library() {
            true => format!("crate::{}", self.module),
            false => "crate".into(),
        }
    }

    /// The macros that it defines, at any depth.
    pub fn macros(&self) -> impl Iterator<Item = TokenCursor<'_>> {
        all_cursors(&self.file.inner).filter(|cursor| cursor.is_macro_body())
    }
}

/// `wanted`, or the nearest name that the root module of `root` has left free.
pub fn free_name(tree: &ItemTree, root: NodeId, wanted: &str) -> String {
    let taken: HashSet<&str> = tree.bindings(root).map(|id| &*tree.nodes[id].name).collect();
    let mut name = wanted.to_string();
    while taken.contains(name.as_str()) {
        name.push('_');
    }
    name
}

/// The name of the module for the library at `root`, beside those of the `others`.
pub fn module_name(tree: &ItemTree, root: NodeId, others: &[BundledCrate]) -> String {
    let Some(names) = tree.libraries.get(&root) else { return String::new() };
    let is_direct = |name: &&String| tree.links_of(SOLUTION).get(*name) == Some(&root);
    // A name that the solution does not know may be one that it imports by a glob.
    let wanted = names.iter().find(is_direct).cloned();
    let mut name = free_name(tree, SOLUTION, &wanted.unwrap_or(format!("{}_crate", names[0])));
    while others.iter().any(|other| other.module == name) {
        name = free_name(tree, SOLUTION, &format!("{name}_"));
    }
    name
}

/// The macros that `#[macro_use]` takes from `library`: its own, and those that it passes on.
pub fn offered_macros(
    tree: &ItemTree,
    library: &BundledCrate,
    crates: &[BundledCrate],
) -> BTreeMap<String, String> {
    let mut offered = BTreeMap::new();
    let is_public = |&id: &NodeId| tree.item_of(id).visibility() == Visibility::Public;
    for id in tree.bindings(library.root).filter(is_public) {
        let import = &tree.nodes[id].import;
        let source = import.path.first().and_then(|head| tree.links_of(library.root).get(head));
        let Some(source) = crates.iter().find(|other| Some(&other.root) == source) else {
            continue;
        };
        let mut theirs = offered_macros(tree, source, crates);
        match import.path.len() {
            1 if import.is_glob() => offered.extend(theirs),
            2 => {
                offered.extend(theirs.remove(import.original()).map(|it| (import.name.clone(), it)))
            }
            _ => {}
        }
    }
    offered.extend(exported_macros(library));
    offered
}

/// `#[macro_export]` puts a library's macro at the root of the bundle, among the solution's names.
/// It gets a longer name there, and the library exports it under the old one.
pub fn exported_macros(library: &BundledCrate) -> BTreeMap<String, String> {
    let is_exported = |body: &TokenCursor| library.is_library() && body.is_exported_macro();
    let names = library.macros().filter(is_exported).map(|body| body.text(-1));
    names.map(|name| (name.into(), format!("{}_{name}_macro", library.module))).collect()
}

/// Only the root of a bundle may take macros from a crate outside it. This moves the
/// `#[macro_use]` of each such `extern crate` from a library to the solution.
pub fn move_macro_uses(tree: &ItemTree, crates: &mut [BundledCrate]) {
    let [solution, libraries @ ..] = crates else { return };
    for library in libraries {
        let mut kept = Vec::new();
        for item in items(&library.file.inner) {
            let mut tokens = item.tokens.to_vec();
            let is_outside = item.kind() == ItemKind::ExternCrate
                && !tree.links_of(library.root).contains_key(item.name());
            let attribute = tokens.iter().position(|it| text_at(&it.inner, 0) == "macro_use");
            if let Some(at) = attribute.filter(|_| is_outside) {
                let attributes = &tokens[..attributes_length(&tokens)];
                let first = Token { before: "\n".into(), ..attributes[0].clone() };
                solution
                    .file
                    .inner
                    .extend([first].into_iter().chain(attributes[1..].iter().cloned()));
                let declaration = format!("\nextern crate {} as _;", item.name());
                solution.file.inner.push(Token::new(
                    TokenKind::Sign,
                    &declaration,
                    &tokens[0].line,
                ));
                tokens[at + 1].before = std::mem::take(&mut tokens[at - 1].before);
                tokens.drain(at - 1..=at);
            }
            kept.append(&mut tokens);
        }
        library.file.inner = kept;
    }
}
