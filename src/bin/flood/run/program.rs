//! Something to run: an executable with its arguments.

use super::shell::SHELL;
use crate::compile::{self, Build};
use crate::exercise::site::Site;
use crate::exercise::Files;
use crate::sys::failure::Result;
use crate::sys::files::{real_path, TempDir};
use crate::workspace::Solution;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// What a solution without variants is called.
pub const PLAIN_MAIN: &str = "main";
/// By custom, the variant of this name is the plain search.
pub const PLAIN_VARIANT: &str = "queue";

/// Where a program runs.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Folder {
    /// One of its own, as on a judge. This is for every command that is a file.
    #[default]
    Empty,
    /// The current folder, unless the program has named files. A command such as `cargo run` or
    /// `java Main` means nothing anywhere else.
    Users,
}

#[derive(Clone, Default)]
pub struct Program {
    pub name: String,
    /// The executable, then its arguments.
    pub words: Vec<OsString>,
    pub variables: BTreeMap<OsString, OsString>,
    /// What its user should know of how it was built, such as the C++ standard.
    pub remark: Option<String>,
    pub folder: Folder,
    /// What it reads and writes in place of stdin and stdout.
    pub(super) files: Option<Files>,
    /// Whether stdin holds the input even if a named file does.
    pub(super) may_use_stdin: bool,
    /// Whether `words` run a line for the shell.
    pub(super) is_shell_line: bool,
    /// The source and the options that it was made of. Programs that share it are one program.
    pub(super) origin: Vec<OsString>,
}

impl Program {
    pub fn at(path: PathBuf, name: &str) -> Program {
        let origin = vec![real_path(&path).into()];
        Program { name: name.into(), words: vec![path.into()], origin, ..Program::default() }
    }

    /// Every variant of `solution`, the default first, or only the one `wanted`.
    pub fn variants(
        solution: &Solution,
        wanted: Option<&str>,
        build: Build,
        temp_dir: &TempDir,
    ) -> Result<Vec<Program>> {
        let variants = solution.variants(wanted)?;
        let path = compile::solution(solution, build, temp_dir)?;
        let program = |variant: Option<String>| {
            let program = Program::at(path.clone(), variant.as_deref().unwrap_or(PLAIN_MAIN));
            let program = program.with(variant.iter().flat_map(|name| ["--variant", name]));
            program.made_of(&solution.path, variant.as_slice())
        };
        Ok(variants.into_iter().map(program).collect())
    }

    /// The variant `wanted`, or else the default.
    pub fn variant(
        solution: &Solution,
        wanted: Option<&str>,
        build: Build,
        temp_dir: &TempDir,
    ) -> Result<Program> {
        Ok(Program::variants(solution, wanted, build, temp_dir)?.remove(0))
    }

    /// A shell gets the arguments as data, never as part of its script.
    pub fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Program {
        for argument in arguments {
            match self.is_shell_line {
                true => SHELL.add_argument(&mut self.words, argument.as_ref()),
                false => self.words.push(argument.as_ref().into()),
            }
        }
        self
    }

    pub fn called(self, name: impl Into<String>) -> Program {
        Program { name: name.into(), ..self }
    }

    pub fn with_variable(mut self, name: &str, value: impl AsRef<OsStr>) -> Program {
        self.variables.insert(name.into(), value.as_ref().into());
        self
    }

    /// With the variables that its judge sets.
    pub fn on(self, site: Option<&Site>) -> Program {
        let variables = site.iter().flat_map(|it| it.variables).filter_map(|it| it.split_once('='));
        variables.fold(self, |program, (name, value)| program.with_variable(name, value))
    }

    /// As on a judge, it finds the input only where `files` say.
    pub fn with_files(self, files: Option<&Files>) -> Program {
        Program { files: files.cloned(), may_use_stdin: false, ..self }
    }

    /// For a program that is not being judged: it may use `files` or the standard streams.
    pub fn with_files_or_streams(self, files: Option<&Files>) -> Program {
        Program { may_use_stdin: true, ..self.with_files(files) }
    }

    /// Its name, with the remark.
    pub fn title(&self) -> String {
        let remark = self.remark.as_ref().map(|remark| format!(" (as {remark})"));
        self.name.clone() + &remark.unwrap_or_default()
    }

    pub fn is_same_as(&self, other: &Program) -> bool {
        self.origin == other.origin
    }

    pub(super) fn made_of(self, source: &Path, options: &[String]) -> Program {
        let origin =
            [real_path(source).into()].into_iter().chain(options.iter().map(OsString::from));
        Program { origin: origin.collect(), ..self }
    }
}
