//! Random maps, with sides that gather round the widths of words and vectors.

use super::oracle::{Cell, FOUR};
use gridflood::{BitGrid, Size};
use proptest::prelude::*;
use proptest::test_runner::TestRng;

#[derive(Clone)]
pub struct Map {
    pub open: Vec<Vec<bool>>,
    pub from: Cell,
    pub to: Cell,
}

impl Map {
    pub fn rows(&self) -> usize {
        self.open.len()
    }

    pub fn cols(&self) -> usize {
        self.open[0].len()
    }

    pub fn bits(&self) -> BitGrid {
        let size = Size { rows: self.rows(), cols: self.cols() };
        BitGrid::from_fn(size, |pos| self.open[pos.row][pos.col])
    }

    pub fn text(&self, open: char, wall: char) -> String {
        let letter = |&is_open: &bool| if is_open { open } else { wall };
        self.open.iter().flat_map(|row| row.iter().map(letter).chain(['\n'])).collect()
    }
}

impl std::fmt::Debug for Map {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{:?} to {:?}\n{}", self.from, self.to, self.text('.', '#'))
    }
}

pub fn side() -> impl Strategy<Value = usize> {
    prop_oneof![1..=3usize, 1..=18usize, 31..=33usize, 63..=65usize, 127..=129usize, 1..=200usize]
}

pub fn map() -> impl Strategy<Value = Map> {
    (side(), side()).prop_perturb(|(rows, cols), mut rng| random(rows, cols, &mut rng))
}

pub fn square() -> impl Strategy<Value = Map> {
    side().prop_perturb(|side, mut rng| random(side, side, &mut rng))
}

/// Every map of this size, with both ends on its first cell.
pub fn every_map(rows: usize, cols: usize) -> impl Iterator<Item = Map> {
    (0..1_u32 << (rows * cols)).map(move |cells| {
        let row = |row: usize| (0..cols).map(|col| cells >> (row * cols + col) & 1 == 1).collect();
        Map { open: (0..rows).map(row).collect(), from: (0, 0), to: (0, 0) }
    })
}

fn below(rng: &mut TestRng, limit: usize) -> usize {
    rng.next_u32() as usize % limit
}

fn random(rows: usize, cols: usize, rng: &mut TestRng) -> Map {
    let kind = below(rng, 7);
    let walls = below(rng, 55);
    let gap = 2 + below(rng, 2) * below(rng, 6);
    let snake = |along: usize, across: usize, length: usize| {
        across % gap != gap - 1 || along == if across / gap % 2 == 0 { length - 1 } else { 0 }
    };
    let mut cell = |row, col| match kind {
        0 => snake(col, row, cols),
        1 => snake(row, col, rows),
        2 | 3 => false,
        _ => below(rng, 100) >= walls,
    };
    let mut open: Vec<Vec<bool>> =
        (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect();
    if kind == 2 || kind == 3 {
        carve(&mut open, if kind == 2 { 0 } else { 97 }, rng);
    }
    // Halls along a corridor make a wave grow wide and thin again.
    for _ in 0..below(rng, 2) * below(rng, 4) {
        let (top, left) = (below(rng, rows), below(rng, cols));
        for row in open.iter_mut().skip(top).take(12) {
            row[left..cols.min(left + 12)].fill(true);
        }
    }
    for _ in 0..below(rng, 2) * below(rng, 12) {
        open[below(rng, rows)][below(rng, cols)] ^= true;
    }
    let mut end = || match below(rng, 4) {
        0 => (below(rng, 2) * (rows - 1), below(rng, 2) * (cols - 1)),
        1 => (below(rng, rows), below(rng, cols)),
        _ => (below(rng, rows) & !1, below(rng, cols) & !1),
    };
    Map { from: end(), to: end(), open }
}

/// A maze whose passages keep straight on `straight` times in a hundred.
fn carve(open: &mut [Vec<bool>], straight: usize, rng: &mut TestRng) {
    let mut trail = vec![(0usize, 0usize)];
    let mut heading = 0;
    open[0][0] = true;
    while let Some(&(row, col)) = trail.last() {
        if below(rng, 100) >= straight {
            heading = below(rng, 4);
        }
        let fresh = (heading..heading + 4).find_map(|turn| {
            let (down, right) = FOUR[turn % 4];
            let next = (row.checked_add_signed(2 * down)?, col.checked_add_signed(2 * right)?);
            (!*open.get(next.0)?.get(next.1)?).then_some((turn % 4, next))
        });
        match fresh {
            Some((turn, next)) => {
                open[next.0][next.1] = true;
                open[(row + next.0) / 2][(col + next.1) / 2] = true;
                trail.push(next);
                heading = turn;
            }
            None => drop(trail.pop()),
        }
    }
}
