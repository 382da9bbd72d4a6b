//! The `input:` part: lines of numbers, places and text; grids; and repeats.

use super::cells;
use super::words::{Understood, Words};
use crate::exercise::board::{Axis, PerAxis};
use crate::exercise::description::{
    Bound, Coordinates, Format, GridRule, Number, NumberId, Piece, Place, Repeat, Until,
};
use std::collections::VecDeque;

const MAX_DEPTH: usize = 4;
/// Of the smallest input: more could not be generated.
const MAX_CELLS: i64 = 25_000_000;
const ITEMS: &str =
    "`NAME in LOW..HIGH`, `NAME at row col from 1`, text in quotes, `grid` or `repeat`";

/// A number that the line being parsed may name.
#[derive(Clone)]
struct Known {
    name: String,
    /// The least and the most that it can ever be.
    least: i64,
    most: Option<i64>,
}

#[derive(Default)]
struct FormatParser {
    format: Format,
    known: Vec<Known>,
    /// How often each enclosing repeat comes at the least.
    least_rounds: Vec<i64>,
    /// The lines that name a place which has no grid yet, and whether they give a level.
    unplaced: Vec<PlaceLine>,
}

struct PlaceLine {
    words: Words,
    has_level: bool,
}

pub fn parse(lines: Vec<Words>) -> Understood<Format> {
    let mut parser = FormatParser::default();
    parser.take_lines(lines.into())?;
    match parser.unplaced.first() {
        Some(place) => Err(place.words.mistake("expected a grid for this cell to lie on")),
        None => Ok(parser.format),
    }
}

/// Such as `row col from 1`.
pub fn coordinates(words: &mut Words) -> Understood<Coordinates> {
    let mut axes = Vec::new();
    let axis_named = |word: &str| match word {
        "level" => Some(Axis::Level),
        "row" => Some(Axis::Row),
        "col" | "column" => Some(Axis::Col),
        _ => None,
    };
    while let Some(axis) =
        words.take_as(|word| axis_named(word).filter(|axis| !axes.contains(axis)))
    {
        axes.push(axis);
    }
    if !axes.contains(&Axis::Row) || !axes.contains(&Axis::Col) {
        return Err(words.expected("`row col` or `col row`"));
    }
    let origin = (0..=1).find(|origin| words.take(&format!("from {origin}")));
    Ok(Coordinates { axes, origin: origin.ok_or_else(|| words.expected("`from 0` or `from 1`"))? })
}

impl FormatParser {
    fn take_lines(&mut self, mut lines: VecDeque<Words>) -> Understood<()> {
        while let Some(mut words) = lines.pop_front() {
            if let Some(Repeat { until: Until::End, .. }) = self.format.repeats.last() {
                return Err(words.expected("nothing after a repeat until the end"));
            } else if words.take("repeat") {
                let inner = lines.iter().take_while(|line| line.indent > words.indent).count();
                self.take_repeat(words, lines.drain(..inner).collect())?;
            } else if words.take("grid") {
                self.take_grid(&mut words)?;
            } else {
                words.list(|words| self.take_item(words))?;
                self.format.layout.push(Piece::LineEnd);
            }
        }
        let Some(grid) = self.format.grids.first() else { return Ok(()) };
        match self.unplaced.drain(..).find(|place| place.has_level != grid.has_levels) {
            Some(place) => {
                Err(place.words.mistake("expected one coordinate for each side of the grid"))
            }
            None => Ok(()),
        }
    }

    fn take_item(&mut self, words: &mut Words) -> Understood<()> {
        if let Some(literal) = words.quoted() {
            self.format.layout.push(Piece::Literal(literal));
            return Ok(());
        } else if words.take("different from") {
            return self.take_difference(words);
        }
        let is_open = words.peek(2) == "at" && words.take("open");
        let name = words.name().ok_or_else(|| words.expected(ITEMS))?;
        if words.take("at") {
            let coordinates = coordinates(words)?;
            let has_level = coordinates.axes.contains(&Axis::Level);
            self.unplaced.push(PlaceLine { words: words.clone(), has_level });
            self.format.layout.push(Piece::Place(self.format.places.len()));
            self.format.places.push(Place { name, coordinates, is_open, differs_from: None });
        } else if !words.take("in") {
            return Err(
                words.expected(&format!("`in LOW..HIGH` or `at row col from 1` after `{name}`"))
            );
        } else if self.known.iter().any(|known| known.name == name) {
            return Err(words.mistake(&format!("expected a new name, found `{name}` again")));
        } else {
            let low = self.bound(words)?;
            words.expect("..")?;
            let id = self.finish_range(words, name, low)?;
            self.format.layout.push(Piece::Number(id));
        }
        Ok(())
    }

    fn take_difference(&mut self, words: &mut Words) -> Understood<()> {
        let Some((last, earlier)) = self.format.places.split_last_mut() else {
            return Err(words.mistake("expected a cell before `different from`"));
        };
        let other = words.take_as(|name| earlier.iter().position(|place| place.name == name));
        last.differs_from =
            Some(other.ok_or_else(|| words.expected("the name of an earlier cell"))?);
        Ok(())
    }

    fn take_grid(&mut self, words: &mut Words) -> Understood<()> {
        let first_unstated = self.known.len();
        let mut sides = vec![self.side(words)?];
        words.expect("by")?;
        sides.push(self.side(words)?);
        let has_levels = words.take("by");
        match has_levels {
            true => sides.push(self.side(words)?),
            false => sides.insert(
                0,
                self.add("the number of levels".into(), Bound::Fixed(1), Some(Bound::Fixed(1))),
            ),
        }
        self.check_bulk(words, &sides)?;
        let sides = PerAxis { level: sides[0], row: sides[1], col: sides[2] };
        let varies = |id: NumberId| Some(self.known[id].least) != self.known[id].most;
        let is_unstated = |&axis: &Axis| sides[axis] >= first_unstated && varies(sides[axis]);
        let unstated: Vec<Axis> = Axis::ALL.into_iter().filter(is_unstated).collect();
        if has_levels && !unstated.is_empty() {
            return Err(
                words.mistake("expected names or fixed numbers as the sides of a grid with levels")
            );
        }
        let mut rule = GridRule { sides, unstated, has_levels, ..GridRule::default() };
        cells::parse(words, &mut rule)?;
        self.format.layout.push(Piece::Grid(self.format.grids.len()));
        self.format.grids.push(rule);
        Ok(())
    }

    /// Refuses sides or a count that make even the smallest input too large.
    fn check_bulk(&self, words: &Words, factors: &[NumberId]) -> Understood<()> {
        let leasts =
            factors.iter().map(|&id| self.known[id].least).chain(self.least_rounds.iter().copied());
        if leasts.fold(1, |bulk: i64, least| bulk.saturating_mul(least.max(1))) <= MAX_CELLS {
            return Ok(());
        }
        Err(words.mistake(&format!(
            "expected the smallest input to have at most {MAX_CELLS} cells and lines"
        )))
    }

    fn side(&mut self, words: &mut Words) -> Understood<NumberId> {
        let id = self.amount(words, "a side")?;
        match &self.known[id] {
            Known { least: 1.., most: Some(_), .. } => Ok(id),
            Known { name, .. } => Err(words
                .mistake(&format!("expected {name} to be at least 1, and to have an upper limit"))),
        }
    }

    /// `repeat T times:`, `repeat 1..9 times until "0 0":` or `repeat until the end:`.
    fn take_repeat(&mut self, mut words: Words, mut lines: VecDeque<Words>) -> Understood<()> {
        const COUNT: &str = "the number of repeats";
        let first_unstated = self.known.len();
        let count = if words.peek(0) == "until" {
            self.add(COUNT.into(), Bound::Fixed(1), None)
        } else {
            let count = self.amount(&mut words, COUNT)?;
            words.expect("times").map(|()| count)?
        };
        let Known { least, most, .. } = self.known[count];
        let until = if count < first_unstated || (Some(least) == most && words.peek(0) != "until") {
            Until::Counted
        } else if words.take("until the end") {
            Until::End
        } else {
            let terminator = words.take("until").then(|| words.quoted()).flatten();
            Until::Terminator(
                terminator.ok_or_else(|| words.expected("`until the end` or `until \"0 0\"`"))?,
            )
        };
        words.expect(":")?;
        self.check_bulk(&words, &[count])?;
        if least < 0 {
            return Err(words.mistake("expected a number of repeats that cannot be negative"));
        } else if self.least_rounds.len() == MAX_DEPTH {
            return Err(words.mistake(&format!("expected repeats at most {MAX_DEPTH} deep")));
        } else if !self.least_rounds.is_empty() && matches!(until, Until::End) {
            return Err(
                words.mistake("expected a count or a terminator for a repeat within a repeat")
            );
        } else if !words.is_empty() {
            lines.push_front(words);
        } else if lines.is_empty() {
            return Err(words.mistake("expected the lines to repeat, indented below"));
        }
        let body = self.body(lines, least)?;
        self.format.layout.push(Piece::Repeat(self.format.repeats.len()));
        self.format.repeats.push(Repeat { count, until, body });
        Ok(())
    }

    fn body(&mut self, lines: VecDeque<Words>, least: i64) -> Understood<Format> {
        let mut inner = FormatParser {
            format: Format { inherited: self.known.len(), ..Format::default() },
            known: self.known.clone(),
            least_rounds: [&self.least_rounds[..], &[least]].concat(),
            unplaced: Vec::new(),
        };
        inner.take_lines(lines)?;
        self.unplaced.append(&mut inner.unplaced);
        Ok(inner.format)
    }

    /// An earlier number's name; or a number or a range, which the input does not state.
    fn amount(&mut self, words: &mut Words, name: &str) -> Understood<NumberId> {
        let low = self.bound(words)?;
        match low {
            _ if words.take("..") => self.finish_range(words, name.into(), low),
            Bound::Earlier(id) => Ok(id),
            Bound::Fixed(_) => Ok(self.add(name.into(), low, Some(low))),
        }
    }

    /// Takes what follows the `..`, which may be nothing.
    fn finish_range(
        &mut self,
        words: &mut Words,
        name: String,
        low: Bound,
    ) -> Understood<NumberId> {
        let is_endless = matches!(words.peek(0), "" | "," | "times" | "by");
        let high = if is_endless { None } else { Some(self.bound(words)?) };
        let id = self.add(name, low, high);
        match self.known[id] {
            Known { least, most: Some(most), .. } if most < least => {
                Err(words.mistake(&format!("expected a rising range, found {least}..{most}")))
            }
            _ => Ok(id),
        }
    }

    fn bound(&self, words: &mut Words) -> Understood<Bound> {
        let named = |name: &str| self.known.iter().position(|known| known.name == name);
        let bound =
            words.integer().map(Bound::Fixed).or_else(|| words.take_as(named).map(Bound::Earlier));
        bound.ok_or_else(|| words.expected("a number, or the name of an earlier one"))
    }

    fn add(&mut self, name: String, low: Bound, high: Option<Bound>) -> NumberId {
        let least = match low {
            Bound::Fixed(value) => value,
            Bound::Earlier(id) => self.known[id].least,
        };
        let most = high.and_then(|high| match high {
            Bound::Fixed(value) => Some(value),
            Bound::Earlier(id) => self.known[id].most,
        });
        self.known.push(Known { name: name.clone(), least, most });
        self.format.numbers.push(Number { name, low, high });
        self.known.len() - 1
    }
}
