//! Words, lists of numbers and lists of edges.

use super::bounds::{self, Span};
use super::cells;
use super::input::{FormatParser, MAX_CELLS};
use super::words::{Parsed, Words};
use crate::exercise::bound::{Bound, NumberId, Operator};
use crate::exercise::description::{ListRule, Piece};
use crate::exercise::graph::{GraphPromises, GraphRule};

const CHOICES: &str = "`simple` (no edge twice), `no loops`, `connected`, `tree`, `directed`, \
                       `acyclic`, `smaller first`, or a number of each edge such as `cost in 1..100`";

impl FormatParser {
    /// `word of 1..100 letters from "UDLR"`.
    pub fn take_word(&mut self, words: &mut Words) -> Parsed<()> {
        let first_unstated = self.known.len();
        let length = self.count(words, "the length of the word")?;
        words.expect_as("letters from", "`letters from`, as in `word of n letters from a..z`")?;
        let alphabet = cells::alphabet(words)?;
        let is_unstated = self.is_unstated(length, first_unstated);
        let can_be_seen = !is_unstated || self.known[length].least > 0;
        words.require(can_be_seen, "expected a word of at least 1 letter")?;
        self.format.layout.push(Piece::List(self.format.lists.len()));
        self.format.lists.push(ListRule {
            name: "a letter".into(),
            length,
            low: Bound::Fixed(0),
            high: Bound::Fixed(alphabet.len() as i64 - 1),
            alphabet: Some(alphabet),
            is_unstated,
        });
        Ok(())
    }

    /// `list of n numbers in 1..100`.
    pub fn take_list(&mut self, words: &mut Words) -> Parsed<()> {
        let length = self.stated_count(words, "the length of the list")?;
        words.expect("numbers in")?;
        let index = self.add_list(words, "a number of the list".into(), length)?;
        self.format.layout.push(Piece::List(index));
        Ok(())
    }

    /// Takes the range of its numbers.
    fn add_list(&mut self, words: &mut Words, name: String, length: NumberId) -> Parsed<usize> {
        let low = self.bound(words)?;
        words.expect("..")?;
        let high = self.bound(words)?;
        self.check_rising(words, &low, &high)?;
        let list = ListRule { name, length, low, high, alphabet: None, is_unstated: false };
        self.format.lists.push(list);
        Ok(self.format.lists.len() - 1)
    }

    /// `m edges between 1..n, simple, cost in 1..100`.
    pub fn take_graph(&mut self, words: &mut Words) -> Parsed<()> {
        let count = self.stated_count(words, "the number of edges")?;
        words.expect("edges between")?;
        let origin = words.take_one_of([("0 ..", 0), ("1 ..", 1)]);
        let origin = origin.ok_or_else(|| words.expected("the nodes, as `1..n` or `0..n-1`"))?;
        let last = self.bound(words)?;
        let nodes = last.join(Operator::Plus, Bound::Fixed(1 - origin));
        let Span { least: 1..=MAX_CELLS, most: Some(_) } = bounds::span(&nodes, &self.known) else {
            return Err(words.error("expected at least 1 node, and an upper limit on them"));
        };
        let mut promises = GraphPromises::default();
        let mut columns = Vec::new();
        while words.take(",") {
            if words.peek(1) == "in" {
                let name = words.name().ok_or_else(|| words.expected(CHOICES))?;
                words.expect("in")?;
                columns.push(self.add_list(words, name, count)?);
            } else if !words.take("undirected") {
                *promise(words, &mut promises).ok_or_else(|| words.expected(CHOICES))? = true;
            }
        }
        words.expect_end()?;
        complete(words, &mut promises)?;
        self.format.layout.push(Piece::Graph(self.format.graphs.len()));
        self.format.graphs.push(GraphRule { edges: count, nodes, origin, columns, promises });
        Ok(())
    }

    /// The number of edges, or of the items of a list.
    fn count(&mut self, words: &mut Words, name: &str) -> Parsed<NumberId> {
        let id = self.amount(words, name)?;
        self.check_item_count(words, &[id])?;
        self.check_limits(words, id, 0)
    }

    fn stated_count(&mut self, words: &mut Words, name: &str) -> Parsed<NumberId> {
        let first_unstated = self.known.len();
        let id = self.count(words, name)?;
        let problem = format!("expected a name or a formula as {name}");
        words.require(!self.is_unstated(id, first_unstated), &problem).map(|()| id)
    }
}

/// Takes a promise, if one comes next, and gives its place among the `promises`.
fn promise<'a>(words: &mut Words, promises: &'a mut GraphPromises) -> Option<&'a mut bool> {
    words.take_one_of([
        ("simple", &mut promises.has_no_edge_twice),
        ("no loops", &mut promises.has_no_loops),
        ("connected", &mut promises.is_connected),
        ("tree", &mut promises.is_tree),
        ("directed", &mut promises.is_directed),
        ("acyclic", &mut promises.is_acyclic),
        ("smaller first", &mut promises.has_smaller_first),
    ])
}

/// Adds what follows from the promises.
fn complete(words: &Words, promises: &mut GraphPromises) -> Parsed<()> {
    let has_meaning = promises.is_directed || !promises.is_acyclic;
    words.require(has_meaning, "expected `directed` with `acyclic`, or else `tree`")?;
    promises.is_connected |= promises.is_tree;
    promises.has_no_edge_twice |= promises.is_tree;
    promises.has_no_loops |= promises.has_no_edge_twice || promises.is_acyclic;
    Ok(())
}
