//! Naive answers that share no code, and no queue, with the library.

pub type Cell = (usize, usize);
pub type Jump = (isize, isize);

pub const FOUR: [Jump; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
pub const EIGHT: [Jump; 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

pub fn jump(open: &[Vec<bool>], (row, col): Cell, (down, right): Jump) -> Option<Cell> {
    let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
    open.get(row)?.get(col)?.then_some((row, col))
}

/// Each layer is whatever the last one touches and no earlier one holds.
pub fn distances(open: &[Vec<bool>], sources: &[Cell], jumps: &[Jump]) -> Vec<Vec<Option<usize>>> {
    let mut distance = vec![vec![None; open[0].len()]; open.len()];
    let mut layer = sources.to_vec();
    let mut number = 0;
    while !layer.is_empty() {
        layer.retain(|&(row, col)| {
            let is_new = distance[row][col].is_none();
            distance[row][col].get_or_insert(number);
            is_new
        });
        let touched = |&cell| jumps.iter().filter_map(move |&by| jump(open, cell, by));
        layer = layer.iter().flat_map(touched).collect();
        number += 1;
    }
    distance
}

pub fn distance(open: &[Vec<bool>], from: Cell, to: Cell) -> Option<usize> {
    distances(open, &[from], &FOUR)[to.0][to.1]
}

/// Each cell's room, numbered in reading order of the rooms' first cells.
pub fn labels(
    open: &[Vec<bool>],
    jumps: &[Jump],
    are_joined: impl Fn(Cell, Cell) -> bool,
) -> Vec<Vec<Option<usize>>> {
    let mut label = vec![vec![None; open[0].len()]; open.len()];
    let mut rooms = 0;
    for first in cells(open) {
        if !open[first.0][first.1] || label[first.0][first.1].is_some() {
            continue;
        }
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            if label[cell.0][cell.1].replace(rooms).is_none() {
                let around = jumps.iter().filter_map(|&by| jump(open, cell, by));
                stack.extend(around.filter(|&next| are_joined(cell.min(next), cell.max(next))));
            }
        }
        rooms += 1;
    }
    label
}

/// How many cells have each label.
pub fn sizes(labels: &[Vec<Option<usize>>]) -> Vec<usize> {
    let mut sizes = Vec::new();
    for &room in labels.iter().flatten().flatten() {
        sizes.resize(sizes.len().max(room + 1), 0);
        sizes[room] += 1;
    }
    sizes
}

/// Room sizes, in reading order of the rooms' first cells.
pub fn rooms(open: &[Vec<bool>]) -> Vec<usize> {
    sizes(&labels(open, &FOUR, |_, _| true))
}

/// Every cell, open or not, in reading order.
pub fn cells(open: &[Vec<bool>]) -> impl Iterator<Item = Cell> {
    let cols = open[0].len();
    (0..open.len() * cols).map(move |index| (index / cols, index % cols))
}

/// Where the `UDLR` of `letters` lead, unless through a wall or off the grid.
pub fn replay(open: &[Vec<bool>], from: Cell, letters: &str) -> Option<Cell> {
    letters.chars().try_fold(from, |at, letter| jump(open, at, FOUR["UDLR".find(letter)?]))
}

/// The shortest way that takes the earliest of `order` whenever that keeps it shortest.
pub fn first_way(open: &[Vec<bool>], from: Cell, to: Cell, order: &[Jump]) -> Option<Vec<Cell>> {
    let mut open = open.to_vec();
    open[from.0][from.1] = true;
    distance(&open, from, to)?;
    let left = distances(&open, &[to], &FOUR);
    let nearer = |&at: &Cell| {
        let wanted = left[at.0][at.1]?.checked_sub(1)?;
        let mut around = order.iter().filter_map(|&by| jump(&open, at, by));
        around.find(|next| left[next.0][next.1] == Some(wanted))
    };
    Some(std::iter::successors(Some(from), nearer).collect())
}
