//! Every refusal of a solution binary, with its message.

use crate::common::{exercises, solve, Ran};
use std::process::{Command, Stdio};

#[track_caller]
fn refuses(exercise: &str, input: &[u8], answered: &str, message: &str) {
    let expected = Ran { code: Some(1), stdout: answered.into(), stderr: format!("{message}\n") };
    assert_eq!(solve(exercise, &[], input), expected);
}

#[test]
fn rows() {
    refuses("cses1192", b"2 5\n.....\n....\n", "", "line 3: expected 5 cells, found 4");
    refuses("cses1192", b"2 2\n...\n.\n", "", "line 2: expected 2 cells, found 3");
    refuses("cses1192", b"2 2\n.\n...\n", "", "line 2: expected 2 cells, found 1");
    refuses("cses1192", b"2 2 ... .\n", "", "line 1: expected 2 cells, found 3");
    refuses("maze", b"2 2\n0 0 0\n0\n", "", "line 2: expected 2 cells, found 3");
    refuses("d406", b"1\n1 1\n1 1\n1 1\n1\n", "", "line 3: expected 1 cells, found 2");
    refuses("cses1192", b"3 1\n.\n.\n", "", "line 4: expected a row, but the input ends");
    refuses("cses1192", b"10000 10000\n", "", "line 2: expected a row, but the input ends");
}

#[test]
fn cells() {
    refuses("cses1192", b"1 2\n.x\n", "", "line 2: expected one of '.#', found 'x'");
    refuses("lesson", b"1\n\x1b\n", "", "line 2: expected one of '10', found '\\x1b'");
    refuses("maze", b"1 1\n\xc2\xa9\n", "", "line 2: expected one of '01', found '\\xc2\\xa9'");
    refuses("cses1193", b"1 2\n.B", "", "line 2: the grid has no 'A'");
    refuses("cses1193", b"1 2\nA.", "", "line 2: the grid has no 'B'");
    refuses("cses1193", b"2 2\nAB\na.\n", "", "line 3: row 2 has a second 'A'");
}

#[test]
fn numbers() {
    refuses("a982", b"Maze\n", "", "line 1: expected a number, found 'Maze'");
    refuses("a982", b"-3\n", "", "line 1: expected a number, found '-3'");
    refuses("a982", b"+3\n", "", "line 1: expected a number, found '+3'");
    refuses("maze", b"2x2\n", "", "line 1: expected a number, found '2x2'");
    refuses("a982", b"99999999999999999999999\n", "", "line 1: the number is too large");
    refuses("lesson", b"0\n", "", "line 1: a side must be 1 to 1000000, found 0");
    refuses("maze", b"1 1000001\n", "", "line 1: a side must be 1 to 1000000, found 1000001");
    refuses("lesson", b"10001\n", "", "line 1: a grid of 10001 by 10001 is too large");
    refuses("d406", b"3\n1 1\n1\n", "", "line 1: S must be 1 to 2, found 3");
    refuses("d453", b"1\n1 2 2 1 1 1\n00\n", "", "line 2: the row must be 1 to 1, found 2");
    refuses("d453", b"1\n1 2 1 1 1 0\n00\n", "", "line 2: the column must be 1 to 2, found 0");
}

#[test]
fn nested_lists() {
    refuses("maze", b"[[0,0],\n[0]]", "", "line 2: expected 2 cells, found 1");
    refuses("maze", b"[[0,2]]", "", "line 1: expected one of '01]', found '2]]'");
    refuses("maze", b"[[0,0]", "", "line 1: expected one of '[]', but the input ends");
    refuses("maze", b"[0,0]", "", "line 1: expected one of '[', found '0'");
    refuses("maze_path", b"[[]]", "", "line 1: expected one of '01', found ']]'");
}

#[test]
fn the_end_of_the_input() {
    for exercise in exercises().into_iter().filter(|&exercise| exercise != "d406") {
        let ran = solve(exercise, &[], "")
            .expect(1, &["line 1: expected a number, but the input ends\n"]);
        assert_eq!((&*ran.stdout, ran.stderr.lines().count()), ("", 1));
    }
    refuses("lesson", b"1\n1\n1\n", "0\n", "line 3: expected the end of the input, found '1'");
    refuses("lesson", b"1\n\x1a1\n", "", "line 2: expected a row, but the input ends");
    refuses("lesson", b"1\n1\x1a\n1", "0\n", "line 3: expected the end of the input, found '1'");
}

#[test]
fn complete_cases_are_answered_first() {
    refuses("a982", b"2\n..\n..\n2\n..\n.\n", "3\n", "line 6: expected 2 cells, found 1");
    refuses("d406", b"1\n1 1\n1\n2\n1 2\n1\n", "Case 1:\n1\n", "line 6: expected 2 cells, found 1");
    let cut_off = "line 4: expected a number, but the input ends";
    refuses("d453", b"2\n1 1 1 1 1 1\n0\n", "1\n", cut_off);
}

#[test]
fn arguments() {
    for exercise in exercises() {
        assert!(crate::common::variants(exercise).contains(&"queue".into()));
        solve(exercise, &["--help"], "").expect(0, &["Input", "--variant NAME"]);
        solve(exercise, &["--fast"], "").expect(2, &["\"--fast\"", "--list-variants"]);
        solve(exercise, &["--variant", "nope"], "").expect(2, &["\"nope\"", "queue"]);
        solve(exercise, &["--variant"], "").expect(2, &["needs a name"]);
    }
    assert_eq!(crate::common::variants("lesson"), ["a-star", "queue", "four-ifs", "offsets"]);
}

#[test]
fn a_closed_stdout_ends_the_program_silently() {
    let desk = crate::common::desk::Desk::new();
    desk.write("big.in", format!("1\n500 500\n{}", format!("{}\n", "1".repeat(500)).repeat(500)));
    let mut command = Command::new(crate::common::binary("d406"));
    command.stdin(std::fs::File::open(desk.path.join("big.in")).unwrap());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}
