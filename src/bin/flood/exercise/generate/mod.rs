//! Makes inputs that fit a description.
//!
//! A `plan` says what an input is to be like. `numbers` chooses its sides and counts, which
//! `budget` keeps within limits, and `part` makes all that they measure. Each round is written and
//! forgotten, so an input takes little more memory than its text.

mod budget;
mod graph_sizes;
mod graphs;
mod numbers;
mod paint;
mod part;
mod plan;
mod random;
mod shaped_level;
mod shapes;
mod sizes;

pub use plan::{shapes_for, Plan, Scale};
pub use shapes::{Shape, DEFAULT_DENSITY};
pub use sizes::SizesReached;

use super::description::{End, Format, Repeat};
use super::input_data::{InputData, MainGrid};
use super::promises::{self, Sides};
use crate::sys::os;
use budget::{Allowance, Fitter, Measure};
use part::PartGenerator;
use plan::{HardCase, Pick};
use random::Random;

/// No input is larger, even if it is asked for by its size.
pub const LARGEST_INPUT: i64 = 400_000_000;
/// A random input must be quick to judge.
const RANDOM_ROOM: i64 = 200_000;
/// If this many inputs all break the description, the generator gives up.
const MAX_ATTEMPTS: usize = 300;

pub struct Generated {
    pub text: String,
    pub sizes: SizesReached,
}

/// Why there is no input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GenerateError {
    /// The sizes have no room for the shape, or for the promises.
    NoRoom,
    TooLarge,
    Interrupted,
}

/// An input whose grids and graphs all have one shape.
pub fn planned(
    format: &Format,
    plan: Plan,
    scale: Scale,
    seed: u64,
) -> Result<Generated, GenerateError> {
    const RETRIES: u32 = 6;
    let is_full = scale == Scale::Full;
    let plan = if is_full { plan.at_full_size(format) } else { plan };
    let mut generator = Generator::new(Some(plan), scale, seed);
    if is_full && plan::is_only_numbers(format) {
        // Else all the shapes that choose at random would choose alike.
        generator.random.stir(plan.shape.name());
    }
    let room = if is_full { budget::ROOM } else { i64::MAX };
    let mut outcome = generator.input(format, room);
    let retries = if format.repeats.is_empty() { 0 } else { RETRIES };
    // The smallest round may be too small for its marks or its edges.
    while matches!(outcome, Err(GenerateError::NoRoom)) && generator.retries < retries {
        generator.retries += 1;
        outcome = generator.input(format, room);
    }
    outcome
}

/// An input of any shapes, ends and letters.
pub fn varied(format: &Format, scale: Scale, seed: u64) -> Result<Generated, GenerateError> {
    let mut generator = Generator::new(None, scale, seed);
    for attempt in 0..MAX_ATTEMPTS {
        // The marks may need more room than was asked for.
        if attempt >= MAX_ATTEMPTS / 3 {
            generator.scale = Scale::UpTo(attempt * attempt / 1000);
        }
        match generator.input(format, RANDOM_ROOM) {
            Err(GenerateError::NoRoom) => {}
            outcome => return outcome,
        }
    }
    Err(GenerateError::NoRoom)
}

struct Generator {
    /// `None` means a random plan.
    plan: Option<Plan>,
    scale: Scale,
    /// After the first, the rounds share the room equally. Each further one halves their number.
    retries: u32,
    /// Draws the shapes and nothing else, so that they are the same whatever stands on them.
    walls: Random,
    random: Random,
    /// The weight of all that it has made.
    spent: i64,
    sizes: SizesReached,
}

/// What a round knows of the input that it is a part of.
#[derive(Clone, Copy, Default)]
struct Outer<'a, 'sum> {
    numbers: &'a [i64],
    main_grid: Option<MainGrid<'a>>,
    round: Option<usize>,
    repeat: Option<&'a Repeat>,
    allowances: &'a [Allowance<'sum>],
}

impl Generator {
    fn new(plan: Option<Plan>, scale: Scale, seed: u64) -> Generator {
        let sizes = SizesReached::default();
        Generator {
            plan,
            scale,
            retries: 0,
            walls: Random(seed),
            random: Random(!seed),
            spent: 0,
            sizes,
        }
    }

    fn input(&mut self, format: &Format, room: i64) -> Result<Generated, GenerateError> {
        let mut text = String::new();
        let allowances = &[Allowance { measure: Measure::Weight, most: room }];
        self.spent = 0;
        let outcome = self.write(format, Outer { allowances, ..Outer::default() }, &mut text);
        let sizes = std::mem::take(&mut self.sizes);
        outcome.map(|_| Generated { text, sizes })
    }

    /// Returns what is left of the allowances.
    fn write<'a>(
        &mut self,
        format: &'a Format,
        outer: Outer<'_, 'a>,
        text: &mut String,
    ) -> Result<Vec<Allowance<'a>>, GenerateError> {
        let input_data = self.part_that_fits(format, outer)?;
        self.sizes.note(format, &input_data);
        let numbers = &input_data.numbers[..];
        let main_grid = input_data.main_grid(format, outer.main_grid);
        let mut spare = Vec::from_iter(outer.allowances.iter().map(|it| it.spare(format, numbers)));
        input_data.write_around_rounds(format, text, &mut |index, text| {
            let repeat = &format.repeats[index];
            spare.extend(repeat.sums.iter().map(|sum| Allowance::spare_of(sum, repeat, numbers)));
            if spare.iter().any(|allowance| allowance.is_stated() && allowance.most < 0) {
                return Err(GenerateError::NoRoom);
            }
            for round in 0..numbers[repeat.count] {
                let sharers = if self.shares_equally() { numbers[repeat.count] - round } else { 1 };
                let take_share = |pool: &mut Allowance<'a>| {
                    let share = pool.most.max(0) / sharers;
                    pool.most -= share;
                    let least = pool.measure.round(repeat, numbers, End::Low);
                    Allowance { most: least.saturating_add(share), ..*pool }
                };
                let allowances = &Vec::from_iter(spare.iter_mut().map(take_share));
                let (round, body) = (Some(round as usize), &repeat.body);
                let inner = Outer { numbers, main_grid, round, repeat: Some(repeat), allowances };
                for (pool, left) in spare.iter_mut().zip(self.write(body, inner, text)?) {
                    pool.most = pool.most.saturating_add(left.most);
                }
            }
            spare.truncate(outer.allowances.len());
            Ok(())
        })?;
        Ok(spare)
    }

    /// If not, each round takes all the room that it can use.
    fn shares_equally(&self) -> bool {
        self.retries > 0 || self.plan.map_or(true, |plan| plan.has_highest_counts())
    }

    /// A round gets several tries, or one unlucky round would spoil a long input.
    fn part_that_fits(
        &mut self,
        format: &Format,
        outer: Outer,
    ) -> Result<InputData, GenerateError> {
        const TRIES: i64 = 20;
        let is_cramped = outer.allowances.iter().any(|allowance| allowance.most < RANDOM_ROOM);
        let may_go_better = format.grids.is_empty() || self.scale.is_random() || is_cramped;
        let tries = if outer.round.is_some() && may_go_better { TRIES } else { 1 };
        let mut allowances = outer.allowances.to_vec();
        for attempt in 0..tries {
            let mut plan = self.plan.unwrap_or_else(|| any_plan(format, &mut self.random));
            if attempt > 0 {
                plan.hard_case = Some(HardCase::Values(Pick::Random));
            }
            for allowance in allowances.iter_mut().filter(|allowance| !allowance.is_stated()) {
                allowance.most = allowance.most.saturating_add(attempt * attempt);
            }
            match self.part(format, Outer { allowances: &allowances, ..outer }, plan) {
                Err(GenerateError::NoRoom) => {}
                outcome => return outcome,
            }
        }
        Err(GenerateError::NoRoom)
    }

    /// All of `format` but its rounds.
    fn part(
        &mut self,
        format: &Format,
        outer: Outer,
        plan: Plan,
    ) -> Result<InputData, GenerateError> {
        if os::is_interrupted() {
            return Err(GenerateError::Interrupted);
        }
        let (scale, round) = (self.scale, outer.round);
        let (walls, random) = (&mut self.walls, &mut self.random);
        let mut part = PartGenerator { format, plan, scale, round, walls, random };
        let mut numbers = part.numbers(outer.numbers).ok_or(GenerateError::NoRoom)?;
        Fitter { format, numbers: &mut numbers }.fit(plan, scale, outer.allowances, self.retries);
        part.fit_graphs(&mut numbers);
        let mut stated = outer.allowances.iter().filter(|allowance| allowance.is_stated());
        if stated.any(|allowance| allowance.spare(format, &numbers).most < 0)
            || format.own_numbers().any(|(id, number)| number.role.is_size() && numbers[id] < 0)
        {
            return Err(GenerateError::NoRoom);
        }
        let least = Measure::Weight.total(format, &numbers, End::Low);
        if self.spent.saturating_add(least) > LARGEST_INPUT {
            return Err(GenerateError::TooLarge);
        }
        self.spent += budget::own_weight(format, &numbers);
        let input_data = part.make(numbers, outer.main_grid).ok_or(GenerateError::NoRoom)?;
        let sides = if matches!(scale, Scale::Exactly(_)) { Sides::Any } else { Sides::InRange };
        let ends_early =
            outer.repeat.is_some_and(|it| promises::looks_like_the_end(&input_data, it));
        let is_sound =
            promises::check_own_part(&input_data, format, outer.main_grid, sides).is_ok();
        (is_sound && !ends_early).then_some(input_data).ok_or(GenerateError::NoRoom)
    }
}

fn any_plan(format: &Format, random: &mut Random) -> Plan {
    Plan::plain(match random.chance(65) {
        true => Shape::Noise(random.below(60)),
        false if format.graphs.is_empty() => Shape::GRIDS[random.below(Shape::GRIDS.len())],
        false => Shape::GRAPHS[random.below(Shape::GRAPHS.len())],
    })
}
