//! The crates that a bundle names but does not hold. Only those that the judge supplies may stay.

use super::conditions::Submission;
use super::kept_items::KeptItems;
use super::name_index::NameIndex;
use super::tree::{NodeId, Owner};
use crate::exercise::site::{self, Site};
use crate::rust::cargo::Dependency;
use crate::rust::items::ItemKind;
use crate::rust::tokens::{cursors, Token, TokenCursor};
use std::collections::BTreeMap;

pub struct OutsideCrates {
    pub site: Option<&'static Site>,
    pub submission: Submission,
    /// The dependencies that are not in the bundle, of every crate that is. The solution's come first.
    pub listed: Vec<Dependency>,
}

/// A crate that a bundle takes from its judge.
pub struct SuppliedCrate {
    /// What the judge calls it.
    pub name: String,
    /// What each of the user's manifests asks of it.
    pub dependencies: Vec<Dependency>,
}

impl OutsideCrates {
    pub fn listed_as(&self, name: &str) -> Option<&Dependency> {
        self.listed.iter().find(|dependency| match dependency.is_renamed {
            true => dependency.name == name,
            false => site::crate_name(&dependency.package) == name,
        })
    }

    /// The judge's crate that `name` stands for in the user's code.
    pub fn supplied(&self, name: &str) -> Option<SuppliedCrate> {
        let site = self.site.filter(|_| self.submission != Submission::C)?;
        let dependency = self.listed_as(name);
        let name = dependency.map_or(name.into(), |it| site::crate_name(&it.package));
        let is_it = |other: &&Dependency| dependency.is_some_and(|it| it.package == other.package);
        let dependencies = self.listed.iter().filter(is_it).cloned().collect();
        site.supplies(&name).then_some(SuppliedCrate { name, dependencies })
    }

    pub fn refusal(&self, name: &str) -> String {
        let obstacle = match self.site {
            _ if self.submission == Submission::C => "a C export cannot use it".into(),
            Some(site) => format!("{} does not supply it", site.name),
            None => "the solution links to no judge that supplies it".into(),
        };
        let holds = "a bundle includes only the libraries that your package depends on by path";
        format!("`{name}` is another crate, and {obstacle}; {holds}")
    }

    /// The judge's crates that the kept code names, by the names that it uses.
    pub fn in_use(
        &self,
        name_index: &NameIndex,
        kept_items: &KeptItems,
    ) -> BTreeMap<String, SuppliedCrate> {
        let tree = name_index.tree;
        let is_kept = |&id: &NodeId| kept_items.has(id) && tree.nodes[id].owner != Owner::Gridflood;
        let mut used = BTreeMap::new();
        for id in tree.ids().filter(is_kept) {
            let node = &tree.nodes[id];
            let heads = match node.kind {
                ItemKind::Use => Vec::new(),
                ItemKind::Import => node.import.path.iter().take(1).map(String::as_str).collect(),
                _ => path_heads(&node.tokens),
            };
            for name in heads {
                let supplied = self.supplied(name);
                let is_meant =
                    |it: &SuppliedCrate| !is_hidden(name_index, name, tree.module_of(id), it);
                used.extend(supplied.filter(is_meant).map(|it| (name.into(), it)));
            }
        }
        used
    }
}

/// Whether `name`, in `module`, means something of the program's own and not the `supplied` crate.
fn is_hidden(name_index: &NameIndex, name: &str, module: NodeId, supplied: &SuppliedCrate) -> bool {
    let tree = name_index.tree;
    let hides = |id: NodeId| {
        let node = &tree.nodes[id];
        node.name == name && (node.kind == ItemKind::Module || node.import.is_standard())
    };
    // A glob may bring in a module from anywhere, but a listed crate is likelier to be meant.
    tree.links_of(tree.root_of(module)).contains_key(name)
        || tree.bindings(module).any(hides)
        || supplied.dependencies.is_empty() && tree.ids().any(hides)
}

/// The words in `tokens` that stand where a crate's name could.
fn path_heads(tokens: &[Token]) -> Vec<&str> {
    let heads = |cursor| match cursor {
        _ if is_crate_place(cursor) => vec![cursor.token().name()],
        // In `a::{b::c}`, the path goes on.
        _ if cursor.text(-1) == "::" => Vec::new(),
        _ => path_heads(&cursor.token().inner),
    };
    cursors(tokens).flat_map(heads).collect()
}

/// Whether the word here is a crate, unless the program declares it.
pub fn is_crate_place(cursor: TokenCursor) -> bool {
    let leads = cursor.text(1) == "::" && cursor.text(2) != "<" && cursor.begins_path();
    cursor.token().is_name() && (leads || cursor.text(-2) == "extern" && cursor.text(-1) == "crate")
}
