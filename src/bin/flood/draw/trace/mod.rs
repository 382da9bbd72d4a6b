//! Runs a solution with a library that reports its maps and searches. The library's `trace`
//! module writes what is read here.

mod outline;
mod record;
mod tracer;

pub use outline::{Drawable, Measure};
pub use record::Record;
pub use tracer::{Trace, TraceRequest};
