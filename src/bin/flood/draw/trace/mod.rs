//! Runs a solution with a library that reports its maps and searches. The library's `trace`
//! module writes what is read here, and says which errands there are.

mod summary;
mod trace_files;
mod traced_variant;
mod tracer;

pub use summary::{Drawable, Quantity, SearchEntry, TraceSummary};
pub use trace_files::{SearchMap, SearchWork, Visit};
pub use traced_variant::{queue_first, TracedVariant};
pub use tracer::{NamedInput, Tracer};
