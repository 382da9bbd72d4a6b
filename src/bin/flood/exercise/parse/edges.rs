//! What follows the nodes of a list of edges: its promises.

use super::words::{Understood, Words};
use crate::exercise::graph::GraphPromises;

pub const CHOICES: &str = "`simple`, `no loops`, `connected`, `tree`, `directed`, `acyclic`, \
                           `smaller first`, or a number of each edge such as `cost in 1..100`";

/// Takes a promise, if one comes next.
pub fn take_promise(words: &mut Words, promises: &mut GraphPromises) -> bool {
    if words.peek(1) == "in" {
        return false;
    } else if words.take("simple") {
        promises.has_no_edge_twice = true;
    } else if words.take("no loops") {
        promises.has_no_loops = true;
    } else if words.take("connected") {
        promises.is_connected = true;
    } else if words.take("tree") {
        promises.is_tree = true;
    } else if words.take("directed") {
        promises.is_directed = true;
    } else if words.take("acyclic") {
        promises.is_acyclic = true;
    } else if words.take("smaller first") {
        promises.has_smaller_first = true;
    } else {
        return words.take("undirected");
    }
    true
}

/// Adds what follows from the promises.
pub fn complete(words: &Words, promises: &mut GraphPromises) -> Understood<()> {
    if promises.is_acyclic && !promises.is_directed {
        return Err(words.mistake("expected `directed` with `acyclic`, or else `tree`"));
    }
    promises.is_connected |= promises.is_tree;
    promises.has_no_edge_twice |= promises.is_tree;
    promises.has_no_loops |= promises.has_no_edge_twice || promises.is_acyclic;
    Ok(())
}
