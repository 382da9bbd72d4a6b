//! Learns the rules of a user's own exercise by running it with a library that reports each
//! search. The library's `trace` module writes what is read here.

use crate::build::{self, Build};
use crate::exercises::{Count, Question, Task};
use crate::judge;
use crate::run::{self, Ending, Program};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::Scratch;
use crate::workspace::Solution;
use gridflood::{Input, Legend, Offset, Pos, Size};

pub struct Traced {
    pub questions: Vec<Question>,
    pub output: String,
}

/// The searches of the first variant that calls the library's.
pub fn trace(solution: &Solution, input: &[u8]) -> Result<Traced> {
    let (scratch, name) = (Scratch::new()?, solution.path.display().to_string());
    let program = Program::at(build::solution(solution, Build::Traced, &scratch)?, &name);
    let (input, report) = (scratch.write("input", input)?, scratch.write("trace", "")?);
    let program = program.with_variable("GRIDFLOOD_TRACE", &report);
    for variant in solution.variants(None)? {
        let program = program.clone().with(variant.iter().flat_map(|name| ["--variant", name]));
        let run = run::helper(&program, &input, &scratch)?;
        match run.ending {
            Ending::Exit(0) => {}
            Ending::Exit(1) => return Err(Failure::Refused(run.last_words())),
            _ => return Err(judge::helper_failed(&name, &run)),
        }
        let mut reader = Input::new(std::fs::File::open(&report).or_cannot("read", &report)?);
        let mut questions = Vec::new();
        while !reader.at_end().or_cannot("read", &report)? {
            questions.push(read_search(&mut reader).or_cannot("draw a search of", &name)?);
        }
        if !questions.is_empty() {
            return Ok(Traced {
                questions,
                output: String::from_utf8_lossy(&run.output()?).into(),
            });
        }
    }
    Err(Failure::Refused(format!(
        "nothing to draw: {name} makes no search with bfs, route or rooms"
    )))
}

fn read_search(input: &mut Input) -> gridflood::Result<Question> {
    let task = if input.number()? == 0 { Task::Rooms } else { Task::Way(Count::Moves) };
    let size = input.size()?;
    let (sources, goals) = (read_cells(input, size)?, read_cells(input, size)?);
    let jump =
        |input: &mut Input| Ok(Offset::new(input.signed()? as isize, input.signed()? as isize));
    let moves = (0..input.number()?).map(|_| jump(input)).collect::<gridflood::Result<_>>()?;
    let open = input.bits(size, Legend { open: b'.', wall: b'#' })?;
    Ok(Question { task, open, sources, goals, moves })
}

fn read_cells(input: &mut Input, size: Size) -> gridflood::Result<Vec<Pos>> {
    (0..input.number()?).map(|_| input.zero_based(size)).collect()
}
