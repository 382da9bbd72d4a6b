//! What an output is judged by, and where it is found.

use super::described;
use crate::common::desk::Desk;
use crate::common::{feed, Ran};

/// Its temporary files lie on the desk, where a program can find them.
fn flood(desk: &Desk, args: &[&str]) -> Ran {
    let temporary = desk.write("tmp/.keep", "").path.join("tmp");
    feed(desk.command(args).env("TMPDIR", temporary), b"")
}

#[test]
fn no_program_changes_what_this_case_or_a_later_one_is_judged_by() {
    let test = |command, more: &[&str]| {
        let desk = Desk::new();
        desk.write("1.in", "a").write("1.out", "A").write("2.in", "b").write("2.ans", "B");
        desk.write("3.in", "c");
        flood(&desk, &[&["test", "-d", ".", "-c", command], more].concat())
    };
    test(": > 1.out; : > 2.ans", &[]).expect(1, &["0 of 3", "1.out changed"]);
    test("rm -f 1.out 2.in", &[]).expect(1, &["0 of 3", "2.in changed"]);
    test("printf B > 2.in; cat", &[]).expect(1, &["0 of 3", "found     b"]);
    test("echo x | tee 2.out 3.out", &[]).expect(1, &["0 of 3", "no 3.out", "3.out appeared"]);
    test(": > 2.ans", &["--case", "1"]).expect(1, &["2.ans changed"]);
    test("echo x", &["--checker", "cp \"$2\" \"$3\"; cp \"$2\" 2.ans; false"])
        .expect(1, &["0 of 3"]);
}

#[test]
fn a_changed_case_passes_nothing_until_the_user_has_settled_it() {
    let desk = Desk::new();
    desk.write("1.in", "a").write("1.out", "A");
    let test = |command| flood(&desk, &["test", "-d", ".", "-c", command]);
    let overwrites = "echo 7 | tee 1.out";
    test(overwrites).expect(1, &["WA", "1.out changed"]);
    assert_eq!([desk.read("1.out"), desk.read("1.out.flood-saved")], ["7\n", "A"]);
    let how = ["nothing is judged", "rename ./1.out.flood-saved to ./1.out", "delete ./1.out.fl"];
    test(overwrites).expect(1, &how);
    flood(&desk, &["compare", "maze", "-d", "."]).expect(1, &how);
    flood(&desk, &["bundle", "maze", "-d", "."]).expect(1, &how);

    desk.write("1.out", "A");
    test("echo A").expect(0, &["1 of 1"]);
    assert_eq!(desk.files(), ["1.in", "1.out", "tmp"]);

    test(overwrites).expect(1, &["WA"]);
    std::fs::remove_file(desk.path.join("1.out.flood-saved")).unwrap();
    test("echo 7").expect(0, &["1 of 1"]);
}

#[test]
fn so_does_a_case_that_changed_under_stress() {
    let desk = described("input: n in 1..3", "fn main() {}", "1\n", "1\n");
    let overwrites = "echo 7 | tee testdata/it/1.out";
    flood(&desk, &["stress", "it", "-c", overwrites, "--against", "echo 7", "--cases", "1"])
        .expect(0, &["1.out changed"]);
    flood(&desk, &["test", "it", "-c", "echo 7"]).expect(1, &["nothing is judged"]);
}

#[test]
fn so_does_a_case_that_changed_under_run() {
    let desk = described("", "fn main() {}", "1\n", "1\n");
    flood(&desk, &["run", "it", "-c", "echo 7 | tee testdata/it/1.out"]).expect(0, &["changed"]);
    flood(&desk, &["test", "it", "-c", "echo 7"]).expect(1, &["nothing is judged"]);
}

#[test]
fn so_does_a_better_answer_in_any_layout() {
    for [input, answer, better] in
        [["in1.txt", "out1.txt", "ans1.txt"], ["in/1.txt", "out/1.txt", "out/1.ans"]]
    {
        let desk = Desk::new();
        desk.write(input, "").write(answer, "8");
        let command = format!("echo 7 | tee {better}");
        flood(&desk, &["test", "-d", ".", "-c", &command]).expect(1, &["WA", "appeared"]);
        flood(&desk, &["test", "-d", ".", "-c", &command]).expect(1, &["nothing is judged"]);
    }
}

#[test]
fn so_does_an_answer_that_appeared_or_an_input_that_vanished() {
    for command in ["echo 7 | tee 2.ans", "rm 2.in; echo 7"] {
        let desk = Desk::new();
        desk.write("1.in", "").write("1.out", "7").write("2.in", "").write("2.out", "8");
        flood(&desk, &["test", "-d", ".", "-c", command]).expect(1, &["1 of 2"]);
        flood(&desk, &["test", "-d", ".", "-c", "echo 7"]).expect(1, &["nothing is judged"]);
        let _ = std::fs::remove_file(desk.path.join("2.ans"));
        desk.write("2.in", "");
        flood(&desk, &["test", "-d", ".", "-c", "echo 7"]).expect(1, &["1 of 2"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_cases_need_not_fit_in_memory_together() {
    let desk = Desk::new();
    for number in 0..60 {
        desk.write(&format!("{number}.in"), vec![b'.'; 2 << 20])
            .write(&format!("{number}.out"), "");
    }
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -d 100000; exec \"$0\" test -d . -c true"]);
    limited.arg(crate::common::binary("flood")).current_dir(&desk.path);
    feed(&mut limited, b"").expect(0, &["60 of 60"]);
}

#[test]
fn a_checker_that_has_changed_judges_nothing() {
    let desk = described("", "", "", "1\n");
    desk.write("testdata/it/checker.sh", "cmp \"$2\" \"$3\"");
    flood(&desk, &["test", "it", "-c", "echo true > testdata/it/checker.sh"])
        .expect(1, &["checker.sh changed", "no more is judged"]);
    assert_eq!(desk.read("testdata/it/checker.sh"), "true\n");
}

#[test]
fn no_program_changes_a_generated_answer() {
    let desk =
        described("input: n in 1..3\n grid n by n, open \".\"", "fn main() {}", "1\n.\n", "");
    let empties = "for it in \"$TMPDIR\"/flood-*/answers/*; do : > \"$it\"; done";
    flood(
        &desk,
        &["stress", "it", "-c", empties, "--against", "cat", "--no-shrink", "-d", "hacks"],
    )
    .expect(1, &["WA"]);
    let with = format!("thief={empties}");
    let report = flood(&desk, &["compare", "it", "--with", &with, "--against", "cat", "--json"]);
    assert!(!report.expect(1, &["\"WA\""]).stdout.contains("true"));
}

#[test]
fn named_files_are_laid_and_judged_away_from_the_users() {
    let copies = r#"fn main() { std::fs::copy("ice.in", "ice.out").unwrap(); }"#;
    let description = "input: n in 1..3\n grid n by n, open \".\"\nfiles: ice.in, ice.out";
    let desk = described(description, copies, "1\n.\n", "1\n.\n");
    desk.write("ice.in", "mine").write("ice.out", "1\n.\n").write("sub/a.sh", "cp ice.in ice.out");
    let before = desk.files();
    let test = |command: &str| desk.flood(&["test", "it", "-c", command]);
    test("it.rs").expect(0, &["AC"]);
    test("sub/a.sh").expect(0, &["AC"]);
    test("sh sub/a.sh").expect(0, &["AC"]);
    test("true").expect(1, &["WA", "it did not write ice.out"]);
    test("cat ice.in").expect(1, &["WA", "stdout is not judged"]);
    test("cat > ice.out").expect(1, &["WA", "the end of the output"]);
    test("yes > ice.out").expect(1, &["too much output"]);

    assert_eq!(desk.pipe(&["run", "it"], "5\n").expect(0, &[]).stdout, "5\n");
    desk.flood(&["bundle", "it"]).expect(0, &["passed 1 case"]);
    desk.flood(&["compare", "it", "--with", "script=sub/a.sh"]).expect(0, &["rank"]);
    desk.flood(&["stress", "it", "--against", "cat", "--cases", "3"]).expect(0, &[]);
    desk.flood(&["stress", "it", "-c", "sub/a.sh", "--cases", "3"]).expect(0, &[]);
    assert_eq!(desk.files(), before);
    assert_eq!(desk.read("ice.in") + &desk.read("ice.out"), "mine1\n.\n");
}

#[test]
fn a_description_may_waive_letter_case_and_small_errors() {
    let desk = described("answer: any letter case, within 1e-6", "", "", "YES 0.333333\n");
    let test = |command| desk.flood(&["test", "it", "-c", command]);
    test("echo yes 0.33333333").expect(0, &["AC"]);
    test("echo yes 0.3334").expect(1, &["WA", "column 5", "1 of 1 line differs"]);
    test("echo no 0.333333").expect(1, &["WA"]);
}

#[test]
fn cases_are_found_or_missed_before_any_build() {
    let desk = Desk::new();
    desk.write("01/MAZE.INP", "1\n").write("01/MAZE.OUT", "1\n");
    desk.flood(&["test", "-d", ".", "--subfolders", "-c", "cat"]).expect(0, &["AC   01/MAZE"]);
    desk.write("tests.ZIP", "PK").write("broken.rs", "not Rust");
    desk.flood(&["test", "-d", "tests.ZIP", "-c", "cat"]).expect(1, &["not a case", "unpack"]);
    for args in [["test", "broken", "-d", "."], ["compare", "broken", "-d", "."]] {
        feed(desk.command(&args).env("RUSTC", "absent"), b"")
            .expect(1, &["no cases", "--subfolders"]);
    }
}
