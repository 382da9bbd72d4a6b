//! Has Cargo build a solution that belongs to a project.

use super::compiler::{self, program_path, Build};
use crate::rust::cargo::{self, CargoProgram, Dependency, Package, TargetKind};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::{self, Scratch};
use crate::sys::json::Json;
use crate::sys::terminal::excerpt;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const DEBUG_PROFILE: [(&str, &str); 5] = [
    ("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true"),
    ("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "true"),
    ("CARGO_PROFILE_RELEASE_DEBUG", "line-tables-only"),
    ("CARGO_PROFILE_RELEASE_STRIP", "none"),
    ("CARGO_PROFILE_RELEASE_LTO", "false"),
];
/// Tracing catches the panics of the closures that it tries.
const TRACED_PROFILE: [(&str, &str); 2] =
    [("CARGO_PROFILE_RELEASE_PANIC", "unwind"), ("CARGO_PROFILE_RELEASE_LTO", "false")];
/// Cargo tells a build script the flags that it has gathered from all of its settings.
const FLAGS_SCRIPT: &str = r#"fn main() {
    println!("cargo:rustc-env=FLAGS={}", std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap());
}"#;
const TRACE_FLAG: &str = "--cfg=gridflood_trace";
const FLAG_SEPARATOR: char = '\x1f';
/// The start of a manifest of ours, which belongs to no workspace of the user's.
const OWN_PACKAGE: &str = "[workspace]\n[package]\nname = \"made-by-flood\"\nversion = \"0.0.0\"\n";

/// A plain build is the user's own `cargo build --release`. The others have other flags, so
/// they get folders of their own, where they outdate nothing.
pub fn build(
    program: &CargoProgram,
    source: &Path,
    how: Build,
    scratch: &Scratch,
) -> Result<PathBuf> {
    let CargoProgram { package, target } = program;
    let kind = if target.kind == TargetKind::Example { "example" } else { "bin" };
    let mut cargo = command(package, "rustc", "json");
    cargo.arg(format!("--package={}", package.name)).arg(format!("--{kind}={}", target.name));
    match how {
        Build::Plain => {}
        Build::Debug => {
            cargo.arg("--target-dir").arg(package.build_folder.join("flood-debug"));
            cargo.envs(DEBUG_PROFILE);
        }
        Build::Traced | Build::TracedQuickly => {
            cargo.arg("--target-dir").arg(package.build_folder.join("flood-traced"));
            cargo.envs(TRACED_PROFILE).env("CARGO_ENCODED_RUSTFLAGS", traced_flags(package)?);
        }
    }
    cargo.args(compiler::cargo_stack_flags(&package.folder));
    executable(&mut cargo, &source.display().to_string(), scratch)
}

/// Builds the lone file `source` with nothing but `dependencies`, in the versions that `program`
/// has. A dependency may come several times, with different features. Errors are in short form.
pub fn build_beside(
    program: &CargoProgram,
    source: &Path,
    edition: &str,
    dependencies: &[&Dependency],
    scratch: &Scratch,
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
    scratch.write("package/Cargo.lock", users("Cargo.lock"))?;
    cargo.arg("--manifest-path").arg(scratch.write("package/Cargo.toml", manifest)?);
    cargo.arg("--target-dir").arg(package.build_folder.join("flood-bundle"));
    // The judge has none of the user's flags.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "");
    cargo.args(compiler::cargo_stack_flags(&package.folder));
    executable(&mut cargo, &source.display().to_string(), scratch)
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

/// The user's flags for rustc, and the one for tracing. Cargo takes flags from only one of four
/// places, so a flag that was simply added could hide the user's.
fn traced_flags(package: &Package) -> Result<String> {
    let folder = package.build_folder.join("flood-traced/flags");
    for (name, text) in
        [("Cargo.toml", OWN_PACKAGE), ("build.rs", FLAGS_SCRIPT), ("src/lib.rs", "")]
    {
        let path = folder.join(name);
        if std::fs::read(&path).map_or(true, |old| old != text.as_bytes()) {
            files::make_parent(&path)?;
            files::replace(&path, text.as_bytes())?;
        }
    }
    let mut cargo = command(package, "check", "json");
    cargo.arg("--manifest-path").arg(folder.join("Cargo.toml"));
    let (output, messages) = run(cargo.arg("--target-dir").arg(folder.join("target")))?;
    let value = |message: &Json| {
        Some(message.field("env").as_list()?.first()?.as_list()?.get(1)?.as_text()?.to_string())
    };
    match messages.iter().find_map(value) {
        Some(flags) if flags.is_empty() => Ok(TRACE_FLAG.into()),
        Some(flags) => Ok(format!("{flags}{FLAG_SEPARATOR}{TRACE_FLAG}")),
        None => Err(cargo_failure(&package.name, &output)),
    }
}

/// Cargo's `action`, with the configuration of `package`.
fn command(package: &Package, action: &str, message_format: &str) -> Command {
    let mut cargo = cargo::command(&package.folder);
    cargo.args([
        action,
        "--release",
        "--quiet",
        "--color=never",
        "--message-format",
        message_format,
    ]);
    cargo
}

fn run(cargo: &mut Command) -> Result<(Output, Vec<Json>)> {
    let output = compiler::output(cargo, "install Rust from https://rustup.rs")?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    let messages = stdout.lines().filter_map(|line| Json::parse(line).ok()).collect();
    Ok((output, messages))
}

fn cargo_failure(name: &str, output: &Output) -> Failure {
    let cause = excerpt(&String::from_utf8_lossy(&output.stderr), 12);
    Failure::Refused(format!("Cargo cannot build {name}:\n{cause}"))
}

/// Runs `cargo`, which builds the source called `name`.
fn executable(cargo: &mut Command, name: &str, scratch: &Scratch) -> Result<PathBuf> {
    let (output, messages) = run(cargo)?;
    let built = messages.iter().rev().find_map(|message| message.field("executable").as_text());
    if let Some(built) = built.filter(|_| output.status.success()) {
        // The user may build again while this is being judged.
        let copy = program_path(scratch);
        return std::fs::copy(built, &copy).or_cannot("write", &copy).map(|_| copy);
    }
    let diagnostics = messages.iter().map(|message| message.field("message"));
    let errors = diagnostics.filter(|it| it.field("level").as_text() == Some("error"));
    let message: String = errors.filter_map(|error| error.field("rendered").as_text()).collect();
    compiler::check_machine("rustc", &message)?;
    if message.is_empty() {
        return Err(cargo_failure(name, &output));
    }
    Err(Failure::DoesNotCompile { name: name.into(), message })
}
