//! Turns a traced search into a scene: of what it found, or of the work that it did.

use super::background;
use super::scene::{set_cells, CellState, Scene, Unit, NO_WAY};
use super::trace::{Drawable, Quantity, SearchEntry, SearchMap, SearchWork, Tracer, Visit};
use crate::exercise::{Count, Description};
use crate::sys::failure::Result;
use crate::sys::terminal::counted;
use gridflood::{bfs, Offset, Pos};
use std::collections::VecDeque;

/// What to show of a search.
#[derive(Clone, Copy)]
pub enum View<'a> {
    /// Each cell's distance, cost or room, and the route.
    Answer(&'a Description),
    /// The cells that it marked, step by step.
    Work,
}

/// The `drawable` must have been followed.
pub fn scene(tracer: &Tracer, drawable: &Drawable, view: View) -> Result<Scene> {
    let written = tracer.letters(drawable)?;
    let Some(search) = drawable.search else {
        let written = written.expect("a drawable without a search is a map");
        return Ok(match view {
            View::Answer(description) => background::of_map(&written, description),
            View::Work => background::of_map(&written, &Description::default()),
        });
    };
    let mut search_map = tracer.search_map(search, written.as_ref())?;
    let mut work = tracer.work(search, drop)?;
    let route = match view {
        View::Answer(_) => take_route(&mut work, &mut search_map),
        View::Work => Vec::new(),
    };
    let levels = work.levels.unwrap_or(drawable.maps.len()).max(1);
    let scene = Scene { route, levels, ..background::of_search(&search_map, written.as_ref()) };
    let mut builder = SceneBuilder { scene, search_map, search, work };
    match view {
        View::Answer(description) => builder.show_answer(tracer, description.count)?,
        View::Work => builder.show_work(tracer)?,
    }
    Ok(builder.scene)
}

/// The search's own route. Its end becomes a goal, since one that depends on a state or is chosen
/// afterwards is not among the goals that the library reports.
fn take_route(work: &mut SearchWork, search_map: &mut SearchMap) -> Vec<Pos> {
    let route = std::mem::take(&mut work.route);
    let (Some(&start), Some(&end)) = (route.first(), route.last()) else { return route };
    let has_goal = || set_cells(&search_map.goals).next().is_some();
    if work.is_route_late && (!search_map.sources[start] || has_goal()) {
        return Vec::new();
    }
    search_map.goals.set(end, true);
    route
}

/// Fills a scene with the numbers of a search.
struct SceneBuilder {
    scene: Scene,
    search_map: SearchMap,
    search: SearchEntry,
    work: SearchWork,
}

impl SceneBuilder {
    fn show_work(&mut self, tracer: &Tracer) -> Result<()> {
        let mut cells = 0;
        tracer.work(self.search, |Visit { pos, step, .. }| {
            // The `shrink` search for rooms also marks walls.
            if self.search.quantity != Quantity::Rooms || self.search_map.open[pos] {
                self.scene.state[pos] = CellState::Wet { wave: step as u32, number: step + 1 };
                cells += 1;
            }
        })?;
        let steps = counted(self.work.steps as usize, "step");
        self.scene.caption = format!("{} in {steps}", counted(cells, "cell"));
        self.scene.unit = Unit::Step;
        self.scene.waves = self.work.steps as u32;
        Ok(())
    }

    fn show_answer(&mut self, tracer: &Tracer, count: Count) -> Result<()> {
        self.scene.unit = match (self.search.quantity, count) {
            (Quantity::Rooms, _) => Unit::Room,
            (Quantity::Cost, _) => Unit::Cost,
            (Quantity::Moves, Count::Moves) => Unit::Moves,
            (Quantity::Moves, Count::Cells) if self.scene.goals.sign.is_none() => Unit::Time,
            (Quantity::Moves, Count::Cells) => Unit::Cells,
        };
        let moves = self.work.moves.clone();
        match self.search.quantity {
            _ if moves.is_empty() => self.replay(tracer)?,
            Quantity::Rooms => self.flood_rooms(&moves),
            _ => self.flood_from_sources(&moves),
        }
        self.scene.caption = self.caption();
        Ok(())
    }

    /// The number of a source, or of the first room.
    fn first_number(&self) -> u64 {
        u64::from(!matches!(self.scene.unit, Unit::Moves | Unit::Cost))
    }

    /// Takes the numbers that the search reported. Those that come together are a wave.
    fn replay(&mut self, tracer: &Tracer) -> Result<()> {
        let first_number = self.first_number();
        let scene = &mut self.scene;
        let mut last = None;
        let wet = |Visit { pos, number, .. }| {
            scene.waves += u32::from(last.replace(number) != Some(number));
            scene.state[pos] =
                CellState::Wet { wave: scene.waves - 1, number: number + first_number };
        };
        tracer.work(self.search, wet).map(drop)
    }

    /// Floods all that can be reached, even if the search stopped at its goal.
    fn flood_from_sources(&mut self, moves: &[Offset]) {
        let SearchMap { open, sources, goals } = &self.search_map;
        let flood_until = |is_goal: &dyn Fn(Pos) -> bool| {
            bfs::flood_until(open.size(), set_cells(sources), moves, |pos| open[pos], is_goal)
        };
        if self.scene.route.is_empty() && self.scene.goals.sign.is_some() {
            let flood = flood_until(&|pos| goals[pos]);
            self.scene.route = flood.goal().and_then(|at| flood.route_to(at)).unwrap_or_default();
        }
        let flood = flood_until(&|_| false);
        for pos in open.size().positions() {
            if let Some(steps) = flood.steps_to(pos) {
                self.wet(pos, steps as u32, steps as u64 + self.first_number());
            }
        }
    }

    /// One room after another, as the textbook does; the waves are counted on from room to room.
    fn flood_rooms(&mut self, moves: &[Offset]) {
        let size = self.search.size;
        let mut queue = VecDeque::new();
        let (mut wave, mut room) = (0, 0);
        for first in size.positions() {
            if self.is_open_and_dry(first) {
                room += 1;
                self.wet(first, wave, room);
                queue.push_back(first);
            }
            while !queue.is_empty() {
                wave += 1;
                for here in queue.split_off(0) {
                    for next in moves.iter().filter_map(|&by| here.step(by, size)) {
                        if self.is_open_and_dry(next) {
                            self.wet(next, wave, room);
                            queue.push_back(next);
                        }
                    }
                }
            }
        }
    }

    fn is_open_and_dry(&self, pos: Pos) -> bool {
        self.search_map.open[pos] && self.scene.state[pos] == CellState::Dry
    }

    fn wet(&mut self, pos: Pos, wave: u32, number: u64) {
        let scene = &mut self.scene;
        scene.state[pos] = CellState::Wet { wave, number };
        scene.waves = scene.waves.max(wave + 1);
        scene.queue.resize(scene.waves as usize, 0);
        scene.queue[wave as usize] += 1;
    }

    fn caption(&self) -> String {
        let Scene { state, goals, route, unit, .. } = &self.scene;
        let number = |pos: Pos| match state[pos] {
            CellState::Wet { number, .. } => Some(number as usize),
            _ => None,
        };
        let numbers = || state.size().positions().filter_map(number);
        let wet = counted(numbers().count(), "cell");
        let largest = numbers().max().unwrap_or(0);
        let walked = route.len().checked_sub(1).filter(|_| *unit != Unit::Cost);
        let answer = self.work.answer.map(|answer| answer as usize).or(walked);
        let answer = answer.map(|answer| answer + self.first_number() as usize);
        let has_stopped = self.work.has_only_stopped;
        match (unit, answer) {
            (Unit::Room, _) => counted(largest, "room"),
            (Unit::Time, None) => format!("water reaches {wet}, the last at time {largest}"),
            (_, None) if goals.sign.is_none() => format!("the flood reaches {wet}"),
            (_, None) => NO_WAY.into(),
            (Unit::Cost, Some(cost)) if has_stopped => format!("the search stops at cost {cost}"),
            (Unit::Cost, Some(cost)) => format!("a cheapest way costs {cost}"),
            (_, Some(length)) => {
                let (verb, noun) =
                    if *unit == Unit::Moves { ("takes", "move") } else { ("has", "cell") };
                match has_stopped {
                    true => format!("the search stops after {}", counted(length, noun)),
                    false => format!("a shortest way {verb} {}", counted(length, noun)),
                }
            }
        }
    }
}
