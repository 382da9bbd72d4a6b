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
        assert_eq!(description.tolerance.map(|it| [it.absolute, it.relative]), Some([1e-6; 2]));
        let files = description.files.unwrap();
        assert_eq!((files.input, files.output), (None, Some("ice-2.out".into())));
    }
}

#[test]
fn an_answer_may_be_compared_by_words_or_by_a_checker_of_any_style() {
    let description = parse(&fenced("answer: by words, checker style cms")).unwrap().unwrap();
    assert!(description.compares_by_words);
    assert_eq!(description.checker_style, Some(crate::exercise::CheckerStyle::Cms));
}

#[test]
fn bounds_are_written_as_in_statements() {
    for (bound, value) in [
        ("2*10^5", 200_000),
        ("2 ⋅ 10^5", 200_000),
        ("2·10⁵", 200_000),
        ("1e5", 100_000),
        ("2.5e5", 250_000),
        ("10^9+7", 1_000_000_007),
        ("2^31-1", i32::MAX as i64),
        ("-2^2", -4),
        ("n-1", 6),
        ("n - 1", 6),
        ("n*m", 21),
        ("n-m-1", 3),
        ("n*(n-1)/2", 21),
        ("min(n^2, 2e1)", 20),
        ("most-m", 5),
    ] {
        let lines = format!("input: n in 1..9, m in 1..9, most-m in 1..9, k in -9..{bound}");
        let format = parse(&fenced(&lines)).unwrap().unwrap().input.unwrap();
        assert_eq!(*format.numbers[3].range(&[7, 3, 5]).end(), value, "{bound}");
    }
}

#[test]
fn formulas_leave_the_ranges_of_cells_as_they_were() {
    let lines = "input: a in 1..2, c in 1..2\n grid a by c, spaced, open 1..9 -5..-3, 2.. a..c";
    let grid = parse(&fenced(lines)).unwrap().unwrap().input.unwrap().grids.remove(0);
    assert_eq!((grid.open.len(), grid.marks.len()), (12, 3));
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
        ("grid n by n, open z..a", "expected a range from low to high"),
        ("grid n by n, open \".\", walled border", "expected the border's cells"),
        ("grid 0..3 by n, open \".\"", "to be at least 1"),
        ("grid 1.. by n, open \".\"", "to have an upper limit"),
        ("grid 10^18 by 10^18, open \".\"", "at most 25000000 cells"),
        ("repeat 10^6 times: grid 8 by 8, open \".\"", "at most 25000000 cells"),
        ("n in 1..3", "found `n` again"),
        ("k in 5..2", "expected a range from low to high, found 5..2"),
        ("k in 1..100,000", "without commas"),
        ("k in 1..2n", "a formula such as `2*n-1`"),
        ("k in 1..(n-1", "expected `)`"),
        ("k in 1..10^19", "expected a number between"),
        ("k in 1..9/(n-1)", "expected a divisor"),
        ("k in 1..1.5", "found `1.5`"),
        ("\"k\", different from n", "expected a number or a cell before"),
        ("grid 3 by 3, open 1..8, permutation", "found 8 for 9"),
        ("grid 3 by 3, open 1..8, one \"x\", permutation", "only `open` cells"),
        ("grid n by n, open 1..n*n", "expected `spaced`"),
        ("edges n", "expected a line such as `m edges between 1..n"),
        ("n edges between n", "expected the nodes"),
        ("1..5 edges between 1..n", "expected a name or a formula"),
        ("n edges between 1..n, weighted", "such as `cost in 1..100`"),
        ("n edges between 1..n, acyclic", "expected `directed`"),
        ("word n", "expected `word of n letters"),
        ("word of 0..5 letters from a..z", "at least 1 letter"),
        ("k from 1 to 3", "such as `n in 1..100`"),
        ("grid n by n, open \".\", one \"A\", goal reachable", "expected a start and a goal"),
        ("sum of n at most 9", "right after its repeat"),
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
        let error = parse(&fenced(&format!("{SIZE}       {lines}"))).err().expect(lines);
        assert_eq!(error.line, 4, "{lines}");
        assert!(error.problem.contains(problem), "{lines}: {}", error.problem);
    }
    assert_eq!(parse("\n//! ```exercise\nfn main() {}").err().unwrap().line, 2);
}
