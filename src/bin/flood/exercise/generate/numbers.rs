//! Chooses the numbers of an input: its sides, its counts and the rest.

use super::random::Random;
use super::shapes::Shape;
use crate::exercise::board::Axis;
use crate::exercise::description::{Format, Number, Role};
use gridflood::Size;
use std::ops::RangeInclusive;

/// The rounds or levels of an input that is neither varied nor as large as can be.
const FEW: i64 = 3;
/// A larger grid is made only when it is asked for by its size.
const MAX_CELLS: usize = 25_000_000;

/// How large an input is.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    /// This size, even outside the description's ranges.
    Exactly(Size),
    /// The nearest size that is in range.
    Near(Size),
    /// Every number at the top of its range.
    Full,
    /// Random, with sides up to this long.
    UpTo(usize),
    /// Random, with about a dozen cells at most.
    Tiny,
}

impl Scale {
    pub fn is_random(self) -> bool {
        matches!(self, Scale::UpTo(_) | Scale::Tiny)
    }
}

pub struct Chooser<'a> {
    pub format: &'a Format,
    pub scale: Scale,
    pub shape: Shape,
    /// Which round of its repeat this is.
    pub round: Option<usize>,
    pub random: &'a mut Random,
}

impl Chooser<'_> {
    /// The `inherited` numbers and then the format's own. `None` if a range is empty.
    pub fn numbers(&mut self, inherited: &[i64]) -> Option<Vec<i64>> {
        let mut size = self.size();
        loop {
            let numbers = self.numbers_near(size, inherited)?;
            let Some(longest) = self.longest_side_if_too_large(&numbers) else {
                return Some(numbers);
            };
            let shorter = longest.min(size.rows.max(size.cols)).checked_sub(1 + longest / 100)?;
            size = Size::new(size.rows.min(shorter), size.cols.min(shorter));
        }
    }

    fn size(&mut self) -> Size {
        const LONGEST: usize = 1_000_000;
        let random = &mut *self.random;
        match self.scale {
            Scale::Exactly(size) | Scale::Near(size) => size,
            Scale::Full => Size::new(LONGEST, LONGEST),
            Scale::UpTo(longest) => Size::new(1 + random.below(longest), 1 + random.below(longest)),
            Scale::Tiny => {
                let short = 1 + random.below(4);
                let long = 1 + random.below(12 / short);
                if random.chance(50) {
                    Size::new(short, long)
                } else {
                    Size::new(long, short)
                }
            }
        }
    }

    fn numbers_near(&mut self, size: Size, inherited: &[i64]) -> Option<Vec<i64>> {
        let mut numbers = inherited.to_vec();
        for (id, number) in self.format.own_numbers() {
            let range = Some(number.range(&numbers)).filter(|range| !range.is_empty())?;
            let (low, high) = (*range.start(), *range.end());
            let side = |wanted: usize| match self.scale {
                Scale::Exactly(_) if low < high => wanted as i64,
                _ => (wanted as i64).clamp(low, high),
            };
            numbers.push(match self.format.role_of(id) {
                Role::Side(Axis::Row) if self.shape == Shape::Row => low,
                Role::Side(Axis::Col) if self.shape == Shape::Column => low,
                Role::SquareSide if self.scale == Scale::Tiny => {
                    (low + size.rows as i64 % 4).min(high)
                }
                Role::Side(Axis::Row) | Role::SquareSide => side(size.rows),
                Role::Side(Axis::Col) => side(size.cols),
                Role::Side(Axis::Level) | Role::Rounds => self.count(number).clamp(low, high),
                Role::Free => self.free(number, range),
            });
        }
        Some(numbers)
    }

    fn longest_side_if_too_large(&self, numbers: &[i64]) -> Option<usize> {
        if matches!(self.scale, Scale::Exactly(_)) {
            return None;
        }
        self.format.own_numbers().find_map(|(id, _)| {
            let mut grids = self.format.grids_seeing(id).into_iter();
            let grid = grids.find(|grid| grid.sides.row == id || grid.sides.col == id)?;
            // A side that a later round chooses is that round's to cut down.
            let side = |axis| numbers.get(grid.sides[axis]).map_or(1, |&side| side as usize);
            let cells = Axis::ALL.map(side).into_iter().fold(1, usize::saturating_mul);
            let most = grid.most_cells.map_or(MAX_CELLS, |most| most.min(MAX_CELLS));
            (cells > most).then(|| side(Axis::Row).max(side(Axis::Col)))
        })
    }

    fn count(&mut self, number: &Number) -> i64 {
        match self.scale {
            Scale::Full if number.high.is_some() => i64::MAX,
            Scale::UpTo(_) | Scale::Tiny => self.random.within(1..=FEW),
            _ => FEW,
        }
    }

    fn free(&mut self, number: &Number, range: RangeInclusive<i64>) -> i64 {
        let (low, high) = (*range.start(), *range.end());
        let plainest = 0.clamp(low, high);
        let small = low.max(plainest.saturating_sub(3))..=high.min(plainest.saturating_add(5));
        let is_bounded = number.high.is_some();
        match (self.scale, self.round) {
            (Scale::UpTo(_) | Scale::Tiny, _) => match self.random.below(10) {
                0 if is_bounded => high,
                1 | 2 if is_bounded => self.random.within(range),
                _ => self.random.within(small),
            },
            // A switch takes turns, so that one input shows both of its settings.
            (_, Some(round)) if high.abs_diff(low) == 1 => low + round as i64 % 2,
            (Scale::Full, None) if is_bounded => high,
            (Scale::Full, Some(_)) if is_bounded => self.random.within(range),
            _ => self.random.within(small),
        }
    }
}
