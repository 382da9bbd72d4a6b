//! Turns sources into programs, bundles and C exports.

pub mod bundle;
mod cache;
mod compiler;
mod editions;
pub mod export;
pub mod other_languages;
mod project;
mod solution;

pub use compiler::{program_path, Build, Compiler};
pub use solution::{baseline, solution, solution_with_flags};
