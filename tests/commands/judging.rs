//! `flood test`: verdicts, cases and programs that misbehave.
#![cfg(unix)]

use crate::common::desk::Desk;
use crate::common::{feed, Ran};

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

#[test]
fn a_path_is_replayed_on_any_input_that_the_solution_takes() {
    let other_way = "printf '3\\n0 0\\n0 1\\n1 1'";
    for input in ["[[0, 0],\n [0, 0]]", "\u{feff}2,2\r\n0;0\r\n0;0"] {
        let desk = with_case(input, "3\n0 0\n1 0\n1 1\n");
        judge(&desk, "maze_path", other_way, &[]).expect(0, &["AC"]);
    }
    let desk = with_case("2 2 a. .b", "YES\n2\nDR\n");
    judge(&desk, "cses1193", "echo YES 2 RD", &[]).expect(0, &["AC"]);
}

#[test]
fn an_own_description_gives_its_limits_and_its_paths() {
    let desk = with_case("2 2\n2 1 1 2\n..\n..\n", "2 WS\n");
    let solution = "//! ```exercise
        //! input:  W in 1..9, H in 1..9
        //!         open from at col row from 1, open to at col row from 1
        //!         grid H by W, open \".\", wall \"#\"
        //! answer: any shortest path as \"NSWE\"
        //! limits: 50 ms
        //! ```";
    desk.write("cses1193.rs", solution);
    judge(&desk, "cses1193", "echo 2 SW", &["-t", "20"]).expect(0, &["AC"]);
    judge(&desk, "cses1193", "echo 2 NW", &["-t", "20"]).expect(1, &["step 1 leaves the grid"]);
    judge(&desk, "cses1193", "sleep 600", &[]).expect(1, &["the limit of 0.05 s"]);
    // It has a built-in exercise's name, but takes nothing of it.
    desk.flood(&["test", "cses1193", "-c", "true"]).expect(1, &["no cases"]);
    desk.write("cses1193.rs", solution.replace("H by", "H x"));
    judge(&desk, "cses1193", "true", &[])
        .expect(1, &["cses1193.rs:4: ", "expected `by`, found `x`"]);
}

#[test]
fn a_checker_among_the_cases_needs_no_flag() {
    let desk = with_case("3 3\n...\n.A.\n..M\n", "YES\n1\nU\n");
    let run = |output: &str| judge(&desk, "cses1194", &format!("echo {output}"), &[]);
    run("YES 1 L").expect(0, &["checker: built-in"]);
    run("YES 1 R").expect(1, &["a monster can catch step 1"]);
    run("YES 0").expect(1, &["not on the border"]);
    let doubt = "the checker may be wrong";
    assert!(!run("NO").expect(1, &["there is a way out"]).stdout.contains(doubt));
    judge(&desk, "cses1194", "echo NO", &["--checker", "false"]).expect(1, &["WA", doubt]);

    desk.write("mine.rs", "fn main() { println!(\"anything\") }");
    desk.write("testdata/mine/1.in", "").write("testdata/mine/1.out", "else");
    desk.flood(&["bundle", "mine"]).expect(1, &["WA"]);
    desk.flood(&["bundle", "mine", "--checker", "grep -q any \"$2\" # $1", "-t", "20"])
        .expect(0, &["passed 1 case"]);
    desk.write("testdata/mine/checker.sh", "grep -q anything \"$2\"");
    desk.flood(&["test", "mine", "--directory", "my cases"]).expect(0, &["checker.sh"]);
    desk.flood(&["test", "mine", "--judge-command", "false"]).expect(1, &["WA"]);
    desk.flood(&["bundle", "mine"]).expect(0, &["passed 1 case"]);
    desk.flood(&["compare", "mine"]).expect(0, &["rank"]);
    desk.write("testdata/mine/checker.py", "")
        .flood(&["test", "mine"])
        .expect(1, &["both checkers"]);
}

#[test]
fn a_failed_case_shows_its_input_its_stderr_and_how_to_run_it_again() {
    let desk = with_case("1 2\n0 0\n", "2\n");
    desk.write("my cases/2.in", "1 1\n0\n").write("my cases/2.out", "1\n");
    let noisy = "seq 1000 >&2; echo 1";
    let said =
        ["input:\n        1 2\n        0 0\n", "stderr:\n        1\n", "…", "  1000\n", "1 of 2"];
    let run_again = |ran: Ran| {
        let line =
            ran.stdout.lines().find_map(|line| line.trim().strip_prefix("again: flood")).unwrap();
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("\"$0\"{line}")]).arg(crate::common::binary("flood"));
        feed(shell.current_dir(&desk.path).env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")), b"")
    };
    run_again(judge(&desk, "maze", noisy, &[]).expect(1, &said)).expect(1, &["WA   1 ", "0 of 1"]);
    run_again(desk.flood(&["test", "maze", "-c", noisy])).expect(1, &["WA   01-example", "0 of 1"]);
}

#[test]
fn inputs_and_answers_may_lie_in_two_folders() {
    let desk = Desk::new();
    desk.write("abc/in/01.txt", "x").write("abc/out/01.txt", "x").write("abc/in/02.txt", "y");
    desk.flood(&["test", "-d", "abc", "-c", "cat"])
        .expect(1, &["AC   01", "there is no out/02.txt"]);
    desk.flood(&["test", "-d", "abc/in/01.txt", "-c", "cat"]).expect(0, &["1 of 1 passed"]);
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_are_not_utf_8_stay_apart() {
    use std::os::unix::ffi::OsStrExt;
    let desk = with_case("x", "x");
    for (name, content) in
        [(&b"\xfe.in"[..], "a"), (b"\xfe.out", "a"), (b"\xff.in", "a"), (b"\xff.out", "b")]
    {
        let path = desk.path.join("my cases").join(std::ffi::OsStr::from_bytes(name));
        std::fs::write(path, content).unwrap();
    }
    judge(&desk, "maze", "cat", &[]).expect(1, &["2 of 3 passed", "--case '\\xff'"]);
}

#[test]
fn one_unreadable_source_does_not_stop_the_others() {
    let desk = Desk::new();
    desk.write("broken.rs", b"// \xff").write("testdata/broken/1.in", "");
    desk.flood(&["list"]).expect(0, &["cannot read broken.rs", "maze_path"]);
    desk.flood(&["test", "--variant", "in_place"]).expect(1, &["failed: broken", "maze: in-place"]);
}

#[test]
fn run_passes_everything_through() {
    let desk = with_case("1 2\n00\n", "");
    let ran = desk.flood(&["run", "maze", "my cases/1.in", "--variant", "queue"]).expect(0, &[]);
    assert_eq!((&*ran.stdout, ran.stderr.lines().count()), ("2\n", 1));
    let alone = crate::common::solve("maze", &[], "1 2\n0\n");
    assert_eq!(
        desk.pipe(&["run", "maze"], "1 2\n0\n"),
        Ran { stderr: ran.stderr + &alone.stderr, ..alone }
    );
    let ran = desk.pipe(&["run", "maze", "-c", "cat; echo oops >&2; exit 7"], "in").expect(7, &[]);
    assert_eq!((&*ran.stdout, &*ran.stderr), ("in", "oops\n"));
    desk.flood(&["run", "maze", "-c", "kill -SEGV $$"]).expect(139, &["SIGSEGV"]);
}

#[test]
fn a_pass_on_small_cases_alone_ends_by_naming_stress() {
    let desk = with_case("1 1\n.\n", "1\n");
    let small = judge(&desk, "cses1192", "echo 1", &[]).expect(0, &[]);
    assert!(small.stdout.ends_with("flood stress cses1192 -c 'echo 1'\n"));
    desk.write("my cases/2.in", format!("1000 1000\n{}", (".".repeat(1000) + "\n").repeat(1000)));
    let large = judge(desk.write("my cases/2.out", "1\n"), "cses1192", "echo 1", &[]);
    assert!(large.expect(0, &[]).stdout.ends_with("2 of 2 passed\n"));
}
