//! The crates of a bundle as one tree of items.

use crate::rust::imports::Import;
use crate::rust::items::{Item, ItemKind};
use crate::rust::tokens::{has_word, Token};
use std::collections::BTreeMap;

pub type NodeId = usize;

/// The solution's root module.
pub const SOLUTION: NodeId = 0;

pub struct ItemNode {
    pub kind: ItemKind,
    pub name: String,
    /// The braces of a module, a trait or an `impl` are empty: their content is in `children`.
    pub tokens: Vec<Token>,
    /// For an `extern crate`, and for the children of a `use`, which have no tokens.
    pub import: Import,
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
}

impl ItemNode {
    pub fn new(kind: ItemKind, name: &str, parent: Option<NodeId>) -> ItemNode {
        ItemNode {
            kind,
            name: name.into(),
            tokens: Vec::new(),
            import: Import::default(),
            parent,
            children: Vec::new(),
        }
    }

    pub fn item(&self) -> Item<'_> {
        Item { tokens: &self.tokens }
    }
}

#[derive(Default)]
pub struct ItemTree {
    pub nodes: Vec<ItemNode>,
    /// By the root of each library, all that other crates call it.
    pub libraries: BTreeMap<NodeId, Vec<String>>,
    /// By the root of each crate, the libraries that it can name.
    links: BTreeMap<NodeId, BTreeMap<String, NodeId>>,
}

impl ItemTree {
    pub fn add(&mut self, node: ItemNode) -> NodeId {
        let id = self.nodes.len();
        if let Some(parent) = node.parent {
            self.nodes[parent].children.push(id);
        }
        self.nodes.push(node);
        id
    }

    /// Lets the crate at `root` know `library` as `name`.
    pub fn link(&mut self, root: NodeId, name: &str, library: NodeId) {
        self.links.entry(root).or_default().insert(name.into(), library);
        let names = self.libraries.entry(library).or_default();
        names.extend((!names.iter().any(|known| known == name)).then(|| name.into()));
    }

    /// The libraries that the crate at `root` can name, by those names.
    pub fn links_of(&self, root: NodeId) -> &BTreeMap<String, NodeId> {
        static NONE: BTreeMap<String, NodeId> = BTreeMap::new();
        self.links.get(&root).unwrap_or(&NONE)
    }

    pub fn ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len()
    }

    /// `id`, then what is around it, up to its crate's root.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(id), |&id| self.nodes[id].parent)
    }

    pub fn root_of(&self, id: NodeId) -> NodeId {
        self.ancestors(id).last().unwrap_or(id)
    }

    /// The module that `id` is, or stands in.
    pub fn module_of(&self, id: NodeId) -> NodeId {
        self.ancestors(id).find(|&id| self.nodes[id].kind == ItemKind::Module).unwrap_or(id)
    }

    /// The items and imports that may give a name in `module`.
    pub fn bindings(&self, module: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        self.nodes[module]
            .children
            .iter()
            .flat_map(|child| match self.nodes[*child].kind {
                ItemKind::Use => &self.nodes[*child].children[..],
                ItemKind::Impl | ItemKind::TraitImpl | ItemKind::Inner => &[],
                _ => std::slice::from_ref(child),
            })
            .copied()
    }

    /// The item that `id` is, or the `use` that it is a part of.
    pub fn item_of(&self, id: NodeId) -> Item<'_> {
        let node = &self.nodes[id];
        self.nodes[node.parent.filter(|_| node.kind == ItemKind::Import).unwrap_or(id)].item()
    }

    /// Whether a condition that only the compiler decides may hide `id`.
    pub fn is_conditional(&self, id: NodeId) -> bool {
        let has_cfg = |&id: &NodeId| has_word(&self.nodes[id].tokens, &["cfg", "cfg_attr"]);
        self.ancestors(id).any(|id| {
            let children = self.nodes[id].children.iter();
            children
                .take_while(|&&it| self.nodes[it].kind == ItemKind::Inner)
                .chain([&id])
                .any(has_cfg)
        })
    }
}
