//! A shape inside a grid's border, with a start and a goal.

use super::random::Random;
use super::shapes::Shape;
use crate::exercise::grid_rule::{Border, Corners, GridRule};
use gridflood::{bfs, BitGrid, Dir, Pos, Size};

/// The cells between which an exercise asks its way.
#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    Unused,
    /// Only a start, which is the opening in the top row.
    Opening,
    /// Only a start, anywhere.
    Lone,
    Corners,
    Anywhere,
    /// Any two different cells.
    Apart,
}

impl Ends {
    /// For a grid on which the input names so many `named_cells`.
    pub fn of(rule: &GridRule, named_cells: usize, are_apart: bool) -> Ends {
        let marks = rule.required_marks().take(2).count();
        match marks + named_cells {
            _ if rule.border == Border::OneOpening => Ends::Opening,
            _ if rule.corners != Corners::Unused => Ends::Corners,
            0 if !rule.is_never_all_wall => Ends::Unused,
            0 | 1 => Ends::Lone,
            _ if marks > 0 || are_apart => Ends::Apart,
            _ => Ends::Anywhere,
        }
    }

    fn has_goal(self) -> bool {
        matches!(self, Ends::Corners | Ends::Anywhere | Ends::Apart)
    }
}

pub struct ShapedLevel {
    /// What lies inside the border.
    inner: BitGrid,
    /// Where on the whole grid that begins.
    origin: Pos,
    /// Both are counted inside the border.
    from: Pos,
    to: Pos,
    ends: Ends,
}

impl ShapedLevel {
    /// `shape` with its ends far apart. `None` if `size` has no room for it.
    pub fn new(
        rule: &GridRule,
        ends: Ends,
        shape: Shape,
        size: Size,
        random: &mut Random,
    ) -> Option<ShapedLevel> {
        let margin = rule.margin();
        let top_wall = (rule.border == Border::OneOpening && size.rows > 1) as usize;
        let room = Size::new(
            size.rows.checked_sub(top_wall + 2 * margin)?,
            size.cols.checked_sub(2 * margin)?,
        );
        let diagonal = room.rows.checked_sub(1)? + room.cols.checked_sub(1)?;
        if shape == Shape::Blocked && diagonal < 2 && ends.has_goal() {
            return None;
        }
        // Without room or need for a wall of its own, the longest way is a plain snake.
        let takes_a_wall =
            rule.border == Border::Free && ends != Ends::Corners && room.rows.min(room.cols) >= 3;
        let drawn =
            if shape == Shape::OneExit && !takes_a_wall { Shape::SnakeAcross } else { shape };
        let inset = (drawn == Shape::OneExit) as usize;
        let mut shaped_level = ShapedLevel {
            inner: drawn.draw(room, random),
            origin: Pos::new(top_wall + margin, margin),
            from: Pos::new(inset, inset),
            to: room.bottom_right(),
            ends,
        };
        match ends {
            Ends::Corners if shape.is_winding() => shaped_level.join_last_corner(),
            Ends::Anywhere | Ends::Apart if shape.is_winding() => shaped_level.move_goal_farthest(),
            Ends::Lone if shape != Shape::OneExit => shaped_level.move_start_to_middle(),
            _ => {}
        }
        Some(shaped_level)
    }

    /// An even side leaves a wall along the far edge, which the goal must be joined through.
    fn join_last_corner(&mut self) {
        let beside = |dir| self.to.step(dir, self.inner.size());
        let is_joined = beside(Dir::Up).is_some_and(|above| self.inner[above]);
        if let (false, Some(left)) = (is_joined, beside(Dir::Left)) {
            self.inner.set(left, true);
        }
    }

    fn move_goal_farthest(&mut self) {
        let size = self.inner.size();
        let flood = bfs::flood(size, [self.from], &Dir::ALL, |pos| self.inner[pos]);
        self.to = size.positions().max_by_key(|&pos| flood.steps_to(pos)).unwrap_or(self.to);
    }

    /// In a corner, a lone start would often be at its goal already: the border, say.
    fn move_start_to_middle(&mut self) {
        let size = self.inner.size();
        let off_centre =
            |pos: &Pos| pos.row.abs_diff(size.rows / 2) + pos.col.abs_diff(size.cols / 2);
        let open = size.positions().filter(|&pos| self.inner[pos]);
        self.from = open.min_by_key(off_centre).unwrap_or(self.from);
    }

    /// Flips a few cells and, most of the time, moves the ends that can move.
    pub fn disturb(&mut self, random: &mut Random) {
        (0..random.below(3)).for_each(|_| self.flip_a_cell(random));
        if self.ends != Ends::Corners && random.chance(80) {
            (self.from, self.to) = (self.anywhere(random), self.anywhere(random));
        }
    }

    pub fn flip_a_cell(&mut self, random: &mut Random) {
        let pos = self.anywhere(random);
        self.inner.set(pos, !self.inner[pos]);
    }

    fn anywhere(&self, random: &mut Random) -> Pos {
        let size = self.inner.size();
        Pos::new(random.below(size.rows), random.below(size.cols))
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        let inside =
            Pos::new(pos.row.wrapping_sub(self.origin.row), pos.col.wrapping_sub(self.origin.col));
        let is_below_top_wall = self.ends != Ends::Opening || pos.row > 0;
        is_below_top_wall && self.inner.size().contains(inside) && self.inner[inside]
    }

    /// Where the shape begins, on the whole grid.
    pub fn first_cell(&self) -> Pos {
        self.on_whole_grid(self.from)
    }

    /// The start on the whole grid, if the exercise has one.
    pub fn start(&self) -> Option<Pos> {
        match self.ends {
            Ends::Unused => None,
            Ends::Opening => Some(Pos::new(0, self.from.col)),
            _ => Some(self.on_whole_grid(self.from)),
        }
    }

    /// The goal on the whole grid, if the exercise has one.
    pub fn goal(&self) -> Option<Pos> {
        let other = || self.inner.size().positions().find(|&pos| pos != self.from);
        let goal = if self.ends == Ends::Apart && self.to == self.from { other() } else { None };
        self.ends.has_goal().then(|| self.on_whole_grid(goal.unwrap_or(self.to)))
    }

    fn on_whole_grid(&self, pos: Pos) -> Pos {
        Pos::new(self.origin.row + pos.row, self.origin.col + pos.col)
    }
}
