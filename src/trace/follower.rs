//! Reports one open search. Its loop is the user's, and two such loops may run side by side, so each
//! has a report of its own.

use super::errand::{self, Errand, TraceFile};
use super::work::{Work, MAX_NODES};
use super::{Measure, DEPTH};
use crate::{Pos, Size};
use std::cell::RefCell;
use std::collections::HashMap;

/// The grid that a search's nodes lie on.
pub struct Drawing<'a> {
    pub size: Size,
    pub levels: usize,
    /// `None` if only the user's loop knows the walls.
    pub is_open: Option<Box<dyn Fn(Pos) -> bool + 'a>>,
}

#[derive(Default)]
pub(crate) struct Follower {
    /// Open until the first node is taken, since the sources come before that.
    survey: Option<TraceFile>,
    /// A route is asked for through a shared reference.
    work: RefCell<Option<Work>>,
    /// Where the best offer for each node came from.
    parents: HashMap<usize, Option<usize>>,
    /// The node that was taken last, unless the search has ended.
    here: Option<usize>,
    cost: u64,
}

impl Follower {
    pub(crate) fn of(measure: Measure, drawing: Option<Drawing>) -> Follower {
        let mut follower = Follower::default();
        follower.begin(measure, drawing);
        follower
    }

    /// A search whose nodes are no cells is left out, and so is one that a rule of another makes.
    fn begin(&mut self, measure: Measure, drawing: Option<Drawing>) {
        let Some(drawing) = drawing.filter(|_| DEPTH.get() == 0) else { return };
        let Drawing { size, levels, is_open } = drawing;
        match errand::enter(format_args!("{measure:?}"), size) {
            Errand::Pass => {}
            Errand::Follow(trace_file) => {
                let work = self.work.get_mut().insert(Work::new(size, trace_file));
                if levels > 1 {
                    work.levels(levels);
                }
            }
            Errand::Survey(mut trace_file) => {
                is_open.into_iter().for_each(|is_open| trace_file.survey("open", size, is_open));
                self.survey = Some(trace_file);
            }
        }
    }

    /// The search has had an offer for the node `number`, which lies at `pos`.
    pub(crate) fn offer(&mut self, is_accepted: bool, number: usize, pos: Option<Pos>) {
        if !is_accepted {
            return;
        }
        if let (Some(trace_file), Some(Pos { row, col })) = (&mut self.survey, pos) {
            trace_file.line(format_args!("source {row} {col}"));
        }
        if self.work.get_mut().is_some() && self.parents.len() < MAX_NODES {
            self.parents.insert(number, self.here);
        }
    }

    /// The search has given out the node with this number and place, or has none left.
    pub(crate) fn pop(&mut self, node: Option<(usize, Pos)>, cost: u64) {
        self.here = node.map(|(number, _)| number);
        let Some((number, pos)) = node else { return };
        if let Some(trace_file) = &mut self.survey {
            trace_file.hand_in();
        }
        if let Some(work) = self.work.get_mut() {
            if std::mem::replace(&mut self.cost, cost) != cost {
                work.wave();
            }
            let parent = self.parents.get(&number).copied().flatten();
            work.reach(number, parent, pos, cost, 0);
        }
    }

    /// The solution has asked for a route, which has this `cost`. The first such route is drawn.
    pub(crate) fn route(&self, cost: u64, cells: impl Iterator<Item = Pos>) {
        if let Some(work) = self.work.borrow_mut().as_mut() {
            work.answer(cost, cells);
        }
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        if let Some(trace_file) = &mut self.survey {
            trace_file.hand_in();
        }
        if let Some(mut work) = self.work.take() {
            self.here.into_iter().for_each(|last| work.stop_at(last));
            work.finish();
        }
    }
}
