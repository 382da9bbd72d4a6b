//! Works out which items are kept. Each fact is handled once, so the time is linear.

use super::mentions::mentions;
use super::name_index::NameIndex;
use super::needs::{consequences, facts_of, needs_of, Fact, Needs};
use super::tree::{NodeId, Owner, SOLUTION};
use crate::rust::tokens::Token;
use std::collections::{HashMap, HashSet};

/// The items that a program keeps, so far.
pub struct KeptItems<'a> {
    name_index: &'a NameIndex<'a>,
    needs: Vec<Needs<'a>>,
    /// The items whose needs have this fact among them.
    waiting_for: HashMap<Fact<'a>, Vec<NodeId>>,
    known: HashSet<Fact<'a>>,
}

impl<'a> KeptItems<'a> {
    /// What the solution's `main` needs.
    pub fn from_main(name_index: &'a NameIndex<'a>) -> KeptItems<'a> {
        let mut kept_items = KeptItems::empty(name_index);
        kept_items.learn(vec![Fact::Kept(SOLUTION), Fact::Word(Owner::Solution, "main")]);
        kept_items
    }

    pub fn empty(name_index: &'a NameIndex<'a>) -> KeptItems<'a> {
        let needs: Vec<Needs> = name_index.tree.ids().map(|id| needs_of(name_index, id)).collect();
        let mut waiting_for: HashMap<Fact, Vec<NodeId>> = HashMap::new();
        for (id, needs) in needs.iter().enumerate() {
            needs.iter().flatten().for_each(|&fact| waiting_for.entry(fact).or_default().push(id));
        }
        KeptItems { name_index, needs, waiting_for, known: HashSet::new() }
    }

    pub fn has(&self, id: NodeId) -> bool {
        self.known.contains(&Fact::Kept(id))
    }

    pub fn add_items(&mut self, ids: impl Iterator<Item = NodeId>) {
        self.learn(ids.map(Fact::Kept).collect());
    }

    /// Adds what code outside the bundle may use, though the bundle never names it.
    pub fn add_unnamed(&mut self) {
        self.learn(vec![Fact::Formats]);
    }

    /// Adds what `code` would need, at the top of the solution.
    pub fn add_code(&mut self, code: &'a [Token]) {
        let found = mentions(code, &self.name_index.own_macros);
        let facts = found.iter().flat_map(|mention| facts_of(self.name_index, SOLUTION, mention));
        self.learn(facts.chain([Fact::Kept(SOLUTION)]).collect());
    }

    fn learn(&mut self, mut pending: Vec<Fact<'a>>) {
        while let Some(fact) = pending.pop() {
            if !self.known.insert(fact) {
                continue;
            }
            pending.extend(consequences(self.name_index, fact));
            if let Fact::Kept(id) = fact {
                let found = self.name_index.mentions[id].iter();
                pending.extend(found.flat_map(|mention| facts_of(self.name_index, id, mention)));
            }
            let holds = |any: &Vec<Fact>| any.iter().any(|fact| self.known.contains(fact));
            let waiting = self.waiting_for.get(&fact).into_iter().flatten().copied();
            pending.extend(waiting.filter(|&id| self.needs[id].iter().all(holds)).map(Fact::Kept));
        }
    }
}
