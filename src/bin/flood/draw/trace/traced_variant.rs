//! Picks the variant to draw.

use super::summary::TraceSummary;
use super::tracer::Tracer;
use crate::run::PLAIN_VARIANT;
use crate::sys::failure::Result;

/// A variant, and what it did with the input.
pub struct TracedVariant<'a> {
    pub tracer: Tracer<'a>,
    pub summary: TraceSummary,
}

impl<'a> TracedVariant<'a> {
    pub fn of(tracer: Tracer<'a>) -> Result<TracedVariant<'a>> {
        Ok(TracedVariant { summary: tracer.summary()?, tracer })
    }

    /// The first of `tracers` that makes a search, or else the first of all.
    pub fn first_to_search(tracers: Vec<Tracer<'a>>) -> Result<TracedVariant<'a>> {
        let mut idle = Vec::new();
        for tracer in tracers {
            match TracedVariant::of(tracer)? {
                traced_variant if traced_variant.summary.has_search() => return Ok(traced_variant),
                traced_variant => idle.push(traced_variant),
            }
        }
        Ok(idle.swap_remove(0))
    }
}

/// The plain variant comes first, because it reports the most and is the trusted one.
pub fn queue_first(mut tracers: Vec<Tracer>) -> Vec<Tracer> {
    tracers.sort_by_key(|tracer| tracer.name() != PLAIN_VARIANT);
    tracers
}
