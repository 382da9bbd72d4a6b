//! A program may overwrite the files that it is judged by, as one that opens `NAME.out` does.
//! So they are kept in memory, where it cannot reach them, and are put back.

use crate::sys::failure::{Context, Result};
use crate::sys::files::{self, length, TempDir};
use crate::sys::terminal::{note, print_failure, printable};
use std::cell::RefCell;
use std::collections::hash_map::DefaultHasher;
use std::collections::BTreeMap;
use std::fs;
use std::hash::Hasher;
use std::path::{Path, PathBuf};

/// A changed file beyond this is a program's endless output, and not the user's work.
const LARGEST_SAVED: u64 = 64 << 20;

/// Dropping it puts every file back, so that happens after Ctrl-C too.
pub struct Originals<'a> {
    files: RefCell<BTreeMap<PathBuf, Original>>,
    temp_dir: &'a TempDir,
}

struct Original {
    /// None, if there was no such file.
    content: Option<Vec<u8>>,
    was_reported: bool,
}

impl<'a> Originals<'a> {
    pub fn new(temp_dir: &'a TempDir) -> Originals<'a> {
        Originals { files: RefCell::default(), temp_dir }
    }

    /// Keeps each of `paths` as it is now, until `self` is dropped.
    pub fn keep(&self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            let content = path.is_file().then(|| fs::read(&path).ok()).flatten();
            // Whoever needs a file that is there, but cannot be read, will say so.
            if content.is_some() || path.symlink_metadata().is_err() {
                self.files.borrow_mut().insert(path, Original { content, was_reported: false });
            }
        }
    }

    /// Does `work`. Each of `paths` is as it was kept, or else as it is now, before and after.
    pub fn guard<T>(&self, paths: &[PathBuf], work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.put_back(paths)?;
        let others = Originals::new(self.temp_dir);
        others.keep(paths.iter().filter(|&path| !self.files.borrow().contains_key(path)).cloned());
        let outcome = work()?;
        self.put_back(paths)?;
        others.put_back(paths)?;
        others.files.take();
        Ok(outcome)
    }

    fn put_back(&self, paths: &[PathBuf]) -> Result<()> {
        let mut files = self.files.borrow_mut();
        for path in paths {
            let Some(original) = files.get_mut(path).filter(|it| !it.is_at(path)) else { continue };
            let is_users = !path.starts_with(&self.temp_dir.path);
            let saved = is_users.then(|| save_changed(path)).flatten();
            original.restore(path)?;
            if is_users && !std::mem::replace(&mut original.was_reported, true) {
                let (path, saved) = (path.display(), saved.unwrap_or_default());
                note(&printable(&format!(
                    "warning: {path} changed while a program ran, and flood has undone that{saved}"
                )));
            }
        }
        Ok(())
    }
}

impl Drop for Originals<'_> {
    fn drop(&mut self) {
        let paths: Vec<PathBuf> = self.files.borrow().keys().cloned().collect();
        let failures = paths.chunks(1).filter_map(|path| self.put_back(path).err());
        failures.for_each(|failure| print_failure(&failure));
    }
}

impl Original {
    fn is_at(&self, path: &Path) -> bool {
        let Some(content) = &self.content else { return !path.is_file() };
        let is_as_long = path.is_file() && length(path) == content.len() as u64;
        is_as_long && fs::read(path).is_ok_and(|found| found == *content)
    }

    fn restore(&self, path: &Path) -> Result<()> {
        let Some(content) = &self.content else {
            return fs::remove_file(path).or_cannot("remove", path);
        };
        if !path.is_file() {
            let _ = fs::remove_file(path);
            files::make_parent(path)?;
        }
        files::replace(path, content)
    }
}

/// It may have been the user who saved the file just then. Returns the words that say where it is.
fn save_changed(path: &Path) -> Option<String> {
    let is_worth_it = path.is_file() && (1..=LARGEST_SAVED).contains(&length(path));
    let content = is_worth_it.then(|| fs::read(path).ok())??;
    let mut hasher = DefaultHasher::new();
    hasher.write(&content);
    let copy = std::env::temp_dir().join(format!("changed-case-{:016x}", hasher.finish()));
    let is_saved = copy.is_file() || files::create(&copy, &content).is_ok();
    is_saved.then(|| format!("; the changed text is in {}", copy.display()))
}
