//! Reads Rust: its tokens and items, a solution's `variants!`, and what Cargo says of a project.

pub mod cargo;
pub mod imports;
pub mod items;
pub mod lexer;
pub mod signature;
pub mod statements;
pub mod tokens;
pub mod variants;
