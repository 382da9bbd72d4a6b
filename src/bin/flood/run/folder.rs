//! The folder in which a program runs, and the files that it reads and writes there.

use super::program::{Folder, Program};
use crate::sys::failure::{Context, Result};
use crate::sys::files::{entries, fresh, TempDir};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

/// Made ready for one run. The next run clears it.
pub struct WorkFolder<'a> {
    pub path: PathBuf,
    program: &'a Program,
    users_folder: PathBuf,
}

impl<'a> WorkFolder<'a> {
    pub fn prepare(program: &'a Program, temp_dir: &TempDir) -> Result<WorkFolder<'a>> {
        let users_folder = std::env::current_dir().or_cannot("find", "the current folder")?;
        let top = &temp_dir.path;
        let path = match (program.folder, &program.files) {
            (Folder::Empty, _) => emptied(top.join("work"))?,
            (Folder::Users, None) => users_folder.clone(),
            (Folder::Users, Some(_)) => mirror(&users_folder, top.join("mirror"), program)?,
        };
        Ok(WorkFolder { path, program, users_folder })
    }

    /// The program's executable and arguments, as they must be spelled in this folder.
    pub fn words(&self) -> Vec<OsString> {
        let arguments = self.program.words[1..].iter().map(|word| self.argument(word));
        [self.executable().into()].into_iter().chain(arguments).collect()
    }

    /// A file that a mirror could not link to is given by its whole path.
    fn argument(&self, word: &OsStr) -> OsString {
        let is_mirror = self.program.folder == Folder::Users && self.program.files.is_some();
        let (original, copy) = (self.users_folder.join(word), self.path.join(word));
        let is_own = is_named_file(self.program, copy.file_name().unwrap_or_default());
        match is_mirror && !is_own && original.exists() && !copy.exists() {
            true => original.into(),
            false => word.into(),
        }
    }

    /// A relative path would be looked up from the new folder on some systems only.
    fn executable(&self) -> PathBuf {
        let named = Path::new(&self.program.words[0]);
        let is_bare_name = named.components().count() == 1;
        if is_bare_name {
            named.into()
        } else {
            self.users_folder.join(named)
        }
    }

    pub fn input_file(&self) -> Option<PathBuf> {
        Some(self.path.join(self.program.files.as_ref()?.input.as_ref()?))
    }

    pub fn output_file(&self) -> Option<PathBuf> {
        Some(self.path.join(self.program.files.as_ref()?.output.as_ref()?))
    }

    /// Copies `input` into the input file, if the program has one.
    pub fn lay_input(&self, mut input: impl Read) -> Result<()> {
        let Some(path) = self.input_file() else { return Ok(()) };
        io::copy(&mut input, &mut fresh(&path)?).map(drop).or_cannot("write", &path)
    }

    /// The output file, if the program has written it.
    pub fn written_output(&self) -> Option<PathBuf> {
        self.output_file().filter(|path| path.symlink_metadata().is_ok_and(|it| it.is_file()))
    }

    /// The name of a file that the program wrote in its empty folder, and that nobody will read.
    pub fn unjudged_file(&self) -> Option<String> {
        let known = [self.input_file(), self.output_file()];
        let written = (self.program.folder == Folder::Empty).then(|| entries(&self.path))?;
        let first = written.filter(|path| !known.iter().flatten().any(|it| it == path)).min()?;
        Some(first.file_name()?.to_string_lossy().into())
    }
}

fn emptied(folder: PathBuf) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder).or_cannot("clear", &folder)?;
    }
    fs::create_dir_all(&folder).or_cannot("make", &folder).map(|()| folder)
}

/// A folder under `top` with a link to everything in `original` but the program's own files. The
/// folders above it are mirrored too, so every relative path leads where it did.
fn mirror(original: &Path, top: PathBuf, program: &Program) -> Result<PathBuf> {
    let is_new = !top.exists();
    let (mut real, mut copy) = (PathBuf::new(), top);
    for part in original.components() {
        if let Component::Normal(name) = part {
            if is_new {
                link_all(&real, &emptied(copy.clone())?, |other| other == name);
            }
            copy.push(name);
        }
        real.push(part);
    }
    let copy = emptied(copy)?;
    link_all(original, &copy, |name| is_named_file(program, name));
    Ok(copy)
}

/// Some systems take `ICE.OUT` for `ice.out`.
fn is_named_file(program: &Program, name: &OsStr) -> bool {
    let mut named = program.files.iter().flat_map(|files| [&files.input, &files.output]).flatten();
    named.any(|own| name.eq_ignore_ascii_case(own))
}

/// A link that cannot be made matters only to a program that needs it, which then says so.
fn link_all(original: &Path, copy: &Path, is_left_out: impl Fn(&OsStr) -> bool) {
    for target in entries(original) {
        if let Some(name) = target.file_name().filter(|name| !is_left_out(name)) {
            let _ = link(&target, &copy.join(name));
        }
    }
}

#[cfg(unix)]
fn link(target: &Path, place: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, place)
}

/// Windows lets only some users make symbolic links.
#[cfg(windows)]
fn link(target: &Path, place: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    if target.is_dir() {
        return symlink_dir(target, place);
    }
    symlink_file(target, place).or_else(|_| fs::hard_link(target, place))
}
