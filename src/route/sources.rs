//! Floods from several sources, or to any of several goals.

use super::marks::Marks;
use super::moves::Route;
use super::single_flood::SingleFlood;
use super::tiles::Patch;
use super::waves::{Waves, ALL_WAYS};
use crate::{BitGrid, Dir, Grid, Pos};

/// The goal that [`nearest`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nearest {
    /// Where it is.
    pub goal: Pos,
    /// The fewest moves to it from a source.
    pub steps: usize,
}

/// How far a flood went, as [`farthest`] tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Farthest {
    /// A cell that it reached last.
    pub cell: Pos,
    /// The fewest moves to that cell from a source.
    pub steps: usize,
    /// Whether it reached every open cell.
    pub reaches_all: bool,
}

/// Every cell's distance from the nearest source, as [`distances`] finds it.
#[derive(Clone, Debug)]
pub struct Distances {
    /// One more than the distance, so that untouched memory means "no way".
    lengths: Grid<u32>,
}

impl Distances {
    /// The fewest moves from a source to `pos`, in O(1). Panics if `pos` is off the grid.
    #[inline]
    #[track_caller]
    pub fn steps_to(&self, pos: Pos) -> Option<usize> {
        (self.lengths[pos] as usize).checked_sub(1)
    }
}

/// The cell that `is_goal` and is fewest moves from any of `sources`; which one, among equals, is
/// not promised. For the way from that goal back to a source, ask [`to_nearest`].
///
/// Floods up to 8×8 cells a step, and asks `is_goal` once of each cell that it reaches. Takes
/// O(cells) time and under half a byte a cell. Panics if the grids differ in size.
///
/// ```
/// use gridflood::{route, BitGrid, Pos, Size};
/// let size = Size::new(1, 9);
/// let fires = BitGrid::with_cells(size, [Pos::new(0, 0), Pos::new(0, 8)]);
/// let found = route::nearest(&BitGrid::from_fn(size, |_| true), &fires, |pos| pos.col == 5);
/// assert_eq!(found.map(|found| found.steps), Some(3));
/// ```
#[track_caller]
pub fn nearest(
    open: &BitGrid,
    sources: &BitGrid,
    is_goal: impl Fn(Pos) -> bool,
) -> Option<Nearest> {
    assert_same_size(open, sources);
    #[cfg(gridflood_trace)]
    let is_goal = super::report::seek(open, |pos| sources[pos], &Dir::ALL, is_goal);
    let SingleFlood { mut dry, mut waves } = poured_from(open, sources);
    let tiling = waves.tiling;
    waves.flood(&mut dry, ALL_WAYS, |patch, steps| {
        Some(Nearest { goal: tiling.positions(patch).find(|&pos| is_goal(pos))?, steps })
    })
}

/// Floods from all `sources` as far as it goes. `None` if there is no source.
///
/// Floods up to 8×8 cells a step, in O(cells) time and under half a byte a cell. Panics if the
/// grids differ in size.
///
/// ```
/// use gridflood::{route, BitGrid, Pos, Size};
/// let size = Size::new(1, 6);
/// let open = BitGrid::from_fn(size, |pos| pos.col != 4);
/// let last = route::farthest(&open, &BitGrid::with_cells(size, [Pos::new(0, 1)])).unwrap();
/// assert_eq!((last.cell, last.steps, last.reaches_all), (Pos::new(0, 3), 2, false));
/// ```
#[track_caller]
pub fn farthest(open: &BitGrid, sources: &BitGrid) -> Option<Farthest> {
    assert_same_size(open, sources);
    #[cfg(gridflood_trace)]
    let _search = super::report::flood(open, |pos| sources[pos], &Dir::ALL);
    let SingleFlood { mut dry, mut waves } = poured_from(open, sources);
    let mut last = None;
    let mut steps = 0;
    waves.flood(&mut dry, ALL_WAYS, |patch, distance| {
        if patch.cells != 0 {
            last = Some(patch);
            steps = distance;
        }
        None::<()>
    });
    let cell = waves.tiling.positions(last?).next()?;
    Some(Farthest { cell, steps, reaches_all: dry.iter().all(|&cells| cells == 0) })
}

/// Every cell's distance from the nearest of `sources`.
///
/// Floods 8×8 cells a step, in O(cells) time and 4½ bytes a cell. Panics if the grids differ in
/// size.
///
/// ```
/// use gridflood::{route, BitGrid, Pos, Size};
/// let size = Size::new(1, 6);
/// let shops = BitGrid::with_cells(size, [Pos::new(0, 0), Pos::new(0, 3)]);
/// let walk = route::distances(&BitGrid::from_fn(size, |pos| pos.col != 4), &shops);
/// assert_eq!(walk.steps_to(Pos::new(0, 2)), Some(1));
/// assert_eq!(walk.steps_to(Pos::new(0, 5)), None);
/// ```
#[track_caller]
pub fn distances(open: &BitGrid, sources: &BitGrid) -> Distances {
    assert_same_size(open, sources);
    #[cfg(gridflood_trace)]
    let _search = super::report::flood(open, |pos| sources[pos], &Dir::ALL);
    Distances { lengths: poured_from(open, sources).lengths(open.size, ALL_WAYS) }
}

/// A shortest route from `from` to any cell that `is_goal`.
///
/// Floods up to 8×8 cells a step, and asks `is_goal` once of each cell that it reaches. Takes
/// O(cells) time and under a byte a cell. Panics if `from` is off the grid.
///
/// ```
/// use gridflood::{route, route::Route, BitGrid, Dir, Pos, Size};
/// let size = Size::new(5, 5);
/// let open = BitGrid::from_fn(size, |_| true);
/// let way_out = route::to_nearest(&open, Pos::new(2, 3), |pos| size.has_on_border(pos));
/// assert_eq!(way_out, Some(Route::of(&[Dir::Right])));
/// ```
#[track_caller]
pub fn to_nearest(open: &BitGrid, from: Pos, is_goal: impl Fn(Pos) -> bool) -> Option<Route> {
    open.size.index_of(from);
    #[cfg(gridflood_trace)]
    let is_goal = super::report::seek(open, |pos| pos == from, &Dir::ALL, is_goal);
    run(SingleFlood::new(open), None, from, is_goal)
}

/// Like [`to_nearest`], at the same cost, for a route that is on each of its cells strictly before
/// a flood from `chasers` could be: of fire, say, or of monsters. Both make one move at a time,
/// through the cells of `open`. Also panics if the grids differ in size.
///
/// The two floods share one map, and the chasers' moves first. It need not follow into cells that
/// the runner took: wherever it could get from there, the runner gets sooner.
///
/// ```
/// use gridflood::{route, BitGrid, Pos, Size};
/// let size = Size::new(1, 9);
/// let fire = BitGrid::with_cells(size, [Pos::new(0, 0)]);
/// let open = BitGrid::from_fn(size, |_| true);
/// let escape = route::ahead_of(&open, &fire, Pos::new(0, 2), |pos| pos.col == 1 || pos.col == 8);
/// assert_eq!(escape.map(|route| route.steps()), Some(6));
/// ```
#[track_caller]
pub fn ahead_of(
    open: &BitGrid,
    chasers: &BitGrid,
    from: Pos,
    is_goal: impl Fn(Pos) -> bool,
) -> Option<Route> {
    assert_same_size(open, chasers);
    #[cfg(gridflood_trace)]
    let is_goal = super::report::seek(open, |pos| pos == from, &[], is_goal);
    if chasers[from] {
        return None;
    }
    let mut flood = SingleFlood::new(open);
    let mut theirs = Waves::new(flood.waves.tiling);
    theirs.pour_all(&mut flood.dry, chasers);
    run(flood, Some(theirs), from, is_goal)
}

/// The route from `from` to the nearest goal, by cells that the `chasers` have not taken first.
fn run(
    flood: SingleFlood,
    chasers: Option<Waves>,
    from: Pos,
    is_goal: impl Fn(Pos) -> bool,
) -> Option<Route> {
    let SingleFlood { mut dry, mut waves } = flood;
    let tiling = waves.tiling;
    let mut marks = Marks::new(tiling);
    let mut visit = |patch: Patch, steps: usize| {
        marks.note(patch, steps);
        Some(Nearest { goal: tiling.positions(patch).find(|&pos| is_goal(pos))?, steps })
    };
    waves.pour(&mut dry, from);
    let mut found = None;
    if let Some(mut chasers) = chasers {
        while found.is_none() && !chasers.is_spent() && !waves.is_spent() {
            chasers.advance(&mut dry, ALL_WAYS, &mut |_, _| None::<()>);
            found = waves.advance(&mut dry, ALL_WAYS, &mut visit);
        }
    }
    let Nearest { goal, steps } = found.or_else(|| waves.flood(&mut dry, ALL_WAYS, visit))?;
    let route = marks.way_home(goal, steps, Dir::ALL).reversed();
    #[cfg(gridflood_trace)]
    crate::trace::tell(|record| record.route(route.cells(from)));
    Some(route)
}

fn poured_from(open: &BitGrid, sources: &BitGrid) -> SingleFlood {
    let mut flood = SingleFlood::new(open);
    flood.waves.pour_all(&mut flood.dry, sources);
    flood
}

#[track_caller]
fn assert_same_size(open: &BitGrid, sources: &BitGrid) {
    assert_eq!(open.size(), sources.size(), "the map and its sources differ in size");
}
