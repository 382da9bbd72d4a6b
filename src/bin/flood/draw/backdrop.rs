//! The scene before any water: walls, ends and the map's own letters.

use super::scene::{members, Ground, Landmarks, Scene, Unit, NO_WAY};
use super::trace::Terrain;
use crate::exercise::{Corners, Description, Format};
use gridflood::{BitGrid, Grid, Pos};
use std::collections::BTreeSet;

/// For ends that have no letter of their own: the first of these that the map does not use.
const SOURCE_SIGNS: &str = "AS@";
const GOAL_SIGNS: &str = "BG*";

/// A map on which no search was made. Only the description can tell where its ends are.
pub fn of_map(written: &Grid<u8>, description: &Description) -> Scene {
    let size = written.size();
    let open = BitGrid::cells_where(written, |&cell| cell != b'#');
    let grid = description.input.as_ref().and_then(Format::first_grid);
    let margin = grid.filter(|grid| grid.corners != Corners::Unused).map(|grid| grid.margin());
    let start = margin.map(|margin| Pos::new(margin, margin)).filter(|&pos| size.contains(pos));
    let goal = start.map(|start| Pos::new(size.rows - 1 - start.row, size.cols - 1 - start.col));
    let is_shut = margin.is_some() && !start.is_some_and(|start| open[start]);
    let [sources, goals] = [start, goal].map(|end| BitGrid::with_cells(size, end));
    let scene = of_search(&Terrain { open, sources, goals }, Some(written));
    match is_shut {
        true => Scene { caption: NO_WAY.into(), ..scene },
        false => scene,
    }
}

pub fn of_search(terrain: &Terrain, written: Option<&Grid<u8>>) -> Scene {
    let size = terrain.open.size();
    let written = |pos: Pos| written.map_or(0, |written| written[pos]);
    let is_floor = |pos: Pos| matches!(written(pos), b'.' | b' ');
    // A rule may shun a cell that the map shows as floor, such as one that a monster guards.
    let is_wall = |pos: Pos| !terrain.open[pos] && !is_floor(pos);
    let ground = Grid::from_fn(size, |pos| if is_wall(pos) { Ground::Wall } else { Ground::Dry });
    let mut letters = Grid::from_fn(size, |pos| match written(pos) {
        0 | b'.' | b' ' => None,
        b'#' if is_wall(pos) => None,
        b'0'..=b'9' if is_wall(pos) && !terrain.sources[pos] => None,
        letter => Some(char::from(letter)),
    });
    // Of a goal such as "the border", only the open cells can be meant.
    let has_open_goal = members(&terrain.goals).any(|pos| terrain.open[pos]);
    let goals =
        BitGrid::from_fn(size, |pos| terrain.goals[pos] && !(has_open_goal && is_wall(pos)));
    let sources = landmarks(terrain.sources.clone(), &mut letters, SOURCE_SIGNS);
    let goals = landmarks(goals, &mut letters, GOAL_SIGNS);
    // One digit for all that is open says nothing, and some of a map's numbers would mislead.
    let kinds: BTreeSet<char> = size.positions().filter_map(|pos| letters[pos]).collect();
    let is_plain_digit = kinds.len() == 1 && !size.positions().any(is_floor);
    if is_plain_digit || members(&terrain.open).any(|pos| written(pos) == 0) {
        letters = letters.map(|letter| letter.filter(|letter| !letter.is_ascii_digit()));
    }
    Scene {
        unit: Unit::Moves,
        cells: size,
        ground,
        letters,
        sources,
        goals,
        route: Vec::new(),
        fault: None,
        levels: 1,
        scale: 1,
        waves: 0,
        delay: 0,
        queue: Vec::new(),
        caption: "no search is made".into(),
    }
}

/// A letter that stands on all of `cells` and nowhere else becomes their sign, and leaves `letters`.
fn landmarks(cells: BitGrid, letters: &mut Grid<Option<char>>, signs: &str) -> Landmarks {
    let Some(first) = members(&cells).next() else { return Landmarks { cells, sign: None } };
    let all = || cells.size().positions();
    let is_theirs = |&letter: &char| all().all(|pos| cells[pos] == (letters[pos] == Some(letter)));
    let sign = match letters[first].filter(|&letter| letter != '#').filter(is_theirs) {
        Some(own) => {
            members(&cells).for_each(|pos| letters[pos] = None);
            own
        }
        None => {
            let is_free = |&sign: &char| all().all(|pos| letters[pos] != Some(sign));
            signs.chars().find(is_free).unwrap_or('◆')
        }
    };
    Landmarks { cells, sign: Some(sign) }
}
