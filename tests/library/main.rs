//! The library and the solutions, against naive oracles; and the rules of the source tree.

#[path = "../common/mod.rs"]
mod common;

mod boards;
mod cells;
mod input;
mod kinds;
mod layers;
mod open_search;
mod reading;
mod refusals;
mod searches;
mod solutions;
mod submitted;
mod traps;
