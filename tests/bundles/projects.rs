//! In a Cargo project, `flood` judges and bundles what Cargo builds.

use crate::common::desk::Desk;
use crate::common::{feed, Ran};
use crate::editions;
use std::env::consts::EXE_SUFFIX;

/// By this word, `flood` knows that a gridflood is not too old.
pub const CURRENT: &str = "\n// gridflood_submitted\n";
const SOLUTION: &str = "fn main() { println!(\"{}\", gf::seven() + my_tools::one()); }";

pub fn package(name: &str, edition: &str) -> String {
    format!("[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"{edition}\"\n")
}

/// A workspace whose member has a library, and a renamed gridflood that is quick to build.
fn project() -> Desk {
    let desk = Desk::new();
    let edition = editions::known().into_iter().max().unwrap();
    let manifest = package("my-tools", edition)
        + "[[bin]]\nname = \"other-name\"\npath = \"odd/place.rs\"\n[dependencies]\n\
           gf = { package = \"gridflood\", path = \"../edited\" }\nnum = { path = \"../num\" }\n";
    desk.write("Cargo.toml", "[workspace]\nmembers = [\"member\"]\nresolver = \"2\"\n")
        .write("edited/Cargo.toml", package("gridflood", "2021"))
        .write("edited/src/lib.rs", format!("pub fn seven() -> u8 {{ 7 }}{CURRENT}"))
        .write("num/Cargo.toml", package("num", "2021"))
        .write("num/src/lib.rs", "pub const EIGHT: u8 = 8;")
        .write("member/Cargo.toml", manifest)
        .write("member/src/lib.rs", "pub fn one() -> u8 { 1 }\npub fn idle() -> u8 { num::EIGHT }")
        .write("member/odd/place.rs", SOLUTION)
        .write("cases/a.in", "")
        .write("cases/a.out", "8\n");
    desk
}

/// Each project builds into its own folder, whatever the tests were started with.
pub fn flood(desk: &Desk, args: &[&str]) -> Ran {
    feed(desk.command(args).env_remove("CARGO_TARGET_DIR").env("CARGO_NET_OFFLINE", "true"), b"")
}

#[test]
fn every_kind_of_target_is_judged_and_bundled() {
    let desk = project();
    for path in ["odd/place.rs", "src/main.rs", "src/bin/a.rs", "examples/b.rs"] {
        let path = format!("member/{path}");
        desk.write(&path, SOLUTION);
        flood(&desk, &["test", &path, "-d", "cases"]).expect(0, &["AC"]);
        let text = flood(&desk, &["bundle", &path, "--no-verify"]).expect(0, &[]).stdout;
        assert!(text.starts_with(SOLUTION) && text.contains("fn seven") && !text.contains("idle"));
    }
    flood(&desk, &["bundle", "member/src/bin/a.rs", "-o", "out.rs"]).expect(0, &["edition 202"]);
    flood(&desk, &["test", "out.rs", "-d", "cases"]).expect(0, &["AC"]);
}

#[test]
fn overflow_checks_and_tracing_reach_the_library_keep_the_flags_and_outdate_nothing() {
    let desk = project();
    desk.write(".cargo/config.toml", "[build]\nrustflags = \"--cfg mine\"\n");
    let library = "pub fn seven() -> u8 {\n    std::hint::black_box(255) + 8\n}\n\
                   #[cfg(all(mine, gridflood_trace))]\ncompile_error!(\"it is traced\");\n\
                   #[cfg(not(mine))]\ncompile_error!(\"the flags are lost\");";
    desk.write("edited/src/lib.rs", library.to_string() + CURRENT);
    let test = ["test", "member/odd/place.rs", "-d", "cases"];
    flood(&desk, &test).expect(0, &["AC"]);
    let program = desk.path.join(format!("target/release/other-name{EXE_SUFFIX}"));
    let built_at = || program.metadata().unwrap().modified().unwrap();
    let first = built_at();
    flood(&desk, &[&test[..], &["--debug"]].concat()).expect(1, &["overflow", "lib.rs:2"]);
    flood(&desk, &["show", "member/odd/place.rs", "cases/a.in"]).expect(1, &["it is traced"]);
    flood(&desk, &test).expect(0, &["AC"]);
    assert_eq!(built_at(), first);
}

#[test]
fn a_file_that_cargo_does_not_know_gets_the_projects_gridflood() {
    let desk = project();
    desk.write("member/-loose.rs", "fn main() { println!(\"{}\", gf::seven() + 1); }");
    let mut test = desk.command(&["test", "odd/place.rs", "-d", "../cases", "-c", "-loose.rs"]);
    feed(test.current_dir(desk.path.join("member")), b"").expect(0, &["AC"]);
}

#[test]
fn the_source_is_blamed_only_for_its_own_errors() {
    let desk = project();
    let test = || flood(&desk, &["test", "member/src/main.rs", "-d", "cases"]);
    desk.write("member/src/main.rs", "fn main() {\n    missing();\n}");
    test().expect(1, &["CE", "main.rs:2"]);
    desk.write("num/Cargo.toml", "[package");
    assert!(!test().expect(1, &["Cargo cannot"]).stdout.contains("CE"));
}

#[cfg(unix)]
#[test]
fn a_killed_compiler_gives_no_verdict_and_any_other_failure_is_shown() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    desk.write("mine.rs", "fn main() {}").write("testdata/mine/a.in", "");
    let test = |name: &str, fate: &str| {
        desk.write(name, format!("#!/bin/sh\n[ \"$1\" = -vV ] && exit\n{fate}\n"));
        let rustc = desk.path.join(name);
        std::fs::set_permissions(&rustc, PermissionsExt::from_mode(0o755)).unwrap();
        feed(desk.command(&["test", "mine"]).env("RUSTC", rustc), b"")
    };
    assert!(!test("killed", "kill -9 $$").expect(1, &["was killed"]).stdout.contains("CE"));
    test("full", "echo 'error: No space left on device' >&2; exit 1").expect(1, &["No space left"]);
}

#[test]
fn an_old_gridflood_is_still_judged_and_the_rest_names_the_update() {
    let desk = project();
    desk.write("edited/src/lib.rs", "pub fn seven() -> u8 { 7 }");
    flood(&desk, &["test", "member/odd/place.rs", "-d", "cases"]).expect(0, &["AC"]);
    flood(&desk, &["bundle", "member/odd/place.rs"]).expect(1, &["flood init --update"]);
    flood(&desk, &["show", "member/odd/place.rs", "cases/a.in"])
        .expect(1, &["flood init --update"]);
}
