//! `flood init`

mod manifest;
mod vendored;

use super::args::{Args, Command, Flag};
use super::scaffold::{create_all, NewFile};
use crate::sys::failure::{Failure, Result};
use crate::sys::terminal::{printable, say};
use crate::workspace::Project;
use manifest::LooseFiles;
use std::path::Path;
use vendored::{LIBRARY, TEST, TEST_TABLE};

const UPDATE: Flag =
    Flag { spelling: "--update", help: "update the library in a project that init made" };

pub const COMMAND: Command = Command {
    name: "init",
    operands: &[],
    summary: "Make this folder a Cargo project, for cargo test and your editor",
    details: "It writes Cargo.toml, a copy of the library, and a test that judges every solution on its\n\
              recorded cases. It needs no network, and overwrites nothing.",
    flags: &[&[UPDATE]],
    examples: &["flood init && flood new knight && cargo test"],
    run,
};

fn run(args: &Args) -> Result<()> {
    match Project::here().filter(|project| project.root == Path::new("")) {
        Some(project) if project.is_checkout() => {
            Err(Failure::Refused("this is gridflood itself, which needs no init".into()))
        }
        _ if args.has(&UPDATE) => say(&vendored::update()?),
        Some(project) => add_to_project(&project),
        None => new_project(),
    }
}

/// Makes a new project.
fn new_project() -> Result<()> {
    let loose = LooseFiles::here();
    let mut new = vec![NewFile::new("Cargo.toml", manifest::text(&loose.solutions))];
    if Path::new(".gitignore").symlink_metadata().is_err() {
        new.push(NewFile::new(".gitignore", "/target\n"));
    }
    new.extend(vendored::whole());
    create(&new)?;
    for name in &loose.solutions {
        say(&format!("added {name}.rs to Cargo.toml; the file stays where it is"))?;
    }
    for (file, reason) in &loose.left_out {
        say(&printable(&format!("did not add {file}: {reason}")))?;
    }
    say("\nNext:\n  1. flood new NAME\n  2. cargo test")
}

/// Adds what is missing to a project that is there. It does not change the manifest.
fn add_to_project(project: &Project) -> Result<()> {
    project.bin_folder()?;
    let has_test = Path::new(TEST).exists();
    let table = format!("\nFor a test of each solution, end Cargo.toml with:\n{TEST_TABLE}");
    if project.has_library() && has_test {
        let advice = "flood init --update updates its library";
        Err(Failure::Refused(format!("this folder is a project already; {advice}")))
    } else if project.has_library() {
        create(&[vendored::test()])?;
        say(&format!(
            "\ncargo test now judges the solutions in src/bin/ on their recorded cases.{table}"
        ))
    } else {
        if !vendored::is_here() {
            create(&vendored::whole())?;
        }
        say(&format!(
            "Cargo.toml exists, and is left as it is. Add this under its [dependencies]:\n  \
             gridflood = {{ path = \"{LIBRARY}\" }}{table}"
        ))
    }
}

fn create(new: &[NewFile]) -> Result<()> {
    if let Some(old) = new.iter().find(|file| file.path.symlink_metadata().is_ok()) {
        let old = old.path.display();
        return Err(Failure::Refused(format!("{old} exists already; move it, and try again")));
    }
    create_all(new)?;
    let (library, others): (Vec<&NewFile>, Vec<&NewFile>) =
        new.iter().partition(|file| file.path.starts_with(LIBRARY));
    others.iter().try_for_each(|file| say(&format!("created {}", file.path.display())))?;
    library.first().map_or(Ok(()), |_| say(&format!("created {LIBRARY}/, a copy of the library")))
}
