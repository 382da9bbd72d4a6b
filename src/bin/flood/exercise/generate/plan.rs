//! What an input is to be like, and which large inputs are hard for a description.

use super::random::Random;
use super::shapes::Shape;
use crate::exercise::description::Format;
use crate::exercise::grid_rule::{GridRule, MarkRule};
use gridflood::Size;
use std::ops::RangeInclusive;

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

#[derive(Clone, Copy)]
pub struct Plan {
    pub shape: Shape,
    /// The percentage of walls in noise.
    pub density: usize,
    pub hard_case: Option<HardCase>,
}

/// What makes an input hard, apart from its size and its shape.
#[derive(Clone, Copy, PartialEq)]
pub enum HardCase {
    /// Half the open cells are marks or rare cells.
    Crowded,
    /// No mark or rare cell that may be absent.
    Bare,
    Values(Pick),
    /// All open cells are alike, and one cell breaks the shape's pattern.
    OneCellChanged,
    /// Every count is as high as it can be, and the rounds share the room.
    HighestCounts,
    /// The ends, the letters and the number of marks are random too.
    Wild,
}

/// How the numbers that are not sizes are chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Top,
    Bottom,
    Rising,
    Falling,
    Random,
}

impl Pick {
    /// The value for the `index`th of `count` numbers. The range must not be empty.
    pub fn value(
        self,
        range: RangeInclusive<i64>,
        index: usize,
        count: usize,
        random: &mut Random,
    ) -> i64 {
        let (low, high) = (*range.start() as i128, *range.end() as i128);
        let climbed = || (high - low) * index as i128 / (count.max(2) - 1) as i128;
        match self {
            Pick::Top => high as i64,
            Pick::Bottom => low as i64,
            Pick::Rising => (low + climbed()) as i64,
            Pick::Falling => (high - climbed()) as i64,
            Pick::Random => random.within(range),
        }
    }
}

impl Plan {
    pub fn plain(shape: Shape) -> Plan {
        Plan { shape, density: 30, hard_case: None }
    }

    /// For a small input.
    pub(super) fn any(format: &Format, random: &mut Random) -> Plan {
        let shapes = if format.graphs.is_empty() { &Shape::GRIDS[..] } else { &Shape::GRAPHS };
        let shape =
            if random.chance(65) { Shape::Noise } else { shapes[random.below(shapes.len())] };
        // Moves that jump or break walls only matter where most cells are wall.
        Plan { shape, density: random.below(80), hard_case: Some(HardCase::Wild) }
    }

    pub(super) fn with(self, hard_case: HardCase) -> Plan {
        Plan { hard_case: Some(hard_case), ..self }
    }

    /// The inputs to try at full size: each shape that suits `format`, and then the hard cases.
    pub fn large(format: &Format) -> Vec<Plan> {
        let parts = format.parts();
        let grids = || parts.iter().flat_map(|part| &part.grids);
        let mut shapes = shapes_for(format);
        let has_named_cells = parts.iter().any(|part| !part.named_cells.is_empty());
        if grids().any(|grid| grid.has_free_ends() && (has_named_cells || !grid.marks.is_empty())) {
            shapes.push(Shape::OneExit);
        }
        let mut plans: Vec<Plan> = shapes.into_iter().map(Plan::plain).collect();
        let [wide, long] = match format.has_graphs() && format.first_grid().is_none() {
            true => [Shape::Sparse, Shape::Path],
            false => [Shape::Open, Shape::SnakeAcross],
        };
        let mut add = |hard_case: HardCase, shapes: &[Shape]| {
            plans.extend(shapes.iter().map(|&shape| Plan::plain(shape).with(hard_case)));
        };
        if grids().any(|grid| !grid.is_permutation) {
            add(HardCase::OneCellChanged, &[Shape::Open, Shape::Checkerboard, Shape::SnakeAcross]);
        }
        if grids().any(has_optional_cells) {
            add(HardCase::Crowded, &[Shape::Open, Shape::Maze]);
            add(HardCase::Bare, &[wide, long]);
        }
        if parts.iter().any(|part| has_values(part)) {
            let both = [wide, long];
            let has_shapes = format.has_graphs() || format.first_grid().is_some();
            for pick in [Pick::Top, Pick::Bottom, Pick::Random] {
                add(HardCase::Values(pick), if has_shapes { &both } else { &both[..1] });
            }
            add(HardCase::Values(Pick::Rising), &[wide]);
            add(HardCase::Values(Pick::Falling), &[wide]);
        }
        if !format.repeats.is_empty() || grids().any(|grid| grid.has_levels) {
            add(HardCase::HighestCounts, &[wide]);
        }
        plans
    }

    /// What a report calls its input at full size.
    pub fn title(self, format: &Format) -> String {
        let has_shape =
            format.first_grid().is_some() || format.has_graphs() || is_only_numbers(format);
        let input = match has_shape {
            true => format!("the shape {} at full size", self.shape.name()),
            false => "the full size".into(),
        };
        let hard_case = match self.hard_case {
            None | Some(HardCase::Wild) => return input,
            Some(HardCase::Crowded) => "crowded marks",
            Some(HardCase::Bare) => "the fewest marks",
            Some(HardCase::OneCellChanged) => "one cell changed",
            Some(HardCase::HighestCounts) => "the highest counts",
            Some(HardCase::Values(Pick::Top)) => "the highest numbers",
            Some(HardCase::Values(Pick::Bottom)) => "the lowest numbers",
            Some(HardCase::Values(Pick::Rising)) => "rising numbers",
            Some(HardCase::Values(Pick::Falling)) => "falling numbers",
            Some(HardCase::Values(Pick::Random)) => "random numbers",
        };
        format!("{input}, with {hard_case}")
    }

    pub(super) fn has_highest_counts(self) -> bool {
        self.hard_case == Some(HardCase::HighestCounts)
    }

    pub(super) fn is_wild(self) -> bool {
        self.hard_case == Some(HardCase::Wild)
    }

    /// Whether it has only the marks and rare cells that must be there.
    pub(super) fn is_bare(self) -> bool {
        matches!(self.hard_case, Some(HardCase::Bare | HardCase::OneCellChanged))
            || self.shape == Shape::OneExit
    }

    pub(super) fn pick(self) -> Option<Pick> {
        match self.hard_case {
            Some(HardCase::Values(pick)) => Some(pick),
            Some(HardCase::OneCellChanged) => Some(Pick::Bottom),
            // Their traps lead from the first node to the last, so a named start and goal must too.
            None if matches!(self.shape, Shape::Diamonds | Shape::Hub) => Some(Pick::Rising),
            _ => None,
        }
    }

    /// Where a few numbers are the whole input, the shape says how they are chosen.
    pub(super) fn at_full_size(self, format: &Format) -> Plan {
        let pick = match self.shape {
            _ if self.hard_case.is_some() || !is_only_numbers(format) => return self,
            Shape::Open => return self,
            Shape::Row => Pick::Rising,
            Shape::Column => Pick::Falling,
            Shape::Blocked => Pick::Bottom,
            _ => Pick::Random,
        };
        self.with(HardCase::Values(pick))
    }
}

/// The usual shapes that make a difference to `format`, or one shape if none does.
pub fn shapes_for(format: &Format) -> Vec<Shape> {
    let mut shapes = Vec::new();
    if format.first_grid().is_some() || is_only_numbers(format) {
        shapes.extend(Shape::GRIDS);
    }
    if format.has_graphs() {
        shapes.extend(Shape::GRAPHS);
    } else if shapes.is_empty() {
        shapes.push(Shape::Open);
    }
    shapes
}

/// A single number is left out: it is the size of its input.
pub fn is_only_numbers(format: &Format) -> bool {
    let ranges = format.numbers.iter().filter(|number| number.is_open() && number.high.is_some());
    format.is_flat() && ranges.count() > 1
}

fn has_optional_cells(grid: &GridRule) -> bool {
    !grid.rare.is_empty() || grid.marks.iter().any(MarkRule::is_optional)
}

fn has_values(format: &Format) -> bool {
    format.numbers.iter().any(|number| !number.role.is_size() && number.is_open())
        || !format.lists.is_empty()
        || format.repeats.iter().any(|repeat| !repeat.sums.is_empty())
        || format.grids.iter().any(|grid| grid.open.len() > 1 && !grid.is_permutation)
}
