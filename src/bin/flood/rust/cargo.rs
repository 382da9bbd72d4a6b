//! What `cargo metadata` says of a project.

use crate::sys::failure::{Context, Failure, Result};
use crate::sys::json::Json;
use crate::sys::terminal::{excerpt, Progress};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone)]
pub struct Package {
    pub name: String,
    pub folder: PathBuf,
    /// Where Cargo puts what it builds.
    pub build_folder: PathBuf,
    /// The folder of the workspace's manifest and lock file.
    pub workspace: PathBuf,
    pub targets: Vec<CargoTarget>,
    pub dependencies: Vec<Dependency>,
    /// Whether it has features or a build script, which may change what its code means.
    pub has_settings: bool,
}

#[derive(Clone)]
pub struct CargoTarget {
    pub kind: TargetKind,
    pub name: String,
    pub path: PathBuf,
    pub edition: String,
    /// The problem's address, as cargo-compete keeps it in the manifest.
    pub link: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TargetKind {
    Binary,
    Example,
    Library,
}

#[derive(Clone)]
pub struct Dependency {
    pub package: String,
    /// What the code calls it, unless its library has a name of its own and it is not renamed.
    pub name: String,
    pub is_renamed: bool,
    /// Unless it comes from a registry or a repository.
    pub folder: Option<PathBuf>,
    /// Where it comes from and in which version, as a value for another manifest.
    pub requirement: String,
    pub features: Vec<String>,
    is_for_development: bool,
}

impl Dependency {
    pub fn is_gridflood(&self) -> bool {
        self.package == "gridflood"
    }
}

/// A binary or an example.
pub struct CargoProgram {
    pub package: Package,
    pub target: CargoTarget,
}

impl CargoProgram {
    pub fn path_packages(&self) -> Result<Vec<Package>> {
        self.package.path_packages(self.target.kind)
    }

    /// The arguments that make Cargo build it.
    pub fn selection(&self) -> [String; 2] {
        let kind = if self.target.kind == TargetKind::Example { "example" } else { "bin" };
        [format!("--package={}", self.package.name), format!("--{kind}={}", self.target.name)]
    }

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
    let output =
        Progress::during("waiting for Cargo", || cargo.output()).or_cannot("run", "cargo")?;
    crate::sys::os::check_interrupt()?;
    let manifest = folder.join("Cargo.toml");
    if !output.status.success() {
        let message = excerpt(&String::from_utf8_lossy(&output.stderr), 12);
        let manifest = manifest.display();
        return Err(Failure::Refused(format!("Cargo cannot use {manifest}:\n{message}")));
    }
    let metadata = Json::parse(&String::from_utf8_lossy(&output.stdout));
    Ok(read_packages(&metadata.or_cannot("read what Cargo says about", manifest)?))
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

    /// The packages that a target of this `kind` has by path, also through others, but gridflood.
    pub fn path_packages(&self, kind: TargetKind) -> Result<Vec<Package>> {
        let folders = |package: &Package, kind| -> Vec<PathBuf> {
            let others = package.dependencies_of(kind).filter(|it| !it.is_gridflood());
            others.filter_map(|dependency| dependency.folder.clone()).collect()
        };
        let mut wanted = folders(self, kind);
        // Cargo lists a whole workspace at once.
        let mut listed: Vec<Package> = Vec::new();
        let mut found: Vec<Package> = Vec::new();
        while let Some(folder) = wanted.pop() {
            let is_it = |package: &Package| package.folder == folder;
            if !listed.iter().any(is_it) {
                // It fails in a package that lies in a workspace's folder but is no member.
                let by_itself = packages(&folder, Listing::Workspace);
                listed.extend(
                    by_itself.or_else(|_| packages(&self.folder, Listing::WithDependencies))?,
                );
            }
            if let Some(package) = listed.iter().find(|it| is_it(it) && !found.iter().any(is_it)) {
                wanted.extend(folders(package, TargetKind::Library));
                found.push(package.clone());
            }
        }
        Ok(found)
    }

    pub fn gridflood(&self, kind: TargetKind) -> Option<&Dependency> {
        self.dependencies_of(kind).find(|dependency| dependency.is_gridflood())
    }
}

fn read_packages(metadata: &Json) -> Vec<Package> {
    let read = |package: &Json| Package {
        name: package.text_of("name"),
        folder: Path::new(&package.text_of("manifest_path")).with_file_name(""),
        build_folder: metadata.text_of("target_directory").into(),
        workspace: metadata.text_of("workspace_root").into(),
        targets: package.list("targets").filter_map(|it| read_target(it, package)).collect(),
        dependencies: package.list("dependencies").filter_map(read_dependency).collect(),
        has_settings: matches!(package.field("features"), Json::Fields(all) if !all.is_empty())
            || package.list("targets").any(|it| it.text_of("name").starts_with("build-script-")),
    };
    metadata.list("packages").map(read).collect()
}

fn read_target(target: &Json, package: &Json) -> Option<CargoTarget> {
    let kind = target.list("kind").find_map(|kind| match kind.as_text()? {
        "bin" => Some(TargetKind::Binary),
        "example" => Some(TargetKind::Example),
        "lib" | "rlib" => Some(TargetKind::Library),
        _ => None,
    })?;
    let name = target.text_of("name");
    let table = if kind == TargetKind::Example { "example" } else { "bin" };
    Some(CargoTarget {
        kind,
        link: problem_link(package.field("metadata").field("cargo-compete").field(table), &name),
        name,
        path: target.text_of("src_path").into(),
        edition: target.text_of("edition"),
    })
}

/// Older versions of cargo-compete give the target's name in a field, and the link in a table.
fn problem_link(problems: &Json, target: &str) -> Option<String> {
    let Json::Fields(problems) = problems else { return None };
    let mut problems = problems.iter();
    let (_, found) =
        problems.find(|(key, it)| it.field("name").as_text().unwrap_or(key) == target)?;
    let problem = found.field("problem");
    problem.as_text().or(problem.field("url").as_text()).map(String::from)
}

fn read_dependency(dependency: &Json) -> Option<Dependency> {
    let kind = dependency.text_of("kind");
    let package = dependency.text_of("name");
    let rename = dependency.field("rename").as_text();
    (kind != "build").then(|| Dependency {
        name: crate_name(rename.unwrap_or(&package)),
        is_renamed: rename.is_some(),
        requirement: requirement(dependency),
        features: dependency.list("features").filter_map(Json::as_text).map(String::from).collect(),
        package,
        folder: dependency.field("path").as_text().map(PathBuf::from),
        is_for_development: kind == "dev",
    })
}

/// JSON writes a text as TOML does.
fn requirement(dependency: &Json) -> String {
    let keys = [("version", "req"), ("path", "path"), ("registry-index", "registry")];
    let given = keys.into_iter().filter(|(_, field)| dependency.field(field).as_text().is_some());
    let mut pairs =
        Vec::from_iter(given.map(|(key, it)| format!("{key} = {}", dependency.field(it))));
    // Such as `git+https://host/name?branch=main`.
    if let Some(source) = dependency.text_of("source").strip_prefix("git+") {
        let (address, query) = source.split_once('?').unwrap_or((source, ""));
        let settings = [("git", address)].into_iter().chain(query.split_once('='));
        pairs.extend(settings.map(|(key, value)| format!("{key} = {}", Json::text(value))));
    }
    format!("{{ {} }}", pairs.join(", "))
}

/// What the code calls a package.
pub fn crate_name(package: &str) -> String {
    package.replace('-', "_")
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

    #[test]
    fn both_forms_of_cargo_competes_link_are_read() {
        let problems = r#"{"abc-a": {"alias": "a", "problem": "https://new"},
            "b": {"name": "abc-b", "problem": {"platform": "atcoder", "url": "https://old"}}}"#;
        let link = |target| problem_link(&Json::parse(problems).unwrap(), target);
        assert_eq!(link("abc-a").unwrap(), "https://new");
        assert_eq!(link("abc-b").unwrap(), "https://old");
        assert_eq!(link("b"), None);
    }
}
