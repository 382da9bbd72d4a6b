//! The library's source: the checkout's, when run in one, and else the built-in copy.

use super::{built_in, Project};
use crate::sys::failure::{Context, Result};
use crate::sys::files::{entries, has_ending};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Hash)]
pub struct Library {
    /// By path from the package's top.
    pub files: BTreeMap<PathBuf, String>,
}

impl Library {
    pub const ROOT: &'static str = "src/lib.rs";

    /// The library for the solution at `path`.
    pub fn for_solution(path: &Path) -> Result<Library> {
        let mut library = Library { files: BTreeMap::new() };
        match Project::around(path).filter(Project::is_checkout) {
            Some(checkout) => library.read(&checkout.root, Path::new("src"))?,
            None => {
                let files =
                    built_in::under("src").filter(|file| !file.path.starts_with("src/bin/"));
                library.files.extend(files.map(|file| (file.path.into(), file.text())));
            }
        }
        Ok(library)
    }

    fn read(&mut self, top: &Path, folder: &Path) -> Result<()> {
        for path in entries(&top.join(folder)) {
            let name = folder.join(path.file_name().unwrap_or_default());
            if path.is_dir() && name != Path::new("src/bin") {
                self.read(top, &name)?;
            } else if path.is_file() && has_ending(&path, "rs") {
                self.files.insert(name, std::fs::read_to_string(&path).or_cannot("read", &path)?);
            }
        }
        Ok(())
    }
}
