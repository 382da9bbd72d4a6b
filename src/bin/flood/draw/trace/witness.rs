//! Picks the variant to draw.

use super::outline::Outline;
use super::tracer::Tracer;
use crate::run::PLAIN_VARIANT;
use crate::sys::failure::Result;

/// A variant, and what it did with the input.
pub struct Witness<'a> {
    pub tracer: Tracer<'a>,
    pub outline: Outline,
}

impl<'a> Witness<'a> {
    pub fn of(tracer: Tracer<'a>) -> Result<Witness<'a>> {
        Ok(Witness { outline: tracer.outline()?, tracer })
    }

    /// The first of `tracers` that makes a search, or else the first of all.
    pub fn first_to_search(tracers: Vec<Tracer<'a>>) -> Result<Witness<'a>> {
        let mut idle = Vec::new();
        for tracer in tracers {
            match Witness::of(tracer)? {
                witness if witness.outline.has_search() => return Ok(witness),
                witness => idle.push(witness),
            }
        }
        Ok(idle.swap_remove(0))
    }
}

/// The plain variant tells the most, and is the one to trust.
pub fn queue_first(mut tracers: Vec<Tracer>) -> Vec<Tracer> {
    tracers.sort_by_key(|tracer| tracer.name() != PLAIN_VARIANT);
    tracers
}
