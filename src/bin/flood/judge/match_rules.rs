//! When two lines count as the same, though their bytes differ.

use crate::exercise::site::{self, Comparison, Site};
use crate::exercise::{Description, Tolerance};

/// As in testlib, so that an error of exactly the tolerance is not lost to rounding.
const ROUNDING: f64 = 1e-15;

#[derive(Clone, Copy, Default)]
pub struct MatchRules {
    pub comparison: Comparison,
    pub ignores_case: bool,
    pub tolerance: Option<Tolerance>,
}

/// How many bytes of each line come before their first difference.
pub struct Mismatch {
    pub expected: usize,
    pub found: usize,
}

impl MatchRules {
    pub fn of(description: &Description, site: Option<&Site>) -> MatchRules {
        let site = site.unwrap_or(&site::UNKNOWN);
        let by_words = description.compares_by_words.then_some(Comparison::Words);
        MatchRules {
            comparison: by_words.unwrap_or(site.comparison),
            ignores_case: description.ignores_case || site.ignores_case,
            tolerance: description.tolerance,
        }
    }

    pub fn mismatch(self, expected: &[u8], found: &[u8]) -> Option<Mismatch> {
        let spaces_count = matches!(self.comparison, Comparison::Lines | Comparison::TrimmedLines);
        if expected == found {
            return None;
        } else if self.tolerance.is_some() || !spaces_count {
            return self.first_other_word(expected, found);
        }
        let is_same =
            |(a, b): &(&u8, &u8)| a == b || self.ignores_case && a.eq_ignore_ascii_case(b);
        let same = expected.iter().zip(found).take_while(is_same).count();
        (!self.is_same_text(expected, found)).then_some(Mismatch { expected: same, found: same })
    }

    fn first_other_word(self, expected: &[u8], found: &[u8]) -> Option<Mismatch> {
        let (mut wanted, mut got) = (words(expected), words(found));
        let (a, b) = loop {
            match (wanted.next(), got.next()) {
                (None, None) => return None,
                (Some(a), Some(b)) if self.is_same_word(a.text, b.text) => {}
                different => break different,
            }
        };
        let place = |word: Option<Word>, line: &[u8]| word.map_or(line.len(), |word| word.start);
        Some(Mismatch { expected: place(a, expected), found: place(b, found) })
    }

    fn is_same_word(self, expected: &[u8], found: &[u8]) -> bool {
        match (self.tolerance, number(expected), number(found)) {
            (Some(Tolerance { absolute, relative }), Some(wanted), Some(got)) => {
                (wanted - got).abs()
                    <= (absolute + ROUNDING).max((relative + ROUNDING) * wanted.abs())
            }
            _ => self.is_same_text(expected, found),
        }
    }

    fn is_same_text(self, expected: &[u8], found: &[u8]) -> bool {
        let small = |text| std::str::from_utf8(text).map(str::to_lowercase).map_err(|_| text);
        expected == found || (self.ignores_case && small(expected) == small(found))
    }
}

struct Word<'a> {
    start: usize,
    text: &'a [u8],
}

fn words(line: &[u8]) -> impl Iterator<Item = Word<'_>> {
    let placed = line.split(u8::is_ascii_whitespace).scan(0, |next: &mut usize, text| {
        Some(Word { start: std::mem::replace(next, *next + text.len() + 1), text })
    });
    placed.filter(|word| !word.text.is_empty())
}

/// `inf` and `nan` are words, not numbers.
pub(super) fn number(word: &[u8]) -> Option<f64> {
    std::str::from_utf8(word).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_may_be_off_absolutely_or_relatively() {
        let tolerance = Some(Tolerance { absolute: 1e-6, relative: 1e-6 });
        let rules = MatchRules { tolerance, ..MatchRules::default() };
        let place =
            |a: &str, b: &str| rules.mismatch(a.as_bytes(), b.as_bytes()).map(|it| it.found);
        assert_eq!(place("Case 0.5 2 0", "Case  0.500001 2.0e0 -0.0"), None);
        assert_eq!(place("1000000", "1000000.9"), None);
        assert_eq!(place("1.0 1000000", "1 1000001.1"), Some(2));
        for wrong in ["0.5000011", "nan", "inf", "0,5", "0.5x", ""] {
            assert_eq!(place("0.5", wrong), Some(0), "{wrong}");
        }
        assert_eq!(place("0.5", "0.5 1"), Some(4));
        assert_eq!(place("Case", "case"), Some(0));
    }

    #[test]
    fn letter_case_counts_unless_it_is_waived() {
        let rules = MatchRules { ignores_case: true, ..MatchRules::default() };
        assert!(rules.mismatch("YES Да".as_bytes(), "yEs ДА".as_bytes()).is_none());
        assert_eq!(rules.mismatch(b"YES 1", b"yes 2").unwrap().found, 4);
        assert!(rules.mismatch(b"\xfe", b"\xff").is_some());
        assert!(MatchRules::default().mismatch(b"YES", b"yes").is_some());
    }
}
