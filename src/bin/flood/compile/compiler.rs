//! Calls the compilers.

use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{has_extension, TempDir};
use crate::sys::terminal::Progress;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// The largest stack that is fixed before a program starts: Java takes no more. A Rust program is
/// kept for any limit, so on Windows it gets this much, and the memory limit stops it sooner.
pub const MAX_STACK: u64 = 1 << 30;

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Build {
    Plain,
    /// With overflow checks, debug assertions and line numbers, so that a fault names its line.
    Debug,
    /// The library reports its searches, for `flood show`.
    Traced,
    /// Like `Traced`, but not optimised outside Cargo: for a small input, compiling takes longer
    /// than running.
    TracedQuickly,
}

impl Build {
    pub fn is_traced(self) -> bool {
        matches!(self, Build::Traced | Build::TracedQuickly)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Compiler {
    Rust,
    C,
    Cpp,
    Java,
}

impl Compiler {
    /// The command, which `RUSTC`, `CC`, `CXX` or `JAVAC` may name.
    pub fn command(self) -> Command {
        let (variable, usual) = match self {
            Compiler::Rust => ("RUSTC", "rustc"),
            Compiler::C => ("CC", "gcc"),
            Compiler::Cpp => ("CXX", "g++"),
            Compiler::Java => ("JAVAC", "javac"),
        };
        Command::new(std::env::var_os(variable).unwrap_or_else(|| usual.into()))
    }

    /// The flag that gives a program a stack of `bytes`. Only Windows fixes the stack at link time.
    /// A project's `folder` may choose another toolchain.
    pub fn stack_flag(self, bytes: u64, folder: &Path) -> Option<String> {
        cfg!(windows).then(|| {
            let question = if self == Compiler::Rust { "-vV" } else { "-dumpmachine" };
            let target = self.run(self.command().arg(question).current_dir(folder), "");
            self.stack_flag_for(&target.unwrap_or_default(), bytes)
        })
    }

    fn stack_flag_for(self, target: &str, bytes: u64) -> String {
        let bytes = bytes.min(MAX_STACK);
        match (self, target.contains("-msvc")) {
            (Compiler::Rust, true) => format!("-Clink-arg=/STACK:{bytes}"),
            (Compiler::Rust, false) => format!("-Clink-arg=-Wl,--stack,{bytes}"),
            (_, true) => format!("-Wl,/STACK:{bytes}"),
            (_, false) => format!("-Wl,--stack,{bytes}"),
        }
    }

    /// Runs `command` to make `output`.
    pub fn make(self, command: &mut Command, name: &str, output: PathBuf) -> Result<PathBuf> {
        if self == Compiler::Rust && has_extension(&output, "exe") {
            command.args(self.stack_flag(MAX_STACK, Path::new(".")));
        }
        self.run(command.arg("-o").arg(&output), name).map(|_| output)
    }

    /// What `command` prints. If it fails, the source called `source` does not compile.
    pub fn run(self, command: &mut Command, source: &str) -> Result<String> {
        let advice = match self {
            Compiler::Rust => "install Rust from https://rustup.rs, or put rustc on your PATH",
            Compiler::C | Compiler::Cpp if cfg!(windows) => {
                "install MinGW-w64 and put its bin folder on your PATH, or name a compiler in CC or CXX"
            }
            Compiler::Java if cfg!(windows) => "install a JDK and put its bin folder on your PATH",
            Compiler::C => "install gcc (apt install gcc), or name a C compiler in CC",
            Compiler::Cpp => "install g++ (apt install g++), or name a C++ compiler in CXX",
            Compiler::Java => "install a JDK (apt install default-jdk)",
        };
        let output = output(command, source, advice)?;
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        if output.status.success() {
            Ok(text(&output.stdout))
        } else {
            Err(Failure::DoesNotCompile { name: source.into(), message: text(&output.stderr) })
        }
    }
}

/// For a `cargo rustc` that is run in `folder`: it gives the program its stack.
pub fn cargo_stack_flag(folder: &Path) -> Option<String> {
    Compiler::Rust.stack_flag(MAX_STACK, folder)
}

/// Runs a compiler on the source called `name`, and shows a line meanwhile. It is refused if the
/// compiler is missing or is killed.
pub fn output(command: &mut Command, name: &str, advice_if_missing: &str) -> Result<Output> {
    let tool = command.get_program().to_string_lossy().into_owned();
    let line =
        if name.is_empty() { format!("starting {tool}") } else { format!("compiling {name}") };
    let output = match Progress::during(&line, || command.stdin(Stdio::null()).output()) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Err(Failure::Refused(format!("{tool} was not found; {advice_if_missing}")));
        }
        result => result.or_cannot("run", &tool)?,
    };
    crate::sys::os::check_interrupt()?;
    if output.status.code().is_none() {
        return Err(Failure::Refused(format!("{tool} was killed ({})", output.status)));
    }
    Ok(output)
}

/// Tries `compile` on each of `choices`, until one does not give a compile error. If all do, it
/// returns the error of the first. There must be at least one choice.
pub fn first_that_compiles<C, T>(choices: &[C], compile: impl FnMut(&C) -> Result<T>) -> Result<T> {
    let is_error = |outcome: &Result<T>| matches!(outcome, Err(Failure::DoesNotCompile { .. }));
    let mut outcomes = choices.iter().map(compile);
    let first = outcomes.next().expect("there is a choice");
    if !is_error(&first) {
        return first;
    }
    outcomes.find(|outcome| !is_error(outcome)).unwrap_or(first)
}

/// A place in `temp_dir` for one more program.
pub fn program_path(temp_dir: &TempDir) -> PathBuf {
    let path = |number: u32| {
        temp_dir.path.join(format!("program-{number}{}", std::env::consts::EXE_SUFFIX))
    };
    (0..).map(path).find(|path| !path.exists()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::Compiler;

    #[test]
    fn each_linker_is_asked_for_the_stack_in_its_own_words() {
        let rust = |host| Compiler::Rust.stack_flag_for(host, 4096);
        assert_eq!(rust("host: x86_64-pc-windows-msvc\n"), "-Clink-arg=/STACK:4096");
        assert_eq!(rust("host: x86_64-pc-windows-gnu\n"), "-Clink-arg=-Wl,--stack,4096");
        let c = |target| Compiler::C.stack_flag_for(target, 4 << 30);
        assert_eq!(c("x86_64-w64-mingw32\n"), "-Wl,--stack,1073741824");
        assert_eq!(c("x86_64-pc-windows-msvc\n"), "-Wl,/STACK:1073741824");
    }
}
