//! Asks Cargo which flags a project gives to rustc.

use super::cargo_call::{cargo_failure, command, run, OWN_PACKAGE};
use crate::rust::cargo::Package;
use crate::sys::failure::Result;
use crate::sys::files;
use crate::sys::json::Json;

/// Cargo tells a build script the flags that it has gathered from all of its settings.
const FLAGS_SCRIPT: &str = r#"fn main() {
    println!("cargo:rustc-env=FLAGS={}", std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap());
}"#;
const FLAG_SEPARATOR: &str = "\x1f";

/// The user's flags for rustc, and the `added` ones. Cargo takes flags from only one of four
/// places, so a flag that was simply added could hide the user's.
pub fn flags_with(added: &[&str], package: &Package) -> Result<String> {
    let folder = package.build_folder.join("flood-flags");
    for (name, text) in
        [("Cargo.toml", OWN_PACKAGE), ("build.rs", FLAGS_SCRIPT), ("src/lib.rs", "")]
    {
        files::update(&folder.join(name), text.as_bytes())?;
    }
    let mut cargo = command(package, "check", "json");
    cargo.arg("--manifest-path").arg(folder.join("Cargo.toml"));
    let (output, messages) =
        run(cargo.arg("--target-dir").arg(folder.join("target")), &package.name)?;
    let value = |message: &Json| {
        Some(message.field("env").as_list()?.first()?.as_list()?.get(1)?.as_text()?.to_string())
    };
    match messages.iter().find_map(value) {
        Some(flags) if flags.is_empty() => Ok(added.join(FLAG_SEPARATOR)),
        Some(flags) => Ok([&[&*flags], added].concat().join(FLAG_SEPARATOR)),
        None => Err(cargo_failure(&package.name, &output)),
    }
}
