//! Puts a grid's own letters on a shaped level: open cells and walls, then rare cells and marks.

use super::plan::Pick;
use super::random::Random;
use super::shaped_level::ShapedLevel;
use super::shapes::Shape;
use crate::exercise::board::{Address, Board, PerAxis};
use crate::exercise::grid_rule::{Border, GridRule, MarkRule};
use crate::exercise::symbol::{Symbol, Symbols};

/// How many marks and rare cells a grid gets.
#[derive(Clone, Copy, PartialEq)]
pub enum MarkDensity {
    /// Only the marks that must be there.
    Bare,
    /// Few rare cells and marks, so that the shape stays what it is.
    Sparse,
    /// Many rare cells.
    Dense,
    /// Marks and rare cells on half the open cells.
    Crowded,
    /// The same, and the rare cells are all one letter.
    CrowdedAlike,
    /// Anything from bare to crowded, in a few letters or in all of them.
    Wild,
}

pub struct Painter<'a> {
    pub rule: &'a GridRule,
    pub mark_density: MarkDensity,
    /// How the open cells are chosen, if they have several values.
    pub pick: Option<Pick>,
    pub random: &'a mut Random,
}

/// The symbols of one kind that one grid uses.
enum Palette<'a> {
    All(&'a Symbols),
    Few(Vec<Symbol>),
}

impl Palette<'_> {
    fn pick(&self, random: &mut Random) -> Symbol {
        match self {
            Palette::All(symbols) => symbols.at(random.below(symbols.len())),
            Palette::Few(symbols) => symbols[random.below(symbols.len())],
        }
    }
}

impl<'a> Painter<'a> {
    /// `ends` are opened, and the first of the required marks go on `marked`.
    /// `None` if the marks do not fit.
    pub fn paint(
        &mut self,
        levels: &[ShapedLevel],
        sides: PerAxis<usize>,
        ends: &[Address],
        marked: &[Address],
    ) -> Option<Board> {
        let rule = self.rule;
        let open = match self.pick {
            Some(Pick::Top) => Palette::Few(vec![rule.open.at(rule.open.len() - 1)]),
            Some(Pick::Bottom) => Palette::Few(vec![rule.open.at(0)]),
            _ => self.palette(&rule.open),
        };
        let walls = match rule.walls.is_empty() {
            // Where every cell has a cost, the highest cost serves as a wall.
            true => Palette::Few(vec![rule.open.at(rule.open.len() - 1)]),
            false => self.palette(&rule.walls),
        };
        let mut board = Board::from_fn(sides, |address| {
            let is_open = levels[address.level].is_open(address.pos()) || ends.contains(&address);
            if is_open { &open } else { &walls }.pick(self.random)
        });
        if let Some(slope @ (Pick::Rising | Pick::Falling)) = self.pick {
            self.tilt(&mut board, slope);
        }
        if !rule.rare.is_empty() {
            self.sprinkle(&mut board);
        }
        let mut marked = marked.iter().copied();
        let mut unplaced = Vec::new();
        for symbol in rule.required_marks().take(board.cells.len() + 1) {
            match marked.next().filter(|&address| !rule.is_mark(board[address])) {
                Some(address) => board[address] = symbol,
                None => unplaced.push(symbol),
            }
        }
        self.scatter_marks(&mut board, unplaced)?;
        Some(board)
    }

    /// In order for the shape `open`, in reverse for `blocked`, and else shuffled.
    pub fn permutation(&mut self, sides: PerAxis<usize>, shape: Shape) -> Option<Board> {
        let count = sides.level * sides.row * sides.col;
        let open = Some(&self.rule.open).filter(|open| open.len() == count)?;
        let mut cells: Vec<Symbol> = (0..count).map(|index| open.at(index)).collect();
        match shape {
            // Many puzzles are only quick to solve near their goal.
            _ if self.mark_density == MarkDensity::Wild && self.random.chance(50) => {
                for _ in 0..self.random.below(4) {
                    cells.swap(self.random.below(count), self.random.below(count));
                }
            }
            Shape::Open => {}
            Shape::Blocked => cells.reverse(),
            _ => {
                // Each shape is to give another order.
                self.random.stir(shape.name());
                self.random.shuffle(&mut cells);
            }
        }
        Some(Board { sides, cells })
    }

    /// Makes the values of the open cells rise or fall in reading order.
    fn tilt(&mut self, board: &mut Board, slope: Pick) {
        let (open, count) = (&self.rule.open, board.cells.len());
        for (index, cell) in board.cells.iter_mut().enumerate() {
            if open.contains(*cell) {
                let rank = slope.value(0..=open.len() as i64 - 1, index, count, self.random);
                *cell = open.at(rank as usize);
            }
        }
    }

    fn palette(&mut self, symbols: &'a Symbols) -> Palette<'a> {
        let count = symbols.len();
        if self.mark_density != MarkDensity::Wild || self.random.chance(30) {
            return Palette::All(symbols);
        }
        let mut few = Vec::new();
        let mut index = self.random.below(count);
        for _ in 0..=self.random.below(4) {
            // Bugs hide at the ends of a range, and between neighbours.
            index = match self.random.below(6) {
                0 => 0,
                1 => count - 1,
                2 | 3 => (index + 1) % count,
                _ => self.random.below(count),
            };
            let symbol = symbols.at(index);
            few.push(symbol);
            // Letters that differ only in case tend to belong together, as a key and its door.
            few.extend(symbol.in_other_case().filter(|&twin| symbols.contains(twin)));
        }
        Palette::Few(few)
    }

    fn sprinkle(&mut self, board: &mut Board) {
        const SPARSE_PER_LETTER: usize = 3;
        let rule = self.rule;
        let palette = match self.mark_density {
            MarkDensity::CrowdedAlike => Palette::Few(vec![rule.rare.at(0)]),
            _ => self.palette(&rule.rare),
        };
        let cells = board.cells.len();
        let expected = match self.mark_density {
            MarkDensity::Sparse => (cells / 10).min(SPARSE_PER_LETTER * rule.rare.len()),
            MarkDensity::Bare => 0,
            MarkDensity::Dense => cells / 10,
            MarkDensity::Crowded | MarkDensity::CrowdedAlike => cells / 2,
            MarkDensity::Wild => cells * [10, 30, 50, 75, 100][self.random.below(5)] / 100,
        };
        for cell in board.cells.iter_mut().filter(|cell| rule.open.contains(**cell)) {
            if self.random.below(cells) < expected {
                *cell = palette.pick(self.random);
            }
        }
    }

    /// Puts the `required` marks, and then some optional ones, on open cells or, failing those, on
    /// walls that no promise needs.
    fn scatter_marks(&mut self, board: &mut Board, required: Vec<Symbol>) -> Option<()> {
        let rule = self.rule;
        let optional = rule.marks.iter().filter(|mark| mark.count.start() < mark.count.end());
        let kinds = optional.clone().count();
        if required.len() + kinds == 0 {
            return Some(());
        }
        let is_free = |&index: &usize| {
            let address = board.address(index);
            let is_top_row = rule.border == Border::OneOpening && address.row == 0;
            !rule.is_mark(board[address]) && board.is_inside(address, rule.margin()) && !is_top_row
        };
        let free = (0..board.cells.len()).filter(is_free);
        let (mut walls, mut open): (Vec<usize>, Vec<usize>) =
            free.partition(|&index| rule.walls.contains(board.cells[index]));
        if required.len() > open.len() + walls.len() {
            return None;
        }
        let mut marks = required;
        for mark in optional {
            let wanted = self.further_marks(mark, open.len().div_ceil(kinds));
            let allowed = mark.count.end() - mark.count.start();
            marks.extend(std::iter::repeat(mark.symbol).take(wanted.min(allowed)));
        }
        for mark in marks.into_iter().take(open.len() + walls.len()) {
            let cells = if open.is_empty() { &mut walls } else { &mut open };
            board.cells[cells.swap_remove(self.random.below(cells.len()))] = mark;
        }
        Some(())
    }

    /// How many more than it must a `mark` has, where there are so many `cells` for its kind.
    fn further_marks(&mut self, mark: &MarkRule, cells: usize) -> usize {
        match self.mark_density {
            MarkDensity::Bare => 0,
            MarkDensity::Crowded | MarkDensity::CrowdedAlike => cells / 2,
            MarkDensity::Wild if self.random.chance(20) => self.random.below(cells / 2 + 1),
            MarkDensity::Wild => self.random.below(3),
            _ if *mark.count.start() == 0 => 1 + self.random.below(3),
            _ => 0,
        }
    }
}
