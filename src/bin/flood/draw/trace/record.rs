//! What the library wrote about one search.

use crate::sys::failure::{Context, Result};
use gridflood::{BitGrid, Grid, Offset, Pos, Size};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::str::FromStr;

pub struct Record {
    /// `None` where the search never asked.
    pub is_open: Grid<Option<bool>>,
    /// Each cell's moves, cost or room from 0. In a race, the step that marked it, from 1.
    pub numbers: Grid<Option<u64>>,
    pub sources: BitGrid,
    pub goal: Option<Pos>,
    /// Whether it looked for a goal, though it may have found none.
    pub seeks_goal: bool,
    /// The moves of the plain flood that it equals, if there is one.
    pub moves: Vec<Offset>,
    /// How open cells join into rooms, as the library names it.
    pub joins: Option<String>,
    pub level_rows: usize,
    pub steps: usize,
    pub route: Vec<Pos>,
    /// The moves or cost at the end of the route.
    pub answer: Option<u64>,
    /// Whether the route leads to where a user's loop stopped, which need not be a goal.
    pub has_only_stopped: bool,
}

impl Record {
    pub fn empty(size: Size) -> Record {
        Record {
            is_open: Grid::filled(size.rows, size.cols, None),
            numbers: Grid::filled(size.rows, size.cols, None),
            sources: BitGrid::with_cells(size, None),
            goal: None,
            seeks_goal: false,
            moves: Vec::new(),
            joins: None,
            level_rows: size.rows,
            steps: 0,
            route: Vec::new(),
            answer: None,
            has_only_stopped: false,
        }
    }

    pub fn read(path: &Path, size: Size) -> Result<Record> {
        let mut record = Record::empty(size);
        for line in BufReader::new(File::open(path).or_cannot("read", path)?).lines() {
            let line = line.or_cannot("read", path)?;
            record.take(&line).ok_or("its trace is damaged").or_cannot("draw", "the solution")?;
        }
        Ok(record)
    }

    fn take(&mut self, line: &str) -> Option<()> {
        let size = self.sources.size();
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let at = |index: usize| Pos::new(index / size.cols, index % size.cols);
        let cell =
            || Some(at(rest.split(' ').next()?.parse().ok()?)).filter(|&it| size.contains(it));
        match word {
            "wet" => self.numbers[cell()?] = Some(two_numbers(rest).map(|[_, number]| number)?),
            "open" | "wall" => self.is_open[cell()?] = Some(word == "open"),
            "cells" => {
                let cells = self.is_open.iter_mut().zip(rest.bytes());
                cells.for_each(|(is_open, letter)| *is_open = Some(letter == b'.'));
            }
            "source" => self.sources.set(cell()?, true),
            "goal" => self.goal = Some(cell()?),
            "seeks" => self.seeks_goal = true,
            "move" => {
                self.moves.push(two_numbers(rest).map(|[rows, cols]| Offset::new(rows, cols))?)
            }
            "joins" => self.joins = Some(rest.into()),
            "level-rows" => self.level_rows = rest.parse().ok()?,
            "steps" => self.steps = rest.parse().ok()?,
            "via" => self.route.push(cell()?),
            "answer" | "stop" => {
                self.answer = Some(rest.parse().ok()?);
                self.has_only_stopped = word == "stop";
            }
            _ => return None,
        }
        Some(())
    }
}

pub fn two_numbers<T: FromStr>(text: &str) -> Option<[T; 2]> {
    let mut numbers = text.split(' ').map(|word| word.parse().ok());
    Some([numbers.next()??, numbers.next()??])
}
