//! Judges an answer in which any shortest path is right. A path passes only if replaying it, and
//! the recorded one, proves them equally good: by four moves, over plain open cells.

mod path_map;
mod printed_path;

use super::description::{Count, Description, PathForm};
use crate::sys::terminal::counted;
use gridflood::Pos;
use path_map::PathMap;
pub use path_map::WrongPath;
use printed_path::PrintedPath;

pub enum Replay {
    Right,
    Wrong(WrongPath),
    /// The replay proves nothing either way, for this reason.
    Undecided(String),
    /// There is no path to replay, or something else differs, so the texts must be compared.
    NotAboutThePath,
}

/// What an output is judged by.
pub struct PathChecker<'a> {
    pub description: &'a Description,
    /// Whether a word of the answer and one of the output count as the same.
    pub is_same: &'a dyn Fn(&str, &str) -> bool,
}

impl PathChecker<'_> {
    /// Judges `found`, which differs from the recorded answer. All but the path must be the same.
    pub fn replay(&self, input: &str, expected: &str, found: &str) -> Replay {
        let Some(form) = &self.description.path else { return Replay::NotAboutThePath };
        let path_map = PathMap::of(self.description, input);
        let start = path_map.as_ref().map_or(Pos::new(0, 0), |path_map| path_map.start);
        let any_case = self.description.ignores_case;
        let [recorded, printed_path] = [expected, found].map(|text| match *form {
            PathForm::Letters(four) => printed_path::spelled(four, any_case, start, text, expected),
            PathForm::Cells(ref coordinates) => printed_path::listed(coordinates, text),
        });
        match (path_map, recorded, printed_path) {
            (_, Some(_), None) | (Err(_), None, Some(_)) => Replay::NotAboutThePath,
            (Err(cause), _, _) => Replay::Undecided(cause),
            (Ok(path_map), None, None) if path_map.has_plain_way() => Replay::Undecided(
                "there is a way, but the answer has no path in the described form".into(),
            ),
            (Ok(_), None, None) => Replay::NotAboutThePath,
            (Ok(map), recorded, Some(printed)) => self.judge(&map, &printed, recorded.as_ref()),
        }
    }

    fn judge(&self, map: &PathMap, printed: &PrintedPath, best: Option<&PrintedPath>) -> Replay {
        let follow = |path: &PrintedPath| match &path.unreadable {
            Some(reason) => Replay::wrong(reason.clone(), &[], None),
            None => map.follow(&path.cells),
        };
        match (best.map(follow), follow(printed)) {
            (Some(Replay::Wrong(WrongPath { reason, .. }) | Replay::Undecided(reason)), _) => {
                Replay::Undecided(format!("the answer's own path cannot be replayed: {reason}"))
            }
            (None, Replay::Undecided(_)) => Replay::NotAboutThePath,
            (_, Replay::Right) => self.compare(map, printed, best),
            (_, fault) => fault,
        }
    }

    /// Both paths are legal.
    fn compare(&self, map: &PathMap, printed: &PrintedPath, best: Option<&PrintedPath>) -> Replay {
        let counts_cells = self.description.count == Count::Cells;
        let length = |path: &PrintedPath| path.cells.len() - !counts_cells as usize;
        let unit = if counts_cells { "cell" } else { "move" };
        let has = format!("the path has {}", counted(length(printed), unit));
        let wrong = |reason: String| Replay::wrong(reason, &printed.cells, None);
        let Some(best) = best.filter(|best| length(best) <= length(printed)) else {
            return wrong(format!("{has} and is legal, so the recorded answer is wrong"));
        };
        if length(best) < length(printed) {
            let reason = format!("{has}, but the shortest has {}", length(best));
            return map.detour(&printed.cells, reason);
        }
        let mut pairs = best.words.iter().zip(&printed.words);
        match pairs.find(|(wanted, got)| !(self.is_same)(wanted, got)) {
            None if best.words.len() == printed.words.len() => Replay::Right,
            Some((wanted, got)) if wanted.parse() == Ok(length(best)) => {
                wrong(format!("{has}, but its length is given as {got:.20}"))
            }
            _ => Replay::NotAboutThePath,
        }
    }
}
