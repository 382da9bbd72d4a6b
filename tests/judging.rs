//! `flood test`: verdicts, cases and programs that misbehave.
#![cfg(unix)]

mod common;

use common::desk::Desk;
use common::{feed, Ran};

fn with_case(input: &str, answer: &str) -> Desk {
    let desk = Desk::new();
    desk.write("my cases/1.in", input).write("my cases/1.out", answer);
    desk
}

fn judge(desk: &Desk, exercise: &str, command: &str, more: &[&str]) -> Ran {
    desk.flood(&[&["test", exercise, "-d", "my cases", "-c", command], more].concat())
}

#[test]
fn each_verdict() {
    let desk = with_case("1 1\n0\n", "1\n");
    let run = |command, more: &[&str]| judge(&desk, "maze", command, more);
    run("printf '1  \\r\\n\\n'", &[]).expect(0, &["AC", " ms", "1 of 1 passed"]);
    run("echo 2", &[]).expect(1, &["WA", "expected  1", "found     2"]);
    run("true", &[]).expect(1, &["WA", "the end of the output"]);
    run("echo 1; echo oops >&2; exit 3", &[]).expect(1, &["RE", "exit status 3", "oops"]);
    run("kill -SEGV $$", &[]).expect(1, &["RE", "SIGSEGV"]);
    run("sleep 60", &["-t", "0.1"]).expect(1, &["TLE"]);
    run("yes", &["-t", "20"]).expect(1, &["WA", "too much output"]);
    run("dd if=/dev/zero of=/dev/null bs=65536k count=1", &["--mle", "32", "-t", "20"])
        .expect(1, &["MLE"]);
    run("./absent", &[]).expect(2, &["there is no file or program ./absent"]);
    run("absent.cpp", &[]).expect(2, &["there is no file or program absent.cpp"]);
    desk.write("broken.rs", "fn main() { nothing }");
    run("broken.rs", &[]).expect(1, &["CE", "cannot find value `nothing`"]);
    assert!(!run("printf '\\033[2J'", &[]).stdout.contains('\x1b'));
}

#[test]
#[cfg(target_os = "linux")]
fn no_child_outlives_its_program() {
    let desk = with_case("1 1\n0\n", "1\n");
    let command = "sleep 60 & echo $! > a; setsid sleep 60 & echo $! > b; sleep 0.1; echo 1";
    judge(&desk, "maze", command, &["-t", "20"]).expect(0, &["AC"]);
    for file in ["a", "b"] {
        assert!(!std::path::Path::new("/proc").join(desk.read(file).trim()).exists());
    }
}

#[test]
fn any_shortest_path_is_right_and_a_wrong_one_is_explained() {
    let desk = with_case("2 3\nA..\n#.B\n", "YES\n3\nRRD\n");
    let run = |output: &str| judge(&desk, "cses1193", &format!("printf '{output}'"), &[]);
    run("YES\\n3\\nRDR").expect(0, &["AC"]);
    run("YES\\n3\\nDRR").expect(1, &["step 1 walks into the wall", "#X", "X wrong step"]);
    run("YES\\n3\\nURR").expect(1, &["step 1 leaves the grid"]);
    run("YES\\n5\\nRLRRD").expect(1, &["the shortest has 3; step 2 leads away"]);
    run("YES\\n3\\nRR").expect(1, &["not at the goal"]);
    run("YES\\n4\\nRRD").expect(1, &["its length is given as 4"]);
    run("YES\\n3\\nRxD").expect(1, &["not one of UDLR"]);
    run("NO").expect(1, &["expected  YES"]);

    let desk = with_case("2 2\n00\n00\n", "3\n0 0\n1 0\n1 1\n");
    let run = |output: &str| judge(&desk, "maze_path", &format!("printf '{output}'"), &[]);
    run("3\\n0 0\\n0 1\\n1 1").expect(0, &["AC"]);
    run("2\\n0 0\\n1 1").expect(1, &["step 1 jumps"]);
    run("3\\n0 1\\n0 0\\n1 1").expect(1, &["does not begin at the start"]);
}

#[test]
fn a_checker_gets_input_output_and_answer() {
    let desk = with_case("in", "answer");
    desk.write("check.sh", "echo seen >&2; test \"$(cat \"$1\" \"$2\" \"$3\")\" = inoutanswer");
    judge(&desk, "maze", "printf out", &["--checker", "sh check.sh"]).expect(0, &["AC"]);
    judge(&desk, "maze", "printf answer", &["--checker", "sh 'check.sh'"])
        .expect(1, &["WA", "seen"]);
    judge(&desk, "maze", "true", &["--checker", "exit 3; $1"]).expect(1, &["the checker failed"]);
}

#[test]
fn cases_pair_up_in_natural_order_and_none_is_no_pass() {
    let desk = with_case("x", "x");
    desk.write("my cases/10.IN", "y").write("my cases/10.ans", "\u{feff}y\r\n");
    desk.write("my cases/2.in", "z").write("empty/notes.txt", "");
    let ran =
        desk.flood(&["test", "-d", "my cases", "-c", "cat"]).expect(1, &["no 2.out", "2 of 3"]);
    let rows = ran.stdout.lines().filter(|line| line.contains(" ms"));
    assert_eq!(
        rows.map(|line| line[..8].trim()).collect::<Vec<_>>(),
        ["AC   1", "??   2", "AC   10"]
    );
    desk.flood(&["test", "-d", "empty", "-c", "cat"]).expect(1, &["no cases"]);
    desk.flood(&["test", "-d", "absent", "-c", "cat"])
        .expect(1, &["cannot read the folder absent"]);
}

#[test]
fn own_files_win_and_no_binary_is_stale() {
    let desk = Desk::new();
    desk.write("testdata/maze/01-example.in", "1 1\n0\n")
        .write("testdata/maze/01-example.out", "9\n");
    desk.flood(&["test", "maze"]).expect(1, &["WA   01-example", "AC   one-cell"]);
    desk.write("maze.rs", "fn main() { println!(\"9\") }");
    desk.flood(&["test", "maze"]).expect(0, &["1 of 1 passed"]);
    desk.write("maze.rs", "fn main() { println!(\"8\") }");
    desk.flood(&["test", "maze"]).expect(1, &["found     8"]);
    desk.write("maze.rs", "mod n;\nfn main() { println!(\"{}\", n::N) }");
    desk.write("n.rs", "pub const N: u8 = 9;").flood(&["test", "maze"]).expect(0, &[]);
    desk.write("n.rs", "pub const N: u8 = 7;").flood(&["test", "maze"]).expect(1, &["found     7"]);
    let mut without_rustc = desk.command(&["test", "maze"]);
    feed(without_rustc.env("PATH", "").env_remove("RUSTC"), b"")
        .expect(1, &["rustc was not found"]);
}
