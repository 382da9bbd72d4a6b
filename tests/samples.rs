//! Runs every `testdata/<exercise>/<case>.in` through the real binary, in every variant.

mod common;

use common::{oracle, root, solve, variants};
use std::fs;
use std::path::{Path, PathBuf};

#[test]
fn recorded_cases() {
    let mut failures = Vec::new();
    let folders: Vec<PathBuf> = sorted(&root().join("testdata"), |path| path.is_dir());
    for folder in &folders {
        failures.extend(check_folder(folder));
    }
    assert!(!folders.is_empty(), "testdata/ is empty");
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n"));
}

#[test]
fn a_wrong_or_missing_answer_is_reported() {
    let desk = common::desk::Desk::new();
    desk.write("maze/wrong.in", "1 2\n00\n").write("maze/wrong.out", "3\n");
    desk.write("maze/right.in", "1 2\n00\n").write("maze/right.out", "\u{feff}2 \r\n\r\n");
    desk.write("maze/alone.in", "1 1\n0\n");
    let failures = check_folder(&desk.path.join("maze"));
    assert_eq!(failures.len(), 1 + variants("maze").len());
    assert_eq!(failures[0], "maze, case alone: there is no alone.out");
    assert_eq!(failures[2], "maze, variant queue, case wrong: line 1: expected \"3\", found \"2\"");
}

#[test]
fn a_path_is_replayed() {
    let check = |found| check_path("2 3\nA..\n#.B\n", "YES\n3\nRRD\n", found);
    assert_eq!(check("YES\n3\nRDR\n"), None);
    assert!(check("YES\n3\nDRR\n").is_some() && check("YES\n3\nRDRLR\n").is_some());
}

fn sorted(folder: &Path, keep: impl Fn(&PathBuf) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<PathBuf> = entries.filter(keep).collect();
    paths.sort();
    paths
}

/// Subfolders hold the cases that a program which the judge accepts need not pass.
fn inputs(folder: &Path) -> Vec<PathBuf> {
    let mut paths = sorted(folder, |path| {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"))
    });
    paths.extend(sorted(folder, |path| path.is_dir()).iter().flat_map(|inner| inputs(inner)));
    paths
}

fn check_folder(folder: &Path) -> Vec<String> {
    let exercise = &*folder.file_name().unwrap().to_string_lossy();
    let files = [format!("src/bin/{exercise}.rs"), format!("src/bin/{exercise}/main.rs")];
    let Some(source) = files.iter().find_map(|file| fs::read_to_string(root().join(file)).ok())
    else {
        return vec![format!("{exercise}: there are cases but no {}", files[0])];
    };
    let has_variants = source
        .lines()
        .any(|line| line.trim_start().trim_start_matches("gridflood::").starts_with("variants!"));
    let names = if has_variants { variants(exercise) } else { vec!["main".into()] };
    let mut failures = Vec::new();
    for path in inputs(folder) {
        let case = path.file_stem().unwrap().to_string_lossy();
        let read = |ending: &&str| fs::read(path.with_extension(ending)).ok();
        let Some(expected) = ["out", "ans", "OUT", "ANS"].iter().find_map(read) else {
            failures.push(format!("{exercise}, case {case}: there is no {case}.out"));
            continue;
        };
        let (input, expected) = (fs::read(&path).unwrap(), String::from_utf8_lossy(&expected));
        for name in &names {
            let ran = solve(exercise, &["--variant", name][..2 * has_variants as usize], &input);
            let fault = if ran.code != Some(0) {
                Some(format!("failed: {}", ran.stderr.trim_end()))
            } else if exercise == "cses1193" {
                check_path(&String::from_utf8_lossy(&input), &expected, &ran.stdout)
            } else {
                first_difference(&lines(&expected), &lines(&ran.stdout))
            };
            failures
                .extend(fault.map(|why| format!("{exercise}, variant {name}, case {case}: {why}")));
        }
    }
    failures
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_start_matches('\u{feff}').trim_end().lines().map(str::trim_end).collect()
}

fn first_difference(expected: &[&str], found: &[&str]) -> Option<String> {
    let line = (0..expected.len().max(found.len())).find(|&i| expected.get(i) != found.get(i))?;
    let [wanted, got] = [expected, found].map(|lines| lines.get(line).copied().unwrap_or_default());
    let same = wanted.chars().zip(got.chars()).take_while(|(a, b)| a == b).count();
    let cut = |text: &str| text.chars().skip(same.saturating_sub(30)).take(70).collect::<String>();
    Some(format!("line {}: expected {:?}, found {:?}", line + 1, cut(wanted), cut(got)))
}

fn check_path(input: &str, expected: &str, found: &str) -> Option<String> {
    let (expected, found) = (lines(expected), lines(found));
    let ([_, length, _], [_, _, path]) = (&expected[..], &found[..]) else {
        return first_difference(&expected, &found);
    };
    let mut numbers = input.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse);
    let cols: usize = numbers.nth(1).unwrap();
    let cells: Vec<char> = input.to_uppercase().chars().filter(|&c| ".#AB".contains(c)).collect();
    let open: Vec<Vec<bool>> =
        cells.chunks(cols).map(|row| row.iter().map(|&cell| cell != '#').collect()).collect();
    let find = |mark| cells.iter().position(|&cell| cell == mark).map(|i| (i / cols, i % cols));
    let arrives = oracle::replay(&open, find('A')?, path) == find('B');
    first_difference(&expected[..2], &found[..2]).or_else(|| {
        let fault = format!("{path:.70} is not a way from A to B in {length} moves");
        (!arrives || path.len().to_string() != *length).then_some(fault)
    })
}
