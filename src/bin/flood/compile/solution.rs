//! Compiles a solution against the library as it stands, so that errors and panics name the
//! author's own lines.

use super::compiler::{program_path, Build, Compiler};
use super::editions::{self, Toolchain};
use super::{bundle, cache, project};
use crate::sys::failure::Result;
use crate::sys::files::{as_operand, TempDir};
use crate::workspace::{Library, Location, Solution};
use std::path::{Path, PathBuf};
use std::process::Command;

/// Words by which a source can depend on more than its own text.
const READS_MORE: [&str; 6] =
    ["mod", "include", "include_str", "include_bytes", "env", "option_env"];

/// A program that is built and starts as a solution with variants does, and only reads its input.
pub fn baseline(temp_dir: &TempDir) -> Result<PathBuf> {
    let text = include_str!("../templates/baseline.rs").into();
    let baseline = Solution::new("baseline.rs", text, Location::BuiltIn);
    solution(&baseline, Build::Plain, temp_dir)
}

pub fn solution(solution: &Solution, build: Build, temp_dir: &TempDir) -> Result<PathBuf> {
    solution_with_flags(solution, build, &[], temp_dir)
}

/// With `flags` for rustc, the file is compiled by itself even if Cargo knows it.
pub fn solution_with_flags(
    solution: &Solution,
    build: Build,
    flags: &[String],
    temp_dir: &TempDir,
) -> Result<PathBuf> {
    let mut cfgs = bundle::program_cfgs(solution);
    if build.is_traced() {
        Library::of(solution)?.check_is_current()?;
        cfgs.push("gridflood_trace".into());
    }
    if let Some(program) = solution.cargo_program()?.filter(|_| flags.is_empty()) {
        return project::build(&program, &solution.path, build, &cfgs, temp_dir);
    }
    let library = Library::of(solution)?;
    let toolchain = Toolchain::find()?;
    StandaloneBuild { solution, library, build, cfgs, own_flags: flags, toolchain, temp_dir }
        .program()
}

/// The build of a file that Cargo does not know.
struct StandaloneBuild<'a> {
    solution: &'a Solution,
    library: Library,
    build: Build,
    cfgs: Vec<String>,
    own_flags: &'a [String],
    toolchain: Toolchain,
    temp_dir: &'a TempDir,
}

impl StandaloneBuild<'_> {
    fn program(&self) -> Result<PathBuf> {
        let Solution { path, text, .. } = self.solution;
        let judges = self.solution.site().map_or(&[][..], |site| site.editions);
        let mut editions = [judges, &editions::USUAL].concat();
        // There, only a bundle can import from gridflood.
        editions.retain(|&edition| edition != "2015" || !text.contains(&self.library.name));
        let make = |output: PathBuf| {
            let rlib = self.rlib()?;
            self.toolchain.in_any_edition(&editions, |it| self.compile(it, &rlib, output.clone()))
        };
        if !self.is_cacheable() {
            return make(program_path(self.temp_dir));
        }
        let key = cache::key((self.library_key(), &editions, path, text));
        let name = format!("{key:016x}{}", std::env::consts::EXE_SUFFIX);
        cache::get_or_make(&name, self.temp_dir, make)
    }

    /// Whether a copy of its text, under another name, gives the same program.
    fn is_cacheable(&self) -> bool {
        let Solution { path, text, .. } = self.solution;
        let mut words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        // rustc cannot be told to show a name that has an `=` in it.
        let can_be_renamed = !path.to_string_lossy().contains('=');
        self.own_flags.is_empty() && can_be_renamed && !words.any(|word| READS_MORE.contains(&word))
    }

    fn compile(&self, edition: &str, rlib: &Path, output: PathBuf) -> Result<PathBuf> {
        let Solution { path, text, location, .. } = self.solution;
        let mut rustc = self.rustc();
        rustc.arg("--crate-name=solution");
        if *location == Location::BuiltIn || self.is_cacheable() {
            // The file may be saved again at any moment, and the cache's key is this very text.
            let copy = self.temp_dir.write("solution.rs", text)?;
            rustc.arg(format!("--remap-path-prefix={}={}", copy.display(), path.display()));
            rustc.arg(copy);
        } else {
            rustc.arg(as_operand(path));
        }
        rustc.args((self.build != Build::Debug).then_some("-Cstrip=debuginfo"));
        for name in [Library::NAME, &self.library.name] {
            rustc.arg(format!("--extern={name}={}", rlib.display()));
        }
        // rustc refuses a second `--edition`.
        let has_edition = self.own_flags.iter().any(|flag| flag.starts_with("--edition"));
        rustc.args((!has_edition).then(|| format!("--edition={edition}"))).args(self.own_flags);
        Compiler::Rust.make(&mut rustc, &path.display().to_string(), output)
    }

    fn rlib(&self) -> Result<PathBuf> {
        let name = format!("libgridflood-{:016x}.rlib", self.library_key());
        cache::get_or_make(&name, self.temp_dir, |output| {
            let folder = self.temp_dir.path.join("library");
            for (path, text) in &self.library.files {
                self.temp_dir.write(folder.join(path), text)?;
            }
            let mut rustc = self.rustc();
            rustc.arg(folder.join(Library::ROOT));
            rustc.args(["--edition=2021", "--crate-type=rlib", "--crate-name=gridflood"]);
            rustc.arg(format!("--remap-path-prefix={}=", folder.display()));
            Compiler::Rust.make(&mut rustc, "the library", output)
        })
    }

    fn library_key(&self) -> u64 {
        cache::key((
            &self.toolchain,
            self.flags(),
            &self.cfgs,
            &self.library.files,
            &self.library.name,
        ))
    }

    fn rustc(&self) -> Command {
        let mut rustc = Compiler::Rust.command();
        rustc.arg("-Awarnings").args(self.flags());
        rustc.args(self.cfgs.iter().map(|name| format!("--cfg={name}")));
        rustc
    }

    fn flags(&self) -> &'static [&'static str] {
        match self.build {
            Build::Plain => &["-Copt-level=3"],
            Build::Debug => &[
                "-Copt-level=3",
                "-Cdebug-assertions",
                "-Coverflow-checks",
                "-Cdebuginfo=line-tables-only",
            ],
            Build::Traced => &["-Copt-level=3"],
            Build::TracedQuickly => &["-Cdebug-assertions=off"],
        }
    }
}
