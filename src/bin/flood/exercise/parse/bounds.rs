//! The ends of ranges: numbers, names and formulas.

use super::words::{Parsed, Words};
use crate::exercise::bound::{Bound, Operator};
use crate::exercise::description::Number;

const MAX_TERMS: usize = 40;
/// With the signs that a statement has when it is pasted.
const SUMS: [(&str, Operator); 3] =
    [("+", Operator::Plus), ("-", Operator::Minus), ("−", Operator::Minus)];
const PRODUCTS: [(&str, Operator); 5] = [
    ("*", Operator::Times),
    ("·", Operator::Times),
    ("⋅", Operator::Times),
    ("×", Operator::Times),
    ("/", Operator::Over),
];

/// The least and the most that a number can ever be.
#[derive(Clone, Copy)]
pub struct Span {
    pub least: i64,
    pub most: Option<i64>,
}

pub fn parse(words: &mut Words, known: &[Number]) -> Parsed<Bound> {
    BoundParser { words, known, is_among_cells: false, terms: 0 }.sum()
}

/// Among cells one range follows another, so `1..9 -5..-3` has no subtraction.
pub fn parse_among_cells(words: &mut Words, known: &[Number]) -> Parsed<Bound> {
    BoundParser { words, known, is_among_cells: true, terms: 0 }.sum()
}

pub fn span(bound: &Bound, known: &[Number]) -> Span {
    match bound {
        Bound::Fixed(value) => Span { least: *value, most: Some(*value) },
        Bound::Earlier(id) => Span { least: known[*id].least, most: known[*id].most },
        Bound::Formula(operator, sides) => {
            let [left, right] = [0, 1].map(|side| span(&sides[side], known));
            let ends = |span: Span| [span.least, span.most.unwrap_or(i64::MAX)];
            let mut corners = ends(left)
                .map(|left| ends(right).map(|right| operator.saturating(left, right)))
                .concat();
            corners.sort_unstable();
            let has_limit = match operator {
                Operator::Min => left.most.or(right.most).is_some(),
                _ => left.most.and(right.most).is_some(),
            };
            Span { least: corners[0], most: has_limit.then_some(corners[3]) }
        }
    }
}

struct BoundParser<'a> {
    words: &'a mut Words,
    known: &'a [Number],
    is_among_cells: bool,
    terms: usize,
}

impl BoundParser<'_> {
    fn sum(&mut self) -> Parsed<Bound> {
        let mut sum = self.product()?;
        while let Some(operator) = self.operator(&SUMS) {
            let next = self.product()?;
            sum = self.join(sum, operator, next)?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Parsed<Bound> {
        let mut product = self.power()?;
        while let Some(operator) = self.operator(&PRODUCTS) {
            let next = self.power()?;
            product = self.join(product, operator, next)?;
        }
        Ok(product)
    }

    fn power(&mut self) -> Parsed<Bound> {
        self.terms += 1;
        self.words
            .require(self.terms <= MAX_TERMS, &format!("expected at most {MAX_TERMS} terms"))?;
        // A name may have a dash in it.
        if !self.known.iter().any(|known| known.name == self.words.peek(0)) {
            self.words.split_off_signs();
        }
        if self.words.take("-") || self.words.take("−") {
            let size = self.power()?;
            return self.join(Bound::Fixed(0), Operator::Minus, size);
        }
        let base = self.term()?;
        let Some(operator) = self.operator(&[("^", Operator::Power)]) else { return Ok(base) };
        let exponent = self.power()?;
        self.join(base, operator, exponent)
    }

    fn term(&mut self) -> Parsed<Bound> {
        let named = |name: &str| self.known.iter().position(|known| known.name == name);
        if let Some(id) = self.words.take_as(named) {
            return Ok(Bound::Earlier(id));
        } else if let Some(value) = self.words.take_as(whole_number) {
            return Ok(Bound::Fixed(value));
        } else if self.words.take("(") {
            let inner = self.sum()?;
            return self.words.expect(")").map(|()| inner);
        }
        let functions = [("min (", Operator::Min), ("max (", Operator::Max)];
        let wanted = "a number, a formula such as `2*n-1`, or the name of an earlier one";
        let operator =
            self.words.take_one_of(functions).ok_or_else(|| self.words.expected(wanted))?;
        let left = self.sum()?;
        self.words.expect(",")?;
        let right = self.sum()?;
        self.words.expect(")")?;
        self.join(left, operator, right)
    }

    fn operator(&mut self, choices: &[(&str, Operator)]) -> Option<Operator> {
        let begins_a_range = self.is_among_cells && self.words.peek(1) == "..";
        let next = Some(self.words.peek(0)).filter(|_| !begins_a_range)?;
        let &(sign, operator) = choices.iter().find(|(sign, _)| next.starts_with(sign))?;
        self.words.split_off_signs();
        self.words.take(sign).then_some(operator)
    }

    fn join(&self, left: Bound, operator: Operator, right: Bound) -> Parsed<Bound> {
        let least = |bound: &Bound| span(bound, self.known).least;
        if operator == Operator::Over && least(&right) < 1 {
            return Err(self.words.error("expected a divisor that is at least 1"));
        } else if operator == Operator::Power && least(&left).min(least(&right)) < 0 {
            return Err(self.words.error("expected no negative number in a power"));
        }
        let (Bound::Fixed(first), Bound::Fixed(second)) = (&left, &right) else {
            return Ok(left.join(operator, right));
        };
        let value = operator.saturating(*first, *second);
        let is_too_large =
            value.unsigned_abs() >= i64::MAX as u64 && ![*first, *second].contains(&i64::MAX);
        self.words.require(!is_too_large, "expected a number between -9*10^18 and 9*10^18")?;
        Ok(Bound::Fixed(value))
    }
}

/// Such as `1_000`, `1e5` or `2.5e5`.
fn whole_number(word: &str) -> Option<i64> {
    let digits = word.replace('_', "").to_lowercase();
    let (mantissa, exponent) = digits.split_once('e').unwrap_or((&digits, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len() as u32)?;
    format!("{whole}{fraction}").parse::<i64>().ok()?.checked_mul(10_i64.checked_pow(zeros)?)
}
