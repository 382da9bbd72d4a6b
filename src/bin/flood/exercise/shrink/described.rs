//! The edits of an input that has a description. Whatever breaks a promise is thrown away, so
//! every input on the way is one that the judge might send.

use super::cut::Cut;
use super::search::{pieces, Shrinkable};
use crate::exercise::board::{Address, Axis, Board};
use crate::exercise::description::{Format, GridRule, NumberId, Role};
use crate::exercise::promises::{self, Sides};
use crate::exercise::sample::Sample;
use crate::exercise::symbol::Symbol;
use std::ops::Range;

/// Later rounds and cells get their turn once earlier ones have gone.
const MAX_ROUNDS: usize = 16;
const MAX_SINGLE_CELLS: usize = 200;

pub struct Described<'a> {
    pub format: &'a Format,
    pub sample: Sample,
}

pub struct Edit {
    /// The rounds that lead to the part to change, the outermost first.
    within: Vec<RoundId>,
    change: Change,
}

#[derive(Clone, Copy)]
struct RoundId {
    repeat: usize,
    round: usize,
}

enum Change {
    /// Of the levels, rows, columns and rounds that a number counts.
    Shorten(NumberId, Cut),
    /// Makes cells, numbered in reading order, plainly open. The first mark of a kind stays.
    Clear {
        board: usize,
        cells: Range<usize>,
    },
    Set {
        board: usize,
        address: Address,
        symbol: Symbol,
    },
    /// Swaps a cell with the one before it.
    Slide {
        board: usize,
        address: Address,
        axis: Axis,
    },
    MovePlace {
        place: usize,
        axis: Axis,
    },
    Lower {
        id: NumberId,
        value: i64,
    },
}

/// What counts as simpler, the weightiest first.
#[derive(Default, PartialEq, PartialOrd)]
struct Weight {
    bulk: usize,
    special_cells: usize,
    magnitude: u128,
    /// How far the special cells and the places are from the top left.
    spread: usize,
}

impl Shrinkable for Described<'_> {
    type Edit = Edit;

    fn edits(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        list_edits(&self.sample, self.format, &[], &mut edits);
        edits.sort_by_key(|edit| !matches!(edit.change, Change::Shorten(..)));
        edits
    }

    fn apply(&self, edit: &Edit) -> Option<Self> {
        let mut sample = self.sample.clone();
        let mut part = &mut sample;
        let mut format = self.format;
        for &RoundId { repeat, round } in &edit.within {
            part = &mut part.repeats[repeat][round];
            format = &format.repeats[repeat].body;
        }
        edit.change.make(part, format)?;
        let is_simpler = Weight::of(&sample, self.format) < Weight::of(&self.sample, self.format);
        let is_kept =
            is_simpler && promises::broken(&sample, self.format, Sides::InRange).is_none();
        is_kept.then_some(Described { sample, format: self.format })
    }

    fn text(&self) -> String {
        self.sample.text(self.format)
    }
}

fn list_edits(sample: &Sample, format: &Format, within: &[RoundId], edits: &mut Vec<Edit>) {
    let mut changes = number_changes(sample, format);
    for (index, (board, rule)) in sample.boards.iter().zip(&format.grids).enumerate() {
        changes.extend(board_changes(index, board, rule));
    }
    for place in 0..sample.places.len() {
        changes.extend(Axis::ALL.map(|axis| Change::MovePlace { place, axis }));
    }
    edits.extend(changes.into_iter().map(|change| Edit { within: within.to_vec(), change }));
    for (repeat, rounds) in sample.repeats.iter().enumerate() {
        for (round, part) in rounds.iter().enumerate().take(MAX_ROUNDS) {
            let deeper = [within, &[RoundId { repeat, round }]].concat();
            list_edits(part, &format.repeats[repeat].body, &deeper, edits);
        }
    }
}

fn number_changes(sample: &Sample, format: &Format) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut cuts: Vec<(NumberId, Cut)> = Vec::new();
    for (id, number) in format.own_numbers() {
        let value = sample.numbers[id];
        let range = number.range(&sample.numbers);
        match format.role_of(id) {
            Role::Free => {
                let plainest = 0.max(*range.start()).min(*range.end());
                let values = [plainest, plainest / 2 + value / 2, value - value.signum()];
                changes.extend(values.map(|value| Change::Lower { id, value }));
            }
            role => {
                let all = Cut::all(value as usize, role == Role::SquareSide).into_iter();
                let leaves_enough = |cut: &Cut| value - cut.row.len() as i64 >= *range.start();
                cuts.extend(all.filter(leaves_enough).map(|cut| (id, cut)));
            }
        }
    }
    // By the share that is left, so that halving the columns comes before dropping one row.
    cuts.sort_by_key(|(id, cut)| sample.numbers[*id] as usize / cut.row.len());
    changes.extend(cuts.into_iter().map(|(id, cut)| Change::Shorten(id, cut)));
    changes
}

fn board_changes(index: usize, board: &Board, rule: &GridRule) -> Vec<Change> {
    let clear = |cells| Change::Clear { board: index, cells };
    let mut changes: Vec<Change> = pieces(board.cells.len()).map(clear).collect();
    let plain = rule.open.at(0);
    for address in board.addresses(|symbol| symbol != plain).take(MAX_SINGLE_CELLS) {
        let halved = rule.open.index_of(board[address]).map(|rank| rule.open.at(rank / 2));
        let symbols = [Some(plain), halved].into_iter().flatten();
        changes.extend(symbols.map(|symbol| Change::Set { board: index, address, symbol }));
        changes.extend(Axis::ALL.map(|axis| Change::Slide { board: index, address, axis }));
    }
    changes
}

impl Change {
    fn make(&self, sample: &mut Sample, format: &Format) -> Option<()> {
        match *self {
            Change::Shorten(id, ref cut) => shorten(sample, format, id, cut)?,
            Change::Clear { board, ref cells } => {
                clear(&mut sample.boards[board], &format.grids[board], cells.clone());
            }
            Change::Set { board, address, symbol } => sample.boards[board][address] = symbol,
            Change::Slide { board, address, axis } => {
                let board = &mut sample.boards[board];
                let mut before = address;
                before[axis] = address[axis].checked_sub(1)?;
                (board[before], board[address]) = (board[address], board[before]);
            }
            Change::MovePlace { place, axis } => {
                sample.places[place][axis] = sample.places[place][axis].checked_sub(1)?;
            }
            Change::Lower { id, value } => set_number(sample, format, id, value),
        }
        Some(())
    }
}

fn clear(board: &mut Board, rule: &GridRule, cells: Range<usize>) {
    let mut spared: Vec<Symbol> = rule.required_marks().collect();
    for index in cells {
        match spared.iter().position(|&mark| mark == board.cells[index]) {
            Some(found) => drop(spared.swap_remove(found)),
            None if board.is_inside(board.address(index), rule.margin()) => {
                board.cells[index] = rule.open.at(0)
            }
            None => {}
        }
    }
}

/// Also in the rounds that inherit it.
fn set_number(sample: &mut Sample, format: &Format, id: NumberId, value: i64) {
    sample.numbers[id] = value;
    for (rounds, repeat) in sample.repeats.iter_mut().zip(&format.repeats) {
        if id < repeat.body.inherited {
            rounds.iter_mut().for_each(|round| set_number(round, &repeat.body, id, value));
        }
    }
}

fn shorten(sample: &mut Sample, format: &Format, id: NumberId, cut: &Cut) -> Option<()> {
    sample.numbers[id] -= cut.row.len() as i64;
    for (index, rule) in format.grids.iter().enumerate() {
        let cut =
            Cut::from_fn(|axis| if rule.sides[axis] == id { cut[axis].clone() } else { 0..0 });
        let left = cut_keeping_marks(&sample.boards[index], rule, &cut)?;
        if index == 0 {
            move_places(sample, format, &|address| cut.destination(address, &left));
        }
        sample.boards[index] = left;
    }
    for (rounds, repeat) in sample.repeats.iter_mut().zip(&format.repeats) {
        if repeat.count == id {
            rounds.drain(cut.row.clone());
        }
        if id < repeat.body.inherited {
            rounds.iter_mut().try_for_each(|round| shorten(round, &repeat.body, id, cut))?;
        }
    }
    Some(())
}

/// A mark that must not go moves to the nearest cell that stays.
fn cut_keeping_marks(board: &Board, rule: &GridRule, cut: &Cut) -> Option<Board> {
    let mut left = cut.apply(board)?;
    for mark in &rule.marks {
        let missing = mark
            .count
            .start()
            .saturating_sub(left.addresses(|symbol| symbol == mark.symbol).count());
        let taken =
            board.addresses(|symbol| symbol == mark.symbol).filter(|&address| cut.takes(address));
        for address in taken.take(missing) {
            let destination = cut.destination(address, &left);
            left[destination] = mark.symbol;
        }
    }
    Some(left)
}

fn move_places(sample: &mut Sample, format: &Format, moved: &dyn Fn(Address) -> Address) {
    sample.places.iter_mut().for_each(|address| *address = moved(*address));
    for (rounds, repeat) in sample.repeats.iter_mut().zip(&format.repeats) {
        if repeat.body.grids.is_empty() {
            rounds.iter_mut().for_each(|round| move_places(round, &repeat.body, moved));
        }
    }
}

impl Weight {
    fn of(sample: &Sample, format: &Format) -> Weight {
        let mut weight = Weight { bulk: sample.bulk(), ..Weight::default() };
        weight.add(sample, format);
        weight
    }

    fn add(&mut self, sample: &Sample, format: &Format) {
        let distance = |address: &Address| address.level + address.row + address.col;
        for (id, _) in format.own_numbers() {
            self.magnitude += sample.numbers[id].unsigned_abs() as u128;
        }
        self.spread += sample.places.iter().map(distance).sum::<usize>();
        for (board, rule) in sample.boards.iter().zip(&format.grids) {
            let plain = rule.open.at(0);
            for address in board.addresses(|symbol| symbol != plain) {
                self.special_cells += 1;
                self.magnitude += rule.open.index_of(board[address]).unwrap_or(0) as u128;
                self.spread += distance(&address);
            }
        }
        for (rounds, repeat) in sample.repeats.iter().zip(&format.repeats) {
            rounds.iter().for_each(|round| self.add(round, &repeat.body));
        }
    }
}
