//! `flood bundle --lang c`.
#![cfg(all(target_arch = "x86_64", target_os = "linux"))]

mod common;

use common::desk::Desk;
use common::{feed, Ran};
use std::process::Command;

fn exported(exercise: &str) -> impl Fn(&str) -> Ran {
    let desk = Desk::new();
    let text = desk.flood(&["bundle", exercise]).expect(0, &["10240", "passed"]).stdout;
    let as_sent = text.replace('\n', "\r\n");
    assert!(as_sent.is_ascii() && as_sent.len() <= 10_240, "{} bytes", as_sent.len());
    assert!(text.lines().next().unwrap().contains(&format!("{exercise}.rs")));
    desk.write("export.c", as_sent);
    let flags = ["-std=c11", "-O2", "-Wall", "-Werror", "export.c", "-lm"];
    feed(Command::new("gcc").current_dir(&desk.path).args(flags), b"").expect(0, &[]);
    move |input| feed(&mut Command::new(desk.path.join("a.out")), input.as_bytes())
}

#[test]
fn a982_forgives_untidy_input_but_not_a_broken_first_case() {
    let run = exported("a982");
    for input in [
        "4\n####\n#..#\n#..#\n####\n",
        "\u{feff}4\r\n# # # #\r\n#\u{a0}.,.;#\r\n#..#\r\n####\r\n\u{1a}",
        "4 #####..\n##..#####",
        "4\n####\n#..#\n#..#\n####\nthe end\n",
        "4\n####\n#..#\n#..#\n####\n4\n##",
    ] {
        assert_eq!(run(input), Ran { code: Some(0), stdout: "3\n".into(), stderr: "".into() });
    }
    for input in ["", "Maze", "4\n####\n#."] {
        assert_eq!(run(input).expect(1, &["line "]).stdout, "");
    }
}

#[test]
fn d406_and_d453_answer_their_complete_cases() {
    let (d406, d453) = (exported("d406"), exported("d453"));
    assert_eq!(d406("1\n1 2\n1 1\n2\n1").expect(0, &[]).stdout, "Case 1:\n1 2\n");
    assert_eq!(d406("").expect(0, &[]).stdout, "");
    assert_eq!(d453("2\n1 2 1 1 1 2\n00\n").expect(0, &[]).stdout, "2\n");
    d453("2\n1 2 1 1 1 2\n0").expect(1, &["expected 2 cells"]);
}

#[test]
fn a_users_solution_exports_or_is_told_why_not() {
    let (desk, call) = (Desk::new(), ["bundle", "mine", "--lang", "c"]);
    desk.flood(&["new", "mine"]).expect(0, &[]);
    desk.flood(&call).expect(0, &["passed 1 case"]);
    let solution = desk.read("mine.rs");

    let ran = feed(desk.command(&call).env("CC", "no-such-compiler"), b"");
    assert_eq!(ran.expect(1, &["install gcc"]).stdout, "");

    desk.write(
        "mine.rs",
        solution.replacen("\n\n", "\n\n#[allow(unused)]\nfn f() { println!() }\n", 1),
    );
    desk.flood(&call).expect(1, &["needs std", "mine.rs:6:", "println"]);

    let noise: Vec<u8> = (0..6000u64).map(|n| (n.pow(3) % 8191 * 31 % 251) as u8).collect();
    let large =
        format!("std::hint::black_box(&{noise:?}_u8);\n    let sources").replace("]_u8", "_u8]");
    desk.write("mine.rs", solution.replace("let sources", &large));
    desk.flood(&call).expect(1, &["too large", "10240"]);
}
