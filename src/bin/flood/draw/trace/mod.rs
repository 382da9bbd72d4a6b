//! Runs a solution with a library that reports its maps and searches. The library's `trace`
//! module writes what is read here, and says which errands there are.

mod outline;
mod sheets;
mod tracer;
mod witness;

pub use outline::{Episode, Outline, Quantity, SearchEntry};
pub use sheets::{Footprint, Labour, Terrain};
pub use tracer::{Specimen, Tracer};
pub use witness::{queue_first, Witness};
