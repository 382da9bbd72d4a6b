//! Pictures of searches, made from their traces: as text, as an animation, and as SVG.

pub mod animation;
mod background;
mod compose;
mod failure;
mod scene;
pub mod svg;
pub mod text;
mod trace;
mod water;

pub use compose::PictureRequest;
pub use failure::failure;
pub use trace::TraceRequest;
