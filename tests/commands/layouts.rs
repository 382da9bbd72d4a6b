//! The cases that judges and other tools publish are found as they are.
#![cfg(unix)]

use crate::common::desk::Desk;

#[test]
fn each_published_layout_passes_a_right_program_only() {
    for (input, answer) in [
        ("1.in", "1.sol"),
        ("x.in.1", "x.out.1"),
        ("01", "01.a"),
        ("I.1", "O.1"),
        ("input/input00.txt", "output/output00.txt"),
        ("in1.txt", "ans1.txt"),
        ("secret/group1/1.in", "secret/group1/1.ans"),
    ] {
        let desk = Desk::new();
        desk.write(&format!("t/{input}"), "3\n").write(&format!("t/{answer}"), "3\n");
        for place in ["t", &format!("t/{input}")] {
            desk.flood(&["test", "-d", place, "-c", "cat"]).expect(0, &["1 of 1 passed"]);
        }
        desk.flood(&["test", "-d", "t", "-c", "echo 9"]).expect(1, &["WA"]);
    }
}

#[test]
fn sample_and_secret_count_where_the_folder_has_no_other_case() {
    let desk = Desk::new();
    for file in ["sample/1.in", "sample/1.ans", "secret/1.in", "secret/1.ans", "invalid/1.in"] {
        desk.write(file, "3\n");
    }
    let test = || desk.flood(&["test", "-d", ".", "-c", "cat"]);
    test().expect(0, &["AC   sample/1", "AC   secret/1", "2 of 2 passed"]);
    desk.write("hack-001.in", "3\n").write("hack-001.out", "3\n");
    test().expect(0, &["3 of 3 passed"]);
    desk.write("1.in", "3\n").write("1.out", "3\n");
    test().expect(0, &["2 of 2 passed"]);
}

#[test]
fn a_linked_group_counts_and_a_circle_of_links_ends() {
    let desk = Desk::new();
    desk.write("t/secret/1.in", "3").write("t/secret/1.ans", "3");
    desk.write("group/1.in", "3").write("group/1.ans", "4");
    std::os::unix::fs::symlink("../../group", desk.path.join("t/secret/g")).unwrap();
    std::os::unix::fs::symlink("../t/secret", desk.path.join("group/back")).unwrap();
    desk.flood(&["test", "-d", "t", "-c", "cat"]).expect(1, &["WA   secret/g/1", "1 of 2 passed"]);
}

#[test]
fn a_saved_hack_does_not_hide_the_built_in_cases() {
    let desk = Desk::new();
    desk.write("mine.rs", "// https://zerojudge.tw/ShowProblem?problemid=a982\nfn main() {}");
    desk.write("testdata/mine/hack-001.in", "2 .. ..").write("testdata/mine/hack-001.out", "3");
    desk.flood(&["test", "mine", "-c", "echo 3"]).expect(1, &["AC   hack-001", "WA   full-open"]);
}

#[test]
fn cargo_competes_two_errors_and_its_checker_are_told_apart() {
    let desk = Desk::new();
    let bin = "[[bin]]\nname = \"d\"\npath = \"src/bin/d.rs\"\n[workspace]\n";
    desk.write("Cargo.toml", format!("[package]\nname = \"abc\"\nversion = \"0.1.0\"\n{bin}"));
    desk.write("src/bin/d.rs", "fn main() {}");
    let float = |relative, absolute| {
        format!("Float:\n    relative_error: {relative}\n    absolute_error: {absolute}")
    };
    for (rule, answer, output, verdict) in [
        (float("1e-2", "1e-9"), "0.001", "0.009", "WA"),
        (float("1e-2", "1e-9"), "1000", "1009", "AC"),
        (float("~", "1e-2"), "1000", "1009", "WA"),
        (float("1e-9", "1e-2"), "0.001", "0.002", "AC"),
        ("Checker:\n    cmd: true".into(), "2", "3", "??"),
    ] {
        let suite = format!("match:\n  {rule}\ncases:\n  - in: 1\n    out: {answer}\n");
        desk.write("testcases/d.yml", suite)
            .flood(&["test", "d", "-c", &format!("echo {output}")])
            .expect((verdict != "AC").into(), &[&format!("{verdict}   1")]);
    }
}

#[test]
fn an_ans_file_wins_over_what_a_program_left() {
    let desk = Desk::new();
    desk.write("1.in", "3\n").write("1.ans", "3\n").write("1.out", "9\n");
    desk.flood(&["test", "-d", ".", "-c", "cat"]).expect(0, &[]);
    desk.flood(&["test", "-d", ".", "-c", "echo 9"]).expect(1, &["WA"]);
}

const SUITE: &str = "---
type: Batch
timelimit: 0s 200ms
match:
  Float:
    relative_error: ~
    absolute_error: 1e-3

cases:
  - name: sample1
    in: |
      - in: 1

      #?o.
    out: |
      - in: 1

      #?o.
  # A comment
  - name: ../up
    in: \"0.5\\n\"
    out: '0.5001'

extend:
  - type: Text
    path: \"./d\"
    in: /in/*.txt
    out: /out/*.txt
";

#[test]
fn cargo_competes_samples_come_with_their_rules() {
    let desk = Desk::new();
    let bin = "[[bin]]\nname = \"abc-d\"\npath = \"src/bin/d.rs\"\n[workspace]\n";
    desk.write("Cargo.toml", format!("[package]\nname = \"abc\"\nversion = \"0.1.0\"\n{bin}"));
    desk.write("src/bin/d.rs", "fn main() {}");
    desk.write("testcases/d.yml", SUITE.replace('\n', "\r\n"));
    let test = |words: &[&str]| desk.flood(&[&["test"], words].concat());
    test(&["d", "-c", "cat"]).expect(0, &["testcases/d.yml", "AC   sample1", "2 of 2 passed"]);
    test(&["d"]).expect(1, &["expected  - in: 1", "flood test d --case sample1"]);
    test(&["d", "-c", "sleep 9", "--case", "sample1"]).expect(1, &["TLE", "0.2"]);
    test(&["-d", "testcases/d.yml", "-c", "true"])
        .expect(1, &["-d testcases/d.yml --case sample1"]);
    desk.write("testcases/d.yml", SUITE.replacen("in: |", "in: >", 1));
    test(&["d", "-c", "cat"]).expect(1, &["d.yml:11: flood cannot read this"]);
}
