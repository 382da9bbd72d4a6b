//! The crates of a bundle as one tree of items.

use crate::rust::imports::Import;
use crate::rust::items::{Item, ItemKind};
use crate::rust::tokens::Token;
use std::collections::BTreeMap;

pub type NodeId = usize;

/// The solution's root module.
pub const SOLUTION: NodeId = 0;

/// Whose code an item is. Each can name only its own items, and those of the owners after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    Solution,
    /// The user's libraries: that of the solution's package, and those that it has by path.
    Package,
    Gridflood,
}

impl Owner {
    pub fn and_later(self) -> impl Iterator<Item = Owner> {
        let all = [Owner::Solution, Owner::Package, Owner::Gridflood];
        all.into_iter().filter(move |&owner| owner >= self)
    }
}

pub struct ItemNode {
    pub kind: ItemKind,
    pub owner: Owner,
    pub name: String,
    /// The braces of a module or inherent `impl` are empty: their content is in `children`.
    pub tokens: Vec<Token>,
    /// For the children of a `use`, which have no tokens.
    pub import: Import,
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
}

impl ItemNode {
    pub fn new(kind: ItemKind, owner: Owner, name: &str, parent: Option<NodeId>) -> ItemNode {
        ItemNode {
            kind,
            owner,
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

    /// The items and imports that `module` gives a name to.
    pub fn bindings(&self, module: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        self.nodes[module]
            .children
            .iter()
            .flat_map(|child| match self.nodes[*child].kind {
                ItemKind::Use => &self.nodes[*child].children[..],
                ItemKind::Impl | ItemKind::TraitImpl | ItemKind::MacroCall => &[],
                _ => std::slice::from_ref(child),
            })
            .copied()
    }

    /// Every name by which a crate may know the module `id`.
    pub fn module_names(&self, id: NodeId) -> &[String] {
        self.libraries.get(&id).map_or(std::slice::from_ref(&self.nodes[id].name), |names| names)
    }
}
