//! Follows a path through modules, imports and globs, to all that it may mean.

use super::mentions::Role;
use super::tree::{ItemTree, NodeId};
use crate::rust::items::{ItemKind, Visibility};
use std::collections::{BTreeSet, HashMap, HashSet};

/// The globs through which a module sees a name, and last the item or import that gives the name.
pub type Trail = Vec<NodeId>;

pub struct Resolver<'a> {
    tree: &'a ItemTree,
    /// For each module, what gives each name in it. Its globs are under `*`.
    bound: HashMap<NodeId, HashMap<&'a str, Vec<NodeId>>>,
    /// The items that each import leads to. None, if it leaves the tree.
    targets: Vec<BTreeSet<NodeId>>,
    /// For each module, the modules that its globs open, and through which globs.
    opened: HashMap<NodeId, Vec<(Trail, NodeId)>>,
}

#[derive(Default)]
pub struct Resolution {
    /// The imports, modules and items on the way, and at its end.
    pub steps: Vec<NodeId>,
    pub ends: Vec<End>,
}

/// An item, and how many words of the path lead to it. The other words name its members.
pub struct End {
    pub item: NodeId,
    pub length: usize,
}

impl<'a> Resolver<'a> {
    /// `names` gives the names that a node declares.
    pub fn new(tree: &'a ItemTree, names: impl Fn(NodeId) -> Vec<&'a str>) -> Resolver<'a> {
        let mut bound: HashMap<NodeId, HashMap<&str, Vec<NodeId>>> = HashMap::new();
        for module in tree.ids().filter(|&id| tree.nodes[id].kind == ItemKind::Module) {
            for id in tree.bindings(module) {
                // Wherever a macro is written, it is exported at the top.
                let is_exported = tree.nodes[id].item().attribute("macro_export").is_some();
                let scope =
                    bound.entry(if is_exported { tree.root_of(id) } else { module }).or_default();
                for name in BTreeSet::from_iter(names(id)) {
                    scope.entry(name).or_default().push(id);
                }
            }
        }
        let targets = vec![BTreeSet::new(); tree.nodes.len()];
        let mut resolver = Resolver { tree, bound, targets, opened: HashMap::new() };
        // One import may lead through another, so it takes a few rounds to follow them all.
        while resolver.follow_imports() {
            let modules = resolver.bound.keys();
            resolver.opened = modules.map(|&id| (id, resolver.opened_by_globs(id))).collect();
        }
        resolver
    }

    /// Returns whether it has found anything new.
    fn follow_imports(&mut self) -> bool {
        let mut has_news = false;
        for (id, node) in self.tree.nodes.iter().enumerate() {
            let path = Vec::from_iter(node.import.path.iter().map(String::as_str));
            for end in self.resolve(self.tree.module_of(id), &path, Role::Import).ends {
                has_news |= self.targets[id].insert(end.item);
            }
        }
        has_news
    }

    fn opened_by_globs(&self, module: NodeId) -> Vec<(Trail, NodeId)> {
        let mut opened = Vec::new();
        for &first in self.bound_in(module, "*") {
            let mut seen = HashSet::from([first]);
            let mut trails = vec![vec![first]];
            while let Some(trail) = trails.pop() {
                let glob = trail[trail.len() - 1];
                for &target in self.targets[glob].iter().filter(|&&it| it != module) {
                    let next = self.bound_in(target, "*").iter();
                    let next = next.filter(|&&it| self.is_visible(it, glob) && seen.insert(it));
                    trails.extend(next.map(|&it| [&trail[..], &[it]].concat()));
                    opened.push((trail.clone(), target));
                }
            }
        }
        opened
    }

    /// What `path` may mean in `module`.
    pub fn resolve(&self, module: NodeId, path: &[&str], role: Role) -> Resolution {
        let mut found = Resolution::default();
        let mut modules = BTreeSet::from([module]);
        for (name, length) in path.iter().zip(1..) {
            let role = if length < path.len() { Role::Head } else { role };
            let scopes = std::mem::take(&mut modules).into_iter();
            let mut trails = Vec::from_iter(scopes.flat_map(|it| self.look_up(it, name, role)));
            if length == 1 && matches!(role, Role::Head | Role::Import) {
                trails.extend(self.crates_named(name, module).map(|it| vec![it]));
            }
            for item in BTreeSet::from_iter(trails.iter().flat_map(|trail| self.items(trail))) {
                if self.tree.nodes[item].kind == ItemKind::Module && length < path.len() {
                    modules.insert(item);
                } else if self.fits(item, role) {
                    found.ends.push(End { item, length });
                }
            }
            found.steps.extend(trails.concat());
        }
        found
    }

    /// The crates that `name` may mean in `module`. An `extern crate` at the top holds everywhere.
    fn crates_named(&self, name: &str, module: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let root = self.tree.root_of(module);
        let declared = self.bound_in(root, name).iter();
        let declared = declared.filter(|&&it| self.tree.nodes[it].kind == ItemKind::ExternCrate);
        declared.chain(self.tree.links_of(root).get(name)).copied()
    }

    fn look_up(&self, module: NodeId, name: &str, role: Role) -> Vec<Trail> {
        let tree = self.tree;
        let fixed = match name {
            "self" => Some(module),
            "super" => tree.nodes[module].parent,
            "crate" => Some(tree.root_of(module)),
            _ => None,
        };
        let mut trails = self.trails(module, |scope| self.bound_in(scope, name).to_vec());
        // A glob that a macro writes may give any name.
        let mut hidden = self.trails(module, |scope| self.bound_in(scope, "*").to_vec());
        hidden.retain(|trail| self.is_hidden_glob(trail));
        trails.extend(hidden.into_iter().chain(fixed.map(|module| vec![module])));
        trails.retain(|trail| self.may_be(trail, role));
        let hides_globs = |trail: &Trail| {
            let node = &tree.nodes[trail[0]];
            let is_item =
                matches!(node.kind, ItemKind::Function | ItemKind::Type | ItemKind::Trait);
            is_item && role != Role::Import && !tree.is_conditional(trail[0])
        };
        if trails.iter().any(hides_globs) {
            trails.retain(|trail| trail.len() == 1);
        }
        trails
    }

    /// Each name that `module` can see.
    pub fn visible(&self, module: NodeId) -> Vec<Trail> {
        let all =
            |scope| self.bound.get(&scope).into_iter().flat_map(|names| names.values().flatten());
        self.trails(module, |scope| Vec::from_iter(BTreeSet::from_iter(all(scope).copied())))
    }

    /// The trails from `module` to what `bindings` picks in it, and in each module that it opens.
    fn trails(&self, module: NodeId, bindings: impl Fn(NodeId) -> Vec<NodeId>) -> Vec<Trail> {
        let mut trails = Vec::from_iter(bindings(module).into_iter().map(|id| vec![id]));
        for (globs, scope) in self.opened.get(&module).into_iter().flatten() {
            let visible = bindings(*scope)
                .into_iter()
                .filter(|&id| self.is_visible(id, globs[globs.len() - 1]));
            trails.extend(visible.map(|id| [&globs[..], &[id]].concat()));
        }
        trails
    }

    fn bound_in(&self, module: NodeId, name: &str) -> &[NodeId] {
        self.bound.get(&module).and_then(|names| names.get(name)).map_or(&[], |ids| ids)
    }

    fn is_hidden_glob(&self, trail: &Trail) -> bool {
        self.tree.nodes[trail[trail.len() - 1]].kind != ItemKind::Import
    }

    fn is_visible(&self, id: NodeId, glob: NodeId) -> bool {
        let tree = self.tree;
        let is_item =
            !matches!(tree.nodes[id].kind, ItemKind::Macro | ItemKind::MacroCall | ItemKind::Other);
        let home = tree.module_of(tree.nodes[id].parent.unwrap_or(id));
        match tree.item_of(id).visibility() {
            Visibility::Private if is_item => tree.ancestors(glob).any(|it| it == home),
            Visibility::Restricted => tree.root_of(id) == tree.root_of(glob),
            _ => true,
        }
    }

    /// The items at the end of `trail`. None, if it leaves the tree.
    pub fn items(&self, trail: &[NodeId]) -> Vec<NodeId> {
        let last = trail[trail.len() - 1];
        match self.tree.nodes[last].kind {
            ItemKind::Import | ItemKind::ExternCrate => {
                self.targets[last].iter().copied().collect()
            }
            _ => vec![last],
        }
    }

    pub fn may_be(&self, trail: &[NodeId], role: Role) -> bool {
        let items = self.items(trail);
        items.is_empty() || items.into_iter().any(|item| self.fits(item, role))
    }

    fn fits(&self, item: NodeId, role: Role) -> bool {
        match self.tree.nodes[item].kind {
            _ if role == Role::Import => true,
            ItemKind::Module => role == Role::Head,
            ItemKind::Macro => role == Role::Macro,
            ItemKind::Function => role == Role::Item,
            ItemKind::Value => matches!(role, Role::Item | Role::Variable),
            ItemKind::MacroCall => true,
            _ => role != Role::Macro,
        }
    }
}
