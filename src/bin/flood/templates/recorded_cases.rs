//! Judges every variant of every solution on its cases in `testdata/NAME/`, as `flood test` does.
//! `flood init` wrote this, and there is no list to edit.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Where `flood` was when it wrote this file.
const FLOOD: &str = "WHERE FLOOD IS";

#[test]
fn every_solution_passes_its_recorded_cases() {
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR")).expect("the project is there");
    let solutions = solutions();
    if solutions.is_empty() {
        return tell("there is no solution yet; start one with flood new NAME");
    }
    let flood = flood();
    let mut failed = Vec::new();
    for solution in solutions {
        let mut test = Command::new(&flood);
        test.arg("test").arg(&solution);
        test.args(["--all-variants", "--subfolders"]);
        let output = test.output().expect("flood runs");
        if output.status.success() {
            tell(&format!("{} ... ok", solution.display()));
        } else {
            tell(&format!("{} ... FAILED", solution.display()));
            println!("{}", String::from_utf8_lossy(&output.stdout));
            println!("{}", String::from_utf8_lossy(&output.stderr));
            failed.push(solution);
        }
    }
    assert!(failed.is_empty(), "not accepted: {failed:?}");
}

/// Those in `src/bin/`, and those to which `Cargo.toml` gives a `[[bin]]` with a path.
fn solutions() -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in std::fs::read_dir("src/bin").into_iter().flatten().flatten() {
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.extend([entry.path(), entry.path().join("main.rs")]);
        }
    }
    let manifest = std::fs::read_to_string("Cargo.toml").expect("the project has a manifest");
    let mut table = "";
    for line in manifest.lines().map(str::trim) {
        if line.starts_with('[') {
            table = line;
        } else if table.starts_with("[[bin]]") && line.starts_with("path") {
            paths.extend(line.split(['"', '\'']).nth(1).map(PathBuf::from));
        }
    }
    let is_rust = |path: &Path| path.extension().is_some_and(|ending| ending == "rs");
    paths.retain(|path| path.is_file() && is_rust(path));
    paths.sort();
    paths.dedup();
    paths
}

fn flood() -> OsString {
    let places = match std::env::var_os("FLOOD") {
        Some(named) => vec![named],
        None => vec![FLOOD.into(), "flood".into()],
    };
    let is_flood = |place: &&OsString| {
        let version = Command::new(place).arg("--version").output();
        version.is_ok_and(|version| version.stdout.starts_with(b"flood "))
    };
    let advice = "put it on the PATH, or set FLOOD to its path";
    match places.iter().find(is_flood) {
        Some(place) => place.clone(),
        None => panic!("cannot find flood (tried {places:?}); {advice}"),
    }
}

/// Unlike `eprintln!`, this shows when the test passes too.
fn tell(line: &str) {
    let _ = writeln!(std::io::stderr(), "{line}");
}
