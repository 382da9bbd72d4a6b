//! Compares an output with an answer, line by line.

use crate::exercise::site::Comparison;
use crate::sys::terminal::tame;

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

pub fn first(expected: &[u8], found: &[u8], comparison: Comparison) -> Option<String> {
    let (mut expected, mut found) = (lines(expected, comparison), lines(found, comparison));
    loop {
        let pair = [expected.next(), found.next()];
        let number = pair[1].or(pair[0])?.number;
        let [wanted, got] = pair.map(|line| line.map(|line| line.text));
        if wanted != got {
            return Some(describe(number, pair));
        }
    }
}

fn describe(number: usize, [wanted, got]: [Option<Line>; 2]) -> String {
    let [a, b] = [wanted, got].map(|line| line.map_or(&[][..], |line| line.text));
    let same = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let start = same.saturating_sub(BEFORE);
    let shown = |line: &[u8], end: usize| {
        let text = tame(&String::from_utf8_lossy(&line[start..end.min(line.len())]));
        format!("{}{text}", if start > 0 { "…" } else { "" })
    };
    let cut = |line: Option<Line>| match line {
        None => "(the end of the output)".into(),
        Some(Line { is_blank: true, .. }) => "(a line of spaces)".into(),
        Some(Line { text: [], .. }) => "(an empty line)".into(),
        Some(Line { text: line, .. }) => {
            shown(line, start + SHOWN) + if line.len() > start + SHOWN { "…" } else { "" }
        }
    };
    let pointer = " ".repeat(crate::sys::table::width(&shown(a, same)));
    let place = format!("line {number}, column {}", same + 1);
    format!(
        "{place} differs\nexpected  {}\nfound     {}\n          {pointer}^",
        cut(wanted),
        cut(got)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn differs(expected: &str, found: &str, comparison: Comparison) -> bool {
        first(expected.as_bytes(), found.as_bytes(), comparison).is_some()
    }

    #[test]
    fn most_judges_overlook_only_the_ends_of_lines_and_of_the_output() {
        assert!(!differs("1\n2\n", "1 \r\n2\n \n\n", Comparison::Usual));
        assert!(differs("1\n2\n", "1\n\n2\n", Comparison::Usual));
        assert!(differs("1\n", " 1\n", Comparison::Usual));
    }

    #[test]
    fn an_empty_line_is_skipped_but_a_line_of_spaces_is_not() {
        let rule = Comparison::SkipsEmptyLines;
        assert!(!differs("1\n2\n", "\n 1 \r\n\r\n2", rule));
        assert!(differs("1\n2\n", "1\n \n2\n", rule));
        assert!(first(b"1\n", b"1\n ", rule).unwrap().contains("(a line of spaces)"));
    }
}
