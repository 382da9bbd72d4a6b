//! What a path means: follows modules, imports, re-exports and globs to the items at its end.

use super::imports::Import;
use super::tree::{Id, Item, Role, Tree, LIBRARY, SOLUTION};
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

pub const STANDARD_CRATES: [&str; 3] = ["std", "core", "alloc"];
/// What `use std::collections::*` brings, so that it can go with the variant that needs it.
const COLLECTIONS: &str = "VecDeque LinkedList BinaryHeap HashMap HashSet BTreeMap BTreeSet Bound \
    vec_deque linked_list binary_heap hash_map hash_set btree_map btree_set TryReserveError";

#[derive(Clone)]
pub struct Meaning {
    /// `None` for something in the standard library.
    pub item: Option<Id>,
    /// The imports, modules and types on the way.
    pub via: Vec<Id>,
}

/// Where a path is written.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub module: Id,
    /// The `use`s inside the item's own blocks.
    pub imports: &'a [Import],
}

impl Scope<'_> {
    pub fn of(module: Id) -> Scope<'static> {
        Scope { module, imports: &[] }
    }
}

pub struct Names<'a> {
    pub tree: &'a Tree,
    declared: HashMap<(Id, &'a str), Vec<Id>>,
    macros: HashMap<&'a str, Vec<Id>>,
    /// What each import leads to; empty while that is being worked out, which ends cycles.
    followed: RefCell<HashMap<Id, Vec<Meaning>>>,
}

impl<'a> Names<'a> {
    pub fn new(tree: &'a Tree) -> Names<'a> {
        let (declared, macros, followed) = Default::default();
        let mut names = Names { tree, declared, macros, followed };
        for (id, item) in tree.items.iter().enumerate().skip(LIBRARY + 1) {
            use Role::*;
            match item.role {
                Module | Import | Value | Type | Alias | Trait => {
                    names.declared.entry((item.module, &item.name)).or_default().push(id);
                }
                Macro => names.macros.entry(&item.name).or_default().push(id),
                _ => {}
            }
        }
        names
    }

    /// Everything that `path` may mean. A member of a type means the type.
    pub fn resolve(&self, path: &[String], scope: Scope) -> Vec<Meaning> {
        let Some((head, rest)) = path.split_first() else { return Vec::new() };
        let mut meanings = self.resolve_head(head, scope);
        for segment in rest {
            let step = |outer: Meaning| match outer.item.map(|id| (id, self.tree.items[id].role)) {
                Some((module, Role::Module)) => {
                    let inner = self.find(module, segment, scope.module, &mut HashSet::new());
                    through(inner, &[&outer.via[..], &[module]].concat())
                }
                Some((_, Role::Value | Role::Macro)) => Vec::new(),
                _ => vec![outer],
            };
            meanings = meanings.into_iter().flat_map(step).collect();
        }
        meanings
    }

    /// What an import leads to, by way of itself.
    pub fn follow(&self, import: Id) -> Vec<Meaning> {
        if let Some(known) = self.followed.borrow().get(&import) {
            return known.clone();
        }
        self.followed.borrow_mut().insert(import, Vec::new());
        let Item { path, module, .. } = &self.tree.items[import];
        let mut meanings = self.resolve(path, Scope::of(*module));
        if let [name] = &path[..] {
            meanings.extend(self.macros_called(name));
        }
        let meanings = through(meanings, &[import]);
        self.followed.borrow_mut().insert(import, meanings.clone());
        meanings
    }

    /// A `macro_rules!` is in scope by its place in the text, not by module.
    pub fn macros_called(&self, name: &str) -> Vec<Meaning> {
        self.macros.get(name).into_iter().flatten().flat_map(|&id| direct(Some(id))).collect()
    }

    fn resolve_head(&self, head: &str, scope: Scope) -> Vec<Meaning> {
        match head {
            "crate" | "$crate" => return direct(Some(self.tree.items[scope.module].side.root())),
            "gridflood" => return direct(Some(LIBRARY)),
            "self" => return direct(Some(scope.module)),
            _ if STANDARD_CRATES.contains(&head) => return direct(None),
            _ => {}
        }
        let mut meanings = self.find(scope.module, head, scope.module, &mut HashSet::new());
        for (index, import) in scope.imports.iter().enumerate() {
            let targets =
                || self.resolve(&import.path, Scope { imports: &scope.imports[..index], ..scope });
            if import.name == head {
                meanings.extend(targets());
            } else if import.name == "*" && meanings.is_empty() {
                meanings = self.find_in_all(targets(), head, scope.module, &mut HashSet::new());
            }
        }
        meanings
    }

    fn find(&self, module: Id, name: &str, from: Id, visited: &mut HashSet<Id>) -> Vec<Meaning> {
        if name == "super" {
            return direct(Some(self.tree.items[module].parent));
        }
        if name == "gridflood" && module == SOLUTION {
            return direct(Some(LIBRARY));
        }
        if !visited.insert(module) {
            return Vec::new();
        }
        let declared = |name| {
            let ids = self.declared.get(&(module, name)).into_iter().flatten();
            ids.copied().filter(|&id| self.tree.is_visible(id, from)).collect::<Vec<Id>>()
        };
        let mut meanings = Vec::new();
        for id in declared(name) {
            let is_import = self.tree.items[id].role == Role::Import;
            meanings.extend(if is_import { self.follow(id) } else { direct(Some(id)) });
        }
        // A function does not hide a module of the same name, nor the other way round.
        let is_value = |meaning: &Meaning| self.role(meaning) == Some(Role::Value);
        let is_module = |meaning: &Meaning| self.role(meaning) == Some(Role::Module);
        let (has_value, has_module) =
            (meanings.iter().any(is_value), meanings.iter().any(is_module));
        let is_hidden = !meanings.is_empty();
        for glob in declared("*") {
            let globbed = self.find_in_all(self.follow(glob), name, module, visited);
            meanings.extend(globbed.into_iter().filter(|other| {
                !is_hidden || (is_value(other) && !has_value) || (is_module(other) && !has_module)
            }));
            let is_collections = self.tree.items[glob].path == ["std", "collections"];
            if is_collections && COLLECTIONS.split(' ').any(|known| known == name) {
                meanings.extend(self.follow(glob));
            }
        }
        if module <= LIBRARY && meanings.is_empty() {
            meanings = self.macros_called(name);
        }
        meanings
    }

    /// Looks for `name` among what a glob brings in from modules or enums.
    fn find_in_all(
        &self,
        sources: Vec<Meaning>,
        name: &str,
        from: Id,
        visited: &mut HashSet<Id>,
    ) -> Vec<Meaning> {
        let mut meanings = Vec::new();
        for source in sources {
            let Some(id) = source.item else { continue };
            let item = &self.tree.items[id];
            if item.role == Role::Module {
                let via = [&source.via[..], &[id]].concat();
                meanings.extend(through(self.find(id, name, from, visited), &via));
            } else if item.tokens.iter().flat_map(|t| &t.inner).any(|t| t.name() == name) {
                meanings.push(source);
            }
        }
        meanings
    }

    pub fn role(&self, meaning: &Meaning) -> Option<Role> {
        meaning.item.map(|id| self.tree.items[id].role)
    }
}

fn direct(item: Option<Id>) -> Vec<Meaning> {
    vec![Meaning { item, via: Vec::new() }]
}

fn through(mut meanings: Vec<Meaning>, via: &[Id]) -> Vec<Meaning> {
    meanings.iter_mut().for_each(|meaning| meaning.via.extend(via));
    meanings
}
