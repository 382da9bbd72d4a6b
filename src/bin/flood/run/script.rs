//! Finds programs by name, and the interpreter of a script.

use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::has_extension;
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

/// Windows runs a file with one of these extensions, which need not be typed.
const WINDOWS_PROGRAMS: [&str; 4] = ["com", "exe", "bat", "cmd"];
/// On Windows `python3` is mostly a link to the Store. Elsewhere `python` may be Python 2.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python", "python3"] } else { &["python3"] };

/// The program that runs `script`, with its arguments. Nothing, if `script` names none.
pub fn interpreter(script: &Path) -> Result<Vec<OsString>> {
    let named = first_line(script)?;
    let missing = |name: &str| {
        Failure::Refused(format!("{} needs {name}, which was not found", script.display()))
    };
    let is_python = has_extension(script, "py");
    let wants_python = is_python || named.iter().any(|word| word.contains("python"));
    match installed(&named) {
        Some(words) if !(cfg!(windows) && wants_python) => Ok(words),
        _ if is_python || (cfg!(windows) && wants_python) => {
            let python = PYTHONS.iter().find_map(|name| on_path(name));
            Ok(vec![python.ok_or_else(|| missing(&PYTHONS.join(" or ")))?.into()])
        }
        _ if !named.is_empty() => Err(missing(&named.join(" "))),
        _ if has_extension(script, "sh") && !is_executable(script) => {
            Ok(vec![on_path("sh").ok_or_else(|| missing("sh"))?.into()])
        }
        _ => Ok(Vec::new()),
    }
}

/// The words that run what a `#!` line has `named`, if that is on this machine.
fn installed(named: &[String]) -> Option<Vec<OsString>> {
    let (name, arguments) = match named {
        [env, name] if env.ends_with("/env") && !name.contains([' ', '=']) => (name, &[][..]),
        words => words.split_first()?,
    };
    // Windows has no `/bin`, but it may have the program.
    let name = if cfg!(windows) { name.rsplit('/').next()? } else { name };
    let program = on_path(name).or_else(|| file_called(Path::new(name)))?;
    Some([program.into()].into_iter().chain(arguments.iter().map(OsString::from)).collect())
}

/// The program that a `#!` line names, and its one argument. Without such a line, nothing.
fn first_line(script: &Path) -> Result<Vec<String>> {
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

pub fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return path.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::mode(&it) & 0o111 != 0);
    #[cfg(windows)]
    WINDOWS_PROGRAMS.iter().any(|ending| has_extension(path, ending))
}

/// The file at `path`, or on Windows the program whose extension was left out.
pub fn file_called(path: &Path) -> Option<PathBuf> {
    spellings(path).find(|path| path.is_file())
}

/// The program that the bare `name` stands for.
pub fn on_path(name: &str) -> Option<PathBuf> {
    let folders = std::env::var_os("PATH").filter(|_| !name.contains(std::path::is_separator))?;
    let mut paths = std::env::split_paths(&folders).flat_map(|it| spellings(&it.join(name)));
    paths.find(|path| path.is_file() && is_executable(path))
}

fn spellings(path: &Path) -> impl Iterator<Item = PathBuf> {
    let endings = WINDOWS_PROGRAMS.iter().filter(|_| cfg!(windows));
    let programs: Vec<PathBuf> =
        endings.map(|ending| format!("{}.{ending}", path.display()).into()).collect();
    programs.into_iter().chain([path.into()])
}
