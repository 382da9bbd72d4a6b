//! A flood in which a few cells also lead elsewhere.

use super::single_flood::SingleFlood;
use super::tiles::Patch;
use super::waves::ALL_WAYS;
use crate::{BitGrid, Pos};

/// The fewest moves between two cells, where a move may also go from one of the `pads` to an open
/// cell that `add_targets` pushes for it. That is called once for each pad that is left, nearest
/// first.
///
/// Floods 8×8 cells a step, in O(cells + targets) time and half a byte a cell. Panics if a cell is
/// off the grid, or the grids differ in size. Its plain twin, which takes other rules too, is
/// the [open search](crate::frontier).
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
    size.index_of(from);
    size.index_of(to);
    #[cfg(gridflood_trace)]
    let mut add_targets = super::report::pads(open, [from, to], &mut add_targets);
    let SingleFlood { mut dry, mut waves } = SingleFlood::new(open);
    let tiling = waves.tiling;
    let pads = tiling.cut(pads);
    let goal = tiling.patch_at(to);
    let mut reached = Vec::new();
    let mut targets = Vec::new();
    waves.pour(&mut dry, from);
    while !waves.is_spent() {
        let steps = waves.advance(&mut dry, ALL_WAYS, &mut |Patch { tile, cells }, distance| {
            if cells & pads[tile] != 0 {
                reached.push(Patch { tile, cells: cells & pads[tile] });
            }
            goal.overlaps(Patch { tile, cells }).then_some(distance)
        });
        if steps.is_some() {
            return steps;
        }
        for pad in reached.drain(..).flat_map(|patch| tiling.positions(patch)) {
            add_targets(pad, &mut targets);
            for target in targets.drain(..) {
                size.index_of(target);
                waves.join(target);
            }
        }
    }
    None
}
