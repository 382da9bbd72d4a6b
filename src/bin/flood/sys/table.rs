//! Text in columns, for `list`, `test` and `compare`.

use crate::sys::terminal::{paint, printable, Style};

const GAP: usize = 2;

#[derive(Clone, Copy)]
enum Align {
    Left,
    Right,
}

#[derive(Clone)]
pub struct Cell {
    text: String,
    align: Align,
    style: Option<Style>,
}

impl Cell {
    pub fn left(text: impl AsRef<str>) -> Cell {
        Cell { text: printable(text.as_ref()), align: Align::Left, style: None }
    }

    pub fn right(text: impl AsRef<str>) -> Cell {
        Cell { align: Align::Right, ..Cell::left(text) }
    }

    pub fn styled(self, style: Style) -> Cell {
        Cell { style: Some(style), ..self }
    }

    /// Cuts the middle out of a long text: names tend to differ at their ends.
    pub fn within(mut self, limit: usize) -> Cell {
        if width(&self.text) > limit {
            let letters: Vec<char> = self.text.chars().collect();
            let keep = (limit - 1) / 2 / if self.text.is_ascii() { 1 } else { 2 };
            let ends = [&letters[..keep], &['…'], &letters[letters.len() - keep..]];
            self.text = ends.concat().into_iter().collect();
        }
        self
    }
}

/// Columns on a terminal, where East Asian letters take two.
pub fn width(text: &str) -> usize {
    let is_wide = |c: char| matches!(c as u32, 0x2e80..=0xd7a3 | 0xf900..=0xfaff | 0xff00..=0xff60);
    text.chars().map(|letter| 1 + is_wide(letter) as usize).sum()
}

fn column_widths(rows: &[Vec<Cell>]) -> Vec<usize> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &Cell| width(&cell.text)).max()
    };
    (0..columns).filter_map(widest).collect()
}

pub fn line(row: &[Cell], widths: &[usize]) -> String {
    let mut text = String::new();
    for (cell, column) in row.iter().zip(widths) {
        let padding = " ".repeat(column.saturating_sub(width(&cell.text)));
        let content =
            cell.style.map_or_else(|| cell.text.clone(), |style| paint(style, &cell.text));
        text += &match cell.align {
            Align::Left => format!("{content}{padding}{:GAP$}", ""),
            Align::Right => format!("{padding}{content}{:GAP$}", ""),
        };
    }
    text.trim_end().into()
}

/// Columns that do not fit in `limit` go on below, with the first column repeated.
pub fn render(rows: &[Vec<Cell>], limit: usize) -> String {
    let widths = column_widths(rows);
    let (mut blocks, mut first): (Vec<String>, usize) = (Vec::new(), 1);
    while first < widths.len() || blocks.is_empty() {
        let needed =
            |end: usize| widths[0] + widths[first..end].iter().map(|w| w + GAP).sum::<usize>();
        let ends = (first + 2..=widths.len()).take_while(|&end| needed(end) <= limit);
        let end = ends.last().unwrap_or(widths.len().min(first + 1));
        let block_widths = [&widths[..1], &widths[first..end]].concat();
        let block_line = |row: &Vec<Cell>| {
            let cells = row.iter().take(1).chain(row.iter().take(end).skip(first));
            line(&cells.cloned().collect::<Vec<Cell>>(), &block_widths)
        };
        blocks.push(rows.iter().map(block_line).collect::<Vec<String>>().join("\n"));
        first = end;
    }
    blocks.join("\n\n")
}
