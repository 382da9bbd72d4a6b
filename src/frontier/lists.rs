//! The three lists of a search, kept so that their lengths and addresses can stay in registers.
//!
//! A value whose address is passed to a function is read from memory at every use. A `Vec` passes
//! its address when it grows and when it is freed, and that is the address of the whole search. So
//! here a list is moved out for both. That saves a quarter of a search's instructions.

use std::mem::take;

pub(super) struct Lists<M, T> {
    /// By the node's number.
    pub marks: Vec<M>,
    pub wave: Vec<T>,
    pub next: Vec<T>,
}

/// `list.push(node)`.
#[inline]
pub(super) fn push<T>(list: &mut Vec<T>, node: T) {
    while list.len() == list.capacity() {
        *list = grown(take(list));
    }
    list.push(node);
}

#[cold]
#[inline(never)]
fn grown<T>(mut list: Vec<T>) -> Vec<T> {
    list.reserve(64);
    list
}

impl<M, T> Drop for Lists<M, T> {
    #[inline(always)]
    fn drop(&mut self) {
        discard((take(&mut self.marks), take(&mut self.wave), take(&mut self.next)));
    }
}

#[inline(never)]
fn discard<T>(_: T) {}
