//! The rules for the items that no path leads to: members, impls, macros, and the traits in scope.
//! They may keep too much, but never too little.

use super::expansion::{is_in, PRIMITIVES};
use super::facts::Fact;
use super::mentions::Role;
use super::name_index::{NameIndex, STANDARD_TYPES};
use super::tree::{NodeId, SOLUTION};
use crate::rust::items::{ImplHeader, ItemKind, Visibility};
use crate::rust::statements::count_elements;
use crate::rust::tokens::{has_word, outside_angles, text_at};

/// Attributes by which an item acts without being named.
const ACTIVE_ATTRIBUTES: [&str; 6] = [
    "macro_export",
    "no_mangle",
    "export_name",
    "link_section",
    "global_allocator",
    "panic_handler",
];

/// They hold once a fact of each list holds.
pub type Needs<'a> = Vec<Vec<Fact<'a>>>;

pub struct Rule<'a> {
    pub needs: Needs<'a>,
    pub keeps: Vec<NodeId>,
}

/// The rules that begin to hold when `id` is kept.
pub fn rules_after<'a>(index: &NameIndex<'a>, id: NodeId) -> Vec<Rule<'a>> {
    let tree = index.tree;
    let mut rules = Vec::new();
    if tree.nodes[id].parent.is_none() {
        for id in tree.ids().filter(|&it| it != id && tree.root_of(it) == id) {
            rules.extend(
                ways_to_need(index, id).into_iter().map(|needs| Rule { needs, keeps: vec![id] }),
            );
        }
    }
    if tree.nodes[id].kind == ItemKind::Module {
        let trails = index.resolver.visible(id).into_iter();
        rules.extend(trails.map(|keeps| Rule { needs: in_scope_needs(index, id, &keeps), keeps }));
    }
    rules
}

/// When `module` needs the name at the end of `trail`, though no path that can be followed has it.
fn in_scope_needs<'a>(index: &NameIndex<'a>, module: NodeId, trail: &[NodeId]) -> Needs<'a> {
    let tree = index.tree;
    let binding = trail[trail.len() - 1];
    let node = &tree.nodes[binding];
    let items = index.resolver.items(trail);
    let original = node.import.original();
    let is_plain = !node.import.is_glob()
        && (original.starts_with(char::is_lowercase) || is_in(STANDARD_TYPES, original));
    let mut members: Vec<&str> = Vec::new();
    for &item in &items {
        match tree.nodes[item].kind {
            ItemKind::Trait => {
                let children = tree.nodes[item].children.iter();
                let callable = children.filter(|&&it| tree.nodes[it].kind != ItemKind::Alias);
                members.extend(callable.flat_map(|&it| &index.declared[it]));
            }
            ItemKind::Type | ItemKind::MacroCall if node.import.is_glob() => return Vec::new(),
            ItemKind::MacroCall if index.declared[item].contains(&"use") => return Vec::new(),
            ItemKind::MacroCall if index.expansions[item].has_word(&["trait"]) => {
                members.extend(index.expansions[item].words().map(|word| word.token().name()));
            }
            _ => {}
        }
    }
    // An import from outside may be a trait with any members. The compiler also takes two spellings
    // of one accented letter for the same.
    if items.is_empty() && !is_plain || !node.name.is_ascii() {
        return Vec::new();
    }
    let mut any = Vec::from_iter(
        members.into_iter().flat_map(|it| [Fact::MemberIn(module, it), Fact::Anywhere(it)]),
    );
    for &name in index.declared[binding].iter().filter(|&&name| name != "*" && name != "_") {
        any.push(Fact::Anywhere(name));
        any.extend(
            index.resolver.may_be(trail, Role::Variable).then_some(Fact::VariableAnywhere(name)),
        );
    }
    vec![any]
}

/// `id` is kept as soon as its crate is, and one of these holds.
fn ways_to_need<'a>(index: &NameIndex<'a>, id: NodeId) -> Vec<Needs<'a>> {
    let tree = index.tree;
    let node = &tree.nodes[id];
    let parent = node.parent.unwrap_or(id);
    let expansion = &index.expansions[id];
    let with_parent = vec![vec![Fact::Kept(parent)]];
    let as_macro = index.declared[id].iter().flat_map(|it| [Fact::Macro(it), Fact::Anywhere(it)]);
    let mut ways = match node.kind {
        _ if expansion.has_word(&ACTIVE_ATTRIBUTES) => vec![Vec::new()],
        ItemKind::Inner | ItemKind::ExternCrate | ItemKind::Other => vec![with_parent],
        ItemKind::Import | ItemKind::Use => return Vec::new(),
        _ if tree.nodes[parent].kind != ItemKind::Module => vec![member_needs(index, id, parent)],
        ItemKind::TraitImpl => vec![impl_needs(index, &index.header(id), id)],
        ItemKind::MacroCall if expansion.is_unknown => vec![with_parent],
        ItemKind::MacroCall if !expansion.has_word(&["macro_rules"]) => Vec::new(),
        ItemKind::Macro if !is_macro_passed_on(index, id) => {
            vec![vec![as_macro.collect(), vec![Fact::Kept(parent)]]]
        }
        ItemKind::Macro | ItemKind::MacroCall => vec![vec![as_macro.collect()]],
        _ if node.name == "_" => vec![with_parent],
        _ => Vec::new(),
    };
    ways.extend(expansion.impls().iter().map(|header| hidden_impl_needs(index, header, id)));
    ways
}

/// Whether the macro `id` can be called outside its module, without a path through that module.
fn is_macro_passed_on(index: &NameIndex, id: NodeId) -> bool {
    let tree = index.tree;
    let has = |&it: &NodeId, name| tree.nodes[it].item().attribute(name).is_some();
    let module = tree.module_of(id);
    has(&id, "macro_export")
        || tree.nodes[module].children.iter().chain([&module]).any(|it| has(it, "macro_use"))
}

fn member_needs<'a>(index: &NameIndex<'a>, id: NodeId, block: NodeId) -> Needs<'a> {
    let tree = index.tree;
    let node = &tree.nodes[id];
    let name = node.name.as_str();
    let is_named = matches!(node.kind, ItemKind::Function | ItemKind::Value) && name.is_ascii();
    let mut calls = vec![Fact::Anywhere(name), Fact::Member(name)];
    let mut holder = Some(block);
    match tree.nodes[block].kind {
        ItemKind::Impl => {
            let header = index.header(block);
            holder = index.type_in(header.of_type, &header, block);
            if let Some(own) = holder.filter(|&it| tree.nodes[it].kind == ItemKind::Type) {
                let callers = match node.item().visibility() {
                    Visibility::Private => tree.module_of(block),
                    Visibility::Restricted => tree.root_of(block),
                    Visibility::Public => SOLUTION,
                };
                let list = outside_angles(node.item().declaration()).find(|it| it.text(0) == "(");
                if let Some(count) = count_elements(list.map_or(&[], |list| &list.token().inner)) {
                    let by_call =
                        [None, Some(count)].map(|it| Fact::MemberBelow(callers, name, it));
                    calls =
                        [[Fact::Anywhere(name), Fact::MemberOfType(own, name)], by_call].concat();
                }
            }
        }
        // Code outside the bundle may call any member of its trait.
        ItemKind::TraitImpl if index.trait_of(&index.header(block), block).is_none() => {
            calls.clear()
        }
        _ => {}
    }
    let holder = holder.map(|it| vec![Fact::Kept(it)]);
    holder.into_iter().chain((is_named && !calls.is_empty()).then_some(calls)).collect()
}

/// An impl is of use only if its trait and its type are.
fn impl_needs<'a>(index: &NameIndex<'a>, header: &ImplHeader<'a>, id: NodeId) -> Needs<'a> {
    let own_type = index.type_in(header.of_type, header, id);
    let own_trait = index.trait_of(header, id);
    // Where a type has just one impl of a trait, the compiler finds the trait's arguments from it.
    let may_be_only = own_type.or(own_trait).is_some() && text_at(header.of_trait, 0) != "From";
    let start = header.of_trait.iter().position(|token| token.is("<")).filter(|_| !may_be_only);
    let argument = start.and_then(|start| index.type_in(&header.of_trait[start..], header, id));
    let subjects = [own_trait, own_type, argument].into_iter().flatten();
    subjects.map(|it| vec![Fact::Kept(it)]).collect()
}

/// The same for an impl that a macro writes, or that stands inside a function.
fn hidden_impl_needs<'a>(index: &NameIndex<'a>, header: &ImplHeader<'a>, id: NodeId) -> Needs<'a> {
    let expansion = &index.expansions[id];
    if expansion.has_local_imports() {
        return vec![vec![Fact::Kept(index.tree.module_of(id))]];
    }
    let mut needs = impl_needs(index, header, id);
    let is_type = |name: &&str| name.starts_with(char::is_uppercase) || is_in(PRIMITIVES, name);
    let meanings =
        |name| index.resolver.resolve(index.tree.module_of(id), &[name], Role::Head).ends;
    let given = Vec::from_iter(expansion.arguments().filter(is_type).map(meanings));
    let is_given = has_word(header.of_trait, &["$"]) || has_word(header.of_type, &["$"]);
    let own = Vec::from_iter(given.iter().flatten().map(|end| Fact::Kept(end.item)));
    // Some trait or type of an impl is always one of its own crate's.
    if is_given && !own.is_empty() && (needs.is_empty() || given.iter().all(|it| !it.is_empty())) {
        needs.push(own);
    }
    needs
}
