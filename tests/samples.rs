//! Runs every `testdata/<exercise>/<case>.in` through every variant of its solution. `build.rs` writes
//! a test for each exercise, so `cargo test --test samples a982` runs that one.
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

include!(concat!(env!("OUT_DIR"), "/samples.rs"));
include!("../src/bin/flood/templates/brief_report.rs");

fn check(name: &str) {
    if let Some(report) = failures(name, &Path::new("testdata").join(name)) {
        println!("{report}");
        // Unlike `panic!`, this adds no lines to the report.
        std::panic::resume_unwind(Box::new(()));
    }
}

#[test]
fn every_folder_of_cases_has_a_solution() {
    for entry in fs::read_dir(root().join("testdata")).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let has_solution = source_in("src/bin", &name).or(source_in("examples", &name)).is_some();
        assert!(has_solution || !entry.path().is_dir(), "{name} has cases, but no solution");
    }
}

#[test]
fn a_wrong_or_missing_answer_is_reported_once() {
    let desk = Desk::new();
    desk.write("deeper/wrong.in", "1 2\n00\n").write("deeper/wrong.out", "3\n");
    desk.write("right.in", "1 2\n00\n").write("right.out", "\u{feff}2 \r\n\r\n");
    desk.write("alone.in", "1 1\n0\n");
    let report = failures("maze", &desk.path).unwrap();
    let again =
        format!("again: flood test maze --variant {} --subfolders --case ", variants("maze")[0]);
    for said in ["no alone.out", "WA   deeper/wrong", "expected  3", &again] {
        assert_eq!(report.matches(said).count(), 1, "{report}");
    }
    assert!(!report.contains("right") && report.lines().count() <= 10, "{report}");
}

/// What is wrong, if some variant of the solution fails on the cases in `folder`.
fn failures(name: &str, folder: &Path) -> Option<String> {
    let (source, program) = match source_in("src/bin", name) {
        Some(source) => (source, binary(name)),
        None => (source_in("examples", name).unwrap(), example(name)),
    };
    let mut report = String::new();
    for choice in choices_of_variant(&program, &source) {
        let ran = judge(name, folder, &format!("\"{}\"{choice}", program.display()));
        if ran.code != Some(0) {
            let text = ran.stdout + &ran.stderr;
            report.extend(text.lines().map(|line| shortened(line, &choice) + "\n"));
        }
    }
    (!report.is_empty()).then(|| brief(&report))
}

fn source_in(place: &str, name: &str) -> Option<PathBuf> {
    let files = [format!("{place}/{name}.rs"), format!("{place}/{name}/main.rs")];
    files.map(|file| root().join(file)).into_iter().find(|path| path.is_file())
}

/// The command that repeats a case need not name Cargo's binary: `flood` builds its own.
fn shortened(line: &str, choice: &str) -> String {
    match line.split_once(" -c ").zip(line.rsplit_once(" --case ")) {
        Some(((start, _), (_, case))) => {
            let depth = if case.contains('/') { " --subfolders" } else { "" };
            format!("{start}{choice}{depth} --case {case}")
        }
        None => line.into(),
    }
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

/// What to add to the command of `program` for each of its variants.
fn choices_of_variant(program: &Path, source: &Path) -> Vec<String> {
    let calls_it =
        |line: &str| line.trim_start().trim_start_matches("gridflood::").starts_with("variants!");
    if !fs::read_to_string(source).unwrap().lines().any(calls_it) {
        return vec![String::new()];
    }
    let listed = feed(Command::new(program).arg("--list-variants"), b"").expect(0, &[]);
    listed.stdout.lines().map(|variant| format!(" --variant {variant}")).collect()
}

fn judge(name: &str, folder: &Path, command: &str) -> Ran {
    let folder = folder.to_str().unwrap();
    let call = ["test", name, "-d", folder, "--subfolders", "-t", TIME_LIMIT, "-c", command];
    feed(Desk::new().command(&call).current_dir(root()), b"")
}
