//! The scene before any water: walls, ends and the map's own letters.

use super::scene::{set_cells, CellState, Endpoints, Scene, Unit, NO_WAY};
use super::trace::SearchMap;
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
    let scene = of_search(&SearchMap { open, sources, goals }, Some(written));
    match is_shut {
        true => Scene { caption: NO_WAY.into(), ..scene },
        false => scene,
    }
}

pub fn of_search(search_map: &SearchMap, written: Option<&Grid<u8>>) -> Scene {
    let size = search_map.open.size();
    let written = |pos: Pos| written.map_or(0, |written| written[pos]);
    let is_drawn_open = |pos: Pos| matches!(written(pos), b'.' | b' ');
    // A rule may forbid a cell that the map shows as open, such as one that a monster guards.
    let is_wall = |pos: Pos| !search_map.open[pos] && !is_drawn_open(pos);
    let state =
        Grid::from_fn(size, |pos| if is_wall(pos) { CellState::Wall } else { CellState::Dry });
    let mut letters = Grid::from_fn(size, |pos| match written(pos) {
        0 | b'.' | b' ' => None,
        b'#' if is_wall(pos) => None,
        b'0'..=b'9' if is_wall(pos) && !search_map.sources[pos] => None,
        letter => Some(char::from(letter)),
    });
    // Of a goal such as "the border", only the open cells can be meant.
    let has_open_goal = set_cells(&search_map.goals).any(|pos| search_map.open[pos]);
    let goals =
        BitGrid::from_fn(size, |pos| search_map.goals[pos] && !(has_open_goal && is_wall(pos)));
    let sources = endpoints(search_map.sources.clone(), &mut letters, SOURCE_SIGNS);
    let goals = endpoints(goals, &mut letters, GOAL_SIGNS);
    // Digits are hidden if all open cells have the same one, or if only some numbers could be
    // shown.
    let kinds: BTreeSet<char> = size.positions().filter_map(|pos| letters[pos]).collect();
    let is_plain_digit = kinds.len() == 1 && !size.positions().any(is_drawn_open);
    if is_plain_digit || set_cells(&search_map.open).any(|pos| written(pos) == 0) {
        letters = letters.map(|letter| letter.filter(|letter| !letter.is_ascii_digit()));
    }
    Scene {
        unit: Unit::Moves,
        cells: size,
        state,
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
fn endpoints(cells: BitGrid, letters: &mut Grid<Option<char>>, signs: &str) -> Endpoints {
    let Some(first) = set_cells(&cells).next() else { return Endpoints { cells, sign: None } };
    let all = || cells.size().positions();
    let is_theirs = |&letter: &char| all().all(|pos| cells[pos] == (letters[pos] == Some(letter)));
    let sign = match letters[first].filter(|&letter| letter != '#').filter(is_theirs) {
        Some(own) => {
            set_cells(&cells).for_each(|pos| letters[pos] = None);
            own
        }
        None => {
            let is_free = |&sign: &char| all().all(|pos| letters[pos] != Some(sign));
            signs.chars().find(is_free).unwrap_or('◆')
        }
    };
    Endpoints { cells, sign: Some(sign) }
}
