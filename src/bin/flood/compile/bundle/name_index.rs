//! What is known about the names in a tree. If an answer is not certain, it is "it may be needed".

use super::mentions::{mentions, Mention, Position};
use super::resolve::Resolver;
use super::tree::{ItemNode, ItemTree, NodeId, Owner};
use crate::rust::imports::{self, Import};
use crate::rust::items::{items, ImplHeader, Item, ItemKind};
use crate::rust::tokens::{all_cursors, has_word, Token, TokenCursor};
use std::collections::{HashMap, HashSet};

/// Attributes by which an item acts without being named.
const ACTIVE_ATTRIBUTES: [&str; 6] =
    ["no_mangle", "export_name", "used", "link_section", "global_allocator", "panic_handler"];

pub struct NameIndex<'a> {
    pub tree: &'a ItemTree,
    pub resolver: Resolver<'a>,
    /// The mentions in each node.
    pub mentions: Vec<Vec<Mention<'a>>>,
    /// The names of the macros that are not the standard library's.
    pub own_macros: HashSet<String>,
    /// The traits that have a member of this name.
    pub traits_with: HashMap<&'a str, Vec<NodeId>>,
    /// The crates that can reach the items of a module of this name without writing it first.
    opened: HashSet<(Owner, String)>,
    /// The crates that have a macro that writes an `impl`.
    with_impl_macros: HashSet<Owner>,
}

impl<'a> NameIndex<'a> {
    pub fn of(tree: &'a ItemTree) -> NameIndex<'a> {
        let own_macros = own_macros(tree);
        let mut name_index = NameIndex {
            tree,
            resolver: Resolver::new(tree),
            mentions: tree
                .nodes
                .iter()
                .map(|node| without_variables(node, mentions_of(node, &own_macros)))
                .collect(),
            own_macros,
            traits_with: HashMap::new(),
            opened: HashSet::new(),
            with_impl_macros: HashSet::new(),
        };
        for (id, node) in tree.nodes.iter().enumerate() {
            for member in trait_members(node) {
                name_index.traits_with.entry(member.name()).or_default().push(id);
            }
            let mut bodies = all_cursors(&node.tokens).filter(|cursor| cursor.is_macro_body());
            if bodies.any(|body| has_word(&body.token().inner, &["impl"])) {
                name_index.with_impl_macros.insert(node.owner);
            }
            name_index.note_opened(id);
        }
        name_index
    }

    fn note_opened(&mut self, id: NodeId) {
        let tree = self.tree;
        let node = &tree.nodes[id];
        // A user's macro may import from any module that it names. gridflood's macros never do.
        let is_users = node.owner != Owner::Gridflood;
        let in_macros = self.mentions[id].iter().filter(|it| is_users && it.position.is_in_macro());
        let mut names: Vec<String> = in_macros.map(|mention| mention.name.into()).collect();
        let is_renamed_crate = |it: &TokenCursor| it.text(-1) == "crate" && it.text(1) == "as";
        names
            .extend(all_cursors(&node.tokens).filter(is_renamed_crate).map(|it| it.text(0).into()));
        for import in imports::anywhere(&node.tokens).filter(|it| it.name != it.original()) {
            if matches!(import.original(), "self" | "super" | "crate") {
                let around = tree.ancestors(id).filter(|_| !is_users);
                names.extend(around.flat_map(|id| tree.module_names(id)).cloned());
            } else {
                names.push(import.original().into());
            }
        }
        self.opened.extend(names.into_iter().map(|name| (node.owner, name)));
    }

    /// The last crate in which a bare word may mean an item of `module`, through a glob, an alias
    /// or a macro. Of the user's modules, that is always assumed.
    pub fn open_to(&self, module: NodeId) -> Option<Owner> {
        let names = self.tree.module_names(module);
        let opens = |owner| names.iter().any(|name| self.opened.contains(&(owner, name.clone())));
        match self.tree.nodes[module].owner {
            Owner::Gridflood if opens(Owner::Gridflood) => Some(Owner::Gridflood),
            Owner::Gridflood => {
                (opens(Owner::Solution) || opens(Owner::Package)).then_some(Owner::Package)
            }
            users => Some(users),
        }
    }

    /// Whether `node` may act though nothing names it, as a function with an `impl` in it does.
    pub fn acts_unnamed(&self, node: &ItemNode) -> bool {
        let acts = |cursor: TokenCursor| match cursor.text(0) {
            "impl" if std::ptr::eq(cursor.tokens, &node.tokens[..]) => false,
            "impl" => cursor.begins_statement() || matches!(cursor.text(-1), "[" | "unsafe"),
            "[" if cursor.text(-1) == "#" => has_word(&cursor.token().inner, &ACTIVE_ATTRIBUTES),
            "macro_export" => true,
            _ => cursor.called_macro().is_some_and(|name| self.may_write_impl(name, node.owner)),
        };
        // The compiler takes two spellings of one accented letter for the same.
        !node.name.is_ascii() || node.kind != ItemKind::Macro && all_cursors(&node.tokens).any(acts)
    }

    fn may_write_impl(&self, macro_name: &str, caller: Owner) -> bool {
        self.own_macros.contains(macro_name)
            && caller.and_later().any(|owner| self.with_impl_macros.contains(&owner))
    }

    /// The type or trait that `path` surely means where `id` stands.
    pub fn subject(&self, path: &[&str], id: NodeId) -> Option<NodeId> {
        let found = self.resolver.resolve(path, self.tree.module_of(id))?;
        matches!(self.tree.nodes[found].kind, ItemKind::Type | ItemKind::Trait).then_some(found)
    }

    /// The trait that the macro called by `id` implements, if that is all it writes.
    pub fn trait_written_by(&self, id: NodeId) -> Option<NodeId> {
        let tree = self.tree;
        let [name] = tree.nodes[id].item().macro_path()? else { return None };
        let definition = self.resolver.resolve(&[name.name()], tree.module_of(id))?;
        // An earlier macro of that name may stand in another module.
        let definition = Some(&tree.nodes[definition])
            .filter(|it| definition < id && it.kind == ItemKind::Macro)?;
        let [_, _, expansion, ending @ ..] = &definition.tokens.last()?.inner[..] else {
            return None;
        };
        let mut written = items(without_repetition(&expansion.inner));
        let only = written.next().filter(|_| ending.len() <= 1 && written.next().is_none())?;
        let only = Some(only).filter(|item| item.kind() == ItemKind::TraitImpl)?;
        self.subject(&ImplHeader::of(only.declaration()).trait_path?, id)
    }
}

/// Whether `node` is a trait to which a macro may add any member.
pub fn has_unknown_members(node: &ItemNode) -> bool {
    trait_members(node).any(|member| member.kind() == ItemKind::MacroCall)
}

fn trait_members(node: &ItemNode) -> impl Iterator<Item = Item<'_>> {
    let body = node.tokens.last().filter(|_| node.kind == ItemKind::Trait);
    items(body.map_or(&[], |body| &body.inner))
}

fn own_macros(tree: &ItemTree) -> HashSet<String> {
    let code = tree.nodes.iter().map(|node| &node.tokens[..]);
    let bodies = code.clone().flat_map(all_cursors).filter(|cursor| cursor.is_macro_body());
    let is_renamed = |import: &Import| import.name != import.original() && !import.is_standard();
    let aliases = code.flat_map(imports::anywhere).filter(is_renamed).map(|import| import.name);
    bodies.filter_map(|body| body.get(-1)).map(|name| name.name().into()).chain(aliases).collect()
}

/// The inside of `$( .. )*`.
fn without_repetition(tokens: &[Token]) -> &[Token] {
    match tokens {
        [dollar, repeated, _] if dollar.is("$") => &repeated.inner,
        _ => tokens,
    }
}

/// gridflood passes no function as a value where a variable or a field has the function's name.
/// So in its code, a word that stands once where no function could is a variable throughout.
fn without_variables<'a>(node: &'a ItemNode, mut found: Vec<Mention<'a>>) -> Vec<Mention<'a>> {
    if node.owner == Owner::Gridflood {
        let is_called = |word: &TokenCursor| matches!(word.text(1), "(" | "::");
        let stands_alone = |word: &TokenCursor| {
            matches!(word.text(-1), "" | "," | ";" | ":" | "=" | "=>" | "&" | "return")
                && matches!(word.text(1), "" | "," | ";" | "as")
        };
        let words = || all_cursors(&node.tokens).filter(|it| it.begins_path());
        let called: HashSet<&str> = words().filter(is_called).map(|it| it.text(0)).collect();
        let mut variables: HashSet<&str> =
            words().filter(|it| !stands_alone(it)).map(|it| it.text(0)).collect();
        variables.retain(|name| name.starts_with(char::is_lowercase) && !called.contains(name));
        found.retain(|it| {
            it.position != Position::Bare || it.may_lead || !variables.contains(it.name)
        });
    }
    found
}

fn mentions_of<'a>(node: &'a ItemNode, own_macros: &HashSet<String>) -> Vec<Mention<'a>> {
    match node.kind {
        // Its children have the mentions.
        ItemKind::Use => Vec::new(),
        ItemKind::Import => {
            let path = &node.import.path;
            let mention = |(at, name): (usize, &'a String)| {
                let position =
                    path[..at].last().map_or(Position::Bare, |head| Position::Under(head));
                Mention { name, position, may_lead: true }
            };
            path.iter().enumerate().map(mention).collect()
        }
        // Its own name does not count as a use of another item with that name.
        ItemKind::Function | ItemKind::Module => {
            let declaration = node.item().declaration();
            let head = &node.tokens[..node.tokens.len() - declaration.len()];
            let parts = [head, declaration.get(2..).unwrap_or_default()];
            parts.into_iter().flat_map(|part| mentions(part, own_macros)).collect()
        }
        _ => mentions(&node.tokens, own_macros),
    }
}
