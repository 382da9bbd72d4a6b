//! What a user's COMMAND means: a source to compile, a script, a program, or a line for the shell.

use super::program::{Folder, Program};
use super::shell;
use crate::build;
use crate::build::foreign::{self, Compiled, Recipe};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{as_operand, Scratch};
use crate::workspace::Solution;
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::Command;

const WHAT_IT_TAKES: &str = "give a .c, .cpp, .java, .py or .rs file, a script with a #! line, \
                             a program, or a shell command";
const COMPILED: [&str; 7] = ["rs", "c", "cpp", "cc", "cxx", "c++", "java"];

/// Words after a compiled source are its compiler's flags; after anything else, its arguments.
pub fn from_command(command: &str, recipe: Recipe, scratch: &Scratch) -> Result<Program> {
    let words = match Path::new(command).is_file() {
        true => Some(vec![command.into()]),
        false => shell::words(command).filter(|words| !words.is_empty()),
    };
    let program = match words {
        Some(words) => from_words(command, &words, recipe, scratch)?,
        None => through_shell(command)?,
    };
    Ok(Program { name: command.into(), ..program })
}

fn from_words(
    command: &str,
    words: &[String],
    recipe: Recipe,
    scratch: &Scratch,
) -> Result<Program> {
    let first = &words[0];
    // The name of a file may hold spaces, and come without quotes.
    let file = (1..=words.len()).find(|&count| Path::new(&words[..count].join(" ")).is_file());
    let is_source =
        COMPILED.contains(&&*ending(Path::new(first))) || ending(Path::new(first)) == "py";
    match file {
        Some(count) if is_source || !is_on_path(first) => {
            from_file(Path::new(&words[..count].join(" ")), &words[count..], recipe, scratch)
        }
        // Starting a shell would add a millisecond to every run.
        _ if is_on_path(first) => Ok(interpreted(words).made_of(Path::new(first), &words[1..])),
        _ if Path::new(first).is_dir() => {
            Err(Failure::Usage(format!("{first} is a folder; {WHAT_IT_TAKES}")))
        }
        _ if first.contains('=') || is_known_to_shell(first) => through_shell(command),
        _ => Err(Failure::Usage(format!("there is no file or program {first}"))),
    }
}

/// The file at `path`, with the `rest` of its command.
pub fn from_file(
    path: &Path,
    rest: &[String],
    recipe: Recipe,
    scratch: &Scratch,
) -> Result<Program> {
    let program = match &*ending(path) {
        "rs" => return from_rust(path, rest, recipe, scratch),
        "c" => compiled(foreign::c(path, rest, recipe, scratch)?),
        "cpp" | "cc" | "cxx" | "c++" => compiled(foreign::cpp(path, rest, recipe, scratch)?),
        "java" => compiled(foreign::java(path, rest, recipe, scratch)?),
        _ => from_script(path)?.with(rest),
    };
    Ok(program.made_of(path, rest))
}

fn from_rust(path: &Path, flags: &[String], recipe: Recipe, scratch: &Scratch) -> Result<Program> {
    let solution = Solution::read(path)?;
    if flags.is_empty() {
        let default = Program::variant(&solution, None, recipe.build, scratch)?;
        // It may list variants in a way of its own, so it is given no argument.
        return Ok(Program { words: default.words[..1].to_vec(), ..default });
    }
    let executable = build::solution_with_flags(&solution, recipe.build, flags, scratch)?;
    Ok(Program::at(executable, "").made_of(path, flags))
}

fn compiled(Compiled { words, variables, remark }: Compiled) -> Program {
    Program { words, variables, remark, ..Program::default() }
}

fn from_script(path: &Path) -> Result<Program> {
    let script = Path::new(".").join(path);
    let named = interpreter(path)?;
    let is_there = |name: &String| is_on_path(name) || Path::new(name).is_file();
    let is_usable = match &named[..] {
        [env, name] if env.ends_with("/env") && !name.contains([' ', '=']) => is_there(name),
        words => words.first().is_some_and(is_there),
    };
    let interpreter = match &*ending(path) {
        _ if is_usable => named,
        "py" => vec!["python3".into()],
        _ if !named.is_empty() => {
            let named = named.join(" ");
            return Err(Failure::Refused(format!(
                "{} needs {named}, which was not found",
                path.display()
            )));
        }
        _ if is_executable(path) => {
            return Ok(Program { folder: Folder::Users, ..Program::at(script, "") })
        }
        "sh" => vec!["sh".into()],
        _ => {
            return Err(Failure::Usage(format!(
                "{} cannot be run; {WHAT_IT_TAKES}",
                path.display()
            )))
        }
    };
    Ok(interpreted(&interpreter).with([as_operand(path)]))
}

/// The program that a `#!` line names, and its one argument. Without such a line, nothing.
fn interpreter(script: &Path) -> Result<Vec<String>> {
    const LONGEST: u64 = 512;
    let mut line = Vec::new();
    let read = std::fs::File::open(script)
        .and_then(|file| BufReader::new(file.take(LONGEST)).read_until(b'\n', &mut line));
    if !is_executable(script) {
        read.or_cannot("read", script)?;
    }
    let line = String::from_utf8_lossy(&line);
    let named = line.trim_start_matches('\u{feff}').strip_prefix("#!").unwrap_or_default();
    let words = named.trim().splitn(2, [' ', '\t']).map(str::trim);
    Ok(words.filter(|word| !word.is_empty()).map(String::from).collect())
}

fn interpreted(words: &[String]) -> Program {
    let words = words.iter().map(OsString::from).collect();
    Program { words, folder: Folder::Users, ..Program::default() }
}

fn through_shell(command: &str) -> Result<Program> {
    let first = command.split_whitespace().next().unwrap_or_default();
    let is_plain =
        shell::words(first).is_some_and(|words| words == [first]) && !first.contains('=');
    if is_plain && COMPILED.contains(&&*ending(Path::new(first))) {
        return Err(Failure::Usage(format!("only the compiler's flags may follow {first}")));
    } else if is_plain && !Path::new(first).exists() && !is_known_to_shell(first) {
        return Err(Failure::Usage(format!("there is no file or program {first}")));
    }
    let program = if cfg!(windows) {
        interpreted(&["cmd", "/C", command].map(String::from))
    } else {
        let places_arguments = ["$1", "${1", "$@"].iter().any(|name| command.contains(name));
        let script = (!places_arguments).then_some(2);
        Program { script, ..interpreted(&["sh", "-c", command, "sh"].map(String::from)) }
    };
    Ok(Program { origin: vec![command.into()], ..program })
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return path
        .metadata()
        .is_ok_and(|found| std::os::unix::fs::MetadataExt::mode(&found) & 0o111 != 0);
    #[cfg(not(unix))]
    ["exe", "bat", "cmd"].contains(&&*ending(path))
}

/// Only the shell knows its own commands.
fn is_known_to_shell(name: &str) -> bool {
    let answer = Command::new("sh").args(["-c", "command -v -- \"$1\"", "sh", name]).output();
    answer.map_or(true, |answer| answer.status.success())
}

fn is_on_path(name: &str) -> bool {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    !name.contains('/') && std::env::split_paths(&folders).any(|folder| folder.join(name).is_file())
}
