//! The Cargo project that a path lies in.

use crate::rust::cargo::{self, CargoProgram, CargoTarget, Listing, Package, TargetKind};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::canonical;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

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
        let depth = canonical(folder)?.components().count();
        let up = |folder: &PathBuf| match folder.file_name() {
            Some(_) => folder.parent().map(PathBuf::from),
            None => Some(folder.join("..")),
        };
        std::iter::successors(Some(folder.into()), up).take(depth).find_map(|root| {
            let manifest = std::fs::read_to_string(root.join("Cargo.toml")).ok()?;
            Some(Project { root, manifest })
        })
    }

    /// Whether this is gridflood itself.
    pub fn is_checkout(&self) -> bool {
        let mut package = self.settings_under("[package]");
        package.any(|line| line == "name=\"gridflood\"") && self.root.join("src/lib.rs").is_file()
    }

    /// Whether Cargo can build a gridflood solution in this very package.
    pub fn has_library(&self) -> bool {
        self.library_name().is_some()
    }

    /// What a solution in this package calls gridflood, if the package has it.
    pub fn library_name(&self) -> Option<String> {
        if self.is_checkout() {
            return Some("gridflood".into());
        }
        if self.members().is_err() {
            // Such as a manifest whose first target is still to be written.
            let mut dependencies = self.settings_under("[dependencies]");
            let is_listed =
                dependencies.any(|line| line.split(['=', '.']).next() == Some("gridflood"));
            return is_listed.then(|| "gridflood".into());
        }
        Some(self.package()?.gridflood(TargetKind::Binary)?.name.clone())
    }

    /// The folder in which Cargo finds a new solution by itself, or why there is none.
    pub fn bin_folder(&self) -> Result<PathBuf> {
        let is_virtual = self.settings_under("[package]").next().is_none()
            && self.settings_under("[workspace]").next().is_some();
        let obstacle = if is_virtual {
            "is a workspace with no package of its own; go to the folder of one of its members"
        } else if self.settings_under("[package]").any(|line| line == "autobins=false") {
            "says autobins = false, so Cargo would not find a new solution; remove that line, or \
             write the file and its [[bin]] yourself"
        } else {
            return Ok(self.root.join("src").join("bin"));
        };
        Err(Failure::Refused(format!("{} {obstacle}", self.root.join("Cargo.toml").display())))
    }

    /// The package whose manifest this is. None in a virtual workspace, or if Cargo fails.
    pub fn package(&self) -> Option<Package> {
        let root = canonical(&self.root);
        self.members().ok()?.into_iter().find(|package| canonical(&package.folder) == root)
    }

    /// The binaries and examples of the whole workspace. None, if Cargo fails.
    pub fn programs(&self) -> Vec<CargoTarget> {
        let targets = self.members().into_iter().flatten().flat_map(|package| package.targets);
        targets.filter(|target| target.kind != TargetKind::Library).collect()
    }

    /// The binary or example that Cargo makes of `file`.
    pub(super) fn program_of(&self, file: &Path) -> Result<Option<CargoProgram>> {
        let Some(file) = canonical(file) else { return Ok(None) };
        let is_under =
            |name| canonical(&self.root.join(name)).is_some_and(|it| file.starts_with(it));
        let members = match self.members() {
            Err(failure) if is_under("src") || is_under("examples") => return Err(failure),
            // An error in the project does not matter for a file that Cargo would not build.
            members => members.unwrap_or_default(),
        };
        let is_it = |target: &&CargoTarget| {
            target.kind != TargetKind::Library && canonical(&target.path).as_ref() == Some(&file)
        };
        Ok(members.into_iter().find_map(|package| {
            let target = package.targets.iter().find(is_it)?.clone();
            Some(CargoProgram { package, target })
        }))
    }

    /// Cargo is asked once a run, since each answer takes it some 30 ms.
    fn members(&self) -> Result<Vec<Package>> {
        static KNOWN: Mutex<BTreeMap<PathBuf, Vec<Package>>> = Mutex::new(BTreeMap::new());
        let mut known = KNOWN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        if !known.contains_key(&self.root) {
            known.insert(self.root.clone(), cargo::packages(&self.root, Listing::Workspace)?);
        }
        Ok(known[&self.root].clone())
    }

    /// The lines of one table of the manifest, without spaces and comments.
    fn settings_under<'a>(&'a self, table: &'a str) -> impl Iterator<Item = String> + 'a {
        let lines = self.manifest.trim_start_matches('\u{feff}').lines();
        let lines = lines.map(|line| line.split('#').next().unwrap_or_default());
        let lines = lines.map(|line| line.replace([' ', '\t'], "").replace('\'', "\""));
        let after_head = lines.skip_while(move |line| line != table).skip(1);
        after_head.take_while(|line| !line.starts_with('['))
    }
}
