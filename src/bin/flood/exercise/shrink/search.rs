//! Tries one edit after another, and keeps each that still fails.

use std::ops::Range;

/// A large grid is cut in coarse pieces first; finer ones come as it gets smaller.
const MAX_PIECES: usize = 256;

pub trait Shrinkable: Sized {
    type Edit;
    /// The largest changes come first.
    fn edits(&self) -> Vec<Self::Edit>;
    /// A valid and strictly simpler input, if `edit` gives one.
    fn apply(&self, edit: &Self::Edit) -> Option<Self>;
    fn text(&self) -> String;
}

/// What the caller says of an edit's result.
#[derive(Clone, Copy, PartialEq)]
pub enum Decision {
    Keep,
    Discard,
    /// There is no time for more.
    Stop,
}

/// `judge` gets each simpler input, and `None` for an edit that gave none.
pub fn shrink<T: Shrinkable, E>(
    mut best: T,
    mut judge: impl FnMut(Option<String>) -> Result<Decision, E>,
) -> Result<T, E> {
    let mut edits = best.edits();
    let mut next = 0;
    let mut tried_in_vain = 0;
    while tried_in_vain < edits.len() {
        let simpler = best.apply(&edits[next % edits.len()]);
        match (judge(simpler.as_ref().map(T::text))?, simpler) {
            (Decision::Stop, _) => break,
            (Decision::Keep, Some(simpler)) => {
                let count_before = edits.len();
                best = simpler;
                edits = best.edits();
                tried_in_vain = 0;
                // A smaller grid has other edits, so the large ones are worth another try.
                if edits.len() != count_before {
                    next = 0;
                }
            }
            _ => {
                next += 1;
                tried_in_vain += 1;
            }
        }
    }
    Ok(best)
}

/// `0..length` in halves, then in quarters, and so on down to single places.
pub fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let halved = |&width: &usize| (width > 1).then_some(width.div_ceil(2));
    let widths = std::iter::successors(Some(length.div_ceil(2).max(1)), halved);
    let widths = widths.take_while(move |width| width * MAX_PIECES >= length);
    widths.flat_map(move |width| {
        (0..length).step_by(width).map(move |start| start..length.min(start + width))
    })
}
