//! Puts the kept items back together as tokens.

use super::kept_items::KeptItems;
use super::layout::KeptTokens;
use super::tree::{ItemNode, ItemTree, NodeId};
use crate::rust::imports;
use crate::rust::items::ItemKind;
use crate::rust::tokens::{text_at, Token};

pub struct Selection<'a> {
    pub tree: &'a ItemTree,
    pub kept_items: &'a KeptItems<'a>,
}

impl Selection<'_> {
    /// A crate's root, as a group without brackets.
    pub fn file(&self, root: NodeId) -> Option<Token> {
        self.tokens(root)?.pop()
    }

    fn tokens(&self, id: NodeId) -> Option<Vec<Token>> {
        let node = self.kept_items.has(id).then(|| &self.tree.nodes[id])?;
        let mut tokens = node.tokens.clone();
        let last = tokens.len() - 1;
        match node.kind {
            ItemKind::Use => {
                let start = tokens.len() - node.item().declaration().len() + 1;
                let mut leaves = node.children.iter();
                let mut keep = || leaves.next().is_some_and(|&leaf| self.kept_items.has(leaf));
                let pruned = imports::prune(&tokens[start..last], &mut keep)?;
                tokens.splice(start..last, pruned);
            }
            ItemKind::Module | ItemKind::Trait | ItemKind::Impl | ItemKind::TraitImpl
                if !tokens[last].is(";") =>
            {
                tokens[last].inner = self.content(node);
                drop_path_attribute(&mut tokens);
            }
            _ => {}
        }
        Some(tokens)
    }

    fn content(&self, node: &ItemNode) -> Vec<Token> {
        let mut kept = KeptTokens::default();
        for &child in &node.children {
            match self.tokens(child) {
                Some(tokens) => kept.keep(tokens),
                None => kept.skip(&self.tree.nodes[child].tokens[0]),
            }
        }
        kept.into_tokens()
    }
}

/// The module's file is inline now.
fn drop_path_attribute(tokens: &mut Vec<Token>) {
    let is_path = |pair: &[Token]| pair[0].is("#") && text_at(&pair[1].inner, 0) == "path";
    if let Some(at) = tokens.windows(2).position(is_path) {
        tokens[at + 2].before = tokens[at].before.clone();
        tokens.drain(at..at + 2);
    }
}
