//! Runs every `testdata/<exercise>/<case>.in` through every variant of its solution.
//!
//! `flood test` is the judge, so that a checker among the cases counts here too.

mod common;

use common::desk::Desk;
use common::{binary, root, variants, Ran};
use std::fs;
use std::path::Path;

/// This checks answers. Speed is measured elsewhere.
const TIME_LIMIT: &str = "30";

#[test]
fn recorded_cases() {
    let entries = fs::read_dir(root().join("testdata")).unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = entries.filter(|path| path.is_dir()).collect();
    let failures: Vec<String> = folders.iter().flat_map(|folder| failures_in(folder)).collect();
    assert!(!folders.is_empty(), "testdata/ is empty");
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n"));
}

#[test]
fn a_wrong_or_missing_answer_is_reported() {
    let desk = Desk::new();
    desk.write("maze/deeper/wrong.in", "1 2\n00\n").write("maze/deeper/wrong.out", "3\n");
    desk.write("maze/right.in", "1 2\n00\n").write("maze/right.out", "\u{feff}2 \r\n\r\n");
    desk.write("maze/alone.in", "1 1\n0\n").write("nobody/1.in", "");
    let failures = failures_in(&desk.path.join("maze"));
    assert_eq!(failures.len(), variants("maze").len());
    for said in ["no alone.out", "WA   deeper/wrong", "expected  3", "1 of 3 passed"] {
        assert!(failures[1].contains(said), "{}", failures[1]);
    }
    assert_eq!(failures_in(&desk.path.join("nobody")), ["nobody has cases, but no solution"]);
}

/// The report of each variant that fails.
fn failures_in(folder: &Path) -> Vec<String> {
    let name = &*folder.file_name().unwrap().to_string_lossy();
    let source_in = |place: &str| {
        let files = [format!("{place}/{name}.rs"), format!("{place}/{name}/main.rs")];
        files.map(|file| root().join(file)).into_iter().find(|path| path.is_file())
    };
    let runs: Vec<Ran> = match (source_in("src/bin"), source_in("examples")) {
        (Some(source), _) => {
            let commands = commands_of(name, &source);
            commands.iter().map(|command| judge(&source, folder, &["-c", command])).collect()
        }
        // Cargo builds the examples only for a whole `cargo test`, so flood builds them here.
        (None, Some(source)) => vec![judge(&source, folder, &["--all-variants", "--debug"])],
        (None, None) => return vec![format!("{name} has cases, but no solution")],
    };
    runs.into_iter().filter(|ran| ran.code != Some(0)).map(|ran| ran.stdout + &ran.stderr).collect()
}

/// The binary that Cargo has built, once for each variant.
fn commands_of(name: &str, source: &Path) -> Vec<String> {
    let program = binary(name).display().to_string();
    let calls_it =
        |line: &str| line.trim_start().trim_start_matches("gridflood::").starts_with("variants!");
    if !fs::read_to_string(source).unwrap().lines().any(calls_it) {
        return vec![program];
    }
    variants(name).iter().map(|variant| format!("\"{program}\" --variant {variant}")).collect()
}

fn judge(source: &Path, folder: &Path, more: &[&str]) -> Ran {
    let [source, folder] = [source, folder].map(|path| path.to_str().unwrap());
    let call = ["test", source, "-d", folder, "--subfolders", "-t", TIME_LIMIT];
    Desk::new().flood(&[&call, more].concat())
}
