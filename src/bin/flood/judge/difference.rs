//! Compares an output with an answer, and shows where they differ.

use super::match_rules::{MatchRules, Mismatch};
use crate::exercise::site::Comparison;
use crate::sys::terminal::{counted, printable};

/// How many characters of a line are shown before and after the first difference.
const BEFORE: usize = 30;
const SHOWN: usize = 72;

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    /// How many bytes come before it.
    start: usize,
    text: &'a [u8],
    /// It holds spaces and nothing else.
    is_blank: bool,
}

fn is_content(byte: &u8) -> bool {
    !byte.is_ascii_whitespace()
}

fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(is_content).map_or(0, |last| last + 1)]
}

/// The lines that count.
fn lines(text: &[u8], comparison: Comparison) -> impl Iterator<Item = Line<'_>> {
    let is_trimmed = comparison == Comparison::TrimmedLines;
    let text = if is_trimmed { text } else { trim_end(text) };
    let numbered = (1..).zip(text.split_inclusive(|&byte| byte == b'\n'));
    let mut next = 0;
    numbered.filter_map(move |(number, line)| {
        let start = next;
        next += line.len();
        let is_empty = line.iter().all(|byte| matches!(byte, b'\r' | b'\n'));
        let margin = if is_trimmed { line.iter().position(is_content).unwrap_or(0) } else { 0 };
        let text = trim_end(&line[margin..]);
        let is_skipped = match comparison {
            Comparison::TrimmedLines => is_empty,
            Comparison::WordsOfFilledLines => text.is_empty(),
            _ => false,
        };
        let is_blank = text.is_empty() && !is_empty;
        (!is_skipped).then_some(Line { number, start, text, is_blank })
    })
}

/// The line of the word at `place`. There is none at the end of the text.
fn line_at(text: &[u8], place: usize) -> Option<Line<'_>> {
    lines(text, Comparison::Lines).find(|line| place < line.start + line.text.len())
}

/// An editor's byte-order mark and closing Ctrl-Z are no part of an answer.
pub fn without_marks(answer: &[u8]) -> &[u8] {
    let answer = answer.strip_prefix("\u{feff}".as_bytes()).unwrap_or(answer);
    answer.strip_suffix(b"\x1a").unwrap_or(answer)
}

/// The first difference, if there is one. Where lines count, also how many of them differ.
pub fn describe(expected: &[u8], found: &[u8], match_rules: MatchRules) -> Option<String> {
    if match_rules.comparison == Comparison::Words {
        let at = match_rules.mismatch(expected, found)?;
        let (wanted, got) = (line_at(expected, at.expected), line_at(found, at.found));
        let column = |line: Option<Line>, place: usize| line.map_or(0, |line| place - line.start);
        let at = Mismatch { expected: column(wanted, at.expected), found: column(got, at.found) };
        return Some(side_by_side(got.or(wanted)?.number, wanted, got, at));
    }
    let mut expected = lines(expected, match_rules.comparison);
    let mut found = lines(found, match_rules.comparison);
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
        let rules = MatchRules { comparison, ..MatchRules::default() };
        describe(expected.as_bytes(), found.as_bytes(), rules)
    }

    #[test]
    fn missing_and_extra_lines_count_among_those_that_differ() {
        let report = |found| report("1\n2\n3\n", found, Comparison::Lines).unwrap();
        assert!(report("1\n5\n3\n").ends_with("\n1 of 3 lines differs"));
        assert!(report("0\n2\n").ends_with("\n2 of 3 lines differ"));
        assert!(report("1\n2\n3\n4\n5\n").ends_with("\n2 of 5 lines differ"));
    }

    #[test]
    fn each_comparison_overlooks_only_its_own_kind_of_spacing() {
        use Comparison::*;
        let all = [Lines, TrimmedLines, WordsOfLines, WordsOfFilledLines, Words];
        let passes = |found| all.map(|it| report("1 2\n3\n", found, it).is_none());
        assert_eq!(passes("1 2 \r\n3\n \n\n"), [true, false, true, true, true]);
        assert_eq!(passes(" 1 2\n3"), [false, true, true, true, true]);
        assert_eq!(passes("1\t 2\n3"), [false, false, true, true, true]);
        assert_eq!(passes("\n1 2\r\n\r\n3"), [false, true, false, true, true]);
        assert_eq!(passes("1 2\n \n3"), [false, false, false, true, true]);
        assert_eq!(passes("1\n2 3"), [false, false, false, false, true]);
        assert_eq!(["12\n3", "1 2", "1 2\n3 4", ""].map(passes), [[false; 5]; 4]);
        assert!(report("1\n", "1\n ", TrimmedLines).unwrap().contains("(a line of spaces)"));
    }

    #[test]
    fn a_wrong_word_is_shown_in_its_own_line() {
        let report = |found| report("1 2\n3 4\n", found, Comparison::Words).unwrap();
        assert!(report("1\n\n2 3 5").starts_with("line 3, column 5 differs\nexpected  3 4\n"));
        assert!(report("1 2 3").contains("found     (the end of the output)"));
        assert!(report("1 2 3 4 5").contains("expected  (the end of the output)"));
    }
}
