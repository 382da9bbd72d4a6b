//! Makes the grids, named cells, lists and edges of one format, once its numbers are chosen.
//!
//! `shaped_level` lays a shape inside each grid's border, and `paint` puts the grid's letters on
//! it.

use super::graphs;
use super::paint::{MarkDensity, Painter};
use super::plan::{HardCase, Pick, Plan, Scale};
use super::random::Random;
use super::shaped_level::{Ends, ShapedLevel};
use super::shapes::Shape;
use crate::exercise::board::{Address, PerAxis};
use crate::exercise::description::{Format, ListRule};
use crate::exercise::grid_rule::{Corners, GridRule};
use crate::exercise::input_data::{InputData, MainGrid};
use crate::exercise::way::Way;
use gridflood::Size;

pub struct PartGenerator<'a> {
    pub format: &'a Format,
    pub plan: Plan,
    pub scale: Scale,
    /// Which round of its repeat this is.
    pub round: Option<usize>,
    pub walls: &'a mut Random,
    pub random: &'a mut Random,
}

impl PartGenerator<'_> {
    /// `None` if the numbers leave no room for something.
    pub fn make(&mut self, numbers: Vec<i64>, outer: Option<MainGrid>) -> Option<InputData> {
        let format = self.format;
        let mut input_data = InputData { numbers, ..InputData::default() };
        for rule in &format.grids {
            let rule = rule.given(&input_data.numbers);
            self.add_board(&mut input_data, &rule)?;
        }
        while input_data.named_cells.len() < format.named_cells.len() {
            let address = self.next_named_cell(&input_data, outer)?;
            input_data.named_cells.push(address);
        }
        for (index, rule) in format.grids.iter().enumerate().filter(|(_, it)| it.is_goal_reachable)
        {
            let (rule, board) = (rule.given(&input_data.numbers), &mut input_data.boards[index]);
            let named_cells = if index == 0 { &input_data.named_cells[..] } else { &[] };
            Way::of(&rule, board, named_cells)?.dig(&rule, board);
        }
        for rule in &format.lists {
            input_data.lists.push(self.list(rule, &input_data.numbers)?);
        }
        for rule in &format.graphs {
            let nodes = usize::try_from(rule.nodes.value(&input_data.numbers)).ok()?;
            let size = graphs::GraphSize { nodes, edges: input_data.numbers[rule.edges] as usize };
            let moves_ends = self.scale.is_random() && self.random.chance(50);
            let roads = graphs::draw(self.plan.shape, rule.promises, size, moves_ends, self.walls)?;
            for &column in &rule.columns {
                let range = format.lists[column].range(&input_data.numbers);
                for (cost, road) in input_data.lists[column].iter_mut().zip(&roads) {
                    *cost =
                        road.cost.map_or(*cost, |cost| cost.clamp(*range.start(), *range.end()));
                }
            }
            input_data.graphs.push(roads.iter().map(|road| road.edge).collect());
        }
        Some(input_data)
    }

    fn list(&mut self, rule: &ListRule, numbers: &[i64]) -> Option<Vec<i64>> {
        let (length, range) = (numbers[rule.length] as usize, rule.range(numbers));
        let is_small = self.scale.is_random() && self.random.chance(70);
        let pick = self.plan.pick().unwrap_or(Pick::Random);
        let item = |index| match is_small {
            _ if range.is_empty() => None,
            true => Some(self.random.mostly_small(range.clone())),
            false => Some(pick.value(range.clone(), index, length, self.random)),
        };
        (0..length).map(item).collect()
    }

    /// The first grid's ends go to the format's first named cells. Any ends that are left go to
    /// marks.
    fn add_board(&mut self, input_data: &mut InputData, rule: &GridRule) -> Option<()> {
        let (format, shape) = (self.format, self.plan.shape);
        let is_first = input_data.boards.is_empty();
        let named_cells = if is_first { format.all_named_cells() } else { Vec::new() };
        let are_apart = named_cells.iter().any(|named_cell| named_cell.differs_from.is_some());
        let kind = Ends::of(rule, named_cells.len(), are_apart);
        let sides = PerAxis::from_fn(|axis| input_data.numbers[rule.sides[axis]] as usize);
        if sides.level == 0 || rule.open.is_empty() {
            return None;
        }
        let size = Size::new(sides.row, sides.col);
        let level = |_| ShapedLevel::new(rule, kind, shape, size, self.walls);
        let mut levels: Vec<ShapedLevel> = (0..sides.level).map(level).collect::<Option<_>>()?;
        let mut end_levels = [0, sides.level - 1];
        if self.scale.is_random() {
            levels.iter_mut().for_each(|level| level.disturb(self.random));
            if kind != Ends::Corners && kind != Ends::Opening {
                end_levels = end_levels.map(|_| self.random.below(sides.level));
            }
        }
        let mut pick = self.plan.pick();
        if self.plan.hard_case == Some(HardCase::OneCellChanged) {
            levels[sides.level / 2].flip_a_cell(self.random);
            pick = Some(Pick::Bottom);
        }
        let [first, last] = end_levels;
        let start = levels[first].start().map(|pos| Address::on_level(first, pos));
        let goal = levels[last].goal().map(|pos| Address::on_level(last, pos));
        let ends: Vec<Address> = start.into_iter().chain(goal).collect();
        let named = if is_first { ends.len().min(format.named_cells.len()) } else { 0 };
        input_data.named_cells.extend(&ends[..named]);

        let may_be_walls = rule.corners == Corners::Ends
            || named_cells.iter().any(|named_cell| !named_cell.is_open);
        let stay_as_drawn = self.scale.is_random() && may_be_walls && self.random.chance(25);
        let opened = if stay_as_drawn { &[] } else { &ends[..] };
        let mark_density = self.mark_density();
        let mut painter = Painter { rule, mark_density, pick, random: self.random };
        let mut board = match rule.is_permutation {
            true => painter.permutation(sides, shape)?,
            false => painter.paint(&levels, sides, opened, &ends[named..])?,
        };
        // Where all marks may be absent, the longest way still needs one to start from.
        if shape == Shape::OneExit
            && named_cells.is_empty()
            && rule.required_marks().next().is_none()
        {
            let mark = rule.marks.iter().find(|mark| mark.count.contains(&1));
            let start = Address::on_level(0, levels[0].first_cell());
            mark.into_iter().for_each(|mark| board[start] = mark.symbol);
        }
        input_data.boards.push(board);
        Some(())
    }

    fn next_named_cell(
        &mut self,
        input_data: &InputData,
        outer: Option<MainGrid>,
    ) -> Option<Address> {
        let format = self.format;
        let named_cell = &format.named_cells[input_data.named_cells.len()];
        let MainGrid { rule, board } = input_data.main_grid(format, outer)?;
        let taken = named_cell.differs_from.map(|other| input_data.named_cells[other]);
        let suits = |&address: &Address| {
            Some(address) != taken && !(named_cell.is_open && rule.walls.contains(board[address]))
        };
        let first = self.random.below(board.cells.len());
        (first..board.cells.len()).chain(0..first).map(|index| board.address(index)).find(suits)
    }

    fn mark_density(&self) -> MarkDensity {
        match (self.plan.hard_case, self.plan.shape) {
            _ if self.scale.is_random() => MarkDensity::Wild,
            (Some(HardCase::Crowded), Shape::Open) => MarkDensity::CrowdedAlike,
            (Some(HardCase::Crowded), _) => MarkDensity::Crowded,
            (Some(HardCase::Bare | HardCase::OneCellChanged), _) | (_, Shape::OneExit) => {
                MarkDensity::Bare
            }
            (_, Shape::Noise(_)) => MarkDensity::Dense,
            _ => MarkDensity::Sparse,
        }
    }
}
