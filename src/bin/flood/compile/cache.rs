//! Keeps what rustc made, under a hash of all that went into it, so nothing is ever stale.

use crate::sys::failure::Result;
use crate::sys::files::{self, entries, TempDir};
use crate::sys::os;
use std::collections::hash_map::DefaultHasher;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const KEPT_UNUSED: Duration = Duration::from_secs(7 * 24 * 3600);

pub fn key(ingredients: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    ingredients.hash(&mut hasher);
    hasher.finish()
}

/// The file called `name`, which `make` writes into the path it is given if it is not there yet.
pub fn get_or_make(
    name: &str,
    temp_dir: &TempDir,
    make: impl FnOnce(PathBuf) -> Result<PathBuf>,
) -> Result<PathBuf> {
    let own = temp_dir.path.join(name);
    if own.exists() {
        return Ok(own);
    }
    let Some(folder) = folder() else { return make(own) };
    let path = folder.join(name);
    if let Ok(file) = os::open_to_set_times(&path) {
        let _ = file.set_modified(SystemTime::now());
        return Ok(path);
    }
    let made = make(own)?;
    entries(&folder).filter(|old| is_unused(old)).for_each(|old| drop(fs::remove_file(old)));
    // The cache only saves time, so a folder that is full or read-only is no failure.
    let _ = files::replace_by(&path, |draft| fs::copy(&made, draft).map(drop));
    Ok(made)
}

fn folder() -> Option<PathBuf> {
    let variable =
        |name| std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let usual = match cfg!(windows) {
        true => variable("LOCALAPPDATA"),
        false => variable("HOME").map(|home| home.join(".cache")),
    };
    let base = variable("XDG_CACHE_HOME").or(usual)?;
    let folder = base.join("gridflood-builds");
    fs::create_dir_all(&folder).ok().map(|()| folder)
}

fn is_unused(path: &Path) -> bool {
    let used_at = path.metadata().and_then(|found| found.modified());
    used_at.is_ok_and(|at| at.elapsed().is_ok_and(|idle| idle > KEPT_UNUSED))
}
