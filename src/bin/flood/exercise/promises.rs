//! Whether an input keeps what its description promises.

use super::board::Board;
use super::description::{Format, Repeat, Sum, Until};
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

/// The error is the first promise that `input_data` breaks.
pub fn check(
    input_data: &InputData,
    format: &Format,
    outer: Option<MainGrid>,
    sides: Sides,
) -> Result<(), String> {
    check_own_part(input_data, format, outer, sides)?;
    for (repeat, rounds) in format.repeats.iter().zip(&input_data.repeats) {
        for sum in repeat.sums.iter().filter(|sum| !sum.is_assumed && sides == Sides::InRange) {
            let total = total(sum, rounds, &repeat.body);
            require(total <= sum.most.value(&input_data.numbers), || {
                format!("the sum of {} is {total}, which is over its limit", sum.name)
            })?;
        }
        for round in rounds {
            require(!looks_like_the_end(round, repeat), || {
                "a round begins with the terminator".into()
            })?;
            check(round, &repeat.body, input_data.main_grid(format, outer), sides)?;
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

/// Checks all but the rounds.
pub fn check_own_part(
    input_data: &InputData,
    format: &Format,
    outer: Option<MainGrid>,
    sides: Sides,
) -> Result<(), String> {
    let numbers = &input_data.numbers;
    for (id, number) in format.own_numbers() {
        let (name, value) = (&number.name, numbers[id]);
        require(
            number.allows(value, numbers) || (sides == Sides::Any && number.role.is_side()),
            || match number.range(numbers).contains(&value) {
                true => format!("{name} is {value}, but it must be different from that"),
                false => format!("{name} is {value}, which is out of its range"),
            },
        )?;
    }
    for (rule, items) in format.lists.iter().zip(&input_data.lists) {
        let range = rule.range(numbers);
        if let Some(item) = items.iter().find(|item| !range.contains(item)) {
            return Err(format!("{} is {item}, which is out of its range", rule.name));
        }
    }
    for (rule, edges) in format.graphs.iter().zip(&input_data.graphs) {
        require(edges.len() as i64 == numbers[rule.edges], || "edges are missing".into())?;
        rule.promises.broken(rule.nodes.value(numbers), edges).map_or(Ok(()), Err)?;
    }
    if let Some(main_grid) = input_data.main_grid(format, outer) {
        check_named_cells(input_data, format, main_grid)?;
    }
    let mut named_cells = &input_data.named_cells[..];
    for (rule, board) in format.grids.iter().zip(&input_data.boards) {
        let rule = &rule.given(numbers);
        let most = rule.most_cells.filter(|_| sides == Sides::InRange).unwrap_or(usize::MAX);
        require(board.cells.len() <= most, || format!("the grid has over {most} cells"))?;
        check_cells(board, rule)?;
        check_border(board, rule)?;
        let named_cells = std::mem::take(&mut named_cells);
        let is_cut_off =
            || Way::of(rule, board, named_cells).is_some_and(|way| !way.exists(rule, board));
        if rule.is_goal_reachable && sides == Sides::InRange && is_cut_off() {
            return Err("no way leads to the goal without a wall or a rare cell".into());
        }
    }
    Ok(())
}

pub fn looks_like_the_end(round: &InputData, repeat: &Repeat) -> bool {
    let Until::Terminator(terminator) = &repeat.until else { return false };
    let mut words = round.leading_words(&repeat.body);
    terminator.split_whitespace().all(|ending| words.next().is_some_and(|word| word == ending))
}

fn check_cells(board: &Board, rule: &GridRule) -> Result<(), String> {
    let is_allowed = || board.cells.iter().all(|&symbol| rule.allows(symbol));
    require(rule.varying.is_empty() || is_allowed(), || "a cell is out of its range".into())?;
    let is_permutation = || {
        let mut distinct = board.cells.clone();
        distinct.sort_unstable();
        distinct.dedup();
        distinct.len() == board.cells.len() && distinct.len() == rule.open.len()
    };
    require(!rule.is_permutation || is_permutation(), || "the grid is not a permutation".into())?;
    for mark in &rule.marks {
        let found = board.cells.iter().filter(|&&symbol| symbol == mark.symbol).count();
        require(mark.count.contains(&found), || {
            format!("the grid has {found} of '{}'", mark.symbol)
        })?;
    }
    let has_open_cell = || board.cells.iter().any(|&symbol| !rule.walls.contains(symbol));
    require(!rule.is_never_all_wall || has_open_cell(), || "the grid is all wall".into())
}

fn check_border(board: &Board, rule: &GridRule) -> Result<(), String> {
    let mut open_cells = board.addresses(|symbol| !rule.walls.contains(symbol));
    match rule.border {
        Border::Free => {}
        Border::Walled => {
            require(open_cells.all(|address| board.is_inside(address, 1)), || {
                "the border has a gap".into()
            })?;
        }
        Border::OneOpening => {
            let openings =
                open_cells.take_while(|address| address.row == 0 && address.level == 0).count();
            require(openings == 1, || format!("the top row has {openings} openings"))?;
        }
    }
    let is_open = |address| !rule.walls.contains(board[address]);
    let are_open = board.corners(rule.margin()).is_some_and(|ends| ends.into_iter().all(is_open));
    require(rule.corners != Corners::OpenEnds || are_open, || "an end is a wall".into())
}

fn check_named_cells(
    input_data: &InputData,
    format: &Format,
    main_grid: MainGrid,
) -> Result<(), String> {
    for (named_cell, &address) in format.named_cells.iter().zip(&input_data.named_cells) {
        let name = &named_cell.name;
        require(main_grid.board.contains(address), || format!("{name} is off the grid"))?;
        let is_wall = main_grid.rule.walls.contains(main_grid.board[address]);
        require(!(named_cell.is_open && is_wall), || format!("{name} is a wall"))?;
        if let Some(other) = named_cell.differs_from {
            let other_name = &format.named_cells[other].name;
            require(input_data.named_cells[other] != address, || {
                format!("{name} is {other_name}")
            })?;
        }
    }
    Ok(())
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), String> {
    holds.then_some(()).ok_or_else(otherwise)
}
