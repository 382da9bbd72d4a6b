//! One input as values, and how it is written.

use super::board::{Address, Board};
use super::description::{Format, GridRule, Piece, Until};
use std::fmt::Write;

/// The values of a [`Format`], in lists that run parallel to its own.
#[derive(Clone, Default)]
pub struct Sample {
    /// By id: the inherited numbers, then its own.
    pub numbers: Vec<i64>,
    pub places: Vec<Address>,
    pub boards: Vec<Board>,
    /// The rounds of each repeat.
    pub repeats: Vec<Vec<Sample>>,
}

/// The grid on which a format's places lie.
#[derive(Clone, Copy)]
pub struct Floor<'a> {
    pub rule: &'a GridRule,
    pub board: &'a Board,
}

impl Sample {
    /// Its first grid, or else the `enclosing` one.
    pub fn floor<'a>(
        &'a self,
        format: &'a Format,
        enclosing: Option<Floor<'a>>,
    ) -> Option<Floor<'a>> {
        let own = format.grids.first().zip(self.boards.first());
        own.map(|(rule, board)| Floor { rule, board }).or(enclosing)
    }

    /// Its cells and rounds, all told.
    pub fn bulk(&self) -> usize {
        let cells: usize = self.boards.iter().map(|board| board.cells.len()).sum();
        let rounds: usize = self.repeats.iter().flatten().map(Sample::bulk).sum();
        1 + cells + rounds
    }

    /// As a judge would send it.
    pub fn text(&self, format: &Format) -> String {
        let mut text = String::new();
        self.write(format, &mut text);
        text
    }

    /// The words before its first grid or repeat.
    pub fn leading_words<'a>(&'a self, format: &'a Format) -> impl Iterator<Item = String> + 'a {
        let pieces = format.layout.iter();
        let leading =
            pieces.take_while(|piece| !matches!(piece, Piece::Grid(_) | Piece::Repeat(_)));
        leading.flat_map(|piece| self.words(piece, format))
    }

    /// What `piece` adds to a line.
    fn words(&self, piece: &Piece, format: &Format) -> Vec<String> {
        match *piece {
            Piece::Literal(ref literal) => vec![literal.clone()],
            Piece::Number(id) => vec![self.numbers[id].to_string()],
            Piece::Place(index) => {
                let coordinates = &format.places[index].coordinates;
                let along = |&axis| self.places[index][axis] + coordinates.origin;
                coordinates.axes.iter().map(along).map(|at| at.to_string()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn write(&self, format: &Format, text: &mut String) {
        let mut line: Vec<String> = Vec::new();
        for piece in &format.layout {
            match *piece {
                Piece::Literal(_) | Piece::Number(_) | Piece::Place(_) => {
                    line.extend(self.words(piece, format));
                }
                Piece::LineEnd => *text += &(std::mem::take(&mut line).join(" ") + "\n"),
                Piece::Grid(index) => write_board(&self.boards[index], &format.grids[index], text),
                Piece::Repeat(index) => {
                    let repeat = &format.repeats[index];
                    self.repeats[index].iter().for_each(|round| round.write(&repeat.body, text));
                    if let Until::Terminator(terminator) = &repeat.until {
                        *text += &format!("{terminator}\n");
                    }
                }
            }
        }
    }
}

fn write_board(board: &Board, rule: &GridRule, text: &mut String) {
    for level in board.cells.chunks(board.sides.row * board.sides.col) {
        for row in level.chunks(board.sides.col) {
            for (col, symbol) in row.iter().enumerate() {
                if rule.is_spaced && col > 0 {
                    text.push(' ');
                }
                match symbol.as_char() {
                    Some(letter) => text.push(letter),
                    None => drop(write!(text, "{symbol}")),
                }
            }
            text.push('\n');
        }
        if rule.has_blank_after_level {
            text.push('\n');
        }
    }
}
