//! One case of any exercise, as a flood.

use gridflood::bfs::{self, Flood};
use gridflood::{BitGrid, Dir, Move, Offset, Pos};
use std::collections::HashSet;

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    /// How far it is to the nearest goal.
    Way(Count),
    /// When water reaches each cell, from 1.
    Times,
    Rooms,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    Moves,
    Cells,
}

pub struct Question {
    pub task: Task,
    pub open: BitGrid,
    pub sources: Vec<Pos>,
    pub goals: Vec<Pos>,
    /// In the order that breaks ties.
    pub moves: Vec<Offset>,
}

impl Question {
    pub fn new(task: Task, open: BitGrid, from: Option<Pos>, to: Option<Pos>) -> Question {
        let (sources, goals) = (Vec::from_iter(from), Vec::from_iter(to));
        Question { task, open, sources, goals, moves: Vec::new() }.moving(&Dir::ALL)
    }

    pub fn moving(self, moves: &[Dir]) -> Question {
        Question { moves: moves.iter().map(|dir| dir.offset()).collect(), ..self }
    }

    /// The number that the exercise gives a source: 0 or 1.
    pub fn first_number(&self) -> usize {
        (self.task != Task::Way(Count::Moves)) as usize
    }

    pub fn flood_from(&self, sources: &[Pos]) -> Flood<Offset> {
        bfs::flood(self.open.size(), sources.iter().copied(), &self.moves, |pos| self.open[pos])
    }

    /// The cells of the way to the nearest goal.
    pub fn way(&self) -> Option<Vec<Pos>> {
        let (size, sources) = (self.open.size(), self.sources.iter().copied());
        let goals: HashSet<Pos> = self.goals.iter().copied().collect();
        let is_goal = |pos| match self.goals[..] {
            [only] => pos == only,
            _ => goals.contains(&pos),
        };
        let flood = bfs::flood_until(size, sources, &self.moves, |pos| self.open[pos], is_goal);
        flood.route_to(flood.goal()?)
    }

    /// A line with the way's length, as the exercise counts it.
    pub fn length_or(&self, otherwise: &str) -> String {
        match self.way() {
            Some(cells) => format!("{}\n", cells.len() - 1 + self.first_number()),
            None => format!("{otherwise}\n"),
        }
    }
}
