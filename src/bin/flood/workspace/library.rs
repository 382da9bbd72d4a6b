//! The gridflood that a solution is built with: its project's, or else the built-in copy.

use super::built_in;
use super::project::Project;
use super::solution::{Location, Solution};
use crate::rust::cargo::{self, Dependency, Listing, Package, TargetKind};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{entries, has_extension};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Hash)]
pub struct Library {
    /// What the project calls it.
    pub name: String,
    /// By path from the package's top.
    pub files: BTreeMap<PathBuf, String>,
}

impl Library {
    pub const ROOT: &'static str = "src/lib.rs";
    pub const NAME: &'static str = "gridflood";

    pub fn of(solution: &Solution) -> Result<Library> {
        let Some(project) = Project::around(&solution.path) else { return Ok(Library::built_in()) };
        if project.is_checkout() {
            return Library::in_folder(&project.root, Library::NAME);
        }
        let package = match solution.cargo_program()? {
            Some(program) => Some(program.package),
            None if solution.location == Location::Disk => project.package(),
            None => None,
        };
        let Some(package) = package else { return Ok(Library::built_in()) };
        if let Some(found) = package.gridflood(TargetKind::Example) {
            return Library::in_folder(&folder_of(found, &package)?, &found.name);
        }
        let others = package.path_packages(TargetKind::Example).unwrap_or_default();
        match others.iter().find_map(|other| other.gridflood(TargetKind::Library)) {
            Some(found) => Library::in_folder(&folder_of(found, &package)?, Library::NAME),
            None => Ok(Library::built_in()),
        }
    }

    /// An older one can still be built, but `flood` can neither bundle nor trace it.
    pub fn check_is_current(&self) -> Result<()> {
        if self.files.values().any(|text| text.contains("gridflood_submitted")) {
            return Ok(());
        }
        let advice = "run `flood init --update`, or update it where Cargo.toml names it";
        Err(Failure::Refused(format!("this project's gridflood is too old for that; {advice}")))
    }

    pub fn built_in() -> Library {
        let files = built_in::under("src").filter(|file| !file.path.starts_with("src/bin/"));
        let files = files.map(|file| (file.path.into(), file.text())).collect();
        Library { name: Library::NAME.into(), files }
    }

    fn in_folder(top: &Path, name: &str) -> Result<Library> {
        let mut library = Library { name: name.into(), files: BTreeMap::new() };
        library.read(top, Path::new("src"))?;
        if !library.files.contains_key(Path::new(Library::ROOT)) {
            let root = top.join(Library::ROOT);
            return Err(Failure::Refused(format!("there is no gridflood at {}", root.display())));
        }
        Ok(library)
    }

    fn read(&mut self, top: &Path, folder: &Path) -> Result<()> {
        for path in entries(&top.join(folder)) {
            let name = folder.join(path.file_name().unwrap_or_default());
            if path.is_dir() && name != Path::new("src/bin") {
                self.read(top, &name)?;
            } else if path.is_file() && has_extension(&path, "rs") {
                self.files.insert(name, std::fs::read_to_string(&path).or_cannot("read", &path)?);
            }
        }
        Ok(())
    }
}

/// Only Cargo knows where it has put a dependency from a registry or a repository.
fn folder_of(gridflood: &Dependency, user: &Package) -> Result<PathBuf> {
    if let Some(folder) = &gridflood.folder {
        return Ok(folder.clone());
    }
    let mut all = cargo::packages(&user.folder, Listing::WithDependencies)?.into_iter();
    let found = all.find(|package| package.name == Library::NAME).map(|package| package.folder);
    found.ok_or_else(|| Failure::Refused(format!("Cargo finds no gridflood for {}", user.name)))
}
