//! The folder in which a program runs, and the files that it reads and writes there.

use super::program::{Folder, Program};
use crate::sys::failure::{Context, Result};
use crate::sys::files::{entries, fresh};
use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf, MAIN_SEPARATOR};

/// Made ready for one run. The next run clears it.
pub struct WorkFolder<'a> {
    pub path: PathBuf,
    /// A temporary folder for this run's files.
    pub top: PathBuf,
    pub program: &'a Program,
    users_folder: PathBuf,
}

impl<'a> WorkFolder<'a> {
    pub fn prepare(program: &'a Program, top: &Path) -> Result<WorkFolder<'a>> {
        let users_folder = std::env::current_dir().or_cannot("find", "the current folder")?;
        let path = match (program.folder, &program.files) {
            (Folder::Users, None) => users_folder.clone(),
            _ => emptied(top.join("work"))?,
        };
        Ok(WorkFolder { path, top: top.into(), program, users_folder })
    }

    /// The program's executable and arguments. Away from the user's folder, a word that names one
    /// of the user's files becomes a whole path. A plain word such as `small` is no such name.
    pub fn words(&self) -> Vec<OsString> {
        let spelled = |word: &OsString| {
            let is_path = word.to_string_lossy().contains(['.', '/', MAIN_SEPARATOR]);
            let whole = self.users_folder.join(word);
            let is_users = is_path && whole.exists() && !self.is_named_file(&self.path.join(word));
            match is_users && self.path != self.users_folder {
                true => whole.into(),
                false => word.clone(),
            }
        };
        self.program.words.iter().map(spelled).collect()
    }

    fn is_named_file(&self, path: &Path) -> bool {
        [self.input_file(), self.output_file()].iter().flatten().any(|named| named == path)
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
        let written = (self.path != self.users_folder).then(|| entries(&self.path))?;
        let first = written.filter(|path| !self.is_named_file(path)).min()?;
        Some(first.file_name()?.to_string_lossy().into())
    }
}

fn emptied(folder: PathBuf) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder).or_cannot("clear", &folder)?;
    }
    fs::create_dir_all(&folder).or_cannot("make", &folder).map(|()| folder)
}
