//! Reads Rust: its tokens and items, a solution's `variants!`, and what Cargo says of a project.

pub mod cargo;
