//! A bundle means what Cargo built, and holds no more of the user's libraries than it needs.

use crate::common::desk::Desk;
use crate::common::{feed, Ran};
use crate::editions;
use crate::projects::{flood, package};
use crate::rust::compile;
use std::process::Command;

const AT_CODER: &str = "//! https://atcoder.jp/contests/abc300/tasks/abc300_a\n";

/// A package of the edition `own` that has the library `lib`, of the edition `theirs`, by path.
fn project(own: &str, theirs: &str, library: &str) -> Desk {
    let desk = Desk::new();
    let manifest = package("app", own) + "[workspace]\n[dependencies]\nlib = { path = \"lib\" }\n";
    desk.write("Cargo.toml", manifest).write("lib/Cargo.toml", package("lib", theirs));
    desk.write("lib/src/lib.rs", library);
    desk
}

fn append(desk: &Desk, file: &str, text: &str) {
    desk.write(file, desk.read(file) + text);
}

fn bundle(desk: &Desk, main: &str) -> Ran {
    flood(desk.write("src/main.rs", main), &["bundle", "src/main.rs", "--no-verify"])
}

/// Checks what the bundle of `main` prints in `edition`, and returns its text.
#[track_caller]
fn prints(desk: &Desk, main: &str, edition: &str, expected: &str) -> String {
    let text = bundle(desk, main).expect(0, &[]).stdout;
    compile(desk.write("bundle.rs", &text), &["--edition", edition]);
    assert_eq!(feed(&mut Command::new(desk.path.join("bundle")), b"").stdout, expected, "{text}");
    text
}

#[test]
fn a_bundle_has_the_features_that_cargo_resolved() {
    let library = r#"pub const MOD: u64 = if cfg!(feature = "mod998") { 998 } else { 1007 };
        #[cfg(feature = "wide")] pub fn bits() -> u8 { 128 }
        #[cfg(not(feature = "wide"))] pub fn bits() -> u8 { 64 }
        macro_rules! inner { () => { cfg!(all(feature = "mod998", not(feature = "wide"))) } }
        pub fn through_macro() -> bool { inner!() }
        #[macro_export] macro_rules! callers { () => { cfg!(feature = "mod998") } }"#;
    let desk = project("2021", "2021", library);
    append(&desk, "lib/Cargo.toml", "[features]\nmod998 = []\nwide = []\n");
    append(&desk, "Cargo.toml", "[features]\ndefault = [\"mine\"]\nmine = [\"lib/mod998\"]\n");
    let main = r#"fn main() {
        print!("{} {} {} {}", lib::MOD, lib::bits(), lib::through_macro(), cfg!(feature = "mine"));
    }"#;
    assert!(!prints(&desk, main, "2021", "998 64 true true").contains("128"));
    bundle(&desk, "fn main() { lib::callers!(); }")
        .expect(1, &["lib.rs:6: a bundle cannot decide"]);
}

#[test]
fn what_a_build_script_decides_is_settled_or_refused() {
    let library = "pub const WIDE: bool = cfg!(wide) && cfg!(bits = \"64\");
        pub fn name() -> Option<&'static str> { option_env!(\"NAME\") }
        pub fn table() -> u8 { include!(concat!(env!(\"OUT_DIR\"), \"/table.rs\")) }";
    let desk = project("2021", "2021", library);
    let script = r#"fn main() {
        println!("cargo:rustc-cfg=wide\ncargo:rustc-cfg=bits=\"64\"\ncargo:rustc-env=NAME=mine");
        std::fs::write(std::env::var("OUT_DIR").unwrap() + "/table.rs", "7").unwrap();
    }"#;
    desk.write("lib/build.rs", script);
    prints(&desk, "fn main() { print!(\"{}\", lib::WIDE) }", "2021", "true");
    bundle(&desk, "fn main() { lib::name(); }").expect(1, &["lib.rs:2: `option_env!` reads"]);
    bundle(&desk, "fn main() { lib::table(); }").expect(1, &["lib.rs:3: `include!` reads"]);
}

#[test]
fn an_older_edition_keeps_its_meaning_or_is_refused() {
    if !editions::known().contains(&"2024") {
        return;
    }
    let library = "use std::cell::Cell;
        pub struct Guard<'a>(pub &'a Cell<u32>);
        impl Guard<'_> { fn get(&self) -> Option<u32> { None } }
        impl Drop for Guard<'_> { fn drop(&mut self) { self.0.set(self.0.get() + 1); } }
        pub fn seen() -> u32 {
            let count = Cell::new(0);
            let found = if let Some(x) = Guard(&count).get() { x } else { count.get() };
            found
        }
        pub fn last(count: &Cell<u32>) -> Option<u32> {
            let _first = Guard(count);
            Guard(count).get()
        }
        pub fn by_reference() -> usize { std::mem::size_of_val(&[1u8].into_iter().next().unwrap()) }";
    let desk = project("2024", "2018", library);
    let main = "fn main() { print!(\"{} {}\", lib::seen(), lib::by_reference() > 1) }";
    prints(&desk, main, "2024", "0 true");
    bundle(&desk, "fn main() { lib::last(&0.into()); }")
        .expect(1, &["lib.rs:12:", "newer edition"]);
}

#[test]
fn an_exported_macro_that_may_change_its_meaning_is_refused() {
    let library =
        "#[macro_export] macro_rules! first { ($all:expr) => { $all.into_iter().next() } }
#[macro_export] macro_rules! zero { ($it:expr) => { if let Some(n) = $it { n } else { 0 } } }";
    let first = "fn main() { print!(\"{:?}\", lib::first!([1])) }";
    bundle(&project("2021", "2018", library), first).expect(1, &["lib.rs:1:", "`.iter()`"]);
    prints(&project("2021", "2021", library), first, "2021", "Some(1)");
    if editions::known().contains(&"2024") {
        let desk = project("2024", "2021", library);
        let zero = "fn main() { print!(\"{}\", lib::zero!(None::<u8>)) }\n";
        prints(&desk, zero, "2024", "0");
        let guard = "struct Guard; impl Drop for Guard { fn drop(&mut self) {} }";
        bundle(&desk, &format!("{zero}{guard}")).expect(1, &["lib.rs:2:", "`match`"]);
    }
}

#[test]
fn a_method_is_kept_behind_a_deref_that_another_crate_writes() {
    let library = "pub struct Set(pub Vec<u8>);
impl Set { pub fn len(&self) -> usize { 1 } }
#[macro_export] macro_rules! wrap { ($outer:ty, $inner:ty) => {
    impl std::ops::Deref for $outer { type Target = $inner; fn deref(&self) -> &$inner { &self.0 } }
} }
wrap!(Set, Vec<u8>);";
    let main = "struct Mine(lib::Set);
lib::wrap!(Mine, lib::Set);
impl Mine { fn count(&self) -> usize { self.len() } }
fn main() { print!(\"{}\", Mine(lib::Set(vec![7; 3])).count()) }";
    prints(&project("2021", "2021", library), main, "2021", "1");
}

#[test]
fn an_array_means_in_2015_what_it_meant_when_it_was_tested() {
    let main = "fn main() { print!(\"{}\", std::mem::size_of_val(&[1u8].into_iter().next().unwrap()) > 1) }";
    let desk = project("2021", "2021", "");
    flood(desk.write("src/main.rs", main), &["bundle", "src/main.rs", "--judge", "cms"])
        .expect(1, &["main.rs:1:", "edition 2015"]);
    let desk = Desk::new();
    desk.write("mine.rs", main)
        .write("testdata/mine/1.in", "")
        .write("testdata/mine/1.out", "true");
    for command in ["test", "bundle"] {
        desk.flood(&[command, "mine.rs", "--judge", "cms"]).expect(0, &["passed"]);
    }
}

#[test]
fn an_ordinary_2021_project_goes_to_atcoder() {
    if !editions::known().contains(&"2024") {
        return;
    }
    let library = "pub struct Rng(pub u64);
        impl Rng { pub fn gen(&mut self) -> u64 { self.0 ^= self.0 << 7; self.0 } }
        static mut FACT: Vec<u64> = Vec::new();
        pub fn count() -> usize { unsafe { FACT.push(1); FACT.len() } }
        pub fn sum<T>(all: Vec<T>) -> usize {
            let mut rest = all;
            match rest.pop() { Some(_) => 1, None => 0 }
        }";
    let main =
        "fn main() { print!(\"{} {}\", lib::Rng(1).gen() % 5, lib::count() * lib::sum(vec![1])) }";
    prints(&project("2021", "2021", library), &format!("{AT_CODER}{main}"), "2024", "4 1");
}

#[test]
fn a_library_of_2015_keeps_its_paths() {
    let library =
        "mod a { pub const N: u8 = 3; }\npub mod b { use a::N; pub fn get() -> u8 { N + ::a::N } }";
    prints(
        &project("2021", "2015", library),
        "fn main() { print!(\"{}\", lib::b::get()) }",
        "2021",
        "6",
    );
}

#[test]
fn documentation_from_a_file_is_no_obstacle() {
    let desk = project("2021", "2021", "pub mod m;");
    desk.write("lib/src/m.rs", "#![doc = include_str!(\"m.md\")]\npub const N: u8 = 1;");
    prints(
        desk.write("lib/src/m.md", "hi"),
        "fn main() { print!(\"{}\", lib::m::N) }",
        "2021",
        "1",
    );
}

#[test]
fn a_module_that_nothing_reaches_is_left_out() {
    let main = "use lib::prelude::*;\nfn main() { print!(\"{}\", used::two() + u32::zero() + Made.get()) }";
    let desk = project("2021", "2021", include_str!("../awkward/unreached.rs"));
    let text = prints(&desk, main, "2021", "7");
    assert!(
        !text.contains("Kept") && !text.contains("mod by_") && !text.contains("idle"),
        "{text}"
    );
}
