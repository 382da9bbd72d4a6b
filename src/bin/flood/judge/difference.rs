//! Compares an output with an answer, line by line.

use super::match_rules::{MatchRules, Mismatch};
use crate::exercise::site::Comparison;
use crate::sys::terminal::{counted, printable};

/// How many characters of a line are shown before and after the first difference.
const BEFORE: usize = 30;
const SHOWN: usize = 72;

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a [u8],
    /// It holds spaces and nothing else.
    is_blank: bool,
}

fn lines(text: &[u8], comparison: Comparison) -> impl Iterator<Item = Line<'_>> {
    let is_content = |byte: &u8| !byte.is_ascii_whitespace();
    let content_end =
        move |text: &[u8]| text.iter().rposition(is_content).map_or(0, |last| last + 1);
    let is_usual = comparison == Comparison::Usual;
    let text = if is_usual { &text[..content_end(text)] } else { text };
    let numbered = (1..).zip(text.split_inclusive(|&byte| byte == b'\n'));
    numbered.filter_map(move |(number, line)| {
        let is_empty = line.iter().all(|byte| matches!(byte, b'\r' | b'\n'));
        let start = if is_usual { 0 } else { line.iter().position(is_content).unwrap_or(0) };
        let text = &line[start..content_end(line)];
        (is_usual || !is_empty).then_some(Line {
            number,
            text,
            is_blank: text.is_empty() && !is_empty,
        })
    })
}

/// An editor's byte-order mark and closing Ctrl-Z are no part of an answer.
pub fn without_marks(answer: &[u8]) -> &[u8] {
    let answer = answer.strip_prefix("\u{feff}".as_bytes()).unwrap_or(answer);
    answer.strip_suffix(b"\x1a").unwrap_or(answer)
}

/// The first difference, and how many lines differ.
pub fn describe(
    expected: &[u8],
    found: &[u8],
    comparison: Comparison,
    match_rules: MatchRules,
) -> Option<String> {
    let (mut expected, mut found) = (lines(expected, comparison), lines(found, comparison));
    let mut first = None;
    let mut total = 0;
    let mut differing = 0;
    loop {
        let (wanted, got) = (expected.next(), found.next());
        let Some(Line { number, .. }) = got.or(wanted) else { break };
        total += 1;
        let mismatch = match wanted.zip(got) {
            Some((wanted, got)) => match_rules.mismatch(wanted.text, got.text),
            None => Some(Mismatch { expected: 0, found: 0 }),
        };
        if let Some(mismatch) = mismatch {
            differing += 1;
            first.get_or_insert_with(|| side_by_side(number, wanted, got, mismatch));
        }
    }
    let verb = if differing == 1 { "differs" } else { "differ" };
    Some(format!("{}\n{differing} of {} {verb}", first?, counted(total, "line")))
}

fn side_by_side(number: usize, wanted: Option<Line>, got: Option<Line>, at: Mismatch) -> String {
    let before = BEFORE.min(at.expected).min(at.found);
    let shown = |line: &[u8], start: usize, length: usize| {
        let text =
            printable(&String::from_utf8_lossy(&line[start..line.len().min(start + length)]));
        format!("{}{text}", if start > 0 { "…" } else { "" })
    };
    let cut = |line: Option<Line>, start: usize| match line {
        None => "(the end of the output)".into(),
        Some(Line { is_blank: true, .. }) => "(a line of spaces)".into(),
        Some(Line { text: [], .. }) => "(an empty line)".into(),
        Some(Line { text: line, .. }) => {
            shown(line, start, SHOWN) + if line.len() > start + SHOWN { "…" } else { "" }
        }
    };
    let lead = got.map(|line| shown(line.text, at.found - before, before)).unwrap_or_default();
    format!(
        "line {number}, column {} differs\nexpected  {}\nfound     {}\n          {}^",
        at.found + 1,
        cut(wanted, at.expected - before),
        cut(got, at.found - before),
        " ".repeat(crate::sys::table::width(&lead))
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(expected: &str, found: &str, comparison: Comparison) -> Option<String> {
        describe(expected.as_bytes(), found.as_bytes(), comparison, MatchRules::default())
    }

    fn differs(expected: &str, found: &str, comparison: Comparison) -> bool {
        report(expected, found, comparison).is_some()
    }

    #[test]
    fn missing_and_extra_lines_count_among_those_that_differ() {
        let report = |found| report("1\n2\n3\n", found, Comparison::Usual).unwrap();
        assert!(report("1\n5\n3\n").ends_with("\n1 of 3 lines differs"));
        assert!(report("0\n2\n").ends_with("\n2 of 3 lines differ"));
        assert!(report("1\n2\n3\n4\n5\n").ends_with("\n2 of 5 lines differ"));
    }

    #[test]
    fn most_judges_overlook_only_the_ends_of_lines_and_of_the_output() {
        assert!(!differs("1\n2\n", "1 \r\n2\n \n\n", Comparison::Usual));
        assert!(differs("1\n2\n", "1\n\n2\n", Comparison::Usual));
        assert!(differs("1\n", " 1\n", Comparison::Usual));
    }

    #[test]
    fn an_empty_line_is_skipped_but_a_line_of_spaces_is_not() {
        let judge_run = Comparison::SkipsEmptyLines;
        assert!(!differs("1\n2\n", "\n 1 \r\n\r\n2", judge_run));
        assert!(differs("1\n2\n", "1\n \n2\n", judge_run));
        assert!(report("1\n", "1\n ", judge_run).unwrap().contains("(a line of spaces)"));
    }
}
