//! What follows a grid's size: its kinds of cell, and its promises.

use super::bounds;
use super::words::{Parsed, Words};
use crate::exercise::bound::Bound;
use crate::exercise::description::Number;
use crate::exercise::grid_rule::{Border, CellRange, Corners, GridRule, MarkRule};
use crate::exercise::symbol::{Symbol, Symbols};
use std::ops::RangeInclusive;

/// For more kinds of cell, `rare` is the better choice.
const MAX_MARKS: usize = 256;
const MAX_REQUIRED: i64 = 100_000;
const CHOICES: &str = "`open`, `wall` or `rare` and their cells, a mark such as `one \"S\"`, \
                       `spaced`, or a promise such as `walled border` or `goal reachable`";
const CELLS: &str = "a comma and the cells, such as `, open \".\", wall \"#\"` or \
                     `, spaced, open -1..1`";

pub fn parse(words: &mut Words, rule: &mut GridRule, known: &[Number]) -> Parsed<()> {
    // It decides how the cells are written, wherever it stands.
    rule.is_spaced = words.has("spaced");
    words.expect_as(",", CELLS)?;
    let mut parser = CellParser { rule, known, named: Symbols::default() };
    words.list(|words| parser.take_item(words))?;
    words.require(!rule.open.is_empty(), "expected the grid's open cells, such as `open \".\"`")?;
    let has_border_cells = rule.border == Border::Free || !rule.walls.is_empty();
    words.require(has_border_cells, "expected the border's cells, such as `wall \"#\"`")?;
    let others = rule.walls.len() + rule.rare.len() + rule.marks.len();
    let problem = "expected only `open` cells in a permutation, such as `open 1..8 \"x\"`";
    words.require(!rule.is_permutation || others == 0, problem)
}

/// The letters of a word, which are written as the cells of a packed grid are.
pub fn alphabet(words: &mut Words) -> Parsed<Symbols> {
    let mut rule = GridRule::default();
    let mut parser = CellParser { rule: &mut rule, known: &[], named: Symbols::default() };
    parser.ranges(words)?;
    let has_space = parser.named.contains(Symbol::letter(' '));
    words.require(!has_space, "expected no space among the letters of a word")?;
    Ok(parser.named)
}

struct CellParser<'a> {
    rule: &'a mut GridRule,
    known: &'a [Number],
    /// Every symbol so far: none may be of two kinds.
    named: Symbols,
}

impl CellParser<'_> {
    fn take_item(&mut self, words: &mut Words) -> Parsed<()> {
        let rule = &mut *self.rule;
        let borders =
            [("walled border", Border::Walled), ("one opening on top", Border::OneOpening)];
        let promises = [
            ("permutation", &mut rule.is_permutation),
            ("not all wall", &mut rule.is_never_all_wall),
            ("goal reachable", &mut rule.is_goal_reachable),
            ("blank line after each level", &mut rule.has_blank_after_level),
        ];
        if let Some(is_promised) = words.take_one_of(promises) {
            *is_promised = true;
        } else if let Some(border) = words.take_one_of(borders) {
            rule.border = border;
        } else if words.take("open ends") {
            words.expect("in the corners")?;
            rule.corners = Corners::OpenEnds;
        } else if words.take("ends in the corners") {
            rule.corners = Corners::Ends;
        } else if words.take("at most") {
            let Bound::Fixed(most @ 1..) = bounds::parse(words, self.known)? else {
                return Err(words.error("expected a fixed number of cells"));
            };
            rule.most_cells = Some(most as usize);
            words.expect("cells")?;
        } else if words.take("open") {
            self.ranges(words)?.into_iter().for_each(|range| self.rule.open.push(range));
        } else if words.take("wall") {
            self.ranges(words)?.into_iter().for_each(|range| self.rule.walls.push(range));
        } else if words.take("rare") {
            self.ranges(words)?.into_iter().for_each(|range| self.rule.rare.push(range));
        } else if !words.take("spaced") && !words.take("packed") {
            self.take_marks(words)?;
        }
        Ok(())
    }

    fn take_marks(&mut self, words: &mut Words) -> Parsed<()> {
        let [fewest, most] = self.mark_count(words)?;
        let low = bounds::span(&fewest, self.known).least;
        let high = bounds::span(&most, self.known).most.unwrap_or(i64::MAX);
        let low = if matches!(fewest, Bound::Fixed(_)) { low } else { low.max(0) };
        let problem =
            format!("expected a count, or counts from low to high, within 0 to {MAX_REQUIRED}");
        words.require((0..=high.min(MAX_REQUIRED)).contains(&low), &problem)?;
        let mut symbols = Symbols::default();
        self.ranges(words)?.into_iter().for_each(|range| symbols.push(range));
        let kinds = self.rule.marks.len() + symbols.len();
        let problem = format!("expected at most {MAX_MARKS} kinds of mark");
        words.require(kinds <= MAX_MARKS, &problem)?;
        let count = low as usize..=high as usize;
        let mark = MarkRule { symbol: Symbol::default(), count, fewest, most };
        self.rule.marks.extend(symbols.iter().map(|symbol| MarkRule { symbol, ..mark.clone() }));
        Ok(())
    }

    /// The fewest and the most: `one`, `some`, `any`, `2`, `k`, `1..k` or `2..`.
    fn mark_count(&self, words: &mut Words) -> Parsed<[Bound; 2]> {
        let named = [("one", [1, 1]), ("some", [1, i64::MAX]), ("any", [0, i64::MAX])];
        if let Some(count) = words.take_one_of(named) {
            return Ok(count.map(Bound::Fixed));
        }
        let fewest = self.count(words)?.ok_or_else(|| words.expected(CHOICES))?;
        if !words.take("..") {
            return Ok([fewest.clone(), fewest]);
        }
        // In `2.. a..c`, the cells follow at once.
        let most = if words.peek(1) == ".." { None } else { self.count(words)? };
        Ok([fewest, most.unwrap_or(Bound::Fixed(i64::MAX))])
    }

    /// A number or a formula, if one comes next.
    fn count(&self, words: &mut Words) -> Parsed<Option<Bound>> {
        let comes = bounds::parse_among_cells(&mut words.clone(), self.known).is_ok()
            || words.peek(0).starts_with(|first: char| first.is_ascii_digit());
        comes.then(|| bounds::parse_among_cells(words, self.known)).transpose()
    }

    /// One or more of `"abc"`, `a..z` and `1..9`.
    fn ranges(&mut self, words: &mut Words) -> Parsed<Vec<RangeInclusive<Symbol>>> {
        let mut ranges = Vec::new();
        while ranges.is_empty() || !matches!(words.peek(0), "," | "") {
            let is_formula = !words.peek(0).starts_with('"') && !matches!(words.peek(1), "," | "");
            if words.peek(1) == ".." || (is_formula && words.has("..")) {
                ranges.push(self.range(words)?);
            } else {
                ranges.extend(self.quoted(words)?.into_iter().map(|symbol| symbol..=symbol));
            }
        }
        for range in &ranges {
            if let Some(twice) = self.named.shared_with(range) {
                return Err(words.error(&format!("expected each cell once, found '{twice}' twice")));
            }
            let fits =
                self.rule.is_spaced || range.start().as_char().and(range.end().as_char()).is_some();
            words.require(fits, "expected `spaced`, because a cell has several characters")?;
            self.named.push(range.clone());
        }
        Ok(ranges)
    }

    /// The cells in quotes are written as a row of the grid would be.
    fn quoted(&self, words: &mut Words) -> Parsed<Vec<Symbol>> {
        let meant = if matches!(words.peek(0), "" | ",") { ".#" } else { words.peek(0) };
        let wanted =
            format!("cells in quotes, such as \"{meant}\", or a range, such as 1..9 or a..z");
        let text = words.quoted().ok_or_else(|| words.expected(&wanted))?;
        let symbols: Option<Vec<Symbol>> = match self.rule.is_spaced {
            true => text.split_whitespace().map(Symbol::word).collect(),
            false => Some(text.chars().map(Symbol::letter).collect()),
        };
        let wanted =
            if self.rule.is_spaced { "letters or numbers with spaces between" } else { "a cell" };
        let found = symbols.filter(|symbols| !symbols.is_empty());
        found.ok_or_else(|| words.error(&format!("expected {wanted}, found \"{text}\"")))
    }

    /// Two letters are a range of letters, even if numbers have those names.
    fn range(&mut self, words: &mut Words) -> Parsed<RangeInclusive<Symbol>> {
        let letter = |word: &str| {
            let symbol = Symbol::word(word.strip_prefix('"').unwrap_or(word))?;
            symbol.as_char().filter(|letter| !letter.is_ascii_digit()).map(|_| symbol)
        };
        let range = match (letter(words.peek(0)), words.peek(1), letter(words.peek(2))) {
            (Some(first), "..", Some(last)) => {
                words.skip(3);
                first..=last
            }
            _ => self.number_range(words)?,
        };
        let (low, high) = (range.start(), range.end());
        let problem = format!("expected a range from low to high, found {low}..{high}");
        words.require(low <= high, &problem).map(|()| range)
    }

    /// At its widest, if it depends on a number.
    fn number_range(&mut self, words: &mut Words) -> Parsed<RangeInclusive<Symbol>> {
        let end = |words: &mut Words| match words.take_as(|it| it.strip_prefix('"')?.parse().ok()) {
            Some(quoted) => Ok(Bound::Fixed(quoted)),
            None => bounds::parse_among_cells(words, self.known),
        };
        let low = end(words)?;
        words.expect("..")?;
        let high = end(words)?;
        let fits = |end: &Bound| !matches!(end, Bound::Fixed(at) if Symbol::number(*at).is_none());
        let problem = format!("expected cells up to {}", Symbol::LARGEST_NUMBER);
        words.require(fits(&low) && fits(&high), &problem)?;
        let least = bounds::span(&low, self.known).least;
        let most = bounds::span(&high, self.known).most.unwrap_or(i64::MAX);
        let widest = Symbol::nearest(least)..=Symbol::nearest(most);
        if !matches!((&low, &high), (Bound::Fixed(_), Bound::Fixed(_))) {
            self.rule.varying.push(CellRange { widest: widest.clone(), low, high });
        }
        Ok(widest)
    }
}
