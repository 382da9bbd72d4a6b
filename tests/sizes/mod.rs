//! How large a submitted file may be. The other files of this folder are solutions as users write them.

use crate::common::{self, desk::Desk};
use crate::rust::{compile, rust_files, variant_choices};
use std::fs;
use std::path::{Path, PathBuf};

const ANY_SOLUTION: usize = 43_000;

/// The most bytes that the bundle of a solution may have. `variant` is `None` for its default.
fn allowance(solution: &str, variant: Option<&str>) -> usize {
    match (solution, variant) {
        ("sum", _) => 5_000,
        ("a982" | "d453", Some("queue")) => 16_000,
        // The rest are over their goals, which `docs/performance.md` has, and may not grow.
        ("lesson", Some("four-ifs")) => 14_000,
        ("knight", None) => 16_000,
        ("swap_game", None) | ("cses1192", Some("queue")) => 17_500,
        ("d406", Some("queue")) => 19_500,
        ("message_route", None) => 20_500,
        ("hammer", None) | ("maze", Some("queue")) => 22_500,
        ("cses1193", Some("queue")) => 24_000,
        ("keys" | "cses1192", None) => 25_000,
        ("sprint", None) => 25_500,
        ("monocycle", None) => 27_000,
        ("chiton", None) => 31_000,
        ("reindeer", None) => 36_000,
        ("cses1193", None) => 50_000,
        _ => ANY_SOLUTION,
    }
}

fn solutions() -> Vec<PathBuf> {
    let folders = ["src/bin", "examples", "tests/sizes"].map(|folder| common::root().join(folder));
    folders.iter().flat_map(|folder| rust_files(folder)).filter(|it| name(it) != "mod").collect()
}

fn name(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

/// `.ci/bundles` compiles every one of ours, with each compiler and in each edition.
#[test]
fn bundles_are_small_and_draw_no_warning() {
    let desk = Desk::new();
    let solutions = solutions();
    let with_own_limit = solutions.iter().filter(|it| allowance(name(it), None) != ANY_SOLUTION);
    let mut too_large = Vec::new();
    for path in &solutions {
        let source = fs::read_to_string(path).unwrap();
        for (index, choice) in variant_choices(&source).iter().enumerate() {
            let call = ["bundle", path.to_str().unwrap(), "--lang", "rust", "--no-verify"];
            let ran = desk.flood(&[&call, &choice[..]].concat());
            if ran.stderr.contains("too large") {
                too_large.push(format!("{} {choice:?}: {}", name(path), ran.stderr));
                continue;
            }
            let text = ran.expect(0, &[]).stdout;
            let limit = allowance(name(path), choice.last().copied().filter(|_| index > 0));
            if text.len() > limit {
                too_large.push(format!("{} {choice:?}: {} of {limit}", name(path), text.len()));
            }
            let library = text.split_once("pub mod gridflood").unwrap().1;
            assert!(library.contains("\n    ") && !library.contains('\t'), "{path:?} is squeezed");
            for idle in ["///", "//!", "#[test]", "gridflood_trace", "gridflood_submitted", "asm!"]
            {
                assert!(!library.contains(idle), "{path:?} {choice:?} has {idle}");
            }
            desk.write("bundle.rs", text);
        }
        compile(&desk, &["--edition=2021", "--emit=metadata", "-Dwarnings"]);
    }
    assert!(too_large.is_empty(), "{too_large:#?}");
    assert_eq!(with_own_limit.count(), 12, "a solution that has a limit of its own is gone");
}

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
#[test]
fn a_solution_on_the_open_search_fits_zerojudge() {
    let source = fs::read_to_string(common::root().join("examples/sprint.rs")).unwrap();
    let desk = Desk::new();
    desk.write("mine.rs", format!("// https://zerojudge.tw/\n{source}"));
    let cases = common::root().join("testdata/sprint");
    desk.flood(&["bundle", "mine.rs", "-o", "mine.c"]).expect(0, &["ZeroJudge takes 10240"]);
    assert!(desk.read("mine.c").replace('\n', "\r\n").len() <= 10_240);
    desk.flood(&["test", "mine.rs", "-c", "mine.c", "-d", cases.to_str().unwrap()])
        .expect(0, &["AC"]);
}

#[test]
fn line_ends_count_twice_and_a_refusal_names_the_largest_parts() {
    let desk = Desk::new();
    let bundle = |blank_lines: usize| {
        let body = format!("{}gridflood::Pos::new(0, 0);", "\n".repeat(blank_lines));
        desk.write("mine.rs", format!("// https://codeforces.com/1\nfn main() {{{body}}}"));
        desk.flood(&["bundle", "mine.rs", "--no-verify"])
    };
    let fitting = bundle(30_000).expect(0, &["Codeforces takes 64000"]);
    let counted = fitting.stdout.replace('\n', "\r\n").len();
    fitting.expect(0, &[&format!(" {counted} bytes")]);
    bundle(32_000).expect(1, &["too large", "parts are the solution (64.0 kB), gridflood::pos ("]);
}
