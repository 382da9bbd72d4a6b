//! Exercises of many kinds, each solved on the open search as a user would, on a case that is small
//! enough to follow by hand.

use gridflood::frontier::{Frontier, Maze};
use gridflood::{Dir, Grid, Input, Pos};

fn map(rows: &str) -> Grid<u8> {
    let printable: Vec<u8> = (b'!'..=b'~').filter(|cell| !b",;".contains(cell)).collect();
    let text = rows.replace('/', "\n");
    Input::new(std::io::Cursor::new(text)).grid_to_end(&printable).unwrap()
}

const CORNER: Pos = Pos::new(0, 0);

#[test]
fn the_least_effort_is_the_steepest_step() {
    let heights = map("128/385/345");
    let mut queue = Frontier::weighted(heights.size()).from([CORNER]);
    while let Some(here) = queue.pop() {
        for next in heights.size().neighbours_of(here) {
            let slope = heights[next].abs_diff(heights[here]) as u64;
            queue.offer_with_cost(next, slope.saturating_sub(queue.cost()));
        }
    }
    assert_eq!(queue.cost_to(Pos::new(2, 2)), Some(2));
}

#[test]
fn breaking_one_wall_is_a_bool() {
    let maze = Maze::new(&map(".x.x./.x.x./...x."), b'#');
    let goal = (maze.cell_at(Pos::new(0, 4)), true);
    macro_rules! steps_over {
        ($states:expr) => {{
            let mut queue =
                Frontier::with_routes((&maze, $states)).from([(maze.cell_at(CORNER), false)]);
            while let Some((here, has_broken)) = queue.pop() {
                for next in maze.neighbours_of(here) {
                    let breaks = maze[next] == b'x';
                    queue.offer_if(!(breaks && has_broken), (next, breaks || has_broken));
                }
            }
            queue.route_to(goal).map(|way| way.len() - 1)
        }};
    }
    assert_eq!([steps_over!([false, true]), steps_over!(false..=true)], [Some(8); 2]);
}

#[test]
fn a_crucible_goes_straight_three_times_at_most_and_never_back() {
    let heat = Maze::new(&map("11111/99911").map(|digit| digit - b'0'), 0);
    let mut queue =
        Frontier::weighted((&heat, Dir::ALL, 0..=3)).from([(heat.cell_at(CORNER), Dir::Right, 0)]);
    while let Some((here, facing, run)) =
        queue.pop().filter(|node| heat.pos_of(node.0) != Pos::new(0, 4))
    {
        for (dir, run) in [(facing, run + 1), (facing.turned_left(), 1), (facing.turned_right(), 1)]
        {
            let next = heat.step(here, dir);
            if run <= 3 {
                queue.offer_with_cost((next, dir, run), heat[next].into());
            }
        }
    }
    assert_eq!(queue.cost(), 6);
}

#[test]
fn waiting_for_a_blizzard_to_pass() {
    let valley = Maze::new(&map("..*."), b'#');
    let mut queue = Frontier::with_distances((&valley, 0..5)).from([(valley.cell_at(CORNER), 0)]);
    while let Some((here, time)) = queue.pop() {
        let time = (time + 1) % 5;
        for next in valley.neighbours_of(here).into_iter().chain([here]) {
            queue.offer_if(valley[next] != b'*' || time == 0, (next, time));
        }
    }
    assert_eq!(queue.cost_to((valley.cell_at(Pos::new(0, 3)), 1)), Some(6));
}

#[test]
fn a_fire_and_a_runner_take_turns_wave_by_wave() {
    let house = Maze::new(&map("#F.####/#.J..../#######"), b'#');
    let mut fire = Frontier::with_distances(&house).from(house.cells_of(b'F'));
    let mut runner = Frontier::with_distances(&house).from(house.cells_of(b'J'));
    while let Some(wave) = runner.pop_wave() {
        for here in fire.pop_wave().unwrap_or_default() {
            house.neighbours_of(here).into_iter().for_each(|next| _ = fire.offer(next));
        }
        for here in wave {
            for next in house.neighbours_of(here) {
                runner.offer_if(fire.cost_to(next).is_none(), next);
            }
        }
    }
    let cost_to = |row, col| runner.cost_to(house.cell_at(Pos::new(row, col)));
    assert_eq!([cost_to(0, 2), cost_to(1, 6)], [None, Some(4)]);
}

#[test]
fn the_edges_wrap() {
    let world = Maze::new(&map("A#.#./#####/###.B"), b'#');
    let mut queue = Frontier::with_distances(&world).from(world.cells_of(b'A'));
    while let Some(here) = queue.pop() {
        for dir in Dir::ALL {
            queue.offer(world.wrapping_step(here, dir));
        }
    }
    assert_eq!(world.cells_of(b'B').map(|goal| queue.cost_to(goal)).next(), Some(Some(2)));
}

#[test]
fn every_example_is_short_and_has_no_queue_of_its_own() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    let paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 14);
    for path in paths {
        let source = std::fs::read_to_string(&path).unwrap();
        let is_code = |line: &&str| !line.is_empty() && !line.starts_with("//");
        let lines = source.lines().map(str::trim).filter(is_code).count();
        // On the open search, a solution has its own loop, which pops the library's queue.
        let is_open_search = source.contains("Frontier::");
        let (most, own_stack) = if is_open_search { (50, ".push(") } else { (35, ".pop(") };
        assert!(lines <= most, "{} has {lines} lines of code", path.display());
        for sign in ["VecDeque", "BinaryHeap", "BTreeSet", "HashMap", "HashSet", own_stack] {
            assert!(!source.contains(sign), "{} has {sign}", path.display());
        }
    }
}
