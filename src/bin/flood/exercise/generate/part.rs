//! Makes the grids, places, lists and edges that the numbers of one format measure.
//!
//! `landscape` lays a shape inside each grid's border, and `paint` puts the grid's letters on it.

use super::graphs;
use super::landscape::{Ends, Landscape};
use super::numbers::{self, Scale};
use super::paint::{random_address, Decor, Painter};
use super::plan::{Pick, Plan, Twist};
use super::random::Random;
use super::shapes::Shape;
use crate::exercise::board::{Address, PerAxis};
use crate::exercise::description::{Corners, Format, GridRule, ListRule};
use crate::exercise::sample::{Floor, Sample};
use gridflood::Size;

pub struct PartMaker<'a> {
    pub format: &'a Format,
    pub plan: Plan,
    pub scale: Scale,
    pub walls: &'a mut Random,
    pub details: &'a mut Random,
}

impl PartMaker<'_> {
    /// `None` if the numbers leave no room for something.
    pub fn make(&mut self, numbers: Vec<i64>, outer: Option<Floor>) -> Option<Sample> {
        let format = self.format;
        let mut sample = Sample { numbers, ..Sample::default() };
        for rule in &format.grids {
            let rule = rule.given(&sample.numbers);
            self.add_board(&mut sample, &rule)?;
        }
        while sample.places.len() < format.places.len() {
            let address = self.next_place(&sample, outer)?;
            sample.places.push(address);
        }
        for rule in &format.lists {
            sample.lists.push(self.list(rule, &sample.numbers)?);
        }
        for rule in &format.graphs {
            let nodes = usize::try_from(rule.nodes.value(&sample.numbers)).ok()?;
            let size = graphs::GraphSize { nodes, edges: sample.numbers[rule.edges] as usize };
            let moves_ends = self.scale.is_random() && self.details.chance(50);
            let shape = self.plan.shape;
            sample.graphs.push(graphs::draw(shape, rule.promises, size, moves_ends, self.walls)?);
        }
        Some(sample)
    }

    fn list(&mut self, rule: &ListRule, numbers: &[i64]) -> Option<Vec<i64>> {
        let (length, range) = (numbers[rule.length] as usize, rule.range(numbers));
        let is_tame = self.scale.is_random() && self.details.chance(70);
        let pick = self.plan.pick().unwrap_or(Pick::Random);
        let item = |index| match is_tame {
            _ if range.is_empty() => None,
            true => Some(numbers::mostly_small(range.clone(), self.details)),
            false => Some(pick.value(range.clone(), index, length, self.details)),
        };
        (0..length).map(item).collect()
    }

    /// The first grid's ends go to the format's first places, and what is left of them to marks.
    fn add_board(&mut self, sample: &mut Sample, rule: &GridRule) -> Option<()> {
        let (format, shape) = (self.format, self.plan.shape);
        let is_first = sample.boards.is_empty();
        let places = if is_first { format.all_places() } else { Vec::new() };
        let are_apart = places.iter().any(|place| place.differs_from.is_some());
        let kind = Ends::of(rule, places.len(), are_apart);
        let sides = PerAxis::from_fn(|axis| sample.numbers[rule.sides[axis]] as usize);
        if sides.level == 0 || rule.open.is_empty() {
            return None;
        }
        let mut levels: Vec<Landscape> = Vec::new();
        for _ in 0..sides.level {
            levels.push(Landscape::new(
                rule,
                kind,
                shape,
                Size::new(sides.row, sides.col),
                self.walls,
            )?);
        }
        let mut end_levels = [0, sides.level - 1];
        if self.scale.is_random() {
            levels.iter_mut().for_each(|level| level.disturb(self.details));
            if kind != Ends::Corners && kind != Ends::Opening {
                end_levels = end_levels.map(|_| self.details.below(sides.level));
            }
        }
        let [first, last] = end_levels;
        let start = levels[first].start().map(|pos| Address::on_level(first, pos));
        let goal = levels[last].goal().map(|pos| Address::on_level(last, pos));
        let ends: Vec<Address> = start.into_iter().chain(goal).collect();
        let named = if is_first { ends.len().min(format.places.len()) } else { 0 };
        sample.places.extend(&ends[..named]);

        let may_be_walls =
            rule.corners == Corners::Ends || places.iter().any(|place| !place.is_open);
        let stay_as_drawn = self.scale.is_random() && may_be_walls && self.details.chance(25);
        let opened = if stay_as_drawn { &[] } else { &ends[..] };
        let (decor, pick) = (self.decor(), self.plan.pick());
        let mut painter = Painter { rule, decor, pick, random: self.details };
        let mut board = match rule.is_permutation {
            true => painter.permutation(sides, shape)?,
            false => painter.paint(&levels, sides, opened, &ends[named..])?,
        };
        // Where all marks may be absent, the longest way still needs one to start from.
        if shape == Shape::OneExit && places.is_empty() && rule.required_marks().next().is_none() {
            let mark = rule.marks.iter().find(|mark| mark.count.contains(&1));
            let start = Address::on_level(0, levels[0].first_cell());
            mark.into_iter().for_each(|mark| board[start] = mark.symbol);
        }
        sample.boards.push(board);
        Some(())
    }

    fn next_place(&mut self, sample: &Sample, outer: Option<Floor>) -> Option<Address> {
        let format = self.format;
        let place = &format.places[sample.places.len()];
        let Floor { rule, board } = sample.floor(format, outer)?;
        let taken = place.differs_from.map(|other| sample.places[other]);
        let suits = |address| {
            Some(address) != taken && !(place.is_open && rule.walls.contains(board[address]))
        };
        random_address(board, self.details, suits)
    }

    fn decor(&self) -> Decor {
        match (self.plan.twist, self.plan.shape) {
            _ if self.scale.is_random() => Decor::Wild,
            (Some(Twist::Crowded), Shape::Open) => Decor::CrowdedAlike,
            (Some(Twist::Crowded), _) => Decor::Crowded,
            (Some(Twist::Bare), _) | (_, Shape::OneExit) => Decor::Bare,
            (_, Shape::Noise(_)) => Decor::Dense,
            _ => Decor::Sparse,
        }
    }
}
