//! Sends a solution on the library's errands.

use super::outline::{Episode, Outline, SearchEntry};
use super::sheets::{self, Footprint, Labour, Terrain};
use crate::build::{self, Build};
use crate::run::{self, Ending, Limits, Program, Run, PLAIN_MAIN};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::{self, Scratch};
use crate::sys::terminal::Progress;
use crate::workspace::Solution;
use crate::{exercise, judge};
use gridflood::{BitGrid, Grid};
use std::path::PathBuf;

/// On such an input, optimising the solution takes longer than running it.
const SMALL_BYTES: u64 = 2000;

/// An input, and what to call it in a message.
pub struct Specimen {
    pub name: String,
    pub path: PathBuf,
}

/// One variant of a solution, on one input.
pub struct Tracer<'a> {
    /// None for a plain `fn main`.
    pub variant: Option<String>,
    program: Program,
    input: &'a Specimen,
    limits: Limits,
    /// For the trace and the program's output.
    scratch: Scratch,
}

impl<'a> Tracer<'a> {
    /// One for each variant, the default first, or for the one `wanted`. The program that they
    /// share may lie in `scratch`.
    pub fn all(
        solution: &Solution,
        wanted: Option<&str>,
        input: &'a Specimen,
        limits: Limits,
        scratch: &Scratch,
    ) -> Result<Vec<Tracer<'a>>> {
        let variants = solution.variants(wanted)?;
        let name = solution.path.display().to_string();
        let is_small = input.path.metadata().is_ok_and(|found| found.len() <= SMALL_BYTES);
        let build = if is_small { Build::TracedQuickly } else { Build::Traced };
        let mut progress = Progress::default();
        progress.show(&format!("compiling {name}"));
        let description = exercise::parse(&solution.text).ok().flatten();
        let files = description.and_then(|description| description.files);
        let program = Program::at(build::solution(solution, build, scratch)?, &name);
        let program = program.with_files_or_streams(files.as_ref());
        let tracer = |variant: Option<String>| {
            let scratch = Scratch::new()?;
            let program = program.clone().with(variant.iter().flat_map(|name| ["--variant", name]));
            let program = program.with_variable("GRIDFLOOD_TRACE", &scratch.path);
            Ok(Tracer { variant, program, input, limits, scratch })
        };
        variants.into_iter().map(tracer).collect()
    }

    pub fn name(&self) -> &str {
        self.variant.as_deref().unwrap_or(PLAIN_MAIN)
    }

    pub fn outline(&self) -> Result<Outline> {
        files::fresh(&self.sheet("outline"))?;
        let run = self.send("outline")?;
        let printed = String::from_utf8_lossy(&run.output()?).into_owned();
        Outline::read(&self.sheet("outline"), &printed)
    }

    /// Has the maps and the work of `episodes` written down, for the two methods below.
    pub fn follow(&self, episodes: &[&Episode]) -> Result<()> {
        let entries = episodes.iter().flat_map(|episode| episode.entries());
        let entries: Vec<String> = entries.map(|entry| entry.to_string()).collect();
        self.send(&format!("follow {}", entries.join(" "))).map(drop)
    }

    /// Each cell as it was written, if the library read a map of the episode's size.
    pub fn letters(&self, episode: &Episode) -> Result<Option<Grid<u8>>> {
        let sheets = episode.maps.clone().map(|entry| self.sheet(&format!("follow-{entry}")));
        let sheets: Vec<PathBuf> = sheets.collect();
        (!sheets.is_empty()).then(|| sheets::letters(&sheets, episode.size)).transpose()
    }

    /// Calls `visit` for each cell that the search marked, in the order of their first visits.
    pub fn labour(&self, search: SearchEntry, visit: impl FnMut(Footprint)) -> Result<Labour> {
        Labour::read(&self.sheet(&format!("follow-{}", search.number)), search.size, visit)
    }

    /// Where only the user's loop knows the walls, they are taken to be the `#` that are `written`.
    pub fn terrain(&self, search: SearchEntry, written: Option<&Grid<u8>>) -> Result<Terrain> {
        let sheet = self.sheet(&format!("survey-{}", search.number));
        if !sheet.exists() {
            self.send(&format!("survey {}", search.number))?;
        }
        let is_wall = |pos| written.is_some_and(|written| written[pos] == b'#');
        Terrain::read(&sheet, BitGrid::from_fn(search.size, |pos| !is_wall(pos)))
    }

    fn sheet(&self, name: &str) -> PathBuf {
        self.scratch.path.join(name)
    }

    fn send(&self, errand: &str) -> Result<Run> {
        let program = self.program.clone().with_variable("GRIDFLOOD_ERRAND", errand);
        let run = run::within(&program, &self.input.path, self.limits, &self.scratch)?;
        match run.ending {
            Ending::Exit(0) => Ok(run),
            Ending::Exit(1) if !run.last_words().is_empty() => {
                Err(Failure::Refused(format!("{}: {}", self.input.name, run.last_words())))
            }
            _ => Err(judge::helper_failed(&format!("{} ({})", program.name, self.name()), &run)),
        }
    }
}
