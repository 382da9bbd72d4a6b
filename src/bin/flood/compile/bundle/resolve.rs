//! Follows a path to a module, type or trait, where every step of it is written out.

use super::conditions::is_conditional;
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
        let (last, heads) = path.split_last()?;
        let mut scope = module;
        for (at, head) in heads.iter().map(AsRef::as_ref).enumerate() {
            let library = if at == 0 { self.library(head, module) } else { None };
            let inner = library.or_else(|| self.submodule(scope, head));
            scope = inner.or_else(|| self.step(scope, head, imports))?;
        }
        let library = if heads.is_empty() { self.library(last.as_ref(), module) } else { None };
        library.or_else(|| self.step(scope, last.as_ref(), imports))
    }

    fn library(&self, name: &str, module: NodeId) -> Option<NodeId> {
        let found = self.tree.links_of(self.tree.root_of(module)).get(name)?;
        (!self.bound.contains_key(&(module, name))).then_some(*found)
    }

    /// Before `::`, a module is meant even if a function shares its name.
    fn submodule(&self, module: NodeId, name: &str) -> Option<NodeId> {
        let is_sure = |&id: &NodeId| {
            let node = &self.tree.nodes[id];
            node.kind == ItemKind::Module && !is_conditional(node.item())
        };
        self.bound.get(&(module, name))?.iter().copied().find(is_sure)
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
            _ if is_conditional(item.item()) => None,
            ItemKind::Import => self.follow(&node.import.path, module, imports.checked_sub(1)?),
            _ => Some(id),
        }
    }
}
