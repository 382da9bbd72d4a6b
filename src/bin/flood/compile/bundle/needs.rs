//! The rules by which an item is kept. They look only at names, and not at what a name means there.
//! So they may keep too much, but never too little.

use super::mentions::{Mention, Position, PLACEHOLDER};
use super::name_index::{has_unknown_members, NameIndex};
use super::tree::{ItemNode, NodeId, Owner};
use crate::rust::items::{ImplHeader, ItemKind};
use crate::workspace::Library;

/// Standard names that are not traits, besides the collections.
const PLAIN_STANDARD_TYPES: [&str; 9] =
    ["Box", "Cell", "Ordering", "Range", "RangeInclusive", "RefCell", "Reverse", "String", "Vec"];

/// The standard traits that only code which formats can use.
const FORMATTING_TRAITS: [&str; 3] = ["Display", "Error", "Write"];

/// Something that is true of the code that is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fact<'a> {
    Kept(NodeId),
    /// The word appears in code that can name this crate's items.
    Word(Owner, &'a str),
    /// The same, and the word is in a place where a module or a macro could be named.
    Leads(Owner, &'a str),
    /// A member of this trait appears in such code.
    TraitUsed(Owner, NodeId),
    /// The word appears in this module, or after a path to it.
    InModule(NodeId, &'a str),
    /// The second word follows the first and `::`.
    Under(&'a str, &'a str),
    /// A member of this name is used, of whatever type.
    Member(&'a str),
    MemberOf(NodeId, &'a str),
    InMacro(&'a str),
    /// Some code may turn a value into text.
    Formats,
}

/// An item is kept once a fact of each list holds.
pub type Needs<'a> = Vec<Vec<Fact<'a>>>;

/// What follows from `mention` standing in the kept item `id`.
pub fn facts_of<'a>(
    name_index: &NameIndex<'a>,
    id: NodeId,
    mention: &Mention<'a>,
) -> Vec<Fact<'a>> {
    let tree = name_index.tree;
    let Mention { name, position, may_lead } = *mention;
    let mut facts = match position {
        Position::Bare | Position::Under("self") => vec![Fact::InModule(tree.module_of(id), name)],
        // gridflood never writes `super::super`.
        Position::Under("super") if tree.nodes[id].owner == Owner::Gridflood => {
            let parent = tree.nodes[tree.module_of(id)].parent;
            Vec::from_iter(parent.map(|module| Fact::InModule(module, name)))
        }
        Position::Under("crate" | "super") => {
            tree.ancestors(id).map(|module| Fact::InModule(module, name)).collect()
        }
        Position::Under(head) if may_lead => vec![Fact::Under(head, name)],
        Position::Under(head) => {
            vec![Fact::Under(head, name), member_of(name_index, id, head, name)]
        }
        Position::Method => vec![Fact::Member(name)],
        Position::Field => Vec::new(),
        Position::MacroBody | Position::MacroArgument => vec![Fact::InMacro(name)],
    };
    // A macro's words end up in the code of its caller.
    let speaker =
        if position == Position::MacroBody { Owner::Solution } else { tree.nodes[id].owner };
    let is_gridfloods = position == Position::Under(Library::NAME);
    for owner in speaker.and_later() {
        facts.push(Fact::Word(owner, name));
        let leads =
            (may_lead || position.is_in_macro()) && !(is_gridfloods && owner != Owner::Gridflood);
        facts.extend(leads.then_some(Fact::Leads(owner, name)));
    }
    facts.extend(may_format(&tree.nodes[id], mention).then_some(Fact::Formats));
    facts
}

/// Whether `mention`, in `node`, may use one of the [`FORMATTING_TRAITS`].
fn may_format(node: &ItemNode, mention: &Mention) -> bool {
    let is_users = node.owner != Owner::Gridflood;
    match mention.name {
        // gridflood's panics show only numbers.
        PLACEHOLDER => is_users,
        "to_string" | "write_char" | "write_fmt" | "write_str" => true,
        "eprintln" | "format" | "format_args" | "write" | "writeln" => {
            mention.may_lead || mention.position.is_in_macro()
        }
        "Display" | "ToString" => is_users || node.kind != ItemKind::Import,
        "fmt" => is_users || mention.position == Position::Method,
        "Error" | "Write" => is_users,
        _ => false,
    }
}

/// What `head::name` says, in the item `id`. gridflood's own code hides no name with a local one,
/// and none of its types is in lower case, so in it `head` means what it seems to mean.
fn member_of<'a>(name_index: &NameIndex<'a>, id: NodeId, head: &'a str, name: &'a str) -> Fact<'a> {
    let tree = name_index.tree;
    if tree.nodes[id].owner != Owner::Gridflood {
        return Fact::Member(name);
    }
    let is_type = |&found: &NodeId| tree.nodes[found].kind == ItemKind::Type;
    let is_impl =
        |&it: &NodeId| matches!(tree.nodes[it].kind, ItemKind::Impl | ItemKind::TraitImpl);
    let meant = match head {
        "Self" => tree.ancestors(id).find(is_impl).and_then(|it| subjects(name_index, it).pop()),
        _ => name_index.subject(&[head], id),
    };
    match meant.filter(is_type) {
        Some(found) => Fact::MemberOf(found, name),
        // A module or a primitive, to which only a trait can add members.
        None if head.starts_with(char::is_lowercase) => Fact::MemberOf(tree.root_of(id), name),
        None => Fact::Member(name),
    }
}

/// What follows from `fact` alone.
pub fn consequences<'a>(name_index: &NameIndex<'a>, fact: Fact<'a>) -> Vec<Fact<'a>> {
    let traits_used = |owner, member| {
        let traits = name_index.traits_with.get(member).into_iter().flatten();
        traits.map(|&id| Fact::TraitUsed(owner, id)).collect()
    };
    match fact {
        Fact::Word(owner, name) if owner != Owner::Gridflood => traits_used(owner, name),
        Fact::Member(name) | Fact::MemberOf(_, name) | Fact::InMacro(name) => {
            traits_used(Owner::Gridflood, name)
        }
        // `write!` calls this method without naming it.
        Fact::Formats => {
            let words = Owner::Solution.and_later().map(|owner| Fact::Word(owner, "write_fmt"));
            words.chain([Fact::Member("write_fmt")]).collect()
        }
        Fact::Kept(id) => name_index.tree.nodes[id].parent.map(Fact::Kept).into_iter().collect(),
        _ => Vec::new(),
    }
}

pub fn needs_of<'a>(name_index: &NameIndex<'a>, id: NodeId) -> Needs<'a> {
    let tree = name_index.tree;
    let node = &tree.nodes[id];
    let Some(parent) = node.parent else {
        let names = tree.module_names(id).iter();
        return vec![names.map(|name| Fact::Leads(node.owner, name)).collect()];
    };
    let in_crate = vec![Fact::Kept(tree.root_of(id))];
    let in_module = vec![Fact::Kept(tree.module_of(parent))];
    match node.kind {
        // It is kept if one of its children is.
        ItemKind::Use | ItemKind::Impl => vec![Vec::new()],
        ItemKind::Inner => vec![vec![Fact::Kept(parent)]],
        ItemKind::ExternCrate => vec![in_module],
        ItemKind::Import => [in_module].into_iter().chain(import_needs(name_index, id)).collect(),
        _ if tree.nodes[parent].kind == ItemKind::Impl => member_needs(name_index, id, parent),
        ItemKind::MacroCall => {
            name_index.trait_written_by(id).map_or(vec![in_crate], |it| vec![vec![Fact::Kept(it)]])
        }
        ItemKind::Other => vec![in_crate],
        _ if node.name == "_" || name_index.acts_unnamed(node) => vec![in_crate],
        ItemKind::TraitImpl => {
            let subjects = subjects(name_index, id);
            // gridflood keeps an impl of its own trait beside the code that leads to its use.
            let is_local = node.owner == Owner::Gridflood
                && subjects.iter().any(|&it| tree.nodes[it].kind == ItemKind::Trait);
            let mut needs = Vec::from_iter(subjects.into_iter().map(|it| vec![Fact::Kept(it)]));
            needs.push(if is_local { in_module } else { in_crate });
            needs.extend(is_for_formatting(node).then(|| vec![Fact::Formats]));
            needs
        }
        ItemKind::Macro if node.owner == Owner::Gridflood => {
            vec![in_crate, vec![Fact::Leads(node.owner, &node.name)]]
        }
        ItemKind::Macro => vec![in_crate, vec![Fact::Word(node.owner, &node.name)]],
        ItemKind::Trait if has_unknown_members(node) => vec![in_module],
        ItemKind::Trait => {
            vec![
                in_module,
                [ways_to_name(name_index, id), vec![Fact::TraitUsed(node.owner, id)]].concat(),
            ]
        }
        _ => vec![in_module, ways_to_name(name_index, id)],
    }
}

/// Whether `node` is gridflood's `impl` of one of the [`FORMATTING_TRAITS`].
fn is_for_formatting(node: &ItemNode) -> bool {
    let path = ImplHeader::of(node.item().declaration()).trait_path.unwrap_or_default();
    node.owner == Owner::Gridflood && path.last().is_some_and(|it| FORMATTING_TRAITS.contains(it))
}

/// The ways to name `id`.
fn ways_to_name<'a>(name_index: &NameIndex<'a>, id: NodeId) -> Vec<Fact<'a>> {
    let tree = name_index.tree;
    let node = &tree.nodes[id];
    let module = tree.module_of(node.parent.unwrap_or(id));
    let name = &node.name;
    let by_word = name_index.open_to(module).map(|owner| Fact::Word(owner, name));
    if node.owner != Owner::Gridflood {
        return Vec::from_iter(by_word);
    }
    let by_path = tree.module_names(module).iter().map(|head| Fact::Under(head, name));
    by_path.chain(by_word).chain([Fact::InModule(module, name), Fact::InMacro(name)]).collect()
}

/// `None` for an import that may bring in a trait of unknown members, which is used unnamed.
fn import_needs<'a>(name_index: &NameIndex<'a>, id: NodeId) -> Option<Vec<Fact<'a>>> {
    let tree = name_index.tree;
    let ItemNode { import, owner, name, .. } = &tree.nodes[id];
    if import.is_glob() || !name.is_ascii() {
        return None;
    }
    let Some(found) = name_index.resolver.resolve(&import.path, tree.module_of(id)) else {
        let original = import.original();
        let is_plain_standard = original.starts_with(char::is_lowercase)
            || PLAIN_STANDARD_TYPES.contains(&original)
            || import.path.iter().any(|module| module == "collections");
        let path: Vec<&str> = import.path.iter().map(String::as_str).collect();
        let is_enum_variant = name_index.subject(path.split_last()?.1, id).is_some();
        let is_no_trait = import.is_standard() && is_plain_standard || is_enum_variant;
        return is_no_trait.then(|| ways_to_name(name_index, id));
    };
    Some(match &tree.nodes[found] {
        node if has_unknown_members(node) => return None,
        // A variable called `route` is no use of that module.
        ItemNode { kind: ItemKind::Module, owner: Owner::Gridflood, .. }
            if *owner == Owner::Solution =>
        {
            vec![Fact::Leads(*owner, name)]
        }
        _ => [ways_to_name(name_index, id), vec![Fact::TraitUsed(*owner, found)]].concat(),
    })
}

fn member_needs<'a>(name_index: &NameIndex<'a>, id: NodeId, block: NodeId) -> Needs<'a> {
    let node = &name_index.tree.nodes[id];
    let mut needs = vec![vec![Fact::Kept(name_index.tree.root_of(id))]];
    if name_index.acts_unnamed(node) {
        return needs;
    }
    let types = subjects(name_index, block);
    needs.extend(types.iter().map(|&it| vec![Fact::Kept(it)]));
    if matches!(node.kind, ItemKind::Function | ItemKind::Value) {
        let name = &node.name;
        needs.push(match (node.owner, types.first()) {
            (Owner::Gridflood, Some(&of)) => {
                vec![Fact::Member(name), Fact::MemberOf(of, name), Fact::InMacro(name)]
            }
            (owner, _) => vec![Fact::Word(owner, name)],
        });
    }
    needs
}

/// The type and the trait of an `impl`, if they are certainly in the tree. The `impl` is needed
/// only if they are kept.
fn subjects(name_index: &NameIndex, id: NodeId) -> Vec<NodeId> {
    let header = ImplHeader::of(name_index.tree.nodes[id].item().declaration());
    let is_generic = header.type_path.first().is_some_and(|name| header.generics.contains(name));
    let paths = header.trait_path.into_iter().chain((!is_generic).then_some(header.type_path));
    paths.filter_map(|path| name_index.subject(&path, id)).collect()
}
