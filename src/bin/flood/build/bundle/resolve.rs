//! Follows a path to a module, type or trait, where every step of it is written out.

use super::tree::{ItemTree, NodeId};
use crate::rust::items::ItemKind;
use std::collections::HashMap;

/// Imports may run in a circle.
const MAX_IMPORTS: usize = 4;

pub struct Resolver<'a> {
    tree: &'a ItemTree,
    /// What each module binds to a name.
    bound: HashMap<(NodeId, &'a str), Vec<NodeId>>,
}

impl<'a> Resolver<'a> {
    pub fn new(tree: &'a ItemTree) -> Resolver<'a> {
        let mut bound: HashMap<(NodeId, &str), Vec<NodeId>> = HashMap::new();
        for module in tree.ids().filter(|&id| tree.nodes[id].kind == ItemKind::Module) {
            for id in tree.bindings(module) {
                bound.entry((module, &tree.nodes[id].name)).or_default().push(id);
            }
        }
        Resolver { tree, bound }
    }

    /// The one item that `path` surely means in `module`. `None` after a glob, a macro, a
    /// condition, two items of one name, or anything else that is not plain.
    pub fn resolve(&self, path: &[impl AsRef<str>], module: NodeId) -> Option<NodeId> {
        self.follow(path, module, MAX_IMPORTS)
    }

    fn follow(&self, path: &[impl AsRef<str>], module: NodeId, imports: usize) -> Option<NodeId> {
        let (head, rest) = path.split_first()?;
        let is_named = |names: &[String]| names.iter().any(|name| name == head.as_ref());
        let start = match self.tree.libraries.iter().find(|library| is_named(&library.names)) {
            Some(library) if !self.bound.contains_key(&(module, head.as_ref())) => library.node,
            _ => self.step(module, head.as_ref(), imports)?,
        };
        rest.iter().try_fold(start, |module, name| self.step(module, name.as_ref(), imports))
    }

    fn step(&self, module: NodeId, name: &str, imports: usize) -> Option<NodeId> {
        let tree = self.tree;
        match name {
            "self" => return Some(module),
            "super" => return Some(tree.module_of(tree.nodes[module].parent?)),
            "crate" => return Some(tree.root_of(module)),
            _ => {}
        }
        let &[id] = &self.bound.get(&(module, name))?[..] else { return None };
        let node = &tree.nodes[id];
        let item = if node.kind == ItemKind::Import { &tree.nodes[node.parent?] } else { node };
        match node.kind {
            _ if super::conditions::is_conditional(item.item()) => None,
            ItemKind::Import => self.follow(&node.import.path, module, imports.checked_sub(1)?),
            _ => Some(id),
        }
    }
}
