//! Makes a failing input smaller for as long as it keeps failing. An edit that breaks a promise is
//! thrown away, so every input on the way is one that the judge might send.

mod cut;
mod edits;
mod resize;

use super::description::Format;
use super::input_data::InputData;
use super::promises::{self, Sides};
use crate::sys::os;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::Instant;

/// Returns the text of the plainest input that `fails`. No step begins after `until`, or Ctrl-C.
pub fn shrink<E>(
    format: &Format,
    mut best: InputData,
    until: Instant,
    mut fails: impl FnMut(&str) -> Result<bool, E>,
) -> Result<String, E> {
    let mut edits = edits::of(&best, format);
    let mut tried = HashSet::new();
    let mut is_new = |text: &str| tried.insert(tried.hasher().hash_one(text));
    let (mut next, mut tried_in_vain) = (0, 0);
    while tried_in_vain < edits.len() && Instant::now() < until && !os::is_interrupted() {
        let mut plainer = best.clone();
        let is_valid = edits[next % edits.len()](&mut plainer, format).is_some()
            && plainer != best
            && promises::check(&plainer, format, None, Sides::InRange).is_ok();
        match is_valid.then(|| plainer.text(format)) {
            Some(text) if is_new(&text) && fails(&text)? => {
                best = plainer;
                let old_edits = std::mem::replace(&mut edits, edits::of(&best, format));
                // A smaller grid has other edits, so the large ones are worth another try.
                next = if edits.len() == old_edits.len() { next } else { 0 };
                tried_in_vain = 0;
            }
            _ => (next, tried_in_vain) = (next + 1, tried_in_vain + 1),
        }
    }
    Ok(best.text(format))
}
