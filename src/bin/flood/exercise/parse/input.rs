//! The `input:` part: lines of numbers, named cells and text; grids; and repeats. `lists` has the
//! rest.

use super::bounds;
use super::words::{ParseError, Parsed, Words};
use super::{cells, guesses};
use crate::exercise::board::{Axis, PerAxis};
use crate::exercise::bound::{Bound, NumberId};
use crate::exercise::description::{
    Coordinates, Format, NamedCell, Number, Piece, Repeat, Role, Sum, Until,
};
use crate::exercise::grid_rule::{Corners, GridRule};
use std::collections::VecDeque;

const MAX_DEPTH: usize = 4;
/// The limit for the smallest input. More could not be generated.
pub const MAX_CELLS: i64 = 25_000_000;
const NO_GRID: &str =
    "expected a grid for this cell to lie on; without one, write `r in 0..n-1, c in 0..n-1`";
const NO_ENDS: &str = "expected a start and a goal for `goal reachable`: two marks such as \
                       `one \"AB\"`, two cells by their coordinates, or `ends in the corners`";

#[derive(Default)]
pub struct FormatParser {
    pub format: Format,
    /// The inherited numbers, and then its own.
    pub known: Vec<Number>,
    /// How often each enclosing repeat comes at the least.
    least_rounds: Vec<i64>,
    /// The named cells that have no grid yet.
    unplaced: Vec<NamedCell>,
    /// What each round within this format may name. The first is the part after this one.
    inner_known: Vec<Vec<Number>>,
}

pub fn parse(lines: Vec<Words>) -> Parsed<Format> {
    let mut parser = FormatParser::default();
    parser.take_lines(lines.into())?;
    match parser.unplaced.first() {
        Some(cell) => Err(ParseError::at(cell.line, NO_GRID)),
        None => Ok(parser.format),
    }
}

/// Such as `row col from 1`.
pub fn coordinates(words: &mut Words) -> Parsed<Coordinates> {
    let mut axes = Vec::new();
    let names =
        [("level", Axis::Level), ("row", Axis::Row), ("col", Axis::Col), ("column", Axis::Col)];
    while let Some(axis) = words.take_one_of(names.into_iter().filter(|it| !axes.contains(&it.1))) {
        axes.push(axis);
    }
    if !axes.contains(&Axis::Row) || !axes.contains(&Axis::Col) {
        return Err(words.expected("`row col` or `col row`"));
    }
    let origin = words.take_one_of([("from 0", 0), ("from 1", 1)]);
    Ok(Coordinates { axes, origin: origin.ok_or_else(|| words.expected("`from 0` or `from 1`"))? })
}

impl FormatParser {
    fn take_lines(&mut self, mut lines: VecDeque<Words>) -> Parsed<()> {
        while let Some(mut words) = lines.pop_front() {
            if words.peek(0) == "sum" && words.peek(1) == "of" {
                words.list(|words| self.take_sum(words))?;
            } else if let Some(Repeat { until: Until::End, .. }) = self.format.repeats.last() {
                return Err(words.expected("nothing after a repeat until the end"));
            } else if words.take("repeat") {
                let inner = lines.iter().take_while(|line| line.indent > words.indent).count();
                self.take_repeat(words, lines.drain(..inner).collect())?;
            } else if words.take("grid") {
                self.take_grid(&mut words)?;
            } else if words.has("edges between") {
                self.take_graph(&mut words)?;
            } else {
                words.list(|words| self.take_item(words))?;
                self.format.layout.push(Piece::LineEnd);
            }
        }
        self.format.numbers = self.known[self.format.inherited..].to_vec();
        let mut named_cells = self.format.named_cells.len();
        for grid in &self.format.grids {
            let ends = std::mem::take(&mut named_cells) + grid.required_marks().take(2).count();
            if grid.is_goal_reachable && grid.corners == Corners::Unused && ends < 2 {
                return Err(ParseError::at(grid.line, NO_ENDS));
            }
        }
        let Some(grid) = self.format.grids.first() else { return Ok(()) };
        let has_level = |cell: &NamedCell| cell.coordinates.axes.contains(&Axis::Level);
        let wrong = self.unplaced.drain(..).find(|cell| has_level(cell) != grid.has_levels);
        let problem = "expected one coordinate for each side of the grid";
        wrong.map_or(Ok(()), |cell| Err(ParseError::at(cell.line, problem)))
    }

    fn take_item(&mut self, words: &mut Words) -> Parsed<()> {
        if let Some(literal) = words.quoted() {
            self.format.layout.push(Piece::Literal(literal));
            return Ok(());
        } else if words.take("different from") {
            return self.take_difference(words);
        } else if words.take("word of") {
            return self.take_word(words);
        } else if words.take("list of") {
            return self.take_list(words);
        }
        let is_open = words.peek(2) == "at" && words.take("open");
        let name = matches!(words.peek(1), "at" | "in").then(|| words.name()).flatten();
        let name = name.ok_or_else(|| guesses::unknown_item(words))?;
        if words.take("at") {
            let (coordinates, line) = (coordinates(words)?, words.line);
            let cell = NamedCell { name, line, coordinates, is_open, differs_from: None };
            self.unplaced.push(cell.clone());
            self.format.layout.push(Piece::NamedCell(self.format.named_cells.len()));
            self.format.named_cells.push(cell);
        } else if self.known.iter().any(|known| known.name == name) {
            return Err(words.error(&format!("expected a new name, found `{name}` again")));
        } else {
            words.expect("in")?;
            let low = self.bound(words)?;
            words.expect("..")?;
            let id = self.finish_range(words, name, low)?;
            self.format.layout.push(Piece::Number(id));
        }
        Ok(())
    }

    /// `sum of n*m at most 10^6`.
    fn take_sum(&mut self, words: &mut Words) -> Parsed<()> {
        const FORM: &str = "expected a line such as `sum of n at most 2e5`, with a number of the \
                            round, right after its repeat and not indented under it";
        let is_whole = words.take("sum of") && words.has("at most");
        let (true, Some(&Piece::Repeat(index))) = (is_whole, self.format.layout.last()) else {
            return Err(words.error(FORM));
        };
        let name = (0..).map(|at| words.peek(at)).take_while(|&word| word != "at").collect();
        let body = &self.format.repeats[index].body;
        let known = |part: &Format| &self.inner_known[part.part - self.format.part - 1];
        let knows_all = |part: &&Format| bounds::parse(&mut words.clone(), known(part)).is_ok();
        let round = body.parts().into_iter().find(knows_all).unwrap_or(body);
        let term = bounds::parse(words, known(round))?;
        words.require(round.own_numbers().any(|(id, _)| term.mentions(id)), FORM)?;
        words.expect("at most")?;
        let sum = Sum { name, term, part: round.part, most: self.bound(words)?, is_assumed: false };
        self.format.repeats[index].sums.push(sum);
        Ok(())
    }

    fn take_difference(&mut self, words: &mut Words) -> Parsed<()> {
        if let Some((last, earlier)) = self.format.named_cells.split_last_mut() {
            let other =
                words.take_as(|name| earlier.iter().position(|named_cell| named_cell.name == name));
            if other.is_some() {
                last.differs_from = other;
                return Ok(());
            }
        }
        match self.format.layout.last() {
            Some(&Piece::Number(id)) => {
                let other = bounds::parse(words, &self.known[..id])?;
                self.known[id].differs_from.push(other);
                Ok(())
            }
            Some(Piece::NamedCell(_)) => Err(words.expected("the name of an earlier cell")),
            _ => Err(words.error("expected a number or a cell before `different from`")),
        }
    }

    fn take_grid(&mut self, words: &mut Words) -> Parsed<()> {
        let first_unstated = self.known.len();
        let mut sides = vec![self.side(words)?];
        words.expect("by")?;
        sides.push(self.side(words)?);
        let has_levels = words.take("by");
        if has_levels {
            sides.push(self.side(words)?);
        } else {
            sides.insert(0, self.add("levels".into(), Bound::Fixed(1), Some(Bound::Fixed(1))));
        }
        self.check_item_count(words, &sides)?;
        let sides = PerAxis { level: sides[0], row: sides[1], col: sides[2] };
        let is_unstated = |&axis: &Axis| self.is_unstated(sides[axis], first_unstated);
        let unstated: Vec<Axis> = Axis::ALL.into_iter().filter(is_unstated).collect();
        for &axis in &unstated {
            let name = if axis == Axis::Row { "rows" } else { "columns" };
            self.known[sides[axis]].name = format!("the number of {name}");
        }
        let problem = "expected names or fixed numbers as the sides of a grid with levels";
        words.require(!has_levels || unstated.is_empty(), problem)?;
        let mut rule =
            GridRule { line: words.line, sides, unstated, has_levels, ..GridRule::default() };
        cells::parse(words, &mut rule, &self.known)?;
        self.check_permutation(words, &rule)?;
        self.format.layout.push(Piece::Grid(self.format.grids.len()));
        self.format.grids.push(rule);
        Ok(())
    }

    /// Whether `id` is a range that the current line has added, and the input does not state.
    pub fn is_unstated(&self, id: NumberId, first_of_line: NumberId) -> bool {
        id >= first_of_line && self.known[id].is_open()
    }

    /// The smallest grid must have a cell for each value.
    fn check_permutation(&self, words: &Words, rule: &GridRule) -> Parsed<()> {
        let leasts: Vec<i64> = self.known.iter().map(|known| known.least).collect();
        let cells: i64 = Axis::ALL.iter().map(|&axis| leasts[rule.sides[axis]].max(1)).product();
        let values = rule.given(&leasts).open.len();
        let problem = format!(
            "expected a value for each cell of a permutation, as in `open 1..n*m`, \
             found {values} for {cells}"
        );
        words.require(!rule.is_permutation || values as i64 == cells, &problem)
    }

    /// Refuses sides or a count that make even the smallest input too large.
    pub fn check_item_count(&self, words: &Words, factors: &[NumberId]) -> Parsed<()> {
        let leasts =
            factors.iter().map(|&id| self.known[id].least).chain(self.least_rounds.clone());
        let item_count = leasts.map(|least| least.max(1)).fold(1, i64::saturating_mul);
        let problem =
            format!("expected the smallest input to have at most {MAX_CELLS} cells and lines");
        words.require(item_count <= MAX_CELLS, &problem)
    }

    fn side(&mut self, words: &mut Words) -> Parsed<NumberId> {
        let id = self.amount(words, "a side")?;
        self.check_limits(words, id, 1)
    }

    pub fn check_limits(&self, words: &Words, id: NumberId, lowest: i64) -> Parsed<NumberId> {
        let Number { name, least, most, .. } = &self.known[id];
        let problem =
            format!("expected {name} to be at least {lowest}, and to have an upper limit");
        (*least >= lowest && most.is_some()).then_some(id).ok_or(words.error(&problem))
    }

    /// `repeat T times:`, `repeat 1..9 times until "0 0":` or `repeat until the end:`.
    fn take_repeat(&mut self, mut words: Words, mut lines: VecDeque<Words>) -> Parsed<()> {
        const COUNT: &str = "the number of repeats";
        let first_unstated = self.known.len();
        let count = if words.peek(0) == "until" {
            self.add(COUNT.into(), Bound::Fixed(1), None)
        } else {
            let count = self.amount(&mut words, COUNT)?;
            words.expect_as("times", "`times`, as in `repeat q times:`").map(|()| count)?
        };
        let least = self.known[count].least;
        let is_fixed = !self.is_unstated(count, first_unstated) && words.peek(0) != "until";
        let until = if count < first_unstated || is_fixed {
            Until::Counted
        } else if words.take("until the end") {
            Until::End
        } else {
            let terminator = words.take("until").then(|| words.quoted()).flatten();
            let wanted = "`until the end` or `until \"0 0\"`";
            Until::Terminator(terminator.ok_or_else(|| words.expected(wanted))?)
        };
        words.expect(":")?;
        self.check_item_count(&words, &[count])?;
        words.require(least >= 0, "expected a number of repeats that cannot be negative")?;
        let depth = self.least_rounds.len();
        words.require(depth < MAX_DEPTH, &format!("expected repeats at most {MAX_DEPTH} deep"))?;
        let can_end = depth == 0 || !matches!(until, Until::End);
        words.require(can_end, "expected a count or a terminator for a repeat within a repeat")?;
        let has_lines = !words.is_empty() || !lines.is_empty();
        words.require(has_lines, "expected the lines to repeat, indented below")?;
        if !words.is_empty() {
            lines.push_front(words);
        }
        let body = self.body(lines, least)?;
        self.format.layout.push(Piece::Repeat(self.format.repeats.len()));
        self.format.repeats.push(Repeat { count, until, body, sums: Vec::new() });
        Ok(())
    }

    fn body(&mut self, lines: VecDeque<Words>, least: i64) -> Parsed<Format> {
        let part = self.format.part + 1 + self.inner_known.len();
        let mut inner = FormatParser {
            format: Format { part, inherited: self.known.len(), ..Format::default() },
            known: self.known.clone(),
            least_rounds: [&self.least_rounds[..], &[least]].concat(),
            ..FormatParser::default()
        };
        inner.take_lines(lines)?;
        self.unplaced.append(&mut inner.unplaced);
        self.inner_known.push(inner.known);
        self.inner_known.append(&mut inner.inner_known);
        Ok(inner.format)
    }

    /// An earlier number's name; or a number, a formula or a range, which the input does not state.
    pub fn amount(&mut self, words: &mut Words, name: &str) -> Parsed<NumberId> {
        let low = self.bound(words)?;
        match low {
            _ if words.take("..") => self.finish_range(words, name.into(), low),
            Bound::Earlier(id) => Ok(id),
            Bound::Fixed(_) => Ok(self.add(name.into(), low.clone(), Some(low))),
            Bound::Formula(..) => {
                let id = self.add(name.into(), low.clone(), Some(low));
                self.known[id].is_derived = true;
                // `n-k` only seems to go below 0 where k is at most n.
                self.known[id].least = self.known[id].least.max(0);
                Ok(id)
            }
        }
    }

    /// Takes what follows the `..`, which may be nothing.
    fn finish_range(&mut self, words: &mut Words, name: String, low: Bound) -> Parsed<NumberId> {
        let is_endless = matches!(words.peek(0), "" | "," | "times" | "by");
        let high = if is_endless { None } else { Some(self.bound(words)?) };
        high.iter().try_for_each(|high| self.check_rising(words, &low, high))?;
        Ok(self.add(name, low, high))
    }

    pub fn check_rising(&self, words: &Words, low: &Bound, high: &Bound) -> Parsed<()> {
        let least = bounds::span(low, &self.known).least;
        let most = bounds::span(high, &self.known).most.unwrap_or(least);
        let problem = format!("expected a range from low to high, found {least}..{most}");
        words.require(least <= most, &problem)
    }

    pub fn bound(&self, words: &mut Words) -> Parsed<Bound> {
        bounds::parse(words, &self.known)
    }

    fn add(&mut self, name: String, low: Bound, high: Option<Bound>) -> NumberId {
        let least = bounds::span(&low, &self.known).least;
        let most = high.as_ref().and_then(|high| bounds::span(high, &self.known).most);
        let (differs_from, is_derived, role) = (Vec::new(), false, Role::Free);
        self.known.push(Number { name, low, high, least, most, differs_from, is_derived, role });
        self.known.len() - 1
    }
}
