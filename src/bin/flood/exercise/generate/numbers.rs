//! Chooses the numbers of an input: its sides, its counts and the rest.

use super::part::PartGenerator;
use super::plan::Scale;
use super::random::small;
use super::shapes::Shape;
use crate::exercise::board::Axis;
use crate::exercise::bound::NumberId;
use crate::exercise::description::{Number, Role, FEW};
use gridflood::Size;
use std::ops::RangeInclusive;

impl PartGenerator<'_> {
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

    /// The numbers that the format inherits from `outer`, and then its own. `None` if a range is
    /// empty.
    pub fn numbers(&mut self, outer: &[i64]) -> Option<Vec<i64>> {
        let size = self.size();
        let mut numbers = outer[..self.format.inherited].to_vec();
        for number in &self.format.numbers {
            let range = self.range_with_room(number, &mut numbers)?;
            let (low, high) = (*range.start(), *range.end());
            let wanted = match number.role {
                Role::Side(Axis::Row) if self.plan.shape == Shape::Row => low,
                Role::Side(Axis::Col) if self.plan.shape == Shape::Column => low,
                Role::SquareSide if self.scale == Scale::Tiny => low + size.rows as i64 % 4,
                Role::Side(Axis::Row) | Role::SquareSide => size.rows as i64,
                Role::Side(Axis::Col) => size.cols as i64,
                Role::Side(Axis::Level) | Role::Rounds => self.count(number),
                Role::Lines if !self.scale.is_random() => self.count(number),
                Role::Lines | Role::Length => self.length(number, size.cols),
                Role::Nodes if self.scale == Scale::Tiny => 1 + self.random.below(5) as i64,
                Role::Nodes => self.length(number, size.rows),
                // `fit_graphs` lowers it.
                Role::Edges => high,
                Role::Limit | Role::Free => self.free(number, range, numbers.len()),
            };
            let is_asked_for = matches!(self.scale, Scale::Exactly(_))
                && matches!(number.role, Role::Side(Axis::Row | Axis::Col) | Role::SquareSide)
                && low < high;
            numbers.push(if is_asked_for { wanted } else { number.nearest(wanted, &numbers) });
        }
        Some(numbers)
    }

    /// The range of `number`. If that is empty, an earlier number moves to make room, as `a` must
    /// for `b in a+1..n`.
    fn range_with_room(&self, number: &Number, earlier: &mut [i64]) -> Option<RangeInclusive<i64>> {
        let is_possible = |earlier: &[i64]| number.allows(number.nearest(0, earlier), earlier);
        if is_possible(earlier) {
            return Some(number.range(earlier));
        }
        let range = number.range(earlier);
        let gap = range.start().saturating_sub(*range.end()).max(1);
        let own = self.format.own_numbers().take(earlier.len() - self.format.inherited);
        for (id, mover) in own.filter(|&(id, _)| number.mentions(id)) {
            for wanted in [earlier[id].saturating_sub(gap), earlier[id].saturating_add(gap)] {
                let mut moved = earlier.to_vec();
                moved[id] = mover.nearest(wanted, earlier);
                self.format.clamp_to_ranges(&mut moved);
                if is_possible(&moved) {
                    earlier.copy_from_slice(&moved);
                    return Some(number.range(earlier));
                }
            }
        }
        None
    }

    fn count(&mut self, number: &Number) -> i64 {
        match self.scale {
            Scale::Full if number.high.is_some() => i64::MAX,
            Scale::UpTo(_) | Scale::Tiny => self.random.within(1..=FEW),
            _ => FEW,
        }
    }

    /// The length of something that is cheap enough to be as long as a `side`.
    fn length(&mut self, number: &Number, side: usize) -> i64 {
        match self.scale {
            Scale::Full => self.count(number),
            Scale::UpTo(_) | Scale::Tiny if self.random.chance(5) => 0,
            _ => side as i64,
        }
    }

    fn free(&mut self, number: &Number, range: RangeInclusive<i64>, id: NumberId) -> i64 {
        let (low, high) = (*range.start(), *range.end());
        let is_bounded = number.high.is_some();
        if let Some(pick) = self.plan.pick().filter(|_| is_bounded && number.role == Role::Free) {
            let earlier = self.format.own_numbers().take_while(|&(other, _)| other < id);
            let turn = earlier.filter(|(_, other)| other.role == Role::Free).count();
            return pick.value(range, turn % 2, 2, self.random);
        }
        match (self.scale, self.round) {
            (Scale::UpTo(_) | Scale::Tiny, _) if is_bounded => self.random.mostly_small(range),
            // A number with two values alternates, so that one input has both.
            (_, Some(round)) if high.abs_diff(low) == 1 => low + round as i64 % 2,
            (Scale::Full, None) if is_bounded => high,
            (Scale::Full, Some(_)) if is_bounded => self.random.within(range),
            _ => self.random.within(small(&range)),
        }
    }
}
