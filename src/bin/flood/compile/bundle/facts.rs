//! What follows from the code that is kept.

use super::mentions::{Mention, Role};
use super::name_index::NameIndex;
use super::resolve::End;
use super::tree::{NodeId, SOLUTION};
use crate::rust::items::ItemKind;
use crate::rust::statements::{count_elements, find};

/// Something that is true of the code that is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fact<'a> {
    Kept(NodeId),
    /// The word stands where the bundler cannot follow it, so it may mean anything of its name.
    Anywhere(&'a str),
    /// The same, for a word that is no function.
    VariableAnywhere(&'a str),
    Macro(&'a str),
    /// A member of this name is used, of whatever type or trait.
    Member(&'a str),
    /// The same, in this very module. It needs the traits in scope there.
    MemberIn(NodeId, &'a str),
    MemberOfType(NodeId, &'a str),
    /// The same for a type that is not known, in this module or below it. A call of a method shows
    /// how many arguments it has, with `self`.
    MemberBelow(NodeId, &'a str, Option<usize>),
}

/// What follows from the `mentions` in the kept item `id`.
pub fn facts_of<'a>(index: &NameIndex<'a>, id: NodeId, mentions: &[Mention<'a>]) -> Vec<Fact<'a>> {
    let module = index.tree.module_of(id);
    let mut user = User { index, id, module, arguments: None, facts: Vec::new() };
    let has_own_names = index.expansions[id].has_own_names()
        || !index.resolver.resolve(module, &["*"], Role::Macro).ends.is_empty();
    for Mention { path, role, is_in_macro, place } in mentions {
        let list = place.get(1).filter(|list| list.is("(") && place.text(-1) == ".");
        // Here, `<` may also compare.
        let list = list.filter(|list| find(&list.inner, 0, &["<"]).is_none());
        user.arguments = list.and_then(|list| Some(1 + count_elements(&list.inner)?));
        let last = path[path.len() - 1];
        if *is_in_macro || has_own_names && (path.len() > 1 || *role != Role::Variable) {
            user.facts.extend(path.iter().map(|name| Fact::Anywhere(name)));
        } else if has_own_names {
            user.facts.push(Fact::VariableAnywhere(last));
        }
        if matches!(role, Role::Macro | Role::Import) {
            user.facts.push(Fact::Macro(last));
        }
        if matches!((role, last), (Role::Macro, "write" | "writeln")) {
            user.add_member("write_fmt", None);
        }
        match role {
            _ if path[0] == "Self" => user.add_members(&path[1..], own_type(index, id)),
            // After `>::` comes a member, or else the head of a longer path.
            Role::Member => {
                user.add_members(path, None);
                user.add_path(if path.len() > 1 { path } else { &[] }, Role::Item);
            }
            _ => user.add_path(path, *role),
        }
    }
    user.facts
}

/// The type that `Self` means at `id`, if `self.name()` can only call that type's own method.
fn own_type(index: &NameIndex, id: NodeId) -> Option<NodeId> {
    let block = index.tree.nodes[id].parent?;
    let is_impl = matches!(index.tree.nodes[block].kind, ItemKind::Impl | ItemKind::TraitImpl);
    let header = is_impl.then(|| index.header(block))?;
    let own = index.type_in(header.of_type.get(..1)?, &header, block)?;
    let is_plain = index.tree.nodes[own].kind == ItemKind::Type
        && !index.with_deref.contains(&index.tree.root_of(own));
    is_plain.then_some(own)
}

/// The item in which some mentions stand.
struct User<'a, 'b> {
    index: &'b NameIndex<'a>,
    id: NodeId,
    module: NodeId,
    /// Of the method that is being called.
    arguments: Option<usize>,
    facts: Vec<Fact<'a>>,
}

impl<'a> User<'a, '_> {
    fn add_path(&mut self, path: &[&'a str], role: Role) {
        let found = self.index.resolver.resolve(self.module, path, role);
        self.facts.extend(found.steps.iter().map(|&step| Fact::Kept(step)));
        for &End { item, length } in &found.ends {
            match self.index.tree.nodes[item].kind {
                ItemKind::Type => self.add_members(&path[length..], Some(item)),
                // What a macro declares may be an import, or a module of imports.
                ItemKind::MacroCall => {
                    self.facts.extend(path[length - 1..].iter().map(|it| Fact::Anywhere(it)))
                }
                _ => self.add_members(&path[length..], None),
            }
        }
        // To a type from outside, or to a generic one, only a trait can add a member.
        if found.ends.is_empty() && self.index.tree.nodes[self.id].kind != ItemKind::Import {
            self.add_members(path.get(1..).unwrap_or_default(), Some(SOLUTION));
        }
    }

    /// `names` follow the type `of`. All but the first are members of an associated type.
    fn add_members(&mut self, names: &[&'a str], of: Option<NodeId>) {
        for (at, name) in names.iter().enumerate() {
            self.add_member(
                name,
                of.filter(|_| at == 0 || !names[at - 1].starts_with(char::is_uppercase)),
            );
        }
    }

    fn add_member(&mut self, name: &'a str, of: Option<NodeId>) {
        self.facts.extend([Fact::Member(name), Fact::MemberIn(self.module, name)]);
        match of {
            Some(of) => self.facts.push(Fact::MemberOfType(of, name)),
            None => {
                let modules = self.index.tree.ancestors(self.module).chain([SOLUTION]);
                self.facts
                    .extend(modules.map(|module| Fact::MemberBelow(module, name, self.arguments)));
            }
        }
    }
}
