//! `flood run`

use super::args::{Args, Command};
use super::options::{self, Target, DEBUG, JUDGE, PROGRAM, VARIANT};
use crate::judge::Snapshot;
use crate::run::{self, Ending, Folder};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal;
use crate::workspace::Case;
use std::fs::File;

pub const COMMAND: Command = Command {
    name: "run",
    operands: &["EXERCISE", "[FILE]"],
    summary: "Build a solution and run it once",
    details: "The input is FILE, or else stdin. The program's stdout, stderr and exit status are passed\n\
              through. Nothing is judged, and there is no time limit.",
    flags: &[&[VARIANT, PROGRAM, DEBUG, JUDGE]],
    examples: &["flood gen cses1193 | flood run cses1193", "flood run cses1192 big.in -c mine.cpp --debug"],
    run,
};

fn run(args: &Args) -> Result<()> {
    let target = Target::parse(args)?;
    let judge_options = options::judge_options(args)?;
    let exercise = options::exercise(args)?;
    let file = args.operands.get(1).filter(|path| *path != "-");
    let input = file.map(|path| File::open(path).or_cannot("read", path)).transpose()?;
    let description = exercise.description()?;
    let limits = judge_options.limits(&description);
    let compile_options = judge_options.compile_options(&exercise, limits);
    let temp_dir = TempDir::new()?;
    let program = target.build(&exercise, compile_options, &temp_dir)?.remove(0);
    let program = program.on(compile_options.site).with_files(description.files.as_ref());
    // Such a command runs among the cases, and may overwrite one.
    let snapshot = Snapshot::new(&temp_dir);
    if program.folder == Folder::Users {
        let cases = exercise.cases(None)?.load(&temp_dir).unwrap_or_default();
        snapshot.add(cases.iter().flat_map(Case::files).collect())?;
    }
    match run::attached(&program, input, limits.stack, &temp_dir)? {
        Ending::Exit(code) if code != 0 => Err(Failure::ProgramExit(code)),
        Ending::Crash(crash) => {
            // As a shell would, had it started the program.
            if !crash.is_broken_pipe() {
                terminal::note(&format!("flood: {crash}"));
            }
            Err(Failure::ProgramExit(crash.status()))
        }
        _ => Ok(()),
    }
}
