//! Makes a failing input smaller for as long as it keeps failing.

mod cut;
mod described;
mod resize;

pub use described::DescribedInput;

/// What the caller says of an edit's result.
#[derive(Clone, Copy, PartialEq)]
pub enum Decision {
    Keep,
    Discard,
    /// There is no time for more.
    Stop,
}

/// Tries one edit after another. `judge` gets each simpler input, and `None` for an edit that gave
/// none.
pub fn shrink<E>(
    mut best: DescribedInput,
    mut judge: impl FnMut(Option<String>) -> Result<Decision, E>,
) -> Result<DescribedInput, E> {
    let mut edits = best.edits();
    let mut next = 0;
    let mut tried_in_vain = 0;
    while tried_in_vain < edits.len() {
        let simpler = best.apply(&edits[next % edits.len()]);
        match (judge(simpler.as_ref().map(DescribedInput::text))?, simpler) {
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
