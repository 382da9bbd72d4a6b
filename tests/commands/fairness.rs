//! `flood` judges other people's programs as their judge would. `strangers/` has one of each kind.
#![cfg(target_os = "linux")]

use crate::common::desk::Desk;
use crate::common::{feed, has, root, Ran};
use std::process::Command;

fn with_stranger(name: &str) -> Desk {
    let desk = Desk::new();
    desk.write(name, std::fs::read(root().join("tests/strangers").join(name)).unwrap());
    desk
}

fn test(desk: &Desk, exercise: &str, command: &str, more: &[&str]) -> Ran {
    desk.flood(&[&["test", exercise, "-c", command, "-t", "20"], more].concat())
}

fn add_one_large_room(desk: &Desk) {
    let input = desk.flood(&["gen", "cses1192", "--shape", "open", "--size", "full"]).stdout;
    desk.write("large/1.in", input).write("large/1.out", "1\n");
}

#[test]
fn the_stack_may_grow_to_the_memory_limit() {
    if has("g++") {
        let desk = with_stranger("cses1192_recursive.cpp");
        add_one_large_room(&desk);
        let command = "cses1192_recursive.cpp -O0";
        test(&desk, "cses1192", command, &["-d", "large"]).expect(0, &["(as C++17)"]);
        test(&desk, "cses1192", command, &["-d", "large", "--mle", "16"]).expect(1, &["0 of 1"]);
        desk.flood(&["run", "cses1192", "large/1.in", "-c", command]).expect(0, &["1\n"]);
    }
}

#[test]
fn any_standard_of_the_judge_will_do_unless_a_flag_names_one() {
    if has("g++") {
        let desk = with_stranger("cses1192_cpp20.cpp");
        test(&desk, "cses1192", "cses1192_cpp20.cpp", &[]).expect(0, &["(as C++20)"]);
        test(&desk, "cses1192", "cses1192_cpp20.cpp -std=c++11", &[])
            .expect(1, &["CE", "popcount"]);
    }
}

#[test]
fn the_judge_gives_its_defines_and_warns_of_its_refused_symbols() {
    if has("g++") {
        let desk = with_stranger("a982_local_file.cpp");
        let fair = test(&desk, "a982", "a982_local_file.cpp", &[]).expect(0, &[]);
        assert_eq!(fair.stderr, "");
        test(&desk, "a982", "a982_local_file.cpp -UONLINE_JUDGE", &[])
            .expect(1, &["warning: ZeroJudge refuses", "freopen"]);
    }
}

#[test]
fn the_built_in_cases_keep_the_statements_promises() {
    for script in ["a982_walled.py", "cses1192_by_line.py", "d406_one_source.py"] {
        if has("python3") {
            test(&with_stranger(script), script.split('_').next().unwrap(), script, &[])
                .expect(0, &[]);
        }
    }
}

#[test]
fn java_is_compiled_whatever_its_file_is_called() {
    if has("javac") {
        let desk = with_stranger("Main.java");
        desk.write("my rooms.JAVA", desk.read("Main.java"));
        test(&desk, "cses1192", "my rooms.JAVA", &["--case", "comb"]).expect(0, &["1 of 1"]);
        let deep = "class Deep { static int f(int n) { return n == 0 ? 1 / n : f(n - 1) + 1; }
                    public static void main(String[] a) { f(1000000); } }";
        test(desk.write("a.java", deep), "cses1192", "a.java", &["--case", "comb"])
            .expect(1, &["RE", "ArithmeticException", "…"]);
    }
}

#[test]
fn java_gets_its_judges_property_and_is_told_of_its_encoding() {
    if has("javac") {
        let desk = Desk::new();
        desk.write("echo.rs", "//! <https://codeforces.com/contest/1/problem/A>");
        desk.write("testdata/echo/1.in", "").write("testdata/echo/1.out", "true\n");
        let in_big5 = b"// \xa4\xa4\xa4\xe5\nclass J { public static void main(String[] a) {
            System.out.println(System.getProperty(\"ONLINE_JUDGE\")); } }";
        test(desk.write("J.java", in_big5), "echo", "J.java", &[]).expect(1, &["CE", "-encoding"]);
        test(&desk, "echo", "J.java -encoding Big5", &[]).expect(0, &["AC"]);
    }
}

#[test]
fn a_compiled_source_runs_in_an_empty_folder() {
    if has("gcc") {
        let desk = with_stranger("cses1192_silent.c");
        desk.write("rooms.in", "1 3\n.#.\n").write("rooms.out", "2\n");
        let ran = test(&desk, "cses1192", "cses1192_silent.c", &["-d", "."]);
        assert_eq!(ran.expect(1, &["WA", "it wrote rooms.out", "`files: "]).stderr, "");
        assert_eq!(desk.read("rooms.out"), "2\n");
    }
}

#[test]
fn a_debug_build_names_the_line_of_a_fault() {
    let desk = Desk::new();
    desk.write("cases/1.in", "").write("cases/1.out", "0\n");
    let wraps = "fn main() {\n    println!(\"{}\", 255 + std::env::args().count() as u8);\n}";
    test(desk.write("wraps.rs", wraps), "maze", "wraps.rs", &["-d", "cases"]).expect(0, &[]);
    test(&desk, "maze", "wraps.rs", &["-d", "cases", "--debug"])
        .expect(1, &["wraps.rs:2", "overflow"]);
    desk.flood(&["run", "wraps.rs", "--debug"]).expect(101, &["wraps.rs:2"]);
    if has("gcc") {
        let leaks = "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { volatile int *a = malloc(8);\n\
                     a[AT] = 0; printf(\"%d\\n\", a[AT]); }";
        desk.write("-a.C", leaks);
        test(&desk, "maze", "-a.C -DAT=1", &["-d", "cases", "--debug"]).expect(0, &[]);
        let overrun = test(&desk, "maze", "-a.C -DAT=2", &["-d", "cases", "--debug"]);
        assert!(!overrun.expect(1, &["RE", "-a.C:4"]).stdout.contains("Shadow bytes"));
    }
}

#[test]
fn a_crash_points_to_debug_whose_report_keeps_to_the_users_lines() {
    if !has("g++") {
        return;
    }
    let desk = Desk::new();
    desk.write("cases/in/1.txt", "").write("cases/out/1.txt", "0\n");
    let dives = "#include <vector>\nstd::vector<int> seen;\nint dive(int depth) {\n\
                 if (depth == 0) return seen[0];\nreturn dive(depth - 1) ^ depth; }\n\
                 int main(int count, char **) { return dive(50 * count); }";
    desk.write("dives.cpp", dives);
    test(&desk, "maze", "dives.cpp", &["-d", "cases"]).expect(1, &["SIGSEGV", "with --debug"]);
    let debugged = test(&desk, "maze", "dives.cpp", &["-d", "cases", "--debug"])
        .expect(1, &["this->size()' failed", "dives.cpp:4"]);
    for clutter in ["with --debug", "abort", "__libc", "_Alloc"] {
        assert!(!debugged.stdout.contains(clutter), "{}", debugged.stdout);
    }
    test(&desk, "maze", "true", &["-d", "cases/in"]).expect(1, &["holds both in/ and out/"]);
}

#[test]
fn a_script_runs_by_its_first_line_and_keeps_its_arguments() {
    let desk = Desk::new();
    desk.write("cases/1.in", "").write("cases/1.out", "a b\n");
    let run = |command| test(&desk, "maze", command, &["-d", "cases"]);
    desk.write("not python.PY", "#!/bin/sh\r\necho \"$1\"\n")
        .write("notes.txt", "")
        .write("bare", "#!/no/where\n");
    run("'not python.PY' 'a b'").expect(0, &[]);
    run("not python.PY 'a b' c").expect(0, &[]);
    run("notes.txt").expect(2, &["notes.txt cannot be run", ".java"]);
    run("cases").expect(2, &["cases is a folder", ".java"]);
    run("bare").expect(1, &["needs /no/where"]);
}

#[test]
fn waiting_costs_no_time_until_it_is_three_times_the_limit() {
    let desk = Desk::new();
    desk.write("cases/1.in", "").write("cases/1.out", "");
    let run = |command, limit| desk.flood(&["test", "-d", "cases", "-c", command, "--tle", limit]);
    run("sleep 0.6", "0.5").expect(0, &["AC"]);
    run("sleep 600", "0.05").expect(1, &["TLE", "still waiting"]);
    run("while :; do :; done & wait", "0.1").expect(1, &["TLE", "processor time"]);
}

#[test]
fn stress_ends_with_every_shape_at_full_size() {
    // Right on any input that is shorter than half a megabyte, and far too slow on a longer way.
    let desk = Desk::new();
    let solver = crate::common::binary("cses1193");
    let script = format!(
        "'{}' > out; test $(wc -c < out) -lt 400000 || while :; do :; done; cat out",
        solver.display()
    );
    desk.flood(&[
        "stress",
        "cses1193",
        "-c",
        &script,
        "--cases",
        "5",
        "--seed",
        "9",
        "-t",
        "0.5",
        "--no-shrink",
    ])
    .expect(1, &["TLE", "at full size"]);
}

#[test]
fn a_full_disk_is_no_verdict() {
    let desk = Desk::new();
    desk.write("cases/1.in", "").write("cases/1.out", "1\n");
    // A limit on the size of files is as near to a full disk as a test can come without being root.
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" test -d cases -c 'echo 1'";
    let mut command = Command::new("sh");
    command.args(["-c", script]).arg(crate::common::binary("flood")).current_dir(&desk.path);
    let ran = feed(&mut command, b"").expect(1, &["flood: cannot write"]);
    assert!(!ran.stdout.contains(" ms"), "{}", ran.stdout);
}
