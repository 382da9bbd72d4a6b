//! What a cell of a grid holds: a letter or a number.

use std::fmt;
use std::ops::RangeInclusive;

/// A number stands for itself, and letters follow the largest number. So a cell takes four bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symbol(i32);

impl Symbol {
    pub const LARGEST_NUMBER: i32 = 2_000_000_000;

    pub fn number(number: i64) -> Option<Symbol> {
        (number.unsigned_abs() <= Symbol::LARGEST_NUMBER as u64).then_some(Symbol(number as i32))
    }

    /// That `number`, or the nearest that a cell can hold.
    pub fn nearest(number: i64) -> Symbol {
        let largest = Symbol::LARGEST_NUMBER as i64;
        Symbol(number.clamp(-largest, largest) as i32)
    }

    /// A digit is a number.
    pub fn letter(letter: char) -> Symbol {
        match letter.to_digit(10) {
            Some(digit) => Symbol(digit as i32),
            None => Symbol(Symbol::LARGEST_NUMBER + 1 + letter as i32),
        }
    }

    /// A number, or a single letter.
    pub fn word(word: &str) -> Option<Symbol> {
        let mut letters = word.chars();
        match (letters.next()?, letters.next()) {
            (letter, None) => Some(Symbol::letter(letter)),
            _ => Symbol::number(word.parse().ok()?),
        }
    }

    /// The one character that writes it, if one does.
    pub fn as_char(self) -> Option<char> {
        match self.0 {
            digit @ 0..=9 => char::from_digit(digit as u32, 10),
            ..=Symbol::LARGEST_NUMBER => None,
            code => char::from_u32((code - Symbol::LARGEST_NUMBER - 1) as u32),
        }
    }

    /// `a` for `A`, and `A` for `a`.
    pub fn in_other_case(self) -> Option<Symbol> {
        let letter = self.as_char().filter(char::is_ascii_alphabetic)?;
        Some(Symbol::letter((letter as u8 ^ b'a' ^ b'A') as char))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.as_char() {
            Some(letter) => write!(out, "{letter}"),
            None => write!(out, "{}", self.0),
        }
    }
}

/// A list of symbols, kept as ranges: a cell may be any of a billion heights.
#[derive(Clone, Default)]
pub struct Symbols {
    ranges: Vec<RangeInclusive<Symbol>>,
}

impl FromIterator<Symbol> for Symbols {
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> Symbols {
        Symbols { ranges: symbols.into_iter().map(|symbol| symbol..=symbol).collect() }
    }
}

impl Symbols {
    pub fn iter(&self) -> impl Iterator<Item = Symbol> + '_ {
        self.ranges.iter().flat_map(|range| range.start().0..=range.end().0).map(Symbol)
    }

    pub fn push(&mut self, range: RangeInclusive<Symbol>) {
        self.ranges.push(range);
    }

    /// Puts `narrow` in the place of `wide`, if that is one of its ranges.
    pub fn narrow(&mut self, wide: &RangeInclusive<Symbol>, narrow: RangeInclusive<Symbol>) {
        if let Some(index) = self.ranges.iter().position(|range| range == wide) {
            self.ranges.splice(index..=index, Some(narrow).filter(|range| !range.is_empty()));
        }
    }

    pub fn len(&self) -> usize {
        self.ranges.iter().map(length).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty()
    }

    pub fn contains(&self, symbol: Symbol) -> bool {
        self.ranges.iter().any(|range| range.contains(&symbol))
    }

    /// A symbol of `range` that is in the list already.
    pub fn shared_with(&self, range: &RangeInclusive<Symbol>) -> Option<Symbol> {
        let later_start = |own: &RangeInclusive<Symbol>| *own.start().max(range.start());
        let mut starts = self.ranges.iter().map(later_start);
        starts.find(|&symbol| range.contains(&symbol) && self.contains(symbol))
    }

    /// Panics if the list is shorter.
    pub fn at(&self, mut index: usize) -> Symbol {
        for range in &self.ranges {
            if index < length(range) {
                return Symbol((range.start().0 as i64 + index as i64) as i32);
            }
            index -= length(range);
        }
        panic!("the list of symbols is too short")
    }

    pub fn index_of(&self, symbol: Symbol) -> Option<usize> {
        let found = self.ranges.iter().position(|range| range.contains(&symbol))?;
        let before: usize = self.ranges[..found].iter().map(length).sum();
        Some(before + self.ranges[found].start().0.abs_diff(symbol.0) as usize)
    }
}

fn length(range: &RangeInclusive<Symbol>) -> usize {
    range.start().0.abs_diff(range.end().0) as usize + 1
}
