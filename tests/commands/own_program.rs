//! Whose program a command takes, and where it runs.
#![cfg(unix)]

use crate::common::desk::Desk;

const BUILT_IN: &str = "uses the built-in solution";

/// It needs no Python.
const WRONG: &str = "#!/bin/sh\necho 'No solution!'\n";

#[test]
fn a_program_with_the_exercises_name_is_taken() {
    let desk = Desk::new();
    desk.write("a982.py", WRONG);
    let ran = desk.flood(&["test", "a982"]).expect(1, &["a982: a982.py on", "WA"]);
    assert_eq!(ran.stderr, "");
    assert_eq!(desk.flood(&["run", "a982"]).expect(0, &[]).stdout, "No solution!\n");
    desk.flood(&["stress", "a982", "--no-shrink"]).expect(1, &["a982.py fails"]);
    desk.flood(&["test", "a982", "--variant", "queue"]).expect(0, &[BUILT_IN]);

    desk.write("unheard.py", WRONG).flood(&["run", "unheard"]).expect(0, &["No solution!"]);
    desk.write("a982.CPP", "");
    for command in ["test", "run", "stress"] {
        desk.flood(&[command, "a982"]).expect(2, &["a982.CPP, a982.py", "-c"]);
    }
    desk.write("a982.rs", "fn main() { println!(\"Rust\") }");
    assert_eq!(desk.flood(&["run", "a982"]).expect(0, &[]).stdout, "Rust\n");
}

#[test]
fn the_lessons_whole_program_passes_as_the_lesson_says() {
    let page = include_str!("../../docs/lesson.md");
    let program = page.split_once("```rust,no_run").unwrap().1.split_once("```").unwrap().0;
    let desk = Desk::new();
    desk.write("lesson.rs", program);
    assert_eq!(desk.pipe(&["run", "lesson"], "2 1 1 0 1\n").expect(0, &[]).stdout, "2\n");
    assert_eq!(desk.flood(&["test", "lesson"]).expect(0, &["full-open"]).stderr, "");
}

#[test]
fn it_wins_over_our_solution_in_a_checkout_but_not_over_the_users() {
    let desk = Desk::new();
    let ours = std::fs::read(crate::common::root().join("src/bin/a982.rs")).unwrap();
    desk.write("a982.py", WRONG).write("src/bin/a982.rs", ours);
    desk.flood(&["run", "a982"]).expect(0, &["No solution!"]);
    desk.write("src/bin/a982.rs", "fn main() { println!(\"Rust\") }");
    desk.flood(&["run", "a982"]).expect(0, &["Rust"]);
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_file_that_flood_wrote_does_not_count() {
    let desk = Desk::new();
    desk.flood(&["bundle", "a982", "-o", "a982.c", "--no-verify"]).expect(0, &[]);
    desk.flood(&["test", "a982"]).expect(0, &[BUILT_IN]);
    desk.write("a982.py", WRONG).flood(&["test", "a982"]).expect(1, &["a982.py on"]);
}

#[test]
fn every_command_says_once_that_it_uses_the_built_in_solution() {
    let desk = Desk::new();
    desk.write("one/1.in", "1 1\n0\n").write("one/1.out", "1\n");
    for call in [
        "test maze",
        "run maze one/1.in",
        "stress lesson --cases 1",
        "compare maze -d one",
        "show maze one/1.in",
        "bundle maze --no-verify",
    ] {
        let ran = desk.flood(&Vec::from_iter(call.split(' '))).expect(0, &[]);
        assert_eq!(ran.stderr.matches(BUILT_IN).count(), 1, "{call}: {}", ran.stderr);
    }
}

#[test]
fn a_script_runs_in_an_empty_folder_and_still_finds_its_files() {
    let desk = Desk::new();
    desk.write("1.in", "").write("1.out", "1\nsmall\n2\n").write("small/.keep", "");
    desk.write("sub/part.sh", "echo 1").write("data.txt", "2\n");
    desk.write("sub/a.sh", "ls; . \"$(dirname \"$0\")/part.sh\"; echo $1; cat \"$2\"; : > 1.out");
    let ran = desk.flood(&["test", "-d", ".", "-c", "sub/a.sh small data.txt"]);
    assert_eq!(ran.expect(0, &["AC"]).stderr, "");
}

#[test]
fn every_kind_of_program_gets_its_judges_variables() {
    let desk = Desk::new();
    desk.write("1.in", "").write("1.out", "luogu 1\n");
    let command = "echo $ONLINE_JUDGE $PYTHONUTF8";
    desk.flood(&["test", "-d", ".", "-c", command, "--judge", "Luogu"]).expect(0, &["AC"]);
    desk.flood(&["test", "-d", ".", "-c", command]).expect(1, &["WA"]);
    desk.flood(&["run", "maze", "-c", command, "--judge", "luogu"]).expect(0, &["luogu 1"]);
}
