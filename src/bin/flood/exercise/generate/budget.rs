//! Keeps an input to a size that can be made and judged.
//!
//! Where the counts of a description multiply to more than that, there are two ways out: a few
//! rounds that are each as large as can be, or all the rounds, of which most are small.

use super::numbers::{NumberChooser, Scale};
use super::plan::Plan;
use super::random::Random;
use crate::exercise::board::Axis;
use crate::exercise::description::{Format, Role};

/// Repeats stop growing at this many cells and lines. A statement that allows more usually
/// limits their sum.
pub const MAX_ITEMS: usize = 4_000_000;
/// When the rounds share the room, a round and an edge count for this many cells.
const ROUND: usize = 3;
const EDGE: usize = 2;

/// What the rounds and lists of a part of an input come to, when the rounds are few and large.
#[derive(Default)]
struct Estimate {
    item_count: usize,
    largest_grid: usize,
    /// Whether fewer rounds made each round smaller too, so that nothing is at full size.
    has_collapsed: bool,
}

/// The room that the repeats of `format` need, if a few large rounds make a useful input.
pub fn room_for_large_rounds(format: &Format, plan: Plan) -> Option<usize> {
    let (estimate, _) = estimate(format, plan, &[], None)?;
    let limit = MAX_ITEMS + MAX_ITEMS.max(estimate.largest_grid);
    // The estimate is of one round, and the others may be larger.
    (estimate.item_count <= limit && !estimate.has_collapsed).then_some(2 * limit)
}

/// Lowers each count until its rounds fit into `MAX_ITEMS`. Tells whether that shrinks the rounds.
pub fn drop_rounds(format: &Format, plan: Plan, numbers: &mut [i64]) -> bool {
    // A line is about as much work as this many cells.
    const LINE: usize = 16;
    let mut has_collapsed = false;
    for (id, number) in format.own_numbers() {
        if !matches!(number.role, Role::Rounds | Role::Lines) || number.is_derived {
            continue;
        }
        let one_round = |numbers: &[i64]| {
            let repeats = format.repeats.iter().filter(|repeat| repeat.count == id);
            total(repeats.map(|repeat| round(&repeat.body, plan, numbers).item_count))
        };
        let before = one_round(numbers);
        let most = (MAX_ITEMS / before.saturating_add(LINE)).max(1) as i64;
        if numbers[id] > most {
            numbers[id] = number.nearest(most, numbers);
            format.clamp_to_ranges(numbers);
            has_collapsed |= one_round(numbers) < before / 2;
        }
    }
    has_collapsed
}

/// With the cells of its own grids.
fn estimate(
    format: &Format,
    plan: Plan,
    outer: &[i64],
    round_index: Option<usize>,
) -> Option<(Estimate, usize)> {
    let random = &mut Random(!0);
    let mut chooser =
        NumberChooser { format, scale: Scale::Full, plan, round: round_index, random };
    let mut numbers = chooser.numbers(outer, usize::MAX)?;
    let has_collapsed = drop_rounds(format, plan, &mut numbers);
    chooser.fit_graphs(&mut numbers);
    let mut sum = Estimate { item_count: items(format, &numbers), largest_grid: 0, has_collapsed };
    for repeat in &format.repeats {
        let one = round(&repeat.body, plan, &numbers);
        sum.item_count = sum
            .item_count
            .saturating_add(one.item_count.saturating_mul(amount(numbers[repeat.count])));
        sum.largest_grid = sum.largest_grid.max(one.largest_grid);
        sum.has_collapsed |= one.has_collapsed;
    }
    Some((sum, cells(format, &numbers)))
}

fn round(body: &Format, plan: Plan, outer: &[i64]) -> Estimate {
    let (inner, cells) = estimate(body, plan, outer, Some(0)).unwrap_or_default();
    let item_count = total([1, cells, inner.item_count]);
    Estimate { item_count, largest_grid: inner.largest_grid.max(cells), ..inner }
}

/// Lowers the largest sizes until the smallest input with these `numbers` fits into `room`.
pub fn fit(format: &Format, numbers: &mut Vec<i64>, room: usize, counts_own_grids: bool) {
    let fits = |numbers: &[i64]| {
        let exempt = if counts_own_grids { 0 } else { cells(format, numbers) };
        least_items(format, numbers) - exempt <= room
    };
    if fits(numbers) {
        return;
    }
    let capped = |cap: i64| {
        let mut capped = numbers.clone();
        for (id, number) in format.own_numbers() {
            let wanted = if number.role == Role::Free { capped[id] } else { capped[id].min(cap) };
            capped[id] = number.nearest(wanted, &capped);
        }
        capped
    };
    let (mut fitting, mut too_large) = (0, numbers.iter().copied().max().unwrap_or(0).max(0));
    while too_large - fitting > 1 {
        let middle = fitting + (too_large - fitting) / 2;
        if fits(&capped(middle)) {
            fitting = middle;
        } else {
            too_large = middle;
        }
    }
    *numbers = capped(fitting);
}

/// The item count of an input with these `numbers` whose rounds are as small as can be.
pub fn least_items(format: &Format, numbers: &[i64]) -> usize {
    let rounds = format.repeats.iter().map(|repeat| {
        least_round(&repeat.body, numbers).saturating_mul(amount(numbers[repeat.count]))
    });
    total(rounds.chain([own_items(format, numbers)]))
}

pub fn least_round(body: &Format, outer: &[i64]) -> usize {
    let mut numbers = outer[..body.inherited].to_vec();
    for number in &body.numbers {
        numbers.push(number.low.value(&numbers));
    }
    least_items(body, &numbers)
}

/// All but the rounds.
pub fn own_items(format: &Format, numbers: &[i64]) -> usize {
    total([ROUND, cells(format, numbers), items(format, numbers)])
}

fn cells(format: &Format, numbers: &[i64]) -> usize {
    total(format.grids.iter().map(|grid| {
        let sides = Axis::ALL.map(|axis| amount(numbers[grid.sides[axis]]));
        sides.into_iter().fold(1, usize::saturating_mul)
    }))
}

fn items(format: &Format, numbers: &[i64]) -> usize {
    let graphs = format.graphs.iter().map(|graph| {
        amount(numbers[graph.edges]).saturating_mul(EDGE).max(amount(graph.nodes.value(numbers)))
    });
    total(format.lists.iter().map(|list| amount(numbers[list.length])).chain(graphs))
}

fn amount(number: i64) -> usize {
    usize::try_from(number.max(0)).unwrap_or(usize::MAX)
}

fn total(amounts: impl IntoIterator<Item = usize>) -> usize {
    amounts.into_iter().fold(0, usize::saturating_add)
}
