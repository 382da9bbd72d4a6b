//! Replays a path, and finds the step where it goes wrong.

use super::{Count, Question, Task};
use crate::sys::terminal::counted;
use gridflood::Pos;

/// A path as a program printed it.
pub struct Claim {
    /// The length that it gave, as the exercise counts.
    pub stated: usize,
    pub cells: Vec<Pos>,
}

/// A wrong path.
pub struct Stray {
    pub reason: String,
    /// As far as it stays on the grid and out of the walls, and into the first wall.
    pub cells: Vec<Pos>,
    /// Where the wrong step leads or, if that is off the grid, starts.
    pub fault: Option<Pos>,
}

impl Claim {
    /// `best` is the length in the recorded answer, if that has a way.
    pub fn check(&self, question: &Question, best: Option<usize>) -> Result<(), Stray> {
        let (cells, size) = (&self.cells, question.open.size());
        let stray = |reason: String, shown: usize, fault: Option<Pos>| {
            Err(Stray { reason, cells: cells[..shown].to_vec(), fault })
        };
        let place = |pos: Pos| format!("row {}, column {} (from 0)", pos.row, pos.col);
        match cells.first() {
            _ if question.sources.is_empty() => {
                return stray("the start is a wall".into(), 0, None)
            }
            Some(first) if question.sources.contains(first) => {}
            _ => return stray("the path does not begin at the start".into(), 0, None),
        }
        for (step, pair) in (1..).zip(cells.windows(2)) {
            let (from, to) = (pair[0], pair[1]);
            if !size.contains(to) {
                return stray(
                    format!("step {step} leaves the grid at {}", place(from)),
                    step,
                    Some(from),
                );
            } else if !question.moves.iter().any(|&by| from.step(by, size) == Some(to)) {
                return stray(format!("step {step} jumps to {}", place(to)), step + 1, Some(to));
            } else if !question.open[to] {
                return stray(
                    format!("step {step} walks into the wall at {}", place(to)),
                    step + 1,
                    Some(to),
                );
            }
        }
        let (last, all) = (cells[cells.len() - 1], cells.len());
        let unit = if question.task == Task::Way(Count::Cells) { "cell" } else { "move" };
        let length = all - 1 + question.first_number();
        let has = format!("the path has {}", counted(length, unit));
        match best {
            _ if !question.goals.contains(&last) => {
                stray(format!("the path ends at {}, not at the goal", place(last)), all, Some(last))
            }
            _ if length != self.stated => {
                stray(format!("{has}, but its length is given as {}", self.stated), all, None)
            }
            Some(best) if best == length => Ok(()),
            Some(best) if best < length => {
                let left = question.flood_from(&question.goals);
                let away = cells
                    .windows(2)
                    .position(|pair| left.steps_to(pair[1]) > left.steps_to(pair[0]));
                let blame = away
                    .map(|index| format!("; step {} leads away", index + 1))
                    .unwrap_or_default();
                stray(
                    format!("{has}, but the shortest has {best}{blame}"),
                    all,
                    away.map(|index| cells[index + 1]),
                )
            }
            _ => stray(format!("{has} and is legal, so the recorded answer is wrong"), all, None),
        }
    }
}
