//! Puts the reached items back together as tokens.

use super::imports;
use super::relink::{mend_paths, Place};
use super::syntax::{attributes_length, keyword_index, Kept};
use super::tokens::{text_at, Token};
use super::tree::{Id, Item, Role, Side, Tree, SOLUTION};
use std::collections::HashSet;

/// The library is `no_std`, and so imports what a bundle has anyway.
const PRELUDE: [&str; 7] = ["vec", "Vec", "String", "Box", "format", "ToString", "ToOwned"];

pub struct Selection<'a> {
    pub tree: &'a Tree,
    pub reached: &'a HashSet<Id>,
}

impl Selection<'_> {
    pub fn tokens(&self, id: Id) -> Option<Vec<Token>> {
        let item = self.reached.get(&id).map(|&id| &self.tree.items[id])?;
        let mut tokens = item.tokens.clone();
        let last = tokens.len() - 1;
        if item.role == Role::Use {
            let (keyword, mut leaves) = (keyword_index(&tokens), item.children.iter());
            let mut keep = || leaves.next().is_some_and(|&leaf| self.needs_import(leaf));
            let pruned = imports::prune(&tokens[keyword + 1..last], &mut keep)?;
            tokens.splice(keyword + 1..last, pruned);
        }
        let place = match item.side {
            Side::Library => Place::Library,
            _ if item.module == SOLUTION && item.role != Role::Macro => Place::SolutionRoot,
            _ => Place::SolutionInside,
        };
        mend_paths(&mut tokens, place);
        if matches!(item.role, Role::Module | Role::Impl) {
            self.fill(item, &mut tokens);
        }
        Some(tokens)
    }

    fn needs_import(&self, id: Id) -> bool {
        let Item { path, name, side, module, .. } = &self.tree.items[id];
        let is_redundant = match side {
            Side::Library => path[0] == "alloc" && PRELUDE.contains(&name.as_str()),
            Side::Solution => *module == SOLUTION && name == "gridflood",
        };
        self.reached.contains(&id) && !is_redundant
    }

    fn fill(&self, item: &Item, tokens: &mut Vec<Token>) {
        let mut kept = Kept::default();
        for &child in &item.children {
            match self.tokens(child) {
                Some(tokens) => kept.push(tokens),
                None => kept.remove(&self.tree.items[child].tokens[0]),
            }
        }
        let last = tokens.len() - 1;
        kept.fill(&mut tokens[last]);
        let attributes = &tokens[..attributes_length(tokens)];
        if let Some(at) = attributes.iter().position(|token| text_at(&token.inner, 0) == "path") {
            tokens[at + 1].before = tokens[at - 1].before.clone();
            tokens.drain(at - 1..=at);
        }
    }
}
