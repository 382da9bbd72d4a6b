//! Something to run: a compiled solution, or whatever a user's command names.

use crate::compile::{self, Build, Compiler};
use crate::failure::{Failure, Result};
use crate::files::Scratch;
use crate::terminal::excerpt;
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
}

/// A program, or the compiler's message.
pub type Prepared<T> = std::result::Result<T, String>;

impl Program {
    pub fn at(path: PathBuf, name: &str) -> Program {
        Program { name: name.into(), words: vec![path.into()] }
    }

    /// Every variant of `solution`, the default first, or only the one `wanted`.
    pub fn variants(
        solution: &Solution,
        wanted: Option<&str>,
        scratch: &Scratch,
    ) -> Result<Prepared<Vec<Program>>> {
        let variants = solution.variants(wanted)?;
        Ok(compile::solution(solution, Build::Plain, scratch)?.map(|path| {
            let program = |variant: &Option<String>| match variant {
                Some(name) => Program::at(path.clone(), name).with(["--variant", name]),
                None => Program::at(path.clone(), "main"),
            };
            variants.iter().map(program).collect()
        }))
    }

    /// A source file is compiled or given to Python. Anything else means what it would in a shell.
    pub fn from_command(command: &str, scratch: &Scratch) -> Result<Prepared<Program>> {
        let (path, output) = (Path::new(command), compile::program_path(scratch));
        let run = |words: &[&str]| Program {
            name: command.into(),
            words: words.iter().map(OsString::from).collect(),
        };
        let words: Vec<&str> = command.split_whitespace().collect();
        let compiled = match path.extension().and_then(OsStr::to_str) {
            _ if !path.is_file() => None,
            Some("rs") => Some(compile::solution(&Solution::read(path)?, Build::Plain, scratch)?),
            Some("c") => Some(Compiler::C.compile(path, output)?),
            Some("cpp" | "cc" | "cxx") => Some(Compiler::Cpp.compile(path, output)?),
            Some("py") => return Ok(Ok(run(&["python3", command]))),
            _ if is_on_path(command) => None,
            _ => Some(Ok(Path::new(".").join(path))),
        };
        Ok(match compiled {
            Some(compiled) => compiled.map(|path| Program::at(path, command)),
            None if is_plain(words[0]) && !is_runnable(words[0]) => {
                return Err(Failure::Usage(format!("there is no file or program {}", words[0])));
            }
            // Starting a shell would add a millisecond to every run.
            None if is_plain(command) && (words[0].contains('/') || is_on_path(words[0])) => {
                Ok(run(&words))
            }
            None if cfg!(windows) => Ok(run(&["cmd", "/C", command])),
            None => Ok(run(&["sh", "-c", command, "sh"])),
        })
    }

    /// Like [`from_command`](Program::from_command), where a compile error is no verdict.
    pub fn helper(command: &str, scratch: &Scratch) -> Result<Program> {
        Program::from_command(command, scratch)?
            .map_err(|message| does_not_compile(command, &message))
    }

    /// A shell gets the arguments as data, never as part of its script.
    pub fn with(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Program {
        let places_them = ["$1", "${1", "$@"].iter().any(|name| self.name.contains(name));
        if self.words.get(2).is_some_and(|script| *script == *self.name) && !places_them {
            self.words[2].push(" \"$@\"");
        }
        self.words.extend(arguments.into_iter().map(|argument| argument.as_ref().into()));
        self
    }
}

pub fn does_not_compile(name: &str, message: &str) -> Failure {
    Failure::Refused(format!("{name} does not compile:\n{}", excerpt(message, 40)))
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
