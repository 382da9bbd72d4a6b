//! `flood stress` finds planted bugs, shrinks them, and accuses nobody else.
#![cfg(unix)]

mod common;

use common::desk::Desk;
use common::{binary, feed, EXERCISES};
use std::process::Command;

/// The cells of each grid in an input, whose headers are the lines of `length` numbers.
fn cells(input: &str, length: usize) -> Vec<usize> {
    let headers = input
        .lines()
        .map(|line| line.split(' ').map_while(|word| word.parse().ok()).collect::<Vec<usize>>());
    headers
        .filter(|numbers| numbers.len() == length)
        .map(|numbers| numbers[0] * numbers[1])
        .collect()
}

#[test]
fn planted_bugs_are_found_shrunk_and_saved() {
    let desk = Desk::new();
    let source = common::root().join("tests/planted/bugs.rs");
    feed(Command::new("rustc").current_dir(&desk.path).arg("--edition=2021").arg(source), b"")
        .expect(0, &[]);
    for (exercise, bug, verdict, header, most_cells) in [
        ("cses1193", "no-up", "WA", 2, 2),
        ("cses1193", "depth-first", "WA", 2, 12),
        ("cses1193", "wraps", "WA", 2, 12),
        ("cses1193", "small-array", "RE", 2, 21),
        ("d406", "rises", "WA", 2, 12),
        ("d453", "stale", "WA", 6, 2),
        ("d453", "off-by-one", "WA", 6, 1),
    ] {
        let command = format!("./bugs {bug}");
        let said = [verdict, "seed", "expected:", "found:", "# wall", "hack-001.in"];
        desk.flood(&["stress", exercise, "-c", &command, "-d", bug]).expect(1, &said);
        let input = desk.read(&format!("{bug}/hack-001.in"));
        assert!(
            cells(&input, header).into_iter().max().is_some_and(|cells| cells <= most_cells),
            "{bug}:\n{input}"
        );
        desk.flood(&["test", exercise, "-d", bug, "-c", &command]).expect(1, &[verdict]);
        desk.flood(&["test", exercise, "-d", bug, "-c", binary(exercise).to_str().unwrap()])
            .expect(0, &[]);
    }
    desk.write("testdata/d453/hack-001.out", "precious");
    desk.flood(&["stress", "d453", "-c", "./bugs stale"]).expect(1, &["testdata/d453/hack-002.in"]);
    assert_eq!(desk.read("testdata/d453/hack-001.out"), "precious");
}

#[test]
fn right_programs_pass() {
    let desk = Desk::new();
    for exercise in EXERCISES {
        let command = binary(exercise);
        desk.flood(&["stress", exercise, "--cases", "240", "-c", command.to_str().unwrap()])
            .expect(0, &["240 cases passed"]);
    }
    desk.flood(&["stress", "maze", "--cases", "20"]).expect(0, &["a-star, queue, in-place"]);
}

#[test]
fn a_hang_is_a_failure_too() {
    let ran = Desk::new().flood(&["stress", "cses1192", "-c", "sleep 60", "-t", "0.02"]);
    ran.expect(1, &["TLE", "    1 1\n"]);
}

#[test]
fn an_own_exercise_takes_a_generator_and_a_trusted_program() {
    let desk = Desk::new();
    desk.flood(&["new", "mine"]).expect(0, &[]);
    desk.flood(&["stress", "mine"]).expect(2, &["--gen"]);
    let generator =
        format!("'{}' gen cses1193 --size 7x7 --density 20 --seed", binary("flood").display());
    desk.flood(&["stress", "mine", "--gen", &generator]).expect(2, &["--against"]);

    let right = desk.read("mine.rs");
    desk.write("right.rs", &right);
    let call = ["stress", "mine", "--gen", &generator, "--against", "right.rs", "--cases", "30"];
    desk.flood(&call).expect(0, &["30 cases passed"]);
    desk.write("mine.rs", right.replace("Dir::ALL", "[Dir::Down]"));
    desk.flood(&call).expect(1, &["input, shrunk"]);
    assert_eq!(cells(&desk.read("testdata/mine/hack-001.in"), 2), [4]);

    let two = right.replace("solve: queue", "solve: fast, slow").replace("fn queue", "fn slow");
    desk.write(
        "mine.rs",
        two + "fn fast(map: &Grid<u8>) -> Option<usize> { Some(slow(map)? + 1) }",
    );
    desk.flood(&["stress", "mine", "--gen", &generator]).expect(2, &["whose answers to trust"]);
    let said = ["fast fails", "expected, by slow"];
    desk.flood(&["stress", "mine", "--gen", &generator, "--against", "slow"]).expect(1, &said);
    desk.flood(&["stress", "mine", "--gen", "false", "--against", "cat"])
        .expect(1, &["the generator failed"]);
}
