//! A program written against release 0.1.0 still means what it did. An inherent method wins over a
//! trait's, and a name from two globs is ambiguous, so either would break this one.

use gridflood::*;
use own::*;

mod own {
    pub struct Search;
    pub struct Step;
    pub struct Spot;
    pub struct Way;
    pub struct State;
    pub struct Rule;
    pub struct Cell;
    pub struct Cost;
    pub struct Map;
    pub struct Graph;
    pub struct Edge;
    pub struct Maze;
    pub struct Queue;

    pub fn search() -> &'static str {
        "own"
    }
}

/// Adds methods of these names to a `value`'s type, and checks that a call finds each of them.
macro_rules! extends {
    ($type:ty, $value:expr, $($name:ident)*) => {{
        #[allow(clippy::wrong_self_convention)]
        trait Extension {
            $(fn $name(&mut self) -> Cell {
                Cell
            })*
        }
        impl Extension for $type {}
        $(let Cell = $value.$name();)*
    }};
}

#[test]
fn its_extension_traits_are_still_called() {
    extends!(Pos, Pos::new(0, 0), neighbours neighbors neighbours4 neighbors8 adjacent is_border
        on_border manhattan distance up down left right moved add);
    extends!(Size, Size::new(1, 1), neighbours neighbors border is_border on_border is_on_border
        borders area cells index top_left transposed);
    extends!(Dir, Dir::Up, turn_left turn_right left right rotate clockwise index reverse delta);
    extends!(Offset, Offset::new(0, 0), turn_left turn_right opposite square scaled);
    extends!(Grid<u8>, Grid::filled(1, 1, 0_u8), find find_all find_first first position locate
        neighbours neighbors border is_border count iter iter_mut get_mut set to_bits bits show print
        display render transpose positions);
    extends!(BitGrid, BitGrid::from_fn(Size::new(1, 1), |_| true), find count neighbours neighbors
        rows cols from_grid to_grid is_open);
    extends!(Input, Input::new(&b""[..]), read_grid read_map numbers number_grid int_grid digits_grid
        digit_grid char_grid line lines rest skip skip_rest ignore_rest expect literal keyword token
        size_or_zero until_zero pos xy find);
    extends!(Output, Output::default(), write writeln write_line println print_grid grid yes_no);
    extends!(bfs::Flood<Dir>, bfs::flood(Size::new(1, 1), [], &Dir::ALL, |_| true), farthest
        furthest max_steps reached distances count);
}

#[test]
fn its_own_names_stand_beside_the_librarys() {
    let _own_types = (Search, Step, Spot, Way, State, Rule, Cost, Map, Graph, Edge, Maze, Queue);
    assert_eq!(search(), "own");
}

#[test]
fn its_own_writeln_still_works() {
    trait WriteFormatted {
        fn write_fmt(&mut self, text: std::fmt::Arguments);
    }
    impl WriteFormatted for Output {
        fn write_fmt(&mut self, text: std::fmt::Arguments) {
            self.print(text.to_string().to_uppercase());
        }
    }
    let mut out = Output::default();
    writeln!(out, "case {}", 1);
    assert_eq!(out.as_bytes(), b"CASE 1\n");
}

#[test]
fn its_values_still_cross_threads() {
    let error = Input::new(&b"x"[..]).number().unwrap_err();
    let shared = std::sync::Arc::new((error, Output::default(), Grid::filled(1, 1, 0)));
    let message = std::thread::spawn(move || shared.0.to_string()).join().unwrap();
    assert_eq!(message, "line 1: expected a number, found 'x'");
}

#[test]
fn its_values_still_cross_catch_unwind() {
    let mut out = Output::default();
    out.line(7);
    assert_eq!(std::panic::catch_unwind(|| out.as_bytes().len()).unwrap(), 2);
    assert_eq!(std::panic::catch_unwind(move || out.as_bytes().to_vec()).unwrap(), b"7\n");
}
