//! A submitted file reads and refuses as the library does, and forgives only the end of the input.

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

const FORMS: [&str; 22] = [
    "number",
    "signed",
    "word",
    "line",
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
struct Submitted(Desk);

impl Submitted {
    fn build() -> Submitted {
        let desk = Desk::new();
        desk.write("forms.rs", include_str!("forms.rs"));
        desk.flood(&["bundle", "forms.rs", "--no-verify", "-o", "bundle.rs"]).expect(0, &[]);
        let call = ["--edition=2021", "bundle.rs"];
        feed(Command::new("rustc").current_dir(&desk.path).args(call), b"").expect(0, &[]);
        Submitted(desk)
    }

    fn run_in_pieces(&self, forms: &[&str], input: &[u8], piece: usize) -> Ran {
        let mut command = Command::new(self.0.path.join("bundle"));
        feed(command.current_dir(&self.0.path).arg(piece.to_string()).args(forms), input)
    }

    fn run(&self, forms: &str, input: &str) -> Ran {
        self.run_in_pieces(&Vec::from_iter(forms.split(' ')), input.as_bytes(), WHOLE)
    }
}

/// What the library makes of `text`, if the rest is left unread.
fn in_library(forms: &[&str], text: &[u8]) -> Ran {
    let mut input = Input::new(Pieces(Cursor::new(text.to_vec()), WHOLE));
    let mut out = Output::default();
    let result = forms.iter().try_for_each(|form| forms::read(form, &mut input, &mut out));
    Ran {
        code: Some(result.is_err().into()),
        stdout: String::from_utf8_lossy(out.as_bytes()).into(),
        stderr: result.err().map_or(String::new(), |error| format!("{error}\n")),
    }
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
            "number" | "word" | "line" => number.to_string(),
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

fn reads_and_refuses_as_the_library_does(bundle: &Submitted) {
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
            let ran = bundle.run_in_pieces(&forms, &bytes, piece);
            accepted.set(accepted.get() + (ran.code == Some(0)) as u32);
            let mut expected = in_library(&forms, &bytes);
            // A bundle shows the strange bytes, and gives no advice on saving the file.
            if expected.stderr.ends_with("as UTF-8\n") {
                prop_assert_eq!(ran.stderr.split(':').next(), expected.stderr.split(':').next());
                expected.stderr = ran.stderr.clone();
            }
            prop_assert_eq!(ran, expected);
            Ok(())
        });
    compared.unwrap();
    assert!(accepted.get() > CASES / 3, "only {} inputs were right", accepted.get());
}

fn forgives_only_the_end(bundle: &Submitted) {
    for (forms, untidy, tidy) in [
        ("letters finish heading", "1 1\n.\nthe end\n", "1 1\n.\n"),
        ("cases", "1 1\n.\n", "1 1\n.\n0 0\n"),
        ("rounds", "1 1\n.\n2 1\n.\n", "1 1\n.\n"),
    ] {
        let names = Vec::from_iter(forms.split(' '));
        assert_eq!(in_library(&names, untidy.as_bytes()).code, Some(1));
        assert_eq!(bundle.run(forms, untidy), in_library(&names, tidy.as_bytes()));
    }
    for (forms, ragged, message) in [
        ("to_end", "...#\r..#.\r", "line 1: a line ends in CR alone"),
        ("cases", "2 3\n..##\n#..\n0 0\n", "line 2: expected 3 cells, found 4"),
        ("cases", "1 1\n.\n1 2\n.\n0 0\n", "line 4: expected 2 cells, found 1"),
        ("edges", "2\n1 2 3 4\n2 3 4 5\n", "line 2: expected 3 numbers, found 4"),
        ("heading rounds", "1 1\nx\n", "line 2: expected one of '.#', found 'x'"),
        ("number refuse", "7", "line 1: unlucky"),
    ] {
        bundle.run(forms, ragged).expect(1, &[message]);
    }
}

fn loses_no_output(bundle: &Submitted) {
    assert_eq!(bundle.run("heading panic", "").expect(101, &["no form"]).stdout, "Case\n");
    assert_eq!(
        bundle.run("heading println heading exit", "").expect(0, &[]).stdout,
        "Case\ndirect\nCase\n"
    );
}

fn uses_named_files(bundle: &Submitted) {
    bundle.run("files number", "7").expect(1, &["cannot open the input file ice.in"]);
    bundle.0.write("ice.in", "8").write("ice.out", "what was there");
    assert_eq!(bundle.run("files number", "7").expect(0, &[]).stdout, "");
    assert_eq!(bundle.0.read("ice.out"), "8\n");
}

/// One test, so that the bundle is compiled once.
#[test]
fn a_bundle_reads_and_prints() {
    let bundle = Submitted::build();
    forgives_only_the_end(&bundle);
    loses_no_output(&bundle);
    uses_named_files(&bundle);
    reads_and_refuses_as_the_library_does(&bundle);
}
