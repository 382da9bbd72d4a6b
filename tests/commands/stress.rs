//! `flood stress` finds planted bugs, shrinks them, and accuses nobody else.
#![cfg(unix)]

use crate::common::desk::Desk;
use crate::common::{binary, exercises, feed};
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

fn compile(desk: &Desk, planted: &str) {
    let source = crate::common::root().join("tests/planted").join(planted);
    let mut rustc = Command::new("rustc");
    feed(rustc.current_dir(&desk.path).args(["--edition=2021", "-O"]).arg(source), b"")
        .expect(0, &[]);
}

#[test]
fn planted_bugs_are_found_shrunk_and_saved() {
    let desk = Desk::new();
    compile(&desk, "bugs.rs");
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
        let said = [verdict, "seed", "expected, by queue:", "found:", "# wall", "hack-001.in"];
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
    for exercise in exercises() {
        let command = binary(exercise);
        desk.flood(&["stress", exercise, "--cases", "240", "-c", command.to_str().unwrap()])
            .expect(0, &["240 cases passed"]);
    }
    desk.flood(&["stress", "lesson", "--variant", "queue", "--cases", "20"])
        .expect(0, &["against a-star"]);
    desk.flood(&["stress", "maze", "--cases", "20"])
        .expect(0, &["a-star, in-place: 20 cases passed"]);
}

#[test]
fn a_hang_is_a_failure_too() {
    let ran = Desk::new().flood(&["stress", "cses1192", "-c", "sleep 60", "-t", "0.02"]);
    ran.expect(1, &["TLE", "    1 1\n"]);
}

#[test]
fn a_bug_in_any_described_exercise_is_found_and_shrunk() {
    let desk = Desk::new();
    compile(&desk, "examples.rs");
    for (solution, bug) in [
        ("src/bin/cses1194.rs", "tie-is-safe"),
        ("examples/wizard.rs", "no-corner-warp"),
        ("examples/keys.rs", "forgets-key"),
        ("examples/keys.rs", "no-key-f"),
        ("examples/chiton.rs", "down-and-right"),
        ("examples/oil.rs", "one-diagonal"),
        ("examples/dungeon.rs", "levels-touch"),
        ("examples/tomato.rs", "first-source-only"),
        ("examples/teleport.rs", "no-pad-z"),
    ] {
        let solution = crate::common::root().join(solution).display().to_string();
        let command = format!("./examples {bug}");
        desk.flood(&["stress", &solution, "-c", &command, "-d", bug])
            .expect(1, &["WA", "hack-001.in"]);
        let input = desk.read(&format!("{bug}/hack-001.in"));
        assert!(input.len() <= 60, "{bug}:\n{input}");
        desk.flood(&["test", &solution, "-d", bug]).expect(0, &["1 of 1 passed"]);
    }
}

/// It counts the walls of a map, or miscounts them.
fn counter(description: &str, variants: &str) -> String {
    format!(
        "{description}
        use gridflood::{{Grid, Input, Output, Result}};
        gridflood::variants! {{ solve: {variants} }}
        fn solve(input: &mut Input, out: &mut Output, count: fn(Grid<u8>) -> usize) -> Result<()> {{
            let size = input.size()?;
            out.line(count(input.grid(size, b\".#AB\")?));
            Ok(())
        }}
        fn queue(map: Grid<u8>) -> usize {{ map.positions_of(b'#').count() }}
        fn slow(map: Grid<u8>) -> usize {{ queue(map) }}
        fn fast(map: Grid<u8>) -> usize {{ queue(map).min(2) }}"
    )
}

#[test]
fn the_trusted_answer_is_never_the_suspects_own() {
    let described = "//! ```exercise\n//! input: n in 1..9, m in 1..9\n\
                     //!        grid n by m, open \".\", wall \"#\"\n//! ```";
    let desk = Desk::new();
    let stress = |more: &[&str]| desk.flood(&[&["stress", "mine", "--cases", "50"], more].concat());
    desk.write("mine.rs", counter(described, "slow"));
    stress(&[]).expect(0, &["No answers were compared"]);
    stress(&["-c", "./mine.rs"]).expect(0, &["No answers were compared"]);
    stress(&["--against", "mine.rs"]).expect(2, &["compared with itself"]);
    stress(&["-c", "wc -l", "--against", "wc -l"]).expect(2, &["compared with itself"]);
    stress(&["-c", "tr -cd '#' | wc -c"]).expect(0, &["14 inputs at full size, against slow"]);

    desk.write("mine.rs", counter(described, "fast, queue"));
    stress(&[])
        .expect(1, &["fast fails", "expected, by queue", "saved as testdata/mine/hack-001.in"]);
    assert_eq!(
        desk.read("testdata/mine/hack-001.in").matches(['.', '#']).collect::<String>(),
        "###"
    );
    stress(&[]).expect(1, &["already saved as testdata/mine/hack-001.in", "--variant fast"]);
    assert_eq!(std::fs::read_dir(desk.path.join("testdata/mine")).unwrap().count(), 2);
    desk.flood(&["compare", "mine"]).expect(1, &["gen spiral", "come from queue", "fast: WA"]);

    // Without a description of its own, it is a solution of the built-in exercise.
    desk.write("cses1192.rs", counter("", "queue"));
    desk.flood(&["stress", "cses1192"]).expect(1, &["expected, by the built-in queue"]);
}

#[test]
fn a_case_that_a_wrong_brute_force_answered_is_pointed_out() {
    let desk = Desk::new();
    desk.write("mine.rs", "fn main() { println!(\"1\") }");
    let stress = |more: &[&str]| desk.flood(&[&["stress", "mine", "--gen", "echo"], more].concat());
    stress(&["--against", "echo 2"]).expect(1, &["mine.rs fails", "with the answer of echo 2"]);
    let dissent = "agrees with echo 2, so either that answer or mine.rs is wrong";
    stress(&["-c", "echo 2"]).expect(1, &["already saved", dissent]);
    assert!(!stress(&["-c", "echo 3"]).expect(1, &["already saved"]).stdout.contains("agrees"));
}

#[test]
fn an_exercise_without_a_description_takes_a_generator() {
    let desk = Desk::new();
    desk.write("mine.rs", counter("", "fast, slow"));
    desk.flood(&["gen", "mine"]).expect(2, &["does not describe its input"]);
    desk.flood(&["stress", "mine"]).expect(2, &["--gen"]);
    let generator =
        format!("'{}' gen cses1193 --size 7x7 --density 20 --seed", binary("flood").display());
    let stress =
        |more: &[&str]| desk.flood(&[&["stress", "mine", "--gen", &generator], more].concat());
    stress(&[]).expect(2, &["--against"]);
    stress(&["--against", "slow", "-c", "tr -cd '#' | wc -c", "--cases", "30"])
        .expect(0, &["30 cases passed"]);

    let said = ["fast fails", "not shrunk, because there is no description", "expected, by slow"];
    stress(&["--against", "slow"]).expect(1, &said);
    let original = desk.read("testdata/mine/hack-001.in");
    assert_eq!(cells(&original, 2), [49]);

    let format = "//! ```exercise\n//! input: n in 1..9, m in 1..9\n\
                  //!        grid n by m, open \".\", wall \"#\", one \"AB\"\n//! ```";
    desk.write("mine.rs", counter(format, "fast, slow"));
    stress(&["--against", "slow", "-d", "small"]).expect(1, &["input, shrunk"]);
    assert!(cells(&desk.read("small/hack-001.in"), 2)[0] <= 6);
    stress(&["--against", "slow", "--no-shrink", "-d", "whole"]).expect(1, &["input:"]);
    assert_eq!(desk.read("whole/hack-001.in"), original);
    desk.flood(&["stress", "mine", "--gen", "false", "--against", "cat"])
        .expect(1, &["the generator failed"]);
}

#[test]
fn a_brute_force_is_trusted_as_far_as_it_goes() {
    let desk = Desk::new();
    let solver = format!("'{}'", binary("cses1192").display());
    let brute = format!("head -c 500 | {solver}");
    let stress = |suspect: &str| {
        desk.flood(&[
            "stress",
            "cses1192",
            "--cases",
            "9",
            "--against",
            &brute,
            "-c",
            suspect,
            "--no-shrink",
        ])
    };
    stress(&solver).expect(0, &["9 cases passed", "only time and crashes were checked"]);
    let said = ["RE", "full size", "hack-001.in, with no answer"];
    stress(&format!("head -c 5000 | {solver}")).expect(1, &said);
    assert!(desk.read("testdata/cses1192/hack-001.in").starts_with("1000 1000\n"));
}

fn described(input: &str) -> String {
    let lines: String = input.lines().map(|line| format!("//! {line}\n")).collect();
    format!("//! ```exercise\n//! input:\n{lines}//! ```\nfn main() {{}}\n")
}

#[test]
fn the_report_says_how_large_the_inputs_were() {
    let desk = Desk::new();
    let stress = |more: &[&str]| {
        desk.flood(
            &[&["stress", "mine", "--cases", "3", "-c", "cat", "--against", "cat -"], more]
                .concat(),
        )
    };
    desk.write("mine.rs", described("n in 1..1000\ngrid n by n, open \".\", at most 100 cells"));
    stress(&[]).expect(0, &["Sizes reached: n = 10 (of 1000). The largest input had 113 bytes."]);
    stress(&["--gen", "echo"]).expect(0, &["No large input was tried"]);
}

#[test]
fn ctrl_c_during_shrinking_still_saves_the_input() {
    let desk = Desk::new();
    desk.write("mine.rs", described("n in 50..99\nlist of n numbers in 1..9"));
    // The trusted program answers once. On the first shrunk input it presses Ctrl-C.
    let against = "test -e asked && kill -INT $(cat pid); touch asked; echo right";
    let line = "echo $$ > pid; exec \"$0\" stress mine -c 'echo wrong' --against \"$1\"";
    let mut shell = Command::new("sh");
    shell.current_dir(&desk.path).args(["-c", line]).arg(binary("flood")).arg(against);
    #[cfg(target_os = "linux")]
    crate::processes::reset_signals(&mut shell);
    feed(&mut shell, b"").expect(130, &["saved as testdata/mine/hack-001.in"]);
    assert_eq!(desk.read("testdata/mine/hack-001.out"), "right\n");
}
