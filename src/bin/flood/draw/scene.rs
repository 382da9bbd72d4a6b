//! The content of a picture, for both text and SVG.

use gridflood::{BitGrid, Grid, Pos, Size};

/// In the order in which they get wet.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellState {
    /// The scene's [`Unit`] says what the number is. It is also the wave in which the water came.
    Wet(u64),
    Dry,
    Wall,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Moves,
    Cells,
    Time,
    Cost,
    Room,
    /// The step of work that first marked the cell.
    Step,
}

impl Unit {
    pub fn name(self) -> &'static str {
        match self {
            Unit::Moves => "moves",
            Unit::Cells => "cells",
            Unit::Time => "time",
            Unit::Cost => "cost",
            Unit::Room => "room",
            Unit::Step => "the step that marked it",
        }
    }
}

/// The sources, or the goals.
pub struct Endpoints {
    pub cells: BitGrid,
    /// None if there are no such cells.
    pub sign: Option<char>,
    /// What the legend calls them.
    pub role: &'static str,
}

/// One search. Its grids and positions are in squares, which are cells until it is scaled.
pub struct Scene {
    pub unit: Unit,
    /// The size of its map.
    pub cells: Size,
    pub state: Grid<CellState>,
    /// The map's own letters, where they say more than the cell's state does.
    pub letters: Grid<Option<char>>,
    pub sources: Endpoints,
    pub goals: Endpoints,
    /// The route's cells, starting at its source.
    pub route: Vec<Pos>,
    /// Where a wrong route goes wrong.
    pub fault: Option<Pos>,
    /// Levels lie one under the other, and each has this many rows.
    pub level_rows: usize,
    /// Cells along a square's side.
    pub scale: usize,
    pub waves: u64,
    /// The waves of other searches that come before its first.
    pub delay: u64,
    /// It stands over the scene, with the caption. A scene that is alone may need neither.
    pub name: Option<String>,
    /// The answer in words.
    pub caption: String,
}

/// Scenes side by side, on one clock.
pub struct Picture {
    pub title: String,
    pub scenes: Vec<Scene>,
    /// What there is to say besides the legend.
    pub remarks: Vec<String>,
    /// The first lines of the output, if the picture may not show the answer.
    pub printed: Option<String>,
}

impl Picture {
    pub fn waves(&self) -> u64 {
        self.scenes.iter().map(|scene| scene.delay.saturating_add(scene.waves)).max().unwrap_or(0)
    }
}

impl Scene {
    pub fn size(&self) -> Size {
        self.state.size()
    }

    pub fn heading(&self) -> Vec<&str> {
        self.name.iter().flat_map(|name| [name.as_str(), &self.caption]).collect()
    }

    /// The digits of the largest number.
    pub fn digits(&self) -> usize {
        self.waves.saturating_sub(1).to_string().len()
    }

    /// Which of `count` equal parts of its time `wave` falls in.
    pub fn share(&self, wave: u64, count: usize) -> usize {
        (wave as u128 * count as u128 / self.waves as u128) as usize
    }

    pub fn begins_level(&self, row: usize) -> bool {
        row > 0 && row % self.level_rows == 0 && self.scale == 1
    }

    /// Its ends, with their signs `shown` so; then the `entries`; then its levels and scale.
    pub fn legend(&self, shown: impl Fn(char) -> char, entries: &[Option<String>]) -> Legend {
        let end = |end: &Endpoints| Some(format!("{} {}", shown(end.sign?), end.role));
        let levels = self.cells.rows / self.level_rows;
        let levels = (levels > 1).then(|| format!("{levels} levels, from the top"));
        let scale = (self.scale > 1).then(|| format!("1 square = {0}×{0} cells", self.scale));
        [&[end(&self.sources), end(&self.goals)], entries, &[levels, scale]].concat()
    }

    /// With one square for each `scale` by `scale` cells, and no letters.
    pub fn scaled(self, scale: usize) -> Scene {
        if scale == 1 {
            return self;
        }
        let square = |pos: Pos| Pos::new(pos.row / scale, pos.col / scale);
        let Size { rows, cols } = self.size();
        let size = Size { rows: rows.div_ceil(scale), cols: cols.div_ceil(scale) };
        let endpoints = |old: &Endpoints| Endpoints {
            cells: BitGrid::with_cells(size, set_cells(&old.cells).map(square)),
            ..*old
        };
        let mut route: Vec<Pos> = self.route.iter().map(|&pos| square(pos)).collect();
        route.dedup();
        Scene {
            state: Grid::from_fn(size, |square| self.state_of(square, scale)),
            letters: Grid::filled(size.rows, size.cols, None),
            sources: endpoints(&self.sources),
            goals: endpoints(&self.goals),
            route,
            scale,
            ..self
        }
    }

    /// A square that is mostly wall is wall; any other is as its first cell to get wet.
    fn state_of(&self, square: Pos, scale: usize) -> CellState {
        let Size { rows, cols } = self.size();
        let (top, left) = (square.row * scale, square.col * scale);
        let cells = (top..rows.min(top + scale))
            .flat_map(|row| &self.state.row(row)[left..cols.min(left + scale)]);
        let walls = cells.clone().filter(|&&cell| cell == CellState::Wall).count();
        let is_open = 3 * walls <= 2 * cells.clone().count();
        *cells.min().filter(|_| is_open).unwrap_or(&CellState::Wall)
    }
}

/// The cells that are set, in reading order.
pub fn set_cells(cells: &BitGrid) -> impl Iterator<Item = Pos> + '_ {
    cells.size().positions().filter(|&pos| cells[pos])
}

/// What there is to say on each of a legend's topics, in their order.
pub type Legend = Vec<Option<String>>;

/// The entries of several legends, topic by topic, and each once.
pub fn merged(legends: impl Iterator<Item = Legend>) -> Vec<String> {
    let mut all: Vec<_> = legends.flat_map(|topics| topics.into_iter().enumerate()).collect();
    all.sort_by_key(|&(topic, _)| topic);
    let mut entries = Vec::new();
    for entry in all.into_iter().filter_map(|(_, entry)| entry) {
        entries.extend((!entries.contains(&entry)).then_some(entry));
    }
    entries
}
