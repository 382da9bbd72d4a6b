//! A shape inside a grid's border, with a start and a goal.

use super::plan::{HardCase, Plan};
use super::random::Random;
use super::shapes::Shape;
use crate::exercise::grid_rule::{Border, Corners, GridRule};
use gridflood::{bfs, BitGrid, Dir, Pos, Size};

pub struct Level {
    /// What lies inside the border.
    inner: BitGrid,
    /// Where on the whole grid that begins.
    origin: Pos,
    /// On the whole grid, and far apart unless the plan is a random one.
    pub ends: [Pos; 2],
}

impl Level {
    /// For an exercise that has so many `ends`. `None` if `size` has no room for the shape.
    pub fn draw(
        rule: &GridRule,
        size: Size,
        ends: usize,
        plan: Plan,
        random: &mut Random,
    ) -> Option<Level> {
        let has_opening = rule.border == Border::OneOpening;
        let are_corners = rule.corners != Corners::Unused && !has_opening;
        let origin = Pos::new(rule.margin() + has_opening as usize, rule.margin());
        let rows = size.rows.checked_sub(origin.row + rule.margin())?;
        let room = Size::new(rows, size.cols.checked_sub(2 * rule.margin())?);
        if room.cols == 0 || (rows == 0 && !has_opening) {
            return None;
        }
        // Where the opening's row is the only one, all that is drawn lies off the grid.
        let room = Size::new(rows.max(1), room.cols);
        let can_have_exit =
            rule.border == Border::Free && !are_corners && room.rows.min(room.cols) >= 3;
        let (shape, mut start) = match plan.shape {
            Shape::Blocked if ends == 2 && room.rows + room.cols < 4 => return None,
            Shape::OneExit if can_have_exit => (Shape::OneExit, Pos::new(1, 1)),
            Shape::OneExit => (Shape::SnakeAcross, Pos::new(0, 0)),
            shape => (shape, Pos::new(0, 0)),
        };
        let mut inner = shape.draw(room, plan.density, random);
        let mut goal = room.bottom_right();
        if are_corners && shape.is_winding() {
            join(&mut inner, goal);
        } else if ends == 2 && shape.is_winding() {
            let flood = bfs::flood(room, [start], &Dir::ALL, |pos| inner[pos]);
            goal = room.positions().max_by_key(|&pos| flood.steps_to(pos))?;
        } else if ends == 1 && !has_opening && plan.shape != Shape::OneExit {
            start = middle(&inner).unwrap_or(start);
        }
        let flips = match plan.hard_case {
            Some(HardCase::OneCellChanged) => 1,
            Some(HardCase::Wild) => random.below(3),
            _ => 0,
        };
        for _ in 0..flips {
            let pos = random.cell(room);
            inner.set(pos, !inner[pos]);
        }
        if plan.is_wild() && !are_corners && random.chance(80) {
            (start, goal) = (random.cell(room), random.cell(room));
        }
        let on_grid = |pos: Pos| Pos::new(origin.row + pos.row, origin.col + pos.col);
        let start = if has_opening { Pos::new(0, start.col) } else { on_grid(start) };
        Some(Level { inner, origin, ends: [start, on_grid(goal)] })
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        let row = pos.row.wrapping_sub(self.origin.row);
        let inside = Pos::new(row, pos.col.wrapping_sub(self.origin.col));
        self.inner.size().contains(inside) && self.inner[inside]
    }
}

/// An even side leaves a wall along the far edge, which the `corner` must be joined through.
fn join(open: &mut BitGrid, corner: Pos) {
    let [above, left] = [Dir::Up, Dir::Left].map(|dir| corner.step(dir, open.size()));
    if let Some(left) = left.filter(|_| !above.is_some_and(|above| open[above])) {
        open.set(left, true);
    }
}

/// In a corner, a lone start would often be at its goal already: the border, say.
fn middle(open: &BitGrid) -> Option<Pos> {
    let size = open.size();
    let off_centre = |pos: &Pos| pos.row.abs_diff(size.rows / 2) + pos.col.abs_diff(size.cols / 2);
    size.positions().filter(|&pos| open[pos]).min_by_key(off_centre)
}
