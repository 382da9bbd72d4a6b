//! Lists the library, solutions and cases for `flood` to carry, so that it works anywhere.

#[path = "src/bin/flood/workspace/endings.rs"]
mod endings;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut files = Vec::new();
    for folder in ["src", "testdata"] {
        println!("cargo:rerun-if-changed={folder}");
        collect(Path::new(folder), &mut files)?;
    }
    files.sort();
    let entry = |path: &String| {
        let bytes =
            format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))");
        format!("File {{ path: {path:?}, bytes: {bytes} }},\n")
    };
    let list = format!("&[\n{}]", files.iter().map(entry).collect::<String>());
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("built_in.rs"), list)
}

fn collect(folder: &Path, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() && is_carried_folder(&path) {
            collect(&path, files)?;
        } else if path.is_file() && is_carried_file(&path) {
            files.extend(path.to_str().map(|path| path.replace(std::path::MAIN_SEPARATOR, "/")));
        }
    }
    Ok(())
}

/// The examples are not built in, so neither are their cases.
fn is_carried_folder(path: &Path) -> bool {
    match path.strip_prefix("testdata").ok().and_then(|inner| inner.iter().next()) {
        Some(exercise) => Path::new("src/bin").join(exercise).with_extension("rs").is_file(),
        None => path != Path::new("src/bin/flood"),
    }
}

fn is_carried_file(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    let is_case = [endings::INPUT]
        .iter()
        .chain(&endings::ANSWERS)
        .any(|kept| ending.eq_ignore_ascii_case(kept));
    let is_source =
        path.starts_with("src") || path.file_stem().is_some_and(|stem| stem == endings::CHECKER);
    is_case || (is_source && ending == "rs")
}
