//! The edits of an input. Each makes it plainer, so shrinking ends.

use super::cut::pieces;
use super::resize::Resize;
use crate::exercise::board::{Axis, Board};
use crate::exercise::description::Format;
use crate::exercise::grid_rule::GridRule;
use crate::exercise::input_data::InputData;
use std::ops::{Range, RangeInclusive};

/// Later rounds get their turn once earlier ones have gone.
const MAX_ROUNDS: usize = 16;
const MAX_SLIDING_CELLS: usize = 200;

/// It gives `None` if it cannot be made.
pub type Edit = Box<dyn Fn(&mut InputData, &Format) -> Option<()>>;
type EditsOfPart = fn(&InputData, &Format) -> Vec<Edit>;

/// The largest changes come first.
pub fn of(input: &InputData, format: &Format) -> Vec<Edit> {
    let kinds: [EditsOfPart; 3] = [cuts, cell_edits, value_edits];
    kinds.into_iter().flat_map(|kind| in_every_part(kind, input, format)).collect()
}

fn in_every_part(kind: EditsOfPart, input: &InputData, format: &Format) -> Vec<Edit> {
    let mut edits = kind(input, format);
    for (repeat, rounds) in input.repeats.iter().enumerate() {
        for (round, part) in rounds.iter().enumerate().take(MAX_ROUNDS) {
            for edit in in_every_part(kind, part, &format.repeats[repeat].body) {
                edits.push(Box::new(move |input, format| {
                    edit(&mut input.repeats[repeat][round], &format.repeats[repeat].body)
                }));
            }
        }
    }
    edits
}

/// Removes rounds, levels, rows, columns, nodes, edges and items.
fn cuts(input: &InputData, format: &Format) -> Vec<Edit> {
    let mut resizes = Vec::new();
    for (id, size) in format.own_numbers().filter(|(_, it)| it.is_open() && it.role.is_size()) {
        let (old, range) = (input.numbers[id], size.range(&input.numbers));
        let without = |cut: Range<usize>| Resize { id, value: old - cut.len() as i64, cut };
        let cuts = pieces(old.max(0) as usize).map(without);
        resizes.extend(cuts.filter(|resize| range.contains(&resize.value)));
    }
    // By the share that goes, so that halving the columns comes before dropping one row.
    resizes.sort_by_key(|resize| input.numbers[resize.id] as usize / resize.cut.len());
    resizes.into_iter().map(edit_of).collect()
}

fn edit_of(resize: Resize) -> Edit {
    Box::new(move |input, format| resize.follow(input, format, &input.numbers.clone()))
}

/// Clears cells, and moves them towards the top left, so that more rows and columns can go.
fn cell_edits(input: &InputData, _: &Format) -> Vec<Edit> {
    let mut edits = Vec::<Edit>::new();
    for (grid, Board { cells, sides }) in input.boards.iter().enumerate() {
        for piece in pieces(cells.len()) {
            edits.push(Box::new(move |input, format| {
                let rule = format.grids[grid].given(&input.numbers);
                clear(&mut input.boards[grid], &rule, piece.clone())
            }));
        }
        let steps = [sides.row * sides.col, sides.col, 1];
        for here in 0..cells.len().min(MAX_SLIDING_CELLS) {
            for before in steps.into_iter().filter_map(|step| here.checked_sub(step)) {
                edits.push(Box::new(move |input, format| {
                    // Walls and marks have no rank, so they pass open cells but not each other.
                    let cells = &mut input.boards[grid].cells;
                    let rank = |slot: usize| format.grids[grid].open.index_of(cells[slot]);
                    (rank(here) < rank(before)).then(|| cells.swap(here, before))
                }));
            }
        }
    }
    let along_each_axis = |cell| Axis::ALL.map(|axis| (cell, axis));
    for (cell, axis) in (0..input.named_cells.len()).flat_map(along_each_axis) {
        edits.push(Box::new(move |input, _| {
            let at = &mut input.named_cells[cell][axis];
            at.checked_sub(1).map(|before| *at = before)
        }));
    }
    edits
}

/// Makes the cells in these `slots` plainly open. The marks that must be there stay.
fn clear(board: &mut Board, rule: &GridRule, slots: Range<usize>) -> Option<()> {
    if rule.is_permutation {
        board.cells[slots].sort_by_key(|&symbol| rule.open.index_of(symbol));
        return Some(());
    }
    let mut spared = Vec::from_iter(rule.marks.iter().map(|mark| *mark.count.start()));
    for slot in slots {
        let mark = rule.marks.iter().position(|mark| mark.symbol == board.cells[slot]);
        if let Some(mark) = mark.filter(|&mark| spared[mark] > 0) {
            spared[mark] -= 1;
        } else if board.is_inside(board.sides.address(slot), rule.margin()) {
            board.cells[slot] = rule.open.iter().next()?;
        }
    }
    Some(())
}

/// Moves the numbers that are no sizes towards 0: all the way, half of it, or a little.
fn value_edits(input: &InputData, format: &Format) -> Vec<Edit> {
    let mut edits = Vec::new();
    for percent in [100, 50, 1] {
        for (id, number) in format.own_numbers().filter(|(_, it)| !it.role.is_size()) {
            let value = lowered(input.numbers[id], &number.range(&input.numbers), percent);
            edits.push(edit_of(Resize { id, value, cut: Resize::THE_LAST }));
        }
        for (list, items) in input.lists.iter().enumerate() {
            for piece in pieces(items.len()) {
                edits.push(Box::new(move |input, format| {
                    let range = format.lists[list].range(&input.numbers);
                    let items = &mut input.lists[list][piece.clone()];
                    items.iter_mut().for_each(|item| *item = lowered(*item, &range, percent));
                    Some(())
                }));
            }
        }
    }
    edits
}

fn lowered(value: i64, range: &RangeInclusive<i64>, percent: i128) -> i64 {
    let plainest = 0.max(*range.start()).min(*range.end()) as i128;
    (plainest + (value as i128 - plainest) * (100 - percent) / 100) as i64
}
