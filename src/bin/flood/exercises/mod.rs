//! What `flood` knows of the built-in exercises, in order to make, answer, check and draw inputs.

mod cses;
mod path;
mod puzzle;
mod question;
pub mod random;
pub mod shapes;
pub mod shrink;
pub mod sketch;
mod tutorials;
mod zerojudge;

pub use path::Stray;
pub use puzzle::{Border, Cases, Ends, Form, Puzzle};
pub use question::{Count, Question, Task};

use gridflood::{Input, Size};
use path::Claim;
use std::io::Cursor;
use std::path::Path;

const ALL: [&Rules; 8] = [
    &zerojudge::A982,
    &zerojudge::D406,
    &zerojudge::D453,
    &cses::ROOMS,
    &cses::LABYRINTH,
    &tutorials::MAZE,
    &tutorials::MAZE_PATH,
    &tutorials::LESSON,
];

type Reader = fn(&mut Input) -> gridflood::Result<Vec<Question>>;
/// Reads the path in an output. `None` if it claims that there is no way.
type PathReader = fn(&Question, &str) -> Option<Result<Claim, String>>;

pub struct Rules {
    name: &'static str,
    /// The judge's largest grid.
    pub full_size: Size,
    pub form: Form,
    pub border: Border,
    pub ends: Ends,
    pub cases: Cases,
    pub write: fn(&[Puzzle]) -> String,
    /// Takes and refuses what the solution does.
    read: Reader,
    /// The output of the `queue` variant.
    pub answer: fn(&[Question]) -> String,
    /// Present where any shortest path is right.
    read_path: Option<PathReader>,
}

pub fn rules_of(name: &str) -> Option<&'static Rules> {
    ALL.into_iter().find(|rules| rules.name == name)
}

impl Rules {
    pub fn read(&self, text: impl Into<Vec<u8>>) -> gridflood::Result<Vec<Question>> {
        let mut input = Input::new(Cursor::new(text.into()));
        let questions = (self.read)(&mut input)?;
        input.finish().map(|()| questions)
    }

    /// Replays the path in `found`. `None` if there is none, so that the texts must be compared.
    pub fn check_path(
        &self,
        input: &Path,
        expected: &str,
        found: &str,
    ) -> Option<Result<(), Stray>> {
        let read_path = self.read_path?;
        let question = self.read(std::fs::read(input).ok()?).ok()?.pop()?;
        let best = read_path(&question, expected).transpose().ok()?;
        Some(match read_path(&question, found)? {
            Ok(claim) => claim.check(&question, best.map(|best| best.stated)),
            Err(reason) => Err(Stray { reason, cells: Vec::new(), fault: None }),
        })
    }
}
