//! Makes inputs that keep a description.
//!
//! `numbers` chooses the sides and counts, `landscape` lays one of the `shapes` inside each grid's
//! border, and `paint` puts the grid's own letters on it.

mod landscape;
mod numbers;
mod paint;
mod random;
mod shapes;

pub use numbers::Scale;
pub use shapes::{Shape, DEFAULT_DENSITY};

use super::board::{Address, PerAxis};
use super::description::{Corners, Format, GridRule, Role};
use super::promises::{self, Sides};
use super::sample::{Floor, Sample};
use gridflood::Size;
use landscape::{Ends, Landscape};
use numbers::Chooser;
use paint::{random_address, Decor, Painter};
use random::Random;

/// Repeats stop growing at this many cells and lines. A statement that allows more usually
/// limits their sum.
const MAX_BULK: usize = 4_000_000;
/// Three levels of the largest `--size`.
const MAX_BOARD: usize = 300_000_000;
/// A description that none of so many inputs keeps cannot be kept.
const MAX_ATTEMPTS: usize = 300;

/// An input whose grids all have one shape. `None` if they have no room for it.
pub fn shaped(format: &Format, shape: Shape, scale: Scale, seed: u64) -> Option<Sample> {
    let sides = if matches!(scale, Scale::Exactly(_)) { Sides::Any } else { Sides::InRange };
    let sample = Maker::new(Some(shape), scale, seed).sample(format, &Outer::default())?;
    promises::broken(&sample, format, sides).is_none().then_some(sample)
}

/// An input of any shapes, ends and letters. `None` if none can be found.
pub fn varied(format: &Format, scale: Scale, seed: u64) -> Option<Sample> {
    let mut maker = Maker::new(None, scale, seed);
    (0..MAX_ATTEMPTS).find_map(|attempt| {
        // The marks may need more room than was asked for.
        if attempt >= MAX_ATTEMPTS / 3 {
            maker.scale = Scale::UpTo(attempt * attempt / 1000);
        }
        let sample = maker.sample(format, &Outer::default())?;
        promises::broken(&sample, format, Sides::InRange).is_none().then_some(sample)
    })
}

struct Maker {
    /// None: any.
    shape: Option<Shape>,
    scale: Scale,
    /// Draws the shapes and nothing else, so that they are the same whatever stands on them.
    walls: Random,
    details: Random,
}

/// What a round knows of the sample that it is a part of.
#[derive(Default)]
struct Outer<'a> {
    numbers: &'a [i64],
    floor: Option<Floor<'a>>,
    round: Option<usize>,
}

impl Maker {
    fn new(shape: Option<Shape>, scale: Scale, seed: u64) -> Maker {
        Maker { shape, scale, walls: Random(seed), details: Random(!seed) }
    }

    fn sample(&mut self, format: &Format, outer: &Outer) -> Option<Sample> {
        let shape = self.shape.unwrap_or_else(|| any_shape(&mut self.details));
        let mut chooser = Chooser {
            format,
            scale: self.scale,
            shape,
            round: outer.round,
            random: &mut self.details,
        };
        let numbers = chooser.numbers(&outer.numbers[..format.inherited])?;
        let mut sample = Sample { numbers, ..Sample::default() };
        for rule in &format.grids {
            self.add_board(&mut sample, format, rule, shape)?;
        }
        while sample.places.len() < format.places.len() {
            let address = self.next_place(&sample, format, outer.floor)?;
            sample.places.push(address);
        }
        if self.scale == Scale::Full {
            self.limit_rounds(&mut sample, format, outer.floor)?;
        }
        for repeat in &format.repeats {
            let count = usize::try_from(sample.numbers[repeat.count])
                .ok()
                .filter(|&count| count <= MAX_BULK)?;
            let floor = sample.floor(format, outer.floor);
            let outer = |round| Outer { numbers: &sample.numbers, floor, round: Some(round) };
            let rounds = (0..count).map(|round| self.sample(&repeat.body, &outer(round)));
            let rounds = rounds.collect::<Option<Vec<Sample>>>()?;
            sample.repeats.push(rounds);
        }
        Some(sample)
    }

    /// The first grid's ends go to the format's first places, and what is left of them to marks.
    fn add_board(
        &mut self,
        sample: &mut Sample,
        format: &Format,
        rule: &GridRule,
        shape: Shape,
    ) -> Option<()> {
        let is_first = sample.boards.is_empty();
        let places = if is_first { format.all_places() } else { Vec::new() };
        let are_apart = places.iter().any(|place| place.differs_from.is_some());
        let kind = Ends::of(rule, places.len(), are_apart);
        let sides = PerAxis::from_fn(|axis| sample.numbers[rule.sides[axis]] as usize);
        if sides.level.checked_mul(sides.row)?.checked_mul(sides.col)? > MAX_BOARD {
            return None;
        }
        let mut levels: Vec<Landscape> = Vec::new();
        for _ in 0..sides.level {
            levels.push(Landscape::new(
                rule,
                kind,
                shape,
                Size::new(sides.row, sides.col),
                &mut self.walls,
            )?);
        }
        let mut end_levels = [0, sides.level - 1];
        if self.scale.is_random() {
            levels.iter_mut().for_each(|level| level.disturb(&mut self.details));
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
        let decor = match shape {
            _ if self.scale.is_random() => Decor::Wild,
            Shape::Noise(_) => Decor::Dense,
            _ => Decor::Sparse,
        };
        let mut painter = Painter { rule, decor, random: &mut self.details };
        sample.boards.push(painter.paint(&levels, sides, opened, &ends[named..])?);
        Some(())
    }

    fn next_place(
        &mut self,
        sample: &Sample,
        format: &Format,
        outer: Option<Floor>,
    ) -> Option<Address> {
        let place = &format.places[sample.places.len()];
        let Floor { rule, board } = sample.floor(format, outer)?;
        let taken = place.differs_from.map(|other| sample.places[other]);
        let suits = |address| {
            Some(address) != taken && !(place.is_open && rule.walls.contains(board[address]))
        };
        random_address(board, &mut self.details, suits)
    }

    /// Tries one round of each repeat, to see how many fit into `MAX_BULK`.
    fn limit_rounds(
        &mut self,
        sample: &mut Sample,
        format: &Format,
        outer: Option<Floor>,
    ) -> Option<()> {
        // A line is about as much work as this many cells.
        const LINE: usize = 16;
        for (id, number) in
            format.own_numbers().filter(|(id, _)| format.role_of(*id) == Role::Rounds)
        {
            let mut bulk = LINE;
            for repeat in format.repeats.iter().filter(|repeat| repeat.count == id) {
                let outer = Outer {
                    numbers: &sample.numbers,
                    floor: sample.floor(format, outer),
                    round: Some(0),
                };
                let trial = Maker::new(self.shape, self.scale, 0).sample(&repeat.body, &outer)?;
                bulk += trial.bulk();
            }
            let least = 1.max(*number.range(&sample.numbers).start());
            sample.numbers[id] = sample.numbers[id].min(least.max((MAX_BULK / bulk) as i64));
        }
        Some(())
    }
}

fn any_shape(random: &mut Random) -> Shape {
    match random.chance(65) {
        true => Shape::Noise(random.below(60)),
        false => Shape::ALL[random.below(Shape::ALL.len())],
    }
}
