//! The crates of a bundle as one tree of items.

use crate::rust::imports::Import;
use crate::rust::items::{Item, ItemKind};
use crate::rust::tokens::Token;

pub type NodeId = usize;

/// The solution's root module.
pub const SOLUTION: NodeId = 0;

/// One of the crates. Each can name only itself and those after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    Solution,
    /// The library of the solution's own package.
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

pub struct LibraryRoot {
    pub node: NodeId,
    /// What other crates call it. The first is its own name.
    pub names: Vec<String>,
}

#[derive(Default)]
pub struct ItemTree {
    pub nodes: Vec<ItemNode>,
    pub libraries: Vec<LibraryRoot>,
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

    pub fn ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len()
    }

    /// `id`, then what is around it, up to its crate's root.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(id), |&id| self.nodes[id].parent)
    }

    pub fn root_of(&self, id: NodeId) -> NodeId {
        self.lineage(id).last().unwrap_or(id)
    }

    /// The module that `id` is, or stands in.
    pub fn module_of(&self, id: NodeId) -> NodeId {
        self.lineage(id).find(|&id| self.nodes[id].kind == ItemKind::Module).unwrap_or(id)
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
        let library = self.libraries.iter().find(|library| library.node == id);
        library.map_or(std::slice::from_ref(&self.nodes[id].name), |library| &library.names)
    }
}
