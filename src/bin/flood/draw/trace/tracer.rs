//! Runs a solution with an errand, which tells the library what to write down.

use super::summary::{Drawable, SearchEntry, TraceSummary};
use super::trace_files::{self, SearchMap, SearchWork, Visit};
use crate::compile::{self, Build};
use crate::run::{self, Ending, Limits, Program, Run, PLAIN_MAIN};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::{self, TempDir};

use crate::workspace::Solution;
use crate::{exercise, judge};
use gridflood::{BitGrid, Grid};
use std::path::PathBuf;

/// On such an input, optimising the solution takes longer than running it.
const SMALL_BYTES: u64 = 2000;

/// An input, and what to call it in a message.
pub struct NamedInput {
    pub name: String,
    pub path: PathBuf,
}

/// One variant of a solution, on one input.
pub struct Tracer<'a> {
    /// None for a plain `fn main`.
    pub variant: Option<String>,
    program: Program,
    input: &'a NamedInput,
    limits: Limits,
    /// For the trace and the program's output.
    temp_dir: TempDir,
}

impl<'a> Tracer<'a> {
    /// One for each variant, the default first, or for the one `wanted`. The program that they
    /// share may lie in `temp_dir`.
    pub fn all(
        solution: &Solution,
        wanted: Option<&str>,
        input: &'a NamedInput,
        limits: Limits,
        temp_dir: &TempDir,
    ) -> Result<Vec<Tracer<'a>>> {
        let variants = solution.variants(wanted)?;
        let name = solution.path.display().to_string();
        let is_small = input.path.metadata().is_ok_and(|found| found.len() <= SMALL_BYTES);
        let build = if is_small { Build::TracedQuickly } else { Build::Traced };

        let description = exercise::parse(&solution.text).ok().flatten();
        let files = description.and_then(|description| description.files);
        let program = Program::at(compile::solution(solution, build, temp_dir)?, &name);
        let program = program.with_files_or_streams(files.as_ref());
        let tracer = |variant: Option<String>| {
            let temp_dir = TempDir::new()?;
            let program = program.clone().with(variant.iter().flat_map(|name| ["--variant", name]));
            let program = program.with_variable("GRIDFLOOD_TRACE", &temp_dir.path);
            Ok(Tracer { variant, program, input, limits, temp_dir })
        };
        variants.into_iter().map(tracer).collect()
    }

    pub fn name(&self) -> &str {
        self.variant.as_deref().unwrap_or(PLAIN_MAIN)
    }

    pub fn summary(&self) -> Result<TraceSummary> {
        files::fresh(&self.trace_file("outline"))?;
        let run = self.send("outline")?;
        let printed = String::from_utf8_lossy(&run.output()?).into_owned();
        TraceSummary::read(&self.trace_file("outline"), &printed)
    }

    /// Has the maps and the work of `drawables` written down, for the two methods below.
    pub fn follow(&self, drawables: &[&Drawable]) -> Result<()> {
        let entries = drawables.iter().flat_map(|drawable| drawable.entries());
        let entries: Vec<String> = entries.map(|entry| entry.to_string()).collect();
        self.send(&format!("follow {}", entries.join(" "))).map(drop)
    }

    /// Each cell as it was written, if the library read a map of the drawable's size.
    pub fn letters(&self, drawable: &Drawable) -> Result<Option<Grid<u8>>> {
        let trace_files =
            drawable.maps.clone().map(|entry| self.trace_file(&format!("follow-{entry}")));
        let trace_files: Vec<PathBuf> = trace_files.collect();
        (!trace_files.is_empty())
            .then(|| trace_files::letters(&trace_files, drawable.size))
            .transpose()
    }

    /// Calls `visit` for each cell that the search marked, in the order of their first visits.
    pub fn work(&self, search: SearchEntry, visit: impl FnMut(Visit)) -> Result<SearchWork> {
        SearchWork::read(&self.trace_file(&format!("follow-{}", search.number)), search.size, visit)
    }

    /// Where only the user's loop knows the walls, they are taken to be the `#` that are `written`.
    pub fn search_map(&self, search: SearchEntry, written: Option<&Grid<u8>>) -> Result<SearchMap> {
        let trace_file = self.trace_file(&format!("survey-{}", search.number));
        if !trace_file.exists() {
            self.send(&format!("survey {}", search.number))?;
        }
        let is_wall = |pos| written.is_some_and(|written| written[pos] == b'#');
        SearchMap::read(&trace_file, BitGrid::from_fn(search.size, |pos| !is_wall(pos)))
    }

    fn trace_file(&self, name: &str) -> PathBuf {
        self.temp_dir.path.join(name)
    }

    fn send(&self, errand: &str) -> Result<Run> {
        let program = self.program.clone().with_variable("GRIDFLOOD_ERRAND", errand);
        let run = run::within(&program, &self.input.path, self.limits, &self.temp_dir)?;
        match run.ending {
            Ending::Exit(0) => Ok(run),
            Ending::Exit(1) if !run.stderr_excerpt().is_empty() => {
                Err(Failure::Refused(format!("{}: {}", self.input.name, run.stderr_excerpt())))
            }
            _ => Err(judge::helper_failed(&format!("{} ({})", program.name, self.name()), &run)),
        }
    }
}
