//! Turns sources into programs, bundles and C exports.

pub mod bundle;
mod cache;
mod compiler;
mod editions;
pub mod export;
pub mod other_languages;
mod project;
mod solution;
pub mod trial;

pub use compiler::Build;
pub use solution::{baseline, solution, solution_with_flags};
