//! The command line of `flood`, and `new`, `list` and `gen`.

use crate::common::desk::Desk;
use crate::common::{exercises, solve};

const COMMANDS: [&str; 10] =
    ["list", "new", "init", "run", "test", "stress", "gen", "compare", "show", "bundle"];
const SHAPES: &str =
    "open noise maze snake-across snake-down spiral comb checkerboard blocked row column";

#[test]
fn every_command_has_help_with_an_example() {
    let desk = Desk::new();
    desk.flood(&["--help"]).expect(0, &COMMANDS);
    for command in COMMANDS {
        let help =
            desk.flood(&[command, "--help"]).expect(0, &["Example:", &format!("flood {command}")]);
        assert!(help.stdout.lines().all(|line| line.len() <= 100), "{}", help.stdout);
    }
    desk.flood(&["gen", "--help"]).expect(0, &SHAPES.split(' ').collect::<Vec<_>>());
}

#[test]
fn a_wrong_call_exits_2_with_the_nearest_name() {
    let desk = Desk::new();
    for (call, hint) in [
        ("tset", "'test'"),
        ("test cses1139", "'cses1193'"),
        ("test maze mine.cpp", "after -c"),
        ("test 1193", "'cses1193'"),
        ("test maze --varaint queue", "'--variant'"),
        ("stress maze --all", "use one of"),
        ("test maze --all", "'--all-variants'"),
        ("test maze -x", "use one of"),
        ("test maze -time 1", "'--time'"),
        ("test maze --judge codeforce", "'codeforces'"),
        ("test maze --checker-style polygon", "testlib, cms, kattis"),
        ("bundle lesson --variant fourifs", "'four-ifs'"),
        ("bundle maze --lang cpp", "rust, c"),
        ("gen maze --shape spirl", "'spiral'"),
        ("gen maze --size 0x4", "a side must be 1 to"),
        ("gen lesson --size 3x4", "square"),
        ("gen cses1193 --size 1x1", "too small"),
        ("test maze -t soon", "seconds"),
        ("test maze -t", "needs SECONDS"),
        ("bundle", "is missing"),
        ("list more", "unexpected argument"),
        ("compare maze --with nameless", "NAME=COMMAND"),
        ("new ../escape", "cannot be a name"),
    ] {
        let ran = desk.flood(&call.split(' ').collect::<Vec<_>>()).expect(2, &[hint]);
        let errors = ran.stderr.lines().filter(|line| !line.starts_with("note: "));
        assert_eq!((ran.stdout.as_str(), errors.count()), ("", 1), "{call}");
    }
}

#[test]
fn a_new_exercise_works_at_once_and_overwrites_nothing() {
    let desk = Desk::new();
    desk.flood(&["new", "my-maze"]).expect(0, &["my-maze.rs", "flood test my-maze"]);
    desk.flood(&["test", "my-maze"]).expect(0, &["1 of 1 passed"]);
    desk.flood(&["list"])
        .expect(0, &["my-maze", "ZeroJudge", "https://cses.fi/problemset/task/1192", "four-ifs"]);
    desk.write("my-maze.rs", "precious").flood(&["new", "my-maze"]).expect(1, &["exists already"]);
    desk.flood(&["new", "maze"]).expect(1, &["built-in"]);
    desk.write("testdata/other/example.in", "precious").flood(&["new", "other"]).expect(0, &[]);
    assert_eq!([desk.read("my-maze.rs"), desk.read("testdata/other/example.in")], ["precious"; 2]);

    desk.write("Cargo.toml", "[dependencies]\ngridflood = \"0.1\"\n");
    desk.flood(&["new", "third"]).expect(0, &[]);
    assert!(desk.read("src/bin/third.rs").contains("gridflood::run"));
}

#[test]
fn every_shape_is_valid_for_every_exercise() {
    let desk = Desk::new();
    for exercise in exercises() {
        for shape in SHAPES.split(' ') {
            for size in ["5", "6"] {
                let input = desk
                    .flood(&["gen", exercise, "--shape", shape, "--size", size])
                    .expect(0, &[])
                    .stdout;
                let answer = solve(exercise, &[], &input).expect(0, &[]).stdout;
                let has_no_way =
                    ["NO\n", "-1\n", "No solution!\n", "0\n0\n0\n"].contains(&answer.as_str());
                // The first two ask for no way, and monsters can cut off any.
                if !["cses1192", "d406", "cses1194"].contains(&exercise) && shape != "noise" {
                    assert_eq!(
                        has_no_way,
                        ["blocked", "checkerboard"].contains(&shape),
                        "{exercise} {shape}\n{input}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_input() {
    let desk = Desk::new();
    let noise = |seed| desk.flood(&["gen", "cses1193", "--size", "2x12", "--seed", seed]).stdout;
    assert_eq!(noise("7"), "2 12\nA#.#.#...#.#\n....#..#..#B\n");
    assert_ne!(noise("8"), noise("7"));
    let spiral = desk.flood(&["gen", "cses1193", "--shape", "spiral", "--size", "5x6"]).stdout;
    assert_eq!(spiral, "5 6\nA.....\n#####.\n...B#.\n.####.\n......\n");
}
