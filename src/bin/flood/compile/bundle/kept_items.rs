//! Works out which items are kept. Each fact is handled once.

use super::facts::{facts_of, Fact};
use super::mentions::Role;
use super::name_index::NameIndex;
use super::needs::{rules_after, Rule};
use super::tree::{NodeId, SOLUTION};
use crate::rust::items::ItemKind;
use crate::rust::tokens::Token;
use std::collections::{HashMap, HashSet};

/// The items that a program keeps, so far.
pub struct KeptItems<'a> {
    index: &'a NameIndex<'a>,
    rules: Vec<Rule<'a>>,
    /// The rules whose needs have this fact among them.
    waiting_for: HashMap<Fact<'a>, Vec<usize>>,
    known: HashSet<Fact<'a>>,
}

impl<'a> KeptItems<'a> {
    /// What the solution's `main` needs, and what more `code` would need beside it.
    pub fn new(index: &'a NameIndex<'a>, code: &'a [Token]) -> KeptItems<'a> {
        let (rules, waiting_for, known) = Default::default();
        let mut kept_items = KeptItems { index, rules, waiting_for, known };
        kept_items.learn(facts_of(index, SOLUTION, &index.mentions_in(code)));
        let main = index.resolver.resolve(SOLUTION, &["main"], Role::Item);
        kept_items.add_items(main.steps.into_iter().chain([SOLUTION]));
        kept_items
    }

    pub fn has(&self, id: NodeId) -> bool {
        self.known.contains(&Fact::Kept(id))
    }

    pub fn ids(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.index.tree.ids().filter(|&id| self.has(id))
    }

    pub fn add_items(&mut self, ids: impl Iterator<Item = NodeId>) {
        self.learn(ids.map(Fact::Kept).collect());
    }

    fn learn(&mut self, mut pending: Vec<Fact<'a>>) {
        while let Some(fact) = pending.pop() {
            if !self.known.insert(fact) {
                continue;
            }
            let mut to_try = self.waiting_for.remove(&fact).unwrap_or_default();
            if let Fact::Kept(id) = fact {
                pending.extend(self.consequences(id));
                for rule in rules_after(self.index, id) {
                    for &fact in rule.needs.iter().flatten() {
                        self.waiting_for.entry(fact).or_default().push(self.rules.len());
                    }
                    to_try.push(self.rules.len());
                    self.rules.push(rule);
                }
            }
            let holds = |any: &Vec<Fact>| any.iter().any(|fact| self.known.contains(fact));
            let rules = to_try.into_iter().map(|at| &self.rules[at]);
            let met = rules.filter(|rule| rule.needs.iter().all(holds));
            pending.extend(met.flat_map(|rule| &rule.keeps).map(|&id| Fact::Kept(id)));
        }
    }

    fn consequences(&self, id: NodeId) -> Vec<Fact<'a>> {
        let nodes = &self.index.tree.nodes;
        let mut facts = facts_of(self.index, id, &self.index.mentions(id));
        if let Some(parent) = nodes[id].parent {
            facts.push(Fact::Kept(parent));
            // A trait and its impls must agree on their members.
            let is_shared = matches!(nodes[parent].kind, ItemKind::Trait | ItemKind::TraitImpl);
            facts.extend(is_shared.then_some(Fact::Member(&nodes[id].name)));
        }
        facts
    }
}
