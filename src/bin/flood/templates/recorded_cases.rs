//! Judges every variant of every solution on its cases in `testdata/NAME/`, as `flood test` does.
//! `flood init` wrote this. There is no list to edit: `main` makes a test of each solution, and
//! `cargo test --test samples NAME` runs one.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

/// Where `flood` was when it wrote this file.
const FLOOD: &str = "WHERE FLOOD IS";

/// Takes the arguments of Rust's own tests, and prints as they do.
fn main() -> ExitCode {
    let mut args = std::env::args().skip(1);
    let (mut flags, mut wanted, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--skip" => skipped.extend(args.next()),
            "--test-threads" | "--color" | "--format" => drop(args.next()),
            _ if arg.starts_with('-') => flags.push(arg),
            _ => wanted.push(arg),
        }
    }
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let mut chosen = solutions();
    chosen.retain(|solution| {
        let name = name_of(solution);
        let fits = |part: &String| name == *part || (!has("--exact") && name.contains(part));
        let is_wanted = wanted.is_empty() || wanted.iter().any(fits);
        is_wanted && !skipped.iter().any(fits) && !has("--ignored")
    });
    if has("--list") {
        chosen.iter().for_each(|solution| println!("{}: test", name_of(solution)));
    } else if failures(&chosen) > 0 {
        return ExitCode::from(101);
    }
    ExitCode::SUCCESS
}

/// Cargo runs this instead of `main`, unless `Cargo.toml` gives this file `harness = false`.
#[test]
fn every_solution_passes_its_recorded_cases() {
    assert_eq!(failures(&solutions()), 0);
}

/// Judges the solutions, and counts those that fail.
fn failures(solutions: &[PathBuf]) -> usize {
    println!("\nrunning {} tests", solutions.len());
    let mut failed = 0;
    for solution in solutions {
        let mut test = Command::new(flood());
        test.arg("test").arg(solution).args(["--all-variants", "--subfolders"]);
        let output = test.output().expect("flood runs");
        if output.status.success() {
            println!("test {} ... ok", name_of(solution));
        } else {
            let report = brief(&String::from_utf8_lossy(&output.stdout));
            let notes = String::from_utf8_lossy(&output.stderr);
            println!("test {} ... FAILED\n{report}\n{notes}", name_of(solution));
            failed += 1;
        }
    }
    let result = if failed == 0 { "ok" } else { "FAILED" };
    println!("\ntest result: {result}. {} passed; {failed} failed\n", solutions.len() - failed);
    failed
}

fn name_of(solution: &Path) -> String {
    let folder = solution.parent().filter(|_| solution.ends_with("main.rs"));
    folder.unwrap_or(solution).file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Those in `src/bin/`, and those to which `Cargo.toml` gives a `[[bin]]` with a path.
fn solutions() -> Vec<PathBuf> {
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR")).expect("the project is there");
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
