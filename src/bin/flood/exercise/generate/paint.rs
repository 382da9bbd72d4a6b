//! Puts a grid's own letters on a landscape: open cells and walls, then rare cells and marks.

use super::landscape::Landscape;
use super::random::Random;
use crate::exercise::board::{Address, Board, PerAxis};
use crate::exercise::description::{Border, GridRule};
use crate::exercise::symbol::{Symbol, Symbols};

/// How a grid is furnished.
#[derive(Clone, Copy, PartialEq)]
pub enum Decor {
    /// Few rare cells and marks, so that the shape stays what it is.
    Sparse,
    /// Many rare cells.
    Dense,
    /// Anything from bare to crowded, in a few letters or in all of them.
    Wild,
}

pub struct Painter<'a> {
    pub rule: &'a GridRule,
    pub decor: Decor,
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
        levels: &[Landscape],
        sides: PerAxis<usize>,
        ends: &[Address],
        marked: &[Address],
    ) -> Option<Board> {
        let rule = self.rule;
        let open = self.palette(&rule.open);
        let walls = match rule.walls.is_empty() {
            // Where every cell has a cost, the dearest serves as wall.
            true => Palette::Few(vec![rule.open.at(rule.open.len() - 1)]),
            false => self.palette(&rule.walls),
        };
        let mut board = Board::from_fn(sides, |address| {
            let is_open = levels[address.level].is_open(address.pos()) || ends.contains(&address);
            if is_open { &open } else { &walls }.pick(self.random)
        });
        if !rule.rare.is_empty() {
            self.sprinkle(&mut board);
        }
        let mut marked = marked.iter().copied();
        for symbol in rule.required_marks() {
            let address = marked.next().filter(|&address| !rule.is_mark(board[address]));
            let address = address.or_else(|| self.vacancy(&board))?;
            board[address] = symbol;
        }
        self.add_optional_marks(&mut board);
        Some(board)
    }

    fn palette(&mut self, symbols: &'a Symbols) -> Palette<'a> {
        let count = symbols.len();
        if self.decor != Decor::Wild || self.random.chance(30) {
            return Palette::All(symbols);
        }
        let mut few = Vec::new();
        let mut index = self.random.below(count);
        for _ in 0..=self.random.below(4) {
            // Slips hide at the ends of a range, and between neighbours.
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
        let palette = self.palette(&rule.rare);
        let cells = board.cells.len();
        let expected = match self.decor {
            Decor::Sparse => (cells / 10).min(SPARSE_PER_LETTER * rule.rare.len()),
            Decor::Dense => cells / 10,
            Decor::Wild => cells * [10, 30, 50, 75, 100][self.random.below(5)] / 100,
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
            let wanted = match self.decor {
                Decor::Wild if self.random.chance(20) => {
                    self.random.below(board.cells.len() / 3 + 1)
                }
                Decor::Wild => self.random.below(3),
                _ if required == 0 => 1 + self.random.below(3),
                _ => 0,
            };
            for _ in 0..wanted.min(mark.count.end() - required).min(MOST) {
                let Some(address) = self.vacancy(board) else { return };
                board[address] = mark.symbol;
            }
        }
    }

    /// A cell that can take a mark: an open one or, failing that, a wall that no promise needs.
    fn vacancy(&mut self, board: &Board) -> Option<Address> {
        let rule = self.rule;
        let is_free = |address: Address| {
            let is_lid = rule.border == Border::Lid && address.row == 0;
            !rule.is_mark(board[address]) && board.is_inside(address, rule.margin()) && !is_lid
        };
        let is_open = |address: Address| is_free(address) && !rule.walls.contains(board[address]);
        random_address(board, self.random, is_open)
            .or_else(|| random_address(board, self.random, is_free))
    }
}

/// The first cell that `suits`, looking on from a random one.
pub fn random_address(
    board: &Board,
    random: &mut Random,
    suits: impl Fn(Address) -> bool,
) -> Option<Address> {
    let first = random.below(board.cells.len());
    (first..board.cells.len())
        .chain(0..first)
        .map(|index| board.address(index))
        .find(|&address| suits(address))
}
