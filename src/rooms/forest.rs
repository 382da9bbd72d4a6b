//! Union-find: runs that are in one room form a tree, and its root stands for the room.
//!
//! Runs are numbered in reading order, and the earlier of two roots becomes the root of both,
//! which keeps the trees flat. A forest that only counts may forget old runs, and reuse their
//! slots. So a root that is growing old gives way to the later one instead.

/// Runs are planted this many at a time, which takes a few vector stores. No word starts more
/// runs of open cells.
const BATCH: usize = 32;

pub(super) struct Forest {
    /// A ring, whose length is a power of two.
    parent: Vec<u32>,
    planted: usize,
    /// A root that lies more runs back than this must give way.
    oldest: usize,
}

impl Forest {
    /// A forest for so many `runs` in all, which forgets none.
    pub(super) fn whole(runs: usize) -> Forest {
        Forest { parent: vec![0; (runs + BATCH + 1).next_power_of_two()], planted: 0, oldest: runs }
    }

    /// A forest in which no run is joined to one more than `reach` runs back.
    pub(super) fn forgetful(reach: usize) -> Forest {
        let slots = (2 * (reach + BATCH)).next_power_of_two();
        Forest { parent: vec![0; slots], planted: 0, oldest: slots / 2 }
    }

    /// Makes each new run up to `last` a room of its own.
    #[inline(always)]
    pub(super) fn plant_up_to(&mut self, last: usize) {
        while self.planted <= last {
            assert!(self.planted + BATCH < u32::MAX as usize, "the grid is too large");
            let first = self.slot(self.planted);
            for (place, parent) in self.parent[first..first + BATCH].iter_mut().enumerate() {
                *parent = (self.planted + place) as u32;
            }
            self.planted += BATCH;
        }
    }

    /// Joins two runs, and says whether they were in different rooms. No run after `later` may have
    /// been joined yet: then that run still points straight at its root.
    #[inline(always)]
    pub(super) fn join_in_order(&mut self, earlier: usize, later: usize) -> bool {
        let roots = [self.root(earlier), self.parent_of(later)];
        let (old, young) = (roots[0].min(roots[1]), roots[0].max(roots[1]));
        let root = if later - old <= self.oldest { old } else { young };
        self.set_parent(roots[0], root);
        self.set_parent(roots[1], root);
        self.set_parent(later, root);
        old != young
    }

    /// Numbers the rooms of a whole forest from 1, and returns that of each run up to `last`. Each
    /// run's parent comes before it, and so has its number already.
    pub(super) fn into_labels(mut self, last: usize) -> Vec<u32> {
        self.plant_up_to(last);
        let mut table = self.parent;
        table.truncate(last + 1);
        let mut rooms = 0;
        for run in 1..table.len() {
            let parent = table[run] as usize;
            let of_parent = table[parent];
            rooms += (parent == run) as u32;
            table[run] = if parent == run { rooms } else { of_parent };
        }
        table
    }

    /// Climbs two steps at a time, and halves the path as it goes.
    #[inline(always)]
    fn root(&mut self, mut run: usize) -> usize {
        loop {
            let grandparent = self.parent_of(self.parent_of(run));
            if self.parent_of(grandparent) == grandparent {
                return grandparent;
            }
            self.set_parent(run, grandparent);
            run = grandparent;
        }
    }

    #[inline]
    fn parent_of(&self, run: usize) -> usize {
        self.parent[self.slot(run)] as usize
    }

    #[inline]
    fn set_parent(&mut self, run: usize, parent: usize) {
        let slot = self.slot(run);
        self.parent[slot] = parent as u32;
    }

    #[inline]
    fn slot(&self, run: usize) -> usize {
        run & (self.parent.len() - 1)
    }
}
