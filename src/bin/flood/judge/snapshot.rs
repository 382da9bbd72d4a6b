//! A program may overwrite the files that it is judged by, for example by opening `NAME.out`. So
//! those files are copied aside first, and the program is judged by that copy.
//!
//! A file that has changed is never put back, because the user may have edited it. Its earlier text
//! is saved beside it, and nothing there is judged until the user has chosen between the two.

use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{self, entries, fresh, has_extension, TempDir};
use crate::sys::terminal::{note, printable};
use crate::workspace::SAVED;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// What is saved for a file that was not there.
const ABSENT: &[u8] = b"There was no such file.\n";

/// When it is dropped, also after Ctrl-C, it saves each of the user's files that has changed.
pub struct Snapshot<'a> {
    /// `None` if there was no such file.
    files: RefCell<BTreeMap<PathBuf, Option<Kept>>>,
    temp_dir: &'a TempDir,
}

/// A part of a file that has no name, so that no program can open it.
struct Kept {
    store: Rc<File>,
    start: u64,
    length: u64,
}

impl<'a> Snapshot<'a> {
    pub fn new(temp_dir: &'a TempDir) -> Snapshot<'a> {
        Snapshot { files: RefCell::default(), temp_dir }
    }

    /// Remembers each of `paths` as it is now.
    pub fn add(&self, paths: Vec<PathBuf>) -> Result<()> {
        let users = paths.iter().filter(|path| !path.starts_with(&self.temp_dir.path));
        let folders: BTreeSet<&Path> = users.filter_map(|path| path.parent()).collect();
        let neighbours = folders.into_iter().flat_map(entries);
        neighbours.filter(|path| has_extension(path, SAVED)).try_for_each(check_settled)?;

        let store = Rc::new(self.temp_dir.nameless_file()?);
        let mut start = 0;
        for path in paths {
            let mut copy = None;
            if path.is_file() {
                let mut file = File::open(&path).or_cannot("read", &path)?;
                let length =
                    io::copy(&mut file, &mut &*store).or_cannot("write a copy of", &path)?;
                copy = Some(Kept { store: store.clone(), start, length });
                start += length;
            }
            self.files.borrow_mut().insert(path, copy);
        }
        Ok(())
    }

    /// The file as it was when it was added.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let mut content = Vec::with_capacity(self.length(path) as usize);
        self.write(path, &mut content).or_cannot("read", path).map(|()| content)
    }

    pub fn length(&self, path: &Path) -> u64 {
        self.files.borrow().get(path).and_then(Option::as_ref).map_or(0, |copy| copy.length)
    }

    /// Makes a new temporary file called `name`, with what `path` held.
    pub fn copy(&self, path: &Path, name: &str) -> Result<PathBuf> {
        let target = self.temp_dir.path.join(name);
        self.write(path, &mut fresh(&target)?).or_cannot("write a copy of", path).map(|()| target)
    }

    fn write(&self, path: &Path, target: &mut impl Write) -> io::Result<()> {
        let files = self.files.borrow();
        let copy = files.get(path).and_then(Option::as_ref).ok_or(io::ErrorKind::NotFound)?;
        let mut store = &*copy.store;
        store.seek(SeekFrom::Start(copy.start))?;
        io::copy(&mut store.take(copy.length), target).map(drop)
    }

    pub fn has_changed(&self, path: &Path) -> bool {
        self.read(path).map_or(path.is_file(), |earlier| !files::holds(path, &earlier))
    }
}

impl Drop for Snapshot<'_> {
    fn drop(&mut self) {
        let files = self.files.borrow();
        let users = files.keys().filter(|path| !path.starts_with(&self.temp_dir.path));
        for path in users.filter(|path| self.has_changed(path)) {
            let mut saved = path.clone().into_os_string();
            saved.push(format!(".{SAVED}"));
            let saved = PathBuf::from(saved);
            let warning = match files::create(&saved, &self.read(path).unwrap_or(ABSENT.into())) {
                Ok(()) => how_to_settle(path, &saved),
                Err(_) => format!("{} changed while flood ran; it is not saved", path.display()),
            };
            note(&format!("warning: {}", printable(&warning)));
        }
    }
}

/// Refuses, unless the file is again as it was `saved`. That copy is then of no more use.
fn check_settled(saved: PathBuf) -> Result<()> {
    let path = saved.with_extension("");
    let earlier = fs::read(&saved).or_cannot("read", &saved)?;
    if files::holds(&path, &earlier) || (earlier == ABSENT && !path.exists()) {
        return fs::remove_file(&saved).or_cannot("remove", &saved);
    }
    Err(Failure::Refused(format!("nothing is judged, because {}", how_to_settle(&path, &saved))))
}

fn how_to_settle(path: &Path, saved: &Path) -> String {
    let was_absent = files::holds(saved, ABSENT);
    let (path, saved) = (path.display(), saved.display());
    let undoing = match was_absent {
        true => "appeared while flood ran. If it is wrong, delete it".into(),
        false => format!("changed while flood ran. To restore it, rename {saved} to {path}"),
    };
    format!("{path} {undoing}; to keep it as it is now, delete {saved}")
}
