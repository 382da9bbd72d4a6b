//! A program is compiled, run and compared as its own judge does it.
#![cfg(unix)]

use crate::common::desk::Desk;
use crate::common::{feed, has, Ran};
use std::os::unix::fs::PermissionsExt;

fn with_case(input: &str, answer: &str) -> Desk {
    let desk = Desk::new();
    desk.write("t/1.in", input).write("t/1.out", answer);
    desk
}

fn test(desk: &Desk, judge: &str, command: &str) -> Ran {
    let mut call = vec!["test", "-d", "t", "-t", "20", "-c", command];
    call.extend(["--judge", judge].into_iter().filter(|_| !judge.is_empty()));
    feed(desk.command(&call).env("LC_ALL", "C").env("PYTHONCOERCECLOCALE", "0"), b"")
}

#[test]
fn c_has_the_gnu_names_unless_the_judge_is_strict() {
    let desk = with_case("abc\n", "3\n");
    desk.write(
        "pi.c",
        "#include <math.h>\n#include <stdio.h>\nint main(void) { printf(\"%d\", (int)M_PI); }",
    );
    desk.write(
        "dup.c",
        "#include <stdio.h>\n#include <string.h>\nint main(void) { puts(strdup(\"3\")); }",
    );
    for judge in ["kattis", ""] {
        test(&desk, judge, "pi.c").expect(0, &[]);
        test(&desk, judge, "dup.c").expect(0, &[]);
    }
    test(&desk, "zerojudge", "pi.c").expect(1, &["CE"]);
}

#[test]
fn cpp_gets_only_the_dialects_and_defines_of_its_judge() {
    if !has("g++") {
        return;
    }
    let desk = with_case("abc\n", "3\n");
    let program = |body| {
        format!("#include <iostream>\n#include <numeric>\nchar s[99];\nint main() {{ {body} }}")
    };
    desk.write("row.cpp", program("std::cin >> (s + 1); std::cout << 3;"));
    desk.write("wide.cpp", program("__int128 a = 6, b = 9; std::cout << (int)std::gcd(a, b);"));
    desk.write("eval.cpp", program("std::cout << 2 + EVAL;"));
    test(&desk, "atcoder", "row.cpp").expect(1, &["CE"]);
    test(&desk, "atcoder", "wide.cpp").expect(0, &[]);
    test(&desk, "programming.in.th", "eval.cpp").expect(0, &["as C++14"]);

    let refusal = "case \"$*\" in *-std=gnu++23*) echo \"no -std=gnu++23\" >&2; exit 1; esac";
    desk.write("old", format!("#!/bin/sh\n{refusal}\nexec g++ \"$@\"\n"));
    let old = desk.path.join("old");
    std::fs::set_permissions(&old, PermissionsExt::from_mode(0o755)).unwrap();
    let mut call = desk.command(&["test", "-d", "t", "--judge", "kattis", "-c", "wide.cpp"]);
    feed(call.env("CXX", old), b"").expect(0, &["as C++20"]);
}

#[test]
fn java_and_python_print_utf_8_and_know_that_they_are_on_luogu() {
    let desk = with_case("", "閏年 true\n");
    if has("javac") {
        let print =
            "System.out.println(\"閏年 \" + (System.getProperty(\"ONLINE_JUDGE\") != null));";
        desk.write(
            "A.java",
            format!("class Main {{ public static void main(String[] a) {{ {print} }} }}"),
        );
        test(&desk, "luogu", "A.java").expect(0, &[]);
    }
    if has("python3") {
        desk.write("a.py", "import os\nprint('閏年', str('ONLINE_JUDGE' in os.environ).lower())");
        test(&desk, "luogu", "a.py").expect(0, &[]);
        test(&desk, "cses", "a.py").expect(1, &["閏年 false"]);
    }
}

#[test]
fn javas_public_class_is_found_among_comments_and_helpers() {
    if has("javac") {
        let source = "// a public class Wrong\nclass Pair { public class Inner {} }
            public final class Sum{ public static void main(String[] a) { System.out.print(3); } }";
        test(with_case("", "3").write("a.java", source), "", "a.java").expect(0, &[]);
    }
}

#[test]
fn the_output_is_compared_as_the_judge_does() {
    let desk = with_case("", "YES\n1 2 3\n");
    for (output, lenient, strict) in [
        ("yes 1 2 3", "kattis", "atcoder"),
        ("YES 1 2 3", "atcoder", "dmoj"),
        ("YES\\n\\n1  2 3", "dmoj", "cms"),
        ("YES\\n1  2 3", "cms", "tioj"),
    ] {
        let command = format!("printf '{output}'");
        test(&desk, lenient, &command).expect(0, &[]);
        test(&desk, strict, &command).expect(1, &["WA"]);
    }
    desk.write("a.rs", "//! ```exercise\n//! answer: by words\n//! ```\nfn main() {}");
    desk.flood(&["test", "a.rs", "-d", "t", "-c", "echo YES 1 2 3"]).expect(0, &[]);
}
