//! The code of one variant, for a reader.

use super::conditions::Submission;
use super::mentions::{Mention, Setting};
use super::reach::Reach;
use super::sources::BundleSources;
use super::survey::Survey;
use super::text::Bundle;
use super::tree::{ItemTree, NodeId, Owner, SOLUTION};
use crate::rust::items::{ImplHeader, ItemKind};
use crate::rust::tokens::{has_word, Token};
use crate::sys::failure::Result;
use crate::workspace::{Library, Solution};
use std::collections::HashSet;

/// The function of `variant` and the solution's items that it uses. If those have no loop, the
/// search is elsewhere, and gridflood's functions follow, as far as the one that does the work.
pub fn variant_source(solution: &Solution, variant: &str) -> Result<String> {
    let library = Library::of(solution)?;
    let sources = BundleSources::read(solution, Some(variant), &library, Submission::Rust)?;
    let Some(list) = &sources.variants else { return Ok(String::new()) };
    let path = &list.choose(Some(variant)).path;
    let tree = &sources.tree;
    let survey = Survey::of(tree);
    let mut reach = Reach::empty(&survey);
    reach.add_code(path);

    let own = own_items(tree, &reach, path);
    let mut listing =
        SourceListing { survey: &survey, reach: &reach, shown: HashSet::new(), parts: Vec::new() };
    if own.first().map_or(true, |&first| path.len() > 1 || tree.nodes[first].name != path[0].name())
    {
        listing.parts.push(format!("= {}", printed(path)));
    }
    listing.parts.extend(own.iter().map(|&id| whole_item(tree, &reach, id)));
    let code = own.iter().flat_map(|&id| descendants(tree, id));
    let code: Vec<NodeId> = code.filter(|&id| reach.has(id)).collect();
    if !code.iter().any(|&id| has_loop(tree, id)) {
        let direct = super::mentions::mentions(path, &survey.own_macros);
        let calls = direct.iter().chain(code.iter().flat_map(|&id| &survey.mentions[id]));
        calls.for_each(|call| listing.enter(call));
    }
    Ok(listing.parts.join("\n\n"))
}

/// The variant's function comes first.
fn own_items(tree: &ItemTree, reach: &Reach, path: &[Token]) -> Vec<NodeId> {
    let is_code = |kind| !matches!(kind, ItemKind::Use | ItemKind::Inner | ItemKind::ExternCrate);
    let children = tree.nodes[SOLUTION].children.iter().copied();
    let mut own: Vec<NodeId> =
        children.filter(|&id| reach.has(id) && is_code(tree.nodes[id].kind)).collect();
    own.sort_by_key(|&id| tree.nodes[id].name != path[0].name());
    own
}

fn descendants(tree: &ItemTree, id: NodeId) -> Vec<NodeId> {
    let below = tree.nodes[id].children.iter().flat_map(|&child| descendants(tree, child));
    [id].into_iter().chain(below).collect()
}

struct SourceListing<'a> {
    survey: &'a Survey<'a>,
    reach: &'a Reach<'a>,
    shown: HashSet<NodeId>,
    parts: Vec<String>,
}

impl SourceListing<'_> {
    /// Shows the function that `call` names, if it is one of a public module's own.
    fn enter(&mut self, call: &Mention) {
        let tree = self.survey.tree;
        for id in self.callees(call) {
            let module = tree.module_of(id);
            let is_free = tree.nodes[id].parent == Some(module);
            if is_free
                && tree.nodes[top_module(tree, id)].tokens[0].is("pub")
                && tree.nodes[id].tokens.iter().any(|it| it.is("pub"))
            {
                self.show(id);
            }
        }
    }

    /// Shows `id`, then what it calls: in its own file if it has a loop, and else in its search's.
    fn show(&mut self, id: NodeId) {
        if !self.shown.insert(id) {
            return;
        }
        let survey = self.survey;
        let tree = survey.tree;
        let file = &tree.nodes[id].tokens[0].line.file;
        self.parts.push(format!("// {file}\n{}", printed(&tree.nodes[id].tokens)));
        for call in &survey.mentions[id] {
            for callee in self.callees(call) {
                let is_beside = tree.module_of(callee) == tree.module_of(id);
                let is_in_search = top_module(tree, callee) == top_module(tree, id);
                if is_beside || is_in_search && !has_loop(tree, id) {
                    self.show(callee);
                }
            }
        }
    }

    /// The kept functions of gridflood that `call` may mean.
    fn callees(&self, call: &Mention) -> Vec<NodeId> {
        let tree = self.survey.tree;
        let fits = |&id: &NodeId| {
            let node = &tree.nodes[id];
            let parent = &tree.nodes[node.parent.unwrap_or(id)];
            let is_member = parent.kind == ItemKind::Impl;
            node.name == call.name
                && node.kind == ItemKind::Function
                && node.owner == Owner::Gridflood
                && match call.setting {
                    Setting::Bare => !is_member,
                    Setting::Method | Setting::Under("Self") => is_member,
                    Setting::Under(head) if is_member => {
                        ImplHeader::of(parent.item().declaration()).type_path.contains(&head)
                    }
                    Setting::Under(head) => tree.lineage(id).any(|it| tree.nodes[it].name == head),
                    _ => false,
                }
        };
        tree.ids().filter(fits).filter(|&id| self.reach.has(id)).collect()
    }
}

fn top_module(tree: &ItemTree, id: NodeId) -> NodeId {
    tree.lineage(id).filter(|&id| tree.nodes[id].parent.is_some()).last().unwrap_or(id)
}

fn has_loop(tree: &ItemTree, id: NodeId) -> bool {
    let node = &tree.nodes[id];
    node.kind == ItemKind::Function && has_word(&node.tokens, &["while", "loop", "for"])
}

fn whole_item<'a>(tree: &'a ItemTree, reach: &'a Reach<'a>, id: NodeId) -> String {
    printed(&super::select::Selection { tree, reach }.tokens(id).unwrap_or_default())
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
