//! The library and the solutions, against naive oracles; and the rules of the source tree.

#[path = "../common/mod.rs"]
mod common;

mod cells;
mod general_search;
mod input;
mod kinds;
mod layers;
mod lean;
mod open_search;
mod reading;
mod refusals;
mod released_api;
mod searches;
mod solutions;
