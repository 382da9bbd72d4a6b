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
    /// What goes of the things that the number counts.
    pub cut: Range<usize>,
}

impl Resize {
    /// The cut that lies behind all things, so that as many as must go are taken from the end.
    pub const THE_LAST: Range<usize> = usize::MAX..usize::MAX;

    /// `None` if something would have to grow, or a grid would vanish.
    pub fn follow(&self, input: &mut InputData, format: &Format, outer: &[i64]) -> Option<()> {
        let before = input.numbers.clone();
        input.numbers[..format.inherited].copy_from_slice(&outer[..format.inherited]);
        for (id, number) in format.own_numbers() {
            let wanted = match &number.high {
                _ if id == self.id => self.value,
                Some(high) if number.role == Role::Free => {
                    self.renumbered(before[id], number.low.value(&before), high)
                }
                _ => before[id],
            };
            input.numbers[id] = number.nearest(wanted, &input.numbers);
        }
        for index in 0..format.graphs.len() {
            self.follow_with_graph(input, format, index, &before)?;
        }
        for (rule, items) in format.lists.iter().zip(&mut input.lists) {
            items.drain(self.gone(items.len(), input.numbers[rule.length])?);
            let (first, range) = (rule.low.value(&before), rule.range(&input.numbers));
            for item in items {
                let wanted = self.renumbered(*item, first, &rule.high);
                *item = wanted.min(*range.end()).max(*range.start());
            }
        }
        for index in 0..format.grids.len() {
            self.follow_with_board(input, format, index)?;
        }
        for (rounds, repeat) in input.repeats.iter_mut().zip(&format.repeats) {
            rounds.drain(self.gone(rounds.len(), input.numbers[repeat.count])?);
            if self.id < repeat.body.inherited {
                for round in rounds {
                    self.follow(round, &repeat.body, &input.numbers)?;
                }
            }
        }
        Some(())
    }

    /// Which of `length` things go, so that `left` of them stay.
    fn gone(&self, length: usize, left: i64) -> Option<Range<usize>> {
        let left = usize::try_from(left).ok()?;
        let start = self.cut.start.min(left);
        Some(start..start + length.checked_sub(left)?)
    }

    /// A number in `1..n` often names one of the n things, and should go on naming it.
    fn renumbered(&self, value: i64, first: i64, high: &Bound) -> i64 {
        let behind_start = (value as i128 - first as i128 - self.cut.start as i128).max(0);
        let gone_before = behind_start.min(self.cut.len() as i128) as i64;
        value - if high.mentions(self.id) { gone_before } else { 0 }
    }

    fn follow_with_graph(
        &self,
        input: &mut InputData,
        format: &Format,
        index: usize,
        before: &[i64],
    ) -> Option<()> {
        let rule = &format.graphs[index];
        let edges = &mut input.graphs[index];
        let nodes = rule.nodes.value(before) as usize;
        let gone = self.gone(nodes, rule.nodes.value(&input.numbers))?;
        if gone.is_empty() {
            edges.drain(self.gone(edges.len(), input.numbers[rule.edges])?);
            return Some(());
        }
        let merged = merge_nodes(nodes, edges, gone, rule.promises);
        let kept_lines = (0..merged.len()).filter(|&line| merged[line].is_some());
        let most = usize::try_from(input.numbers[rule.edges]).ok()?;
        let kept = Vec::from_iter(kept_lines.take(most));
        *edges = merged.into_iter().flatten().take(most).collect();
        for &column in &rule.columns {
            input.lists[column] = kept.iter().map(|&line| input.lists[column][line]).collect();
        }
        if rule.edges >= format.inherited {
            input.numbers[rule.edges] = kept.len() as i64;
        }
        Some(())
    }

    fn follow_with_board(
        &self,
        input: &mut InputData,
        format: &Format,
        index: usize,
    ) -> Option<()> {
        let rule = &format.grids[index].given(&input.numbers);
        let board = &input.boards[index];
        let [level, row, col] =
            Axis::ALL.map(|axis| self.gone(board.sides[axis], input.numbers[rule.sides[axis]]));
        let cut = Cut { level: level?, row: row?, col: col? };
        let mut left = cut.apply(board)?;
        bring_into_range(&mut left, &format.grids[index], &input.numbers)?;
        for mark in &rule.marks {
            let is_mark = |symbol| symbol == mark.symbol;
            let found = Vec::from_iter(left.addresses(is_mark));
            for &spare in found.iter().skip(*mark.count.end()) {
                left[spare] = rule.open.iter().next()?;
            }
            // A mark that must not go moves to the nearest cell that stays.
            let taken = board.addresses(is_mark).filter(|&address| cut.takes(address));
            for address in taken.take(mark.count.start().saturating_sub(found.len())) {
                let destination = cut.destination(address, &left);
                left[destination] = mark.symbol;
            }
        }
        if index == 0 {
            move_named_cells(input, format, &|address| cut.destination(address, &left));
        }
        input.boards[index] = left;
        Some(())
    }
}

/// Each node that is `gone` merges with the nearest that stays, so ways get shorter but remain.
/// Returns what becomes of each edge.
fn merge_nodes(
    nodes: usize,
    edges: &[Edge],
    gone: Range<usize>,
    promises: GraphPromises,
) -> Vec<Option<Edge>> {
    let staying = (0..nodes).filter(|node| !gone.contains(node)).collect();
    let merged_into = graph::nearest_sources(&graph::neighbours(nodes, edges, false), staying);
    let new_number = |node: usize| {
        merged_into[node].map(|at| if at < gone.start { at } else { at - gone.len() })
    };
    let mut taken = HashSet::new();
    let keep = |old: &Edge| {
        let edge = Edge { from: new_number(old.from)?, to: new_number(old.to)? };
        let edge = if promises.has_smaller_first { edge.smaller_first() } else { edge };
        let has_collapsed = edge.from == edge.to && old.from != old.to;
        (!has_collapsed && promises.admit(edge, &mut taken)).then_some(edge)
    };
    edges.iter().map(keep).collect()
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

fn move_named_cells(input: &mut InputData, format: &Format, moved: &dyn Fn(Address) -> Address) {
    input.named_cells.iter_mut().for_each(|address| *address = moved(*address));
    for (rounds, repeat) in input.repeats.iter_mut().zip(&format.repeats) {
        if repeat.body.grids.is_empty() {
            rounds.iter_mut().for_each(|round| move_named_cells(round, &repeat.body, moved));
        }
    }
}
