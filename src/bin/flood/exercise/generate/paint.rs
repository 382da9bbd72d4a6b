//! Puts a grid's own letters on its levels: open cells, walls and rare cells, and then the marks.

use super::level::Level;
use super::plan::{HardCase, Pick, Plan};
use super::random::Random;
use super::shapes::Shape;
use crate::exercise::board::{Address, Board, PerAxis};
use crate::exercise::grid_rule::{Border, GridRule, MarkRule};
use crate::exercise::symbol::{Symbol, Symbols};

pub struct Painter<'a> {
    pub rule: &'a GridRule,
    pub sides: PerAxis<usize>,
    pub plan: Plan,
    pub random: &'a mut Random,
}

impl Painter<'_> {
    /// The cells that are `opened` are no walls, whatever the shape says.
    pub fn paint(&mut self, levels: &[Level], opened: &[Address]) -> Board {
        let (rule, cells) = (self.rule, self.sides.cells());
        let [open, mut walls, mut rare] =
            [&rule.open, &rule.walls, &rule.rare].map(|symbols| self.palette(symbols));
        if walls.is_empty() {
            // Where every cell has a cost, the highest cost serves as a wall.
            walls = Symbols::from_iter([rule.open.at(rule.open.len() - 1)]);
        }
        if self.plan.hard_case == Some(HardCase::Crowded) && self.plan.shape == Shape::Open {
            rare = Symbols::from_iter(rare.iter().take(1));
        }
        let rare_cells = if rare.is_empty() { 0 } else { self.rare_cells(cells) };
        let pick = self.plan.pick().unwrap_or(Pick::Random);
        Board::from_fn(self.sides, |address| {
            if !levels[address.level].is_open(address.pos()) && !opened.contains(&address) {
                walls.at(self.random.below(walls.len()))
            } else if rare_cells > 0 && self.random.below(cells) < rare_cells {
                rare.at(self.random.below(rare.len()))
            } else {
                let (ranks, slot) = (0..=open.len() as i64 - 1, self.sides.slot(address));
                open.at(pick.value(ranks, slot, cells, self.random) as usize)
            }
        })
    }

    /// In order for the shape `open`, in reverse for `blocked`, and else shuffled.
    pub fn permutation(&mut self) -> Option<Board> {
        let count = Some(self.sides.cells()).filter(|&count| count == self.rule.open.len())?;
        let mut cells = Vec::from_iter(self.rule.open.iter());
        match self.plan.shape {
            // Many puzzles are only quick to solve near their goal.
            _ if self.plan.is_wild() && self.random.chance(50) => {
                for _ in 0..self.random.below(4) {
                    cells.swap(self.random.below(count), self.random.below(count));
                }
            }
            Shape::Open => {}
            Shape::Blocked => cells.reverse(),
            // Each shape is to give another order.
            shape => Random(self.random.next() ^ shape as u64).shuffle(&mut cells),
        }
        Some(Board { sides: self.sides, cells })
    }

    /// The symbols of one kind that this grid uses.
    fn palette(&mut self, symbols: &Symbols) -> Symbols {
        let count = symbols.len();
        if count == 0 || !self.plan.is_wild() || self.random.chance(30) {
            return symbols.clone();
        }
        let mut few = Vec::new();
        let mut index = self.random.below(count);
        for _ in 0..=self.random.below(4) {
            // Bugs hide at the ends of a range, and between neighbours.
            let next = (index + 1) % count;
            index =
                [0, count - 1, next, next, index, self.random.below(count)][self.random.below(6)];
            // Letters that differ only in case tend to belong together, as a key and its door.
            let twin = symbols.at(index).in_other_case().filter(|&twin| symbols.contains(twin));
            few.extend([symbols.at(index)].into_iter().chain(twin));
        }
        Symbols::from_iter(few)
    }

    /// About how many there would be, if all the `cells` were open.
    fn rare_cells(&mut self, cells: usize) -> usize {
        match self.plan.hard_case {
            _ if self.plan.is_bare() => 0,
            Some(HardCase::Wild) => cells * [10, 30, 50, 75, 100][self.random.below(5)] / 100,
            Some(HardCase::Crowded) => cells / 2,
            _ if self.plan.shape == Shape::Noise => cells / 10,
            // Few, so that the shape stays what it is.
            _ => (cells / 10).min(3 * self.rule.rare.len()),
        }
    }

    /// The first of the required marks go on the `ends` that are not `named`. The others go on
    /// open cells or, failing those, on walls that no promise needs. `None` if they do not fit.
    pub fn add_marks(&mut self, board: &mut Board, ends: &[Address], named: usize) -> Option<()> {
        let rule = self.rule;
        let mut required = rule.required_marks().take(board.cells.len() + 1);
        ends[named..].iter().zip(&mut required).for_each(|(&end, mark)| board[end] = mark);
        let mut marks: Vec<Symbol> = required.collect();
        let optional = Vec::from_iter(rule.marks.iter().filter(|mark| mark.is_optional()));
        if marks.is_empty() && optional.is_empty() {
            return Some(());
        }
        let is_free = |&slot: &usize| {
            let address = board.sides.address(slot);
            let is_top_row = rule.border == Border::OneOpening && address.row == 0;
            let is_taken = rule.is_mark(board[address]) || ends[..named].contains(&address);
            board.is_inside(address, rule.margin()) && !is_top_row && !is_taken
        };
        let free = (0..board.cells.len()).filter(is_free);
        let (mut walls, mut open): (Vec<usize>, Vec<usize>) =
            free.partition(|&slot| rule.walls.contains(board.cells[slot]));
        let room = Some(open.len() + walls.len()).filter(|&room| room >= marks.len())?;
        for mark in &optional {
            let wanted = self.further_marks(mark, open.len().div_ceil(optional.len()));
            let allowed = mark.count.end() - mark.count.start();
            marks.extend(std::iter::repeat(mark.symbol).take(wanted.min(allowed)));
        }
        for mark in marks.into_iter().take(room) {
            let slots = if open.is_empty() { &mut walls } else { &mut open };
            board.cells[slots.swap_remove(self.random.below(slots.len()))] = mark;
        }
        Some(())
    }

    /// How many more than it must a `mark` has, where there are so many `cells` for its kind.
    fn further_marks(&mut self, mark: &MarkRule, cells: usize) -> usize {
        match self.plan.hard_case {
            Some(HardCase::Crowded) => cells / 2,
            Some(HardCase::Wild) if self.random.chance(20) => self.random.below(cells / 2 + 1),
            Some(HardCase::Wild) => self.random.below(3),
            _ if self.plan.is_bare() || *mark.count.start() > 0 => 0,
            _ => 1 + self.random.below(3),
        }
    }
}
