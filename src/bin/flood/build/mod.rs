//! Turns sources into programs, bundles and C exports.

pub mod bundle;
mod cache;
mod compiler;
pub mod export;
pub mod foreign;
mod solution;

pub use compiler::{program_path, Compiler};
pub use solution::{floor, solution, Build};
