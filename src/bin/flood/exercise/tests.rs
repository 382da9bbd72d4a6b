//! Generating, reading and shrinking agree on every description that the project has.

use super::generate::{planned, varied, GenerateError, Plan, Scale, Shape};
use super::graph::{nearest_sources, neighbours};
use super::shrink::shrink;
use super::{parse, Format};
use gridflood::Size;
use std::convert::Infallible;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Descriptions whose numbers must give way to each other.
const AWKWARD: [&str; 21] = [
    "t in 1..99\nrepeat t times:\n  n in 1..9, m in 1..9\n  grid n by m, open \".\", one \"AB\"\nsum of n*m at most 60",
    "t in 1..99\nrepeat t times:\n  n in 1..50, m in 0..90\n  m edges between 1..n, simple, connected\nsum of m at most 90",
    "repeat until the end:\n  n in 1..9\n  repeat n times: k in 0..9, list of k numbers in 1..n\nsum of k*k at most 99",
    "n in 1..9, k in 1..99\ngrid n by n, open \".\", wall \"#\", k \"B\", 0..k-1 \"C\"",
    "n in 1..9, m in 1..9, p in 1..9\ngrid n by m, open \".\", wall \"#\", some 1..p",
    "n in 1..9\ngrid 2 by n by n, open \".\", wall \"#\", rare \"x\", 2 \"C\", goal reachable",
    "n in 3..9\ngrid n by n, open \".\", wall \"#\", walled border, ends in the corners, goal reachable",
    "n in 1..9\ngrid n by n, open \".\", wall \"#\", some \"G\", goal reachable\ns at row col from 1",
    "n in 1..9\nrepeat n times: list of n-1 numbers in 1..n",
    "n in 1..50, q in 0..50\nrepeat q times: l in 1..n, r in l+1..n",
    "n in 1..50\nrepeat n-1 times: a in 1..n, b in 1..n, different from a",
    "n in 1..9, m in 1..9\ngrid 2*n+1 by 2*m+1, open \".\", wall \"#\", one \"A\", walled border",
    "n in 1..9, m in 1..9\ngrid n by m, spaced, open 0..n*m-1, permutation",
    "n in 1..9, k in 1..5\ngrid n by n, spaced, open -k..k, wall \"x\"",
    "m in 1..100, n in 1..30\nm edges between 1..n, simple, connected, smaller first",
    "n in 1..30, m in 0..n*(n-1)\nm edges between 0..n-1, simple, directed, w in -n..n",
    "n in 1..30, m in 1..60\nm edges between 1..n, directed, acyclic, connected",
    "n in 1..30, m in 1..60\nm edges between 1..n, directed, smaller first, no loops",
    "n in 1..30\nn-1 edges between 1..n, tree, directed\nlist of n numbers in 1..n",
    "repeat until \"0 0\":\n  n in 1..9, m in 0..9\n  m edges between 1..n\n  s in 1..n",
    "n in 0..9\nword of n letters from \"()\"\nword of 1..9 letters from a..c 0..1, k in 1..2",
];

fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == ending)).collect()
}

/// By name: the solutions that describe their input, and the examples of the manual.
fn formats() -> Vec<(String, Format)> {
    let mut formats = Vec::from_iter(AWKWARD.map(|lines| (lines.into(), format_of(lines))));
    for path in [files("src/bin", "rs"), files("examples", "rs")].concat() {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let description = parse(&fs::read_to_string(path).unwrap()).unwrap();
        formats.extend(description.and_then(|it| it.input).map(|format| (name, format)));
    }
    for block in include_str!("../../../../docs/describing.md").split("```exercise").skip(1) {
        let lines = block.split("```").next().unwrap().replace("//!", "");
        formats.push((lines.clone(), format_of(&lines)));
    }
    formats
}

fn format_of(lines: &str) -> Format {
    let comment: String = lines.lines().map(|line| format!("// {line}\n")).collect();
    parse(&format!("// ```exercise\n// input:\n{comment}// ```")).unwrap().unwrap().input.unwrap()
}

#[track_caller]
fn assert_fair(format: &Format, text: &str, place: &str) {
    let read = format.validate(text).unwrap_or_else(|how| panic!("{place}: {how}\n{text}"));
    assert_eq!(read.text(format), text, "{place} is not written as the judge writes it");
}

#[test]
fn the_cases_that_others_get_hold_only_what_the_judge_sends() {
    let mut exercises = 0;
    for (name, format) in formats() {
        let inputs = files(&format!("testdata/{name}"), "in");
        exercises += !inputs.is_empty() as usize;
        for path in inputs {
            assert_fair(&format, &fs::read_to_string(&path).unwrap(), &path.display().to_string());
        }
    }
    assert!(exercises >= 17);
}

#[test]
fn the_descriptions_of_earlier_releases_mean_the_same() {
    let stored = include_str!("../../../../tests/stored/descriptions.txt").replace("\r\n", "\n");
    for entry in stored.split("=== version ").skip(1) {
        let mut parts = entry.split("--- ").map(|part| part.split_once('\n').unwrap());
        let (_, lines) = parts.next().unwrap();
        let format = format_of(lines);
        for (verdict, input) in parts {
            assert_eq!(format.validate(input).is_ok(), verdict == "valid", "{lines}{input}");
        }
        assert_fair(&format, &varied(&format, Scale::UpTo(9), 1).unwrap().text, lines);
    }
}

#[test]
fn every_generated_input_reads_back_and_keeps_its_description() {
    for (name, format) in formats() {
        for (index, plan) in Plan::large(&format).into_iter().enumerate() {
            let generated = planned(&format, plan, Scale::Near(Size::new(9, 9)), 1);
            assert!(generated.is_ok() || index > 0, "{name}");
            generated.iter().for_each(|generated| assert_fair(&format, &generated.text, &name));
        }
        for seed in 0..100 {
            let scale = [Scale::Tiny, Scale::UpTo(9)][seed as usize % 2];
            assert_fair(&format, &varied(&format, scale, seed).unwrap().text, &name);
        }
    }
}

#[test]
fn every_input_on_the_way_down_keeps_the_description() {
    for (name, format) in formats() {
        for seed in 0..3 {
            let text = varied(&format, Scale::UpTo(7), seed).unwrap().text;
            let mut turn = seed;
            let smallest = shrunk(&format, &text, |text| {
                assert_fair(&format, text, &name);
                turn += 1;
                turn % 3 == 0
            });
            let words = |text: &str| text.split_whitespace().count();
            assert!(words(&smallest) <= words(&text));
        }
    }
}

fn shrunk(format: &Format, text: &str, mut fails: impl FnMut(&str) -> bool) -> String {
    let (start, until) =
        (format.validate(text).unwrap(), Instant::now() + Duration::from_secs(600));
    shrink(format, start, until, |text| Ok::<_, Infallible>(fails(text))).unwrap()
}

/// Shrinks the first input of some length that `fails`.
fn smallest(format: &Format, fails: impl Fn(&str) -> bool) -> String {
    let mut texts = (0..1000).map(|seed| varied(format, Scale::UpTo(12), seed).unwrap().text);
    let text = texts.find(|text| text.len() > 40 && fails(text)).unwrap();
    shrunk(format, &text, fails)
}

fn numbers(line: &str) -> Vec<i64> {
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn shrinking_drops_cases_levels_queries_and_cells() {
    let format = format_of(
        "repeat until \"0\":
           L in 1..9, R in 1..9, C in 1..9, K in 2..50
           grid L by R by C, open \".\", wall \"#\", rare \"xy\", one \"S\"
           Q in 1..9
           repeat Q times: open asked at level row col from 1",
    );
    let text = smallest(&format, |text| text.contains('y'));
    assert!(text.ends_with("\n1\n1 1 1\n0\n") && text.len() <= 22, "{text}");
}

#[test]
fn the_full_size_is_the_largest_that_is_allowed() {
    let format = format_of(
        "n in 1..5000, m in 1..5000, k in 0..7
         grid n by m, open \".\", wall \"#\", at most 2500 cells
         q in 1..40
         repeat q times: \"go\"",
    );
    let full = |shape| at_full_size(&format, shape);
    assert!(full(Shape::Open).starts_with("50 50 7\n"));
    assert_eq!(full(Shape::Open).matches("go").count(), 40);
    assert!(full(Shape::Row).starts_with("1 24") || full(Shape::Row).starts_with("1 2500"));
}

#[test]
fn no_round_looks_like_the_terminator() {
    let format = format_of("repeat until \"0 0\": a in 0..1, b in 0..1");
    for seed in 0..50 {
        let text = varied(&format, Scale::Tiny, seed).unwrap().text;
        assert_eq!(text.find("0 0\n"), Some(text.len() - 4), "{text}");
    }
}

#[test]
fn graphs_words_and_permutations_shrink_to_their_least() {
    let tree = format_of("n in 1..99\nn-1 edges between 1..n, tree, cost in 1..100");
    let has_dear_edge = |text: &str| text.lines().skip(1).any(|line| numbers(line)[2] >= 7);
    assert!(["2\n1 2 7\n", "2\n2 1 7\n"].contains(&&*smallest(&tree, has_dear_edge)));

    let graph = format_of("n in 1..99, m in 0..99\nm edges between 1..n, simple, connected");
    let has_cycle = |text: &str| text.lines().take(1).map(numbers).any(|head| head[1] >= head[0]);
    assert!(smallest(&graph, has_cycle).starts_with("3 3\n"));

    let moves =
        format_of("n in 1..9\ngrid n by n, open \".\"\nword of 1..50 letters from \"UDLR\"");
    assert_eq!(smallest(&moves, |text| text.contains("LR")), "1\n.\nLR\n");

    let puzzle = format_of("n in 1..9\ngrid n by n, spaced, open 1..n*n, permutation");
    let is_unsolved = |text: &str| numbers(text)[1] != 1;
    assert_eq!(smallest(&puzzle, is_unsolved), "2\n2 1\n3 4\n");
}

#[test]
fn a_broken_promise_is_named() {
    let graph = |promises: &str| format!("n in 1..9, m in 0..9\nm edges between 1..n, {promises}");
    let grid = |cells: &str| format!("n in 1..9\ngrid n by n, spaced, {cells}");
    let reachable = "open \".\", wall \"#\", rare \"x\", one \"A B\", goal reachable";
    let walled = "n in 3..4, open a at col row from 0, b at row col from 1, different from a
                  grid n by n, open \".\", wall \"#\", 0..1 \"x\", walled border";
    let fair = "3 1 1 1 1 ### #x# ###";
    for (lines, right, wrong, problem) in [
        (walled.into(), fair, "2 1 1 1 1 ## ##", "n is 2, which is out of its range"),
        (walled.into(), fair, "3 1 1 1 1 ### #.. ###", "the border has a gap"),
        (walled.into(), fair, "3 1 0 1 1 ### #.# ###", "a is a wall"),
        (walled.into(), fair, "3 1 1 2 2 ### #.# ###", "b is a"),
        (walled.into(), fair, "3 1 1 4 1 ### #.# ###", "b is off the grid"),
        (walled.into(), fair, "4 1 1 1 1 #### #xx# #### ####", "the grid has 2 of 'x'"),
        (walled.into(), fair, "3 1 1 1 1 ### #?# ###", "it is not in that format"),
        (graph("simple"), "3 2 1 2 2 3", "3 2 1 2 2 1", "is there twice"),
        (graph("simple, directed"), "3 2 1 2 2 1", "3 2 1 2 1 2", "is there twice"),
        (graph("no loops"), "2 2 1 2 1 2", "2 1 2 2", "is a loop"),
        (graph("connected"), "3 2 2 1 3 2", "3 2 1 2 1 2", "not connected"),
        (graph("connected, directed"), "2 1 1 2", "2 1 2 1", "not connected"),
        (graph("tree"), "3 2 1 2 1 3", "3 3 1 2 1 3 2 3", "the number of edges"),
        (graph("directed, acyclic"), "3 3 1 2 2 3 1 3", "3 3 1 2 2 3 3 1", "has a cycle"),
        (graph("smaller first"), "2 1 1 2", "2 1 2 1", "larger node first"),
        (graph("cost in 1..n"), "2 1 1 2 2", "2 1 1 2 3", "cost is 3"),
        (graph("directed"), "2 1 2 2", "2 1 1 3", "out of range"),
        (grid("open 1..n*n, permutation"), "2 4 1 3 2", "2 1 1 3 4", "not a permutation"),
        (grid("open 1..n"), "2 1 2 2 1", "2 1 2 3 1", "a cell is out of its range"),
        ("a in 1..9, b in 1..9, different from a".into(), "1 2", "2 2", "different from"),
        ("repeat 2 times: k in 1..9\nsum of k*k at most 8".into(), "2 2", "1 3", "k*k is 10"),
        (grid("open \"0\", n \"B\""), "2 B 0 0 B", "2 B 0 0 0", "has 1 of 'B'"),
        (grid("open \"0\", some 1..n"), "2 1 2 2 0", "2 1 1 0 0", "has 0 of '2'"),
        (grid(reachable), "2 A . # B", "2 A x # B", "no way leads to the goal"),
        ("a in 1..9, b in a+1..2*a".into(), "2 4", "2 5", "out of its range"),
    ] {
        let format = format_of(&lines);
        assert_eq!(format.validate(right).err(), None, "{lines}");
        assert!(format.validate(wrong).err().expect(&lines).contains(problem), "{lines}");
    }
}

fn at_full_size(format: &Format, shape: Shape) -> String {
    planned(format, Plan::plain(shape), Scale::Full, 1).unwrap().text
}

fn large_inputs(lines: &str) -> Vec<String> {
    let format = format_of(lines);
    let generated = |plan| Some(planned(&format, plan, Scale::Full, 1).ok()?.text);
    let texts: Vec<String> = Plan::large(&format).into_iter().filter_map(generated).collect();
    texts.iter().for_each(|text| assert_fair(&format, text, lines));
    texts
}

fn header(text: &str) -> Vec<i64> {
    numbers(text.lines().next().unwrap())
}

#[test]
fn a_count_that_is_also_a_side_keeps_to_the_limit() {
    let format = format_of("n in 1..1000\nrepeat n times: grid n by n, open \".\", wall \"#\"");
    assert_eq!(header(&at_full_size(&format, Shape::Open)), [317]);
    let asked = planned(&format, Plan::plain(Shape::Open), Scale::Exactly(Size::new(999, 999)), 1);
    assert_eq!(asked.err(), Some(GenerateError::TooLarge));
}

#[test]
fn lists_within_a_list_reach_their_full_length() {
    let format = format_of(
        "n in 1..5000
         repeat n times:
           k in 0..n
           list of k numbers in 1..n",
    );
    let text = at_full_size(&format, Shape::Open);
    assert!(text.starts_with("5000\n5000\n"));
    assert!(text.split_whitespace().count() <= 4_000_000);
}

#[test]
fn levels_give_way_to_rows_and_columns() {
    for (most_side, most_cells, side) in [(1000, 500, 7), (100_000, 100_000, 46)] {
        let format = format_of(&format!(
            "L in 1..{most_side}, R in 1..{most_side}, C in 1..{most_side}
             grid L by R by C, open \".\", wall \"#\", one \"SE\", at most {most_cells} cells"
        ));
        assert_eq!(header(&at_full_size(&format, Shape::Maze)), [side; 3]);
    }
}

#[test]
fn numbers_that_are_no_sizes_reach_both_ends_and_the_middle() {
    let pairs: Vec<Vec<i64>> =
        large_inputs("N in 0..1000, K in 0..1000").iter().map(|text| header(text)).collect();
    for ends in [[0, 0], [0, 1000], [1000, 0], [1000, 1000]] {
        assert!(pairs.contains(&ends.to_vec()), "{ends:?}");
    }
    assert!(pairs.iter().any(|pair| pair.iter().all(|value| (1..1000).contains(value))));

    let runs = large_inputs("n in 1..20, k in 1..1000\ngrid n by n, open \".\", wall \"#\"");
    for head in [[20, 1], [20, 1000]] {
        assert!(runs.iter().any(|text| header(text) == head));
    }
}

#[test]
fn marks_are_crowded_and_absent_and_one_way_is_as_long_as_can_be() {
    let lines = "n in 1..41, m in 1..41\ngrid n by m, open \".\", wall \"#\", one \"A\", any \"M\"";
    let monsters: Vec<usize> =
        large_inputs(lines).iter().map(|text| text.matches('M').count()).collect();
    assert!(monsters.contains(&0) && monsters.contains(&(41 * 41 / 2)), "{monsters:?}");

    let size = Scale::Exactly(Size::new(7, 6));
    let text = planned(&format_of(lines), Plan::plain(Shape::OneExit), size, 1).unwrap().text;
    assert_eq!(text, "7 6\n######\n#A...#\n####.#\n#....#\n#.####\n#.....\n######\n");
}

#[test]
fn graphs_are_long_wide_sparse_and_dense() {
    let format = format_of("n in 2..1000, m in 1..2000\nm edges between 1..n, simple");
    let most_edges_at_a_node = |text: &str| {
        let mut degrees = [0; 1001];
        text.lines().skip(1).flat_map(numbers).for_each(|node| degrees[node as usize] += 1);
        degrees.into_iter().max().unwrap()
    };
    for (shape, head, degrees) in [
        (Shape::Path, [1000, 999], 2..=2),
        (Shape::Ladder, [1000, 2000], 4..=6),
        (Shape::Star, [1000, 999], 999..=999),
        (Shape::Sparse, [1000, 2000], 7..=30),
        (Shape::Dense, [66, 2000], 62..=65),
    ] {
        let text = at_full_size(&format, shape);
        assert_fair(&format, &text, &shape.name());
        assert_eq!(header(&text), head, "{}", shape.name());
        assert!(degrees.contains(&most_edges_at_a_node(&text)), "{}", shape.name());
    }
}

#[test]
fn a_split_graph_has_no_way_from_the_first_node_to_the_last() {
    let format = format_of("n in 2..99, m in 0..9999\nm edges between 1..n, simple");
    for nodes in 2..30 {
        let size = Scale::Exactly(Size::new(nodes, nodes));
        let text = planned(&format, Plan::plain(Shape::Split), size, 1).unwrap().text;
        let edges = format.validate(&text).unwrap().graphs.remove(0);
        assert_eq!(nearest_sources(&neighbours(nodes, &edges, false), vec![0])[nodes - 1], None);
    }
}

#[test]
fn awkward_descriptions_have_large_inputs() {
    AWKWARD.iter().for_each(|lines| assert!(large_inputs(lines).len() >= 5, "{lines}"));
}
