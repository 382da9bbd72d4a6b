//! Grids, floods and judge-style input for breadth-first search exercises.
//!
//! # Which search
//!
//! | you want | take |
//! |---|---|
//! | to learn | [`bfs::flood`], the plain flood |
//! | to solve anything | [`frontier`], the open search: you write the loop |
//! | the most speed, with plain walls and four moves | [`route`] and [`rooms`], which work on many cells at once |
//!
//! A whole solution: the fewest knight's moves from `A` to `B`.
//!
//! ```no_run
//! use gridflood::frontier::{Frontier, Maze};
//!
//! gridflood::run(|input, out| {
//!     let size = input.size()?;
//!     let map = input.grid(size, b".#AB")?;
//!     let maze = Maze::new(&map, b'#');
//!     let mut queue = Frontier::with_distances(&maze).from(maze.cells_of(b'A'));
//!     while let Some(here) = queue.pop() {
//!         for &jump in &gridflood::Offset::KNIGHT {
//!             queue.offer(maze.step(here, jump));
//!         }
//!     }
//!     let goal = maze.cell_at(input.sole_mark(&map, b'B')?);
//!     out.line_or(queue.cost_to(goal), -1);
//!     Ok(())
//! });
//! ```
//!
//! Each example below is a whole solution, in `examples/` or `src/bin/`.
//!
//! | the problem | use | example |
//! |---|---|---|
//! | a state: keys, walls to break, a facing, a cycle of time | [`frontier`] over a tuple | `monocycle`, `keys` |
//! | costs: 0 and 1, small or any | [`Frontier::weighted`](frontier::Frontier::weighted) | `chiton`, `reindeer` |
//! | something happens between the waves | [`Frontier::pop_wave`](frontier::Frontier::pop_wave) | |
//! | edges that wrap round | [`Maze::wrapping_step`](frontier::Maze::wrapping_step), [`Pos::wrapping_step`] | |
//! | other moves: a knight's, a run, a slide | [`Maze::step`](frontier::Maze::step) | `sprint` |
//! | several levels | [`Maze::with_levels`](frontier::Maze::with_levels) | `dungeon` |
//! | which source comes first | [`frontier`] | `bridge` |
//! | a graph | [`frontier`] and a [`Graph`](frontier::Graph) | `message_route` |
//! | a puzzle, whose node is a whole board | [`Hashed`](frontier::Hashed) | `swap_game` |
//! | from one cell to another | [`route::steps`], [`route::shortest`] | `maze`, `cses1193` |
//! | many questions on one map | [`route::Atlas`] | `queries` |
//! | every cell's distance | [`route::distances`], [`route::lengths`] | `d406` |
//! | spreading from several sources | [`route::farthest`], [`route::nearest`] | `tomato` |
//! | to the nearest exit | [`route::to_nearest`] | |
//! | ahead of monsters or a fire | [`route::ahead_of`] | `cses1194` |
//! | teleports from a few cells | [`route::steps_by_pads`] | `teleport` |
//! | free walking, and jumps that cost 1 | [`route::fewest_jumps`] | `wizard` |
//! | how many rooms | [`rooms::count`], [`rooms::count_with_diagonals`] | `cses1192`, `oil` |
//! | each room's cells and size | [`rooms::label`]; by equal cells or another rule, [`rooms::label_by`] | |
//!
//! A [`Route`](route::Route) is the path that prints, as the letters `UDLR`. Make one from a list of
//! moves with [`Route::of`](route::Route::of), or from a list of cells with
//! [`Route::through`](route::Route::through).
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
//! | read text | [`Input::word`], [`Input::whole_line`] |
//! | read many cases | [`Input::until_end`], [`Input::size_unless_zeros`] |
//! | print | [`Output`], which takes `writeln!` too |
//!
//! It is (row, col) everywhere, from 0. Bad input is an [`Error`], misuse is a panic, and
//! "no way" is `None`.

#![warn(missing_docs)]

pub mod bfs;
pub mod frontier;
pub mod rooms;
pub mod route;

mod bits;
mod graph;
mod grid;
mod pos;
mod simd;

mod input;
mod output;
mod print;

#[cfg(test)]
mod testing;
#[cfg(gridflood_trace)]
mod trace;
mod variants;

pub use self::bits::BitGrid;
pub use self::grid::Grid;
pub use self::input::{Error, Input, Layered, Legend, Marked, Result};
pub use self::output::Output;
pub use self::pos::{Dir, Move, Offset, Pos, Size};
pub use self::print::Print;
#[doc(hidden)]
pub use self::variants::chosen_variant;

/// Runs `solve` from stdin to stdout, then checks that no input is left over. A submitted file
/// ignores what is left over.
///
/// On an error it prints what was answered so far, then the error on stderr, and exits 1.
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
    let mut input = Input::new(std::io::stdin());
    let mut out = Output { buffer: Vec::new(), sink: Some(Box::new(std::io::stdout())) };
    let result = solve(&mut input, &mut out);
    out.flush();
    result.unwrap_or_else(output::fail);
    #[cfg(not(gridflood_submitted))]
    if let Err(error) = input.finish() {
        let advice = "to leave the rest unread, call input.leave_rest_unread()";
        output::fail(Error::other(format!("{error}; {advice}")));
    }
}

#[cfg(doctest)]
#[doc = include_str!("../docs/lesson.md")]
mod lesson {}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}
