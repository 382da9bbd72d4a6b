//! Takes an output apart into its path and the words around it.

use crate::exercise::board::Axis;
use crate::exercise::description::Coordinates;
use gridflood::{Dir, Move, Pos};

pub struct PrintedPath<'a> {
    /// The words around the path.
    pub words: Vec<&'a str>,
    pub cells: Vec<Pos>,
    /// Why the cells stop early, if they do.
    pub unreadable: Option<String>,
}

/// The path is the last word of the `letters` for up, down, left and right. But if `text` has as
/// many words as the `answer`, it stands where the answer's does, so a wrong letter can be named.
pub fn spelled<'a>(
    letters: [char; 4],
    ignores_case: bool,
    start: Pos,
    text: &'a str,
    answer: &str,
) -> Option<PrintedPath<'a>> {
    let direction = |letter: char| {
        let exact = letters.iter().position(|&known| known == letter);
        let is_alike = |known: &char| ignores_case && known.eq_ignore_ascii_case(&letter);
        exact.or_else(|| letters.iter().position(is_alike)).map(|index| Dir::ALL[index])
    };
    let is_path = |word: &&str| word.chars().all(|letter| direction(letter).is_some());
    let mut words: Vec<&str> = text.split_whitespace().collect();
    let model: Vec<&str> = answer.split_whitespace().collect();
    let usual = model.iter().rposition(is_path).filter(|_| model.len() == words.len());
    let word = words.remove(usual.or_else(|| words.iter().rposition(is_path))?);
    let mut cells = vec![start];
    for by in word.chars().map_while(direction).map(|direction| direction.offset()) {
        let Pos { row, col } = cells[cells.len() - 1];
        cells.push(Pos::new(row.wrapping_add_signed(by.rows), col.wrapping_add_signed(by.cols)));
    }
    let (step, known) = (cells.len(), String::from_iter(letters));
    let unknown = word.chars().nth(step - 1);
    let unreadable = unknown.map(|letter| format!("step {step} is {letter:?}, not one of {known}"));
    Some(PrintedPath { words, cells, unreadable })
}

/// The path is the lines from the first that names a cell.
pub fn listed<'a>(coordinates: &Coordinates, text: &'a str) -> Option<PrintedPath<'a>> {
    let cell = |line: &str| {
        let number = |word: &str| word.parse().ok().map(|at: isize| at as usize);
        let numbers = Vec::from_iter(line.split_whitespace().take(3).map(number));
        let [Some(row), Some(col)] = numbers[..] else { return None };
        let [row, col] = if coordinates.axes[0] == Axis::Row { [row, col] } else { [col, row] };
        Some(Pos::new(row.wrapping_sub(coordinates.origin), col.wrapping_sub(coordinates.origin)))
    };
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let (head, path) = lines.split_at(lines.iter().position(|line| cell(line).is_some())?);
    let words = head.iter().flat_map(|line| line.split_whitespace()).collect();
    let cells = Vec::from_iter(path.iter().map_while(|line| cell(line)));
    let problem = format!("line {} is not a row and a column", head.len() + cells.len() + 1);
    Some(PrintedPath { words, unreadable: (cells.len() < path.len()).then_some(problem), cells })
}
