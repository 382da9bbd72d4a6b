//! Puts a grid's own letters on a shaped level: open cells and walls, then rare cells and marks.

use super::plan::Pick;
use super::random::Random;
use super::shaped_level::ShapedLevel;
use super::shapes::Shape;
use crate::exercise::board::{Address, Board, PerAxis};
use crate::exercise::description::{Border, GridRule};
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
        let mut has_open_cells = true;
        for symbol in rule.required_marks() {
            let address = marked.next().filter(|&address| !rule.is_mark(board[address]));
            let address = address.or_else(|| self.free_cell(&board, &mut has_open_cells))?;
            board[address] = symbol;
        }
        match self.mark_density {
            MarkDensity::Bare => {}
            MarkDensity::Crowded | MarkDensity::CrowdedAlike => self.crowd(&mut board),
            _ => self.add_optional_marks(&mut board),
        }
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

    fn add_optional_marks(&mut self, board: &mut Board) {
        const MOST: usize = 100;
        for mark in &self.rule.marks {
            let required = *mark.count.start();
            let wanted = match self.mark_density {
                MarkDensity::Wild if self.random.chance(20) => {
                    self.random.below(board.cells.len() / 3 + 1)
                }
                MarkDensity::Wild => self.random.below(3),
                _ if required == 0 => 1 + self.random.below(3),
                _ => 0,
            };
            for _ in 0..wanted.min(mark.count.end() - required).min(MOST) {
                let Some(address) = self.free_cell(board, &mut true) else { return };
                board[address] = mark.symbol;
            }
        }
    }

    /// Puts marks on half the open cells, or as many as their counts allow.
    fn crowd(&mut self, board: &mut Board) {
        let rule = self.rule;
        let mut open: Vec<&mut Symbol> =
            board.cells.iter_mut().filter(|cell| rule.open.contains(**cell)).collect();
        self.random.shuffle(&mut open);
        let optional = || rule.marks.iter().filter(|mark| mark.count.start() < mark.count.end());
        let share = (open.len() / 2).div_ceil(optional().count().max(1));
        let marks = optional().flat_map(|mark| {
            std::iter::repeat(mark.symbol).take(share.min(mark.count.end() - mark.count.start()))
        });
        open.into_iter().zip(marks).for_each(|(cell, mark)| *cell = mark);
    }

    /// A cell that can take a mark: an open one or, failing that, a wall that no promise needs.
    /// `has_open_cells` remembers that an earlier search found no open cell.
    fn free_cell(&mut self, board: &Board, has_open_cells: &mut bool) -> Option<Address> {
        let rule = self.rule;
        let is_free = |address: Address| {
            let is_top_wall = rule.border == Border::OneOpening && address.row == 0;
            !rule.is_mark(board[address]) && board.is_inside(address, rule.margin()) && !is_top_wall
        };
        let is_open = |address: Address| is_free(address) && !rule.walls.contains(board[address]);
        let first = self.random.below(board.cells.len());
        let open = has_open_cells.then(|| first_from(board, first, is_open)).flatten();
        *has_open_cells = open.is_some();
        open.or_else(|| random_address(board, self.random, is_free))
    }
}

/// The first cell that `suits`, looking on from a random one.
pub fn random_address(
    board: &Board,
    random: &mut Random,
    suits: impl Fn(Address) -> bool,
) -> Option<Address> {
    first_from(board, random.below(board.cells.len()), suits)
}

fn first_from(board: &Board, first: usize, suits: impl Fn(Address) -> bool) -> Option<Address> {
    (first..board.cells.len())
        .chain(0..first)
        .map(|index| board.address(index))
        .find(|&address| suits(address))
}
