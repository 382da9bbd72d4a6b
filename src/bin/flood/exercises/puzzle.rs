//! A generated case, and the promises that keep it fair to every accepted solution.

use super::Rules;
use gridflood::{BitGrid, Legend, Pos, Size};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Rectangle,
    Square,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Border {
    Free,
    Walled,
    /// The top row is closed but for the start.
    Lid,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    Unused,
    /// The start is used, and the goal is not.
    StartOnly,
    /// Opposite corners, inside any border.
    Corners,
    Anywhere,
    /// Any two different cells.
    Apart,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cases {
    One,
    Several,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Water {
    Rises,
    OnlyFalls,
}

#[derive(Clone)]
pub struct Puzzle {
    pub open: BitGrid,
    pub from: Pos,
    pub to: Pos,
    pub water: Water,
}

impl Puzzle {
    pub fn size(&self) -> Size {
        self.open.size()
    }

    pub fn cells(&self) -> usize {
        self.size().rows * self.size().cols
    }

    /// The nearest puzzle that keeps the exercise's promises, if there is one of this size.
    pub fn fitted(mut self, rules: &Rules) -> Option<Puzzle> {
        let (size, last) = (self.size(), self.size().bottom_right());
        let margin = (rules.border == Border::Walled) as usize;
        if size.rows.min(size.cols) <= 2 * margin
            || (rules.form == Form::Square && size.rows != size.cols)
        {
            return None;
        }
        match rules.ends {
            Ends::Unused => return Some(self),
            Ends::StartOnly => (self.from.row, self.to) = (0, Pos::new(0, self.from.col)),
            Ends::Corners => {
                self.from = Pos::new(margin, margin);
                self.to = Pos::new(last.row - margin, last.col - margin);
            }
            Ends::Apart if self.from == self.to => {
                self.to = size.positions().find(|&pos| pos != self.from)?
            }
            Ends::Apart | Ends::Anywhere => {}
        }
        let is_closed = |pos: &Pos| match rules.border {
            Border::Free => false,
            Border::Walled => {
                pos.row == 0 || pos.col == 0 || pos.row == last.row || pos.col == last.col
            }
            Border::Lid => pos.row == 0,
        };
        size.positions().filter(is_closed).for_each(|pos| self.open.set(pos, false));
        self.open.set(self.from, true);
        self.open.set(self.to, true);
        Some(self)
    }

    /// The rows as lines, with `gap` between cells.
    pub fn rows(&self, legend: Legend, gap: &str) -> String {
        let mut text = String::new();
        for pos in self.size().positions() {
            text.push(if self.open[pos] { legend.open } else { legend.wall } as char);
            text += if pos.col + 1 < self.size().cols { gap } else { "\n" };
        }
        text
    }

    /// `R C` on a line, then the rows.
    pub fn sized(&self, legend: Legend, gap: &str) -> String {
        format!("{} {}\n{}", self.size().rows, self.size().cols, self.rows(legend, gap))
    }
}
