//! The Cargo project that a path lies in.

use std::path::{Path, PathBuf};

pub struct Project {
    /// As short as the path that led to it, for messages.
    pub root: PathBuf,
    manifest: String,
}

impl Project {
    /// The project of the current folder.
    pub fn here() -> Option<Project> {
        Project::above(Path::new(""))
    }

    /// The project of `file`, or else that of the current folder.
    pub fn around(file: &Path) -> Option<Project> {
        file.parent().and_then(Project::above).or_else(Project::here)
    }

    fn above(folder: &Path) -> Option<Project> {
        let depth = Path::new(".").join(folder).canonicalize().ok()?.components().count();
        let up = |folder: &PathBuf| match folder.file_name() {
            Some(_) => folder.parent().map(PathBuf::from),
            None => Some(folder.join("..")),
        };
        std::iter::successors(Some(folder.into()), up).take(depth).find_map(|root| {
            let manifest = std::fs::read_to_string(root.join("Cargo.toml")).ok()?;
            Some(Project { root, manifest })
        })
    }

    /// Whether Cargo can build a gridflood solution here.
    pub fn has_library(&self) -> bool {
        self.manifest.contains("gridflood")
    }

    /// Whether this is gridflood itself.
    pub fn is_checkout(&self) -> bool {
        let names_it = |line: &str| line.replace(' ', "") == "name=\"gridflood\"";
        self.manifest.lines().any(names_it) && self.root.join(super::Library::ROOT).is_file()
    }
}
