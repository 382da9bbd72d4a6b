//! What is known about the names in a tree.

use super::expansion::{is_in, Expansion, Macros};
use super::mentions::{mentions, Mention, Role};
use super::resolve::Resolver;
use super::tree::{ItemTree, NodeId};
use crate::rust::items::{ImplHeader, ItemKind};
use crate::rust::tokens::{has_word, Token, TokenCursor};
use std::collections::HashSet;

/// Common standard types. None of them is a trait, and no macro is likely to declare one.
pub const STANDARD_TYPES: &str = "Arc BTreeMap BTreeSet BinaryHeap Box BufReader BufWriter Cell \
    Entry ErrorKind File Formatter HashMap HashSet Option Ordering PhantomData Range RangeInclusive \
    Rc RefCell Result Reverse String Vec VecDeque";
/// Aliases may run in a circle.
const MAX_ALIASES: usize = 4;

pub struct NameIndex<'a> {
    pub tree: &'a ItemTree,
    pub macros: Macros<'a>,
    pub resolver: Resolver<'a>,
    /// For each node, what it may hide, and the names that it may give in its module.
    pub expansions: Vec<Expansion<'a>>,
    pub declared: Vec<Vec<&'a str>>,
    /// The crates in which a type may pass a call on to another.
    pub with_deref: HashSet<NodeId>,
}

impl<'a> NameIndex<'a> {
    pub fn of(tree: &'a ItemTree) -> NameIndex<'a> {
        let macros = Macros::of(tree);
        // The body of a macro counts only where the macro is called.
        let code =
            tree.nodes
                .iter()
                .map(|it| if it.kind == ItemKind::Macro { &[][..] } else { &it.tokens });
        let expansions = Vec::from_iter(code.map(|tokens| macros.expand(tokens)));
        let declared =
            Vec::from_iter(tree.nodes.iter().zip(&expansions).map(|(node, expansion)| {
                match node.kind {
                    ItemKind::MacroCall | ItemKind::Other => expansion.declared(),
                    _ => vec![node.name.as_str()],
                }
            }));
        let resolver = Resolver::new(tree, |id| declared[id].clone());
        let derefs = tree.ids().filter(|&id| has_word(&tree.nodes[id].tokens, &["Deref"]));
        let mut with_deref: HashSet<NodeId> = derefs.map(|id| tree.root_of(id)).collect();
        if !with_deref.is_empty() {
            // One crate's macro or alias may write the impl for another.
            with_deref.extend(tree.ids().filter(|&id| !tree.links_of(id).is_empty()));
        }
        NameIndex { tree, macros, resolver, expansions, declared, with_deref }
    }

    pub fn mentions_in(&self, code: &'a [Token]) -> Vec<Mention<'a>> {
        mentions(code, &|name| self.macros.takes_code(name))
    }

    pub fn mentions(&self, id: NodeId) -> Vec<Mention<'a>> {
        let node = &self.tree.nodes[id];
        let path = Vec::from_iter(node.import.path.iter().map(String::as_str));
        let place = TokenCursor { tokens: self.tree.item_of(id).declaration(), at: 0 };
        match node.kind {
            // Its children have the mentions.
            ItemKind::Use => Vec::new(),
            _ if path.is_empty() => self.mentions_in(&node.tokens),
            _ => vec![Mention { path, role: Role::Import, is_in_macro: false, place }],
        }
    }

    pub fn header(&self, block: NodeId) -> ImplHeader<'a> {
        ImplHeader::of(self.tree.nodes[block].item().declaration())
    }

    /// The trait of an impl that stands at `id`, if that is surely one of the tree's.
    pub fn trait_of(&self, header: &ImplHeader<'a>, id: NodeId) -> Option<NodeId> {
        let first = self.mentions_in(header.of_trait).into_iter().next()?;
        self.only_meaning(&first, id).filter(|&it| self.tree.nodes[it].kind == ItemKind::Trait)
    }

    /// The first of the tree's types that `code`, a part of `header`, surely names.
    pub fn type_in(&self, code: &'a [Token], header: &ImplHeader, id: NodeId) -> Option<NodeId> {
        let mut found = self.first_type(code, header.generics, id)?;
        for _ in 0..MAX_ALIASES {
            let alias = &self.tree.nodes[found];
            if alias.kind != ItemKind::Alias {
                return Some(found);
            }
            let (name, meaning) =
                alias.tokens.split_at(alias.tokens.iter().rposition(|it| it.is("="))?);
            found = self.first_type(meaning, name, found)?;
        }
        None
    }

    fn first_type(&self, code: &'a [Token], generics: &[Token], id: NodeId) -> Option<NodeId> {
        let is_generic = |it: &Mention| {
            let is_declared = |pair: &[Token]| {
                matches!(&*pair[0].text, "<" | "," | "const") && pair[1].is(it.path[0])
            };
            it.place.text(-1) == "$" || generics.windows(2).any(is_declared)
        };
        let mut named = self.mentions_in(code).into_iter().filter(|it| !is_generic(it));
        // `<A as B>::C` may be any type.
        named.find_map(|it| self.only_meaning(&it, id)).filter(|_| !has_word(code, &["as"]))
    }

    /// The one type or trait that `mention` can mean at `id`, or the macro call that declares it.
    fn only_meaning(&self, mention: &Mention, id: NodeId) -> Option<NodeId> {
        let Mention { path, is_in_macro, .. } = mention;
        let found = self.resolver.resolve(self.tree.module_of(id), path, Role::Head);
        let [end] = &found.ends[..] else { return None };
        let leaves_tree = found.steps.iter().any(|&it| self.resolver.items(&[it]).is_empty());
        let is_type = match self.tree.nodes[end.item].kind {
            ItemKind::MacroCall => !is_in(STANDARD_TYPES, path[path.len() - 1]),
            kind => matches!(kind, ItemKind::Type | ItemKind::Trait | ItemKind::Alias),
        };
        (is_type && !is_in_macro && !leaves_tree && end.length == path.len()).then_some(end.item)
    }
}
