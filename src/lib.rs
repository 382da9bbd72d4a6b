//! Grids, floods and judge-style input for breadth-first search exercises.
//!
//! A whole solution: the fewest knight's moves from `A` to `B`.
//!
//! ```
//! use gridflood::{bfs, Input, Legend, Offset, Output, Result};
//!
//! fn solve(input: &mut Input, out: &mut Output) -> Result<()> {
//!     let size = input.size()?;
//!     let board = input.marked_bits(size, Legend { open: b'.', wall: b'#' }, *b"AB")?;
//!     let [from, to] = board.marks;
//!     let flood = bfs::flood(size, [from], &Offset::KNIGHT, |pos| board.open[pos]);
//!     out.line_or(flood.steps_to(to), -1);
//!     Ok(())
//! }
//!
//! // In a binary this is `fn main() { gridflood::run(solve) }`.
//! let mut out = Output::default();
//! solve(&mut Input::new("3 3\nA..\n.#.\n..B\n".as_bytes()), &mut out)?;
//! assert_eq!(out.as_bytes(), b"4\n");
//! # Ok::<(), gridflood::Error>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | read and print | [`Input`], [`Output`], [`run`], [`variants!`] |
//! | hold a grid | [`Grid`], or [`BitGrid`] at one bit a cell |
//! | flood from any sources, with any moves | [`bfs`] |
//! | get from one cell to another, fast | [`route`] |
//! | count and measure rooms | [`rooms`] |
//!
//! It is (row, col) everywhere, from 0. Bad input is an [`Error`], misuse is a panic, and
//! "no way" is `None`.

#![no_std]
#![warn(missing_docs)]

extern crate alloc;
extern crate std;

pub mod bfs;
mod bits;
mod grid;
mod io;
mod pos;
pub mod rooms;
pub mod route;
pub mod search;
mod simd;
mod target;
#[cfg(test)]
mod testing;
#[cfg(gridflood_trace)]
mod trace;
mod variants;

pub use bits::BitGrid;
pub use grid::Grid;
pub use io::{run, Error, Input, Layered, Legend, Marked, Output, Print, Result};
pub use pos::{Dir, Move, Offset, Pos, Size};
#[doc(hidden)]
pub use variants::chosen_variant;

#[cfg(doctest)]
#[doc = include_str!("../docs/lesson.md")]
mod lesson {}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}
