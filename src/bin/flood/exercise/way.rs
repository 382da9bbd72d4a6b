//! A grid's start and goal, and the way between them that `goal reachable` promises. That way avoids
//! rare cells, because these may be doors.

use super::board::{Address, Axis, Board};
use super::grid_rule::{Corners, GridRule};
use gridflood::frontier::Frontier;

/// Where a mark stands several times, a way from or to any of them will do.
pub struct Way {
    pub starts: Vec<Address>,
    pub goals: Vec<Address>,
}

impl Way {
    /// `None` if the grid has no two ends.
    pub fn of(rule: &GridRule, board: &Board, named_cells: &[Address]) -> Option<Way> {
        let named = match rule.corners {
            Corners::Unused => named_cells.to_vec(),
            _ => board.corners(rule.margin())?.to_vec(),
        };
        let marked = |mark| Vec::from_iter(board.addresses(move |symbol| symbol == mark));
        let mut ends =
            named.into_iter().map(|cell| vec![cell]).chain(rule.required_marks().map(marked));
        let (mut starts, mut goals) = (ends.next()?, ends.next()?);
        if starts == goals && starts.len() > 1 {
            goals = starts.split_off(1);
        }
        (!starts.is_empty() && !goals.is_empty()).then_some(Way { starts, goals })
    }

    pub fn exists(&self, rule: &GridRule, board: &Board) -> bool {
        self.flood_short_of_goal(rule, board).is_none()
    }

    /// If there is no way, this clears one: straight from the goal until it meets the flood.
    pub fn dig(&self, rule: &GridRule, board: &mut Board) {
        let Some(reached) = self.flood_short_of_goal(rule, board) else { return };
        let (start, mut here) = (self.starts[0], self.goals[0]);
        while !reached[board.sides.slot(here)] {
            if !is_passable(rule, board, here) {
                board[here] = rule.open.at(0);
            }
            let farthest =
                Axis::ALL.into_iter().max_by_key(|&axis| here[axis].abs_diff(start[axis]));
            let Some(axis) = farthest.filter(|_| here != start) else { return };
            here[axis] = if here[axis] < start[axis] { here[axis] + 1 } else { here[axis] - 1 };
        }
    }

    /// Whether each cell is reached, in reading order. `None` if a goal is.
    fn flood_short_of_goal(&self, rule: &GridRule, board: &Board) -> Option<Vec<bool>> {
        let mut reached = vec![false; board.cells.len()];
        let starts = self.starts.iter().filter(|&&start| is_passable(rule, board, start));
        let starts = starts.map(|&start| board.sides.slot(start));
        let mut queue = Frontier::over(0..board.cells.len()).from(starts);
        while let Some(slot) = queue.pop() {
            reached[slot] = true;
            for next in board.neighbours(board.sides.address(slot)) {
                queue.offer_if(is_passable(rule, board, next), board.sides.slot(next));
            }
        }
        self.goals.iter().all(|&goal| !reached[board.sides.slot(goal)]).then_some(reached)
    }
}

fn is_passable(rule: &GridRule, board: &Board, address: Address) -> bool {
    !rule.walls.contains(board[address]) && !rule.rare.contains(board[address])
}
