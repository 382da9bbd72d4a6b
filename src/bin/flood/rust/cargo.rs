//! What `cargo metadata` says of a project.

use crate::sys::failure::{Context, Failure, Result};
use crate::sys::json::Json;
use crate::sys::terminal::excerpt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone)]
pub struct Package {
    pub name: String,
    pub folder: PathBuf,
    /// Where Cargo puts what it builds.
    pub build_folder: PathBuf,
    pub targets: Vec<CargoTarget>,
    pub dependencies: Vec<Dependency>,
}

#[derive(Clone)]
pub struct CargoTarget {
    pub kind: TargetKind,
    pub name: String,
    pub path: PathBuf,
    pub edition: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TargetKind {
    Binary,
    Example,
    Library,
}

#[derive(Clone)]
pub struct Dependency {
    package: String,
    /// What the code calls it.
    pub name: String,
    /// Unless it comes from a registry or a repository.
    pub folder: Option<PathBuf>,
    is_for_development: bool,
}

/// A binary or an example.
pub struct CargoProgram {
    pub package: Package,
    pub target: CargoTarget,
}

impl CargoProgram {
    pub fn gridflood(&self) -> Option<&Dependency> {
        self.package.gridflood(self.target.kind)
    }
}

/// Which packages to list.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    Workspace,
    /// Slower, and may download them.
    WithDependencies,
}

/// Cargo, or what `CARGO` names, to be run in `folder`, whose configuration then holds.
pub fn command(folder: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(Path::new(".").join(folder)).stdin(Stdio::null());
    command
}

/// The packages of the project in `folder`.
pub fn packages(folder: &Path, listing: Listing) -> Result<Vec<Package>> {
    let mut cargo = command(folder);
    cargo.args(["metadata", "--format-version=1", "--color=never"]);
    cargo.args((listing == Listing::Workspace).then_some("--no-deps"));
    let output = cargo.output().or_cannot("run", "cargo")?;
    crate::sys::os::check_interrupt()?;
    let manifest = folder.join("Cargo.toml");
    if !output.status.success() {
        let message = excerpt(&String::from_utf8_lossy(&output.stderr), 12);
        let manifest = manifest.display();
        return Err(Failure::Refused(format!("Cargo cannot use {manifest}:\n{message}")));
    }
    let metadata = Json::parse(&String::from_utf8_lossy(&output.stdout));
    Ok(read_packages(&metadata.or_cannot("read Cargo's account of", manifest)?))
}

impl Package {
    pub fn library(&self) -> Option<&CargoTarget> {
        self.targets.iter().find(|target| target.kind == TargetKind::Library)
    }

    /// The dependencies that a target of this `kind` can use.
    pub fn dependencies_of(&self, kind: TargetKind) -> impl Iterator<Item = &Dependency> {
        let usable = move |it: &&Dependency| !it.is_for_development || kind == TargetKind::Example;
        self.dependencies.iter().filter(usable)
    }

    pub fn gridflood(&self, kind: TargetKind) -> Option<&Dependency> {
        self.dependencies_of(kind).find(|dependency| dependency.package == "gridflood")
    }
}

fn read_packages(metadata: &Json) -> Vec<Package> {
    let read = |package: &Json| Package {
        name: text(package, "name"),
        folder: Path::new(&text(package, "manifest_path")).with_file_name(""),
        build_folder: text(metadata, "target_directory").into(),
        targets: list(package, "targets").filter_map(read_target).collect(),
        dependencies: list(package, "dependencies").filter_map(read_dependency).collect(),
    };
    list(metadata, "packages").map(read).collect()
}

fn read_target(target: &Json) -> Option<CargoTarget> {
    let kind = list(target, "kind").find_map(|kind| match kind.as_text()? {
        "bin" => Some(TargetKind::Binary),
        "example" => Some(TargetKind::Example),
        "lib" | "rlib" => Some(TargetKind::Library),
        _ => None,
    })?;
    Some(CargoTarget {
        kind,
        name: text(target, "name"),
        path: text(target, "src_path").into(),
        edition: text(target, "edition"),
    })
}

fn read_dependency(dependency: &Json) -> Option<Dependency> {
    let kind = text(dependency, "kind");
    let package = text(dependency, "name");
    (kind != "build").then(|| Dependency {
        name: crate_name(dependency.field("rename").as_text().unwrap_or(&package)),
        package,
        folder: dependency.field("path").as_text().map(PathBuf::from),
        is_for_development: kind == "dev",
    })
}

/// What the code calls a package.
pub fn crate_name(package: &str) -> String {
    package.replace('-', "_")
}

fn text(object: &Json, field: &str) -> String {
    object.field(field).as_text().unwrap_or_default().into()
}

fn list<'a>(object: &'a Json, field: &str) -> impl Iterator<Item = &'a Json> {
    object.field(field).as_list().unwrap_or_default().iter()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_development_dependency_serves_examples_alone() {
        let metadata = r#"{"target_directory": "/p/target", "packages": [{
            "name": "p", "manifest_path": "/p/Cargo.toml",
            "targets": [{"kind": ["custom-build"]}, {"kind": ["cdylib", "rlib"], "name": "p"}],
            "dependencies": [{"name": "gridflood", "rename": "grid-lib", "kind": "dev"}]}]}"#;
        let package = read_packages(&Json::parse(metadata).unwrap()).remove(0);
        assert_eq!(package.folder, Path::new("/p"));
        assert_eq!(package.targets.len(), 1);
        assert!(package.library().is_some() && package.gridflood(TargetKind::Binary).is_none());
        assert_eq!(package.gridflood(TargetKind::Example).unwrap().name, "grid_lib");
    }
}
