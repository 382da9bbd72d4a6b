//! The small things about cells, grids and moves.

use gridflood::{bfs, frontier::Maze, Dir, Grid, Move, Offset, Pos, Size};
use std::cell::RefCell;
use std::panic::{self, UnwindSafe};

#[test]
fn the_border_is_the_cells_that_lack_a_neighbour() {
    for size in Size::new(5, 5).positions().map(|pos| Size::new(pos.row, pos.col)) {
        let lacks_one = |&pos: &Pos| size.neighbours_of(pos).count() < 4;
        let expected: Vec<Pos> = size.positions().filter(lacks_one).collect();
        assert_eq!(Vec::from_iter(size.border_positions()), expected);
        let on_border = Size::new(6, 6).positions().filter(|&pos| size.has_on_border(pos));
        assert_eq!(Vec::from_iter(on_border), expected);
    }
}

#[test]
fn a_turn_is_a_quarter() {
    for dir in Dir::ALL {
        let Offset { rows, cols } = dir.offset();
        assert_eq!(dir.turned_left().offset(), Offset::new(-cols, rows));
        assert_eq!(dir.turned_right().offset(), Offset::new(cols, -rows));
        assert_eq!(Dir::ALL[dir.index()], dir);
    }
}

#[test]
fn a_value_is_found_wherever_it_stands() {
    let size = Size::new(21, 31);
    for spacing in [1, 5, 255, 256, 257, 651, 700] {
        let is_marked = |pos: Pos| (pos.row * size.cols + pos.col + 1) % spacing == 0;
        let expected: Vec<Pos> = size.positions().filter(|&pos| is_marked(pos)).collect();
        let grid = Grid::from_fn(size, is_marked);
        assert_eq!(Vec::from_iter(grid.positions_of(true)), expected);
        assert_eq!(grid.position_of(true), expected.first().copied());
    }
}

#[test]
fn a_cell_off_the_grid_panics_at_the_callers_line() {
    // The hook also sees the panics of the tests on other threads.
    thread_local!(static PLACES: RefCell<Vec<String>> = RefCell::default());
    fn message(misuse: impl FnOnce() + UnwindSafe) -> String {
        *panic::catch_unwind(misuse).unwrap_err().downcast::<String>().unwrap()
    }
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        PLACES.with_borrow_mut(|places| places.push(info.location().unwrap().file().into()));
        usual_hook(info);
    }));
    let (on, off) = (Pos::new(0, 0), Pos::new(2, 0));
    let grid = Grid::filled(2, 3, 0);
    let flood = |source| bfs::flood(grid.size(), [source], &Dir::ALL, |_| true);
    let maze = Maze::new(&grid, 1);
    for found in [
        message(|| _ = grid[off]),
        message(|| grid.clone()[off] = 1),
        message(|| _ = grid.row(2)),
        message(|| _ = flood(off)),
        message(|| _ = flood(on).route_to(off)),
        message(|| _ = maze.cell_at(off)),
    ] {
        assert_eq!(found, "(2, 0) is off a grid of 2 by 3");
    }
    assert_eq!(PLACES.take(), [file!(); 6]);
}

#[test]
fn a_small_map_is_walked_and_printed() {
    let map = Grid::filled(2, 3, b'#');
    assert_eq!([map.get(Pos::new(1, 2)), map.get(Pos::new(2, 0))], [Some(&b'#'), None]);
    assert!(map.size().neighbours_of(Pos::new(0, 0)).eq([Pos::new(1, 0), Pos::new(0, 1)]));
    assert!(map.size().neighbours_by(Pos::new(0, 0), &Offset::KNIGHT).eq([Pos::new(1, 2)]));
    assert!(map.entries().map(|(pos, _)| pos).eq(map.size().positions()));
    assert_eq!(Offset::square_around(1), Offset::KING);
    let mut out = gridflood::Output::default();
    out.print_map(&map);
    assert_eq!(out.as_bytes(), b"###\n###\n");
}
