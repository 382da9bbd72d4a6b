//! `flood bundle` for Rust: our own exercises, and the constructs that break other bundlers.

mod common;

use common::desk::Desk;
use common::{feed, variants, EXERCISES};
use std::process::Command;

/// Compiles `bundle.rs` with every warning an error.
#[track_caller]
fn compile(desk: &Desk, flags: &[&str]) {
    let mut rustc = Command::new("rustc");
    let ran =
        feed(rustc.current_dir(&desk.path).args(["bundle.rs", "-Dwarnings"]).args(flags), b"");
    assert_eq!(ran.code, Some(0), "{}\n{}", ran.stderr, desk.read("bundle.rs"));
}

/// Bundles `mine.rs`, checks what the result prints, and returns its text.
#[track_caller]
fn bundled(desk: &Desk, source: &str, expected: &str) -> String {
    desk.write("mine.rs", source);
    desk.flood(&["bundle", "mine.rs", "--no-verify", "-o", "bundle.rs"]).expect(0, &[]);
    compile(desk, &["--edition=2021"]);
    assert_eq!(feed(&mut Command::new(desk.path.join("bundle")), b"").stdout, expected);
    desk.read("bundle.rs")
}

#[test]
fn every_variant_is_small_and_draws_no_warning() {
    let desk = Desk::new();
    for exercise in EXERCISES {
        for variant in variants(exercise) {
            let call = ["bundle", exercise, "--variant", &variant, "--lang", "rust", "--no-verify"];
            let text = desk.flood(&call).expect(0, &["128000"]).stdout;
            assert!(text.len() <= 32_000, "{exercise} {variant} has {} bytes", text.len());
            let library = text.split_once("pub mod gridflood").unwrap().1;
            assert!(!["///", "//!", "dead_code", "#[test]"]
                .iter()
                .any(|bit| library.contains(bit)));
            desk.write("bundle.rs", text);
            compile(&desk, &["--edition=2018", "--emit=metadata"]);
        }
    }
}

#[test]
fn other_variants_and_their_searches_are_left_out() {
    let desk = Desk::new();
    let bundle =
        |variant| desk.flood(&["bundle", "lesson", "--variant", variant, "--no-verify"]).stdout;
    let (offsets, a_star) = (bundle("offsets"), bundle("a-star"));
    assert_eq!(a_star, bundle("a-star"));
    assert!(offsets.starts_with("//! A first") && offsets.contains("Offset::new(-1, 0), // up"));
    assert!(!["fn four_ifs", "fn queue", "hadlock", "mod bfs"]
        .iter()
        .any(|bit| offsets.contains(bit)));
    assert!(!["OFFSETS", "VecDeque", "fn offsets", "mod rooms"]
        .iter()
        .any(|bit| a_star.contains(bit)));
}

/// Each example uses another corner of the library alone, which tests the pruning of all the rest.
#[test]
fn the_librarys_examples_bundle_without_warnings() {
    let (desk, mut count) = (Desk::new(), 0);
    let files = "bfs bits grid pos io/bit_rows io/input io/nested io/output io/rows rooms/mod \
                 rooms/label route/mod route/moves";
    for file in files.split(' ') {
        let source =
            std::fs::read_to_string(common::root().join(format!("src/{file}.rs"))).unwrap();
        for example in source.split("```\n").skip(1).filter(|text| text.contains("assert")) {
            let lines: Option<Vec<&str>> =
                example.lines().map(|line| line.trim().strip_prefix("///")).collect();
            let Some(lines) = lines else { continue };
            desk.write("mine.rs", format!("fn main() {{\n{}\n}}", lines.join("\n")));
            desk.flood(&["bundle", "mine.rs", "--no-verify", "-o", "bundle.rs"]).expect(0, &[]);
            compile(&desk, &["--edition=2021", "--emit=metadata"]);
            count += 1;
        }
    }
    assert!(count >= 20, "only {count} examples were found");
}

#[test]
fn grouped_glob_and_renamed_imports() {
    let source = "use gridflood::{self as gf, bfs::{self, flood as pour}, Dir::*, Pos as P, Grid};
        use ::gridflood::rooms::*;
        fn main() {
            use gridflood::route::{self as tuned};
            let size = gf::Size { rows: 2, cols: 2 };
            let open = ::gridflood::BitGrid::from_fn(size, |_| true);
            let far = pour(size, [P::new(0, 0)], &[Down, Right], |_| true).steps_to(P::new(1, 1));
            let plain = bfs::steps(&open, P::new(0, 0), P::new(0, 1));
            let fast = tuned::steps(open.clone(), P::new(0, 0), P::new(0, 0));
            println!(\"{far:?} {plain:?} {fast:?} {}\", count(open));
        }";
    assert!(!bundled(&Desk::new(), source, "Some(2) Some(1) Some(0) 1\n").contains("fn label"));
}

#[test]
fn crate_and_super_paths_macros_and_re_exports() {
    let source = r#"extern crate gridflood as lib;
        #[macro_export]
        macro_rules! origin { () => { $crate::shared::Place::new(0, 0) }; }
        macro_rules! call { ($value:expr, $method:ident) => { $value.$method() }; }
        macro_rules! search { ($name:ident) => { gridflood::rooms::$name }; }
        mod shared {
            pub use gridflood::{Pos as Place, *};
            pub mod inner {
                pub fn size() -> super::Size { lib::Size { rows: crate::SIDE, cols: super::super::SIDE } }
            }
        }
        const SIDE: usize = 3;
        const WIDTH: usize = 2;
        fn main() {
            let size = shared::inner::size();
            let count = search!(count)(shared::BitGrid::from_fn(size, |_| true));
            println!("{:?} {count:WIDTH$}", call!(size, bottom_right) > origin!());
        }"#;
    bundled(&Desk::new(), source, "true  1\n");
}

#[test]
fn traits_that_are_used_only_through_their_methods() {
    let source = r#"use gridflood::{Dir, Input, Move, Output, Print as _, Result};
        use std::collections::*;
        use std::fmt::Write;
        use std::io::Read;
        gridflood::variants!(solve: writes, queue);
        trait Twice { fn twice(&self) -> isize; }
        impl Twice for Dir { fn twice(&self) -> isize { 2 * self.offset().rows } }
        fn solve(_: &mut Input, out: &mut Output, text: fn() -> String) -> Result<()> {
            text().print_to(out);
            Ok(())
        }
        fn writes() -> String {
            let mut queue = String::new();
            writeln!(queue, "{}", Dir::Up.twice()).unwrap();
            queue
        }
        /// Goes with its function.
        fn queue() -> String {
            let mut text = String::new();
            VecDeque::from([b'x']).read_to_string(&mut text).unwrap();
            text
        }"#;
    let text = bundled(&Desk::new(), source, "-2\n");
    assert!(!["fn queue", "Goes with", "collections", "use std::io::Read;"]
        .iter()
        .any(|bit| text.contains(bit)));
}

#[test]
fn cfg_attributes() {
    let source = r#"#[cfg(test)]
        use proptest::prelude::*;
        #[cfg_attr(test, derive(proptest_derive::Arbitrary))]
        struct Pair { #[cfg(test)] spare: Result<u8, u8>, value: usize }
        #[cfg(all(not(test), target_pointer_width = "64"))]
        fn side() -> usize { gridflood::Pos::new(4, 0).row }
        #[cfg(not(target_pointer_width = "64"))]
        fn side() -> usize { gridflood::Grid::filled(4, 1, 0).rows() }
        fn main() {
            #[cfg(test)]
            if true { panic!() } else { panic!() }
            let pair = Pair { #[cfg(test)] spare: Ok(1), value: side() };
            match pair.value {
                #[cfg(any(test, feature = "local"))]
                4 => { panic!() }
                value => println!("{value} {}", cfg!(test)),
            }
        }
        #[cfg(test)]
        mod tests;
        #[test]
        fn loose_test() {}"#;
    assert!(!bundled(&Desk::new(), source, "4 false\n").contains("loose_test"));
}

#[test]
fn text_that_looks_like_code_stays_as_it_is() {
    let source = r####"// mod ghost; use rand::Rng; }
/* use gridflood::rooms; /* nested { */ */
fn first<'a>(text: &'a str) -> (char, char, u8, &'a str) {
    'outer: loop { break 'outer ('}', '\'', b'"', text); } // ’ {
}

fn main() {
    let (r#type, 迷宮) = (r##"mod x; "# crate::y { gridflood::z"##, "\"/* é\\");
    println!("{:?} {} {}", first(r#type), 迷宮, gridflood::Dir::Up.letter());
}
"####;
    let printed = "('}', '\\'', 34, \"mod x; \\\"# crate::y { gridflood::z\") \"/* é\\ U\n";
    let as_saved = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    assert!(bundled(&Desk::new(), &as_saved, printed).starts_with(source));
}

#[test]
fn modules_in_separate_files() {
    let desk = Desk::new();
    desk.write(
        "a.rs",
        "//! Mine.\npub mod deep;\n#[path = \"odd name.rs\"]\npub mod odd; // last line",
    );
    desk.write("a/deep.rs", "pub fn row() -> usize { gridflood::Pos::new(super::odd::N, 0).row }");
    desk.write("odd name.rs", "pub const N: usize = 7;")
        .write("b/mod.rs", "pub use crate::a::deep::*;");
    bundled(&desk, "mod a;\nmod b;\nfn main() { println!(\"{}\", b::row()); }", "7\n");
}

#[test]
fn a_checkouts_own_library_with_an_exported_macro() {
    let desk = Desk::new();
    desk.write("Cargo.toml", "[package]\nname = \"gridflood\"\n");
    desk.write("src/lib.rs", "mod more;\npub use more::seven;\npub fn unused() {}");
    desk.write("src/more.rs", "#[macro_export]\nmacro_rules! twice { () => { 2 * $crate::seven() }; }\npub fn seven() -> u8 { 7 }");
    let source =
        "use gridflood::twice;\nfn main() { println!(\"{}\", twice!() + gridflood::twice!()); }";
    assert!(!bundled(&desk, source, "28\n").contains("unused"));
}

#[test]
fn what_cannot_be_bundled_is_refused_with_its_place() {
    let desk = Desk::new();
    let deep = format!("fn main() {{\n{}{}}}", "(".repeat(300), ")".repeat(300));
    for (source, message) in [
        ("\nuse rand::Rng;\nfn main() {}", "mine.rs:2: `rand` is another crate"),
        ("extern crate libc;\nfn main() {}", "mine.rs:1: `libc` is another crate"),
        ("fn main() {\n\n  rand::random::<u8>();\n}", "mine.rs:3: `rand` is another crate"),
        ("fn main() {\n  include_str!(\"x\");\n}", "mine.rs:2: `include_str!` reads another file"),
        ("mod gone;\nfn main() {}", "mine.rs:1: cannot read gone.rs"),
        ("#[path = \"mine.rs\"]\nmod again;", "mine.rs:2: modules nest over 32 deep"),
        ("fn main() {\n  \"open\n}", "mine.rs:2: this is never closed"),
        ("fn main() {\n  (]\n}", "mine.rs:2: this `]` closes nothing"),
        (&deep, "mine.rs:2: brackets nest over 200 deep"),
    ] {
        desk.write("mine.rs", source);
        let ran = desk.flood(&["bundle", "mine.rs", "--no-verify"]).expect(1, &[message]);
        assert_eq!((ran.stdout.as_str(), ran.stderr.lines().count()), ("", 1));
    }
}

#[test]
fn half_written_code_never_panics_the_bundler() {
    let desk = Desk::new();
    let pieces = "use mod fn impl pub crate self :: ; , {} () [] # ! $ * as x gridflood variants : cfg for < extern macro_rules";
    let (pieces, mut state): (Vec<&str>, usize) = (pieces.split(' ').collect(), 1);
    for _ in 0..150 {
        let mut pick = || {
            state = state * 48271 % 0x7fff_ffff;
            pieces[state % pieces.len()]
        };
        let source = [(); 12].map(|()| [pick(), pick(), pick(), ";"].join(" ")).join("\n");
        let ran = desk.write("mine.rs", &source).flood(&["bundle", "mine.rs", "--no-verify"]);
        assert!(matches!(ran.code, Some(0 | 1)), "{source}\n{}", ran.stderr);
    }
}

#[test]
fn nothing_is_written_unless_the_cases_pass() {
    let desk = Desk::new();
    desk.flood(&["new", "mine"]).expect(0, &[]);
    desk.flood(&["bundle", "mine", "-o", "out.rs"]).expect(0, &["passed 1 case"]);
    let (good, solution) = (desk.read("out.rs"), desk.read("mine.rs"));
    desk.flood(&["bundle", "mine", "-o", "mine.rs"]).expect(1, &["is not a bundle"]);
    desk.flood(&["bundle", "mine", "-o", "testdata/mine/example.out"])
        .expect(1, &["is not a bundle"]);
    desk.write("mine.rs", solution.replace("Dir::ALL", "[Dir::Down]"));
    desk.flood(&["bundle", "mine.rs", "-o", "out.rs"]).expect(1, &["WA on the case example"]);
    desk.write("mine.rs", solution.replace("Dir::ALL", "Dir::NONE"));
    desk.flood(&["bundle", "mine", "-o", "out.rs"]).expect(1, &["does not compile", "mine.rs:"]);
    assert_eq!(desk.read("out.rs"), good);
}

#[test]
fn a_bundle_does_not_hide_its_solution() {
    let desk = Desk::new();
    for variant in ["queue", "in-place"] {
        desk.flood(&["bundle", "maze", "--variant", variant, "--no-verify", "-o", "maze.rs"])
            .expect(0, &[]);
    }
    assert!(desk.read("maze.rs").contains("fn in_place"));
    desk.flood(&["test", "maze.rs"]).expect(0, &["AC"]);
    desk.flood(&["bundle", "maze.rs"]).expect(1, &["is a bundle already"]);
}

#[test]
fn a_variable_is_not_the_variant_of_the_same_name() {
    let source = r#"#![forbid(unsafe_code)]
        use gridflood::{Input, Output, Result};
        gridflood::variants!(solve: one, queue, b);
        fn solve(_: &mut Input, out: &mut Output, f: fn() -> usize) -> Result<()> {
            out.line(f());
            Ok(())
        }
        fn one() -> usize {
            let mut sum = b"ab".iter().map(|&queue| queue as usize % 2).sum();
            for (queue, _) in [(1, 0)] { sum += queue }
            if let Some(queue) = Some(1) { sum += queue }
            match sum { 0 => {} queue if queue > 9 => sum += queue, queue => { sum += queue } }
            for helper in [1] { sum += helper }
            let (queue, helper) = (sum, [helper][0]);
            queue + helper()
        }
        fn helper() -> usize { 1 }
        fn queue() -> usize { helper() }
        fn b() -> usize { 0 }"#;
    assert!(!bundled(&Desk::new(), source, "8\n").contains("fn queue"));
}

#[test]
fn a_solutions_names_do_not_leak_into_the_library() {
    let source = r#"extern crate gridflood as gf;
        macro_rules! vec { ($rows:expr) => { $crate::gf::Grid::filled($rows, 1, 0) } }
        mod inner { pub fn row() -> usize { crate::gf::Pos::new(1, 1).row } }
        fn main() { println!("{}", vec![2].rows() + inner::row()); }"#;
    bundled(&Desk::new(), source, "3\n");
}
