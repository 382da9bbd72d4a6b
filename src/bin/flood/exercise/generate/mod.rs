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

pub use numbers::Scale;
pub use plan::{shapes_for, Plan};
pub use shapes::{Shape, DEFAULT_DENSITY};
pub use sizes::SizesReached;

use super::description::{Format, Repeat};
use super::input_data::{InputData, MainGrid};
use super::promises::{self, Sides};
use crate::sys::os;
use numbers::NumberChooser;
use part::PartGenerator;
use plan::{HardCase, Pick};
use random::Random;

/// No input is larger, even if it is asked for by its size.
pub const LARGEST_INPUT: usize = 400_000_000;
/// A random input must be quick to judge.
const RANDOM_ROOM: usize = 100_000;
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
    if scale != Scale::Full {
        return Generator::new(Some(plan), scale, seed).input(format, usize::MAX);
    }
    let mut generator = Generator::new(Some(plan.at_full_size(format)), scale, seed);
    if plan::is_only_numbers(format) {
        // Else all the shapes that choose at random would choose alike.
        generator.details.stir(plan.shape.name());
    }
    let wants_all_rounds = plan.hard_case == Some(HardCase::LongLists);
    let room = budget::room_for_large_rounds(format, plan).filter(|_| !wants_all_rounds);
    generator.has_few_rounds = room.is_some();
    generator.input(format, room.unwrap_or(budget::MAX_ITEMS))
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
    /// Whether rounds are dropped so that the others can be large. If not, they share the room.
    has_few_rounds: bool,
    /// Draws the shapes and nothing else, so that they are the same whatever stands on them.
    walls: Random,
    details: Random,
    /// The item count of all that it has made.
    spent: usize,
    sizes: SizesReached,
}

/// What a round knows of the input that it is a part of.
#[derive(Clone, Copy, Default)]
struct Outer<'a> {
    numbers: &'a [i64],
    main_grid: Option<MainGrid<'a>>,
    round: Option<usize>,
    repeat: Option<&'a Repeat>,
    /// The item count that the round may have.
    room: usize,
}

impl Generator {
    fn new(plan: Option<Plan>, scale: Scale, seed: u64) -> Generator {
        Generator {
            plan,
            scale,
            has_few_rounds: false,
            walls: Random(seed),
            details: Random(!seed),
            spent: 0,
            sizes: SizesReached::default(),
        }
    }

    fn input(&mut self, format: &Format, room: usize) -> Result<Generated, GenerateError> {
        let mut text = String::new();
        let outcome = self.write(format, Outer { room, ..Outer::default() }, &mut text);
        let sizes = std::mem::take(&mut self.sizes);
        outcome.map(|()| Generated { text, sizes })
    }

    fn write(
        &mut self,
        format: &Format,
        outer: Outer,
        text: &mut String,
    ) -> Result<(), GenerateError> {
        let input_data = self.part_that_fits(format, outer)?;
        self.sizes.note(format, &input_data.numbers);
        let (numbers, main_grid) =
            (&input_data.numbers[..], input_data.main_grid(format, outer.main_grid));
        let can_grow = |repeat: &Repeat| !repeat.body.is_flat();
        let rounds = |repeat: &Repeat| numbers[repeat.count] as usize;
        let mut waiting: usize = format.repeats.iter().filter(|r| can_grow(r)).map(rounds).sum();
        let mut spare = outer.room.saturating_sub(budget::least_items(format, numbers));
        input_data.write_around_rounds(format, text, &mut |index, text| {
            let repeat = &format.repeats[index];
            let least = budget::least_round(&repeat.body, numbers);
            for round in 0..rounds(repeat) {
                let share = match round {
                    _ if self.has_few_rounds => spare,
                    // One round should reach its own full size.
                    0 => spare / waiting.clamp(1, 2),
                    _ => spare / waiting.max(1),
                };
                let room = least.saturating_add(share);
                let before = self.spent;
                let outer =
                    Outer { numbers, main_grid, round: Some(round), repeat: Some(repeat), room };
                self.write(&repeat.body, outer, text)?;
                spare = spare.saturating_sub((self.spent - before).saturating_sub(least));
                waiting -= can_grow(repeat) as usize;
            }
            Ok(())
        })
    }

    /// A round gets several tries, or one unlucky round would spoil a long input.
    fn part_that_fits(
        &mut self,
        format: &Format,
        mut outer: Outer,
    ) -> Result<InputData, GenerateError> {
        const TRIES: usize = 20;
        let may_go_better =
            format.grids.is_empty() || self.scale.is_random() || outer.room < RANDOM_ROOM;
        let tries = if outer.round.is_some() && may_go_better { TRIES } else { 1 };
        for attempt in 0..tries {
            let mut plan = self.plan.unwrap_or_else(|| any_plan(format, &mut self.details));
            if attempt > 0 {
                plan.hard_case = Some(HardCase::Values(Pick::Random));
                outer.room = outer.room.saturating_add(attempt * attempt);
            }
            match self.part(format, outer, plan) {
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
        let numbers = self.numbers(format, outer, plan).ok_or(GenerateError::NoRoom)?;
        if self.spent.saturating_add(budget::least_items(format, &numbers)) > LARGEST_INPUT {
            return Err(GenerateError::TooLarge);
        }
        self.spent += budget::own_items(format, &numbers);
        let Generator { scale, walls, details, .. } = self;
        let mut generator = PartGenerator { format, plan, scale: *scale, walls, details };
        let input_data = generator.make(numbers, outer.main_grid).ok_or(GenerateError::NoRoom)?;
        let sides = if matches!(scale, Scale::Exactly(_)) { Sides::Any } else { Sides::InRange };
        let is_sound = promises::check_own_part(&input_data, format, outer.main_grid, sides)
            .is_ok()
            && !outer
                .repeat
                .is_some_and(|repeat| promises::looks_like_the_end(&input_data, repeat));
        is_sound.then_some(input_data).ok_or(GenerateError::NoRoom)
    }

    fn numbers(&mut self, format: &Format, outer: Outer, plan: Plan) -> Option<Vec<i64>> {
        let Outer { round, room, .. } = outer;
        let random = &mut self.details;
        let mut chooser = NumberChooser { format, scale: self.scale, plan, round, random };
        let longest = if round.is_some() && !self.has_few_rounds { room } else { usize::MAX };
        let mut numbers = chooser.numbers(outer.numbers, longest)?;
        if self.has_few_rounds {
            budget::drop_rounds(format, plan, &mut numbers);
        }
        budget::fit(format, &mut numbers, room, round.is_some());
        chooser.fit_graphs(&mut numbers);
        let mut sizes = format.own_numbers().filter(|(_, number)| number.role.is_size());
        sizes.all(|(id, _)| numbers[id] >= 0).then_some(numbers)
    }
}

fn any_plan(format: &Format, random: &mut Random) -> Plan {
    Plan::plain(match random.chance(65) {
        true => Shape::Noise(random.below(60)),
        false if format.graphs.is_empty() => Shape::GRIDS[random.below(Shape::GRIDS.len())],
        false => Shape::GRAPHS[random.below(Shape::GRAPHS.len())],
    })
}
