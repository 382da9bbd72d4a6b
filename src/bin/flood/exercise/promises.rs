//! Whether an input keeps what its description promises.

use super::board::{Address, Board};
use super::description::{Format, Number, Repeat, Sum, Until};
use super::grid_rule::{Border, Corners, GridRule};
use super::input_data::{InputData, MainGrid};
use super::way::Way;

/// Whether the sizes and the promised way count. A user may ask for a larger grid than the judge's,
/// and the judge's way may lead over rare cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    InRange,
    Any,
}

/// The error is the first promise that is broken.
type Kept = Result<(), String>;

macro_rules! require {
    ($holds:expr, $($otherwise:tt)+) => {
        $holds.then_some(()).ok_or_else(|| format!($($otherwise)+))?
    };
}

pub fn check(input: &InputData, format: &Format, outer: Option<MainGrid>, sides: Sides) -> Kept {
    check_part(input, format, outer, sides)?;
    for (repeat, rounds) in format.repeats.iter().zip(&input.repeats) {
        for sum in repeat.sums.iter().filter(|sum| !sum.is_assumed && sides == Sides::InRange) {
            let (total, most) = (total(sum, rounds, &repeat.body), sum.most.value(&input.numbers));
            require!(total <= most, "the sum of {} is {total}, which is over its limit", sum.name);
        }
        for round in rounds {
            require!(!looks_like_the_end(round, repeat), "a round begins with the terminator");
            check(round, &repeat.body, input.main_grid(format, outer), sides)?;
        }
    }
    Ok(())
}

fn total(sum: &Sum, rounds: &[InputData], body: &Format) -> i64 {
    let of_round = |round: &InputData| {
        let inner = body.repeats.iter().zip(&round.repeats);
        let inner = inner.map(|(repeat, rounds)| total(sum, rounds, &repeat.body));
        inner.fold(sum.term_in(body, &round.numbers), i64::saturating_add)
    };
    rounds.iter().map(of_round).fold(0, i64::saturating_add)
}

pub fn looks_like_the_end(round: &InputData, repeat: &Repeat) -> bool {
    let Until::Terminator(terminator) = &repeat.until else { return false };
    let mut words = round.leading_words(&repeat.body);
    terminator.split_whitespace().all(|ending| words.next().is_some_and(|word| word == ending))
}

/// Checks all but the rounds.
pub fn check_part(
    part: &InputData,
    format: &Format,
    outer: Option<MainGrid>,
    sides: Sides,
) -> Kept {
    let numbers = &part.numbers;
    let is_checked = |number: &Number| sides == Sides::InRange || !number.role.is_side();
    for (id, number) in format.own_numbers().filter(|(_, number)| is_checked(number)) {
        let (name, value) = (&number.name, numbers[id]);
        let range = number.range(numbers);
        require!(range.contains(&value), "{name} is {value}, which is out of its range");
        require!(number.allows(value, numbers), "{name} must be different from {value}");
    }
    for (rule, items) in format.lists.iter().zip(&part.lists) {
        let range = rule.range(numbers);
        for item in items {
            require!(range.contains(item), "{} is {item}, which is out of its range", rule.name);
        }
    }
    for (rule, edges) in format.graphs.iter().zip(&part.graphs) {
        require!(edges.len() as i64 == numbers[rule.edges], "edges are missing");
        rule.promises.broken(rule.nodes.value(numbers), edges).map_or(Ok(()), Err)?;
    }
    for (cell, &address) in format.named_cells.iter().zip(&part.named_cells) {
        let MainGrid { rule, board } = part.main_grid(format, outer).ok_or("there is no grid")?;
        let name = &cell.name;
        require!(board.contains(address), "{name} is off the grid");
        require!(!(cell.is_open && rule.walls.contains(board[address])), "{name} is a wall");
        if let Some(other) = cell.differs_from {
            let other_name = &format.named_cells[other].name;
            require!(part.named_cells[other] != address, "{name} is {other_name}");
        }
    }
    let mut named_cells = &part.named_cells[..];
    for (rule, board) in format.grids.iter().zip(&part.boards) {
        let (rule, named_cells) = (&rule.given(numbers), std::mem::take(&mut named_cells));
        check_grid(board, rule)?;
        if sides == Sides::InRange {
            let most = rule.most_cells.unwrap_or(usize::MAX);
            require!(board.cells.len() <= most, "the grid has over {most} cells");
            let way = rule.is_goal_reachable.then(|| Way::of(rule, board, named_cells)).flatten();
            let is_cut_off = way.is_some_and(|way| !way.exists(rule, board));
            require!(!is_cut_off, "no way leads to the goal without a wall or a rare cell");
        }
    }
    Ok(())
}

fn check_grid(board: &Board, rule: &GridRule) -> Kept {
    let is_allowed = || board.cells.iter().all(|&symbol| rule.allows(symbol));
    require!(rule.varying.is_empty() || is_allowed(), "a cell is out of its range");
    if rule.is_permutation {
        let distinct = std::collections::BTreeSet::from_iter(&board.cells).len();
        let is_whole = distinct == board.cells.len() && distinct == rule.open.len();
        require!(is_whole, "the grid is not a permutation");
    }
    for mark in &rule.marks {
        let found = board.cells.iter().filter(|&&symbol| symbol == mark.symbol).count();
        require!(mark.count.contains(&found), "the grid has {found} of '{}'", mark.symbol);
    }
    let open_cells = || board.addresses(|symbol| !rule.walls.contains(symbol));
    require!(!rule.is_never_all_wall || open_cells().next().is_some(), "the grid is all wall");
    if rule.border == Border::Walled {
        require!(open_cells().all(|address| board.is_inside(address, 1)), "the border has a gap");
    } else if rule.border == Border::OneOpening {
        let openings = open_cells().take_while(|at| at.row == 0 && at.level == 0).count();
        require!(openings == 1, "the top row has {openings} openings");
    }
    let is_open = |address: Address| !rule.walls.contains(board[address]);
    let are_open = board.corners(rule.margin()).is_some_and(|ends| ends.into_iter().all(is_open));
    require!(rule.corners != Corners::OpenEnds || are_open, "an end is a wall");
    Ok(())
}
