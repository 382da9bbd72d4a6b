//! One input as values, and how it is written.

use super::board::{Address, Board};
use super::description::{Format, ListRule, Piece, Until};
use super::graph::Edge;
use super::grid_rule::GridRule;
use std::convert::Infallible;
use std::fmt::Write;

/// The values of a [`Format`], in lists that run parallel to its own.
#[derive(Clone, Default, PartialEq)]
pub struct InputData {
    /// By id: the inherited numbers, then its own.
    pub numbers: Vec<i64>,
    pub named_cells: Vec<Address>,
    pub boards: Vec<Board>,
    pub lists: Vec<Vec<i64>>,
    pub graphs: Vec<Vec<Edge>>,
    /// The rounds of each repeat.
    pub repeats: Vec<Vec<InputData>>,
}

/// The grid on which a format's named cells lie.
#[derive(Clone, Copy)]
pub struct MainGrid<'a> {
    pub rule: &'a GridRule,
    pub board: &'a Board,
}

impl InputData {
    /// Its first grid, or else the `enclosing` one.
    pub fn main_grid<'a>(
        &'a self,
        format: &'a Format,
        enclosing: Option<MainGrid<'a>>,
    ) -> Option<MainGrid<'a>> {
        let own = format.grids.first().zip(self.boards.first());
        own.map(|(rule, board)| MainGrid { rule, board }).or(enclosing)
    }

    /// As a judge would send it.
    pub fn text(&self, format: &Format) -> String {
        let mut text = String::new();
        self.write(format, &mut text);
        text
    }

    /// The words before its first grid, edge or repeat.
    pub fn leading_words<'a>(&'a self, format: &'a Format) -> impl Iterator<Item = String> + 'a {
        let pieces = format.layout.iter();
        let leading = pieces.take_while(|piece| {
            !matches!(piece, Piece::Grid(_) | Piece::Graph(_) | Piece::Repeat(_))
        });
        leading.flat_map(|piece| self.words(piece, format))
    }

    /// What `piece` adds to a line.
    fn words(&self, piece: &Piece, format: &Format) -> Vec<String> {
        match *piece {
            Piece::Literal(ref literal) => vec![literal.clone()],
            Piece::Number(id) => vec![self.numbers[id].to_string()],
            Piece::NamedCell(index) => {
                let coordinates = &format.named_cells[index].coordinates;
                let along = |&axis| self.named_cells[index][axis] + coordinates.origin;
                coordinates.axes.iter().map(along).map(|at| at.to_string()).collect()
            }
            Piece::List(index) => list_words(&self.lists[index], &format.lists[index]),
            _ => Vec::new(),
        }
    }

    fn write(&self, format: &Format, text: &mut String) {
        let _: Result<(), Infallible> =
            self.write_around_rounds(format, text, &mut |index, text| {
                let body = &format.repeats[index].body;
                self.repeats[index].iter().for_each(|round| round.write(body, text));
                Ok(())
            });
    }

    /// Writes all but the rounds. It leaves those to `write_rounds`, which gets a repeat's index.
    pub fn write_around_rounds<E>(
        &self,
        format: &Format,
        text: &mut String,
        write_rounds: &mut dyn FnMut(usize, &mut String) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut gap = "";
        for piece in &format.layout {
            match *piece {
                Piece::Literal(_) | Piece::Number(_) | Piece::NamedCell(_) | Piece::List(_) => {
                    for word in self.words(piece, format) {
                        text.extend([std::mem::replace(&mut gap, " "), &word]);
                    }
                }
                Piece::LineEnd => {
                    text.push('\n');
                    gap = "";
                }
                Piece::Grid(index) => write_board(&self.boards[index], &format.grids[index], text),
                Piece::Graph(index) => self.write_graph(format, index, text),
                Piece::Repeat(index) => {
                    write_rounds(index, text)?;
                    if let Until::Terminator(terminator) = &format.repeats[index].until {
                        text.extend([terminator, "\n"]);
                    }
                }
            }
        }
        Ok(())
    }

    fn write_graph(&self, format: &Format, index: usize, text: &mut String) {
        let rule = &format.graphs[index];
        for (line, edge) in self.graphs[index].iter().enumerate() {
            let [from, to] = [edge.from, edge.to].map(|node| node as i64 + rule.origin);
            let _ = write!(text, "{from} {to}");
            for &column in &rule.columns {
                let _ = write!(text, " {}", self.lists[column][line]);
            }
            text.push('\n');
        }
    }
}

fn list_words(items: &[i64], rule: &ListRule) -> Vec<String> {
    let Some(alphabet) = &rule.alphabet else { return items.iter().map(i64::to_string).collect() };
    vec![items.iter().filter_map(|&item| alphabet.at(item as usize).as_char()).collect()]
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
