//! Where all the rounds at full size would be too much, a statement limits a sum. If the description
//! states none, the usual one is assumed: all rounds together are no larger than one can be.

use super::bound::{Bound, Operator};
use super::description::{End, Format, Number, Sum};

/// Rounds may add up to this many cells, numbers, nodes or edges without a sum.
const MAX_TOTAL: i64 = 4_000_000;

/// Something that adds up over the rounds, and how much one part of the input can have of it.
struct Amount {
    sum: Sum,
    least: i64,
    most: i64,
}

pub fn assume(format: &mut Format) {
    assume_within(format, &[], &[]);
}

/// Returns what adds up in `format`, but for what the `stated` sums around it limit.
fn assume_within(format: &mut Format, outer: &[i64], stated: &[Sum]) -> Vec<Amount> {
    let highest = format.numbers_at(End::High, outer);
    let mut amounts = own_amounts(format, outer, stated);
    for index in 0..format.repeats.len() {
        let rounds = highest[format.repeats[index].count];
        let count = format.free_count(&format.repeats[index]);
        let kept_rounds = count.map_or(rounds, |count| count.low.value(&highest)).max(1);
        let repeat = &mut format.repeats[index];
        let stated = [stated, &repeat.sums].concat();
        for Amount { sum, least, most } in assume_within(&mut repeat.body, &highest, &stated) {
            let least_total = least.saturating_mul(kept_rounds);
            let mut total = most.saturating_mul(rounds);
            if total > MAX_TOTAL && rounds > 1 {
                // Rounds that cannot be dropped need room too.
                total = if least_total > most { most.saturating_add(least_total) } else { most };
                repeat.sums.push(Sum { most: Bound::Fixed(total), ..sum.clone() });
            }
            amounts.push(Amount { sum, least: least_total, most: total });
        }
        let own_stated = repeat.sums.iter().filter(|sum| !sum.is_assumed);
        amounts.extend(own_stated.map(|sum| Amount {
            sum: Sum { is_assumed: true, ..sum.clone() },
            least: 0,
            most: sum.most.value(&highest),
        }));
    }
    amounts
}

/// Each length or count that `format` chooses, and the cells of each grid whose size it chooses.
fn own_amounts(format: &Format, outer: &[i64], stated: &[Sum]) -> Vec<Amount> {
    let own = |id| format.own_number(id);
    let is_count = |number: &Number| number.role.is_size() && !number.role.is_side();
    let counts = format.own_numbers().filter(|(_, number)| is_count(number) && number.is_open());
    let mut terms = Vec::from_iter(counts.map(|(id, it)| (it.name.clone(), Bound::Earlier(id))));
    for grid in &format.grids {
        let formula = |id| own(id).filter(|side| side.is_derived).map(|side| side.low.clone());
        let [level, row, col] = grid.sides().map(|id| formula(id).unwrap_or(Bound::Earlier(id)));
        let cells = level.join(Operator::Times, row).join(Operator::Times, col);
        let most = Bound::Fixed(grid.most_cells.map_or(i64::MAX, |most| most as i64));
        let sides = grid.sides().into_iter().skip(!grid.has_levels as usize);
        let name = |id| own(id).map(|side| &*side.name).filter(|name| !name.contains(' '));
        let names: Option<Vec<&str>> = sides.map(name).collect();
        let name = names.map_or("the cells".into(), |names| names.join("*"));
        terms.push((name, cells.join(Operator::Min, most)));
    }
    let is_limited = |id| stated.iter().any(|sum| sum.part == format.part && sum.term.mentions(id));
    terms.retain(|(_, term)| {
        let chosen = format.own_numbers().filter(|&(id, it)| it.is_open() && term.mentions(id));
        let chosen = Vec::from_iter(chosen.map(|(id, _)| id));
        !chosen.is_empty() && !chosen.into_iter().any(is_limited)
    });
    let amount = |(name, term): (String, Bound)| {
        let [least, most] =
            [End::Low, End::High].map(|end| term.value(&format.numbers_at(end, outer)));
        let sum = Sum { name, term, part: format.part, most: Bound::Fixed(most), is_assumed: true };
        Amount { sum, least, most }
    };
    terms.into_iter().map(amount).collect()
}
