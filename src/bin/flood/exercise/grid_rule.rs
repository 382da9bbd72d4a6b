//! What a description says of a grid: its sides, its cells and its promises.

use super::board::{Axis, PerAxis};
use super::bound::{Bound, NumberId};
use super::symbol::{Symbol, Symbols};
use std::ops::RangeInclusive;

#[derive(Clone, Default)]
pub struct GridRule {
    /// Where it is described.
    pub line: usize,
    pub sides: PerAxis<NumberId>,
    /// The sides that no number in the input states.
    pub unstated: Vec<Axis>,
    pub has_levels: bool,
    pub is_spaced: bool,
    pub has_blank_after_level: bool,
    pub open: Symbols,
    pub walls: Symbols,
    pub rare: Symbols,
    /// The ranges of cells or marks that depend on a number. There they stand at their widest.
    pub varying: Vec<CellRange>,
    pub marks: Vec<MarkRule>,
    /// Whether each of `open` stands exactly once.
    pub is_permutation: bool,
    pub border: Border,
    pub corners: Corners,
    pub is_never_all_wall: bool,
    pub is_goal_reachable: bool,
    pub most_cells: Option<usize>,
}

/// Such as `1..n`.
#[derive(Clone)]
pub struct CellRange {
    pub widest: RangeInclusive<Symbol>,
    pub low: Bound,
    pub high: Bound,
}

#[derive(Clone)]
pub struct MarkRule {
    pub symbol: Symbol,
    /// At its widest, if it depends on a number.
    pub count: RangeInclusive<usize>,
    pub fewest: Bound,
    pub most: Bound,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Border {
    #[default]
    Free,
    Walled,
    /// The top row is wall but for one cell.
    OneOpening,
}

/// Whether the way runs between opposite corners, inside any walled border.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Corners {
    #[default]
    Unused,
    Ends,
    OpenEnds,
}

impl CellRange {
    pub fn given(&self, numbers: &[i64]) -> RangeInclusive<Symbol> {
        let [low, high] = [&self.low, &self.high].map(|end| Symbol::nearest(end.value(numbers)));
        low.max(*self.widest.start())..=high.min(*self.widest.end())
    }
}

impl MarkRule {
    pub fn is_optional(&self) -> bool {
        self.count.start() < self.count.end()
    }
}

impl GridRule {
    /// How many cells are at least `margin` from the edges of their level.
    pub fn cells_within(&self, margin: usize, numbers: &[i64]) -> i64 {
        let inner = |id: NumberId| (numbers[id] - 2 * margin as i64).max(0);
        let level = inner(self.sides.row).saturating_mul(inner(self.sides.col));
        level.saturating_mul(numbers[self.sides.level].max(0))
    }

    pub fn has_free_ends(&self) -> bool {
        self.corners == Corners::Unused && self.border != Border::OneOpening
    }

    pub fn sides(&self) -> [NumberId; 3] {
        Axis::ALL.map(|axis| self.sides[axis])
    }

    /// Whether its cells or the counts of its marks depend on the number `id`.
    pub fn mentions(&self, id: NumberId) -> bool {
        let cells = self.varying.iter().flat_map(|range| [&range.low, &range.high]);
        let counts = self.marks.iter().flat_map(|mark| [&mark.fewest, &mark.most]);
        cells.chain(counts).any(|bound| bound.mentions(id))
    }

    /// The rule with just the cells and the counts of marks that these `numbers` allow.
    pub fn given(&self, numbers: &[i64]) -> GridRule {
        let mut rule = self.clone();
        for range in &self.varying {
            let given = range.given(numbers);
            for symbols in [&mut rule.open, &mut rule.walls, &mut rule.rare] {
                symbols.narrow(&range.widest, given.clone());
            }
            rule.marks.retain(|mark| {
                given.contains(&mark.symbol) || !range.widest.contains(&mark.symbol)
            });
        }
        let count = |bound: &Bound| bound.value(numbers).max(0) as usize;
        rule.marks.iter_mut().for_each(|mark| mark.count = count(&mark.fewest)..=count(&mark.most));
        rule
    }

    /// The marks that every grid has: one of each kind, and then the others.
    pub fn required_marks(&self) -> impl Iterator<Item = Symbol> + '_ {
        let kinds = self.marks.iter().filter(|mark| *mark.count.start() > 0);
        let others = |mark: &MarkRule| std::iter::repeat(mark.symbol).take(mark.count.start() - 1);
        kinds.clone().map(|mark| mark.symbol).chain(kinds.flat_map(others))
    }

    pub fn required_mark_count(&self) -> usize {
        self.marks.iter().map(|mark| *mark.count.start()).fold(0, usize::saturating_add)
    }

    pub fn is_mark(&self, symbol: Symbol) -> bool {
        self.marks.iter().any(|mark| mark.symbol == symbol)
    }

    pub fn allows(&self, symbol: Symbol) -> bool {
        let sets = [&self.open, &self.walls, &self.rare];
        sets.iter().any(|set| set.contains(symbol)) || self.is_mark(symbol)
    }

    /// How many rows and columns of wall lie all round.
    pub fn margin(&self) -> usize {
        (self.border == Border::Walled) as usize
    }
}
