//! Has Cargo build a solution that belongs to a project.

mod cargo_call;
mod findings;
mod flags;
mod judge_crates;

pub use findings::CargoFindings;
pub use judge_crates::build_with_judge_crates;

use super::compiler::{self, Build};
use crate::rust::cargo::CargoProgram;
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
    cfgs: &[String],
    temp_dir: &TempDir,
) -> Result<PathBuf> {
    let package = &program.package;
    let mut cargo = command(package, "rustc", "json");
    cargo.args(program.selection());
    let (folder, profile) = match how {
        Build::Plain => ("flood", &[][..]),
        Build::Debug => ("flood-debug", &DEBUG_PROFILE[..]),
        Build::Traced | Build::TracedQuickly => ("flood-traced", &TRACED_PROFILE[..]),
    };
    cargo.envs(profile.iter().copied());
    if !cfgs.is_empty() {
        let flags = Vec::from_iter(cfgs.iter().map(|name| format!("--cfg={name}")));
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags_with(&flags, package)?);
    }
    if how != Build::Plain || !cfgs.is_empty() {
        cargo.arg("--target-dir").arg(package.build_folder.join(folder).join(cfgs.join("-")));
    }
    cargo.arg("--").args(compiler::cargo_stack_flag(&package.folder));
    executable(&mut cargo, &source.display().to_string(), temp_dir)
}
