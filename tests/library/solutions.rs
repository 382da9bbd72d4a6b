//! Every variant of every binary against the naive oracle, byte for byte.

use crate::common::maps::{map, square, Map};
use crate::common::oracle::{self, Cell, FOUR};
use crate::common::{solve, variants};
use proptest::prelude::*;

#[track_caller]
fn all_print(exercise: &str, input: &str, expected: &str) {
    for variant in variants(exercise) {
        let ran = solve(exercise, &["--variant", &variant], input).expect(0, &[]);
        assert_eq!(ran.stdout, expected, "{exercise} {variant}");
    }
}

fn sized(map: &Map, open: char, wall: char) -> String {
    format!("{} {}\n{}", map.rows(), map.cols(), map.text(open, wall))
}

fn line_or(number: Option<usize>, otherwise: &str) -> String {
    number.map_or(otherwise.into(), |number| number.to_string()) + "\n"
}

proptest! {
    #![proptest_config(crate::common::seeded(60))]

    #[test]
    fn a982(mazes in prop::collection::vec(square(), 1..3)) {
        let mut input = String::new();
        let mut expected = String::new();
        for maze in mazes {
            let n = maze.rows();
            input += &format!("{n}\n{}", maze.text('.', '#'));
            let moves = (n > 1).then(|| oracle::distance(&maze.open, (1, 1), (n - 2, n - 2)));
            expected += &line_or(moves.flatten().map(|moves| moves + 1), "No solution!");
        }
        all_print("a982", &input, &expected);
    }

    #[test]
    fn d406(cases in prop::collection::vec((1..=2usize, map()), 0..3)) {
        let mut input = String::new();
        let mut expected = String::new();
        for (index, (s, map)) in cases.iter().enumerate() {
            input += &format!("{s}\n{}", sized(map, '1', '0'));
            expected += &format!("Case {}:\n", index + 1);
            let first = map.open.concat().iter().position(|&pipe| pipe);
            let source = Vec::from_iter(first.map(|i| (i / map.cols(), i % map.cols())));
            for row in oracle::distances(&map.open, &source, &FOUR[s - 1..]) {
                let times = row.iter().map(|time| time.map_or(0, |time| time + 1).to_string());
                expected += &(times.collect::<Vec<_>>().join(" ") + "\n");
            }
        }
        all_print("d406", &input, &expected);
    }

    #[test]
    fn d453(maps in prop::collection::vec(map(), 1..4)) {
        let mut input = format!("{}\n", maps.len());
        let mut expected = String::new();
        for map @ Map { open, from, to } in &maps {
            let ends = format!("{} {} {} {}", from.0 + 1, from.1 + 1, to.0 + 1, to.1 + 1);
            input += &format!("{} {} {ends}\n{}", map.rows(), map.cols(), map.text('0', '1'));
            expected += &line_or(oracle::distance(open, *from, *to).map(|moves| moves + 1), "0");
        }
        all_print("d453", &input, &expected);
    }

    #[test]
    fn cses1192(map in map()) {
        let rooms = oracle::rooms(&map.open).len();
        all_print("cses1192", &sized(&map, '.', '#'), &format!("{rooms}\n"));
    }

    #[test]
    fn cses1193(mut map in map().prop_filter("two ends", |map| map.from != map.to)) {
        let mut text = map.text('.', '#');
        for ((row, col), mark) in [(map.from, "A"), (map.to, "B")] {
            let at = row * (map.cols() + 1) + col;
            text.replace_range(at..=at, mark);
            map.open[row][col] = true;
        }
        let input = format!("{} {}\n{text}", map.rows(), map.cols());
        let Some(steps) = oracle::distance(&map.open, map.from, map.to) else {
            all_print("cses1193", &input, "NO\n");
            return Ok(());
        };
        for variant in variants("cses1193") {
            let stdout = solve("cses1193", &["--variant", &variant], &input).stdout;
            let path = stdout.lines().last().unwrap();
            prop_assert_eq!(&stdout, &format!("YES\n{}\n{path}\n", path.len()));
            prop_assert_eq!((path.len(), oracle::replay(&map.open, map.from, path)), (steps, Some(map.to)));
        }
    }

    #[test]
    fn cses1194(mut map in map()) {
        let mut text = map.text('.', '#');
        for ((row, col), mark) in [(map.to, "M"), (map.from, "A")] {
            let at = row * (map.cols() + 1) + col;
            text.replace_range(at..=at, mark);
            map.open[row][col] = true;
        }
        let input = format!("{} {}\n{text}", map.rows(), map.cols());
        let monsters = Vec::from_iter((map.to != map.from).then_some(map.to));
        let theirs = oracle::distances(&map.open, &monsters, &FOUR);
        let ours = oracle::distances(&map.open, &[map.from], &FOUR);
        let is_safe = |(row, col): Cell, time: usize| theirs[row][col].map_or(true, |they| time < they);
        let is_exit = |(row, col): Cell| row == 0 || col == 0 || row + 1 == map.rows() || col + 1 == map.cols();
        let can_escape = |cell: Cell| is_exit(cell) && ours[cell.0][cell.1].is_some_and(|we| is_safe(cell, we));
        if !oracle::cells(&map.open).any(can_escape) {
            all_print("cses1194", &input, "NO\n");
            return Ok(());
        }
        for variant in variants("cses1194") {
            let stdout = solve("cses1194", &["--variant", &variant], &input).stdout;
            let path = stdout.lines().last().unwrap();
            prop_assert_eq!(&stdout, &format!("YES\n{}\n{path}\n", path.len()));
            // A monster that could cut the way off anywhere could also be at its end in time.
            let end = oracle::replay(&map.open, map.from, path);
            prop_assert!(end.is_some_and(|end| is_exit(end) && is_safe(end, path.len())));
        }
    }

    #[test]
    fn maze_and_maze_path(map in map(), nested: bool) {
        let list: Vec<Vec<u8>> = map.open.iter().map(|row| row.iter().map(|&open| !open as u8).collect()).collect();
        let input = if nested { format!("{list:?}") } else { sized(&map, '0', '1') };
        let last = (map.rows() - 1, map.cols() - 1);
        let order = [(1, 0), (-1, 0), (0, 1), (0, -1)];
        let way = oracle::first_way(&map.open, (0, 0), last, &order).filter(|_| map.open[0][0]);
        let mut expected = line_or(way.as_ref().map(Vec::len), "-1");
        all_print("maze", &input, &expected);
        expected.extend(way.iter().flatten().map(|(row, col)| format!("{row} {col}\n")));
        all_print("maze_path", &input, &expected);
    }

    #[test]
    fn lesson(map in square()) {
        let n = map.rows();
        let expected = line_or(oracle::distance(&map.open, (0, 0), (n - 1, n - 1)), "-1");
        all_print("lesson", &format!("{n}\n{}", map.text('1', '0')), &expected);
    }
}
