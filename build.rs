//! Lists the library, solutions and cases for `flood` to carry, so that it works anywhere. It also
//! lists the exercises, so that `tests/samples.rs` has a test for each.
//!
//! Cargo compiles every target again when a watched folder changes. So only a release build
//! carries the cases, and `cargo test` compiles nothing after a new case.

#[path = "src/bin/flood/workspace/carried.rs"]
mod carried;
#[path = "src/bin/flood/workspace/endings.rs"]
mod endings;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut folders = vec!["src"];
    if env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
        println!("cargo:rustc-env=GRIDFLOOD_CASES_ON_DISK=1");
    } else {
        folders.push(carried::CASES);
    }
    let mut entries = String::new();
    for folder in folders {
        println!("cargo:rerun-if-changed={folder}");
        entries.extend(carried::list(Path::new("."), folder)?.iter().map(|path| entry(path)));
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("built_in.rs"), format!("&[\n{entries}]"))?;
    println!("cargo:rerun-if-changed=examples");
    fs::write(folder.join("samples.rs"), tests_for("src/bin")? + &tests_for("examples")?)
}

fn tests_for(folder: &str) -> io::Result<String> {
    let mut tests = String::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_program =
            path.extension().is_some_and(|it| it == "rs") || path.join("main.rs").is_file();
        if is_program && name != "flood" && !name.starts_with('.') {
            let lead =
                if name.starts_with(|first: char| first.is_ascii_digit()) { "_" } else { "r#" };
            let function = name.replace(|letter: char| !letter.is_alphanumeric(), "_");
            tests += &format!(
                "#[test]\n#[allow(non_snake_case)]\nfn {lead}{function}() {{ check({name:?}) }}\n"
            );
        }
    }
    Ok(tests)
}

fn entry(path: &str) -> String {
    let bytes = format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))");
    format!("File {{ path: {path:?}, bytes: {bytes} }},\n")
}
