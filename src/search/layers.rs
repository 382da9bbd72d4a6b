//! The states of a search, numbered as they turn up. Each has a layer of nodes.

use super::flags::{wipe, Flags};
use super::rule::Rule;
use crate::frontier::hashed::{hash_of, Hashed};
use crate::frontier::order::rarely;
use alloc::{boxed::Box, vec::Vec};
use core::hash::Hash;

pub struct Layers<S> {
    states: Hashed<S>,
    /// For each top byte of a hash, the last state that had it, and that state's number.
    recent: Box<[(S, u32); 256]>,
}

impl<S: Copy + Eq + Hash> Layers<S> {
    pub(super) fn starting_with(state: S) -> Self {
        let mut states = Hashed::new();
        states.intern(&state);
        Layers { states, recent: Box::new([(state, 0); 256]) }
    }
}

impl<T, M, S: Copy + Eq + Hash> Rule<T, M, S> for Layers<S> {
    #[inline(always)]
    fn layer_of(&mut self, state: S, marks: &mut Vec<Flags>, slots: usize) -> u32 {
        let (known, number) = &mut self.recent[(hash_of(&state) >> 56) as usize];
        if *known != state {
            rarely();
            (*known, *number) = (state, self.states.intern(&state) as u32);
        }
        let start = *number as usize * slots;
        if marks.len() <= start {
            rarely();
            *marks = with_layers(core::mem::take(marks), slots, start + slots);
        }
        start as u32
    }
}

/// Adds layers of so many `slots`, until there are `count` marks.
#[inline(never)]
fn with_layers(mut marks: Vec<Flags>, slots: usize, count: usize) -> Vec<Flags> {
    assert!(count <= 1 << 31, "too many states: states × cells is over 2³¹");
    let old = marks.len();
    while marks.len() < count {
        marks.extend_from_within(..slots);
    }
    wipe(&mut marks[old..]);
    marks
}
