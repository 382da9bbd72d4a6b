use super::parse;
use std::time::Duration;

fn fenced(lines: &str) -> String {
    let comment: String = lines.lines().map(|line| format!("//! {line}\n")).collect();
    format!("//! Title\n//! ```exercise\n{comment}//! ```\nfn main() {{}}\n")
}

#[test]
fn prose_is_no_description() {
    assert!(parse("//! input: n m, then the grid\n//! limits: none\n").unwrap().is_none());
}

#[test]
fn limits_are_taken_as_the_judges_spell_them() {
    for limits in ["2 sec, 256 MiB", "2 seconds, 256 megabytes", "2.00 s, 262144 KB"] {
        let description = parse(&fenced(&format!("limits: {limits}"))).unwrap().unwrap();
        assert_eq!(description.time, Some(Duration::from_secs(2)), "{limits}");
        assert_eq!(description.memory, Some(256 << 20), "{limits}");
    }
}

#[test]
fn limits_take_their_usual_units_and_any_line_ends() {
    let source = format!("\u{feff}{}", fenced("limits: 1500ms, 1 GB").replace('\n', "\r\n"));
    let description = parse(&source).unwrap().unwrap();
    assert_eq!(description.time, Some(Duration::from_millis(1500)));
    assert_eq!(description.memory, Some(1 << 30));
    assert!(description.input.is_none());
}

#[test]
fn an_answer_may_be_loose_and_go_to_a_file() {
    for error in ["1e-6", "10^-6", "0.000001"] {
        let lines = format!("answer: any letter case, within {error}\nfiles: stdin, ice-2.out");
        let description = parse(&fenced(&lines)).unwrap().unwrap();
        assert!(description.ignores_case);
        assert_eq!(description.tolerance, Some(1e-6));
        let files = description.files.unwrap();
        assert_eq!((files.input, files.output), (None, Some("ice-2.out".into())));
    }
}

#[test]
fn a_mistake_names_its_line_and_what_was_expected() {
    const SIZE: &str = "input: n in 1..9\n";
    for (lines, problem) in [
        ("grid n by m, open \".\"", "the name of an earlier one, found `m`"),
        ("grid n n", "expected `by`, found `n`"),
        ("grid n by n", "expected a comma and the cells"),
        ("grid n by n, wall \"#\"", "expected the grid's open cells"),
        ("grid n by n, open .", "expected cells in quotes"),
        ("grid n by n, open \".", "expected a closing \""),
        ("grid n by n, open \".\", walls \"#\"", "found `walls`"),
        ("grid n by n, open \".a\", rare a..z", "found 'a' twice"),
        ("grid n by n, open 1..20", "expected `spaced`"),
        ("grid n by n, open z..a", "expected a rising range"),
        ("grid n by n, open \".\", walled border", "expected the border's cells"),
        ("grid 0..3 by n, open \".\"", "to be at least 1"),
        ("grid 1.. by n, open \".\"", "to have an upper limit"),
        ("grid 10^18 by 10^18, open \".\"", "at most 25000000 cells"),
        ("repeat 10^6 times: grid 8 by 8, open \".\"", "at most 25000000 cells"),
        ("n in 1..3", "found `n` again"),
        ("k in 5..2", "expected a rising range, found 5..2"),
        ("k from 1 to 3", "expected `in LOW..HIGH`"),
        ("k in 1..3 j in 1..3", "expected a comma or the end of the line"),
        ("start at row from 1", "expected `row col` or `col row`"),
        ("start at row col", "expected `from 0` or `from 1`"),
        ("start at row col from 1", "expected a grid for this cell"),
        ("repeat n times:", "expected the lines to repeat"),
        ("repeat 1..5 times: \"x\"", "expected `until the end`"),
        ("answer: any shortest path as \"UDLL\"", "expected four different letters"),
        ("answer: any shortest path as \"UDLR\"", "put a checker among the cases"),
        ("limits: 0 s", "expected a time such as"),
        ("limits: 2 minutes", "found `2 minutes`"),
        ("limit: 1 s", "expected `input:`, `answer:`, `files:` or `limits:`"),
        ("answer: within 5", "expected an error below 1"),
        ("files: ice.in", "expected a comma and the output's file"),
        ("files: ice.in, ICE.IN", "expected two different files"),
        ("files: ../ice.in, ice.out", "expected a plain file name"),
        ("files: ice.in, out/ice", "expected a plain file name"),
        ("files: \"/etc/ice\", ice.out", "expected a plain file name"),
        ("files: ice.in, NUL.txt", "expected a plain file name"),
    ] {
        let mistake = parse(&fenced(&format!("{SIZE}       {lines}"))).err().expect(lines);
        assert_eq!(mistake.line, 4, "{lines}");
        assert!(mistake.problem.contains(problem), "{lines}: {}", mistake.problem);
    }
    assert_eq!(parse("\n//! ```exercise\nfn main() {}").err().unwrap().line, 2);
}
