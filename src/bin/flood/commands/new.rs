//! `flood new`

use crate::commands::args::{Args, Command};
use crate::sys::failure::{Failure, Result};
use crate::sys::files;
use crate::sys::terminal::say;
use crate::workspace::{self, Exercise, Home, Project};
use std::path::PathBuf;

const SOLUTION: &str = include_str!("../templates/solution.rs");
const INPUT: &str = "3 4\nA.#B\n.##.\n....\n";
const ANSWER: &str = "7\n";
/// Cargo refuses the first four as a binary's name.
const RESERVED: [&str; 6] = ["build", "deps", "examples", "incremental", "flood", "gridflood"];

pub const COMMAND: Command = Command {
    name: "new",
    operands: &["NAME"],
    summary: "Start a solution, with a first case",
    details:
        "It writes NAME.rs here, or in src/bin/ inside a project that has gridflood, and a case\n\
              under testdata/NAME/. It overwrites nothing.",
    flags: &[],
    examples: &["flood new knight"],
    run,
};

struct NewFile {
    path: PathBuf,
    content: &'static str,
}

fn run(args: &Args) -> Result<()> {
    let name = args.operands[0].strip_suffix(".rs").unwrap_or(&args.operands[0]);
    let is_allowed =
        |letter: char| letter.is_ascii_alphanumeric() || letter == '_' || letter == '-';
    if !name.starts_with(|first: char| first.is_ascii_alphanumeric())
        || !name.chars().all(is_allowed)
        || name.len() > 64
    {
        return Err(Failure::Usage(format!(
            "'{name}' cannot be a name: use up to 64 letters, digits, _ and -"
        )));
    } else if RESERVED.contains(&name) {
        return Err(Failure::Usage(format!("'{name}' is reserved; choose another name")));
    }
    let exercise = Exercise::named(name)?;
    if let Some(solution) = &exercise.solution {
        return Err(Failure::Refused(match solution.home {
            Home::Disk => format!("{} exists already", solution.path.display()),
            Home::BuiltIn => format!("{name} is a built-in exercise; choose another name"),
        }));
    }
    let in_project = Project::here().is_some_and(|project| project.has_library());
    let source =
        workspace::home().join(if in_project { "src/bin" } else { "" }).join(format!("{name}.rs"));
    let folder = exercise.case_folder();
    let mut new = vec![NewFile { path: source.clone(), content: SOLUTION }];
    // Cases that are there already are for the real exercise, which ours would not fit.
    if files::entries(&folder).next().is_none() {
        new.push(NewFile { path: folder.join("example.in"), content: INPUT });
        new.push(NewFile { path: folder.join("example.out"), content: ANSWER });
    }
    for (done, file) in new.iter().enumerate() {
        if let Err(failure) = files::create(&file.path, file.content.as_bytes()) {
            new[..done].iter().for_each(|made| drop(std::fs::remove_file(&made.path)));
            return Err(failure);
        }
    }
    let made: Vec<String> =
        new.iter().map(|file| format!("created {}\n", file.path.display())).collect();
    let (made, source, folder) = (made.concat(), source.display(), folder.display());
    say(&format!(
        "{made}\nNext:\n  \
         1. Put the statement's samples in {folder}/, as pairs of .in and .out files.\n  \
         2. Edit {source}.\n  \
         3. flood test {name}\n  \
         4. flood bundle {name} -o submit.rs    (submit.c for ZeroJudge)"
    ))
}
