//! Judges an answer in which any shortest path is right. A path passes only if replaying it, and
//! the recorded one, proves them equally good: by four moves, over plain open cells.

mod claim;
mod course;

use super::description::{Count, Description, PathForm};
use crate::sys::terminal::counted;
use claim::{Claim, Spelling};
use course::Course;
pub use course::Stray;
use gridflood::Pos;

pub enum Replay {
    Right,
    Wrong(Stray),
    /// The replay proves nothing either way, for this reason.
    Undecided(String),
    /// There is no path to replay, or something else differs, so the texts must be compared.
    NotAboutThePath,
}

/// What an output is judged by.
pub struct Referee<'a> {
    pub description: &'a Description,
    /// Whether a word of the answer and one of the output count as the same.
    pub is_same: &'a dyn Fn(&str, &str) -> bool,
}

impl Referee<'_> {
    /// Judges `found`, which differs from the recorded answer. All but the path must be the same.
    pub fn replay(&self, input: &str, expected: &str, found: &str) -> Replay {
        let Some(form) = &self.description.path else { return Replay::NotAboutThePath };
        let course = Course::of(self.description, input);
        let start = course.as_ref().map_or(Pos::new(0, 0), |course| course.start);
        let ignores_case = self.description.ignores_case;
        let [recorded, claim] = [expected, found].map(|text| match *form {
            PathForm::Letters(letters) => {
                Spelling { letters, ignores_case, start }.claim(text, expected)
            }
            PathForm::Cells(ref coordinates) => claim::listed(coordinates, text),
        });
        match (course, recorded, claim) {
            (_, Some(_), None) | (Err(_), None, Some(_)) => Replay::NotAboutThePath,
            (Err(cause), _, _) => Replay::Undecided(cause),
            (Ok(course), None, None) if course.has_plain_way() => Replay::Undecided(
                "there is a way, but the answer has no path in the described form".into(),
            ),
            (Ok(_), None, None) => Replay::NotAboutThePath,
            (Ok(course), recorded, Some(claim)) => self.judge(&course, &claim, recorded.as_ref()),
        }
    }

    fn judge(&self, course: &Course, claim: &Claim, recorded: Option<&Claim>) -> Replay {
        let best = match recorded.map(|recorded| plain_path(course, recorded)).transpose() {
            Ok(cells) => cells.map(|cells| self.length(cells)),
            Err(PathFault::Illegal(Stray { reason, .. }) | PathFault::Rare(reason)) => {
                return Replay::Undecided(format!(
                    "the answer's own path cannot be replayed: {reason}"
                ));
            }
        };
        let cells = match plain_path(course, claim) {
            Ok(cells) => cells,
            Err(PathFault::Illegal(stray)) => return Replay::Wrong(stray),
            Err(PathFault::Rare(_)) if best.is_none() => return Replay::NotAboutThePath,
            Err(PathFault::Rare(reason)) => return Replay::Undecided(reason),
        };
        let length = self.length(cells);
        let unit = if self.description.count == Count::Cells { "cell" } else { "move" };
        let has = format!("the path has {}", counted(length, unit));
        let wrong = |reason: String| Replay::Wrong(Stray::new(reason, cells, None));
        let (Some(recorded), Some(best)) = (recorded, best.filter(|&best| best <= length)) else {
            return wrong(format!("{has} and is legal, so the recorded answer is wrong"));
        };
        if best < length {
            return Replay::Wrong(
                course.detour(cells, format!("{has}, but the shortest has {best}")),
            );
        }
        let mut pairs = recorded.words.iter().zip(&claim.words);
        match pairs.find(|(wanted, got)| !(self.is_same)(wanted, got)) {
            None if recorded.words.len() == claim.words.len() => Replay::Right,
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
    Illegal(Stray),
    /// It enters a rare cell before any illegal step. From there on, the rules are not known.
    Rare(String),
}

/// The cells of `claim`, if they lead from the start to the goal over plain cells.
fn plain_path<'a>(course: &Course, claim: &'a Claim) -> Result<&'a [Pos], PathFault> {
    let unreadable = |reason: &String| PathFault::Illegal(Stray::new(reason.clone(), &[], None));
    let cells = claim.cells.as_ref().map_err(unreadable)?;
    let stray = course.illegal_step(cells);
    match (course.rare_step(stray.as_ref().map_or(cells, |stray| &stray.cells)), stray) {
        (Some(reason), _) => Err(PathFault::Rare(reason)),
        (None, Some(stray)) => Err(PathFault::Illegal(stray)),
        (None, None) => Ok(cells),
    }
}
