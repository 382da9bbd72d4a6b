//! An input whose rules are unknown, but which looks like a size and then a grid.
//!
//! It is shrunk with care: only rows and columns of the two commonest cells go, so marks stay,
//! and so does a border that is all of one kind.

use super::shrink::{Cut, Shrinkable};
use super::Form;
use gridflood::{Grid, Pos, Size};

pub struct Sketch {
    form: Form,
    gap: &'static str,
    cells: Grid<char>,
    /// The cells that may go.
    plain: Vec<char>,
    border: Option<char>,
}

impl Sketch {
    pub fn read(input: &[u8]) -> Option<Sketch> {
        let mut lines = std::str::from_utf8(input).ok()?.trim_end().lines();
        let header: Vec<usize> = lines
            .next()?
            .split_whitespace()
            .map(|word| word.parse().ok())
            .collect::<Option<_>>()?;
        let (form, size) = match header[..] {
            [side] => (Form::Square, Size { rows: side, cols: side }),
            [rows, cols] => (Form::Rectangle, Size { rows, cols }),
            _ => return None,
        };
        let gap = if lines.clone().any(|line| line.trim().contains(' ')) { " " } else { "" };
        let rows: Vec<Vec<char>> =
            lines.map(|line| line.split_whitespace().flat_map(str::chars).collect()).collect();
        if size.rows.min(size.cols) == 0
            || rows.len() != size.rows
            || rows.iter().any(|row| row.len() != size.cols)
        {
            return None;
        }
        let cells = Grid::from_fn(size, |pos| rows[pos.row][pos.col]);
        let mut counts = std::collections::BTreeMap::<char, usize>::new();
        rows.iter().flatten().for_each(|&cell| *counts.entry(cell).or_default() += 1);
        let mut plain: Vec<char> =
            counts.keys().copied().filter(|cell| !cell.is_alphabetic()).collect();
        plain.sort_by_key(|cell| std::cmp::Reverse(counts[cell]));
        plain.truncate(2);
        Some(Sketch { form, gap, border: border_of(&cells), cells, plain })
    }
}

fn border_of(cells: &Grid<char>) -> Option<char> {
    let (last, corner) = (cells.size().bottom_right(), cells[Pos::new(0, 0)]);
    let is_edge =
        |pos: &Pos| pos.row == 0 || pos.col == 0 || pos.row == last.row || pos.col == last.col;
    cells.size().positions().filter(is_edge).all(|pos| cells[pos] == corner).then_some(corner)
}

impl Shrinkable for Sketch {
    type Edit = Cut;

    fn edits(&self) -> Vec<Cut> {
        Cut::all(self.cells.size(), self.form)
    }

    fn apply(&self, cut: &Cut) -> Option<Sketch> {
        let size = self.cells.size();
        let mut gone = size
            .positions()
            .filter(|pos| cut.rows.contains(&pos.row) || cut.cols.contains(&pos.col));
        let cells = Grid::from_fn(cut.leaves(size), |pos| self.cells[cut.origin(pos)]);
        let keeps_border = self.border.is_none() || border_of(&cells) == self.border;
        let is_safe = keeps_border && gone.all(|pos| self.plain.contains(&self.cells[pos]));
        is_safe.then(|| Sketch { cells, plain: self.plain.clone(), ..*self })
    }

    fn text(&self) -> Vec<u8> {
        let Size { rows, cols } = self.cells.size();
        let mut text = if self.form == Form::Square {
            format!("{rows}\n")
        } else {
            format!("{rows} {cols}\n")
        };
        for pos in self.cells.size().positions() {
            text.push(self.cells[pos]);
            text += if pos.col + 1 < cols { self.gap } else { "\n" };
        }
        text.into_bytes()
    }
}
