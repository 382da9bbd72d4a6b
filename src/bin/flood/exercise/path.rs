//! Judges an answer in which any shortest path is right, and finds the step where one goes wrong.

use super::board::{Address, Axis};
use super::description::{Coordinates, Corners, Count, Description, PathForm};
use super::read::read;
use crate::sys::terminal::counted;
use gridflood::{bfs, BitGrid, Dir, Move, Pos};

/// A wrong path.
pub struct Stray {
    pub reason: String,
    /// As far as it stays on the grid and out of the walls, and into the first wall.
    pub cells: Vec<Pos>,
    /// Where the wrong step leads or, if that is off the grid, starts.
    pub fault: Option<Pos>,
}

pub enum Replay {
    Right,
    Wrong(Stray),
    /// There is no path to replay, or something else differs, so the texts must be compared.
    NotAboutThePath,
}

/// Judges `found` by the recorded answer, `expected`. All but the path must be the same in both.
pub fn replay(description: &Description, input: &str, expected: &str, found: &str) -> Replay {
    let attempt = || {
        let form = description.path.as_ref()?;
        let course = Course::of(description, input)?;
        let (best, claim) = match form {
            PathForm::Letters(letters) => course.spelled(*letters, expected, found)?,
            PathForm::Cells(coordinates) => listed(coordinates, expected, found)?,
        };
        Some(course.judge(&claim, best.as_ref()))
    };
    attempt().unwrap_or(Replay::NotAboutThePath)
}

/// The map of the one question that an input asks.
struct Course {
    open: BitGrid,
    start: Pos,
    goal: Pos,
    count: Count,
}

/// An output, taken apart.
struct Claim<'a> {
    /// The words around the path.
    words: Vec<&'a str>,
    /// Or why they cannot be read.
    cells: Result<Vec<Pos>, String>,
}

impl Course {
    fn of(description: &Description, input: &str) -> Option<Course> {
        let format = description.input.as_ref()?;
        let sample = read(input, format)?;
        let (rule, board) = (format.grids.first()?, sample.boards.first()?);
        let singles = rule.marks.iter().filter(|mark| mark.count == (1..=1));
        let marked =
            singles.filter_map(|mark| board.addresses(|symbol| symbol == mark.symbol).next());
        let [start, goal] = match rule.corners {
            Corners::Unused => {
                Vec::from_iter(sample.places.iter().copied().chain(marked)).try_into().ok()?
            }
            _ => board.corners(rule.margin())?,
        };
        let open = BitGrid::from_fn(board.size(), |pos| {
            !rule.walls.contains(board[Address::on_level(0, pos)])
        });
        let is_sound = board.contains(start) && board.contains(goal);
        is_sound.then(|| Course {
            open,
            start: start.pos(),
            goal: goal.pos(),
            count: description.count,
        })
    }

    /// The recorded path, if there is one, and the claimed one: each is the last word of letters.
    fn spelled<'a>(
        &self,
        letters: [char; 4],
        expected: &'a str,
        found: &'a str,
    ) -> Option<(Option<Claim<'a>>, Claim<'a>)> {
        let path_in =
            |words: &[&str]| words.iter().rposition(|word| word.trim_matches(letters).is_empty());
        let claim = |mut words: Vec<&'a str>, index: usize| {
            let cells = self.walk(letters, words.remove(index));
            Claim { words, cells }
        };
        let [expected, found] =
            [expected, found].map(|text| Vec::from_iter(text.split_whitespace()));
        let recorded = path_in(&expected);
        let claimed =
            recorded.filter(|_| expected.len() == found.len()).or_else(|| path_in(&found))?;
        Some((recorded.map(|index| claim(expected, index)), claim(found, claimed)))
    }

    fn walk(&self, letters: [char; 4], word: &str) -> Result<Vec<Pos>, String> {
        let mut cells = vec![self.start];
        for letter in word.chars() {
            let Some(index) = letters.iter().position(|&known| known == letter) else {
                let known = String::from_iter(letters);
                return Err(format!("step {} is {letter:?}, not one of {known}", cells.len()));
            };
            let at = cells[cells.len() - 1];
            let by = Dir::ALL[index].offset();
            cells.push(Pos::new(
                at.row.wrapping_add_signed(by.rows),
                at.col.wrapping_add_signed(by.cols),
            ));
        }
        Ok(cells)
    }

    fn judge(&self, claim: &Claim, recorded: Option<&Claim>) -> Replay {
        let cells = match &claim.cells {
            Ok(cells) => cells,
            Err(reason) => return Replay::Wrong(stray(reason.clone(), &[], None)),
        };
        if let Some(stray) = self.illegal_step(cells) {
            return Replay::Wrong(stray);
        }
        let length = self.length(cells);
        let unit = if self.count == Count::Cells { "cell" } else { "move" };
        let has = format!("the path has {}", counted(length, unit));
        let best = recorded
            .and_then(|recorded| recorded.cells.as_ref().ok())
            .map(|cells| self.length(cells));
        let (Some(recorded), Some(best)) = (recorded, best.filter(|&best| best <= length)) else {
            return Replay::Wrong(stray(
                format!("{has} and is legal, so the recorded answer is wrong"),
                cells,
                None,
            ));
        };
        if best < length {
            return Replay::Wrong(
                self.detour(cells, format!("{has}, but the shortest has {best}")),
            );
        }
        match recorded.words.iter().zip(&claim.words).find(|(wanted, got)| wanted != got) {
            None if recorded.words.len() == claim.words.len() => Replay::Right,
            Some((wanted, got)) if wanted.parse() == Ok(best) => Replay::Wrong(stray(
                format!("{has}, but its length is given as {got:.20}"),
                cells,
                None,
            )),
            _ => Replay::NotAboutThePath,
        }
    }

    fn illegal_step(&self, cells: &[Pos]) -> Option<Stray> {
        let size = self.open.size();
        if cells.first() != Some(&self.start) {
            return Some(stray("the path does not begin at the start".into(), &[], None));
        }
        for (step, pair) in (1..).zip(cells.windows(2)) {
            let (from, to) = (pair[0], pair[1]);
            if !size.contains(to) {
                let reason = format!("step {step} leaves the grid at {}", place(from));
                return Some(stray(reason, &cells[..step], Some(from)));
            }
            let fault = if from.row.abs_diff(to.row) + from.col.abs_diff(to.col) != 1 {
                "jumps to"
            } else if !self.open[to] {
                "walks into the wall at"
            } else {
                continue;
            };
            return Some(stray(
                format!("step {step} {fault} {}", place(to)),
                &cells[..=step],
                Some(to),
            ));
        }
        let last = *cells.last().filter(|&&last| last != self.goal)?;
        Some(stray(format!("the path ends at {}, not at the goal", place(last)), cells, Some(last)))
    }

    /// Blames the first step that leads away from the goal.
    fn detour(&self, cells: &[Pos], reason: String) -> Stray {
        let left = bfs::flood(self.open.size(), [self.goal], &Dir::ALL, |pos| {
            self.open[pos] || pos == self.start
        });
        match (1..cells.len())
            .find(|&step| left.steps_to(cells[step]) > left.steps_to(cells[step - 1]))
        {
            Some(step) => {
                stray(format!("{reason}; step {step} leads away"), cells, Some(cells[step]))
            }
            None => stray(reason, cells, None),
        }
    }

    fn length(&self, cells: &[Pos]) -> usize {
        cells.len() - (self.count == Count::Moves) as usize
    }
}

/// The recorded path, if there is one, and the claimed one: each is the lines from the first
/// that names a cell.
fn listed<'a>(
    coordinates: &Coordinates,
    expected: &'a str,
    found: &'a str,
) -> Option<(Option<Claim<'a>>, Claim<'a>)> {
    let cell = |line: &str| {
        let numbers: Vec<Option<isize>> =
            line.split_whitespace().take(3).map(|word| word.parse().ok()).collect();
        let [Some(first), Some(second)] = numbers[..] else { return None };
        let [first, second] =
            [first, second].map(|at| (at as usize).wrapping_sub(coordinates.origin));
        Some(if coordinates.axes[0] == Axis::Row {
            Pos::new(first, second)
        } else {
            Pos::new(second, first)
        })
    };
    let claim = |text: &'a str| {
        let lines: Vec<&str> = text.trim_end().lines().collect();
        let (head, path) = lines.split_at(lines.iter().position(|line| cell(line).is_some())?);
        let read_line = |(number, line): (usize, &&str)| {
            cell(line).ok_or_else(|| format!("line {number} is not a row and a column"))
        };
        Some(Claim {
            words: head.iter().flat_map(|line| line.split_whitespace()).collect(),
            cells: (head.len() + 1..).zip(path).map(read_line).collect(),
        })
    };
    Some((claim(expected), claim(found)?))
}

fn stray(reason: String, cells: &[Pos], fault: Option<Pos>) -> Stray {
    Stray { reason, cells: cells.to_vec(), fault }
}

fn place(pos: Pos) -> String {
    format!("row {}, column {} (from 0)", pos.row, pos.col)
}
