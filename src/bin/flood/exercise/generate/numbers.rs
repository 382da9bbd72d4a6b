//! Chooses the numbers of an input: its sides, its counts and the rest.

use super::part::PartGenerator;
use super::plan::Scale;
use super::random::small;
use super::shapes::Shape;
use crate::exercise::board::Axis;
use crate::exercise::description::{Number, Role, FEW};
use gridflood::Size;

impl PartGenerator<'_> {
    /// For this `round` of a repeat, or for the whole input. `None` if a range is empty.
    pub fn choose_numbers(&mut self, round: Option<usize>) -> Option<()> {
        let size = self.size();
        let [rows, cols] = [size.rows, size.cols].map(|side| side as i64);
        let (is_full, is_random) = (self.scale == Scale::Full, self.scale.is_random());
        for number in &self.format.numbers {
            self.make_room_for(number)?;
            let (low, high) = number.range(&self.numbers).into_inner();
            let wanted = match number.role {
                Role::Side(Axis::Row) if self.plan.shape == Shape::Row => low,
                Role::Side(Axis::Col) if self.plan.shape == Shape::Column => low,
                Role::SquareSide if self.scale == Scale::Tiny => low + rows % 4,
                Role::Side(Axis::Row) | Role::SquareSide => rows,
                Role::Side(Axis::Col) => cols,
                Role::Limit | Role::Free => self.free(number, round),
                // `fit` lowers it to suit the nodes.
                Role::Edges => high,
                _ if is_full => number.high.as_ref().map_or(FEW, |_| high),
                Role::Side(Axis::Level) | Role::Rounds if is_random => self.random.within(1..=FEW),
                Role::Side(Axis::Level) | Role::Rounds => FEW,
                Role::Lines if !is_random => FEW,
                _ if is_random && self.random.chance(5) => 0,
                Role::Nodes => rows,
                Role::Lines | Role::Length => cols,
            };
            let is_asked_for = matches!(self.scale, Scale::Exactly(_))
                && matches!(number.role, Role::Side(Axis::Row | Axis::Col) | Role::SquareSide)
                && low < high;
            let value = if is_asked_for { wanted } else { number.nearest(wanted, &self.numbers) };
            self.numbers.push(value);
        }
        Some(())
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
                let mut sides = [short, 1 + random.below(12 / short)];
                random.shuffle(&mut sides);
                Size::new(sides[0], sides[1])
            }
        }
    }

    /// If the range of `number` is empty, an earlier number moves, as `a` must for `b in a+1..n`.
    fn make_room_for(&mut self, number: &Number) -> Option<()> {
        let is_possible = |earlier: &[i64]| number.allows(number.nearest(0, earlier), earlier);
        if is_possible(&self.numbers) {
            return Some(());
        }
        let (low, high) = number.range(&self.numbers).into_inner();
        let gap = low.saturating_sub(high).max(1);
        let moved = |id: usize, by: i64| {
            let mut numbers = self.numbers.clone();
            numbers[id] = numbers[id].saturating_add(by);
            self.format.clamp_to_ranges(&mut numbers, id);
            numbers
        };
        let movers = (self.format.inherited..self.numbers.len()).filter(|&id| number.mentions(id));
        let mut moves = movers.flat_map(|id| [moved(id, -gap), moved(id, gap)]);
        self.numbers = moves.find(|numbers| is_possible(numbers))?;
        Some(())
    }

    fn free(&mut self, number: &Number, round: Option<usize>) -> i64 {
        let range = number.range(&self.numbers);
        let (low, high) = (*range.start(), *range.end());
        match (self.plan.pick(), round) {
            _ if number.high.is_none() => self.random.within(small(&range)),
            (Some(pick), _) if number.role == Role::Free => {
                let earlier = &self.format.numbers[..self.numbers.len() - self.format.inherited];
                let turn = earlier.iter().filter(|other| other.role == Role::Free).count();
                pick.value(range, turn % 2, 2, self.random)
            }
            _ if self.scale.is_random() => self.random.mostly_small(range),
            // A number with two values alternates, so that one input has both.
            (_, Some(round)) if high.abs_diff(low) == 1 => low + round as i64 % 2,
            _ if self.scale != Scale::Full => self.random.within(small(&range)),
            (_, Some(_)) => self.random.within(range),
            (_, None) => high,
        }
    }
}
