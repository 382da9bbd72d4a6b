//! Builds a solution with the library's hooks, and runs a variant of it once.

use super::outline::Outline;
use crate::compile::{self, Build};
use crate::run::{self, Ending, Limits, Program, PLAIN_MAIN};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::excerpt;
use crate::workspace::Solution;
use crate::{exercise, judge};

/// On such an input, optimising the solution takes longer than running it.
const SMALL_BYTES: usize = 2000;

pub struct TraceRequest<'a> {
    pub input: &'a [u8],
    /// What to call the input in a message.
    pub input_name: &'a str,
    /// From 1.
    pub case: Option<usize>,
    pub is_race: bool,
    pub limits: Limits,
}

/// What one variant did with the input.
pub struct Trace {
    pub variant: String,
    pub outline: Outline,
    /// The first lines of its output.
    pub printed: String,
    /// It holds a file for each search that may be drawn.
    pub folder: TempDir,
}

impl TraceRequest<'_> {
    /// Each of `variants` is run only when its trace is taken.
    pub fn traces<'a>(
        &'a self,
        solution: &Solution,
        variants: Vec<Option<String>>,
    ) -> Result<impl Iterator<Item = Result<Trace>> + 'a> {
        let temp_dir = TempDir::new()?;
        let build =
            if self.input.len() <= SMALL_BYTES { Build::TracedQuickly } else { Build::Traced };
        let path = compile::solution(solution, build, &temp_dir)?;
        let files = exercise::parse(&solution.text).ok().flatten().and_then(|it| it.files);
        let program = Program::at(path, &solution.path.display().to_string());
        let program = program.with_files_or_streams(files.as_ref());
        Ok(variants.into_iter().map(move |variant| self.run(&program, variant, &temp_dir)))
    }

    /// The first of `variants` that makes a search, or else the first of all.
    pub fn first_to_search(
        &self,
        solution: &Solution,
        variants: Vec<Option<String>>,
    ) -> Result<Trace> {
        let mut idle = Vec::new();
        for trace in self.traces(solution, variants)? {
            match trace? {
                trace if trace.outline.searches > 0 => return Ok(trace),
                trace => idle.push(trace),
            }
        }
        Ok(idle.swap_remove(0))
    }

    fn run(&self, program: &Program, variant: Option<String>, temp_dir: &TempDir) -> Result<Trace> {
        let folder = TempDir::new()?;
        let outline = folder.write("outline", "")?;
        let program = (program.clone().with(variant.iter().flat_map(|name| ["--variant", name])))
            .with_variable("GRIDFLOOD_TRACE", &folder.path)
            .with_variable(
                "GRIDFLOOD_CASE",
                self.case.map_or(String::new(), |case| case.to_string()),
            )
            .with_variable("GRIDFLOOD_RACE", self.is_race.to_string());
        let run =
            run::within(&program, &temp_dir.write("input", self.input)?, self.limits, &folder)?;
        let variant = variant.unwrap_or(PLAIN_MAIN.into());
        match run.ending {
            Ending::Exit(0) => Ok(Trace {
                variant,
                outline: Outline::of(
                    &std::fs::read_to_string(&outline).or_cannot("read", &outline)?,
                ),
                printed: excerpt(&String::from_utf8_lossy(&run.output()?), 3),
                folder,
            }),
            Ending::Exit(1) if !run.stderr_excerpt().is_empty() => {
                Err(Failure::Refused(format!("{}: {}", self.input_name, run.stderr_excerpt())))
            }
            _ => Err(judge::helper_failed(&format!("{} ({variant})", program.name), &run)),
        }
    }
}
