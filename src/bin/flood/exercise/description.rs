//! What a solution's top comment says of its exercise. `docs/describing.md` has the syntax.

use super::board::Axis;
use super::bound::{Bound, NumberId};
use super::graph::GraphRule;
use super::grid_rule::GridRule;
use super::symbol::Symbols;
use std::ops::RangeInclusive;
use std::time::Duration;

#[derive(Default)]
pub struct Description {
    pub input: Option<Format>,
    /// Present where any shortest path is right.
    pub path: Option<PathForm>,
    pub count: Count,
    /// Whether `YES` and `yes` are the same answer.
    pub ignores_case: bool,
    /// Whether only the words of the answer count, and not the spaces and line ends between them.
    pub compares_by_words: bool,
    pub checker_style: Option<CheckerStyle>,
    pub tolerance: Option<Tolerance>,
    pub files: Option<Files>,
    pub time: Option<Duration>,
    /// In bytes.
    pub memory: Option<u64>,
}

/// A number in the answer may have either error.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

/// How a checker takes its files and gives its verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CheckerStyle {
    Testlib,
    Cms,
    Kattis,
}

impl CheckerStyle {
    pub fn named(name: &str) -> Option<CheckerStyle> {
        match name {
            "testlib" => Some(CheckerStyle::Testlib),
            "cms" => Some(CheckerStyle::Cms),
            "kattis" => Some(CheckerStyle::Kattis),
            _ => None,
        }
    }
}

/// The files that a program reads and writes. `None` stands for the standard stream.
#[derive(Clone, Debug, PartialEq)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl Files {
    /// Whether `name` means a file in the current folder, and nothing else, on every system.
    pub fn is_plain_name(name: &str) -> bool {
        const LONGEST: usize = 100;
        let stem = name.split('.').next().unwrap_or(name).to_lowercase();
        let is_windows_device = match stem.strip_suffix(|last: char| last.is_ascii_digit()) {
            Some(port) => ["com", "lpt"].contains(&port),
            None => ["con", "prn", "aux", "nul"].contains(&stem.as_str()),
        };
        name.len() <= LONGEST
            && name.chars().all(|letter| letter.is_alphanumeric() || "._-".contains(letter))
            && name.starts_with(|first: char| first.is_alphanumeric() || first == '_')
            && !name.ends_with('.')
            && !name.contains("..")
            && !is_windows_device
    }
}

/// How an answer measures a way.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Count {
    #[default]
    Moves,
    Cells,
}

/// How an answer spells a path.
pub enum PathForm {
    /// One word, with these letters for up, down, left and right.
    Letters([char; 4]),
    /// A line for each cell.
    Cells(Coordinates),
}

/// The whole input, or one round of a repeated part of it.
#[derive(Default)]
pub struct Format {
    /// 0 for the whole input. The rounds count on from there, in the order of their repeats.
    pub part: usize,
    pub layout: Vec<Piece>,
    /// How many numbers of the enclosing formats are known here. Its own are numbered after them.
    pub inherited: usize,
    pub numbers: Vec<Number>,
    /// They lie on this format's first grid or, if it has none, on an enclosing format's.
    pub named_cells: Vec<NamedCell>,
    pub grids: Vec<GridRule>,
    pub lists: Vec<ListRule>,
    pub graphs: Vec<GraphRule>,
    pub repeats: Vec<Repeat>,
}

/// What is written next. An index is into the format's list of that kind.
pub enum Piece {
    Literal(String),
    Number(NumberId),
    NamedCell(usize),
    List(usize),
    LineEnd,
    Grid(usize),
    Graph(usize),
    Repeat(usize),
}

/// Every side and every count is a number, though the input may not state it.
#[derive(Clone)]
pub struct Number {
    pub name: String,
    pub low: Bound,
    pub high: Option<Bound>,
    /// The least and the most that it can ever be.
    pub least: i64,
    pub most: Option<i64>,
    pub differs_from: Vec<Bound>,
    /// Whether it is the value of a formula, as in `repeat n-1 times`.
    pub is_derived: bool,
    pub role: Role,
}

/// What a number stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Side(Axis),
    /// Both the rows and the columns.
    SquareSide,
    /// The rounds of a repeat that has grids, lists or repeats in it.
    Rounds,
    /// The rounds of any other repeat.
    Lines,
    Length,
    Nodes,
    Edges,
    /// Not a size itself, but a bound of one.
    Limit,
    Free,
}

/// Numbers or letters in a row.
pub struct ListRule {
    pub name: String,
    pub length: NumberId,
    pub low: Bound,
    pub high: Bound,
    /// Only for a word. Each number is then an index into this alphabet.
    pub alphabet: Option<Symbols>,
    /// Whether the length is left to be counted.
    pub is_unstated: bool,
}

/// A cell that the input names by its coordinates.
#[derive(Clone)]
pub struct NamedCell {
    pub name: String,
    /// Where it is described.
    pub line: usize,
    pub coordinates: Coordinates,
    pub is_open: bool,
    pub differs_from: Option<usize>,
}

#[derive(Clone)]
pub struct Coordinates {
    /// In the order in which they are written.
    pub axes: Vec<Axis>,
    /// The number of the first row: 0 or 1.
    pub origin: usize,
}

pub struct Repeat {
    pub count: NumberId,
    pub until: Until,
    pub body: Format,
    pub sums: Vec<Sum>,
}

/// A limit on all the rounds of a repeat together, such as `sum of n*m at most 10^6`.
#[derive(Clone)]
pub struct Sum {
    /// The term, as the user would write it.
    pub name: String,
    pub term: Bound,
    /// The part whose numbers the term names: the repeat's round, or a round within that.
    pub part: usize,
    pub most: Bound,
    /// An assumed sum limits what is generated, but not what is valid.
    pub is_assumed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Low,
    High,
}

/// The number of rounds or levels where nothing else decides it.
pub const FEW: i64 = 3;

pub enum Until {
    Counted,
    Terminator(String),
    End,
}

impl Format {
    /// Its own numbers, with their ids.
    pub fn own_numbers(&self) -> impl Iterator<Item = (NumberId, &Number)> {
        (self.inherited..).zip(&self.numbers)
    }

    /// This format, and those within it.
    pub fn parts(&self) -> Vec<&Format> {
        let inner = self.repeats.iter().flat_map(|repeat| repeat.body.parts());
        std::iter::once(self).chain(inner).collect()
    }

    /// This format, and those within it that can see its number `id`.
    pub fn parts_seeing(&self, id: NumberId) -> Vec<&Format> {
        let bodies = self.repeats.iter().map(|repeat| &repeat.body);
        let inner = bodies.filter(|body| id < body.inherited).flat_map(Format::parts);
        std::iter::once(self).chain(inner).collect()
    }

    pub fn has_graphs(&self) -> bool {
        self.parts().iter().any(|part| !part.graphs.is_empty())
    }

    /// Whether it has only numbers, named cells and text.
    pub fn is_flat(&self) -> bool {
        self.grids.len() + self.lists.len() + self.graphs.len() + self.repeats.len() == 0
    }

    pub fn own_number(&self, id: NumberId) -> Option<&Number> {
        self.numbers.get(id.checked_sub(self.inherited)?)
    }

    /// Moves the number that has `changed`, and each that depends on others, back into its range.
    pub fn clamp_to_ranges(&self, numbers: &mut [i64], changed: NumberId) {
        for (id, number) in self.own_numbers().take(numbers.len() - self.inherited) {
            if id == changed || (0..id).any(|earlier| number.mentions(earlier)) {
                numbers[id] = number.nearest(numbers[id], numbers);
            }
        }
    }

    /// The numbers that it inherits from `outer`, and then its own, as near as they can be to what
    /// is `wanted`. A connected graph gets the edges that it needs.
    pub fn settled(&self, outer: &[i64], wanted: impl Fn(NumberId, &Number) -> i64) -> Vec<i64> {
        let mut numbers = outer[..self.inherited].to_vec();
        for (id, number) in self.own_numbers() {
            numbers.push(number.nearest(wanted(id, number), &numbers));
        }
        for graph in self.graphs.iter().filter(|graph| graph.edges >= self.inherited) {
            let needed = *graph.promises.edge_counts(graph.nodes.value(&numbers)).start();
            numbers[graph.edges] = numbers[graph.edges].max(needed);
        }
        numbers
    }

    /// Its numbers at that `end` of their ranges. The low end has room for the marks and edges.
    pub fn numbers_at(&self, end: End, outer: &[i64]) -> Vec<i64> {
        if end == End::High {
            return self.settled(outer, |_, it| if it.high.is_some() { i64::MAX } else { FEW });
        }
        let grows = |number: &Number| number.role.is_side() || number.role == Role::Nodes;
        let with_side = |side| self.settled(outer, |_, it| if grows(it) { side } else { i64::MIN });
        let sides = std::iter::successors(Some(1), |side| Some(side + 1 + side / 8));
        let mut candidates = sides.take_while(|&side| side < 1_000_000).map(with_side);
        candidates.find(|numbers| self.has_room(numbers, 1)).unwrap_or_else(|| with_side(1))
    }

    /// Whether its graphs can have their edges, and its grids have `spread` cells for each mark.
    pub fn has_room(&self, numbers: &[i64], spread: i64) -> bool {
        let apart = self.named_cells.iter().filter(|cell| cell.differs_from.is_some()).count();
        let named = self.named_cells.len().min(1 + apart);
        let holds_marks = |grid: &GridRule| {
            let marks = grid.given(numbers).required_mark_count().saturating_add(named).max(1);
            grid.cells_within(grid.margin(), numbers) / spread >= marks as i64
        };
        let holds_edges = |graph: &GraphRule| {
            numbers[graph.edges] <= *graph.promises.edge_counts(graph.nodes.value(numbers)).end()
        };
        self.grids.iter().all(holds_marks) && self.graphs.iter().all(holds_edges)
    }

    /// The count of `repeat`, if it is this format's own and nothing but rounds depend on it.
    pub fn free_count(&self, repeat: &Repeat) -> Option<&Number> {
        let id = repeat.count;
        let uses_it = |part: &Format| {
            part.numbers.iter().any(|number| number.mentions(id))
                || part.grids.iter().any(|grid| grid.sides().contains(&id) || grid.mentions(id))
                || part.lists.iter().any(|list| list.length == id || list.high.mentions(id))
                || part.graphs.iter().any(|graph| graph.edges == id || graph.nodes.mentions(id))
        };
        let count = self.own_number(id);
        count.filter(|count| count.is_open() && !self.parts_seeing(id).into_iter().any(uses_it))
    }

    /// The first grid, here or in a repeat.
    pub fn first_grid(&self) -> Option<&GridRule> {
        let inner = || self.repeats.iter().find_map(|repeat| repeat.body.first_grid());
        self.grids.first().or_else(inner)
    }

    /// The named cells that lie on its first grid, or on the enclosing one: its own and its
    /// repeats'.
    pub fn all_named_cells(&self) -> Vec<&NamedCell> {
        let bodies = self.repeats.iter().map(|repeat| &repeat.body);
        let inner = bodies.filter(|body| body.grids.is_empty()).flat_map(Format::all_named_cells);
        self.named_cells.iter().chain(inner).collect()
    }
}

impl Number {
    /// Its range, given the numbers before it.
    pub fn range(&self, earlier: &[i64]) -> RangeInclusive<i64> {
        self.low.value(earlier)..=self.high.as_ref().map_or(i64::MAX, |high| high.value(earlier))
    }

    pub fn allows(&self, value: i64, earlier: &[i64]) -> bool {
        self.range(earlier).contains(&value)
            && self.differs_from.iter().all(|other| other.value(earlier) != value)
    }

    /// The value nearest to `wanted` that it may have, if it may have any.
    pub fn nearest(&self, wanted: i64, earlier: &[i64]) -> i64 {
        let range = self.range(earlier);
        let value = wanted.min(*range.end()).max(*range.start());
        let steps = 0..=self.differs_from.len() as i64;
        let mut near = steps.flat_map(|by| [value.saturating_add(by), value.saturating_sub(by)]);
        near.find(|&value| self.allows(value, earlier)).unwrap_or(value)
    }

    /// Whether the values that it may have depend on the number `id`.
    pub fn mentions(&self, id: NumberId) -> bool {
        let mut bounds = [&self.low].into_iter().chain(&self.high).chain(&self.differs_from);
        bounds.any(|bound| bound.mentions(id))
    }

    /// Whether the description leaves it a choice of values.
    pub fn is_open(&self) -> bool {
        !self.is_derived && !matches!(self.low, Bound::Fixed(low) if Some(low) == self.most)
    }
}

impl Role {
    pub fn is_side(self) -> bool {
        matches!(self, Role::Side(_) | Role::SquareSide)
    }

    pub fn is_size(self) -> bool {
        !matches!(self, Role::Limit | Role::Free)
    }
}

impl Sum {
    /// What a part of the input with these `numbers` adds to it, apart from its rounds.
    pub fn term_in(&self, format: &Format, numbers: &[i64]) -> i64 {
        match format.part == self.part {
            true => self.term.value(numbers),
            false => 0,
        }
    }
}

impl ListRule {
    pub fn range(&self, numbers: &[i64]) -> RangeInclusive<i64> {
        self.low.value(numbers)..=self.high.value(numbers)
    }
}
