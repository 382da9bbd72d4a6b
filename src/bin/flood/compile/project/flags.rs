//! Asks Cargo which flags a project gives to rustc.

use super::cargo_call::{command, messages, OWN_PACKAGE};
use crate::rust::cargo::Package;
use crate::sys::failure::Result;
use crate::sys::files;

/// Cargo tells a build script the flags that it has gathered from all of its settings.
const FLAGS_SCRIPT: &str = r#"fn main() {
    println!("cargo:rustc-env=FLAGS={}", std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap());
}"#;
const FLAG_SEPARATOR: &str = "\x1f";

/// The user's flags for rustc, and the `added` ones. Cargo takes flags from only one of four
/// places, so a flag that was simply added could hide the user's.
pub fn flags_with(added: &[String], package: &Package) -> Result<String> {
    let folder = package.build_folder.join("flood-flags");
    for (name, text) in
        [("Cargo.toml", OWN_PACKAGE), ("build.rs", FLAGS_SCRIPT), ("src/lib.rs", "")]
    {
        files::update(&folder.join(name), text.as_bytes())?;
    }
    let mut cargo = command(package, "check", "json");
    cargo.arg("--manifest-path").arg(folder.join("Cargo.toml"));
    let reports = messages(cargo.arg("--target-dir").arg(folder.join("target")), &package.name)?;
    let variable = reports.iter().find_map(|report| report.list("env").next()?.as_list());
    let users = variable.and_then(|pair| pair.get(1)?.as_text()).filter(|flags| !flags.is_empty());
    let all = users.into_iter().chain(added.iter().map(String::as_str));
    Ok(Vec::from_iter(all).join(FLAG_SEPARATOR))
}
