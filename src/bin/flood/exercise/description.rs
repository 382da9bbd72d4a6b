//! What a solution's top comment says of its exercise. `docs/describing.md` has the syntax.

use super::board::{Axis, PerAxis};
use super::symbol::{Symbol, Symbols};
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
    /// The absolute or relative error that a number in the answer may have.
    pub tolerance: Option<f64>,
    pub files: Option<Files>,
    pub time: Option<Duration>,
    /// In bytes.
    pub memory: Option<u64>,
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
    pub layout: Vec<Piece>,
    /// How many numbers of the enclosing formats are known here. Its own are numbered after them.
    pub inherited: usize,
    pub numbers: Vec<Number>,
    /// They lie on this format's first grid or, if it has none, on an enclosing format's.
    pub places: Vec<Place>,
    pub grids: Vec<GridRule>,
    pub repeats: Vec<Repeat>,
}

/// What is written next. An index is into the format's list of that kind.
pub enum Piece {
    Literal(String),
    Number(NumberId),
    Place(usize),
    LineEnd,
    Grid(usize),
    Repeat(usize),
}

pub type NumberId = usize;

/// Every side and every count is a number, though the input may not state it.
pub struct Number {
    pub name: String,
    pub low: Bound,
    pub high: Option<Bound>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Fixed(i64),
    Earlier(NumberId),
}

/// What a number stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Side(Axis),
    /// Both the rows and the columns.
    SquareSide,
    Rounds,
    Free,
}

/// A cell that the input names by its coordinates.
pub struct Place {
    pub name: String,
    pub coordinates: Coordinates,
    pub is_open: bool,
    pub differs_from: Option<usize>,
}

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
}

pub enum Until {
    Counted,
    Terminator(String),
    End,
}

#[derive(Default)]
pub struct GridRule {
    pub sides: PerAxis<NumberId>,
    /// The sides that no number in the input states.
    pub unstated: Vec<Axis>,
    pub has_levels: bool,
    pub is_spaced: bool,
    pub has_blank_after_level: bool,
    pub open: Symbols,
    pub walls: Symbols,
    pub rare: Symbols,
    pub marks: Vec<MarkRule>,
    pub border: Border,
    pub corners: Corners,
    pub is_never_all_wall: bool,
    pub most_cells: Option<usize>,
}

pub struct MarkRule {
    pub symbol: Symbol,
    pub count: RangeInclusive<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Border {
    #[default]
    Free,
    Walled,
    /// The top row is wall but for one cell.
    Lid,
}

/// Whether the way runs between opposite corners, inside any walled border.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Corners {
    #[default]
    Unused,
    Ends,
    OpenEnds,
}

impl Format {
    /// Its own numbers, with their ids.
    pub fn own_numbers(&self) -> impl Iterator<Item = (NumberId, &Number)> {
        (self.inherited..).zip(&self.numbers)
    }

    /// The grids in it and in its repeats that can see the number `id`.
    pub fn grids_seeing(&self, id: NumberId) -> Vec<&GridRule> {
        let inner = self.bodies_seeing(id).flat_map(|body| body.grids_seeing(id));
        self.grids.iter().chain(inner).collect()
    }

    pub fn role_of(&self, id: NumberId) -> Role {
        for grid in self.grids_seeing(id) {
            if grid.sides.row == id && grid.sides.col == id {
                return Role::SquareSide;
            } else if let Some(axis) = Axis::ALL.into_iter().find(|&axis| grid.sides[axis] == id) {
                return Role::Side(axis);
            }
        }
        let counts_inner = |body: &Format| body.role_of(id) == Role::Rounds;
        let counts_own = self.repeats.iter().any(|repeat| repeat.count == id);
        if counts_own || self.bodies_seeing(id).any(counts_inner) {
            Role::Rounds
        } else {
            Role::Free
        }
    }

    /// The first grid, here or in a repeat.
    pub fn first_grid(&self) -> Option<&GridRule> {
        let inner = || self.repeats.iter().find_map(|repeat| repeat.body.first_grid());
        self.grids.first().or_else(inner)
    }

    /// The places that lie on its first grid, or on the enclosing one: its own and its repeats'.
    pub fn all_places(&self) -> Vec<&Place> {
        let bodies = self.repeats.iter().map(|repeat| &repeat.body);
        let inner = bodies.filter(|body| body.grids.is_empty()).flat_map(Format::all_places);
        self.places.iter().chain(inner).collect()
    }

    fn bodies_seeing(&self, id: NumberId) -> impl Iterator<Item = &Format> {
        self.repeats.iter().map(|repeat| &repeat.body).filter(move |body| id < body.inherited)
    }
}

impl Number {
    /// Its range, given the numbers before it.
    pub fn range(&self, earlier: &[i64]) -> RangeInclusive<i64> {
        let value = |bound: Bound| match bound {
            Bound::Fixed(value) => value,
            Bound::Earlier(id) => earlier[id],
        };
        value(self.low)..=self.high.map_or(i64::MAX, value)
    }
}

impl GridRule {
    /// The marks that every grid has, once for each time that they must stand there.
    pub fn required_marks(&self) -> impl Iterator<Item = Symbol> + '_ {
        self.marks.iter().flat_map(|mark| std::iter::repeat(mark.symbol).take(*mark.count.start()))
    }

    pub fn is_mark(&self, symbol: Symbol) -> bool {
        self.marks.iter().any(|mark| mark.symbol == symbol)
    }

    pub fn allows(&self, symbol: Symbol) -> bool {
        let sets = [&self.open, &self.walls, &self.rare];
        sets.iter().any(|set| set.contains(symbol)) || self.is_mark(symbol)
    }

    /// How many rows and columns of wall lie all round.
    pub fn margin(&self) -> usize {
        (self.border == Border::Walled) as usize
    }
}
