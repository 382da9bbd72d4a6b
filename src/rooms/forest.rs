//! Union-find: runs that are in one room form a tree, and its root stands for the room.
//!
//! Runs are numbered in reading order, and the later of two roots becomes the root of both. So no
//! run points to an earlier one, and a search that has left a row behind can reuse its slots.

use alloc::{vec, vec::Vec};

/// Runs are planted this many at a time, which takes a few vector stores. No word starts more
/// runs of open cells.
const BATCH: usize = 32;

pub(super) struct Forest {
    /// A ring, whose length is a power of two.
    parent: Vec<u32>,
    planted: usize,
}

impl Forest {
    /// A forest that remembers at least its last `runs` runs.
    pub(super) fn remembering(runs: usize) -> Forest {
        assert!(runs < u32::MAX as usize / 4, "the grid is too large");
        Forest { parent: vec![0; (runs + BATCH + 1).next_power_of_two()], planted: 0 }
    }

    /// Makes each new run up to `last` a room of its own.
    #[inline(always)]
    pub(super) fn plant_up_to(&mut self, last: usize) {
        while self.planted <= last {
            let first = self.slot(self.planted);
            for (parent, slot) in self.parent[first..first + BATCH].iter_mut().zip(first as u32..) {
                *parent = slot;
            }
            self.planted += BATCH;
        }
    }

    /// Joins `run` to `newest`, than which no later run has been joined to any. Says whether they
    /// were in different rooms.
    #[inline(always)]
    pub(super) fn join_to_newest(&mut self, run: usize, newest: usize) -> bool {
        let newest = self.slot(newest);
        let root = self.root(run);
        self.parent[root] = newest as u32;
        root != newest
    }

    /// Joins any two runs, in a forest that has forgotten none.
    #[inline(always)]
    pub(super) fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.root(one), self.root(other));
        self.parent[one.min(other)] = one.max(other) as u32;
    }

    /// The root of each run up to `last`, in a forest that has forgotten none.
    pub(super) fn into_roots(mut self, last: usize) -> Vec<u32> {
        self.parent.truncate(last + 1);
        for run in (0..=last).rev() {
            self.parent[run] = self.parent[self.parent[run] as usize];
        }
        self.parent
    }

    /// Climbs two steps at a time, and halves the path as it goes.
    #[inline(always)]
    fn root(&mut self, run: usize) -> usize {
        let mut slot = self.slot(run);
        loop {
            let parent = self.parent[slot] as usize;
            let grandparent = self.parent[parent] as usize;
            self.parent[slot] = grandparent as u32;
            if self.parent[grandparent] as usize == grandparent {
                return grandparent;
            }
            slot = grandparent;
        }
    }

    #[inline(always)]
    fn slot(&self, run: usize) -> usize {
        run & (self.parent.len() - 1)
    }
}
