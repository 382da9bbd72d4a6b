//! Which files of the checkout `flood` carries. `build.rs` reads this too.

use super::endings::{ANSWERS, CHECKER, INPUT};
use std::path::{Path, PathBuf};
use std::{fs, io};

pub const CASES: &str = "testdata";

/// The carried files in `folder` and below, in order. Paths start at `checkout`, and use `/`.
pub fn list(checkout: &Path, folder: &str) -> io::Result<Vec<String>> {
    let mut files: Vec<String> = Vec::new();
    let mut folders = vec![PathBuf::from(folder)];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(checkout.join(&folder))? {
            let entry = entry?;
            let path = folder.join(entry.file_name());
            if entry.path().is_dir() && is_carried_folder(checkout, &path) {
                folders.push(path);
            } else if entry.path().is_file() && is_carried_file(&path) {
                files.extend(path.to_str().map(|it| it.replace(std::path::MAIN_SEPARATOR, "/")));
            }
        }
    }
    files.sort();
    Ok(files)
}

/// The examples are not built in, so neither are their cases.
fn is_carried_folder(checkout: &Path, path: &Path) -> bool {
    match path.strip_prefix(CASES).ok().and_then(|inner| inner.iter().next()) {
        Some(exercise) => checkout.join("src/bin").join(exercise).with_extension("rs").is_file(),
        None => path != Path::new("src/bin/flood"),
    }
}

fn is_carried_file(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    let is_case = [INPUT].iter().chain(&ANSWERS).any(|kept| ending.eq_ignore_ascii_case(kept));
    let is_source = path.starts_with("src") || path.file_stem().is_some_and(|stem| stem == CHECKER);
    is_case || (is_source && ending == "rs")
}
