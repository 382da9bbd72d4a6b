//! What makes two cells neighbours.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Joins {
    /// Four directions.
    Sides,
    /// Eight directions.
    SidesAndCorners,
}
