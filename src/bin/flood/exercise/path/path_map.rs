//! The map on which a path is replayed, and the step where one goes wrong.

use super::Replay;
use crate::exercise::board::Address;
use crate::exercise::description::Description;
use crate::exercise::input_data::MainGrid;
use crate::exercise::promises::{self, Sides};
use crate::exercise::read::read;
use crate::exercise::way::Way;
use gridflood::{bfs, BitGrid, Dir, Pos};

/// A wrong path.
pub struct WrongPath {
    pub reason: String,
    /// As far as it stays on the grid and out of the walls, and into the first wall.
    pub cells: Vec<Pos>,
    /// Where the wrong step leads or, if that is off the grid, starts.
    pub fault: Option<Pos>,
}

impl Replay {
    pub(super) fn wrong(reason: String, cells: &[Pos], fault: Option<Pos>) -> Replay {
        Replay::Wrong(WrongPath { reason, cells: cells.to_vec(), fault })
    }
}

/// The map of the one question that an input asks.
pub struct PathMap {
    /// All but the walls.
    open: BitGrid,
    /// The description does not say what these cells do.
    rare: BitGrid,
    pub start: Pos,
    goal: Pos,
}

impl PathMap {
    /// The error says why no replay on this input could prove a path right.
    pub fn of(description: &Description, input: &str) -> Result<PathMap, String> {
        const NO_MAP: &str = "the description has no flat grid with a start and a goal";
        let format = description.input.as_ref().ok_or(NO_MAP)?;
        let input_data = read(input, format).ok_or("the input does not fit the description")?;
        promises::check(&input_data, format, None, Sides::Any)
            .map_err(|promise| format!("the input does not fit the description: {promise}"))?;
        let MainGrid { rule, board } = input_data.main_grid(format, None).ok_or(NO_MAP)?;
        let rule = &rule.given(&input_data.numbers);
        let way = Way::of(rule, board, &input_data.named_cells).ok_or(NO_MAP)?;
        let ends = [way.starts[0], way.goals[0]];
        if rule.open.len() > 1 {
            return Err("the open cells are of several kinds, so they may have costs".into());
        }
        // A monster or a fire can spoil a path without standing on it.
        let mut marks = board.addresses(|symbol| rule.is_mark(symbol));
        if let Some(other) = marks.find(|address| !ends.contains(address)) {
            return Err(format!("the grid has the mark '{}', which is not an end", board[other]));
        }
        let [start, goal] = ends.map(Address::pos);
        let symbol = |pos| board[Address::on_level(0, pos)];
        let is_rare = |pos| rule.rare.contains(symbol(pos)) && pos != start && pos != goal;
        let open = BitGrid::from_fn(board.size(), |pos| !rule.walls.contains(symbol(pos)));
        Ok(PathMap { open, rare: BitGrid::from_fn(board.size(), is_rare), start, goal })
    }

    /// Whether some path of at least one move leads to the goal over plain cells.
    pub fn has_plain_way(&self) -> bool {
        let is_plain = |pos| self.open[pos] && !self.rare[pos];
        let flood = bfs::flood(self.open.size(), [self.start], &Dir::ALL, is_plain);
        self.open[self.start] && flood.steps_to(self.goal).is_some_and(|steps| steps > 0)
    }

    /// Whether `cells` lead from the start to the goal. From a rare cell on, the rules are not known.
    pub fn follow(&self, cells: &[Pos]) -> Replay {
        if cells.first() != Some(&self.start) {
            return Replay::wrong("the path does not begin at the start".into(), &[], None);
        }
        for step in 1..cells.len() {
            let (from, to) = (cells[step - 1], cells[step]);
            let fault = if !self.open.size().contains(to) {
                let reason = format!("step {step} leaves the grid at {}", place(from));
                return Replay::wrong(reason, &cells[..step], Some(from));
            } else if self.rare[to] {
                let reason = format!("step {step} enters the rare cell at {}", place(to));
                return Replay::Undecided(reason);
            } else if from.row.abs_diff(to.row) + from.col.abs_diff(to.col) != 1 {
                "jumps to"
            } else if !self.open[to] {
                "walks into the wall at"
            } else {
                continue;
            };
            let reason = format!("step {step} {fault} {}", place(to));
            return Replay::wrong(reason, &cells[..=step], Some(to));
        }
        let Some(&last) = cells.last().filter(|&&it| it != self.goal) else { return Replay::Right };
        let reason = format!("the path ends at {}, not at the goal", place(last));
        Replay::wrong(reason, cells, Some(last))
    }

    /// Blames the first step that leads away from the goal.
    pub fn detour(&self, cells: &[Pos], mut reason: String) -> Replay {
        let is_open = |pos| self.open[pos] || pos == self.start;
        let flood = bfs::flood(self.open.size(), [self.goal], &Dir::ALL, is_open);
        let steps_left = |step: usize| flood.steps_to(cells[step]);
        let step = (1..cells.len()).find(|&step| steps_left(step) > steps_left(step - 1));
        reason.extend(step.map(|step| format!("; step {step} leads away from the goal")));
        Replay::wrong(reason, cells, step.map(|step| cells[step]))
    }
}

fn place(pos: Pos) -> String {
    format!("row {}, column {} (from 0)", pos.row, pos.col)
}
