//! Files that are written whole or not at all, and a folder that clears itself away.

use crate::sys::failure::{Context, Result};
use std::collections::BTreeSet;
use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

pub struct TempDir {
    pub path: PathBuf,
}

impl TempDir {
    pub fn new() -> Result<TempDir> {
        // Ctrl-C must now unwind, or the folder would stay.
        crate::sys::os::catch_interrupts();
        // Programs run in other folders, and `TMPDIR` may be relative.
        let parent = std::env::current_dir().unwrap_or_default().join(std::env::temp_dir());
        let mut builder = DirBuilder::new();
        builder.recursive(false);
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let mut number: u32 = 0;
        loop {
            let path = parent.join(format!("flood-{}-{number}", std::process::id()));
            match builder.create(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(error).or_cannot("make a folder in", &parent),
                Ok(()) => return Ok(TempDir { path }),
            }
        }
    }

    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path.join(name);
        fresh(&path)?.write_all(content.as_ref()).or_cannot("write", &path)?;
        Ok(path)
    }

    /// A file to write and read, which lasts for as long as it is open.
    pub fn nameless_file(&self) -> Result<File> {
        // Before Windows 10, a deleted file keeps its name from others until it is closed.
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let path = self.path.join(format!("nameless-{}", COUNT.fetch_add(1, Ordering::Relaxed)));
        let file = File::options().read(true).write(true).create_new(true).open(&path);
        file.and_then(|file| fs::remove_file(&path).map(|()| file)).or_cannot("write", &path)
    }
}

impl Drop for TempDir {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

/// Fails if the disk is full.
pub fn check_room(folder: &Path) -> Result<()> {
    fresh(&folder.join("probe"))?.write_all(&[0; 4096]).or_cannot("write in", folder)
}

/// A new temporary file. Emptying the old one instead would make ext4 write it to disk.
pub fn fresh(path: &Path) -> Result<File> {
    let _ = fs::remove_file(path);
    make_parent(path)?;
    File::create(path).or_cannot("write", path)
}

pub fn make_parent(path: &Path) -> Result<()> {
    path.parent().map_or(Ok(()), |folder| fs::create_dir_all(folder).or_cannot("make", folder))
}

/// Writes `path` in one step, replacing any file that is there.
pub fn replace(path: &Path, content: &[u8]) -> Result<()> {
    // A device or a pipe cannot be swapped for a file.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return fs::write(path, content).or_cannot("write", path);
    }
    replace_by(path, |draft| fs::write(draft, content))
}

/// Has `write` make a draft, which then takes the place of `path` in one step.
pub fn replace_by(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
    let target = real_path(path);
    let mut draft = target.clone().into_os_string();
    draft.push(format!(".{}.part", std::process::id()));
    let written = write(draft.as_ref()).and_then(|()| fs::rename(&draft, &target));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.or_cannot("write", path)
}

/// Writes `path` only if it holds something else, and says whether it did. Cargo builds again
/// whatever has been written.
pub fn update(path: &Path, content: &[u8]) -> Result<bool> {
    if holds(path, content) {
        return Ok(false);
    }
    make_parent(path)?;
    replace(path, content).map(|()| true)
}

/// The length is compared first, because the file may be huge.
pub fn holds(path: &Path, content: &[u8]) -> bool {
    let is_as_long = path.is_file() && length(path) == content.len() as u64;
    is_as_long && fs::read(path).is_ok_and(|found| found == content)
}

/// Writes `path`, which must not exist yet.
pub fn create(path: &Path, content: &[u8]) -> Result<()> {
    make_parent(path)?;
    File::options().write(true).create_new(true).open(path).or_cannot("create", path)?;
    replace(path, content).map_err(|failure| {
        let _ = fs::remove_file(path);
        failure
    })
}

/// The paths in `folder`, in order; none if it cannot be read.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let listed = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    BTreeSet::from_iter(listed.map(|entry| folder.join(entry.file_name()))).into_iter()
}

/// `path` with its links followed, or as it is if it leads nowhere.
pub fn real_path(path: &Path) -> PathBuf {
    canonical(path).unwrap_or_else(|| path.into())
}

/// The whole path of a file that exists, with its links followed, as users and Cargo spell it.
pub fn canonical(path: &Path) -> Option<PathBuf> {
    let path = Path::new(".").join(path).canonicalize().ok()?;
    Some(path.to_str().and_then(without_verbatim_prefix).map_or(path, PathBuf::from))
}

/// On Windows `canonicalize` puts `\\?\` first. Such a path equals no other spelling of itself,
/// and gcc and `cmd` cannot use it.
fn without_verbatim_prefix(path: &str) -> Option<String> {
    let rest = path.strip_prefix(r"\\?\")?;
    match rest.strip_prefix(r"UNC\") {
        Some(share) => Some(format!(r"\\{share}")),
        None => (rest.get(1..2) == Some(":")).then(|| rest.into()),
    }
}

/// 0 if it cannot be read.
pub fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |found| found.len())
}

/// `path`, spelled so that no program takes it for an option, or for a file of options.
pub fn as_operand(path: &Path) -> PathBuf {
    match path.as_os_str().as_encoded_bytes() {
        [b'-' | b'@', ..] => Path::new(".").join(path),
        _ => path.into(),
    }
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn has_extension(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

#[cfg(test)]
mod tests {
    use super::without_verbatim_prefix;

    #[test]
    fn a_windows_path_is_spelled_as_users_type_it() {
        assert_eq!(without_verbatim_prefix(r"\\?\C:\a b\c.rs").unwrap(), r"C:\a b\c.rs");
        assert_eq!(without_verbatim_prefix(r"\\?\UNC\school\home").unwrap(), r"\\school\home");
        assert_eq!(without_verbatim_prefix(r"\\?\Volume{1}\a"), None);
        assert_eq!(without_verbatim_prefix("/home/a"), None);
    }
}
