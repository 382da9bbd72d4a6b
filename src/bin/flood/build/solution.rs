//! Compiles a solution against the library as it stands, so that errors and panics name the
//! author's own lines.

use super::{cache, program_path, Compiler};
use crate::sys::failure::Result;
use crate::sys::files::Scratch;
use crate::workspace::{Home, Library, Solution};
use std::path::PathBuf;

const FLAGS: [&str; 3] = ["--edition=2021", "-Copt-level=3", "-Awarnings"];
/// Words by which a source can depend on more than its own text.
const READS_MORE: [&str; 6] =
    ["mod", "include", "include_str", "include_bytes", "env", "option_env"];

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Build {
    Plain,
    /// With overflow checks and debug assertions, so that a fault names its line.
    Debug,
    /// The library reports its searches, for `flood show`.
    Traced,
}

/// A program that only reads its input.
pub fn floor(scratch: &Scratch) -> Result<PathBuf> {
    let text = include_str!("../templates/floor.rs").into();
    solution(
        &Solution { path: "floor.rs".into(), text, home: Home::BuiltIn },
        Build::Plain,
        scratch,
    )
}

pub fn solution(solution: &Solution, build: Build, scratch: &Scratch) -> Result<PathBuf> {
    let rustc = Compiler::Rust;
    let version = rustc.run(rustc.bare().arg("-vV"), "anything")?;
    let name = solution.path.display().to_string();
    let library = Library::for_solution(&solution.path)?;
    let library_key = cache::key((version, FLAGS, build, &library));
    let make_library = |output: PathBuf| {
        for (path, text) in &library.files {
            scratch.write(PathBuf::from("library").join(path), text)?;
        }
        let mut command = rustc.bare();
        command.arg(scratch.path.join("library").join(Library::ROOT)).args(FLAGS);
        command.args(["--crate-type=rlib", "--crate-name=gridflood"]);
        command.arg(format!("--remap-path-prefix={}=", scratch.path.join("library").display()));
        rustc.make(
            command.args((build == Build::Traced).then_some("--cfg=gridflood_trace")),
            "the library",
            output,
        )
    };
    let make_program = |output: PathBuf| {
        let rlib = format!("libgridflood-{library_key:016x}.rlib");
        let rlib = cache::get_or_make(&rlib, scratch, make_library)?;
        let source = match solution.home {
            Home::Disk => solution.path.clone(),
            Home::BuiltIn => scratch.write(&solution.path, &solution.text)?,
        };
        let mut command = rustc.bare();
        if build == Build::Debug {
            command.args(["-Cdebug-assertions", "-Coverflow-checks"]);
        }
        command.arg(source).args(FLAGS).args(["--crate-name=solution", "-Cstrip=debuginfo"]);
        rustc.make(command.arg(format!("--extern=gridflood={}", rlib.display())), &name, output)
    };
    let mut words = solution.text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    if words.any(|word| READS_MORE.contains(&word)) {
        return make_program(program_path(scratch));
    }
    let key = cache::key((library_key, &solution.path, &solution.text));
    cache::get_or_make(
        &format!("{key:016x}{}", std::env::consts::EXE_SUFFIX),
        scratch,
        make_program,
    )
}
