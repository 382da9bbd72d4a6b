//! An input that has no description, but looks like a size and then a grid.
//!
//! It is shrunk with care: only rows and columns of the two commonest cells go, so marks stay,
//! and so does a border that is all of one kind.

use super::cut::Cut;
use super::search::Shrinkable;
use crate::exercise::board::{Axis, Board, PerAxis};
use crate::exercise::symbol::Symbol;
use std::collections::BTreeMap;

pub struct GuessedGrid {
    is_square: bool,
    gap: &'static str,
    board: Board,
    /// The cells that may go.
    plain: Vec<Symbol>,
    border: Option<Symbol>,
}

impl GuessedGrid {
    pub fn read(input: &str) -> Option<GuessedGrid> {
        let mut lines = input.trim_end().lines();
        let header = lines.next()?.split_whitespace().map(|word| word.parse().ok());
        let header: Vec<usize> = header.collect::<Option<_>>()?;
        let sides = match header[..] {
            [side] => PerAxis { level: 1, row: side, col: side },
            [row, col] => PerAxis { level: 1, row, col },
            _ => return None,
        };
        let gap = if lines.clone().any(|line| line.trim().contains(' ')) { " " } else { "" };
        let symbols =
            |line: &str| line.split_whitespace().flat_map(str::chars).map(Symbol::letter).collect();
        let rows: Vec<Vec<Symbol>> = lines.map(symbols).collect();
        let is_whole = rows.len() == sides.row && rows.iter().all(|row| row.len() == sides.col);
        let board = Some(Board { sides, cells: rows.concat() })
            .filter(|board| is_whole && !board.cells.is_empty())?;
        Some(GuessedGrid {
            is_square: header.len() == 1,
            gap,
            plain: commonest(&board),
            border: border_of(&board),
            board,
        })
    }
}

fn commonest(board: &Board) -> Vec<Symbol> {
    let mut counts = BTreeMap::<Symbol, usize>::new();
    board.cells.iter().for_each(|&cell| *counts.entry(cell).or_default() += 1);
    let is_letter = |symbol: &Symbol| symbol.as_char().is_some_and(char::is_alphabetic);
    let mut plain: Vec<Symbol> =
        counts.keys().copied().filter(|symbol| !is_letter(symbol)).collect();
    plain.sort_by_key(|symbol| std::cmp::Reverse(counts[symbol]));
    plain.truncate(2);
    plain
}

fn border_of(board: &Board) -> Option<Symbol> {
    let corner = board.cells[0];
    board
        .addresses(move |symbol| symbol != corner)
        .all(|address| board.is_inside(address, 1))
        .then_some(corner)
}

impl Shrinkable for GuessedGrid {
    type Edit = Cut;

    fn edits(&self) -> Vec<Cut> {
        let along = |axes: &'static [Axis]| {
            let cuts = Cut::all(self.board.sides[axes[0]], self.is_square).into_iter();
            cuts.map(move |cut| {
                Cut::from_fn(|axis| if axes.contains(&axis) { cut[axis].clone() } else { 0..0 })
            })
        };
        let mut cuts: Vec<Cut> = match self.is_square {
            true => along(&[Axis::Row, Axis::Col]).collect(),
            false => along(&[Axis::Row]).chain(along(&[Axis::Col])).collect(),
        };
        let sides = self.board.sides;
        cuts.sort_by_key(|cut| (sides.row - cut.row.len()) * (sides.col - cut.col.len()));
        cuts
    }

    fn apply(&self, cut: &Cut) -> Option<GuessedGrid> {
        let board = cut.apply(&self.board)?;
        let keeps_border = self.border.is_none() || border_of(&board) == self.border;
        let mut marks = self.board.addresses(|symbol| !self.plain.contains(&symbol));
        let is_safe = keeps_border && !marks.any(|address| cut.takes(address));
        is_safe.then(|| GuessedGrid { board, plain: self.plain.clone(), ..*self })
    }

    fn text(&self) -> String {
        let PerAxis { row: rows, col: cols, .. } = self.board.sides;
        let mut text =
            if self.is_square { format!("{rows}\n") } else { format!("{rows} {cols}\n") };
        for row in self.board.cells.chunks(cols) {
            let cells: Vec<String> = row.iter().map(Symbol::to_string).collect();
            text += &(cells.join(self.gap) + "\n");
        }
        text
    }
}
