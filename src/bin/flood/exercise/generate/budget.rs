//! Keeps an input within the sums of its description, and to a size that can be made and judged.

use super::plan::{Plan, Scale};
use crate::exercise::board::Axis;
use crate::exercise::bound::NumberId;
use crate::exercise::description::{End, Format, Number, Repeat, Role, Sum};
use crate::exercise::grid_rule::GridRule;

/// The weight at which lists and repeats stop growing. A cell weighs 1.
pub const ROOM: i64 = 32_000_000;
/// Each shape gets an input, so those have fewer rounds.
const FEW_ROUNDS_ROOM: i64 = 4_000_000;
const NUMBER: i64 = 4;
const EDGE: i64 = 8;
const ROUND: i64 = 16;
/// A larger grid is made only when it is asked for by its size.
const MAX_CELLS: i64 = 25_000_000;
/// If there are more grids than this, they share the cells that this many could have.
const MAX_GRIDS: i64 = 4;

/// Something that adds up over the parts of an input.
#[derive(Clone, Copy)]
pub enum Measure<'a> {
    Weight,
    Sum(&'a Sum),
}

impl Measure<'_> {
    /// Of an input with these `numbers`, whose rounds have theirs at that `end` of their ranges.
    pub fn total(self, format: &Format, numbers: &[i64], end: End) -> i64 {
        let own = match self {
            Measure::Weight => own_weight(format, numbers),
            Measure::Sum(sum) => sum.term_in(format, numbers),
        };
        let rounds = |repeat: &Repeat| {
            self.round(repeat, numbers, end).saturating_mul(numbers[repeat.count].max(0))
        };
        format.repeats.iter().map(rounds).fold(own, i64::saturating_add)
    }

    pub fn round(self, repeat: &Repeat, outer: &[i64], end: End) -> i64 {
        self.total(&repeat.body, &repeat.body.numbers_at(end, outer), end)
    }
}

/// How much of a measure a part of the input may have.
#[derive(Clone, Copy)]
pub struct Allowance<'a> {
    pub measure: Measure<'a>,
    pub most: i64,
}

impl<'a> Allowance<'a> {
    /// What is left for larger rounds, in the smallest input with these `numbers`.
    pub fn spare(self, format: &Format, numbers: &[i64]) -> Allowance<'a> {
        // The grids outside all repeats have a limit of their own.
        let is_exempt = format.part == 0 && matches!(self.measure, Measure::Weight);
        let exempt = if is_exempt { own_cells(format, numbers) } else { 0 };
        let least = self.measure.total(format, numbers, End::Low) - exempt;
        Allowance { most: self.most.saturating_sub(least), ..self }
    }

    /// What `sum` leaves for larger rounds, where all those of `repeat` are as small as can be.
    pub fn spare_of(sum: &'a Sum, repeat: &Repeat, numbers: &[i64]) -> Allowance<'a> {
        let measure = Measure::Sum(sum);
        let least = measure.round(repeat, numbers, End::Low).saturating_mul(numbers[repeat.count]);
        Allowance { measure, most: sum.most.value(numbers).saturating_sub(least) }
    }

    /// Whether an input that goes over it is not valid.
    pub fn is_stated(self) -> bool {
        matches!(self.measure, Measure::Sum(sum) if !sum.is_assumed)
    }
}

/// The numbers of one part, while they are lowered to fit.
pub struct Fitter<'a> {
    pub format: &'a Format,
    pub numbers: &'a mut Vec<i64>,
}

impl Fitter<'_> {
    /// Each of the `retries` after the first halves the rounds.
    pub fn fit(&mut self, plan: Plan, scale: Scale, allowances: &[Allowance], retries: u32) {
        let format = self.format;
        let is_asked_for = matches!(scale, Scale::Exactly(_));
        if !is_asked_for {
            let kept = Some(Role::Side(Axis::Level)).filter(|_| plan.has_highest_counts());
            let gives_way = |_, side: &Number| side.role.is_side() && Some(side.role) != kept;
            self.lower(gives_way, |numbers| grids_fit(format, numbers));
        }
        if scale == Scale::Full && !plan.has_highest_counts() {
            self.lower_counts(full_rounds);
        }
        for repeat in &format.repeats {
            for sum in &repeat.sums {
                let fits = |numbers: &[i64]| Allowance::spare_of(sum, repeat, numbers).most >= 0;
                self.lower(|id, _| id == repeat.count, fits);
            }
        }
        for allowance in allowances.iter().filter(|it| it.is_stated() || !is_asked_for) {
            let is_in_term = |id, _: &Number| match allowance.measure {
                Measure::Sum(sum) => sum.part == format.part && sum.term.mentions(id),
                Measure::Weight => false,
            };
            self.lower(is_in_term, |numbers| allowance.spare(format, numbers).most >= 0);
        }
        if retries > 1 {
            self.lower_counts(|repeat, numbers| numbers[repeat.count] >> (retries - 1));
        }
        // Marks all over a grid would hide its shape.
        self.fit_marks(if scale == Scale::Full && plan.hard_case.is_none() { 4 } else { 1 });
    }

    /// Lowers the counts that nothing else depends on to the `most` for their repeat.
    fn lower_counts(&mut self, most: impl Fn(&Repeat, &[i64]) -> i64) {
        for repeat in &self.format.repeats {
            if let Some(count) = self.format.free_count(repeat) {
                let wanted = most(repeat, self.numbers).max(1).min(self.numbers[repeat.count]);
                self.numbers[repeat.count] = count.nearest(wanted, self.numbers);
            }
        }
    }

    /// Lowers the numbers that count marks until the grids have so many cells for each.
    fn fit_marks(&mut self, cells_for_each: usize) {
        for grid in &self.format.grids {
            let counts = |id, number: &Number| !number.role.is_size() && grid.mentions(id);
            if self.format.own_numbers().any(|(id, number)| counts(id, number)) {
                self.cap(&counts, &|numbers| {
                    let [levels, rows, cols] = grid.sides().map(|id| numbers[id].max(0) as usize);
                    let inner = |side: usize| side.saturating_sub(2 * grid.margin());
                    let cells = levels * inner(rows) * inner(cols);
                    grid.given(numbers).required_mark_count() <= cells / cells_for_each
                });
            }
        }
    }

    /// Lowers the numbers that go `first`; and then, if that is not enough, all sizes.
    fn lower(&mut self, first: impl Fn(NumberId, &Number) -> bool, fits: impl Fn(&[i64]) -> bool) {
        self.cap(&first, &fits);
        self.cap(&|id, number| first(id, number) || number.role != Role::Free, &fits);
    }

    /// Finds the highest cap for the numbers that are `capped` with which the input `fits`.
    fn cap(&mut self, capped: &dyn Fn(NumberId, &Number) -> bool, fits: &dyn Fn(&[i64]) -> bool) {
        if fits(self.numbers) {
            return;
        }
        let with_cap = |cap: i64| {
            let mut numbers = self.numbers.clone();
            for (id, number) in self.format.own_numbers() {
                let wanted = if capped(id, number) { numbers[id].min(cap) } else { numbers[id] };
                numbers[id] = number.nearest(wanted, &numbers);
            }
            for graph in self.format.graphs.iter().filter(|it| it.edges >= self.format.inherited) {
                let needed = *graph.promises.edge_counts(graph.nodes.value(&numbers)).start();
                numbers[graph.edges] = numbers[graph.edges].max(needed);
            }
            numbers
        };
        let (mut fitting, mut too_high) = (0, self.numbers.iter().copied().fold(0, i64::max));
        while too_high - fitting > 1 {
            let middle = fitting + (too_high - fitting) / 2;
            if fits(&with_cap(middle)) {
                fitting = middle;
            } else {
                too_high = middle;
            }
        }
        *self.numbers = with_cap(fitting);
    }
}

/// How many rounds of `repeat` can be at full size.
fn full_rounds(repeat: &Repeat, numbers: &[i64]) -> i64 {
    let by_sum = |sum: &Sum| {
        sum.most.value(numbers) / Measure::Sum(sum).round(repeat, numbers, End::High).max(1)
    };
    let by_weight = FEW_ROUNDS_ROOM / Measure::Weight.round(repeat, numbers, End::Low);
    repeat.sums.iter().map(by_sum).fold(by_weight, i64::min)
}

/// If a round chooses a side, that round shortens it.
fn grids_fit(format: &Format, numbers: &[i64]) -> bool {
    let largest = MAX_CELLS.min(MAX_GRIDS * MAX_CELLS / format.grids.len().max(1) as i64);
    let most = |grid: &GridRule| grid.most_cells.map_or(largest, |most| largest.min(most as i64));
    let mut bodies = format.repeats.iter().map(|repeat| &repeat.body);
    format.grids.iter().all(|grid| cells(grid, numbers) <= most(grid))
        && bodies.all(|body| grids_fit(body, &body.numbers_at(End::Low, numbers)))
}

/// All but the rounds.
pub fn own_weight(format: &Format, numbers: &[i64]) -> i64 {
    let weight = |count: i64, each: i64| count.max(0).saturating_mul(each);
    let lists = format.lists.iter().map(|list| weight(numbers[list.length], NUMBER));
    let graphs = format.graphs.iter().map(|graph| {
        weight(numbers[graph.edges], EDGE).max(weight(graph.nodes.value(numbers), NUMBER))
    });
    lists.chain(graphs).chain([own_cells(format, numbers)]).fold(ROUND, i64::saturating_add)
}

fn own_cells(format: &Format, numbers: &[i64]) -> i64 {
    format.grids.iter().map(|grid| cells(grid, numbers)).fold(0, i64::saturating_add)
}

fn cells(grid: &GridRule, numbers: &[i64]) -> i64 {
    grid.sides().map(|id| numbers[id].max(0)).into_iter().fold(1, i64::saturating_mul)
}
