//! Has Cargo build a solution that belongs to a project.

mod cargo_call;
mod flags;
mod judge_crates;

pub use judge_crates::build_with_judge_crates;

use super::compiler::{self, Build};
use crate::rust::cargo::{CargoProgram, TargetKind};
use crate::sys::failure::Result;
use crate::sys::files::TempDir;
use cargo_call::{command, executable};
use flags::flags_with;
use std::path::{Path, PathBuf};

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

/// A plain build is the user's own `cargo build --release`. The others have other flags, so they
/// get folders of their own, and never force Cargo to redo the user's build.
pub fn build(
    program: &CargoProgram,
    source: &Path,
    how: Build,
    cfgs: &[&str],
    temp_dir: &TempDir,
) -> Result<PathBuf> {
    let CargoProgram { package, target } = program;
    let kind = if target.kind == TargetKind::Example { "example" } else { "bin" };
    let mut cargo = command(package, "rustc", "json");
    cargo.arg(format!("--package={}", package.name)).arg(format!("--{kind}={}", target.name));
    let (folder, profile) = match how {
        Build::Plain => ("flood", &[][..]),
        Build::Debug => ("flood-debug", &DEBUG_PROFILE[..]),
        Build::Traced | Build::TracedQuickly => ("flood-traced", &TRACED_PROFILE[..]),
    };
    cargo.envs(profile.iter().copied());
    if !cfgs.is_empty() {
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags_with(cfgs, package)?);
    }
    if how != Build::Plain || !cfgs.is_empty() {
        let ending = if cfgs.contains(&compiler::WRITE_THROUGH) { "-through" } else { "" };
        cargo.arg("--target-dir").arg(package.build_folder.join(format!("{folder}{ending}")));
    }
    cargo.args(compiler::cargo_stack_flags(&package.folder));
    executable(&mut cargo, &source.display().to_string(), temp_dir)
}
