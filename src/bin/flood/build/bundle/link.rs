//! Turns crates into modules of one file, and lets every path keep its meaning.
//!
//! A crate's name can be used in any module, unless something there has the same name. A glob
//! import behaves just so, and so the user's modules get one, and their code stays as it is.

use super::tree::{ItemTree, NodeId, Owner, SOLUTION};
use crate::rust::items::{attributes_length, items, ItemKind};
use crate::rust::tokens::{all_spots, has_word, text_at, Token, TokenKind, TokenSpot};
use std::collections::{BTreeMap, HashSet};

/// A crate's kept code.
pub struct BundledCrate {
    pub root: NodeId,
    pub owner: Owner,
    /// Its name in the bundle. The solution has none.
    pub module: String,
    pub file: Token,
}

impl BundledCrate {
    fn path(&self) -> String {
        match self.owner {
            Owner::Solution => "crate".into(),
            _ => format!("crate::{}", self.module),
        }
    }

    /// The macros that it defines, at any depth.
    pub fn macros(&self) -> impl Iterator<Item = TokenSpot<'_>> {
        all_spots(&self.file.inner).filter(|spot| spot.is_macro_body())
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
    let names = tree.module_names(root);
    let is_direct = |name: &&String| tree.links_of(SOLUTION).get(*name) == Some(&root);
    // A name that the solution does not know may be one that it imports by a glob.
    let wanted = names.iter().find(is_direct).cloned();
    let mut name = free_name(tree, SOLUTION, &wanted.unwrap_or(format!("{}_crate", names[0])));
    while others.iter().any(|other| other.module == name) {
        name = free_name(tree, SOLUTION, &format!("{name}_"));
    }
    name
}

pub fn link(tree: &ItemTree, crates: &mut [BundledCrate]) {
    move_macro_uses(tree, crates);
    let linkers = Vec::from_iter(crates.iter().map(|own| CrateLinker::new(tree, own, crates)));
    for (linker, bundled) in linkers.into_iter().zip(crates) {
        linker.link(&mut bundled.file);
    }
}

/// Only the root of a bundle may take macros from a crate outside it. This moves the
/// `#[macro_use]` of each such `extern crate` from a library to the solution.
fn move_macro_uses(tree: &ItemTree, crates: &mut [BundledCrate]) {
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

/// Mends one crate.
struct CrateLinker {
    owner: Owner,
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
    /// Likewise, of those that it calls without importing them.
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
        let BundledCrate { root, owner, .. } = *own;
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
            owner,
            has_alloc: owner == Owner::Gridflood
                || owner == Owner::Package && extern_crates.iter().any(|it| it.name() == "alloc"),
            path: own.path(),
            links_module: free_name(tree, root, "other_crates"),
            macros_use_links: bodies.any(|body| has_word(&body.token().inner, &names)),
            links,
            exports: exported_macros(own),
            unimported,
        }
    }

    fn link(&self, file: &mut Token) {
        let usage = self.mend(&mut file.inner, CrateWord::Own);
        let is_direct =
            self.owner == Owner::Solution && self.links.iter().all(|(name, to)| name == to);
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

    fn mend(&self, tokens: &mut [Token], crate_word: CrateWord) -> LinkUsage {
        let mut usage = LinkUsage::default();
        for at in 0..tokens.len() {
            let spot = TokenSpot { tokens, at };
            usage.here |= self.links.contains_key(spot.token().name());
            if spot.token().kind != TokenKind::Group {
                for (offset, text) in self.rewritten(spot, crate_word) {
                    tokens[at.wrapping_add_signed(offset)].text = text;
                }
                continue;
            }
            let is_module = is_module_body(spot);
            let is_exported =
                spot.is_macro_body() && self.exports.values().any(|it| it == spot.text(-1));
            let is_pub_crate = spot.text(-1) == "pub"
                && matches!(&spot.token().inner[..], [only] if only.is("crate"));
            let group = &mut tokens[at];
            let word_inside = if is_exported { CrateWord::Callers } else { crate_word };
            let inside = self.mend(&mut group.inner, word_inside);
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

    /// New texts for tokens, by their distance from the word at `spot`.
    fn rewritten(&self, spot: TokenSpot, crate_word: CrateWord) -> Vec<(isize, String)> {
        let word = spot.token().name();
        let is_library = self.owner != Owner::Solution;
        if word == "crate" && spot.text(-1) == "extern" {
            return self.extern_crate(spot);
        }
        let text = match word {
            "crate" if is_library && (crate_word == CrateWord::Own || spot.text(-1) == "$") => {
                self.path.clone()
            }
            _ if spot.text(-2) == "macro_rules" && self.exports.contains_key(word) => {
                self.exports[word].clone()
            }
            _ if !spot.begins_path() => return Vec::new(),
            "alloc" if self.has_alloc && spot.text(1) == "::" => "std".into(),
            _ if spot.text(-1) == "::" && self.links.contains_key(word) => {
                return vec![(-1, "crate::".into()), (0, self.links[word].clone())];
            }
            _ if is_macro_call(spot) && self.unimported.contains_key(word) => {
                format!("crate::{}", self.unimported[word])
            }
            // `pub use name;` needs the item itself.
            _ if is_library && spot.text(-1) == "use" && matches!(spot.text(1), ";" | "as") => {
                let Some(global) = self.exports.get(word).or(self.links.get(word)) else {
                    return Vec::new();
                };
                let alias = if spot.text(1) == ";" { format!(" as {word}") } else { String::new() };
                format!("crate::{global}{alias}")
            }
            _ => return Vec::new(),
        };
        vec![(0, text)]
    }

    /// `extern crate name` becomes an import. `spot` is at `crate`.
    fn extern_crate(&self, spot: TokenSpot) -> Vec<(isize, String)> {
        let name = spot.text(1);
        let path = match self.links.get(name) {
            Some(module) => format!("crate::{module}"),
            None if name == "self" && self.owner != Owner::Solution => self.path.clone(),
            None => return Vec::new(),
        };
        let alias = if spot.text(2) == "as" { String::new() } else { format!(" as {name}") };
        let has_visibility = matches!(spot.text(-2), "pub" | "(");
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
fn is_module_body(group: TokenSpot) -> bool {
    let keyword = if group.text(-2) == "$" { group.text(-3) } else { group.text(-2) };
    group.text(0) == "{" && keyword == "mod"
}

fn is_macro_call(name: TokenSpot) -> bool {
    name.text(1) == "!" && name.get(2).is_some_and(|next| next.kind == TokenKind::Group)
}

/// The macros that `#[macro_use]` takes from `library`: its own, and those that it passes on.
fn offered_macros(
    tree: &ItemTree,
    library: &BundledCrate,
    crates: &[BundledCrate],
) -> BTreeMap<String, String> {
    let mut offered = BTreeMap::new();
    let is_public =
        |id: &NodeId| tree.nodes[*id].parent.is_some_and(|it| tree.nodes[it].item().is_public());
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
fn exported_macros(library: &BundledCrate) -> BTreeMap<String, String> {
    let is_exported = |body: &TokenSpot| {
        let before = body.tokens[..body.at - 3].rchunks_exact(2);
        let mut attributes = before.take_while(|pair| pair[0].is("#"));
        library.owner != Owner::Solution && attributes.any(|it| has_word(it, &["macro_export"]))
    };
    let names = library.macros().filter(is_exported).map(|body| body.text(-1));
    names.map(|name| (name.into(), format!("{}_{name}_macro", library.module))).collect()
}
