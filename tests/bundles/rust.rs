//! `flood bundle` for Rust: our own exercises, and the constructs that break other bundlers.

use crate::common::desk::Desk;
use crate::common::{feed, Ran};
use crate::editions;
use crate::projects::{flood, package, CURRENT};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Compiles `bundle.rs`.
#[track_caller]
pub fn compile(desk: &Desk, flags: &[&str]) {
    let mut rustc = Command::new("rustc");
    let ran = feed(rustc.current_dir(&desk.path).arg("bundle.rs").args(flags), b"");
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
}

/// Bundles `mine.rs`, checks what the result prints, and returns its text.
#[track_caller]
fn bundled(desk: &Desk, source: &str, expected: &str) -> String {
    desk.write("mine.rs", source);
    desk.flood(&["bundle", "mine.rs", "--no-verify", "-o", "bundle.rs"]).expect(0, &[]);
    compile(desk, &["--edition=2021"]);
    assert_eq!(run_bundle(desk, "").expect(0, &[]).stdout, expected);
    desk.read("bundle.rs")
}

fn run_bundle(desk: &Desk, input: &str) -> Ran {
    feed(&mut Command::new(desk.path.join("bundle")), input.as_bytes())
}

pub fn rust_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "rs"))
}

/// The arguments that choose each variant of a solution of ours, the default first.
pub fn variant_choices(source: &str) -> Vec<Vec<&str>> {
    let Some((_, rest)) = source.split_once("variants!") else { return vec![Vec::new()] };
    let list = rest.split_once("solve:").unwrap().1.split([')', '}']).next().unwrap();
    let names = list.split(',').filter_map(|entry| entry.split_whitespace().next());
    names.map(|name| vec!["--variant", name]).collect()
}

#[test]
fn other_variants_and_their_searches_are_left_out() {
    let desk = Desk::new();
    let bundle =
        |variant| desk.flood(&["bundle", "lesson", "--variant", variant, "--no-verify"]).stdout;
    let (offsets, a_star) = (bundle("offsets"), bundle("a-star"));
    assert_eq!(a_star, bundle("a-star"));
    assert!(offsets.starts_with("//! A first") && offsets.contains("Offset::new(-1, 0), // up"));
    assert!(!["fn four_ifs", "fn queue", "mod hadlock", "mod bfs"]
        .iter()
        .any(|bit| offsets.contains(bit)));
    assert!(!["OFFSETS", "VecDeque", "fn offsets", "mod rooms"]
        .iter()
        .any(|bit| a_star.contains(bit)));
}

/// Each example uses another corner of the library alone, which tests the pruning of all the rest.
#[test]
#[ignore = "a compile for each of them is slow; .ci/run runs it"]
fn each_example_in_the_librarys_documentation_bundles() {
    let desk = Desk::new();
    let files = library_files(&crate::common::root().join("src"));
    let examples: Vec<String> = files.iter().flat_map(|path| examples_in(path)).collect();
    assert!(examples.len() >= 40, "only {} examples were found", examples.len());
    for example in examples {
        println!("{example}");
        desk.write("mine.rs", format!("fn main() {{\nlet _ = || {{\n{example}\n}};\n}}"));
        desk.flood(&["bundle", "mine.rs", "--no-verify", "-o", "bundle.rs"]).expect(0, &[]);
        compile(&desk, &["--edition=2021", "--emit=metadata"]);
    }
}

fn library_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inner = paths.filter(|path| path.is_dir() && !path.ends_with("bin"));
    rust_files(folder).chain(inner.flat_map(|path| library_files(&path))).collect()
}

fn examples_in(path: &Path) -> Vec<String> {
    let source = fs::read_to_string(path).unwrap();
    let lines = source.lines().map(str::trim_start);
    let docs = lines.filter_map(|line| line.strip_prefix("///").or(line.strip_prefix("//!")));
    let docs: String = docs.map(|line| format!("{}\n", line.trim_start_matches(" # "))).collect();
    let fenced = docs.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix('\n')).map(String::from).collect()
}

#[test]
fn sources_whose_meaning_a_guess_would_change() {
    for (name, printed) in [
        // On Windows the main thread may end without dropping its thread-locals.
        #[cfg(unix)]
        ("buffered_output", "7"),
        ("cfg_label", "11\n"),
        ("cfg_shift", "1\n"),
        ("local_alias", "9223372036854775807\n"),
        ("private_method", "0 0\n"),
        ("pruned_constant", "1\n"),
        ("shebang_variants", "1\n"),
    ] {
        let path = crate::common::root().join(format!("tests/awkward/sources/{name}.rs"));
        bundled(&Desk::new(), &fs::read_to_string(path).unwrap(), printed);
    }
}

#[test]
fn a_bundle_ends_cleanly_on_a_panic_and_on_a_closed_pipe() {
    let source = r#"gridflood::variants!(solve: a = Some);
        use gridflood::{Input, Output, Result};
        fn solve(input: &mut Input, out: &mut Output, _: fn(u8) -> Option<u8>) -> Result<()> {
            print!("no line end");
            if !input.at_end()? {
                (0..1_000_000 / input.number()?).for_each(|number| out.line(number));
            }
            Ok(())
        }"#;
    let desk = Desk::new();
    bundled(&desk, source, "no line end");
    assert_eq!(run_bundle(&desk, "0").expect(101, &["divide by zero"]).stdout, "no line end");

    desk.write("input", "1");
    let mut closed = Command::new(desk.path.join("bundle"));
    closed.stdin(fs::File::open(desk.path.join("input")).unwrap());
    let mut child = closed.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_link_picks_the_judge() {
    let desk = Desk::new();
    let program = "fn main() { let gen = 1; println!(\"{gen}\"); }";
    let bundle = |link: &str, rest: &str| {
        desk.write("mine.rs", format!("// Mine.\n// {link}\n{program}{rest}"));
        desk.flood(&["bundle", "mine.rs"])
    };
    bundle("https://cses.fi/1", "").expect(0, &["CSES takes 128000", "edition 2021", "has 1.75"]);
    bundle("", "").expect(0, &["no known judge"]);
    if editions::known().contains(&"2024") {
        let ran = bundle("https://atcoder.jp/1", "");
        ran.expect(1, &["as AtCoder compiles it, in edition 2024", "mine.rs:3: error"]);
    }
}

#[test]
fn each_judge_gets_only_what_it_can_compile() {
    let desk = Desk::new();
    let bundle = |host: &str, flags: &[&str]| {
        let padding = if flags.contains(&"a.cpp") { 0 } else { 11_000 };
        let source = format!("// https://{host}/1\n// {}\nfn main() {{}}", "x".repeat(padding));
        let ran = desk.write("mine.rs", source).flood(&[&["bundle", "mine.rs"], flags].concat());
        assert_eq!(ran.stderr.contains("ZeroJudge"), host == "zerojudge.tw", "{}", ran.stderr);
        ran
    };
    bundle("codeforces.net", &["-o", "a.cpp"]).expect(1, &["Codeforces compiles on Windows"]);
    bundle("onlinejudge.org", &["--lang", "c"]).expect(1, &["UVa", "-o NAME.cpp"]);
    bundle("onlinejudge.org", &["--no-verify"]).expect(0, &["fn main", "UVa does not take", "C++"]);
    bundle("usaco.org", &["--no-verify"]).expect(0, &["fn main", "USACO does not take"]);
    bundle("zerojudge.tw", &["--no-verify", "-o", "a.rs"]).expect(0, &["it takes C and C++"]);
    if cfg!(all(target_arch = "x86_64", target_os = "linux")) {
        bundle("onlinejudge.org", &["--no-verify", "-o", "a.cpp"]).expect(0, &["UVa takes 10000"]);
    }
}

#[test]
fn a_file_of_another_language_is_refused() {
    let desk = Desk::new();
    desk.write("mine.rs", "fn main() {}");
    for flags in [&["-o", "a.py"][..], &["-o", "A.JAVA"], &["-o", "a.c", "--lang=rust"]] {
        desk.flood(&[&["bundle", "mine.rs"], flags].concat()).expect(2, &["another language"]);
    }
    assert_eq!(desk.files(), ["mine.rs"]);
}

#[test]
fn a_solution_is_compiled_with_its_judges_conditions() {
    let desk = Desk::new();
    desk.write("cases/1.in", "").write("cases/1.out", "true\n");
    let run = |command, host: &str, code: &str| {
        desk.write("mine.rs", format!("// https://{host}/1\n{code}"));
        desk.flood(&[command, "mine.rs", "-d", "cases"])
    };
    let online = "fn main() { println!(\"{}\", cfg!(ONLINE_JUDGE)) }";
    let broken_there = "fn main() { #[cfg(atcoder)] missing(); println!(\"true\") }";
    for command in ["test", "bundle"] {
        run(command, "codeforces.com", online).expect(0, &["passed"]);
        run(command, "cses.fi", online).expect(1, &["WA"]);
        run(command, "atcoder.jp", broken_there).expect(1, &["missing"]);
    }
    run("bundle", "codeforces.com", "use std::os::unix::io::FromRawFd;\nfn main() {}")
        .expect(1, &["mine.rs:2: Codeforces compiles on Windows"]);
}

#[test]
fn what_out_was_given_comes_in_order_beside_println_and_exit() {
    let desk = Desk::new();
    desk.write("cases/1.in", "").write("cases/1.out", "1\n2\n3\n");
    let main = |second: &str, last: &str| {
        format!("fn main() {{ gridflood::run(|_, out| {{ out.line(1); {second}; out.line(3); {last}; Ok(()) }}) }}")
    };
    desk.write(
        "part.rs",
        "macro_rules! say { () => { println!(\"2\") } }\npub fn two() { say!() }",
    );
    let sources = [
        format!("mod part;\n{}", main("part::two()", "")),
        format!("use std::process::exit as quit;\n{}", main("out.line(2)", "if true { quit(0) }")),
    ];
    for source in &sources {
        for command in ["test", "bundle"] {
            desk.write("mine.rs", source)
                .flood(&[command, "mine.rs", "-d", "cases"])
                .expect(0, &["passed"]);
        }
    }
    desk.write("src/main.rs", &sources[1]).write(
        "Cargo.toml",
        format!(
            "{}[workspace]\n[dependencies]\ngridflood = {{ path = {:?} }}\n",
            package("mine", "2021"),
            crate::common::root()
        ),
    );
    flood(&desk, &["test", "src/main.rs", "-d", "cases"]).expect(0, &["AC"]);

    let library = |code: &str| {
        let text = desk
            .write("mine.rs", main("out.line(2)", code))
            .flood(&["bundle", "mine.rs", "--no-verify"])
            .stdout;
        text.split_once("pub mod gridflood").unwrap().1.to_string()
    };
    assert_eq!(library("let exit = 1"), library(""));
    assert_ne!(library("println!()"), library(""));
}

#[test]
fn the_thai_exercise_compiles_in_edition_2015() {
    Desk::new().flood(&["bundle", "maze", "--judge", "cms"]).expect(0, &["edition 2015", "passed"]);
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
            let mut bytes = Vec::new();
            text().print_to(&mut bytes);
            out.print(String::from_utf8(bytes).unwrap());
            Ok(())
        }
        fn writes() -> String {
            let mut line = String::new();
            writeln!(line, "{}", Dir::Up.twice()).unwrap();
            line
        }
        /// Goes with its function.
        fn queue() -> String {
            let mut text = String::new();
            VecDeque::from([b'x']).read_to_string(&mut text).unwrap();
            text
        }"#;
    let text = bundled(&Desk::new(), source, "-2\n");
    assert!(!["fn queue", "Goes with"].iter().any(|bit| text.contains(bit)));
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
    desk.write(
        "src/lib.rs",
        "mod more;\npub use more::seven;\npub fn unused() {}".to_string() + CURRENT,
    );
    desk.write("src/more.rs", "#[macro_export]\nmacro_rules! twice { () => { 2 * $crate::seven() }; }\npub fn seven() -> u8 { 7 }");
    let source =
        "use gridflood::twice;\nfn main() { println!(\"{}\", twice!() + gridflood::twice!()); }";
    assert!(!bundled(&desk, source, "28\n").contains("fn unused"));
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
        ("fn main() {\n  mod gone;\n}", "mine.rs:2: declare this module outside"),
        ("\n#[cfg_attr(unix, path = \"a\")] mod a;", "mine.rs:2: a bundle cannot choose"),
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
    for _ in 0..60 {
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
    let solution = "fn main() { println!(\"{}\", gridflood::Dir::ALL.len()); }";
    desk.write("mine.rs", solution)
        .write("testdata/mine/a.in", "")
        .write("testdata/mine/a.out", "4");
    desk.flood(&["bundle", "mine", "-o", "out.rs"]).expect(0, &["passed 1 case"]);
    let good = desk.read("out.rs");
    desk.write("mine.rs", solution.replace("ALL", "ALL[1..]"));
    desk.flood(&["bundle", "mine.rs", "-o", "out.rs"]).expect(1, &["WA on the case a"]);
    desk.write("mine.rs", solution.replace("ALL", "NONE"));
    desk.flood(&["bundle", "mine", "-o", "out.rs"]).expect(1, &["does not compile", "mine.rs:"]);
    assert_eq!(desk.read("out.rs"), good);
}

#[test]
fn only_a_bundle_or_an_empty_file_is_replaced() {
    let desk = Desk::new();
    desk.write("mine.rs", "mod part;\nfn main() {}").write("part.rs", "// A module.");
    let bundle = |output, extra: &[&str]| {
        desk.flood(&[&["bundle", "mine.rs", "--no-verify", "-o", output], extra].concat())
    };
    let released = include_str!("../awkward/released_bundle.rs").replace('\r', "");
    let notes = "To do\n// Made by `flood bundle`, with parts of gridflood (MIT).\n";
    let extended = format!("{released}fn added_by_hand() {{}}\n");
    desk.write("notes.md", notes).write("a.txt", "print(1)").write("extended.rs", extended);
    desk.write("notes.c", "// Made by `flood bundle` from d453.rs, it said.\n");
    for kept in ["mine.rs", "part.rs", "notes.md", "notes.c", "a.txt", "extended.rs"] {
        let before = desk.read(kept);
        bundle(kept, &[]).expect(1, &["flood did not write it", "--force"]);
        assert_eq!(desk.read(kept), before);
    }
    desk.write("empty", "").write("released.rs", released.replace('\n', "\r\n"));
    for replaced in ["empty", "empty", "released.rs"] {
        bundle(replaced, &[]).expect(0, &[]);
    }
    bundle("a.txt", &["--force"]).expect(0, &[]);
    assert_eq!(desk.read("a.txt"), desk.read("released.rs"));
}

#[test]
fn a_long_source_comes_through_whole() {
    let blocks = "    if n > 1 { n -= 1 }\n".repeat(35_000);
    let source = format!("fn main() {{\n    let mut n = 0;\n{blocks}}}\n");
    let desk = Desk::new();
    let ran = desk.write("mine.rs", &source).flood(&["bundle", "mine.rs", "--no-verify"]);
    assert!(ran.stdout.starts_with(&source));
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
fn a_variable_does_not_keep_the_function_that_it_hides() {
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
    let desk = Desk::new();
    let text = bundled(&desk, source, "8\n");
    assert!(!text.contains("fn queue") && !text.contains("fn b()"));
    compile(&desk, &["--edition=2021", "--emit=metadata", "-Dwarnings"]);
}

#[test]
fn a_solutions_names_do_not_leak_into_the_library() {
    let source = r#"extern crate gridflood as gf;
        macro_rules! vec { ($rows:expr) => { $crate::gf::Grid::filled($rows, 1, 0) } }
        mod inner { pub fn row() -> usize { crate::gf::Pos::new(1, 1).row } }
        fn main() { println!("{}", vec![2].rows() + inner::row()); }"#;
    bundled(&Desk::new(), source, "3\n");
}
