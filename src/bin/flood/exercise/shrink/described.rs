//! The edits of an input. Each makes it plainer, so shrinking ends. Whatever breaks a promise is
//! thrown away, so every input on the way is one that the judge might send.

use super::cut::pieces;
use super::resize::Resize;
use crate::exercise::board::{Axis, Board};
use crate::exercise::bound::NumberId;
use crate::exercise::description::Format;
use crate::exercise::grid_rule::GridRule;
use crate::exercise::input_data::InputData;
use crate::exercise::promises::{self, Sides};
use std::ops::{Range, RangeInclusive};

/// Later rounds get their turn once earlier ones have gone.
const MAX_ROUNDS: usize = 16;
const MAX_SLIDING_CELLS: usize = 200;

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
    Lower(Resize),
    /// Makes cells, numbered in reading order, plainly open. The marks that must be there stay.
    Clear {
        board: usize,
        cells: Range<usize>,
    },
    /// Moves a cell one step towards the top left, so that more rows and columns can go.
    Slide {
        board: usize,
        cell: usize,
        axis: Axis,
    },
    MoveNamedCell {
        named_cell: usize,
        axis: Axis,
    },
    /// Takes this percentage off the distance of some items from their plainest value.
    LowerItems {
        list: usize,
        items: Range<usize>,
        percent: i128,
    },
}

impl DescribedInput<'_> {
    /// The largest changes come first.
    pub fn edits(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        list_edits(&self.input_data, self.format, &[], &mut edits);
        edits
            .sort_by_key(|edit| !matches!(edit.change, Change::Lower(Resize { cut: Some(_), .. })));
        edits
    }

    /// A valid and plainer input, if `edit` gives one.
    pub fn apply(&self, edit: &Edit) -> Option<Self> {
        let mut input_data = self.input_data.clone();
        let mut part = &mut input_data;
        let mut format = self.format;
        for &RoundId { repeat, round } in &edit.within {
            part = &mut part.repeats[repeat][round];
            format = &format.repeats[repeat].body;
        }
        edit.change.make(part, format)?;
        let is_kept = input_data != self.input_data
            && promises::check(&input_data, self.format, None, Sides::InRange).is_ok();
        is_kept.then_some(DescribedInput { input_data, format: self.format })
    }

    pub fn text(&self) -> String {
        self.input_data.text(self.format)
    }
}

fn list_edits(input_data: &InputData, format: &Format, within: &[RoundId], edits: &mut Vec<Edit>) {
    let mut changes = Vec::from_iter(resizes(&input_data.numbers, format).map(Change::Lower));
    for (board, Board { cells, .. }) in input_data.boards.iter().enumerate() {
        changes.extend(pieces(cells.len()).map(|cells| Change::Clear { board, cells }));
        for cell in 0..cells.len().min(MAX_SLIDING_CELLS) {
            changes.extend(Axis::ALL.map(|axis| Change::Slide { board, cell, axis }));
        }
    }
    for named_cell in 0..input_data.named_cells.len() {
        changes.extend(Axis::ALL.map(|axis| Change::MoveNamedCell { named_cell, axis }));
    }
    for (list, items) in input_data.lists.iter().enumerate() {
        for percent in [100, 50, 1] {
            let lower = |items| Change::LowerItems { list, items, percent };
            changes.extend(pieces(items.len()).map(lower));
        }
    }
    edits.extend(changes.into_iter().map(|change| Edit { within: within.to_vec(), change }));
    for (repeat, rounds) in input_data.repeats.iter().enumerate() {
        for (round, part) in rounds.iter().enumerate().take(MAX_ROUNDS) {
            let deeper = [within, &[RoundId { repeat, round }]].concat();
            list_edits(part, &format.repeats[repeat].body, &deeper, edits);
        }
    }
}

fn resizes(numbers: &[i64], format: &Format) -> impl Iterator<Item = Resize> {
    let mut resizes = Vec::new();
    for (id, number) in format.own_numbers().filter(|(_, number)| number.is_open()) {
        let (old, range) = (numbers[id], number.range(numbers));
        if number.role.is_size() {
            let without =
                |cut: Range<usize>| Resize { id, value: old - cut.len() as i64, cut: Some(cut) };
            let cuts = pieces(old.max(0) as usize).map(without);
            resizes.extend(cuts.filter(|resize| range.contains(&resize.value)));
        } else {
            let plainest = plainest(&range);
            let values = [plainest, old - (old - plainest) / 2, old - (old - plainest).signum()];
            resizes.extend(values.map(|value| Resize { id, value, cut: None }));
        }
    }
    // By the share that is left, so that halving the columns comes before dropping one row.
    let pieces_in = |id: NumberId, cut: &Range<usize>| numbers[id] as usize / cut.len();
    resizes.sort_by_key(|resize| resize.cut.as_ref().map(|cut| pieces_in(resize.id, cut)));
    resizes.into_iter()
}

fn plainest(range: &RangeInclusive<i64>) -> i64 {
    0.max(*range.start()).min(*range.end())
}

impl Change {
    fn make(&self, input_data: &mut InputData, format: &Format) -> Option<()> {
        match *self {
            Change::Lower(ref resize) => {
                resize.follow(input_data, format, &input_data.numbers.clone())?
            }
            Change::Clear { board, ref cells } => {
                let rule = format.grids[board].given(&input_data.numbers);
                clear(&mut input_data.boards[board], &rule, cells.clone());
            }
            Change::Slide { board, cell, axis } => {
                let (rule, board) = (&format.grids[board], &mut input_data.boards[board]);
                let (here, mut before) = (board.sides.address(cell), board.sides.address(cell));
                before[axis] = here[axis].checked_sub(1)?;
                // Walls and marks have no rank, so they pass open cells but not each other.
                let [rank, rank_before] = [here, before].map(|at| rule.open.index_of(board[at]));
                if rank < rank_before {
                    (board[before], board[here]) = (board[here], board[before]);
                }
            }
            Change::MoveNamedCell { named_cell, axis } => {
                let at = &mut input_data.named_cells[named_cell][axis];
                *at = at.checked_sub(1)?;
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
    for index in cells.filter(|_| !rule.open.is_empty()) {
        let mark = rule.marks.iter().position(|mark| mark.symbol == board.cells[index]);
        if let Some(mark) = mark.filter(|&mark| spared[mark] > 0) {
            spared[mark] -= 1;
        } else if board.is_inside(board.sides.address(index), rule.margin()) {
            board.cells[index] = rule.open.at(0);
        }
    }
}
