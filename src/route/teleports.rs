//! A flood in which a few cells also lead elsewhere.

use super::single_flood::SingleFlood;
use super::tiles::Patch;
use crate::{BitGrid, Pos};
use alloc::vec::Vec;

/// The fewest moves between two cells, where a move may also go from one of the `pads` to an open
/// cell that `add_targets` pushes for it. That is called once for each pad that is left, nearest
/// first.
///
/// Floods 8×8 cells a step, in O(cells + targets) time and half a byte a cell. Panics if a cell is
/// off the grid, or the grids differ in size. Its plain twin, which takes other rules too, is
/// [`Search::jumps`](crate::search::Search::jumps).
///
/// ```
/// use gridflood::{route, BitGrid, Pos, Size};
/// let open = BitGrid::from_fn(Size::new(1, 6), |pos| pos.col != 2);
/// let pads = BitGrid::with_cells(open.size(), [Pos::new(0, 1)]);
/// let (from, to) = (Pos::new(0, 0), Pos::new(0, 5));
/// let over_the_wall = |_, targets: &mut Vec<Pos>| targets.push(Pos::new(0, 4));
/// assert_eq!(route::steps_by_pads(&open, &pads, from, to, over_the_wall), Some(3));
/// ```
#[track_caller]
pub fn steps_by_pads(
    open: &BitGrid,
    pads: &BitGrid,
    from: Pos,
    to: Pos,
    mut add_targets: impl FnMut(Pos, &mut Vec<Pos>),
) -> Option<usize> {
    let size = open.size();
    assert!(pads.size() == size, "the pads and the map differ in size");
    size.assert_contains(from);
    size.assert_contains(to);
    #[cfg(gridflood_trace)]
    let mut log = JumpLog::begin(open, from, to);
    let SingleFlood { mut dry, mut waves } = SingleFlood::new(open);
    let tiling = waves.tiling;
    let pads = tiling.cut(pads);
    let goal = tiling.patch_at(to);
    let mut reached = Vec::new();
    let mut targets = Vec::new();
    waves.pour(&mut dry, from);
    while !waves.is_spent() {
        let steps = waves.step(&mut dry, |Patch { tile, cells }, distance| {
            if cells & pads[tile] != 0 {
                reached.push(Patch { tile, cells: cells & pads[tile] });
            }
            (tile == goal.tile && cells & goal.cells != 0).then_some(distance)
        });
        if steps.is_some() {
            #[cfg(gridflood_trace)]
            log.report_route(open, from, to);
            return steps;
        }
        #[cfg(gridflood_trace)]
        crate::trace::wave();
        for pad in reached.drain(..).flat_map(|patch| tiling.positions(patch)) {
            add_targets(pad, &mut targets);
            #[cfg(gridflood_trace)]
            log.note(pad, &targets);
            for target in targets.drain(..) {
                size.assert_contains(target);
                waves.join(target);
            }
        }
    }
    None
}

/// Tiles keep no route, so for `flood show` the plain twin finds one by the same jumps.
#[cfg(gridflood_trace)]
struct JumpLog {
    _search: crate::trace::SearchGuard,
    targets: alloc::collections::BTreeMap<Pos, Vec<Pos>>,
}

#[cfg(gridflood_trace)]
impl JumpLog {
    fn begin(open: &BitGrid, from: Pos, to: Pos) -> JumpLog {
        let _search =
            crate::trace::begin(crate::trace::Measure::Moves, open.size(), |pos| open[pos]);
        crate::trace::ends([from], |pos| pos == to);
        JumpLog { _search, targets: Default::default() }
    }

    fn note(&mut self, pad: Pos, targets: &[Pos]) {
        self.targets.insert(pad, targets.to_vec());
    }

    fn report_route(&self, open: &BitGrid, from: Pos, to: Pos) {
        let map = crate::Grid::from_fn(open.size(), |pos| open[pos]);
        let way = crate::search::Search::on(&map, |is_open| is_open)
            .jumps(|here, targets| {
                targets.extend(self.targets.get(&here.pos).into_iter().flatten())
            })
            .from([from])
            .route_to(to);
        crate::trace::found_route(way.into_iter().flat_map(|way| way.cells));
    }
}
