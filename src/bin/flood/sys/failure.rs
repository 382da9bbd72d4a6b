//! The ways a command fails.

use std::fmt::Display;
use std::path::Path;

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    /// Wrong arguments.
    Usage(String),
    /// The arguments were right, but the work cannot be done.
    Refused(String),
    /// A verdict where the source is being judged, and a refusal anywhere else.
    DoesNotCompile {
        name: String,
        message: String,
    },
    /// A failed verdict, which has been printed.
    Verdict,
    /// The exit status of a program that `flood run` ran.
    ProgramExit(i32),
    Interrupted,
    StdoutClosed,
}

pub trait Context<T> {
    /// Turns an error into `cannot VERB PATH: cause`.
    fn or_cannot(self, verb: &str, path: impl AsRef<Path>) -> Result<T>;
}

impl<T, E: Display> Context<T> for std::result::Result<T, E> {
    fn or_cannot(self, verb: &str, path: impl AsRef<Path>) -> Result<T> {
        self.map_err(|error| {
            let (path, error) = (path.as_ref().display(), error.to_string());
            let cause = error.split(" (os error").next().unwrap_or_default();
            Failure::Refused(format!("cannot {verb} {path}: {cause}"))
        })
    }
}

/// A name is close to what was typed if it has more than this many letters for each mistake.
const LETTERS_PER_SLIP: usize = 3;

/// A wrong name, answered with the nearest right one if that is close, or else with them all.
pub fn unknown(what: &str, given: &str, known: &[impl AsRef<str>]) -> Failure {
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    let typed = given.trim_start_matches('-').to_lowercase();
    let slips = |name: &&str| {
        let name = name.trim_start_matches('-');
        let is_part = typed.len() > 2 && name.contains(&typed);
        let slips = if is_part { 1 } else { edit_distance(&typed, name) };
        (slips * LETTERS_PER_SLIP < name.len()).then_some(slips)
    };
    let hint = match known.iter().filter(|name| slips(name).is_some()).min_by_key(|it| slips(it)) {
        Some(name) => format!("did you mean '{name}'?"),
        None if known.is_empty() => "there are none".into(),
        None => format!("use one of {}", known.join(", ")),
    };
    Failure::Usage(format!("unknown {what} '{given}'; {hint}"))
}

/// Swapping two neighbours is the most likely typing mistake, so it counts less than any other.
fn edit_distance(from: &str, to: &str) -> usize {
    let swapped = |at: usize| {
        let mut bytes = from.as_bytes().to_vec();
        bytes.swap(at - 1, at);
        bytes == to.as_bytes()
    };
    if from.len() == to.len() && (1..from.len()).any(swapped) {
        return 0;
    }
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for old in from.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (at, new) in to.bytes().enumerate() {
            let best = (diagonal + (old != new) as usize).min(row[at] + 1).min(row[at + 1] + 1);
            diagonal = std::mem::replace(&mut row[at + 1], best);
        }
    }
    row[to.len()]
}
