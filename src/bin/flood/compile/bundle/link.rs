//! Turns crates into modules of one file, and lets every path keep its meaning.
//!
//! A crate's name can be used in any module, unless something there has the same name. A glob
//! import behaves in the same way. So each of the user's modules gets one, and its code stays as it
//! is.

use super::crates::{exported_macros, free_name, move_macro_uses, offered_macros, BundledCrate};
use super::tree::ItemTree;
use crate::rust::items::ItemKind;
use crate::rust::tokens::{has_word, Token, TokenCursor, TokenKind};
use std::collections::{BTreeMap, HashSet};

pub fn link(tree: &ItemTree, crates: &mut [BundledCrate]) {
    move_macro_uses(tree, crates);
    let linkers = Vec::from_iter(crates.iter().map(|own| CrateLinker::new(tree, own, crates)));
    for (linker, bundled) in linkers.into_iter().zip(crates) {
        linker.link(&mut bundled.file);
    }
}

/// Rewrites the paths of one crate.
struct CrateLinker {
    is_library: bool,
    path: String,
    /// Whether it is a library that says `alloc` where a bundle must say `std`.
    has_alloc: bool,
    /// The module that each name of another crate stands for.
    links: BTreeMap<String, String>,
    /// The module that holds those names.
    links_module: String,
    /// Whether some macro may bring a crate's name into any module.
    macros_use_links: bool,
    /// The names at the bundle's root of the macros that this crate exports.
    exports: BTreeMap<String, String>,
    /// The same for the macros that it calls without importing them.
    unimported: BTreeMap<String, String>,
}

/// Whose root a bare `crate` means.
#[derive(Clone, Copy, PartialEq)]
enum CrateWord {
    Own,
    /// As in an exported macro.
    Callers,
}

impl CrateLinker {
    fn new(tree: &ItemTree, own: &BundledCrate, crates: &[BundledCrate]) -> CrateLinker {
        let root = own.root;
        let mut links = BTreeMap::new();
        let mut unimported = exported_macros(own);
        let defined: HashSet<&str> = own.macros().map(|body| body.text(-1)).collect();
        let declarations = tree.nodes[root].children.iter().map(|&id| tree.nodes[id].item());
        let extern_crates =
            Vec::from_iter(declarations.filter(|it| it.kind() == ItemKind::ExternCrate));
        for (name, &library) in tree.links_of(root) {
            let Some(other) = crates.iter().find(|other| other.root == library) else { continue };
            links.insert(name.clone(), other.module.clone());
            for item in extern_crates.iter().filter(|item| item.name() == name) {
                let alias = item.declaration().get(3).filter(|it| it.is_name() && !it.is("_"));
                links.extend(alias.map(|alias| (alias.text.clone(), other.module.clone())));
                if item.attribute("macro_use").is_some() {
                    let offered = offered_macros(tree, other, crates).into_iter();
                    unimported.extend(offered.filter(|(name, _)| !defined.contains(name.as_str())));
                }
            }
        }
        let names: Vec<&str> = links.keys().map(String::as_str).collect();
        let mut bodies = crates.iter().flat_map(BundledCrate::macros);
        CrateLinker {
            is_library: own.is_library(),
            has_alloc: own.is_library() && extern_crates.iter().any(|it| it.name() == "alloc"),
            path: own.path(),
            links_module: free_name(tree, root, "other_crates"),
            macros_use_links: bodies.any(|body| has_word(&body.token().inner, &names)),
            links,
            exports: exported_macros(own),
            unimported,
        }
    }

    fn link(&self, file: &mut Token) {
        let usage = self.rewrite_paths(&mut file.inner, CrateWord::Own);
        let is_direct = !self.is_library && self.links.iter().all(|(name, to)| name == to);
        let needs_import = !is_direct && (usage.here || self.macros_use_links);
        let mut added = String::new();
        if needs_import {
            added += &self.import_of_links();
        }
        if needs_import || usage.in_modules {
            let import =
                |(name, module)| format!("    pub(crate) use crate::{module} as {name};\n");
            let imports: String = self.links.iter().map(import).collect();
            added +=
                &format!("#[allow(unused_imports)]\nmod {} {{\n{imports}}}\n", self.links_module);
        }
        for (name, global) in &self.exports {
            added += &format!("pub use crate::{global} as {name};\n");
        }
        file.before_close = format!("{}\n{added}", file.before_close.trim_end());
    }

    fn import_of_links(&self) -> String {
        format!("#[allow(unused_imports)]\nuse {}::{}::*;\n", self.path, self.links_module)
    }

    fn rewrite_paths(&self, tokens: &mut [Token], crate_word: CrateWord) -> LinkUsage {
        let mut usage = LinkUsage::default();
        for at in 0..tokens.len() {
            let cursor = TokenCursor { tokens, at };
            usage.here |= self.links.contains_key(cursor.token().name());
            if cursor.token().kind != TokenKind::Group {
                for (offset, text) in self.rewritten(cursor, crate_word) {
                    tokens[at.wrapping_add_signed(offset)].text = text;
                }
                continue;
            }
            let is_module = is_module_body(cursor);
            let is_exported =
                cursor.is_macro_body() && self.exports.values().any(|it| it == cursor.text(-1));
            let is_pub_crate = cursor.text(-1) == "pub"
                && matches!(&cursor.token().inner[..], [only] if only.is("crate"));
            let group = &mut tokens[at];
            let word_inside = if is_exported { CrateWord::Callers } else { crate_word };
            let inside = self.rewrite_paths(&mut group.inner, word_inside);
            if is_pub_crate && !group.inner[0].is("crate") {
                group.inner[0].text.insert_str(0, "in ");
            }
            let imports = is_module && (inside.here || self.macros_use_links);
            if imports {
                group.before_close =
                    format!("{}\n{}", group.before_close.trim_end(), self.import_of_links());
            }
            usage.here |= inside.here && !is_module;
            usage.in_modules |= inside.in_modules || imports;
        }
        usage
    }

    /// New texts for tokens, by their distance from the word at `cursor`.
    fn rewritten(&self, cursor: TokenCursor, crate_word: CrateWord) -> Vec<(isize, String)> {
        let word = cursor.token().name();
        let is_library = self.is_library;
        if word == "crate" && cursor.text(-1) == "extern" {
            return self.extern_crate(cursor);
        }
        let text = match word {
            "crate" if is_library && (crate_word == CrateWord::Own || cursor.text(-1) == "$") => {
                self.path.clone()
            }
            _ if cursor.text(-2) == "macro_rules" && self.exports.contains_key(word) => {
                self.exports[word].clone()
            }
            _ if !cursor.begins_path() => return Vec::new(),
            "alloc" if self.has_alloc && cursor.text(1) == "::" => "std".into(),
            _ if cursor.text(-1) == "::" && self.links.contains_key(word) => {
                return vec![(-1, "crate::".into()), (0, self.links[word].clone())];
            }
            _ if is_macro_call(cursor) && self.unimported.contains_key(word) => {
                format!("crate::{}", self.unimported[word])
            }
            // `pub use name;` needs the item itself.
            _ if is_library && cursor.text(-1) == "use" && matches!(cursor.text(1), ";" | "as") => {
                let Some(global) = self.exports.get(word).or(self.links.get(word)) else {
                    return Vec::new();
                };
                let alias =
                    if cursor.text(1) == ";" { format!(" as {word}") } else { String::new() };
                format!("crate::{global}{alias}")
            }
            _ => return Vec::new(),
        };
        vec![(0, text)]
    }

    /// `extern crate name` becomes an import. `cursor` is at `crate`.
    fn extern_crate(&self, cursor: TokenCursor) -> Vec<(isize, String)> {
        let name = cursor.text(1);
        let path = match self.links.get(name) {
            Some(module) => format!("crate::{module}"),
            None if name == "self" && self.is_library => self.path.clone(),
            None => return Vec::new(),
        };
        let alias = if cursor.text(2) == "as" { String::new() } else { format!(" as {name}") };
        let has_visibility = matches!(cursor.text(-2), "pub" | "(");
        let attribute = if has_visibility { "" } else { "#[allow(unused)]" };
        vec![(-1, attribute.into()), (0, "use".into()), (1, path + &alias)]
    }
}

/// Where the name of another crate stands in some tokens.
#[derive(Default)]
struct LinkUsage {
    here: bool,
    in_modules: bool,
}

/// Whether the group here is a module's, whose name may be a macro's variable.
fn is_module_body(group: TokenCursor) -> bool {
    let keyword = if group.text(-2) == "$" { group.text(-3) } else { group.text(-2) };
    group.text(0) == "{" && keyword == "mod"
}

fn is_macro_call(name: TokenCursor) -> bool {
    name.text(1) == "!" && name.get(2).is_some_and(|next| next.kind == TokenKind::Group)
}
