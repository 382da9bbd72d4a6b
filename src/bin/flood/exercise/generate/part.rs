//! Makes the grids, named cells, lists and edges of one format, once its numbers are chosen.

use super::graphs;
use super::level::Level;
use super::paint::Painter;
use super::plan::{Pick, Plan, Scale};
use super::random::Random;
use super::shapes::Shape;
use crate::exercise::board::{Address, Board, PerAxis};
use crate::exercise::description::{Format, ListRule};
use crate::exercise::grid_rule::{Border, Corners, GridRule};
use crate::exercise::input_data::{InputData, MainGrid};
use crate::exercise::way::Way;
use gridflood::Size;

pub struct PartGenerator<'a> {
    pub format: &'a Format,
    pub plan: Plan,
    pub scale: Scale,
    pub random: &'a mut Random,
    /// It begins with the inherited ones.
    pub numbers: Vec<i64>,
}

impl PartGenerator<'_> {
    /// `None` if the numbers leave no room for something.
    pub fn make(mut self, outer: Option<MainGrid>) -> Option<InputData> {
        let format = self.format;
        let mut input_data = InputData::default();
        for rule in &format.grids {
            let is_first = input_data.boards.is_empty();
            let named_cells = is_first.then_some(&mut input_data.named_cells);
            input_data.boards.push(self.board(rule.given(&self.numbers), named_cells)?);
        }
        for cell in &format.named_cells[input_data.named_cells.len()..] {
            let MainGrid { rule, board } = input_data.main_grid(format, outer)?;
            let taken = cell.differs_from.map(|other| input_data.named_cells[other]);
            let is_barred = |at: Address| cell.is_open && rule.walls.contains(board[at]);
            let first = self.random.below(board.cells.len());
            let slots = (first..board.cells.len()).chain(0..first);
            let mut addresses = slots.map(|slot| board.sides.address(slot));
            input_data.named_cells.push(addresses.find(|&at| Some(at) != taken && !is_barred(at))?);
        }
        let mut named_cells = &input_data.named_cells[..];
        for (rule, board) in format.grids.iter().zip(&mut input_data.boards) {
            let named_cells = std::mem::take(&mut named_cells);
            if rule.is_goal_reachable {
                let rule = rule.given(&self.numbers);
                Way::of(&rule, board, named_cells)?.dig(&rule, board);
            }
        }
        input_data.lists = format.lists.iter().map(|it| self.list(it)).collect::<Option<_>>()?;
        for rule in &format.graphs {
            let roads = graphs::draw(rule, &self.numbers, self.plan, self.random)?;
            for &column in &rule.columns {
                let (low, high) = format.lists[column].range(&self.numbers).into_inner();
                for (cost, road) in input_data.lists[column].iter_mut().zip(&roads) {
                    *cost = road.cost.map_or(*cost, |cost| cost.clamp(low, high));
                }
            }
            input_data.graphs.push(roads.iter().map(|road| road.edge).collect());
        }
        Some(InputData { numbers: self.numbers, ..input_data })
    }

    fn list(&mut self, rule: &ListRule) -> Option<Vec<i64>> {
        let (length, range) = (self.numbers[rule.length] as usize, rule.range(&self.numbers));
        let is_small = self.plan.is_wild() && self.random.chance(70);
        let pick = self.plan.pick().unwrap_or(Pick::Random);
        let item = |index| match is_small {
            true => self.random.mostly_small(range.clone()),
            false => pick.value(range.clone(), index, length, self.random),
        };
        (length == 0 || !range.is_empty()).then(|| (0..length).map(item).collect())
    }

    /// The ends of its shape go to the `named` cells, if it has those, and then to its marks.
    fn board(&mut self, mut rule: GridRule, named: Option<&mut Vec<Address>>) -> Option<Board> {
        let (plan, random) = (self.plan, &mut *self.random);
        let cells = if named.is_some() { self.format.all_named_cells() } else { Vec::new() };
        if plan.shape == Shape::OneExit && cells.is_empty() && rule.required_mark_count() == 0 {
            // Where all marks may be absent, the longest way still needs one to start from.
            let marks = rule.marks.iter_mut().filter(|mark| mark.count.contains(&1));
            marks.take(1).for_each(|mark| mark.count = 1..=1);
        }
        let marks = rule.required_marks().take(2).count();
        let end_count = match rule.border {
            Border::OneOpening => 1,
            _ if rule.corners != Corners::Unused => 2,
            _ => (marks + cells.len()).clamp(rule.is_never_all_wall as usize, 2),
        };
        let sides = PerAxis::from_fn(|axis| self.numbers[rule.sides[axis]] as usize);
        let last_level = sides.level.checked_sub(1).filter(|_| !rule.open.is_empty())?;
        let level =
            |_| Level::draw(&rule, Size::new(sides.row, sides.col), end_count, plan, random);
        let levels: Vec<Level> = (0..sides.level).map(level).collect::<Option<_>>()?;
        let ends_move = plan.is_wild() && rule.has_free_ends();
        let end = |end: usize| {
            let level = if ends_move { random.below(sides.level) } else { end * last_level };
            Address::on_level(level, levels[level].ends[end])
        };
        let mut ends = Vec::from_iter((0..end_count).map(end));
        if marks > 0 || cells.iter().any(|cell| cell.differs_from.is_some()) {
            // An end that is left without a place gets one at random.
            ends.dedup();
        }
        let named_ends = ends.len().min(cells.len()).min(self.format.named_cells.len());
        named.into_iter().for_each(|named| named.extend(&ends[..named_ends]));

        let may_be_walls = rule.corners == Corners::Ends || cells.iter().any(|cell| !cell.is_open);
        let stay_as_drawn = plan.is_wild() && may_be_walls && random.chance(25);
        let mut painter = Painter { rule: &rule, sides, plan, random };
        if rule.is_permutation {
            return painter.permutation();
        }
        let mut board = painter.paint(&levels, if stay_as_drawn { &[] } else { &ends });
        painter.add_marks(&mut board, &ends, named_ends).map(|()| board)
    }
}
