//! The open search: you write the loop, and the library keeps the queue and the marks.
//!
//! A *node* is a place that the search can be in: a cell, a cell with a state, a number or any
//! other value. Take a node with `pop`, and `offer` each node that is one step away. Here a walker
//! may break one wall, so a node is a cell and the hammers that are left:
//!
//! ```
//! use gridflood::frontier::{Frontier, Maze};
//! use gridflood::{Grid, Input, Pos};
//!
//! fn fewest_moves(map: &Grid<u8>, start: Pos, goal: Pos) -> Option<u64> {
//!     let maze = Maze::new(map, b'#'); // `#` cannot be entered; `x` can be broken
//!     let (start, goal) = (maze.cell_at(start), maze.cell_at(goal));
//!     let mut queue = Frontier::over((&maze, 0..=1_u8)).from([(start, 1)]);
//!     while let Some((cell, hammers)) = queue.pop() {
//!         if cell == goal {
//!             return Some(queue.cost());
//!         }
//!         for next in maze.neighbours_of(cell) {
//!             let needed = (maze[next] == b'x') as u8;
//!             queue.offer_if(hammers >= needed, (next, hammers.saturating_sub(needed)));
//!         }
//!     }
//!     None
//! }
//!
//! let map = Input::new(".xx.\n.x..\n".as_bytes()).grid_to_end(b".x#")?;
//! assert_eq!(fewest_moves(&map, Pos::new(0, 0), Pos::new(0, 3)), Some(5));
//! # Ok::<(), gridflood::Error>(())
//! ```
//!
//! # What is a node?
//!
//! | a node is | search over | example |
//! |---|---|---|
//! | a [`Cell`] | `&maze`, a [`Maze`]; the search never enters its walls | `sprint`, `bridge` |
//! | a [`Pos`](crate::Pos) | `size`; simpler than a maze, but slower | |
//! | a number, of any integer type | a range: `0..n`, `-5..=5`, [`graph.node_range()`](Graph::node_range) | `message_route` |
//! | a [`Dir`](crate::Dir); a `bool` | `Dir::ALL`; `[false, true]` | |
//! | two or three of these | a tuple: `(&maze, Dir::ALL, 0..5)`; for more, put a tuple inside it | `monocycle` |
//! | any value that can be hashed | [`Hashed::new()`](Hashed) | `swap_game` |
//!
//! All but the last have their marks in an array, which is made at the start. If that array would
//! be too large and the search reaches only a few of its nodes, hash them instead.
//!
//! # What does a step cost, and what will you ask?
//!
//! | a step costs | make the search with | it can tell | bytes a node |
//! |---|---|---|---|
//! | 1 | [`Frontier::over`] | whether an offer was new, and the cost of the node that you took last | 1 |
//! | 1 | [`Frontier::with_distances`] | also any node's cost | 4 |
//! | 1 | [`Frontier::with_routes`] | also the way to any node | 4 and a node |
//! | 0 or 1, a little, or anything | [`Frontier::weighted`] | whether an offer was cheaper, and any node's cost | 2, or 10 once a cost is over 65,532 |
//! | the same | [`Frontier::weighted_with_routes`] | also the way to any node | 2 and a node more |
//!
//! # How to
//!
//! | to | do this |
//! |---|---|
//! | keep something for each cell, such as the source that came first | make a table with [`Maze::map_values`], and write to it when `offer` returns `true` (`bridge`) |
//! | stop a ray early, or count the best ways | use [`offer_or_tie`](Frontier::offer_or_tie) (`sprint`); with costs, compare [`cost_to`](Weighted::cost_to) |
//! | find the cells of all best ways | search back from the goal, by the steps whose cost fits (`reindeer`) |
//! | flood one room after another | see [`offer`](Frontier::offer) and [`start_at`](Frontier::start_at) |
//! | take one wave at a time, as when players take turns | use [`pop_wave`](Frontier::pop_wave) |
//! | keep ahead of a fire | search from the fire first, `with_distances`, and ask it in the second loop |
//! | print a route's moves | see [`route_to`](Frontier::route_to); for moves of your own, try each move between two nodes of the route |
//!
//! # When the compiler complains
//!
//! | it has no method | because | so |
//! |---|---|---|
//! | `offer`, `offer_if` | the search is weighted | use [`offer_with_cost`](Weighted::offer_with_cost) |
//! | `offer_with_cost` | every step costs 1 | make the search with [`Frontier::weighted`] |
//! | `pop_wave` | the search is weighted, or keeps routes | compare each node's `cost` with the last |
//! | `cost_to`, `offer_or_tie`, `route_to` | the search does not keep that | make it as the table above says |
//!
//! # Speed
//!
//! - Leave the walls to the [`Maze`], and use small types for states, such as `u8`.
//! - Write `for &jump in &Offset::KNIGHT`, with both `&`. The compiler then works the moves out
//!   beforehand.
//! - Where every step costs 1, you may stop as soon as `offer` returns `true` for the goal. Its
//!   cost is `queue.cost() + 1`.
//!
//! # The source
//!
//! Start with `open.rs`: it is the lesson's loop.
//!
//! ```text
//! open      the queue and the marks        nodes     a node and its number
//! marks     what is written down           maze      a map inside a fence
//! weighted  the same, with costs           hashed    any values as nodes
//! buckets   its queue: cheapest first      lists     their memory
//! ```

mod open;

mod buckets;
mod hashed;
mod lists;
mod marks;
mod maze;
mod nodes;
mod weighted;

pub use self::hashed::Hashed;
pub use self::marks::Link;
pub use self::maze::{Cell, Maze};
pub use self::open::Frontier;
pub use self::weighted::Weighted;
pub use crate::graph::{Edge, Graph};
