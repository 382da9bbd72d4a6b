//! The code of one variant, for a reader.

use super::conditions::Submission;
use super::kept_items::KeptItems;
use super::mentions::{mentions, Mention, Position};
use super::name_index::NameIndex;
use super::select::Selection;
use super::sources::BundleSources;
use super::text::Bundle;
use super::tree::{ItemTree, NodeId, Owner, SOLUTION};
use crate::rust::items::{attributes_length, ImplHeader, ItemKind};
use crate::rust::tokens::{all_cursors, has_word, Token};
use crate::sys::failure::Result;
use crate::workspace::{Library, Solution};
use std::collections::{BTreeSet, HashSet};

/// After so many lines of gridflood, further files are only named.
const ENOUGH_LINES: usize = 110;

/// The function of `variant`, and the solution's items that it uses. If those have no loop, the
/// search is gridflood's, and its functions follow.
pub fn variant_source(solution: &Solution, variant: &str) -> Result<String> {
    let library = Library::of(solution)?;
    let sources = BundleSources::read(solution, Some(variant), &library, Submission::Rust)?;
    let Some(list) = &sources.variants else { return Ok(String::new()) };
    let path = &list.choose(Some(variant)).path;
    let tree = &sources.tree;
    let name_index = NameIndex::of(tree);
    let mut kept_items = KeptItems::empty(&name_index);
    kept_items.add_code(path);

    let mut parts = own_parts(&Selection { tree, kept_items: &kept_items }, path);
    let kept = |owner| {
        tree.ids().filter(|&id| kept_items.has(id)).filter(move |&id| tree.nodes[id].owner == owner)
    };
    if !kept(Owner::Solution).any(|id| has_loop(tree, id)) {
        let functions =
            kept(Owner::Gridflood).filter(|&id| tree.nodes[id].kind == ItemKind::Function);
        let mut follower = CallFollower {
            name_index: &name_index,
            functions: functions.collect(),
            shown: Vec::new(),
        };
        let direct = mentions(path, &name_index.own_macros);
        let calls =
            direct.iter().chain(kept(Owner::Solution).flat_map(|id| calls_in(&name_index, id)));
        calls.for_each(|call| follower.enter(call));
        parts.extend(follower.parts());
    }
    Ok(parts.join("\n\n"))
}

/// The variant's own function comes first, or else the path that it names.
fn own_parts(selection: &Selection, path: &[Token]) -> Vec<String> {
    let nodes = &selection.tree.nodes;
    let is_it = |id: NodeId| matches!(path, [name] if name.name() == nodes[id].name);
    let is_code = |kind| !matches!(kind, ItemKind::Use | ItemKind::Inner | ItemKind::ExternCrate);
    let mut own = nodes[SOLUTION].children.clone();
    own.retain(|&id| is_code(nodes[id].kind));
    own.sort_by_key(|&id| !is_it(id));
    let named = (!own.iter().any(|&id| is_it(id))).then(|| format!("= {}", printed(path)));
    let items = own.into_iter().filter_map(|id| selection.tokens(id));
    named.into_iter().chain(items.map(|tokens| printed(&tokens))).collect()
}

/// Follows calls from a public function of gridflood to the loops that do its work.
struct CallFollower<'a> {
    name_index: &'a NameIndex<'a>,
    /// Those that the variant reaches.
    functions: Vec<NodeId>,
    shown: Vec<NodeId>,
}

impl CallFollower<'_> {
    fn enter(&mut self, call: &Mention) {
        let tree = self.name_index.tree;
        let is_public = |id: NodeId| tree.nodes[id].item().is_public();
        for id in self.meanings(call) {
            if is_public(id)
                && is_public(top_module(tree, id))
                && self.leads_to_loop(id, &mut HashSet::new())
            {
                self.show(id);
            }
        }
    }

    /// Shows `id`, the way on to further loops, and the helpers beside a loop.
    fn show(&mut self, id: NodeId) {
        if self.shown.contains(&id) {
            return;
        }
        self.shown.push(id);
        for callee in self.callees(id) {
            if has_loop(self.name_index.tree, id) || self.leads_to_loop(callee, &mut HashSet::new())
            {
                self.show(callee);
            }
        }
    }

    fn leads_to_loop(&self, id: NodeId, seen: &mut HashSet<NodeId>) -> bool {
        has_loop(self.name_index.tree, id)
            || seen.insert(id)
                && self.callees(id).into_iter().any(|it| self.leads_to_loop(it, seen))
    }

    /// The functions that `id` calls in its own file. If `id` has no loop, also those in other
    /// files of the same search.
    fn callees(&self, id: NodeId) -> Vec<NodeId> {
        let tree = self.name_index.tree;
        let is_beside = |it: &NodeId| tree.module_of(*it) == tree.module_of(id);
        let is_ahead =
            |it: &NodeId| !has_loop(tree, id) && top_module(tree, *it) == top_module(tree, id);
        let nearest = |call| {
            let mut all = self.meanings(call);
            all.retain(|&callee| callee != id);
            let has_neighbour = all.iter().any(is_beside);
            all.retain(|it| if has_neighbour { is_beside(it) } else { is_ahead(it) });
            all
        };
        calls_in(self.name_index, id).flat_map(nearest).collect()
    }

    /// The functions that `call` may mean.
    fn meanings(&self, call: &Mention) -> Vec<NodeId> {
        let tree = self.name_index.tree;
        let fits = |&id: &NodeId| {
            let parent = &tree.nodes[tree.nodes[id].parent.unwrap_or(id)];
            let is_member = parent.kind == ItemKind::Impl;
            match call.position {
                Position::Bare => !is_member,
                Position::Method | Position::Under("Self") => is_member,
                Position::Under(head) if is_member => {
                    ImplHeader::of(parent.item().declaration()).type_path.contains(&head)
                }
                Position::Under(head) => tree.ancestors(id).any(|it| tree.nodes[it].name == head),
                _ => false,
            }
        };
        let named = self.functions.iter().copied().filter(|&id| tree.nodes[id].name == call.name);
        named.filter(fits).collect()
    }

    /// The functions without their attributes, under the names of their files.
    fn parts(&self) -> Vec<String> {
        let tokens = |id: NodeId| &self.name_index.tree.nodes[id].tokens;
        let file_of = |id: NodeId| &*tokens(id)[0].line.file;
        let mut parts = Vec::new();
        let mut lines = 0;
        for (index, &id) in self.shown.iter().enumerate() {
            let mut code = printed(&tokens(id)[attributes_length(tokens(id))..]);
            if index == 0 || file_of(self.shown[index - 1]) != file_of(id) {
                if lines > ENOUGH_LINES {
                    let rest: BTreeSet<&str> =
                        self.shown[index..].iter().map(|&it| file_of(it)).collect();
                    parts.push(format!("// It goes on in {}", Vec::from_iter(rest).join(", ")));
                    break;
                }
                code = format!("// {}\n{code}", file_of(id));
            }
            lines += code.lines().count();
            parts.push(code);
        }
        parts
    }
}

/// The mentions in `id`, less the variables that only share a function's name.
fn calls_in<'a>(name_index: &'a NameIndex, id: NodeId) -> impl Iterator<Item = &'a Mention<'a>> {
    let cursors = all_cursors(&name_index.tree.nodes[id].tokens);
    let called: HashSet<&str> =
        cursors.filter(|it| it.text(1) == "(" && it.begins_path()).map(|it| it.text(0)).collect();
    name_index.mentions[id]
        .iter()
        .filter(move |it| it.position != Position::Bare || called.contains(it.name))
}

fn top_module(tree: &ItemTree, id: NodeId) -> NodeId {
    tree.ancestors(id).filter(|&id| tree.nodes[id].parent.is_some()).last().unwrap_or(id)
}

fn has_loop(tree: &ItemTree, id: NodeId) -> bool {
    let node = &tree.nodes[id];
    node.kind == ItemKind::Function && has_word(&node.tokens, &["while", "loop", "for"])
}

/// Without the indentation that a member has.
fn printed(tokens: &[Token]) -> String {
    let mut bundle = Bundle::default();
    bundle.push_tokens(tokens);
    let text = bundle.text.trim_start_matches('\n');
    let indentation = &text[..text.len() - text.trim_start_matches(' ').len()];
    let lines = text.lines().map(|line| line.strip_prefix(indentation).unwrap_or(line));
    lines.collect::<Vec<&str>>().join("\n")
}
