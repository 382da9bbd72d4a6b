//! Compares an output with an answer, line by line.

use crate::sys::terminal::tame;

/// How many characters of a line are shown before and after the first difference.
const BEFORE: usize = 30;
const SHOWN: usize = 72;

/// What a judge overlooks, beyond line ends, trailing spaces and blank lines at the end.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlook {
    Nothing,
    IndentsAndBlankLines,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a [u8],
}

fn lines(text: &[u8], overlook: Overlook) -> impl Iterator<Item = Line<'_>> {
    let is_content = |byte: &u8| !byte.is_ascii_whitespace();
    let trim_end = move |text: &[u8]| text.iter().rposition(is_content).map_or(0, |last| last + 1);
    let is_strict = overlook == Overlook::Nothing;
    let all = text[..trim_end(text)].split_inclusive(|&byte| byte == b'\n').zip(1..).map(
        move |(text, number)| {
            let start = if is_strict { 0 } else { text.iter().position(is_content).unwrap_or(0) };
            Line { number, text: &text[start..trim_end(text)] }
        },
    );
    all.filter(move |line| is_strict || !line.text.is_empty())
}

/// An editor's byte-order mark and closing Ctrl-Z are no part of an answer.
pub fn without_marks(answer: &[u8]) -> &[u8] {
    let answer = answer.strip_prefix("\u{feff}".as_bytes()).unwrap_or(answer);
    answer.strip_suffix(b"\x1a").unwrap_or(answer)
}

pub fn first(expected: &[u8], found: &[u8], overlook: Overlook) -> Option<String> {
    let (mut expected, mut found) = (lines(expected, overlook), lines(found, overlook));
    loop {
        let pair = [expected.next(), found.next()];
        let number = pair[1].or(pair[0])?.number;
        let [wanted, got] = pair.map(|line| line.map(|line| line.text));
        if wanted != got {
            return Some(describe(number, wanted, got));
        }
    }
}

fn describe(number: usize, wanted: Option<&[u8]>, got: Option<&[u8]>) -> String {
    let [a, b] = [wanted, got].map(Option::unwrap_or_default);
    let same = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let start = same.saturating_sub(BEFORE);
    let shown = |line: &[u8], end: usize| {
        let text = tame(&String::from_utf8_lossy(&line[start..end.min(line.len())]));
        format!("{}{text}", if start > 0 { "…" } else { "" })
    };
    let cut = |line: Option<&[u8]>| match line {
        None => "(the end of the output)".into(),
        Some([]) => "(an empty line)".into(),
        Some(line) => {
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
