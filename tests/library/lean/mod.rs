//! The reader of a bundle, beside the one that checks everything.

mod forms;

use crate::common::desk::Desk;
use crate::common::{feed, seeded, Ran};
use crate::reading::{damaged, stray_byte};
use forms::Pieces;
use gridflood::{Input, Output};
use proptest::prelude::*;
use proptest::sample::{select, Index};
use proptest::test_runner::TestRunner;
use std::cell::Cell;
use std::io::Cursor;
use std::process::Command;

const FORMS: [&str; 21] = [
    "number",
    "signed",
    "word",
    "literal",
    "at_end",
    "place",
    "letters",
    "drawn",
    "commas",
    "mark",
    "numbers",
    "bits",
    "marked",
    "drawn_bits",
    "nested",
    "to_blank",
    "drawn_to_blank",
    "to_end",
    "drawn_to_end",
    "numbers_to_end",
    "edges",
];
const WHOLE: usize = 1 << 20;

/// The bundle of `forms.rs`, compiled.
struct Lean(Desk);

impl Lean {
    fn build() -> Lean {
        let desk = Desk::new();
        desk.write("forms.rs", include_str!("forms.rs"));
        desk.flood(&["bundle", "forms.rs", "--no-verify", "-o", "bundle.rs"]).expect(0, &[]);
        let call = ["--edition=2021", "bundle.rs"];
        feed(Command::new("rustc").current_dir(&desk.path).args(call), b"").expect(0, &[]);
        Lean(desk)
    }

    fn run_in_pieces(&self, forms: &[&str], input: &[u8], piece: usize) -> Ran {
        let mut command = Command::new(self.0.path.join("bundle"));
        feed(command.current_dir(&self.0.path).arg(piece.to_string()).args(forms), input)
    }

    fn run(&self, forms: &str, input: &str) -> Ran {
        self.run_in_pieces(&Vec::from_iter(forms.split(' ')), input.as_bytes(), WHOLE)
    }
}

/// What the full reader prints, if it accepts `text`.
fn strict(forms: &[&str], text: &[u8]) -> Option<String> {
    let mut input = Input::new(Pieces(Cursor::new(text.to_vec()), WHOLE));
    let mut out = Output::default();
    forms.iter().try_for_each(|form| forms::read(form, &mut input, &mut out)).ok()?;
    input.finish().ok()?;
    Some(String::from_utf8_lossy(out.as_bytes()).into())
}

prop_compose! {
    /// A form, and text that is usually right for it.
    fn part()(
        form in select(&FORMS[..]),
        (rows, cols) in (1..4usize, prop_oneof![3 => 1..4usize, 1 => 62..130usize]),
        picks in prop::collection::vec(0..200usize, 400),
        gap in select(vec!["", "", " ", " ", "\t", ", ", ";", "\u{a0}", "\u{3000}"]),
        newline in select(vec!["\n", "\n", "\r\n", "  \n", ",\r\n", "\n\n", "\n ", " "]),
        number in prop_oneof![0..10u64, any::<u32>().prop_map(u64::from), any::<u64>()],
    ) -> (&'static str, String) {
        let space = if gap.is_empty() { " " } else { gap };
        let is_drawn = form.starts_with("drawn") || form == "commas";
        let floor = match form {
            "commas" => ",",
            _ if is_drawn => [" ", gap][(gap.len() > 1 && !gap.is_ascii()) as usize],
            _ => ".",
        };
        let has_mark = !["bits", "nested"].contains(&form);
        let cell = |index: usize| match picks[index] {
            pick if form.starts_with("numbers") => (pick as i64 % 3 * (pick as i64 / 190 * 40 + 1) - 1).to_string(),
            pick if has_mark && index == picks[399] % (rows * cols) => ["A", "a"][pick % 2].into(),
            pick => [floor, "#"][pick % 2].into(),
        };
        let gap = if is_drawn { "" } else if form.starts_with("numbers") { space } else { gap };
        let row = |row: usize| Vec::from_iter((0..cols).map(|col| cell(row * cols + col))).join(gap);
        let lines = Vec::from_iter((0..rows).map(row));
        let grid = lines.join(newline);
        let text = match form {
            "number" | "word" => number.to_string(),
            "signed" => (number as i64).to_string(),
            "literal" => format!("map{space}7{newline}{number}"),
            "at_end" => String::new(),
            "place" => format!("{rows} {cols}{space}1{space}{cols}"),
            "nested" => format!("[[{}]]", lines.join(&format!("],{newline}["))),
            "edges" => format!("2{newline}1{space}{rows} {number}{newline}9 9{space}0"),
            _ if form.ends_with("to_blank") => format!("{grid}\n\n"),
            _ if form.ends_with("to_end") => grid,
            _ => format!("{rows}{space}{cols}{newline}{grid}"),
        };
        (form, text + newline)
    }
}

fn gives_what_the_full_reader_gives(lean: &Lean) {
    const CASES: u32 = 1000;
    let inputs = (
        prop::collection::vec(part(), 1..4),
        select(vec!["", "", "\u{feff}", "\n"]),
        select(vec!["", "", "\u{1a}", "\u{1a} \n"]),
        prop::option::weighted(0.3, (any::<Index>(), 0..2usize, stray_byte())),
        select(vec![1, 2, 7, 100, WHOLE, WHOLE]),
    );
    let accepted = Cell::new(0);
    let compared =
        TestRunner::new(seeded(CASES)).run(&inputs, |(parts, first, last, damage, piece)| {
            let (forms, texts): (Vec<&str>, String) = parts.into_iter().unzip();
            let text = format!("{first}{texts}{last}");
            let bytes = match damage {
                Some((at, removed, added)) => damaged(text, at, removed, added),
                None => text.into_bytes(),
            };
            let ran = lean.run_in_pieces(&forms, &bytes, piece);
            if let Some(stdout) = strict(&forms, &bytes) {
                accepted.set(accepted.get() + 1);
                prop_assert_eq!(ran, Ran { code: Some(0), stdout, stderr: "".into() });
            } else {
                prop_assert!(
                    matches!(ran.code, Some(0 | 1)) && ran.stderr.lines().count() <= 1,
                    "{:?}",
                    ran
                );
            }
            Ok(())
        });
    compared.unwrap();
    assert!(accepted.get() > CASES / 3, "only {} inputs were right", accepted.get());
}

fn forgives_an_untidy_test(lean: &Lean) {
    for (forms, untidy, tidy) in [
        ("letters", "2 2\n.#.\n#\n", "2 2\n.#\n.#\n"),
        ("bits", "2 2\n.\n#.#", "2 2\n.#\n.#\n"),
        ("numbers", "2 2\n1 2 3\n4\n", "2 2\n1 2\n3 4\n"),
        ("edges", "1\n1\n2 3\n", "1\n1 2 3\n"),
        ("letters finish heading", "1 1\n.\nthe end\n", "1 1\n.\n"),
        ("cases", "1 1\n.\n", "1 1\n.\n0 0\n"),
    ] {
        let names = Vec::from_iter(forms.split(' '));
        assert_eq!(strict(&names, untidy.as_bytes()), None);
        let stdout = strict(&names, tidy.as_bytes()).unwrap();
        assert_eq!(lean.run(forms, untidy), Ran { code: Some(0), stdout, stderr: "".into() });
    }
}

fn refuses_with_one_line(lean: &Lean) {
    for (form, input, message) in [
        ("letters", "2 2\n..\n.", "a cell is missing or unknown"),
        ("bits", "1 2\n.x.", "a cell is missing or unknown"),
        ("letters", "1 2\n.é.", "a cell is missing or unknown"),
        ("letters", "Maze 1 1\n.", "expected a number"),
        ("letters", "1.5 1\n.", "expected a number"),
        ("letters", "18446744073709551617 1\n.", "expected a number"),
        ("letters", "1000001 1\n.", "a side is out of range"),
        ("letters", "10001 10000\n.", "the grid is too large"),
        ("numbers", "1 1\n100", "a cell is out of range"),
        ("mark", "1 2\nAA", "a mark is missing or repeated"),
        ("marked", "1 2\n..", "a mark is missing"),
        ("to_end", "..\n.", "a cell is missing or unknown"),
        ("edges", "1\n1 10 0", "a node is out of range"),
    ] {
        let stderr = format!("{message}\n");
        // A heading is no complete case, as long as no grid is whole.
        let first = Ran { code: Some(1), stdout: "Case\n".into(), stderr: stderr.clone() };
        if !form.starts_with("mark") {
            assert_eq!(lean.run(&format!("heading {form}"), input), first);
        }
        assert_eq!(lean.run(form, input), Ran { stdout: "".into(), ..first });
        let later = lean.run(&format!("mark {form}"), &format!("1 1\nA\n{input}"));
        assert_eq!(later, Ran { code: Some(0), stdout: "Pos { row: 0, col: 0 }\n".into(), stderr });
    }
    assert_eq!(lean.run("number number", "7 x").expect(0, &["expected a number"]).stdout, "7\n");
    assert_eq!(lean.run("number refuse", "7").expect(1, &["unlucky"]).stdout, "7\n");
}

fn loses_no_output(lean: &Lean) {
    assert_eq!(lean.run("heading panic", "").expect(101, &["no form"]).stdout, "Case\n");
    assert_eq!(lean.run("heading flush println exit", "").expect(0, &[]).stdout, "Case\ndirect\n");
}

fn uses_named_files(lean: &Lean) {
    lean.run("files number", "7").expect(1, &["cannot open the input file ice.in"]);
    lean.0.write("ice.in", "8").write("ice.out", "what was there");
    assert_eq!(lean.run("files number", "7").expect(0, &[]).stdout, "");
    assert_eq!(lean.0.read("ice.out"), "8\n");
}

/// One test, so that the bundle is compiled once.
#[test]
fn a_bundle_reads_and_prints() {
    let lean = Lean::build();
    forgives_an_untidy_test(&lean);
    refuses_with_one_line(&lean);
    loses_no_output(&lean);
    uses_named_files(&lean);
    gives_what_the_full_reader_gives(&lean);
}
