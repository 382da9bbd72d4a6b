//! A program may overwrite the files that it is judged by, for example by opening `NAME.out`. So
//! those files are read into memory first, and the program is judged by that copy.
//!
//! A file that has changed is never put back, because the user may have edited it.

use crate::sys::failure::{Context, Result};
use crate::sys::files::{self, TempDir};
use crate::sys::terminal::{note, printable};
use std::cell::RefCell;
use std::collections::hash_map::DefaultHasher;
use std::collections::BTreeMap;
use std::fs;
use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// When it is dropped, also after Ctrl-C, it warns of each of the user's files that has changed.
pub struct Snapshot<'a> {
    /// `None` if there was no such file.
    files: RefCell<BTreeMap<PathBuf, Option<Rc<[u8]>>>>,
    temp_dir: &'a TempDir,
}

impl<'a> Snapshot<'a> {
    pub fn new(temp_dir: &'a TempDir) -> Snapshot<'a> {
        Snapshot { files: RefCell::default(), temp_dir }
    }

    /// Remembers each of `paths` as it is now. If a file cannot be read, `read` reports that later.
    pub fn add(&self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            let content = path.is_file().then(|| fs::read(&path).map(Rc::from)).transpose();
            self.files.borrow_mut().extend(content.ok().map(|content| (path, content)));
        }
    }

    /// The file as it was when it was added, or else as it is now.
    pub fn read(&self, path: &Path) -> Result<Rc<[u8]>> {
        match self.files.borrow().get(path) {
            Some(Some(content)) => Ok(content.clone()),
            _ => fs::read(path).map(Rc::from).or_cannot("read", path),
        }
    }

    pub fn has_changed(&self, path: &Path) -> bool {
        match self.files.borrow().get(path) {
            None => false,
            Some(None) => path.is_file(),
            Some(Some(content)) => !files::holds(path, content),
        }
    }
}

impl Drop for Snapshot<'_> {
    fn drop(&mut self) {
        for (path, content) in self.files.borrow().iter() {
            if !path.starts_with(&self.temp_dir.path) && self.has_changed(path) {
                note(&printable(&warning(path, content.as_deref())));
            }
        }
    }
}

fn warning(path: &Path, earlier: Option<&[u8]>) -> String {
    let name = path.display();
    let Some(earlier) = earlier else {
        return format!("warning: {name} appeared while flood ran; it will be an answer next time");
    };
    let whereabouts = match save(earlier) {
        Some(copy) => format!("is in {}", copy.display()),
        None => "could not be saved".into(),
    };
    format!("warning: {name} changed while flood ran; the earlier text {whereabouts}")
}

/// Saves `content` in the system's temporary folder, where it stays after `flood` has ended.
fn save(content: &[u8]) -> Option<PathBuf> {
    let mut hasher = DefaultHasher::new();
    hasher.write(content);
    let copy = std::env::temp_dir().join(format!("earlier-case-{:016x}", hasher.finish()));
    (files::holds(&copy, content) || files::create(&copy, content).is_ok()).then_some(copy)
}
