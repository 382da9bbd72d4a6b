//! Which items a program reaches.
//!
//! Paths are resolved as the compiler would. Types are not inferred, so `.name()` keeps every
//! visible method of that name on a type that is kept: perhaps too much, never too little.

use super::mentions::{Ending, Mentions, Path};
use super::names::{Meaning, Names, Scope};
use super::syntax::{impl_subject, keyword_index};
use super::tokens::Token;
use super::traits;
use super::tree::{Id, Role, Side};
use std::collections::{HashMap, HashSet};

/// A use of a member's name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Call {
    from: Id,
    /// The type, where the path names it.
    owner: Option<Id>,
}

/// An item, and the module in which its names are looked up: for a macro, the caller's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Reading {
    item: Id,
    module: Id,
}

struct Walk<'a> {
    names: &'a Names<'a>,
    reached: HashSet<Id>,
    seen: HashSet<Reading>,
    waiting: Vec<Reading>,
    calls: HashMap<String, HashSet<Call>>,
}

pub fn reach(names: &Names, roots: &[Id]) -> HashSet<Id> {
    let (reached, seen, waiting, calls) = Default::default();
    let mut walk = Walk { names, reached, seen, waiting, calls };
    roots.iter().for_each(|&id| walk.keep(id));
    let items = 0..names.tree.items.len();
    let subjects: Vec<Vec<Id>> = items.clone().map(|id| subjects(names, id)).collect();
    while !walk.waiting.is_empty() {
        while let Some(reading) = walk.waiting.pop() {
            walk.read(reading);
        }
        for id in items.clone() {
            if !walk.reached.contains(&id) && walk.is_implied(id, &subjects) {
                walk.keep(id);
            }
        }
    }
    walk.reached
}

impl Walk<'_> {
    fn keep(&mut self, id: Id) {
        for item in self.names.tree.lineage(id) {
            self.reached.insert(item);
            self.schedule(Reading { item, module: self.names.tree.items[item].module });
        }
    }

    fn schedule(&mut self, reading: Reading) {
        if self.seen.insert(reading) {
            self.waiting.push(reading);
        }
    }

    fn keep_all(&mut self, meanings: &[Meaning]) {
        for meaning in meanings {
            meaning.via.iter().chain(&meaning.item).for_each(|&id| self.keep(id));
        }
    }

    /// Whether an item that no path names is needed by what has been reached.
    fn is_implied(&self, id: Id, subjects: &[Vec<Id>]) -> bool {
        let item = &self.names.tree.items[id];
        let all_reached = |ids: &[Id]| ids.iter().all(|id| self.reached.contains(id));
        match item.role {
            Role::TraitImpl => {
                all_reached(&subjects[id]) && !traits::is_idle_impl(item, self.names.tree)
            }
            Role::MacroCall if item.side == Side::Library => all_reached(&subjects[id]),
            // The compiler lets a type's spare methods pass only if the type can be named.
            Role::Import if item.side == Side::Library && item.private_to.is_none() => {
                let is_kept_type = |meaning: &Meaning| {
                    self.names.role(meaning) == Some(Role::Type)
                        && all_reached(meaning.item.as_slice())
                };
                self.names.follow(id).iter().any(is_kept_type)
            }
            Role::Member => {
                let owners = &subjects[item.parent];
                let fits = |call: &Call| {
                    self.names.tree.is_visible(id, call.from)
                        && call.owner.map_or(true, |id| owners.is_empty() || owners.contains(&id))
                };
                all_reached(owners) && self.calls.get(&item.name).into_iter().flatten().any(fits)
            }
            _ => false,
        }
    }

    fn read(&mut self, Reading { item: id, module }: Reading) {
        let item = &self.names.tree.items[id];
        match item.role {
            Role::Module | Role::Use => return,
            Role::Import => return self.keep_all(&self.names.follow(id)),
            _ => {}
        }
        let mentions = Mentions::of(&item.tokens);
        let scope = Scope { module, imports: &mentions.imports };
        for import in &mentions.imports {
            self.keep_all(&self.names.resolve(&import.path, scope));
        }
        for method in &mentions.methods {
            self.call(method, None, scope);
        }
        for path in &mentions.paths {
            let is_own_crate = path.segments[0] == "$crate";
            self.read_path(path, if is_own_crate { Scope::of(item.module) } else { scope });
        }
        // A macro of our own may turn any word that it is given into a method or a path.
        let is_ours = |path: &Path| {
            let name = &path.segments[path.segments.len() - 1];
            path.ending == Ending::Macro && !self.names.macros_called(name).is_empty()
        };
        if mentions.paths.iter().any(is_ours) {
            mentions.paths.iter().for_each(|path| self.call(&path.segments[0], None, scope));
        }
    }

    fn read_path(&mut self, path: &Path, scope: Scope) {
        let (names, last) = (self.names, &path.segments[path.segments.len() - 1]);
        let mut meanings = names.resolve(&path.segments, scope);
        match path.ending {
            Ending::Plain => {
                let is_usable = |role| !matches!(role, Some(Role::Module | Role::Macro));
                meanings.retain(|meaning| is_usable(names.role(meaning)));
            }
            Ending::Macro => {
                meanings.retain(|meaning| matches!(names.role(meaning), None | Some(Role::Macro)));
                meanings.extend(names.macros_called(last));
                for item in meanings.iter().filter_map(|meaning| meaning.item) {
                    self.schedule(Reading { item, module: scope.module });
                }
                if last.starts_with("write") {
                    self.call("write_fmt", None, scope);
                }
            }
            Ending::Open => {
                let modules = meanings.iter().filter_map(|meaning| meaning.item);
                for &child in modules.flat_map(|id| &names.tree.items[id].children) {
                    let inner = names.tree.items[child].children.iter().copied();
                    let is_offered = |&id: &Id| names.tree.is_visible(id, scope.module);
                    inner.chain([child]).filter(is_offered).for_each(|id| self.keep(id));
                }
            }
        }
        self.keep_all(&meanings);
        if path.segments.len() > 1 {
            self.keep_all(&traits::providing(names, last, scope));
            if path.segments[0] == "Self" {
                self.call(last, None, scope);
            }
            for meaning in &meanings {
                match names.role(meaning) {
                    Some(Role::Type) => self.call(last, meaning.item, scope),
                    Some(Role::Alias | Role::Trait) => self.call(last, None, scope),
                    _ => {}
                }
            }
        }
    }

    fn call(&mut self, name: &str, owner: Option<Id>, scope: Scope) {
        let is_new =
            self.calls.entry(name.into()).or_default().insert(Call { from: scope.module, owner });
        if is_new || !scope.imports.is_empty() {
            self.keep_all(&traits::providing(self.names, name, scope));
        }
    }
}

/// The types and traits without which an `impl`, or a macro that writes one, serves nobody.
fn subjects(names: &Names, id: Id) -> Vec<Id> {
    let item = &names.tree.items[id];
    let tokens = &item.tokens[keyword_index(&item.tokens).min(item.tokens.len())..];
    let header = match item.role {
        Role::Impl | Role::TraitImpl => first_impl(tokens),
        Role::MacroCall => {
            let definitions = names.macros_called(tokens[0].name());
            definitions
                .iter()
                .find_map(|meaning| first_impl(&names.tree.items[meaning.item?].tokens))
        }
        _ => None,
    };
    let paths = Mentions::of(header.unwrap_or_default()).paths;
    let meanings =
        paths.iter().flat_map(|path| names.resolve(&path.segments, Scope::of(item.module)));
    let is_subject =
        |meaning: &Meaning| matches!(names.role(meaning), Some(Role::Type | Role::Trait));
    meanings.filter(is_subject).filter_map(|meaning| meaning.item).collect()
}

fn first_impl(tokens: &[Token]) -> Option<&[Token]> {
    match tokens.iter().position(|token| token.is("impl")) {
        Some(at) => Some(impl_subject(&tokens[at + 1..])),
        None => tokens.iter().find_map(|token| first_impl(&token.inner)),
    }
}
