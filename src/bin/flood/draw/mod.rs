//! Pictures of searches, made from their traces: as text, as an animation, and as SVG.

pub mod animation;
mod backdrop;
mod compose;
mod excerpt;
mod mistake;
mod scene;
pub mod svg;
pub mod text;
mod trace;
mod water;

pub use compose::{Commission, Medium};
pub use mistake::failure;
pub use trace::Specimen;
