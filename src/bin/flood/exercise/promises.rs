//! Whether an input keeps what its description promises.

use super::board::Board;
use super::description::{Border, Corners, Format, GridRule, Repeat, Role, Until};
use super::sample::{Floor, Sample};

/// Whether the ranges of the sides count. A user may ask for a larger grid than the judge's.
#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    InRange,
    Any,
}

/// The first promise that `sample` breaks.
pub fn broken(sample: &Sample, format: &Format, sides: Sides) -> Option<String> {
    check(sample, format, None, sides).err()
}

fn check(
    sample: &Sample,
    format: &Format,
    outer: Option<Floor>,
    sides: Sides,
) -> Result<(), String> {
    for (id, number) in format.own_numbers() {
        let value = sample.numbers[id];
        let is_side = || matches!(format.role_of(id), Role::Side(_) | Role::SquareSide);
        let is_allowed = number.range(&sample.numbers).contains(&value);
        require(is_allowed || (sides == Sides::Any && is_side()), || {
            format!("{} is {value}, which is out of its range", number.name)
        })?;
    }
    for (rule, board) in format.grids.iter().zip(&sample.boards) {
        let most = rule.most_cells.filter(|_| sides == Sides::InRange).unwrap_or(usize::MAX);
        require(board.cells.len() <= most, || format!("the grid has over {most} cells"))?;
        check_cells(board, rule)?;
        check_edges(board, rule)?;
    }
    let floor = sample.floor(format, outer);
    if let Some(floor) = floor {
        check_places(sample, format, floor)?;
    }
    for (repeat, rounds) in format.repeats.iter().zip(&sample.repeats) {
        for round in rounds {
            require(!looks_like_the_end(round, repeat), || {
                "a round begins with the terminator".into()
            })?;
            check(round, &repeat.body, floor, sides)?;
        }
    }
    Ok(())
}

fn looks_like_the_end(round: &Sample, repeat: &Repeat) -> bool {
    let Until::Terminator(terminator) = &repeat.until else { return false };
    let mut words = round.leading_words(&repeat.body);
    terminator.split_whitespace().all(|ending| words.next().is_some_and(|word| word == ending))
}

fn check_cells(board: &Board, rule: &GridRule) -> Result<(), String> {
    for mark in &rule.marks {
        let found = board.cells.iter().filter(|&&symbol| symbol == mark.symbol).count();
        require(mark.count.contains(&found), || {
            format!("the grid has {found} of '{}'", mark.symbol)
        })?;
    }
    let has_floor = || board.cells.iter().any(|&symbol| !rule.walls.contains(symbol));
    require(!rule.is_never_all_wall || has_floor(), || "the grid is all wall".into())
}

fn check_edges(board: &Board, rule: &GridRule) -> Result<(), String> {
    let mut floor = board.addresses(|symbol| !rule.walls.contains(symbol));
    match rule.border {
        Border::Free => {}
        Border::Walled => {
            require(floor.all(|address| board.is_inside(address, 1)), || {
                "the border has a gap".into()
            })?;
        }
        Border::Lid => {
            let openings =
                floor.take_while(|address| address.row == 0 && address.level == 0).count();
            require(openings == 1, || format!("the top row has {openings} openings"))?;
        }
    }
    let is_open = |address| !rule.walls.contains(board[address]);
    let are_open = board.corners(rule.margin()).is_some_and(|ends| ends.into_iter().all(is_open));
    require(rule.corners != Corners::OpenEnds || are_open, || "an end is a wall".into())
}

fn check_places(sample: &Sample, format: &Format, floor: Floor) -> Result<(), String> {
    for (place, &address) in format.places.iter().zip(&sample.places) {
        let name = &place.name;
        require(floor.board.contains(address), || format!("{name} is off the grid"))?;
        let is_wall = floor.rule.walls.contains(floor.board[address]);
        require(!(place.is_open && is_wall), || format!("{name} is a wall"))?;
        if let Some(other) = place.differs_from {
            let other_name = &format.places[other].name;
            require(sample.places[other] != address, || format!("{name} is {other_name}"))?;
        }
    }
    Ok(())
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), String> {
    holds.then_some(()).ok_or_else(otherwise)
}
