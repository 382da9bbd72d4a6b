//! `flood bundle --lang c`.
#![cfg(all(target_arch = "x86_64", target_os = "linux"))]

use crate::common::desk::Desk;
use crate::common::{feed, Ran};
use std::process::Command;

/// So that a new compiler, or a small change to a solution, still fits.
const SPARE_BYTES: usize = 300;

fn exported(exercise: &str) -> impl Fn(&str) -> Ran {
    let desk = Desk::new();
    let text =
        desk.flood(&["bundle", exercise]).expect(0, &["10240", "passed", "compiled code"]).stdout;
    let as_sent = text.replace('\n', "\r\n");
    assert!(as_sent.is_ascii() && as_sent.len() <= 10_240, "{} bytes", as_sent.len());
    let program = as_sent.split_once("// The text below").unwrap().1;
    assert!(program.len() <= 10_240 - SPARE_BYTES, "{} bytes", program.len());
    assert!(text.lines().next().unwrap().contains(&format!("{exercise}.rs")));
    desk.write("export.c", as_sent);
    desk.write("mine.rs", "fn main() {}").write("again.c", &text);
    desk.flood(&["bundle", "mine.rs", "--no-verify", "-o", "again.c"]).expect(0, &[]);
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
        "4 #### #..# #..# ####",
        "4\n####\n#..#\n#..#\n####\nthe end\n",
        "4\n####\n#..#\n#..#\n####\n4\n##",
    ] {
        assert_eq!(run(input), Ran { code: Some(0), stdout: "3\n".into(), stderr: "".into() });
    }
    for input in ["", "Maze", "4\n####\n#."] {
        assert_eq!(run(input).expect(1, &[]).stdout, "");
    }
}

#[test]
fn d406_and_d453_answer_their_complete_cases() {
    let (d406, d453) = (exported("d406"), exported("d453"));
    assert_eq!(d406("1\n1 2\n1 1\n2\n1").expect(0, &[]).stdout, "Case 1:\n1 2\n");
    assert_eq!(d406("").expect(0, &[]).stdout, "");
    assert_eq!(d453("1\n1 2 1 1 1 2\n00\n1\n1 2").expect(0, &[]).stdout, "2\n");
    assert_eq!(d453("2\n1 2 1 1 1 2\n00\n").expect(1, &[]).stdout, "2\n");
    d453("2\n1 2 1 1 1 2\n0").expect(1, &["refused"]);
}

const OWN: &str = "use gridflood::{Input, Legend, Output, Result};

fn main() {
    gridflood::run(|input, out| input.until_end(|input| solve(input, out)));
}

fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
    let size = input.size()?;
    if size.rows == 13 {
        return Err(input.refuse(\"unlucky\"));
    }
    input.bits(size, Legend { open: b'.', wall: b'#' })?;
    out.line(size.cols);
    Ok(())
}";

#[test]
fn only_a_later_case_that_cannot_be_read_is_forgiven() {
    let desk = Desk::new();
    desk.write("mine.rs", OWN).flood(&["bundle", "mine.rs", "-o", "export.c"]).expect(0, &[]);
    feed(Command::new("gcc").current_dir(&desk.path).arg("export.c"), b"").expect(0, &[]);
    let run = |input: &str| feed(&mut Command::new(desk.path.join("a.out")), input.as_bytes());
    assert_eq!(run("1 2\n..\n12 1\n.").expect(0, &[]).stdout, "2\n");
    assert_eq!(run("13 1\n.\n1 2\n..").expect(1, &["refused"]).stdout, "");
    assert_eq!(run("1 2\n..\n13 1\n.").expect(1, &["refused"]).stdout, "2\n");
}

#[test]
fn the_source_stands_in_a_comment_and_stays_text() {
    let desk = Desk::new();
    let awkward = "// */ #error 迷宮 @TEXT@ ??/\n// \r#error \\ \nfn main() {} // \\";
    desk.write("mine.rs", awkward).flood(&["bundle", "mine.rs", "-o", "a.c"]).expect(0, &[]);
    let text = desk.read("a.c");
    assert!(text.is_ascii() && text.contains("#error \\u{8ff7}\\u{5bae} @TEXT@"), "{text}");
    assert!(text.contains("\n// fn main() {}"));
    let flags = ["-std=c11", "-Wall", "-Werror", "a.c"];
    feed(Command::new("gcc").current_dir(&desk.path).args(flags), b"").expect(0, &[]);

    desk.write("mine.rs", format!("fn main() {{ /* {} */ }}", "long ".repeat(3000)));
    desk.flood(&["bundle", "mine.rs", "-o", "a.c"]).expect(0, &["no room for the Rust source"]);
}

#[test]
fn an_export_uses_named_files() {
    let desk = Desk::new();
    let solve = "input.read_from_file(\"a.in\")?; out.write_to_file(\"a.out\")?; out.line(input.number()?);";
    desk.write(
        "mine.rs",
        format!("fn main() {{ gridflood::run(|input, out| {{ {solve} Ok(()) }}) }}"),
    );
    desk.flood(&["bundle", "mine.rs", "--no-verify", "-o", "export.c"]).expect(0, &[]);
    feed(Command::new("gcc").current_dir(&desk.path).args(["export.c", "-omine"]), b"")
        .expect(0, &[]);
    let run = || feed(Command::new(desk.path.join("mine")).current_dir(&desk.path), b"7");
    run().expect(1, &["refused"]);
    desk.write("a.in", "8").write("a.out", "what was there");
    assert_eq!(run().expect(0, &[]).stdout, "");
    assert_eq!(desk.read("a.out"), "8\n");
}

#[test]
fn a_users_solution_exports_or_is_told_why_not() {
    let desk = Desk::new();
    let call = ["bundle", "mine", "--lang", "c"];
    desk.flood(&["new", "mine"]).expect(0, &[]);
    desk.flood(&call).expect(0, &["passed 1 case"]);

    desk.write("mine.rs", OWN);
    let ran = feed(desk.command(&call).env("CC", "no-such-compiler"), b"");
    assert_eq!(ran.expect(1, &["install gcc"]).stdout, "");

    desk.write("mine.rs", OWN.replacen("\n\n", "\n\nfn f() { println!() }\n", 1));
    desk.flood(&call).expect(1, &["needs std", "mine.rs:3:", "println"]);

    let noise = (0..9000u64).map(|n| format!("{}u8,", n.pow(3) % 8191 * 31 % 251));
    let large = format!("std::hint::black_box(&[{}]); let size", noise.collect::<String>());
    desk.write("mine.rs", OWN.replace("let size", &large));
    desk.flood(&call).expect(1, &["too large", "10240", "largest parts are the solution"]);

    let variants = format!(
        "gridflood::variants!(solve: large, small);
        use gridflood::{{Input, Output, Result}};
        fn solve(_: &mut Input, _: &mut Output, work: fn()) -> Result<()> {{ Ok(work()) }}
        fn large() {{ {large} = (); }}
        fn small() {{}}"
    );
    let call = [&call[..], &["--no-verify"]].concat();
    desk.write("mine.rs", variants).flood(&call).expect(0, &["variant small: large is too large"]);
    desk.flood(&[&call[..], &["--variant=large"]].concat()).expect(1, &["too large"]);
}
