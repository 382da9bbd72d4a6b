//! Lists the library, solutions and cases for `flood` to carry, so that it works anywhere.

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
        let ending = path.extension().unwrap_or_default();
        if path.is_dir() && path != Path::new("src/bin/flood") {
            collect(&path, files)?;
        } else if path.is_file() && ["rs", "in", "out", "ans"].iter().any(|kept| ending == *kept) {
            files.extend(path.to_str().map(|path| path.replace(std::path::MAIN_SEPARATOR, "/")));
        }
    }
    Ok(())
}
