//! Natural uses of the open search give the right value, or a panic that names the cure.

use gridflood::frontier::{Frontier, Hashed, Maze};
use gridflood::{Dir, Input, Pos};
use std::cell::Cell;
use std::hash::{Hash, Hasher};

fn maze(text: &'static str) -> Maze<u8> {
    Maze::new(&Input::new(text.as_bytes()).grid_to_end(b".#ab").unwrap(), b'#')
}

#[test]
fn the_fence_is_not_among_the_cells() {
    let maze = maze(".#\n..");
    assert_eq!(maze.cells_of(b'#').count(), 1);
    assert_eq!(maze.map_values(|_| 0).cells_of(0).count(), 4);
}

#[test]
fn a_source_on_a_wall_is_walked_from_once() {
    let maze = maze("#.#");
    let [wall, floor, other_wall] = [0, 1, 2].map(|col| maze.cell_at(Pos::new(0, col)));
    let mut even = Frontier::with_distances(&maze).from([wall, wall]);
    let mut weighted = Frontier::weighted(&maze).from([wall, wall]);
    for here in [wall, floor] {
        assert_eq!([even.pop(), weighted.pop()], [Some(here); 2]);
        for next in maze.neighbours_of(here) {
            assert_eq!([even.offer(next), weighted.offer_with_cost(next, 1)], [next == floor; 2]);
        }
    }
    assert_eq!([even.pop(), weighted.pop()], [None; 2]);
    for (cell, cost) in [(wall, Some(0)), (floor, Some(1)), (other_wall, None)] {
        assert_eq!([even.cost_to(cell), weighted.cost_to(cell)], [cost; 2]);
    }
}

#[test]
#[should_panic(expected = "before the first pop")]
fn a_source_cannot_join_a_search_that_is_under_way() {
    let mut queue = Frontier::with_distances(0..9).from([0]);
    queue.pop();
    queue.from([7]);
}

#[test]
#[should_panic(expected = "before the first pop")]
fn nor_a_weighted_search() {
    let mut queue = Frontier::weighted(0..9).from([0]);
    queue.pop();
    queue.from([7]);
}

#[test]
#[should_panic(expected = "use start_at or pop_wave")]
fn a_wave_that_pop_has_drained_has_no_known_next() {
    let mut queue = Frontier::with_distances(0..9).from([0, 4]);
    while queue.pop().is_some() {}
    queue.offer(1);
    queue.cost_to(1);
}

#[test]
#[should_panic(expected = "use start_at or pop_wave")]
fn nor_does_a_search_without_distances_invent_its_cost() {
    let mut queue = Frontier::over(0..9).from([0, 4]);
    while queue.pop().is_some() {}
    queue.offer(1);
    queue.pop();
    queue.cost();
}

#[test]
fn a_wave_can_be_collected_and_then_expanded() {
    let mut queue = Frontier::with_distances(0..9).from([0, 4]);
    let wave = queue.pop_wave().unwrap();
    wave.iter().for_each(|node| _ = queue.offer(node + 1));
    assert_eq!([0, 1, 4, 5].map(|node| queue.cost_to(node)), [0, 1, 0, 1].map(Some));
}

#[cfg(debug_assertions)]
#[test]
#[should_panic(expected = "stop at the first wall")]
fn steps_from_the_fence_do_not_come_back_to_the_map() {
    let maze = maze("..\nab");
    (0..3).fold(maze.cell_at(Pos::new(0, 1)), |cell, _| maze.step(cell, Dir::Right));
}

#[test]
#[should_panic(expected = "the cell is in the fence")]
fn the_fence_has_no_position() {
    let maze = maze("..\n..");
    maze.pos_of(maze.step(maze.cell_at(Pos::new(1, 0)), Dir::Left));
}

thread_local! {
    static CLONES: Cell<usize> = const { Cell::new(0) };
    static HASH: Cell<u64> = const { Cell::new(0) };
}

#[derive(PartialEq, Eq)]
struct Counted(u64);

impl Clone for Counted {
    fn clone(&self) -> Counted {
        CLONES.set(CLONES.get() + 1);
        Counted(self.0)
    }
}

impl Hash for Counted {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
        HASH.set(hasher.finish());
    }
}

#[test]
fn a_hashed_node_is_cloned_twice() {
    Frontier::over(Hashed::new()).from([Counted(1)]).pop();
    assert_eq!(CLONES.get(), 2);
}

#[test]
fn no_spacing_of_keys_crowds_the_table() {
    let fibonacci = std::iter::successors(Some([1_u64, 2]), |&[a, b]| Some([b, a.checked_add(b)?]));
    let powers = [2_u64, 3, 10].map(|base| (0..).map_while(move |power| base.checked_pow(power)));
    for spacing in fibonacci.map(|pair| pair[0]).chain(powers.into_iter().flatten()) {
        let count = 2000.min(u64::MAX / spacing);
        let mut queue = Frontier::over(Hashed::new());
        // The table has this size for so many nodes, and places them in this way.
        let mut is_taken = [false; 4096];
        let mut passed = 0;
        for key in 0..count {
            queue.offer(Counted(key * spacing));
            let mut place = HASH.get() as usize;
            while std::mem::replace(&mut is_taken[place % 4096], true) {
                place += 1;
                passed += 1;
            }
        }
        assert!(passed <= 2 * count, "{passed} for {spacing}");
    }
}
