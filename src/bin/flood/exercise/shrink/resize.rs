//! Lowers one number of an input, and makes all that depends on it follow.

use super::cut::Cut;
use crate::exercise::board::{Address, Axis, Board};
use crate::exercise::bound::{Bound, NumberId};
use crate::exercise::description::{Format, Role};
use crate::exercise::graph::{self, Edge, GraphPromises};
use crate::exercise::grid_rule::GridRule;
use crate::exercise::input_data::InputData;
use std::collections::HashSet;
use std::ops::Range;

pub struct Resize {
    pub id: NumberId,
    pub value: i64,
    /// What goes of the things that the number counts. Without it, the last of them go.
    pub cut: Option<Range<usize>>,
}

impl Resize {
    /// `None` if something would have to grow, or a grid would vanish.
    pub fn follow(&self, input_data: &mut InputData, format: &Format, outer: &[i64]) -> Option<()> {
        let before = input_data.numbers.clone();
        input_data.numbers[..format.inherited].copy_from_slice(&outer[..format.inherited]);
        for (id, number) in format.own_numbers() {
            let wanted = match &number.high {
                _ if id == self.id => self.value,
                Some(high) if number.role == Role::Free => {
                    self.renumbered(before[id], number.low.value(&before), high)
                }
                _ => before[id],
            };
            input_data.numbers[id] = number.nearest(wanted, &input_data.numbers);
        }
        for index in 0..format.graphs.len() {
            self.follow_with_graph(input_data, format, index, &before)?;
        }
        for (rule, items) in format.lists.iter().zip(&mut input_data.lists) {
            items.drain(self.gone(items.len(), input_data.numbers[rule.length])?);
            let (first, range) = (rule.low.value(&before), rule.range(&input_data.numbers));
            for item in items {
                let wanted = self.renumbered(*item, first, &rule.high);
                *item = wanted.min(*range.end()).max(*range.start());
            }
        }
        for index in 0..format.grids.len() {
            self.follow_with_board(input_data, format, index)?;
        }
        for (rounds, repeat) in input_data.repeats.iter_mut().zip(&format.repeats) {
            rounds.drain(self.gone(rounds.len(), input_data.numbers[repeat.count])?);
            if self.id < repeat.body.inherited {
                for round in rounds {
                    self.follow(round, &repeat.body, &input_data.numbers)?;
                }
            }
        }
        Some(())
    }

    /// Which of `length` things go, so that `left` of them stay.
    fn gone(&self, length: usize, left: i64) -> Option<Range<usize>> {
        let left = usize::try_from(left).ok()?;
        let start = self.cut.as_ref().map_or(left, |cut| cut.start.min(left));
        Some(start..start + length.checked_sub(left)?)
    }

    /// A number in `1..n` often names one of the n things, and should go on naming it.
    fn renumbered(&self, value: i64, first: i64, high: &Bound) -> i64 {
        let Some(cut) = self.cut.as_ref().filter(|_| high.mentions(self.id)) else { return value };
        let (start, end) = (cut.start as i64, cut.end as i64);
        value - (value.saturating_sub(first).clamp(start, end) - start)
    }

    fn follow_with_graph(
        &self,
        input_data: &mut InputData,
        format: &Format,
        index: usize,
        before: &[i64],
    ) -> Option<()> {
        let rule = &format.graphs[index];
        let edges = &mut input_data.graphs[index];
        let nodes = rule.nodes.value(before) as usize;
        let gone = self.gone(nodes, rule.nodes.value(&input_data.numbers))?;
        if gone.is_empty() {
            edges.drain(self.gone(edges.len(), input_data.numbers[rule.edges])?);
            return Some(());
        }
        let mut kept = merge_nodes(nodes, edges, gone, rule.promises);
        kept.truncate(usize::try_from(input_data.numbers[rule.edges]).ok()?);
        *edges = kept.iter().map(|kept| kept.edge).collect();
        for &column in &rule.columns {
            input_data.lists[column] =
                kept.iter().map(|kept| input_data.lists[column][kept.line]).collect();
        }
        if rule.edges >= format.inherited {
            input_data.numbers[rule.edges] = kept.len() as i64;
        }
        Some(())
    }

    fn follow_with_board(
        &self,
        input_data: &mut InputData,
        format: &Format,
        index: usize,
    ) -> Option<()> {
        let rule = &format.grids[index].given(&input_data.numbers);
        let board = &input_data.boards[index];
        let [level, row, col] = Axis::ALL
            .map(|axis| self.gone(board.sides[axis], input_data.numbers[rule.sides[axis]]));
        let cut = Cut { level: level?, row: row?, col: col? };
        let mut left = cut_keeping_marks(board, rule, &cut)?;
        bring_into_range(&mut left, &format.grids[index], &input_data.numbers)?;
        drop_spare_marks(&mut left, rule)?;
        if index == 0 {
            move_named_cells(input_data, format, &|address| cut.destination(address, &left));
        }
        input_data.boards[index] = left;
        Some(())
    }
}

struct KeptEdge {
    /// Where it stood in the list.
    line: usize,
    edge: Edge,
}

/// Each node that is `gone` merges with the nearest that stays, so ways get shorter but remain.
fn merge_nodes(
    nodes: usize,
    edges: &[Edge],
    gone: Range<usize>,
    promises: GraphPromises,
) -> Vec<KeptEdge> {
    let staying = (0..nodes).filter(|node| !gone.contains(node)).collect();
    let merged_into = graph::nearest_sources(&graph::neighbours(nodes, edges, false), staying);
    let new_number = |node: usize| {
        merged_into[node].map(|at| if at < gone.start { at } else { at - gone.len() })
    };
    let mut taken = HashSet::new();
    let keep = |(line, old): (usize, &Edge)| {
        let edge = Edge { from: new_number(old.from)?, to: new_number(old.to)? };
        let edge = if promises.has_smaller_first { edge.smaller_first() } else { edge };
        let has_collapsed = edge.from == edge.to && old.from != old.to;
        (!has_collapsed && promises.admit(edge, &mut taken)).then_some(KeptEdge { line, edge })
    };
    edges.iter().enumerate().filter_map(keep).collect()
}

/// The cells of a permutation keep their order, and other cells stay as near as they can.
fn bring_into_range(board: &mut Board, rule: &GridRule, numbers: &[i64]) -> Option<()> {
    if rule.is_permutation {
        let given = rule.given(numbers);
        let mut by_rank: Vec<usize> = (0..board.cells.len()).collect();
        by_rank.sort_by_key(|&index| rule.open.index_of(board.cells[index]));
        for (rank, index) in by_rank.into_iter().enumerate() {
            board.cells[index] = (rank < given.open.len()).then(|| given.open.at(rank))?;
        }
    }
    for range in &rule.varying {
        let given = range.given(numbers);
        for cell in board.cells.iter_mut().filter(|cell| range.widest.contains(cell)) {
            *cell = (*cell).min(*given.end()).max(*given.start());
        }
    }
    Some(())
}

fn drop_spare_marks(board: &mut Board, rule: &GridRule) -> Option<()> {
    let plain = (!rule.open.is_empty()).then(|| rule.open.at(0))?;
    for mark in &rule.marks {
        let cells = board.cells.iter_mut().filter(|cell| **cell == mark.symbol);
        cells.skip(*mark.count.end()).for_each(|cell| *cell = plain);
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

fn move_named_cells(
    input_data: &mut InputData,
    format: &Format,
    moved: &dyn Fn(Address) -> Address,
) {
    input_data.named_cells.iter_mut().for_each(|address| *address = moved(*address));
    for (rounds, repeat) in input_data.repeats.iter_mut().zip(&format.repeats) {
        if repeat.body.grids.is_empty() {
            rounds.iter_mut().for_each(|round| move_named_cells(round, &repeat.body, moved));
        }
    }
}
