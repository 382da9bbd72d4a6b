//! Has Cargo build a solution that belongs to a project.

use super::compiler::{self, program_path, Build};
use crate::rust::cargo::{self, CargoProgram, TargetKind};
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::Scratch;
use crate::sys::json::Json;
use crate::sys::terminal::excerpt;
use std::path::{Path, PathBuf};
use std::process::Command;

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
const TRACE_FLAG: &str = "--cfg=gridflood_trace";

pub fn build(
    program: &CargoProgram,
    source: &Path,
    how: Build,
    scratch: &Scratch,
) -> Result<PathBuf> {
    let name = source.display().to_string();
    let output =
        compiler::output(&mut command(program, how), "install Rust from https://rustup.rs")?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    let messages: Vec<Json> = stdout.lines().filter_map(|line| Json::parse(line).ok()).collect();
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
        let cause = excerpt(&String::from_utf8_lossy(&output.stderr), 12);
        return Err(Failure::Refused(format!("Cargo cannot build {name}:\n{cause}")));
    }
    Err(Failure::DoesNotCompile { name, message })
}

/// A plain build is the user's own `cargo build --release`. The others have other flags, so
/// they get folders of their own, where they outdate nothing.
fn command(program: &CargoProgram, how: Build) -> Command {
    let CargoProgram { package, target } = program;
    let kind = if target.kind == TargetKind::Example { "example" } else { "bin" };
    let mut cargo = cargo::command(&package.folder);
    cargo.args(["build", "--release", "--quiet", "--color=never", "--message-format=json"]);
    cargo.arg(format!("--package={}", package.name)).arg(format!("--{kind}={}", target.name));
    match how {
        Build::Plain => {}
        Build::Debug => {
            cargo.arg("--target-dir").arg(package.build_folder.join("flood-debug"));
            cargo.envs(DEBUG_PROFILE);
        }
        Build::Traced | Build::TracedQuickly => {
            cargo.arg("--target-dir").arg(package.build_folder.join("flood-traced"));
            add_trace_flag(cargo.envs(TRACED_PROFILE));
        }
    }
    cargo
}

/// Cargo takes its flags from the first of these three places that has any.
fn add_trace_flag(cargo: &mut Command) {
    for (variable, separator) in [("CARGO_ENCODED_RUSTFLAGS", "\x1f"), ("RUSTFLAGS", " ")] {
        if let Ok(flags) = std::env::var(variable) {
            let separator = if flags.is_empty() { "" } else { separator };
            cargo.env(variable, format!("{flags}{separator}{TRACE_FLAG}"));
            return;
        }
    }
    cargo.arg(format!("--config=target.'cfg(all())'.rustflags=['{TRACE_FLAG}']"));
}
