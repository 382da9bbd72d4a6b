//! What a user's COMMAND means: a source to compile, a script, a program, or a line for the shell.

use super::program::{Folder, Program};
use super::script::{self, file_called, is_executable, on_path};
use super::shell::SHELL;
use crate::compile::other_languages::{CompileOptions, Compiled, Source};
use crate::compile::solution_with_flags;
use crate::sys::failure::{Failure, Result};
use crate::sys::files::{stem, TempDir};
use crate::workspace::Solution;
use std::ffi::OsString;
use std::path::Path;

const WHAT_IT_TAKES: &str = "give a .c, .cpp, .java, .py or .rs file, a script with a #! line, \
                             a program, or a shell command";
const COMPILED: [&str; 7] = ["rs", "c", "cpp", "cc", "cxx", "c++", "java"];

/// Words after a compiled source are its compiler's flags; after anything else, its arguments.
pub fn from_command(command: &str, options: CompileOptions, temp_dir: &TempDir) -> Result<Program> {
    let words = match Path::new(command).is_file() {
        true => vec![command.into()],
        false => SHELL.words(command).unwrap_or_default(),
    };
    let Some(first) = words.first() else { return through_shell(command) };
    // The name of a file may hold spaces, and come without quotes.
    let file = (1..=words.len())
        .find_map(|count| Some((file_called(Path::new(&words[..count].join(" ")))?, count)));
    let is_source =
        COMPILED.contains(&&*ending(Path::new(first))) || ending(Path::new(first)) == "py";
    // Windows looks in the current folder first.
    let prefers_file = is_source || cfg!(windows) && file.iter().any(|it| is_executable(&it.0));
    match (file, on_path(first)) {
        // It has its own rules for quotes, so it must get the line as it was typed.
        _ if cfg!(windows) && stem(Path::new(first)).eq_ignore_ascii_case("cmd") => {
            through_shell(command)
        }
        (Some((path, count)), program) if prefers_file || program.is_none() => {
            Ok(from_file(&path, &words[count..], options, temp_dir)?.called(command))
        }
        // Starting a shell would add a millisecond to every run.
        (_, Some(program)) => {
            let program = in_users_folder(command, vec![program.into()]);
            Ok(program.with(&words[1..]).made_of(Path::new(first), &words[1..]))
        }
        _ if Path::new(first).is_dir() => {
            Err(Failure::Usage(format!("{first} is a folder; {WHAT_IT_TAKES}")))
        }
        _ if SHELL.knows(first) => through_shell(command),
        _ => Err(Failure::Usage(format!("there is no file or program {first}"))),
    }
}

/// The file at `path`, with the `rest` of its command.
pub fn from_file(
    path: &Path,
    rest: &[String],
    options: CompileOptions,
    temp_dir: &TempDir,
) -> Result<Program> {
    let source = Source { path, flags: rest, options, temp_dir };
    let solution = || Solution::read(path).map(|it| Solution { chosen_site: options.site, ..it });
    let program = match &*ending(path) {
        "rs" if rest.is_empty() => {
            let default = Program::variant(&solution()?, None, options.build, temp_dir)?;
            // It may list variants in a way of its own, so it is given no argument.
            return Ok(Program { words: default.words[..1].to_vec(), ..default });
        }
        "rs" => Program::at(solution_with_flags(&solution()?, options.build, rest, temp_dir)?, ""),
        "c" => compiled(source.c()?),
        "cpp" | "cc" | "cxx" | "c++" => compiled(source.cpp()?),
        "java" => compiled(source.java()?),
        _ => from_script(path)?.with(rest),
    };
    Ok(program.made_of(path, rest))
}

fn compiled(Compiled { words, variables, remark }: Compiled) -> Program {
    Program { words, variables, remark, ..Program::default() }
}

fn from_script(path: &Path) -> Result<Program> {
    let interpreter = script::interpreter(path)?;
    if interpreter.is_empty() && !is_executable(path) {
        return Err(Failure::Usage(format!("{} cannot be run; {WHAT_IT_TAKES}", path.display())));
    }
    Ok(Program { words: interpreter, ..Program::default() }.with([Path::new(".").join(path)]))
}

fn in_users_folder(name: &str, words: Vec<OsString>) -> Program {
    Program { name: name.into(), words, folder: Folder::Users, ..Program::default() }
}

fn through_shell(command: &str) -> Result<Program> {
    let first = command.split_whitespace().next().unwrap_or_default();
    let is_plain = SHELL.words(first).is_some_and(|words| words == [first]) && !first.contains('=');
    let is_known =
        || file_called(Path::new(first)).or(on_path(first)).is_some() || SHELL.knows(first);
    if is_plain && COMPILED.contains(&&*ending(Path::new(first))) {
        return Err(Failure::Usage(format!("only the compiler's flags may follow {first}")));
    } else if is_plain && !is_known() {
        return Err(Failure::Usage(format!("there is no file or program {first}")));
    }
    let program = in_users_folder(command, SHELL.running(command));
    Ok(Program { is_shell_line: true, origin: vec![command.into()], ..program })
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
