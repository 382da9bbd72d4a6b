//! A map made ready for questions.

use super::fence::{Fence, Stride};
use super::layers::Layers;
use super::stamps::{Stamps, NEW, WALL};
use crate::{Grid, Move};
use alloc::vec::Vec;
use core::hash::Hash;

/// The node before, and the index of the stride from there. A jump has an index past all strides,
/// and a source is its own parent.
#[derive(Clone, Copy, Default)]
pub(super) struct Parent {
    pub(super) node: u32,
    pub(super) stride: u32,
}

/// By node. Every node of a route is noted before it is read, so an earlier question's do no harm.
#[derive(Default)]
pub(super) struct Parents(Vec<Parent>);

impl Parents {
    #[inline(always)]
    pub(super) fn note(&mut self, node: u32, parent: Parent) {
        /// So that a wave down the map does not resize at every row.
        const SPARE: usize = 4096;
        if self.0.len() <= node as usize {
            self.0.resize(node as usize + SPARE, Parent::default());
        }
        self.0[node as usize] = parent;
    }

    pub(super) fn of(&self, node: u32) -> Parent {
        self.0[node as usize]
    }
}

/// All that a search keeps from one question to the next.
pub(super) struct Arena<T, M, S> {
    pub(super) fence: Fence,
    pub(super) strides: Vec<Stride<M>>,
    /// By slot.
    pub(super) cells: Vec<T>,
    pub(super) layers: Layers<S>,
    pub(super) stamps: Stamps,
    /// Empty until a question asks for a route.
    pub(super) parents: Parents,
}

impl<T: Copy, M: Move, S: Copy + Eq + Hash> Arena<T, M, S> {
    pub(super) fn new(
        map: &Grid<T>,
        levels: usize,
        moves: &[M],
        first_state: S,
        is_open: impl Fn(T) -> bool,
    ) -> Arena<T, M, S> {
        let (fence, strides) = Fence::new(map.size(), levels, moves);
        let mut cells = Vec::new();
        let mut stamps = Vec::new();
        if let Some(&any_cell) = map.cells.first() {
            cells = fence.lay_out(map, any_cell, |cell| cell);
            stamps = fence.lay_out(map, WALL, |cell| if is_open(cell) { NEW } else { WALL });
        }
        let layers = Layers::new(first_state);
        Arena {
            fence,
            strides,
            cells,
            layers,
            stamps: Stamps::new(stamps),
            parents: Parents::default(),
        }
    }
}
