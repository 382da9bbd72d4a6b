//! What makes two cells neighbours.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Joins {
    /// Four directions.
    Sides,
    /// Eight directions.
    SidesAndCorners,
}

/// Tells `flood show` that a search for the rooms of `open` begins.
#[cfg(gridflood_trace)]
pub(super) fn report(open: &crate::BitGrid, joins: Joins) -> crate::trace::SearchGuard {
    let search = crate::trace::begin(crate::trace::Measure::Rooms, open.size(), |pos| open[pos]);
    match joins {
        Joins::Sides => crate::trace::floods_by(&crate::Dir::ALL),
        Joins::SidesAndCorners => crate::trace::floods_by(&crate::Offset::KING),
    }
    search
}
