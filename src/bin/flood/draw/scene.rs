//! What there is to see, whatever it is drawn with.

use crate::exercises::{Count, Question, Stray, Task};
use crate::sys::terminal::counted;
use gridflood::{Dir, Grid, Pos, Size};
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Wall,
    Dry,
    /// `wave` is when the water came; `number` is the distance, time or room.
    Wet {
        wave: u32,
        number: u32,
    },
}

pub struct Scene {
    pub task: Task,
    pub ground: Grid<Ground>,
    pub sources: Vec<Pos>,
    pub goals: Vec<Pos>,
    /// From its source.
    pub route: Vec<Pos>,
    /// Where a wrong route goes wrong.
    pub fault: Option<Pos>,
    /// How many cells wait in the queue as each wave begins.
    pub queue: Vec<usize>,
    pub largest_number: u32,
    /// The answer in words.
    pub caption: String,
}

impl Scene {
    pub fn new(question: &Question) -> Scene {
        let size = question.open.size();
        let mut ground =
            Grid::from_fn(size, |pos| if question.open[pos] { Ground::Dry } else { Ground::Wall });
        match question.task {
            Task::Rooms => flood_rooms(&mut ground),
            _ => flood_from_sources(&mut ground, question),
        }
        let (mut queue, mut largest_number) = (Vec::new(), 0);
        for pos in size.positions() {
            if let Ground::Wet { wave, number } = ground[pos] {
                queue.resize(queue.len().max(wave as usize + 1), 0);
                queue[wave as usize] += 1;
                largest_number = largest_number.max(number);
            }
        }
        let route =
            if question.goals.is_empty() { Vec::new() } else { question.way().unwrap_or_default() };
        let wet = counted(queue.iter().sum(), "cell");
        let caption = match question.task {
            Task::Rooms => counted(largest_number as usize, "room"),
            Task::Times => format!("water reaches {wet}, the last at time {largest_number}"),
            Task::Way(_) if question.goals.is_empty() && !queue.is_empty() => {
                format!("the flood reaches {wet}")
            }
            Task::Way(_) if route.is_empty() => "there is no way".into(),
            Task::Way(Count::Cells) => {
                format!("a shortest way has {}", counted(route.len(), "cell"))
            }
            Task::Way(Count::Moves) => {
                format!("a shortest way takes {}", counted(route.len() - 1, "move"))
            }
        };
        let (task, sources, goals) =
            (question.task, question.sources.clone(), question.goals.clone());
        Scene { task, ground, sources, goals, route, fault: None, queue, largest_number, caption }
    }

    pub fn with_stray(self, stray: &Stray) -> Scene {
        let caption = "the path that the program printed".into();
        Scene { route: stray.cells.clone(), fault: stray.fault, caption, ..self }
    }

    pub fn size(&self) -> Size {
        self.ground.size()
    }

    /// What the number in a cell is.
    pub fn unit(&self) -> &'static str {
        match self.task {
            Task::Way(Count::Moves) => "moves",
            Task::Way(Count::Cells) => "cells",
            Task::Times => "time",
            Task::Rooms => "room",
        }
    }

    /// The ground with one square for each `scale` by `scale` cells. A square that is mostly wall
    /// is wall; any other is as its first cell to get wet.
    pub fn scaled(&self, scale: usize) -> Grid<Ground> {
        let Size { rows, cols } = self.size();
        Grid::from_fn(Size { rows: rows.div_ceil(scale), cols: cols.div_ceil(scale) }, |square| {
            let (top, left) = (square.row * scale, square.col * scale);
            let cells = (top..rows.min(top + scale))
                .flat_map(|row| &self.ground.row(row)[left..cols.min(left + scale)]);
            let walls = cells.clone().filter(|&&cell| cell == Ground::Wall).count();
            let arrival = |cell: &&Ground| match cell {
                Ground::Wet { wave, .. } => *wave,
                _ => u32::MAX,
            };
            let first = cells.clone().filter(|&&cell| cell != Ground::Wall).min_by_key(arrival);
            *first.filter(|_| 3 * walls <= 2 * cells.count()).unwrap_or(&Ground::Wall)
        })
    }
}

fn flood_from_sources(ground: &mut Grid<Ground>, question: &Question) {
    let flood = question.flood_from(&question.sources);
    for pos in ground.size().positions() {
        if let Some(steps) = flood.steps_to(pos) {
            ground[pos] = Ground::Wet {
                wave: steps as u32,
                number: (steps + question.first_number()) as u32,
            };
        }
    }
}

/// One room after another, as the textbook does; the waves are counted on from room to room.
fn flood_rooms(ground: &mut Grid<Ground>) {
    let (size, mut queue) = (ground.size(), VecDeque::new());
    let (mut wave, mut number) = (0, 0);
    for first in size.positions() {
        if ground[first] == Ground::Dry {
            number += 1;
            ground[first] = Ground::Wet { wave, number };
            queue.push_back(first);
        }
        while !queue.is_empty() {
            wave += 1;
            for here in queue.split_off(0) {
                for next in Dir::ALL.into_iter().filter_map(|dir| here.step(dir, size)) {
                    if ground[next] == Ground::Dry {
                        ground[next] = Ground::Wet { wave, number };
                        queue.push_back(next);
                    }
                }
            }
        }
    }
}
