//! Patterns of open cells and walls.

use super::random::Random;
use gridflood::{BitGrid, Dir, Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Open,
    Noise,
    Maze,
    SnakeAcross,
    SnakeDown,
    Spiral,
    Comb,
    Checkerboard,
    Blocked,
    Row,
    Column,
    /// A snake within a wall, which has one gap at the snake's far end.
    OneExit,
    /// This and the rest are shapes of graphs. A grid takes them for noise, as a graph takes the
    /// shapes of grids for `Sparse`.
    Path,
    /// A path with shortcuts, and so a great many shortest ways.
    Ladder,
    Star,
    Sparse,
    Dense,
    /// No way from the first node to the last.
    Split,
    /// A chain of diamonds. Each doubles the number of shortest ways.
    Diamonds,
    /// A node with many edges, whose cost improves once for each node of a chain.
    Hub,
    Bipartite,
}

impl Shape {
    pub const GRAPHS: [Shape; 9] = {
        use Shape::*;
        [Path, Ladder, Star, Sparse, Dense, Split, Diamonds, Hub, Bipartite]
    };
    /// Those that suit any grid.
    pub const GRIDS: [Shape; 11] = {
        use Shape::*;
        [
            Open,
            Noise,
            Maze,
            SnakeAcross,
            SnakeDown,
            Spiral,
            Comb,
            Checkerboard,
            Blocked,
            Row,
            Column,
        ]
    };

    pub fn name(self) -> String {
        match self {
            Shape::SnakeAcross => "snake-across".into(),
            Shape::SnakeDown => "snake-down".into(),
            Shape::OneExit => "one-exit".into(),
            one_word => format!("{one_word:?}").to_lowercase(),
        }
    }

    pub(super) fn usual_edges(self, nodes: i64) -> i64 {
        match self {
            Shape::Path | Shape::Star => nodes - 1,
            Shape::Diamonds => (nodes - 1).saturating_add((nodes - 1) / 3),
            Shape::Hub => (nodes - 1).saturating_add((nodes / 2 - 1).max(0)),
            Shape::Dense => nodes.saturating_mul(nodes),
            _ => nodes.saturating_mul(2),
        }
    }

    pub(super) fn is_winding(self) -> bool {
        use Shape::*;
        matches!(self, Maze | SnakeAcross | SnakeDown | Spiral | Comb | OneExit)
    }

    /// `OneExit` needs three rows and three columns.
    pub(super) fn draw(self, size: Size, density: usize, random: &mut Random) -> BitGrid {
        let last = size.bottom_right();
        let snake = |lane: usize, along: usize, end: usize| {
            lane % 2 == 0 || along == [end, 0][lane / 2 % 2]
        };
        // Large noise is clear near its ends, or the search would often be over at once.
        let clearing = size.rows.min(size.cols) / 20;
        let mut open = BitGrid::from_fn(size, |Pos { row, col }| match self {
            Shape::Open => true,
            Shape::Maze => false,
            Shape::SnakeAcross => snake(row, col, last.col),
            Shape::SnakeDown => snake(col, row, last.row),
            Shape::Spiral => {
                let ring = row.min(col).min(last.row - row).min(last.col - col);
                (ring % 2 == 0) != (col == ring && row == ring + 1 && col < last.col - ring)
            }
            Shape::Comb => row == 0 || col % 2 == 0,
            Shape::Checkerboard => (row + col) % 2 == 0,
            Shape::Blocked => row + col != (last.row + last.col).div_ceil(2),
            Shape::Row => row == 0 || col == last.col,
            Shape::Column => col == 0 || row == last.row,
            Shape::OneExit => {
                let last_lane = (last.row - 2) / 2 * 2;
                let exit = Pos::new(last_lane + 1, [last.col, 0][last_lane / 2 % 2]);
                let is_inside = (1..=exit.row).contains(&row) && (1..last.col).contains(&col);
                (is_inside && snake(row - 1, col - 1, last.col - 2)) || Pos { row, col } == exit
            }
            _ => {
                let is_near_end = (row + col).min(last.row - row + last.col - col) < clearing;
                !random.chance(density) || (is_near_end && density < 100)
            }
        });
        if self == Shape::Maze {
            carve(&mut open, random);
        }
        open
    }
}

/// A perfect maze: one way between any two cells.
fn carve(open: &mut BitGrid, random: &mut Random) {
    let size = open.size();
    let mut trail = vec![Pos::new(0, 0)];
    open.set(trail[0], true);
    while let Some(&here) = trail.last() {
        let two_on = |dir| here.step(dir, size)?.step(dir, size);
        let fresh: Vec<Pos> =
            Dir::ALL.into_iter().filter_map(two_on).filter(|&pos| !open[pos]).collect();
        if fresh.is_empty() {
            trail.pop();
            continue;
        }
        let next = fresh[random.below(fresh.len())];
        open.set(Pos::new((here.row + next.row) / 2, (here.col + next.col) / 2), true);
        open.set(next, true);
        trail.push(next);
    }
}
