//! A checker of any style gives its judge's verdict, or nothing passes.
#![cfg(unix)]

use crate::common::desk::Desk;
use crate::common::Ran;

const TESTLIB: &str = r#"test "$(cat "$2")" = "$(cat "$3")""#;
const CMS: &str = r#"if [ "$(cat "$2")" = "$(cat "$3")" ]; then echo 1.0; else echo 0.0; fi"#;
const KATTIS: &str = r#"[ "$(cat)" = "$(cat "$2")" ] && exit 42
echo not the sum > "$3"judgemessage.txt; exit 43"#;
const STYLES: &str = "--checker-style testlib, cms or kattis";

fn with_checker(script: &str) -> Desk {
    let desk = Desk::new();
    desk.write("cases/1.in", "1 2\n").write("cases/1.out", "3\n").write("cases/checker.sh", script);
    desk
}

fn test(desk: &Desk, command: &str, more: &[&str]) -> Ran {
    desk.flood(&[&["test", "-d", "cases", "-c", command], more].concat())
}

#[test]
fn each_style_serves_its_own_checkers_and_passes_nothing_with_another() {
    let all = [("testlib", TESTLIB), ("cms", CMS), ("kattis", KATTIS)];
    for (own, script) in all {
        let desk = with_checker(script);
        for (style, _) in all {
            let test = |command| test(&desk, command, &["--checker-style", style]);
            if style == own {
                test("echo 3").expect(0, &["AC"]);
                test("echo 9").expect(1, &["WA", "the checker says"]);
            } else {
                test("echo 3").expect(1, &[STYLES]);
                test("echo 9").expect(1, &[STYLES]);
            }
        }
    }
}

#[test]
fn a_checker_that_answers_in_another_way_passes_nothing() {
    let silent = "true";
    let thai = format!("if {TESTLIB}; then echo Correct; else echo Incorrect; fi");
    // Its crash on a word is no rejection.
    let crashes_on_words = r#"test "$(cat "$2")" -eq "$(cat "$3")"; test $? != 2"#;
    for script in [CMS, KATTIS, silent, &thai, crashes_on_words] {
        for command in ["echo 9", "echo 3"] {
            let ran = test(&with_checker(script), command, &[]).expect(1, &[STYLES]);
            assert!(!ran.stdout.contains("AC") && !ran.stdout.contains("WA"), "{}", ran.stdout);
        }
    }
}

#[test]
fn a_verdict_in_words_passes_nothing_though_the_checker_crashes_on_nonsense() {
    for verdict in ["Incorrect", "Partially Correct", "WA!", "$LINECOUNT=1\n$JUDGE_RESULT=OLE"] {
        let script = format!("case $(cat \"$2\") in 3) ;; 9) echo '{verdict}';; *) exit 1; esac");
        for style in [&[][..], &["--checker-style", "testlib"], &["--checker-style", "cms"]] {
            let ran = test(&with_checker(&script), "echo 9", style).expect(1, &[STYLES]);
            assert!(!ran.stdout.contains("AC"), "{}", ran.stdout);
        }
    }
}

#[test]
fn a_crash_on_nonsense_is_no_rejection() {
    let crashes =
        "grep -qv '^[UDLR]*$' \"$2\" && { echo 'Traceback (most recent call last):' >&2; exit 1; }";
    let desk = with_checker(&format!("{crashes}; echo Not correct"));
    test(desk.write("cases/1.out", "DR\n"), "echo UU", &[]).expect(1, &["accepts nonsense"]);
    desk.write("cases/checker.sh", format!("{crashes}; {TESTLIB}"));
    test(&desk, "echo DR", &[]).expect(0, &["AC"]);
    desk.write("cases/checker.sh", format!("{TESTLIB} || echo Wrong answer >&2"));
    test(&desk, "echo UU", &[]).expect(1, &["it must exit with 1 to reject"]);
}

#[test]
fn a_right_checker_may_accept_some_nonsense_or_crash_on_it() {
    let reads_words_as_zero = r#"test "$(awk '{ print $1 + 0 }' "$2")" = "$(cat "$3")""#;
    test(with_checker(reads_words_as_zero).write("cases/1.out", "0\n"), "echo 0", &[])
        .expect(0, &["AC"]);
    test(&with_checker(r#"test "$(cat "$2")" -ge 3"#), "echo 7", &[]).expect(0, &["AC"]);
    test(&with_checker(&format!("{TESTLIB} || kill -SEGV $$")), "echo 3", &[]).expect(0, &["AC"]);

    let desk = with_checker(&format!("test ! -s \"$3\" || {TESTLIB}"));
    desk.write("cases/0.in", "").write("cases/0.out", "");
    test(&desk, "echo 3", &[]).expect(0, &["2 of 2"]);
    test(&desk, "echo 3", &["--case", "0"]).expect(0, &["1 of 1"]);
}

#[test]
fn what_the_checker_said_is_shown_and_a_part_of_the_score_is_no_pass() {
    test(&with_checker(KATTIS), "echo 9", &["--checker-style", "kattis"])
        .expect(1, &["not the sum", "--checker-style kattis -d cases --case 1"]);
    test(&with_checker("echo 0.5"), "echo 3", &["--checker-style", "cms"])
        .expect(1, &["WA", "0.5"]);
    Desk::new().flood(&["test", "maze", "--checker-style", "cms"]).expect(2, &["no checker"]);
}

#[test]
fn a_description_names_the_style_for_every_command() {
    let desk = Desk::new();
    let source = "//! ```exercise\n//! input: n in 1..9\n//! answer: checker style cms\n//! ```\n\
                  fn main() { println!(\"9\") }";
    desk.write("it.rs", source).write("testdata/it/checker.sh", CMS);
    desk.write("testdata/it/1.in", "1\n").write("testdata/it/1.out", "3\n");
    desk.flood(&["test", "it", "-c", "echo 3"]).expect(0, &["AC"]);
    desk.flood(&["bundle", "it"]).expect(1, &["nothing was written: WA"]);
    desk.flood(&["stress", "it", "--against", "echo 3"]).expect(1, &["WA", "the checker says"]);
    desk.flood(&["bundle", "it", "--checker", "true", "--checker-style", "testlib"])
        .expect(1, &["accepts nonsense"]);
}
