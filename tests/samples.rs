//! Runs every `testdata/<exercise>/<case>.in` through every variant of its solution.
//!
//! `flood test` is the judge, so that a checker among the cases counts here too.

mod common;

use common::desk::Desk;
use common::{binary, feed, root, variants, Ran};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;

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
    let (source, program) = match (source_in("src/bin"), source_in("examples")) {
        (Some(source), _) => (source, binary(name)),
        (None, Some(source)) => (source, example(name)),
        (None, None) => return vec![format!("{name} has cases, but no solution")],
    };
    let commands = commands_of(&program, &source);
    let runs = commands.iter().map(|command| judge(&source, folder, command));
    runs.filter(|ran| ran.code != Some(0)).map(|ran| ran.stdout + &ran.stderr).collect()
}

/// A whole `cargo test` has built the examples already, but `cargo test --test samples` has not.
fn example(name: &str) -> PathBuf {
    static BUILT: Once = Once::new();
    let namesake = binary(name);
    let folder = namesake.parent().unwrap();
    BUILT.call_once(|| {
        let profile = folder.file_name().filter(|name| *name != "debug").unwrap_or("test".as_ref());
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(root()).args(["build", "--examples", "--profile"]).arg(profile);
        feed(cargo.arg("--target-dir").arg(folder.parent().unwrap()), b"").expect(0, &[]);
    });
    folder.join("examples").join(namesake.file_name().unwrap())
}

/// The command for each variant of `program`.
fn commands_of(program: &Path, source: &Path) -> Vec<String> {
    let calls_it =
        |line: &str| line.trim_start().trim_start_matches("gridflood::").starts_with("variants!");
    let quoted = format!("\"{}\"", program.display());
    if !fs::read_to_string(source).unwrap().lines().any(calls_it) {
        return vec![quoted];
    }
    let listed = feed(Command::new(program).arg("--list-variants"), b"").expect(0, &[]);
    listed.stdout.lines().map(|variant| format!("{quoted} --variant {variant}")).collect()
}

fn judge(source: &Path, folder: &Path, command: &str) -> Ran {
    let [source, folder] = [source, folder].map(|path| path.to_str().unwrap());
    let call = ["test", source, "-d", folder, "--subfolders", "-t", TIME_LIMIT, "-c", command];
    Desk::new().flood(&call)
}
