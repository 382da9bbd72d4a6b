//! Something to run: a compiled solution, or whatever a user's command names.

use crate::build::{self, Build, Compiler};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::Scratch;
use crate::workspace::Solution;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

const SHELL_SIGNS: &str = "|&;<>()$`\\\"'*?[]#~={}!\n";

#[derive(Clone)]
pub struct Program {
    pub name: String,
    /// The executable, then its arguments.
    pub words: Vec<OsString>,
    /// Which word is a shell script that does not pass its arguments on yet.
    script: Option<usize>,
    pub variables: std::collections::BTreeMap<&'static str, OsString>,
}

impl Program {
    pub fn at(path: PathBuf, name: &str) -> Program {
        Program {
            name: name.into(),
            words: vec![path.into()],
            script: None,
            variables: Default::default(),
        }
    }

    /// Every variant of `solution`, the default first, or only the one `wanted`.
    pub fn variants(
        solution: &Solution,
        wanted: Option<&str>,
        scratch: &Scratch,
    ) -> Result<Vec<Program>> {
        let variants = solution.variants(wanted)?;
        build::solution(solution, Build::Plain, scratch).map(|path| {
            let program = |variant: &Option<String>| match variant {
                Some(name) => Program::at(path.clone(), name).with(["--variant", name]),
                None => Program::at(path.clone(), "main"),
            };
            variants.iter().map(program).collect()
        })
    }

    /// A source file is compiled or given to Python. Anything else means what it would in a shell.
    pub fn from_command(command: &str, scratch: &Scratch) -> Result<Program> {
        let (path, output) = (Path::new(command), build::program_path(scratch));
        let run = |words: &[&str]| Program {
            name: command.into(),
            words: words.iter().map(OsString::from).collect(),
            script: None,
            variables: Default::default(),
        };
        let words: Vec<&str> = command.split_whitespace().collect();
        let compiled = match path.extension().and_then(OsStr::to_str) {
            _ if !path.is_file() => None,
            Some("rs") => Some(build::solution(&Solution::read(path)?, Build::Plain, scratch)?),
            Some("c") => Some(Compiler::C.compile(path, output)?),
            Some("cpp" | "cc" | "cxx") => Some(Compiler::Cpp.compile(path, output)?),
            Some("py") => return Ok(run(&["python3", command])),
            _ if is_on_path(command) => None,
            _ => Some(Path::new(".").join(path)),
        };
        match compiled {
            Some(path) => Ok(Program::at(path, command)),
            None if is_plain(words[0]) && !is_runnable(words[0]) => {
                return Err(Failure::Usage(format!("there is no file or program {}", words[0])));
            }
            // Starting a shell would add a millisecond to every run.
            None if is_plain(command) && (words[0].contains('/') || is_on_path(words[0])) => {
                Ok(run(&words))
            }
            None if cfg!(windows) => Ok(run(&["cmd", "/C", command])),
            None => {
                let places_them = ["$1", "${1", "$@"].iter().any(|name| command.contains(name));
                Ok(Program {
                    script: (!places_them).then_some(2),
                    ..run(&["sh", "-c", command, "sh"])
                })
            }
        }
    }

    pub fn with_variable(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Program {
        self.variables.insert(name, value.as_ref().into());
        self
    }

    /// A shell gets the arguments as data, never as part of its script.
    pub fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Program {
        if let Some(script) = self.script.take() {
            self.words[script].push(" \"$@\"");
        }
        self.words.extend(arguments.into_iter().map(|argument| argument.as_ref().into()));
        self
    }
}

fn is_plain(text: &str) -> bool {
    !text.contains(|sign| SHELL_SIGNS.contains(sign))
}

/// Only the shell knows its own commands.
fn is_runnable(name: &str) -> bool {
    let ask = || Command::new("sh").args(["-c", "command -v \"$1\"", "sh", name]).output();
    is_on_path(name)
        || (name.contains('/') && Path::new(name).exists())
        || ask().map_or(true, |answer| answer.status.success())
}

fn is_on_path(name: &str) -> bool {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    !name.contains('/') && std::env::split_paths(&folders).any(|folder| folder.join(name).is_file())
}
