//! Finds solutions, cases and the library: on disk, or in the copy that `flood` carries.

pub mod built_in;
mod carried;
pub mod cases;
mod compete;
pub mod endings;
mod exercise;
mod layout;
mod library;
mod lookup;
mod project;
mod solution;

pub use cases::{CaseSource, Depth};
pub use exercise::{Exercise, Helper};
pub use layout::Case;
pub use library::Library;
pub use lookup::{names, own_programs};
pub use project::Project;
pub use solution::{Location, Solution};

/// The last extension of the earlier text of a file that changed while a program ran.
pub const SAVED: &str = "flood-saved";
