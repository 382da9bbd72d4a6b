//! Builds a bundle against the crates that its judge supplies, in a package of its own.

use super::cargo_call::{command, executable, OWN_PACKAGE};
use crate::compile::compiler;
use crate::rust::cargo::{CargoProgram, Dependency};
use crate::sys::failure::Result;
use crate::sys::files::TempDir;
use crate::sys::json::Json;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Builds the lone file `source` with nothing but `dependencies`, in the versions that `program`
/// has. A dependency may come several times, with different features. Errors are in short form.
pub fn build_with_judge_crates(
    program: &CargoProgram,
    source: &Path,
    edition: &str,
    flags: &[String],
    dependencies: &[&Dependency],
    temp_dir: &TempDir,
) -> Result<PathBuf> {
    let CargoProgram { package, target } = program;
    let (name, path) = (Json::text(&target.name), Json::text(&source.to_string_lossy()));
    let mut manifest = format!("{OWN_PACKAGE}edition = \"{edition}\"\n[[bin]]\nname = {name}\npath = {path}\n[dependencies]\n");
    let mut cargo = command(package, "rustc", "json-diagnostic-short");
    let mut listed = HashSet::new();
    for Dependency { package, requirement, features, .. } in dependencies {
        if listed.insert(package) {
            manifest += &format!("{package} = {requirement}\n");
        }
        cargo.args(features.iter().map(|feature| format!("--features={package}/{feature}")));
    }
    let users = |name| std::fs::read_to_string(package.workspace.join(name)).unwrap_or_default();
    manifest += &patches(&users("Cargo.toml"), &package.workspace);
    temp_dir.write("package/Cargo.lock", users("Cargo.lock"))?;
    cargo.arg("--manifest-path").arg(temp_dir.write("package/Cargo.toml", manifest)?);
    cargo.arg("--target-dir").arg(package.build_folder.join("flood-bundle"));
    // The judge has none of the user's flags.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "");
    cargo.arg("--").args(flags).args(compiler::cargo_stack_flag(&package.folder));
    executable(&mut cargo, &source.display().to_string(), temp_dir)
}

/// The `[patch]` tables of a `manifest` in `folder`, with paths that hold anywhere.
fn patches(manifest: &str, folder: &Path) -> String {
    let mut table = "";
    let mut found = String::new();
    for line in manifest.lines().map(str::trim) {
        if line.starts_with('[') {
            table = line;
        }
        if table.starts_with("[patch") {
            found += &with_whole_path(line, folder).unwrap_or(line.into());
            found.push('\n');
        }
    }
    found
}

/// `line` with its `path = ".."` taken from `folder`, if it has one.
fn with_whole_path(line: &str, folder: &Path) -> Option<String> {
    let mut values = line.match_indices("path").filter_map(|(at, key)| {
        Some((&line[..at], line[at + key.len()..].trim_start().strip_prefix('=')?.trim_start()))
    });
    let (before, value) = values.next()?;
    let (path, after) = value.get(1..)?.split_once(value.chars().next()?)?;
    Some(format!("{before}path = {}{after}", Json::text(&folder.join(path).to_string_lossy())))
}
