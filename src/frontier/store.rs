//! The memory of a search, kept so that its lengths and addresses can stay in registers.
//!
//! The code that frees a value after a panic gets the address of that value, unless the code is
//! tiny. A value whose address is known elsewhere is read from memory at every use. So this `drop`
//! is one call, and gives away a copy.

use alloc::vec::Vec;
use core::mem::take;

pub(crate) struct Store<M, Q: Default> {
    /// By the node's number.
    pub marks: Vec<M>,
    pub queue: Q,
}

impl<M, Q: Default> Drop for Store<M, Q> {
    #[inline(always)]
    fn drop(&mut self) {
        discard((take(&mut self.marks), take(&mut self.queue)));
    }
}

#[inline(never)]
fn discard<T>(_: T) {}
