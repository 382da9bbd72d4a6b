//! Runs Cargo, and reads its messages.

use crate::compile::compiler::{self, program_path};
use crate::rust::cargo::{self, Package};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::json::Json;
use crate::sys::terminal::excerpt;
use std::path::PathBuf;
use std::process::{Command, Output};

/// The start of a manifest of ours, which belongs to no workspace of the user's.
pub const OWN_PACKAGE: &str =
    "[workspace]\n[package]\nname = \"made-by-flood\"\nversion = \"0.0.0\"\n";

/// Cargo's `action`, with the configuration of `package`.
pub fn command(package: &Package, action: &str, message_format: &str) -> Command {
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

pub fn run(cargo: &mut Command, name: &str) -> Result<(Output, Vec<Json>)> {
    let output = compiler::output(cargo, name, "install Rust from https://rustup.rs")?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    let messages = stdout.lines().filter_map(|line| Json::parse(line).ok()).collect();
    Ok((output, messages))
}

pub fn cargo_failure(name: &str, output: &Output) -> Failure {
    let cause = excerpt(&String::from_utf8_lossy(&output.stderr), 12);
    Failure::Refused(format!("Cargo cannot build {name}:\n{cause}"))
}

/// Runs `cargo`, which builds the source called `name`.
pub fn executable(cargo: &mut Command, name: &str, temp_dir: &TempDir) -> Result<PathBuf> {
    let (output, messages) = run(cargo, name)?;
    let built = messages.iter().rev().find_map(|message| message.field("executable").as_text());
    if let Some(built) = built.filter(|_| output.status.success()) {
        // The user may build again while this is being judged.
        let copy = program_path(temp_dir);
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
