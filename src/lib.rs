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
//! # Which search
//!
//! [`bfs::flood`] is the plain one to learn from. [`Search`](search::Search) takes any rule, and
//! its parts combine. [`route`] and [`rooms`] know only walls, and work on many cells at once.
//! Each example is a whole solution, in `examples/` or `src/bin/`.
//!
//! | the problem | use | example |
//! |---|---|---|
//! | from one cell to another | [`route::steps`], [`route::shortest`] | `maze`, `cses1193` |
//! | many questions on one map | [`route::Atlas`]; with rules, one [`Search`](search::Search) | `queries` |
//! | every cell's distance | [`route::distances`], [`route::lengths`] | `d406` |
//! | spreading from several sources | [`route::farthest`], [`route::nearest`] | `tomato` |
//! | to the nearest exit | [`route::to_nearest`] | |
//! | ahead of monsters or a fire | [`route::ahead_of`] | `cses1194` |
//! | other moves: king, knight, waiting | [`Search::moves`](search::Search::moves) | |
//! | several levels | [`Search::levels`](search::Search::levels) | `dungeon` |
//! | keys, or walls to break | [`Search::cell_state`](search::Search::cell_state) | `keys` |
//! | facing, turns, a cycle of time | [`Search::state`](search::Search::state) | |
//! | a rule on both cells, or on the time | [`Search::allow`](search::Search::allow) | |
//! | teleports from a few cells | [`route::steps_by_pads`] | `teleport` |
//! | sliding on ice | [`Search::slides`](search::Search::slides) | |
//! | any moves of your own | [`Search::jumps`](search::Search::jumps), [`Search::only_jumps`](search::Search::only_jumps) | |
//! | costs: 0 and 1, small or any | [`Search::cell_costs`](search::Search::cell_costs), [`Search::costs`](search::Search::costs) | `chiton` |
//! | free walking, and jumps that cost 1 | [`search::fewest_jumps`] | `wizard` |
//! | how many rooms | [`rooms::count`], [`rooms::count_with_diagonals`] | `cses1192`, `oil` |
//! | each room's cells and size | [`rooms::label`]; by equal cells or another rule, [`rooms::label_by`] | |
//!
//! # Reading and printing
//!
//! | to | use |
//! |---|---|
//! | run a solution | [`run`], [`variants!`] |
//! | read letters into a [`Grid`] | [`Input::grid`], [`Input::sole_mark`]; with no header, [`Input::grid_to_end`] |
//! | read numbers into a [`Grid`] | [`Input::grid_of_numbers_in`] |
//! | read walls into a [`BitGrid`] | [`Input::bits`], [`Input::marked_bits`], [`Input::bits_of_kinds`], [`Input::bit_layers`] |
//! | turn a [`Grid`] into a [`BitGrid`] | [`BitGrid::cells_where`] |
//! | read many cases | [`Input::until_end`], [`Input::size_unless_zeros`] |
//! | print | [`Output`], which takes `writeln!` too |
//!
//! It is (row, col) everywhere, from 0. Bad input is an [`Error`], misuse is a panic, and
//! "no way" is `None`.

#![no_std]
#![warn(missing_docs)]

extern crate alloc;
extern crate std;

pub mod bfs;
mod bits;
mod graph;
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
pub use graph::{Edge, Graph};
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
