//! What follows a grid's size: its kinds of cell, and its promises.

use super::words::{Understood, Words};
use crate::exercise::description::{Border, Corners, GridRule, MarkRule};
use crate::exercise::symbol::{Symbol, Symbols};
use std::ops::RangeInclusive;

/// More are better said as `rare`.
const MAX_MARKS: usize = 256;
const MAX_REQUIRED: i64 = 100_000;
const CHOICES: &str = "`open`, `wall` or `rare` and their cells, a mark such as `one \"A\"`, \
                       `spaced`, or a promise such as `walled border`";

pub fn parse(words: &mut Words, rule: &mut GridRule) -> Understood<()> {
    // It decides how the cells are written, wherever it stands.
    let mut upcoming = (0..).map(|index| words.peek(index)).take_while(|word| !word.is_empty());
    rule.is_spaced = upcoming.any(|word| word == "spaced");
    if !words.take(",") {
        return Err(words.expected("a comma and the cells, such as `, open \".\", wall \"#\"`"));
    }
    let mut parser = CellParser { rule, named: Symbols::default() };
    words.list(
        |words| if parser.take_promise(words)? { Ok(()) } else { parser.take_cells(words) },
    )?;
    if rule.open.is_empty() {
        Err(words.mistake("expected the grid's open cells, such as `open \".\"`"))
    } else if rule.border != Border::Free && rule.walls.is_empty() {
        Err(words.mistake("expected the border's cells, such as `wall \"#\"`"))
    } else {
        Ok(())
    }
}

struct CellParser<'a> {
    rule: &'a mut GridRule,
    /// Every symbol so far: none may be of two kinds.
    named: Symbols,
}

impl CellParser<'_> {
    fn take_promise(&mut self, words: &mut Words) -> Understood<bool> {
        let rule = &mut *self.rule;
        if words.take("walled border") {
            rule.border = Border::Walled;
        } else if words.take("one opening on top") {
            rule.border = Border::Lid;
        } else if words.take("open ends") {
            words.expect("in the corners")?;
            rule.corners = Corners::OpenEnds;
        } else if words.take("ends in the corners") {
            rule.corners = Corners::Ends;
        } else if words.take("not all wall") {
            rule.is_never_all_wall = true;
        } else if words.take("blank line after each level") {
            rule.has_blank_after_level = true;
        } else if words.take("at most") {
            let most = words.integer().filter(|&most| most > 0);
            rule.most_cells =
                Some(most.ok_or_else(|| words.expected("a number of cells"))? as usize);
            words.expect("cells")?;
        } else {
            return Ok(words.take("spaced") || words.take("packed"));
        }
        Ok(true)
    }

    fn take_cells(&mut self, words: &mut Words) -> Understood<()> {
        if words.take("open") {
            self.ranges(words)?.into_iter().for_each(|range| self.rule.open.push(range));
        } else if words.take("wall") {
            self.ranges(words)?.into_iter().for_each(|range| self.rule.walls.push(range));
        } else if words.take("rare") {
            self.ranges(words)?.into_iter().for_each(|range| self.rule.rare.push(range));
        } else {
            let count = mark_count(words)?;
            let mut symbols = Symbols::default();
            self.ranges(words)?.into_iter().for_each(|range| symbols.push(range));
            if self.rule.marks.len() + symbols.len() > MAX_MARKS {
                return Err(words.mistake(&format!("expected at most {MAX_MARKS} kinds of mark")));
            }
            let mark = |index| MarkRule { symbol: symbols.at(index), count: count.clone() };
            self.rule.marks.extend((0..symbols.len()).map(mark));
        }
        Ok(())
    }

    /// One or more of `"abc"`, `a..z` and `1..9`.
    fn ranges(&mut self, words: &mut Words) -> Understood<Vec<RangeInclusive<Symbol>>> {
        let mut ranges = Vec::new();
        while ranges.is_empty() || !matches!(words.peek(0), "," | "") {
            match words.peek(1) {
                ".." => ranges.push(range(words)?),
                _ => ranges.extend(self.quoted(words)?.into_iter().map(|symbol| symbol..=symbol)),
            }
        }
        for range in &ranges {
            if let Some(twice) = self.named.shared_with(range) {
                return Err(
                    words.mistake(&format!("expected each cell once, found '{twice}' twice"))
                );
            } else if !self.rule.is_spaced
                && range.start().as_char().and(range.end().as_char()).is_none()
            {
                return Err(words.mistake("expected `spaced`, as a cell has several characters"));
            }
            self.named.push(range.clone());
        }
        Ok(ranges)
    }

    /// The cells in quotes are written as a row of the grid would be.
    fn quoted(&self, words: &mut Words) -> Understood<Vec<Symbol>> {
        let wanted = "cells in quotes, such as \".#\", or a range, such as 1..9 or a..z";
        let text = words.quoted().ok_or_else(|| words.expected(wanted))?;
        let symbols: Option<Vec<Symbol>> = match self.rule.is_spaced {
            true => text.split_whitespace().map(Symbol::word).collect(),
            false => Some(text.chars().map(Symbol::letter).collect()),
        };
        let wanted =
            if self.rule.is_spaced { "letters or numbers with spaces between" } else { "a cell" };
        let found = symbols.filter(|symbols| !symbols.is_empty());
        found.ok_or_else(|| words.mistake(&format!("expected {wanted}, found \"{text}\"")))
    }
}

fn range(words: &mut Words) -> Understood<RangeInclusive<Symbol>> {
    let end = |words: &mut Words| {
        let symbol = match words.integer() {
            Some(number) => Symbol::number(number),
            None => words.take_as(|word| Symbol::word(word.strip_prefix('"').unwrap_or(word))),
        };
        let wanted = format!("a letter, or a number up to {}", Symbol::LARGEST_NUMBER);
        symbol.ok_or_else(|| words.expected(&wanted))
    };
    let first = end(words)?;
    words.expect("..")?;
    let last = end(words)?;
    let is_letter =
        |symbol: Symbol| symbol.as_char().is_some_and(|letter| !letter.is_ascii_digit());
    if first > last || is_letter(first) != is_letter(last) {
        let wanted = "a rising range of letters or of numbers";
        return Err(words.mistake(&format!("expected {wanted}, found {first}..{last}")));
    }
    Ok(first..=last)
}

/// `one`, `some`, `any`, `2`, `2..5` or `2..`.
fn mark_count(words: &mut Words) -> Understood<RangeInclusive<usize>> {
    for (word, count) in [("one", 1..=1), ("some", 1..=usize::MAX), ("any", 0..=usize::MAX)] {
        if words.take(word) {
            return Ok(count);
        }
    }
    let low = words.integer().ok_or_else(|| words.expected(CHOICES))?;
    let high = if words.take("..") { words.integer().unwrap_or(i64::MAX) } else { low };
    if !(0..=high.min(MAX_REQUIRED)).contains(&low) {
        return Err(words.mistake(&format!("expected a rising count, from 0 to {MAX_REQUIRED}")));
    }
    Ok(low as usize..=high as usize)
}
