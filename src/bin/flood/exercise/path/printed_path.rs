//! Takes an output apart into its path and the words around it.

use crate::exercise::board::Axis;
use crate::exercise::description::Coordinates;
use gridflood::{Dir, Move, Pos};

pub struct PrintedPath<'a> {
    /// The words around the path.
    pub words: Vec<&'a str>,
    /// The cells of the path, or why they cannot be read.
    pub cells: Result<Vec<Pos>, String>,
}

/// How a path is spelled as one word.
#[derive(Clone, Copy)]
pub struct Spelling {
    /// For up, down, left and right.
    pub letters: [char; 4],
    pub ignores_case: bool,
    pub start: Pos,
}

impl Spelling {
    /// The path is the last word of letters. But if `text` has as many words as the `answer`, it
    /// is the word in the place of the answer's path, so that a wrong letter can be named.
    pub fn printed_path<'a>(self, text: &'a str, answer: &str) -> Option<PrintedPath<'a>> {
        let is_path = |word: &&str| word.chars().all(|letter| self.direction(letter).is_some());
        let mut words: Vec<&str> = text.split_whitespace().collect();
        let model: Vec<&str> = answer.split_whitespace().collect();
        let usual = model.iter().rposition(is_path).filter(|_| model.len() == words.len());
        let index = usual.or_else(|| words.iter().rposition(is_path))?;
        let cells = self.walk(words.remove(index));
        Some(PrintedPath { words, cells })
    }

    fn direction(self, letter: char) -> Option<Dir> {
        let exact = self.letters.iter().position(|&known| known == letter);
        let is_alike = |known: &char| self.ignores_case && known.eq_ignore_ascii_case(&letter);
        exact.or_else(|| self.letters.iter().position(is_alike)).map(|index| Dir::ALL[index])
    }

    fn walk(self, word: &str) -> Result<Vec<Pos>, String> {
        let mut cells = vec![self.start];
        for letter in word.chars() {
            let Some(direction) = self.direction(letter) else {
                let known = String::from_iter(self.letters);
                return Err(format!("step {} is {letter:?}, not one of {known}", cells.len()));
            };
            let at = cells[cells.len() - 1];
            let by = direction.offset();
            cells.push(Pos::new(
                at.row.wrapping_add_signed(by.rows),
                at.col.wrapping_add_signed(by.cols),
            ));
        }
        Ok(cells)
    }
}

/// The path is the lines from the first that names a cell.
pub fn listed<'a>(coordinates: &Coordinates, text: &'a str) -> Option<PrintedPath<'a>> {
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
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let (head, path) = lines.split_at(lines.iter().position(|line| cell(line).is_some())?);
    let read_line = |(number, line): (usize, &&str)| {
        cell(line).ok_or_else(|| format!("line {number} is not a row and a column"))
    };
    Some(PrintedPath {
        words: head.iter().flat_map(|line| line.split_whitespace()).collect(),
        cells: (head.len() + 1..).zip(path).map(read_line).collect(),
    })
}
