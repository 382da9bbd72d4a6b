//! Reads what the library wrote about one map or search.

use crate::sys::failure::{Context, Result};
use gridflood::{BitGrid, Grid, Offset, Pos, Size};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::str::FromStr;

/// Where a search may go, starts and stops.
pub struct SearchMap {
    pub open: BitGrid,
    pub sources: BitGrid,
    pub goals: BitGrid,
}

impl SearchMap {
    /// The cells of `unless_told` are open for a search that does not tell its walls.
    pub fn read(trace_file: &Path, unless_told: BitGrid) -> Result<SearchMap> {
        let size = unless_told.size();
        let none = BitGrid::with_cells(size, None);
        let mut search_map = SearchMap { open: unless_told, sources: none.clone(), goals: none };
        let (mut open_rows, mut goal_rows) = (0..size.rows, 0..size.rows);
        each_line(trace_file, |word, rest| {
            match word {
                "open" => set_row(&mut search_map.open, open_rows.next()?, rest),
                "goals" => set_row(&mut search_map.goals, goal_rows.next()?, rest),
                _ => search_map.sources.set(cell(rest, size)?, true),
            }
            Some(())
        })?;
        Ok(search_map)
    }
}

fn set_row(grid: &mut BitGrid, row: usize, digits: &str) {
    for (col, digit) in digits.bytes().enumerate().take(grid.size().cols) {
        grid.set(Pos::new(row, col), digit == b'1');
    }
}

/// The first time that a search marked a cell.
pub struct Visit {
    pub pos: Pos,
    /// Which step of its work did, from 0.
    pub step: u64,
    /// The cell's moves, cost or room; or, for a search that does not tell, its wave.
    pub number: u64,
}

/// What a search did, besides its visits.
#[derive(Default)]
pub struct SearchWork {
    /// The moves of the plain flood that it equals, if there is one.
    pub moves: Vec<Offset>,
    pub levels: Option<usize>,
    pub steps: u64,
    /// The moves or cost at the goal.
    pub answer: Option<u64>,
    pub route: Vec<Pos>,
    /// Whether the route was asked for after the search, and so perhaps of another.
    pub is_route_late: bool,
    /// Whether the route leads to where a user's loop stopped, which need not be a goal.
    pub has_only_stopped: bool,
}

impl SearchWork {
    pub fn read(trace_file: &Path, size: Size, mut visit: impl FnMut(Visit)) -> Result<SearchWork> {
        let mut work = SearchWork::default();
        each_line(trace_file, |word, rest| {
            match word {
                "mark" => {
                    let [_, _, step, number] = numbers(rest)?;
                    visit(Visit { pos: cell(rest, size)?, step, number });
                }
                "move" => work.moves.push(numbers(rest).map(|[r, c]| Offset::new(r, c))?),
                "levels" => work.levels = rest.parse().ok(),
                "steps" => work.steps = rest.parse().ok()?,
                "answer" => work.answer = rest.parse().ok(),
                "stopped" => work.has_only_stopped = true,
                "route" | "afterwards" => {
                    work.route.clear();
                    work.is_route_late = word == "afterwards";
                }
                _ => work.route.push(cell(rest, size)?),
            }
            Some(())
        })?;
        Ok(work)
    }
}

/// The maps of `trace_files`, stacked. A cell that was written as anything but one ASCII letter is 0.
pub fn letters(trace_files: &[PathBuf], size: Size) -> Result<Grid<u8>> {
    let mut letters = Grid::filled(size.rows, size.cols, 0);
    let mut rows = 0..size.rows;
    let letter = |text: &str| match text.as_bytes() {
        [letter @ b' '..=b'~'] => *letter,
        _ => 0,
    };
    for trace_file in trace_files {
        each_line(trace_file, |_, cells| {
            let row = rows.next()?;
            for (col, text) in cells.split('\t').enumerate().take(size.cols) {
                letters[Pos::new(row, col)] = letter(text);
            }
            Some(())
        })?;
    }
    Ok(letters)
}

/// Gives `take` each line's first word and the rest. It answers `None` if they make no sense.
pub fn each_line(trace_file: &Path, mut take: impl FnMut(&str, &str) -> Option<()>) -> Result<()> {
    let understood = File::open(trace_file).ok().and_then(|file| {
        BufReader::new(file).lines().try_for_each(|line| {
            let line = line.ok()?;
            let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
            take(word, rest)
        })
    });
    let cause = "it does not search in the same way each time that it is run";
    understood.ok_or(cause).or_cannot("draw", "the solution")
}

/// The first `N` numbers of `text`.
pub fn numbers<T: FromStr + Default + Copy, const N: usize>(text: &str) -> Option<[T; N]> {
    let mut words = text.split(' ');
    let mut numbers = [T::default(); N];
    for number in &mut numbers {
        *number = words.next()?.parse().ok()?;
    }
    Some(numbers)
}

fn cell(text: &str, size: Size) -> Option<Pos> {
    numbers(text).map(|[row, col]| Pos::new(row, col)).filter(|&pos| size.contains(pos))
}
