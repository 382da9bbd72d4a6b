//! Keeps an input within the sums of its description, and to a size that can be made and judged.

use super::part::PartGenerator;
use super::plan::{HardCase, Pick, Scale};
use super::shapes::Shape;
use crate::exercise::board::Axis;
use crate::exercise::bound::NumberId;
use crate::exercise::description::{End, Format, Number, Repeat, Role, Sum};
use crate::exercise::graph::GraphRule;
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

impl PartGenerator<'_> {
    /// Moves the numbers until they suit each other, the limits and the `allowances`.
    pub fn fit(&mut self, allowances: &[Allowance]) {
        let (format, plan) = (self.format, self.plan);
        let is_asked_for = matches!(self.scale, Scale::Exactly(_));
        if !is_asked_for {
            if !format.has_room(&self.numbers, 1) {
                let least = format.numbers_at(End::Low, &self.numbers);
                self.numbers = format.settled(&least, |id, _| least[id].max(self.numbers[id]));
            }
            let kept = Some(Role::Side(Axis::Level)).filter(|_| plan.has_highest_counts());
            let gives_way = |_, side: &Number| side.role.is_side() && Some(side.role) != kept;
            self.lower(gives_way, |numbers| grids_fit(format, numbers));
        }
        for repeat in &format.repeats {
            let has_full_rounds = self.scale == Scale::Full && !plan.has_highest_counts();
            if let Some(count) = has_full_rounds.then(|| format.free_count(repeat)).flatten() {
                let wanted = full_rounds(repeat, &self.numbers).min(self.numbers[repeat.count]);
                self.numbers[repeat.count] = count.nearest(wanted.max(1), &self.numbers);
            }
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
            // In `n + m`, each number gets an input in which it has all the room.
            let mut terms = format.own_numbers().filter(|&(id, it)| is_in_term(id, it));
            let spared = match plan.hard_case {
                Some(HardCase::Values(Pick::Falling)) => terms.next(),
                Some(HardCase::Values(Pick::Rising)) => terms.last(),
                _ => None,
            };
            let fits = |numbers: &[i64]| allowance.spare(format, numbers).most >= 0;
            self.cap(&|id, it| is_in_term(id, it) && spared.is_some_and(|it| it.0 != id), &fits);
            self.lower(is_in_term, fits);
        }
        format.graphs.iter().for_each(|graph| self.fit_graph(graph));
        // Marks all over a grid would hide its shape.
        let spread = if self.scale == Scale::Full && plan.hard_case.is_none() { 4 } else { 1 };
        let counts_marks = |id, number: &Number| {
            !number.role.is_size() && format.grids.iter().any(|grid| grid.mentions(id))
        };
        self.cap(&counts_marks, &|numbers| format.has_room(numbers, spread));
    }

    /// Takes no more nodes than its edges can serve, and then as many edges as suit its shape.
    fn fit_graph(&mut self, graph: &GraphRule) {
        let (shape, is_full) = (self.plan.shape, self.scale == Scale::Full);
        let most = self.numbers[graph.edges];
        let own = self.format.own_number(graph.edges);
        let has_choice = own.is_some_and(Number::is_open) && !graph.promises.is_tree;
        let needed = |nodes: i64| match shape {
            Shape::Diamonds | Shape::Hub if has_choice => shape.usual_edges(nodes),
            Shape::Dense if has_choice && is_full => shape.usual_edges(nodes) / 20 * 9,
            _ => 0,
        };
        self.cap(&|id, _| graph.nodes.mentions(id), &|numbers| {
            let nodes = graph.nodes.value(numbers);
            needed(nodes).max(*graph.promises.edge_counts(nodes).start()) <= most
        });
        let nodes = graph.nodes.value(&self.numbers).max(1);
        let usual = shape.usual_edges(nodes);
        let wanted = match shape {
            Shape::Path | Shape::Star | Shape::Diamonds | Shape::Hub => usual,
            _ if self.scale.is_random() => self.random.within(0..=usual),
            _ => usual.saturating_mul(if is_full { 5 } else { 1 }),
        };
        // No more than its two parts can hold, so that they stay two.
        let room = match shape {
            Shape::Split => *graph.promises.edge_counts(nodes / 2).end(),
            Shape::Bipartite => (nodes / 2).saturating_mul(nodes - nodes / 2),
            _ => most,
        };
        if own.is_some() {
            let (fewest, possible) = graph.promises.edge_counts(nodes).into_inner();
            self.numbers[graph.edges] = wanted.min(room).min(most).clamp(fewest, possible);
            self.format.clamp_to_ranges(&mut self.numbers, graph.edges);
        }
    }

    /// Lowers the numbers that go `first`; and then, if that is not enough, all sizes.
    fn lower(&mut self, first: impl Fn(NumberId, &Number) -> bool, fits: impl Fn(&[i64]) -> bool) {
        self.cap(&first, &fits);
        self.cap(&|id, number| first(id, number) || number.role != Role::Free, &fits);
    }

    /// Finds the highest cap for the numbers that are `capped` with which the input `fits`.
    fn cap(&mut self, capped: &dyn Fn(NumberId, &Number) -> bool, fits: &dyn Fn(&[i64]) -> bool) {
        let (format, numbers) = (self.format, &self.numbers);
        let values = format.own_numbers().filter(|&(id, it)| capped(id, it));
        let highest = values.map(|(id, _)| numbers[id]).max();
        let Some(mut too_high) = highest.filter(|_| !fits(numbers)) else { return };
        let least = format.numbers_at(End::Low, numbers);
        let with_cap = |cap: i64| {
            format.settled(numbers, |id, number| match capped(id, number) {
                true => numbers[id].min(cap.max(least[id])),
                false => numbers[id],
            })
        };
        let mut fitting = 0;
        while too_high > fitting + 1 {
            // From below, because most rounds of a long repeat are small.
            let middle = fitting + ((too_high - fitting) / 2).min(fitting + 2);
            *(if fits(&with_cap(middle)) { &mut fitting } else { &mut too_high }) = middle;
        }
        self.numbers = with_cap(fitting);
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
    format.grids.iter().all(|grid| grid.cells_within(0, numbers) <= most(grid))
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
    format.grids.iter().map(|grid| grid.cells_within(0, numbers)).fold(0, i64::saturating_add)
}
