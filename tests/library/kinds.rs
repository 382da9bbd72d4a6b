//! Exercises of the kinds that `search` is for, each solved as a user would, on a case that is
//! small enough to follow by hand.

use gridflood::search::Search;
use gridflood::{Dir, Grid, Input, Move, Offset, Pos, Size};

fn map(rows: &str) -> Grid<u8> {
    let printable: Vec<u8> = (b'!'..=b'~').filter(|cell| !b",;".contains(cell)).collect();
    let text = rows.replace('/', "\n");
    Input::new(std::io::Cursor::new(text)).grid_to_end(&printable).unwrap()
}

const CORNER: [Pos; 1] = [Pos::new(0, 0)];

#[test]
fn climbing_by_at_most_one() {
    let hill = map("abcd/hgfe/iaak");
    let mut climb = Search::on(&hill, |_| true).allow(|step| step.to.cell <= step.from.cell + 1);
    assert_eq!(climb.from(CORNER).cost_to_any(b'i'), Some(8));
    assert_eq!(climb.from(hill.positions_of(b'a')).cost_to_any(b'k'), None);
}

#[test]
fn the_least_effort_is_the_steepest_step() {
    let heights = map("128/385/345");
    let mut hike = Search::on(&heights, |_| true).costs(|step| {
        (step.to.cell.abs_diff(step.from.cell) as u64).saturating_sub(step.from.cost)
    });
    assert_eq!(hike.from(CORNER).cost_to(Pos::new(2, 2)), Some(2));
}

#[test]
fn breaking_up_to_k_walls() {
    let maze = map(".#.#./.#.#./...#.");
    let steps = |k| {
        Search::on(&maze, |_| true)
            .cell_state(k, |left: u8, cell| left.checked_sub((cell == b'#') as u8))
            .from(CORNER)
            .cost_to(Pos::new(0, 4))
    };
    assert_eq!([0, 1, 2].map(steps), [None, Some(8), Some(4)]);
}

#[test]
fn a_crucible_goes_straight_three_times_at_most_and_never_back() {
    let heat = map("11111/99911");
    let mut crucible = Search::on(&heat, |_| true)
        .state((Dir::Right, 0), |step| match (step.from.state, step.by?) {
            ((facing, run), dir) if dir == facing => (run < 3).then_some((dir, run + 1)),
            ((facing, _), dir) => (dir != facing.opposite()).then_some((dir, 1)),
        })
        .cell_costs(|digit| digit - b'0');
    assert_eq!(crucible.from(CORNER).cost_to(Pos::new(0, 4)), Some(6));
}

#[test]
fn a_knights_jump_up_to_k_times() {
    let field = map("..#../..#../..#..");
    let steps = |k| {
        Search::on(&field, |cell| cell == b'.')
            .state(k, |step| u8::checked_sub(step.from.state, step.by.is_none() as u8))
            .jumps(|from, targets| {
                targets.extend(field.size().neighbours_by(from.pos, &Offset::KNIGHT))
            })
            .from(CORNER)
            .cost_to(Pos::new(2, 4))
    };
    assert_eq!([0, 1, 2].map(steps), [None, Some(4), Some(4)]);
}

#[test]
fn waiting_for_a_blizzard_to_pass() {
    let valley = map("....");
    let is_stormy = |pos: Pos, time: u8| pos.col == 2 && time != 0;
    let way = Search::on(&valley, |_| true)
        .moves(&Offset::STEP_OR_WAIT)
        .state(0, |step| Some((step.from.state + 1) % 5))
        .allow(|step| !is_stormy(step.to.pos, step.to.state))
        .from(CORNER)
        .route_to(Pos::new(0, 3))
        .unwrap();
    assert_eq!((way.cost, way.cells[5]), (6, Pos::new(0, 2)));
}

#[test]
fn running_from_a_fire() {
    let house = map("#F.####/#.J..../#######");
    let mut search = Search::on(&house, |cell| cell != b'#');
    let fire = search.from(house.positions_of(b'F')).cost_map();
    let exit = search
        .allow(|step| fire.to(step.to.pos).map_or(true, |time| step.to.cost < time))
        .from(house.position_of(b'J'))
        .nearest(|spot| house.size().has_on_border(spot.pos));
    assert_eq!(exit.map(|exit| (exit.pos, exit.cost)), Some((Pos::new(1, 6), 4)));
}

#[test]
fn tomatoes_ripen_through_levels() {
    let mut input = Input::new("1 0\n-1 0\n0 -1\n0 0\n".as_bytes());
    let trays = input.grid_of_numbers_in(Size::new(2 * 2, 2), -1..=1).unwrap();
    let days =
        Search::on(&trays, |cell| cell == 0).levels(2).from(trays.positions_of(1)).cost_map();
    assert_eq!((days.cells_reached(), days.highest()), (6, Some(3)));
}

#[test]
fn a_robot_takes_commands_and_must_end_facing_left() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Command {
        Turn,
        Go(Dir),
    }
    impl Move for Command {
        fn offset(self) -> Offset {
            match self {
                Command::Turn => Offset::new(0, 0),
                Command::Go(dir) => dir.offset(),
            }
        }
    }
    let floor = map("../..");
    let commands = [&Dir::ALL.map(Command::Go)[..], &[Command::Turn]].concat();
    let way = Search::on(&floor, |_| true)
        .moves(&commands)
        .state(Dir::Right, |step| match step.by? {
            Command::Turn => Some(step.from.state.turned_right()),
            Command::Go(dir) => Some(dir).filter(|&dir| dir == step.from.state),
        })
        .from(CORNER)
        .route_to_nearest(|spot| spot.pos == Pos::new(1, 0) && spot.state == Dir::Left)
        .unwrap();
    assert_eq!(way.moves, [Command::Turn, Command::Go(Dir::Down), Command::Turn].map(Some));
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
