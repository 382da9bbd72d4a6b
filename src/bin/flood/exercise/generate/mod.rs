//! Makes inputs that fit a description.
//!
//! A `plan` says what an input is to be like. `numbers` chooses its sides and counts, which
//! `budget` keeps within limits, and `part` makes all that they measure. Each round is written and
//! forgotten, so an input takes little more memory than its text.

mod budget;
mod graphs;
mod level;
mod numbers;
mod paint;
mod part;
mod plan;
mod random;
mod shapes;
mod sizes;

pub use plan::{shapes_for, Plan, Scale};
pub use shapes::Shape;
pub use sizes::SizesReached;

use super::description::{End, Format, Repeat};
use super::input_data::{InputData, MainGrid};
use super::promises::{self, Sides};
use crate::sys::os;
use budget::{Allowance, Measure};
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

type Outcome<T> = Result<T, GenerateError>;

/// An input whose grids and graphs all have one shape.
pub fn planned(format: &Format, plan: Plan, scale: Scale, seed: u64) -> Outcome<Generated> {
    let is_full = scale == Scale::Full;
    let plan = if is_full { plan.at_full_size(format) } else { plan };
    // Without a grid, all the shapes that choose at random would choose alike.
    let stir = if plan::is_only_numbers(format) { (plan.shape as u64) << 32 } else { 0 };
    let room = if is_full { budget::ROOM } else { i64::MAX };
    generate(format, Some(plan), scale, room, &mut Random(seed ^ stir))
}

/// An input of any shapes, ends and letters.
pub fn varied(format: &Format, scale: Scale, seed: u64) -> Outcome<Generated> {
    let mut random = Random(seed);
    first_with_room(MAX_ATTEMPTS, |attempt| {
        // The promises may need more room than was asked for.
        let scale = if attempt < 100 { scale } else { Scale::UpTo(attempt * attempt / 1000) };
        generate(format, None, scale, RANDOM_ROOM, &mut random)
    })
}

fn first_with_room<T>(tries: usize, attempt: impl FnMut(usize) -> Outcome<T>) -> Outcome<T> {
    let had_room = |outcome: &Outcome<T>| !matches!(outcome, Err(GenerateError::NoRoom));
    (0..tries).map(attempt).find(had_room).unwrap_or(Err(GenerateError::NoRoom))
}

fn generate(
    format: &Format,
    plan: Option<Plan>,
    scale: Scale,
    room: i64,
    random: &mut Random,
) -> Outcome<Generated> {
    let mut generator = Generator { plan, scale, random, spent: 0, sizes: SizesReached::default() };
    let mut text = String::new();
    let allowances = &[Allowance { measure: Measure::Weight, most: room }];
    generator.write(format, Outer { allowances, ..Outer::default() }, &mut text)?;
    Ok(Generated { text, sizes: generator.sizes })
}

struct Generator<'a> {
    /// `None` means a random plan for each part.
    plan: Option<Plan>,
    scale: Scale,
    random: &'a mut Random,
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

impl Generator<'_> {
    /// Returns what is left of the allowances.
    fn write<'a>(
        &mut self,
        format: &'a Format,
        outer: Outer<'_, 'a>,
        text: &mut String,
    ) -> Outcome<Vec<Allowance<'a>>> {
        // A round gets several tries, or one unlucky round would spoil a long input.
        let tries = if outer.round.is_some() { 20 } else { 1 };
        let input_data = first_with_room(tries, |attempt| self.part(format, outer, attempt))?;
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
            // Otherwise each round takes all the room that it can use.
            let shares_equally = self.plan.map_or(true, Plan::has_highest_counts);
            for round in 0..numbers[repeat.count] {
                let sharers = if shares_equally { numbers[repeat.count] - round } else { 1 };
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

    /// All of `format` but its rounds.
    fn part(&mut self, format: &Format, outer: Outer, attempt: usize) -> Outcome<InputData> {
        if os::is_interrupted() {
            return Err(GenerateError::Interrupted);
        }
        let (scale, random) = (self.scale, &mut *self.random);
        let plan = match self.plan {
            Some(plan) if attempt == 0 => plan,
            Some(plan) if attempt < 10 => plan.with(HardCase::Values(Pick::Random)),
            _ => Plan::any(format, random),
        };
        let numbers = outer.numbers[..format.inherited].to_vec();
        let mut part = PartGenerator { format, plan, scale, random, numbers };
        part.choose_numbers(outer.round).ok_or(GenerateError::NoRoom)?;
        part.fit(outer.allowances);
        let numbers = &part.numbers;
        let mut stated = outer.allowances.iter().filter(|allowance| allowance.is_stated());
        if stated.any(|allowance| allowance.spare(format, numbers).most < 0)
            || format.own_numbers().any(|(id, number)| number.role.is_size() && numbers[id] < 0)
        {
            return Err(GenerateError::NoRoom);
        }
        let least = Measure::Weight.total(format, numbers, End::Low);
        if self.spent.saturating_add(least) > LARGEST_INPUT {
            return Err(GenerateError::TooLarge);
        }
        self.spent += budget::own_weight(format, numbers);
        let input_data = part.make(outer.main_grid).ok_or(GenerateError::NoRoom)?;
        let sides = if matches!(scale, Scale::Exactly(_)) { Sides::Any } else { Sides::InRange };
        let ends_early =
            outer.repeat.is_some_and(|it| promises::looks_like_the_end(&input_data, it));
        let is_sound = promises::check_part(&input_data, format, outer.main_grid, sides).is_ok();
        (is_sound && !ends_early).then_some(input_data).ok_or(GenerateError::NoRoom)
    }
}
