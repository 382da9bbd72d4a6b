//! The edits of an input that has a description. Whatever breaks a promise is thrown away, so
//! every input on the way is one that the judge might send.

use super::cut::{pieces, Cut};
use super::resize::Resize;
use crate::exercise::board::{Address, Axis, Board};
use crate::exercise::bound::NumberId;
use crate::exercise::description::{Format, GridRule, Role};
use crate::exercise::input_data::InputData;
use crate::exercise::promises::{self, Sides};
use crate::exercise::symbol::Symbol;
use std::ops::{Range, RangeInclusive};

/// Later rounds and cells get their turn once earlier ones have gone.
const MAX_ROUNDS: usize = 16;
const MAX_SINGLE_CELLS: usize = 200;

pub struct DescribedInput<'a> {
    pub format: &'a Format,
    pub input_data: InputData,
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
    /// Removes some of the levels, rows, columns, rounds, items, edges or nodes that a number
    /// counts.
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
    MoveNamedCell {
        named_cell: usize,
        axis: Axis,
    },
    Lower {
        id: NumberId,
        value: i64,
    },
    /// Takes this percentage off the distance of some items from their plainest value.
    LowerItems {
        list: usize,
        items: Range<usize>,
        percent: i128,
    },
}

/// What counts as simpler. The most important field is first.
#[derive(Default, PartialEq, PartialOrd)]
struct Weight {
    item_count: usize,
    special_cells: usize,
    magnitude: u128,
    /// How far the special cells and the named cells are from the top left.
    spread: usize,
}

impl DescribedInput<'_> {
    /// The largest changes come first.
    pub fn edits(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        list_edits(&self.input_data, self.format, &[], &mut edits);
        edits.sort_by_key(|edit| !matches!(edit.change, Change::Shorten(..)));
        edits
    }

    /// A valid and strictly simpler input, if `edit` gives one.
    pub fn apply(&self, edit: &Edit) -> Option<Self> {
        let mut input_data = self.input_data.clone();
        let mut part = &mut input_data;
        let mut format = self.format;
        for &RoundId { repeat, round } in &edit.within {
            part = &mut part.repeats[repeat][round];
            format = &format.repeats[repeat].body;
        }
        edit.change.make(part, format)?;
        let is_simpler =
            Weight::of(&input_data, self.format) < Weight::of(&self.input_data, self.format);
        let is_kept =
            is_simpler && promises::broken(&input_data, self.format, Sides::InRange).is_none();
        is_kept.then_some(DescribedInput { input_data, format: self.format })
    }

    pub fn text(&self) -> String {
        self.input_data.text(self.format)
    }
}

fn list_edits(input_data: &InputData, format: &Format, within: &[RoundId], edits: &mut Vec<Edit>) {
    let mut changes = number_changes(input_data, format);
    for (index, (board, rule)) in input_data.boards.iter().zip(&format.grids).enumerate() {
        changes.extend(board_changes(index, board, &rule.given(&input_data.numbers)));
    }
    for (list, items) in input_data.lists.iter().enumerate() {
        for percent in [100, 50, 1] {
            changes.extend(pieces(items.len()).map(|items| Change::LowerItems {
                list,
                items,
                percent,
            }));
        }
    }
    for named_cell in 0..input_data.named_cells.len() {
        changes.extend(Axis::ALL.map(|axis| Change::MoveNamedCell { named_cell, axis }));
    }
    edits.extend(changes.into_iter().map(|change| Edit { within: within.to_vec(), change }));
    for (repeat, rounds) in input_data.repeats.iter().enumerate() {
        for (round, part) in rounds.iter().enumerate().take(MAX_ROUNDS) {
            let deeper = [within, &[RoundId { repeat, round }]].concat();
            list_edits(part, &format.repeats[repeat].body, &deeper, edits);
        }
    }
}

fn number_changes(input_data: &InputData, format: &Format) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut cuts: Vec<(NumberId, Cut)> = Vec::new();
    for (id, number) in format.own_numbers().filter(|(_, number)| number.is_open()) {
        let value = input_data.numbers[id];
        let range = number.range(&input_data.numbers);
        match number.role {
            Role::Free | Role::Limit => {
                let plainest = plainest(&range);
                let values = [plainest, plainest / 2 + value / 2, value - value.signum()];
                changes.extend(values.map(|value| Change::Lower { id, value }));
            }
            role => {
                let all = Cut::all(value.max(0) as usize, role == Role::SquareSide).into_iter();
                let leaves_enough = |cut: &Cut| value - cut.row.len() as i64 >= *range.start();
                cuts.extend(all.filter(leaves_enough).map(|cut| (id, cut)));
            }
        }
    }
    // By the share that is left, so that halving the columns comes before dropping one row.
    cuts.sort_by_key(|(id, cut)| input_data.numbers[*id] as usize / cut.row.len());
    changes.extend(cuts.into_iter().map(|(id, cut)| Change::Shorten(id, cut)));
    changes
}

fn plainest(range: &RangeInclusive<i64>) -> i64 {
    0.max(*range.start()).min(*range.end())
}

/// The cells that are not what the plainest grid has there, each with that symbol.
fn special_cells<'a>(
    board: &'a Board,
    rule: &'a GridRule,
) -> impl Iterator<Item = (Address, Symbol)> + 'a {
    let last = rule.open.len().saturating_sub(1);
    let plain =
        move |index: usize| rule.open.at(if rule.is_permutation { index.min(last) } else { 0 });
    let special = (0..board.cells.len()).filter(move |&index| board.cells[index] != plain(index));
    special.map(move |index| (board.address(index), plain(index)))
}

fn board_changes(index: usize, board: &Board, rule: &GridRule) -> Vec<Change> {
    if rule.open.is_empty() {
        return Vec::new();
    }
    let clear = |cells| Change::Clear { board: index, cells };
    let mut changes: Vec<Change> = pieces(board.cells.len()).map(clear).collect();
    for (address, plain) in special_cells(board, rule).take(MAX_SINGLE_CELLS) {
        let halved = rule.open.index_of(board[address]).map(|rank| rule.open.at(rank / 2));
        let symbols = [Some(plain), halved].into_iter().flatten();
        changes.extend(symbols.map(|symbol| Change::Set { board: index, address, symbol }));
        changes.extend(Axis::ALL.map(|axis| Change::Slide { board: index, address, axis }));
    }
    changes
}

impl Change {
    fn make(&self, input_data: &mut InputData, format: &Format) -> Option<()> {
        match *self {
            Change::Shorten(id, ref cut) => {
                let value = input_data.numbers[id] - cut.row.len() as i64;
                Resize { id, value, cut: Some(cut) }.apply(input_data, format)?;
            }
            Change::Clear { board, ref cells } => {
                let rule = format.grids[board].given(&input_data.numbers);
                clear(&mut input_data.boards[board], &rule, cells.clone());
            }
            Change::Set { board, address, symbol } => {
                let cells = &mut input_data.boards[board];
                if format.grids[board].is_permutation {
                    let other = cells.addresses(|found| found == symbol).next()?;
                    cells[other] = cells[address];
                }
                cells[address] = symbol;
            }
            Change::Slide { board, address, axis } => {
                let board = &mut input_data.boards[board];
                let mut before = address;
                before[axis] = address[axis].checked_sub(1)?;
                (board[before], board[address]) = (board[address], board[before]);
            }
            Change::MoveNamedCell { named_cell, axis } => {
                input_data.named_cells[named_cell][axis] =
                    input_data.named_cells[named_cell][axis].checked_sub(1)?;
            }
            Change::Lower { id, value } => {
                Resize { id, value, cut: None }.apply(input_data, format)?
            }
            Change::LowerItems { list, ref items, percent } => {
                let plainest = plainest(&format.lists[list].range(&input_data.numbers)) as i128;
                for item in &mut input_data.lists[list][items.clone()] {
                    *item = (plainest + (*item as i128 - plainest) * (100 - percent) / 100) as i64;
                }
            }
        }
        Some(())
    }
}

fn clear(board: &mut Board, rule: &GridRule, cells: Range<usize>) {
    if rule.is_permutation {
        return board.cells[cells].sort_by_key(|&symbol| rule.open.index_of(symbol));
    }
    let mut spared = Vec::from_iter(rule.marks.iter().map(|mark| *mark.count.start()));
    for index in cells {
        let mark = rule.marks.iter().position(|mark| mark.symbol == board.cells[index]);
        match mark.filter(|&mark| spared[mark] > 0) {
            Some(mark) => spared[mark] -= 1,
            None if board.is_inside(board.address(index), rule.margin()) => {
                board.cells[index] = rule.open.at(0)
            }
            None => {}
        }
    }
}

impl Weight {
    fn of(input_data: &InputData, format: &Format) -> Weight {
        let mut weight = Weight { item_count: input_data.item_count(), ..Weight::default() };
        weight.add(input_data, format);
        weight
    }

    fn add(&mut self, input_data: &InputData, format: &Format) {
        let distance = |address: &Address| address.level + address.row + address.col;
        for (id, _) in format.own_numbers() {
            self.magnitude += input_data.numbers[id].unsigned_abs() as u128;
        }
        let items = input_data.lists.iter().flatten();
        self.magnitude += items.map(|item| item.unsigned_abs() as u128).sum::<u128>();
        self.spread += input_data.named_cells.iter().map(distance).sum::<usize>();
        for (board, rule) in input_data.boards.iter().zip(&format.grids) {
            for (address, _) in special_cells(board, rule) {
                self.special_cells += 1;
                self.magnitude += rule.open.index_of(board[address]).unwrap_or(0) as u128;
                self.spread += distance(&address);
            }
        }
        for (rounds, repeat) in input_data.repeats.iter().zip(&format.repeats) {
            rounds.iter().for_each(|round| self.add(round, &repeat.body));
        }
    }
}
