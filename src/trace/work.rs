//! The work of one search. Only a cell's first visit is written, so the file grows with the grid
//! and not with the states or passes.

use super::errand::TraceFile;
use crate::{Move, Offset, Pos, Size};
use std::collections::HashMap;

/// Past this many nodes the route is given up, which bounds the memory.
pub(super) const MAX_NODES: usize = 7_000_000;

#[derive(Clone, Copy)]
struct Link {
    /// A source is its own.
    parent: u32,
    cell: u32,
}

pub(super) struct Work {
    size: Size,
    trace_file: TraceFile,
    is_visited: Vec<bool>,
    links: HashMap<u32, Link>,
    /// The number of the node that was reached last.
    latest: u64,
    steps: u64,
    wave: u64,
    /// Whether the wave has had a step. One without any is not counted.
    is_wave_begun: bool,
    /// The depth of the outermost search that has marked a cell.
    worker: usize,
    /// The depth of the inner search that is being left out.
    stranger: Option<usize>,
    has_moves: bool,
    has_answer: bool,
}

impl Work {
    pub(super) fn new(size: Size, trace_file: TraceFile) -> Work {
        Work {
            size,
            trace_file,
            is_visited: vec![false; size.rows * size.cols],
            links: HashMap::new(),
            latest: 0,
            steps: 0,
            wave: 0,
            is_wave_begun: false,
            worker: usize::MAX,
            stranger: None,
            has_moves: false,
            has_answer: false,
        }
    }

    pub(super) fn is_listening(&self) -> bool {
        self.stranger.is_none()
    }

    pub(super) fn enter_inner(&mut self, size: Size, depth: usize) {
        if size != self.size || self.worker < depth {
            self.stranger.get_or_insert(depth);
        }
    }

    pub(super) fn leave_inner(&mut self, depth: usize) {
        self.stranger = self.stranger.filter(|&stranger| stranger != depth);
    }

    pub(super) fn levels(&mut self, count: usize) {
        self.trace_file.line(format_args!("levels {count}"));
    }

    pub(super) fn floods_by(&mut self, moves: &[impl Move]) {
        if !std::mem::replace(&mut self.has_moves, true) {
            for Offset { rows, cols } in moves.iter().map(|by| by.offset()) {
                self.trace_file.line(format_args!("move {rows} {cols}"));
            }
        }
    }

    pub(super) fn wave(&mut self) {
        self.wave += u64::from(std::mem::take(&mut self.is_wave_begun));
    }

    pub(super) fn mark(&mut self, cells: impl IntoIterator<Item = Pos>, depth: usize) {
        let step = self.step(depth);
        cells.into_iter().for_each(|pos| self.visit(pos, step, self.wave));
    }

    pub(super) fn reach(
        &mut self,
        node: usize,
        parent: Option<usize>,
        pos: Pos,
        number: u64,
        depth: usize,
    ) {
        let step = self.step(depth);
        self.visit(pos, step, number);
        self.latest = number;
        if self.links.len() < MAX_NODES && self.size.contains(pos) {
            let parent = parent.unwrap_or(node) as u32;
            let cell = (pos.row * self.size.cols + pos.col) as u32;
            self.links.insert(node as u32, Link { parent, cell });
        }
    }

    pub(super) fn arrive(&mut self, node: usize) {
        let mut node = node as u32;
        let mut cells = Vec::new();
        // Taking each link out ends the walk at a source, and on any circle.
        while let Some(link) = self.links.remove(&node) {
            cells.push(link.cell as usize);
            node = link.parent;
        }
        let cols = self.size.cols;
        self.answer(self.latest, cells.iter().rev().map(|cell| Pos::new(cell / cols, cell % cols)));
    }

    /// A user's loop ended at this node, which need not be a goal.
    pub(super) fn stop_at(&mut self, node: usize) {
        if !self.has_answer {
            self.trace_file.line(format_args!("stopped"));
            self.arrive(node);
        }
    }

    /// The moves or cost of a route, and its cells. Only the first answer counts.
    pub(super) fn answer(&mut self, number: u64, cells: impl IntoIterator<Item = Pos>) {
        if !std::mem::replace(&mut self.has_answer, true) {
            self.trace_file.line(format_args!("answer {number}"));
            self.route(cells);
        }
    }

    pub(super) fn route(&mut self, cells: impl IntoIterator<Item = Pos>) {
        self.trace_file.route("route", cells);
    }

    /// Gives the file back if the search was a plain flood, whose route may be asked for later.
    pub(super) fn finish(mut self) -> Option<TraceFile> {
        self.trace_file.line(format_args!("steps {}", self.steps));
        self.trace_file.flush();
        self.has_moves.then_some(self.trace_file)
    }

    /// Counts a step of the search at `depth`, and returns its number from 0.
    fn step(&mut self, depth: usize) -> u64 {
        self.worker = self.worker.min(depth);
        self.is_wave_begun = true;
        self.steps += 1;
        self.steps - 1
    }

    fn visit(&mut self, pos @ Pos { row, col }: Pos, step: u64, number: u64) {
        if self.size.contains(pos)
            && !std::mem::replace(&mut self.is_visited[row * self.size.cols + col], true)
        {
            self.trace_file.line(format_args!("mark {row} {col} {step} {number}"));
        }
    }
}
