//! Generated inputs.

use super::puzzle::Water;
use super::random::Random;
use super::{Border, Cases, Ends, Form, Puzzle, Rules};
use gridflood::{bfs, BitGrid, Dir, Pos, Size};

pub const DEFAULT_DENSITY: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Open,
    /// With this percentage of walls.
    Noise(usize),
    Maze,
    SnakeAcross,
    SnakeDown,
    Spiral,
    Comb,
    Checkerboard,
    Blocked,
    Row,
    Column,
}

impl Shape {
    pub const ALL: [Shape; 11] = {
        use Shape::*;
        [
            Open,
            Noise(DEFAULT_DENSITY),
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

    pub fn name(self) -> &'static str {
        match self {
            Shape::Open => "open",
            Shape::Noise(_) => "noise",
            Shape::Maze => "maze",
            Shape::SnakeAcross => "snake-across",
            Shape::SnakeDown => "snake-down",
            Shape::Spiral => "spiral",
            Shape::Comb => "comb",
            Shape::Checkerboard => "checkerboard",
            Shape::Blocked => "blocked",
            Shape::Row => "row",
            Shape::Column => "column",
        }
    }

    fn is_winding(self) -> bool {
        matches!(
            self,
            Shape::Maze | Shape::SnakeAcross | Shape::SnakeDown | Shape::Spiral | Shape::Comb
        )
    }

    fn draw(self, size: Size, random: &mut Random) -> BitGrid {
        let last = size.bottom_right();
        let snake = |lane: usize, along: usize, end: usize| {
            lane % 2 == 0 || along == [end, 0][lane / 2 % 2]
        };
        // Large noise is clear near its ends, or the search would often be over at once.
        let clearing = size.rows.min(size.cols) / 20;
        let mut open = BitGrid::from_fn(size, |Pos { row, col }| match self {
            Shape::Open => true,
            Shape::Noise(walls) => {
                let is_near_end = (row + col).min(last.row - row + last.col - col) < clearing;
                !random.chance(walls) || (is_near_end && walls < 100)
            }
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
        });
        if self == Shape::Maze {
            carve(&mut open, random);
        }
        open
    }
}

/// A perfect maze: one way between any two cells.
fn carve(open: &mut BitGrid, random: &mut Random) {
    let (size, mut trail) = (open.size(), vec![Pos::new(0, 0)]);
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

/// `shape` inside the exercise's border, with its ends far apart. `None` if `size` has no room.
fn pose(rules: &Rules, shape: Shape, size: Size, random: &mut Random) -> Option<Puzzle> {
    let size = match (shape, rules.form) {
        (Shape::Row, Form::Rectangle) => Size { rows: 1, ..size },
        (Shape::Column, Form::Rectangle) => Size { cols: 1, ..size },
        _ => size,
    };
    let side = (rules.border == Border::Walled) as usize;
    let top = side + (rules.border == Border::Lid && size.rows > 1) as usize;
    let inner = Size {
        rows: size.rows.saturating_sub(top + side),
        cols: size.cols.saturating_sub(2 * side),
    };
    let steps = (inner.rows.checked_sub(1)?) + inner.cols.checked_sub(1)?;
    let has_goal = !matches!(rules.ends, Ends::Unused | Ends::StartOnly);
    if shape == Shape::Blocked && steps < 2 && has_goal {
        return None;
    }
    let (mut drawn, mut to) = (shape.draw(inner, random), inner.bottom_right());
    if shape.is_winding() && rules.ends == Ends::Corners {
        // An even side leaves a wall along the far edge, which the goal must be joined through.
        let beside = |dir| to.step(dir, inner).filter(|&pos| drawn[pos]);
        if let (None, Some(left)) = (beside(Dir::Up), to.step(Dir::Left, inner)) {
            drawn.set(left, true);
        }
    } else if shape.is_winding() && has_goal {
        let flood = bfs::flood(inner, [Pos::new(0, 0)], &Dir::ALL, |pos| drawn[pos]);
        to = inner.positions().max_by_key(|&pos| flood.steps_to(pos))?;
    }
    let inside = |pos: Pos| Pos::new(pos.row.wrapping_sub(top), pos.col.wrapping_sub(side));
    let open = BitGrid::from_fn(size, |pos| inner.contains(inside(pos)) && drawn[inside(pos)]);
    Puzzle { open, from: Pos::new(0, 0), to, water: Water::Rises }.fitted(rules)
}

/// A whole input of one shape.
pub fn shaped(rules: &Rules, shape: Shape, size: Size, seed: u64) -> Option<Vec<Puzzle>> {
    let waters = [Water::Rises, Water::OnlyFalls, Water::Rises];
    let count = if rules.cases == Cases::Several { waters.len() } else { 1 };
    let mut random = Random(seed);
    let case = |&water: &Water| Some(Puzzle { water, ..pose(rules, shape, size, &mut random)? });
    waters[..count].iter().map(case).collect()
}

/// A whole input of any shapes and ends, in grids whose size `pick_size` chooses.
pub fn varied(rules: &Rules, seed: u64, pick_size: impl Fn(&mut Random) -> Size) -> Vec<Puzzle> {
    let mut random = Random(seed);
    let count = if rules.cases == Cases::Several { 2 + random.below(2) } else { 1 };
    let attempts = std::iter::repeat_with(|| {
        let size = pick_size(&mut random);
        vary(rules, size, &mut random)
    });
    attempts.flatten().take(count).collect()
}

fn vary(rules: &Rules, mut size: Size, random: &mut Random) -> Option<Puzzle> {
    if rules.form == Form::Square {
        size.cols = size.rows;
    }
    let shape = match random.chance(70) {
        true => Shape::Noise(random.below(50)),
        false => Shape::ALL[random.below(Shape::ALL.len())],
    };
    let mut puzzle = pose(rules, shape, size, random)?;
    let (size, flips) = (puzzle.size(), random.below(3));
    let anywhere = |random: &mut Random| Pos::new(random.below(size.rows), random.below(size.cols));
    for _ in 0..flips {
        let pos = anywhere(random);
        puzzle.open.set(pos, !puzzle.open[pos]);
    }
    if random.chance(80) {
        (puzzle.from, puzzle.to) = (anywhere(random), anywhere(random));
    }
    puzzle.water = if random.chance(50) { Water::Rises } else { Water::OnlyFalls };
    puzzle.fitted(rules)
}
