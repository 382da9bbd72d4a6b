//! Turns a traced search into a scene: of what it found, or of the work that it did.

use super::background;
use super::scene::{set_cells, Scene, Unit};
use super::trace::{Drawable, Measure, Record, Trace};
use crate::exercise::Count;
use crate::sys::failure::Result;
use crate::sys::terminal::counted;
use gridflood::{bfs, rooms, BitGrid, Grid};

/// What to show of a search.
#[derive(Clone, Copy)]
pub enum View {
    /// Each cell's distance, cost or room, and the route.
    Answer(Count),
    /// The cells that it marked, step by step.
    Work,
}

pub fn scene(trace: &Trace, drawable: &Drawable, view: View) -> Result<Scene> {
    let written = trace.outline.letters(drawable);
    let Some((number, measure)) = drawable.search else {
        let record = Record::empty(drawable.size);
        return Ok(background::scene(record, written, Unit::Moves, "the map alone".into()));
    };
    let mut record = Record::read(&trace.folder.path.join(number.to_string()), drawable.size)?;
    let View::Answer(count) = view else { return Ok(work(record, written, measure)) };
    record.goal = record.route.last().copied().or(record.goal);
    complete(&mut record);
    let unit = match (measure, count) {
        (Measure::Rooms, _) => Unit::Room,
        (Measure::Cost, _) => Unit::Cost,
        (Measure::Moves, Count::Moves) => Unit::Moves,
        (Measure::Moves, Count::Cells) if record.goal.is_none() => Unit::Time,
        (Measure::Moves, Count::Cells) => Unit::Cells,
    };
    if !matches!(unit, Unit::Moves | Unit::Cost) {
        record.numbers.iter_mut().chain([&mut record.answer]).flatten().for_each(|it| *it += 1);
    }
    let caption = caption(&record, unit);
    Ok(background::scene(record, written, unit, caption))
}

fn work(mut record: Record, written: Option<Grid<u8>>, measure: Measure) -> Scene {
    // The `shrink` search for rooms also marks walls.
    for (number, &is_open) in record.numbers.iter_mut().zip(record.is_open.iter()) {
        *number = number.filter(|_| measure != Measure::Rooms || is_open != Some(false));
    }
    record.goal = record.route.drain(..).next_back().or(record.goal);
    let cells = counted(record.numbers.iter().flatten().count(), "cell");
    let caption = format!("{cells} in {}", counted(record.steps, "step"));
    background::scene(record, written, Unit::Step, caption)
}

/// A fast search does not number its cells, so the library's plain twin of it does that here.
fn complete(record: &mut Record) {
    let open = BitGrid::cells_where(&record.is_open, |&is_open| is_open == Some(true));
    let size = open.size();
    if let Some(joins) = &record.joins {
        let label = if joins == "Sides" { rooms::label } else { rooms::label_with_diagonals };
        let rooms = label(&open);
        record.numbers = Grid::from_fn(size, |pos| Some(rooms.room_of(pos)? as u64));
    } else if !record.moves.is_empty() {
        let flood = bfs::flood(size, set_cells(&record.sources), &record.moves, |pos| open[pos]);
        record.numbers = Grid::from_fn(size, |pos| Some(flood.steps_to(pos)? as u64));
        if record.route.is_empty() {
            record.route = record.goal.and_then(|goal| flood.route_to(goal)).unwrap_or_default();
        }
    }
    record.answer = record.answer.or((record.route.len() as u64).checked_sub(1));
}

fn caption(record: &Record, unit: Unit) -> String {
    let wet = counted(record.numbers.iter().flatten().count(), "cell");
    let largest = record.numbers.iter().flatten().max().map_or(0, |&number| number as usize);
    let has_stopped = record.has_only_stopped;
    let (verb, noun) = if unit == Unit::Moves { ("takes", "move") } else { ("has", "cell") };
    match (unit, record.answer) {
        (Unit::Room, _) => counted(largest, "room"),
        (_, None) if record.seeks_goal || record.goal.is_some() => "there is no way".into(),
        (Unit::Time, None) => format!("water reaches {wet}, the last at time {largest}"),
        (_, None) => format!("the flood reaches {wet}"),
        (Unit::Cost, Some(cost)) if has_stopped => format!("the search stops at cost {cost}"),
        (Unit::Cost, Some(cost)) => format!("a cheapest way costs {cost}"),
        (_, Some(length)) if has_stopped => {
            format!("the search stops after {}", counted(length as usize, noun))
        }
        (_, Some(length)) => format!("a shortest way {verb} {}", counted(length as usize, noun)),
    }
}
