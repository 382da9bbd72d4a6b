//! Calls the compilers.

use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::Scratch;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone, Copy)]
pub enum Compiler {
    Rust,
    C,
    Cpp,
}

impl Compiler {
    /// The command, which `RUSTC`, `CC` or `CXX` may name.
    pub fn bare(self) -> Command {
        let (variable, usual) = match self {
            Compiler::Rust => ("RUSTC", "rustc"),
            Compiler::C => ("CC", "gcc"),
            Compiler::Cpp => ("CXX", "g++"),
        };
        Command::new(std::env::var_os(variable).unwrap_or_else(|| usual.into()))
    }

    /// Compiles one file with the flags that the judges use.
    pub fn compile(self, source: &Path, program: PathBuf) -> Result<PathBuf> {
        let flags: &[&str] = match self {
            Compiler::Rust => &["--edition=2021", "-Copt-level=3", "--error-format=short"],
            Compiler::C => &["-std=c11", "-O2", "-lm"],
            Compiler::Cpp => &["-std=c++17", "-O2"],
        };
        self.make(self.bare().arg(source).args(flags), &source.display().to_string(), program)
    }

    /// Runs `command` to make `output`.
    pub fn make(self, command: &mut Command, name: &str, output: PathBuf) -> Result<PathBuf> {
        self.run(command.arg("-o").arg(&output), name).map(|_| output)
    }

    /// What `command` prints. If it fails, the source called `source` does not compile.
    pub fn run(self, command: &mut Command, source: &str) -> Result<String> {
        let name = PathBuf::from(command.get_program());
        let advice = match self {
            Compiler::Rust => "install Rust from https://rustup.rs, or put rustc on your PATH",
            Compiler::C => "install gcc (apt install gcc), or name a C compiler in CC",
            Compiler::Cpp => "install g++ (apt install g++), or name a C++ compiler in CXX",
        };
        let output = match command.stdin(Stdio::null()).output() {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Err(Failure::Refused(format!(
                    "{} was not found; {advice}",
                    name.display()
                )));
            }
            result => result.or_cannot("run", &name)?,
        };
        crate::sys::os::check_interrupt()?;
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        if output.status.success() {
            Ok(text(&output.stdout))
        } else {
            Err(Failure::DoesNotCompile { name: source.into(), message: text(&output.stderr) })
        }
    }
}

/// A place in `scratch` for one more program.
pub fn program_path(scratch: &Scratch) -> PathBuf {
    let path = |number: u32| {
        scratch.path.join(format!("program-{number}{}", std::env::consts::EXE_SUFFIX))
    };
    (0..).map(path).find(|path| !path.exists()).unwrap_or_default()
}
