//! Runs Cargo, and reads its messages.

use crate::compile::compiler::{self, program_path};
use crate::rust::cargo::{self, Package};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::json::Json;
use crate::sys::terminal::excerpt;
use std::path::PathBuf;
use std::process::Command;

/// The start of a manifest of ours, which belongs to no workspace of the user's.
pub const OWN_PACKAGE: &str =
    "[workspace]\n[package]\nname = \"made-by-flood\"\nversion = \"0.0.0\"\n";

/// Cargo's `action`, with the configuration of `package`.
pub fn command(package: &Package, action: &str, format: &str) -> Command {
    let mut cargo = cargo::command(&package.folder);
    cargo.args([action, "--release", "--quiet", "--color=never", "--message-format", format]);
    cargo
}

/// Runs `cargo`, which builds the source called `name`.
pub fn messages(cargo: &mut Command, name: &str) -> Result<Vec<Json>> {
    let output = compiler::output(cargo, name, "install Rust from https://rustup.rs")?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    let messages = Vec::from_iter(stdout.lines().filter_map(|line| Json::parse(line).ok()));
    if output.status.success() {
        return Ok(messages);
    }
    let diagnostics = messages.iter().map(|message| message.field("message"));
    let errors = diagnostics.filter(|it| it.text_of("level") == "error");
    let message: String = errors.map(|error| error.text_of("rendered")).collect();
    if message.is_empty() {
        let cause = excerpt(&String::from_utf8_lossy(&output.stderr), 12);
        return Err(Failure::Refused(format!("Cargo cannot build {name}:\n{cause}")));
    }
    Err(Failure::DoesNotCompile { name: name.into(), message })
}

/// The program that `cargo` builds. It is a copy, since the user may build again while it runs.
pub fn executable(cargo: &mut Command, name: &str, temp_dir: &TempDir) -> Result<PathBuf> {
    let messages = messages(cargo, name)?;
    let built = messages.iter().rev().find_map(|message| message.field("executable").as_text());
    let copy = program_path(temp_dir);
    std::fs::copy(built.unwrap_or_default(), &copy).or_cannot("write", &copy).map(|_| copy)
}
