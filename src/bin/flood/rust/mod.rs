//! Rust source as tokens and items.
