//! The states of a search, numbered as they turn up. Each has a layer of nodes.

use super::rule::Rule;
use crate::frontier::hashed::{hash_of, Hashed};
use crate::frontier::order::rarely;
use alloc::boxed::Box;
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
    fn layer_of(&mut self, state: S) -> u32 {
        let (known, number) = &mut self.recent[(hash_of(&state) >> 56) as usize];
        if *known != state {
            rarely();
            (*known, *number) = (state, self.states.intern(&state) as u32);
        }
        *number
    }
}
