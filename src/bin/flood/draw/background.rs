//! Lays a search over the map that was read: its walls, its ends and the map's own letters.

use super::scene::{set_cells, CellState, Endpoints, Scene, Unit};
use super::trace::Record;
use gridflood::{BitGrid, Grid, Pos};
use std::collections::BTreeSet;

/// For ends that have no letter of their own: the first of these that the map does not use.
const SOURCE_SIGNS: &str = "AS@";
const GOAL_SIGNS: &str = "BG*";
/// What the library writes for a number that is not one digit.
const UNWRITTEN: u8 = b'\t';

pub fn scene(record: Record, written: Option<Grid<u8>>, unit: Unit, caption: String) -> Scene {
    let size = record.sources.size();
    let written = |pos: Pos| written.as_ref().map_or(UNWRITTEN, |written| written[pos]);
    let is_drawn_open = |pos: Pos| matches!(written(pos), b'.' | b' ');
    // A cell that the search never asked about is taken to be like others with its letter.
    let mut is_letter_open = [None; 256];
    for pos in size.positions().filter(|&pos| written(pos) != UNWRITTEN) {
        let known = &mut is_letter_open[written(pos) as usize];
        *known = record.is_open[pos].max(*known);
    }
    // A rule may forbid a cell that the map shows as open, such as one that a monster guards.
    let is_wall = |pos: Pos| {
        let is_open = record.is_open[pos].or(is_letter_open[written(pos) as usize]);
        !is_open.unwrap_or(written(pos) != b'#') && !is_drawn_open(pos)
    };
    let state = Grid::from_fn(size, |pos| match record.numbers[pos] {
        Some(number) => CellState::Wet(number),
        None if is_wall(pos) => CellState::Wall,
        None => CellState::Dry,
    });
    let mut letters = Grid::from_fn(size, |pos| match written(pos) {
        UNWRITTEN | b'.' | b' ' => None,
        b'#' | b'0'..=b'9' if state[pos] == CellState::Wall => None,
        letter => Some(char::from(letter)),
    });
    let goals = BitGrid::with_cells(size, record.goal.filter(|&goal| !record.sources[goal]));
    let sources = endpoints(record.sources.clone(), &mut letters, SOURCE_SIGNS, "start");
    let role = if record.has_only_stopped { "stop" } else { "goal" };
    let goals = endpoints(goals, &mut letters, GOAL_SIGNS, role);
    // Digits are hidden if all open cells have the same one, or if only some numbers could be
    // shown.
    let kinds: BTreeSet<char> = letters.iter().flatten().copied().collect();
    let is_plain_digit = kinds.len() == 1 && !size.positions().any(is_drawn_open);
    if is_plain_digit || size.positions().any(|pos| !is_wall(pos) && written(pos) == UNWRITTEN) {
        letters = letters.map(|letter| letter.filter(|letter| !letter.is_ascii_digit()));
    }
    Scene {
        unit,
        cells: size,
        state,
        letters,
        sources,
        goals,
        route: record.route,
        fault: None,
        level_rows: record.level_rows,
        scale: 1,
        waves: record.numbers.iter().flatten().max().map_or(0, |last| last + 1),
        delay: 0,
        name: None,
        caption,
    }
}

/// A letter that stands on all of `cells` and nowhere else becomes their sign, and leaves `letters`.
fn endpoints(
    cells: BitGrid,
    letters: &mut Grid<Option<char>>,
    signs: &str,
    role: &'static str,
) -> Endpoints {
    let Some(first) = set_cells(&cells).next() else {
        return Endpoints { cells, sign: None, role };
    };
    let is_theirs =
        |&letter: &char| letters.entries().all(|(pos, &it)| cells[pos] == (it == Some(letter)));
    let sign = match letters[first].filter(|&letter| letter != '#').filter(is_theirs) {
        Some(own) => {
            set_cells(&cells).for_each(|pos| letters[pos] = None);
            own
        }
        None => {
            signs.chars().find(|&sign| letters.position_of(Some(sign)).is_none()).unwrap_or('◆')
        }
    };
    Endpoints { cells, sign: Some(sign), role }
}
