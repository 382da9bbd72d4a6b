//! The file of one search. Each line is a word and its numbers, and a cell is its index in reading
//! order. Only a cell's first visit is written, so the file does not grow with states or passes.

use super::outline::{self, Measure, WRITABLE};
use super::tree::Tree;
use crate::{Move, Offset, Pos, Size};
use std::cell::{Cell, RefCell};
use std::{collections::BTreeMap, fmt::Display, fs::File, io::BufWriter, io::Write};

std::thread_local! {
    /// They are kept here, so that they are finished even if the solution calls `process::exit`.
    static RECORDS: RefCell<BTreeMap<usize, Record>> = RefCell::default();
    pub(super) static RUNNING: Cell<Option<Search>> = const { Cell::new(None) };
}

/// A search's number, if it has a record.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Search(Option<usize>);

impl Search {
    /// One that begins while another is running was made by that one's rule, and is left out.
    pub(super) fn new(measure: Measure, size: Size) -> Search {
        let add = || outline::with(|outline| outline.add_search(measure, size));
        let Some(number) = RUNNING.get().map_or_else(add, |_| None) else { return Search(None) };
        RECORDS.with_borrow_mut(|records| records.insert(number, Record::new(number, size)));
        Search(Some(number))
    }

    pub(crate) fn with_goal(self, goal: Option<Pos>) -> Search {
        self.tell(|record| goal.into_iter().for_each(|goal| record.goal(goal)));
        self
    }

    pub(crate) fn tell(self, report: impl FnOnce(&mut Record)) {
        let Some(number) = self.0 else { return };
        let _ = RECORDS.try_with(|records| records.borrow_mut().get_mut(&number).map(report));
    }
}

pub(crate) struct Record {
    size: Size,
    file: BufWriter<File>,
    /// Whether a cell gets the step that marked it, in place of its moves, cost or room.
    is_race: bool,
    is_wet: Vec<bool>,
    steps: u64,
    has_goal: bool,
    pub(super) tree: Tree,
}

impl Record {
    fn new(number: usize, size: Size) -> Record {
        let file = BufWriter::new(outline::create(&number.to_string()));
        let is_race = std::env::var("GRIDFLOOD_RACE").is_ok_and(|value| value == "true");
        let is_wet = vec![false; size.rows * size.cols];
        Record { size, file, is_race, is_wet, steps: 0, has_goal: false, tree: Tree::default() }
    }

    pub(crate) fn line(&mut self, text: impl Display) {
        writeln!(self.file, "{text}").expect(WRITABLE);
    }

    pub(crate) fn cell(&mut self, word: &str, pos: Pos) {
        let index = self.size.index_of(pos);
        self.line(format_args!("{word} {index}"));
    }

    pub(crate) fn walls(&mut self, is_wall: impl Fn(Pos) -> bool) {
        let cells = self.size.positions().map(|pos| if is_wall(pos) { '#' } else { '.' });
        self.line(format_args!("cells {}", String::from_iter(cells)));
    }

    pub(crate) fn maze(&mut self, level_rows: usize, is_wall: impl Fn(Pos) -> bool) {
        self.line(format_args!("level-rows {level_rows}"));
        self.walls(is_wall);
    }

    /// The search finds what a plain flood by these `moves` would, so `flood` can find it too.
    pub(crate) fn moves(&mut self, moves: &[impl Move]) {
        for Offset { rows, cols } in moves.iter().map(|by| by.offset()) {
            self.line(format_args!("move {rows} {cols}"));
        }
    }

    /// Only the first goal counts. It may come after the search has ended.
    pub(crate) fn goal(&mut self, goal: Pos) {
        if !std::mem::replace(&mut self.has_goal, true) {
            self.cell("goal", goal);
            self.file.flush().expect(WRITABLE);
        }
    }

    pub(crate) fn route(&mut self, cells: impl IntoIterator<Item = Pos>) {
        cells.into_iter().for_each(|pos| self.cell("via", pos));
    }

    pub(super) fn step(&mut self, cells: impl IntoIterator<Item = Pos>, number: Option<u64>) {
        self.steps += 1;
        let Some(number) = (if self.is_race { Some(self.steps) } else { number }) else { return };
        cells.into_iter().for_each(|pos| self.wet(pos, number));
    }

    /// Gives a cell its moves or cost, which is no step of the search's own work.
    pub(crate) fn number(&mut self, pos: Pos, number: u64) {
        if !self.is_race {
            self.wet(pos, number);
        }
    }

    fn wet(&mut self, pos: Pos, number: u64) {
        let index = pos.row * self.size.cols + pos.col;
        if self.size.contains(pos) && !std::mem::replace(&mut self.is_wet[index], true) {
            self.line(format_args!("wet {index} {number}"));
        }
    }

    pub(super) fn finish(&mut self) {
        let tree = std::mem::take(&mut self.tree);
        if let Some(last) = tree.here.filter(|_| tree.needs_way) {
            self.line(format_args!("stop {}", tree.cost));
            self.route(tree.way_to(last));
        }
        self.line(format!("steps {}", self.steps));
        self.file.flush().expect(WRITABLE);
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        self.finish();
    }
}
