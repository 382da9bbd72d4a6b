//! Judges an answer in which any shortest path is right. A path passes only if replaying it, and
//! the recorded one, proves them equally good: by four moves, over plain open cells.

mod path_map;
mod printed_path;

use super::description::{Count, Description, PathForm};
use crate::sys::terminal::counted;
use gridflood::Pos;
use path_map::PathMap;
pub use path_map::WrongPath;
use printed_path::{PrintedPath, Spelling};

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
        let ignores_case = self.description.ignores_case;
        let [recorded, printed_path] = [expected, found].map(|text| match *form {
            PathForm::Letters(letters) => {
                Spelling { letters, ignores_case, start }.printed_path(text, expected)
            }
            PathForm::Cells(ref coordinates) => printed_path::listed(coordinates, text),
        });
        match (path_map, recorded, printed_path) {
            (_, Some(_), None) | (Err(_), None, Some(_)) => Replay::NotAboutThePath,
            (Err(cause), _, _) => Replay::Undecided(cause),
            (Ok(path_map), None, None) if path_map.has_plain_way() => Replay::Undecided(
                "there is a way, but the answer has no path in the described form".into(),
            ),
            (Ok(_), None, None) => Replay::NotAboutThePath,
            (Ok(path_map), recorded, Some(printed_path)) => {
                self.judge(&path_map, &printed_path, recorded.as_ref())
            }
        }
    }

    fn judge(
        &self,
        path_map: &PathMap,
        printed_path: &PrintedPath,
        recorded: Option<&PrintedPath>,
    ) -> Replay {
        let best = match recorded.map(|recorded| plain_path(path_map, recorded)).transpose() {
            Ok(cells) => cells.map(|cells| self.length(cells)),
            Err(PathFault::Illegal(WrongPath { reason, .. }) | PathFault::Rare(reason)) => {
                return Replay::Undecided(format!(
                    "the answer's own path cannot be replayed: {reason}"
                ));
            }
        };
        let cells = match plain_path(path_map, printed_path) {
            Ok(cells) => cells,
            Err(PathFault::Illegal(wrong_path)) => return Replay::Wrong(wrong_path),
            Err(PathFault::Rare(_)) if best.is_none() => return Replay::NotAboutThePath,
            Err(PathFault::Rare(reason)) => return Replay::Undecided(reason),
        };
        let length = self.length(cells);
        let unit = if self.description.count == Count::Cells { "cell" } else { "move" };
        let has = format!("the path has {}", counted(length, unit));
        let wrong = |reason: String| Replay::Wrong(WrongPath::new(reason, cells, None));
        let (Some(recorded), Some(best)) = (recorded, best.filter(|&best| best <= length)) else {
            return wrong(format!("{has} and is legal, so the recorded answer is wrong"));
        };
        if best < length {
            return Replay::Wrong(
                path_map.detour(cells, format!("{has}, but the shortest has {best}")),
            );
        }
        let mut pairs = recorded.words.iter().zip(&printed_path.words);
        match pairs.find(|(wanted, got)| !(self.is_same)(wanted, got)) {
            None if recorded.words.len() == printed_path.words.len() => Replay::Right,
            Some((wanted, got)) if wanted.parse() == Ok(best) => {
                wrong(format!("{has}, but its length is given as {got:.20}"))
            }
            _ => Replay::NotAboutThePath,
        }
    }

    fn length(&self, cells: &[Pos]) -> usize {
        cells.len() - (self.description.count == Count::Moves) as usize
    }
}

enum PathFault {
    Illegal(WrongPath),
    /// It enters a rare cell before any illegal step. From there on, the rules are not known.
    Rare(String),
}

/// The cells of `printed_path`, if they lead from the start to the goal over plain cells.
fn plain_path<'a>(
    path_map: &PathMap,
    printed_path: &'a PrintedPath,
) -> Result<&'a [Pos], PathFault> {
    let unreadable =
        |reason: &String| PathFault::Illegal(WrongPath::new(reason.clone(), &[], None));
    let cells = printed_path.cells.as_ref().map_err(unreadable)?;
    let wrong_path = path_map.illegal_step(cells);
    match (
        path_map.rare_step(wrong_path.as_ref().map_or(cells, |wrong_path| &wrong_path.cells)),
        wrong_path,
    ) {
        (Some(reason), _) => Err(PathFault::Rare(reason)),
        (None, Some(wrong_path)) => Err(PathFault::Illegal(wrong_path)),
        (None, None) => Ok(cells),
    }
}
