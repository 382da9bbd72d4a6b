//! Generated inputs keep to the statement, and are as hard as a judge's.

use crate::common::desk::Desk;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const GRAPH: &str = "n in 2..1000, m in 1..1000\nm edges between 1..n";
const LISTS: &str = "t in 1..10^4\nrepeat t times:\n  n in 1..2e5\n  list of n numbers in 1..n";

fn commented(description: &str) -> String {
    let lines: String = description.lines().map(|line| format!("//! {line}\n")).collect();
    format!("//! ```exercise\n{lines}//! ```\nfn main() {{}}\n")
}

fn desk_with(input: &str) -> Desk {
    let desk = Desk::new();
    desk.write("mine.rs", commented(&format!("input:\n{input}")));
    desk
}

fn planted(name: &str) -> String {
    std::fs::read_to_string(crate::common::root().join("tests/planted/stress").join(name)).unwrap()
}

fn numbers(line: &str) -> Vec<usize> {
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// What `flood stress` says, and the inputs that it tries after 20 small ones.
#[cfg(unix)]
fn large_inputs(desk: &Desk) -> (String, Vec<String>) {
    let keep = "cat >> inputs; echo == >> inputs";
    let call = ["stress", "mine", "--cases", "20", "-t", "20", "-c", keep, "--against", "true"];
    let said = desk.flood(&call).expect(0, &[]).stdout;
    (said, desk.read("inputs").split_terminator("==\n").skip(20).map(String::from).collect())
}

/// The first number of each round, where a round has two lines.
#[cfg(unix)]
fn lengths(input: &str) -> Vec<usize> {
    input.lines().skip(1).step_by(2).map(|line| numbers(line)[0]).collect()
}

#[test]
fn the_same_seed_gives_the_same_bytes() {
    let desk = desk_with(GRAPH);
    for (exercise, shape) in [("cses1193", "maze"), ("d453", "noise"), ("mine", "sparse")] {
        let print =
            |seed| desk.flood(&["gen", exercise, "--shape", shape, "--seed", seed]).expect(0, &[]);
        assert_eq!(print("5").stdout, print("5").stdout);
        assert_ne!(print("5").stdout, print("6").stdout);
    }
}

#[test]
#[cfg(unix)]
fn a_sum_is_reached_by_full_rounds_and_by_the_most_rounds() {
    for (sum, most, is_assumed) in [
        ("", 200_000, true),
        ("sum of n at most 2e5", 200_000, false),
        ("sum of n at most 4e5", 400_000, false),
    ] {
        let (said, inputs) = large_inputs(&desk_with(&format!("{LISTS}\n{sum}")));
        assert_eq!(said.contains("assumes `sum of n at most 200000`"), is_assumed, "{said}");
        let rounds: Vec<Vec<usize>> = inputs.iter().map(|input| lengths(input)).collect();
        assert!(rounds.iter().all(|lengths| lengths.iter().sum::<usize>() == most), "{sum}");
        assert!(rounds.contains(&vec![200_000; most / 200_000]), "{sum}");
        assert!(rounds.contains(&vec![most / 10_000; 10_000]), "{sum}");
    }
}

#[test]
#[cfg(unix)]
fn each_number_of_a_sum_gets_all_the_room_once() {
    let round = "n in 1..99, m in 1..99\n  list of n numbers in 1..9\n  list of m numbers in 1..9";
    let lines = format!("t in 1..5\nrepeat t times:\n  {round}\nsum of n+m at most 100");
    let (_, inputs) = large_inputs(&desk_with(&lines));
    let firsts = Vec::from_iter(inputs.iter().map(|it| numbers(it.lines().nth(1).unwrap())));
    for wanted in [[99, 1], [50, 50], [1, 99]] {
        assert!(firsts.contains(&wanted.to_vec()), "{firsts:?}");
    }
}

#[test]
#[cfg(unix)]
fn no_sum_is_assumed_where_all_the_rounds_fit() {
    let (said, inputs) = large_inputs(&desk_with(&LISTS.replace("2e5", "5")));
    assert!(!said.contains("assumes"), "{said}");
    assert_eq!(lengths(&inputs[0]), [5; 10_000]);
}

#[test]
fn rounds_that_cannot_be_dropped_keep_to_the_assumed_sum() {
    let round = "n in 1..100, m in 1..100\n  grid n by m, open \".\", one \"AB\"";
    let desk = desk_with(&format!("repeat 5000 times:\n  {round}"));
    let note = "assumes `sum of n*m at most 30000`";
    let text = desk.flood(&["gen", "mine", "--size", "full"]).expect(0, &[note]).stdout;
    assert!(text.starts_with("100 100\n"));
    assert_eq!(text.matches('A').count(), 5000);
    assert!(text.matches(['.', 'A', 'B']).count() <= 30_000);
}

#[test]
#[cfg(unix)]
fn a_program_may_rely_on_a_reachable_goal() {
    let desk = Desk::new();
    desk.write("walk.rs", planted("walk.rs"));
    desk.write("sure.rs", planted("walk.rs").replace("\"AB\"", "\"AB\", goal reachable"));
    desk.write("trusting.rs", planted("walk.rs").replace(", -1)", ", 0)"));
    let stress = |name| desk.flood(&["stress", name, "--cases", "300", "-c", "trusting.rs"]);
    stress("walk").expect(1, &["WA"]);
    stress("sure").expect(0, &["300 cases passed"]);
}

#[test]
fn a_case_with_a_cell_that_the_description_lacks_stops_stress() {
    for (grid, case, place) in [
        (
            "grid n by 4, open \".\", wall \"#\", rare \"ox\", one \"SG\"",
            "2\nS.xG\n#?o.\n",
            ":3: this case has '?'",
        ),
        ("grid n by 2, open \".\", rare A..F", "2\r\n.a\r\nA.\r\n", ":2: this case has 'a'"),
        ("grid n by 3, spaced, open 1..9", "2\n1 2 3\n4 17 5\n", ":3: this case has '17'"),
        ("grid 1..9 by 1..9, open \".\"", "2\n.é.\n...\n", ":2: this case has 'é'"),
        ("word of n letters from \"UD\"", "3\nULD\n", ":2: this case has 'L'"),
    ] {
        let desk = desk_with(&format!("n in 1..9\n{grid}"));
        desk.write("testdata/mine/1.in", case).write("testdata/mine/1.out", "5\n");
        desk.flood(&["stress", "mine"]).expect(1, &[&format!("1.in{place}")]);
    }
}

#[test]
#[cfg(unix)]
fn a_wrong_program_fails_once_the_description_has_the_cell() {
    let desk = Desk::new();
    desk.write("mine.rs", planted("forgets_switch.rs")).write("once.rs", planted("switch_once.rs"));
    desk.write("testdata/mine/1.in", "2 4\nS.xG\n#?o.\n").write("testdata/mine/1.out", "5\n");
    desk.flood(&["stress", "mine", "-c", "once.rs"]).expect(1, &["1.in:3", "'?'"]);
    desk.write("mine.rs", planted("forgets_switch.rs").replace("rare \"ox\"", "rare \"ox?\""));
    desk.flood(&["stress", "mine", "-c", "once.rs"]).expect(1, &["WA"]);
}

#[derive(Clone)]
struct Road {
    to: usize,
    cost: usize,
}

/// The roads from each node of a graph at full size.
fn graph(promises: &str, shape: &str) -> Vec<Vec<Road>> {
    let desk = desk_with(&format!("{GRAPH}, {promises}, cost in 1..10^9"));
    let text =
        desk.flood(&["gen", "mine", "--shape", shape, "--size", "full"]).expect(0, &[]).stdout;
    let mut lines = text.lines().map(numbers);
    let mut roads = vec![Vec::new(); lines.next().unwrap()[0] + 1];
    for line in lines {
        let [from, to, cost] = line[..] else { panic!("{line:?}") };
        roads[from].push(Road { to, cost });
        if !promises.contains("directed") {
            roads[to].push(Road { to: from, cost });
        }
    }
    roads
}

/// Whether a search that marks a node only when it pops it makes over a million pops.
fn floods_the_queue(roads: &[Vec<Road>]) -> bool {
    let mut is_marked = vec![false; roads.len()];
    let mut queue = VecDeque::from([1]);
    for _ in 0..1_000_000 {
        let Some(here) = queue.pop_front() else { return false };
        is_marked[here] = true;
        queue.extend(roads[here].iter().map(|road| road.to).filter(|&to| !is_marked[to]));
    }
    true
}

#[test]
fn diamonds_catch_marking_on_pop() {
    for promises in ["simple", "simple, connected", "directed, acyclic"] {
        assert!(floods_the_queue(&graph(promises, "diamonds")), "{promises}");
        assert!(!floods_the_queue(&graph(promises, "path")), "{promises}");
    }
}

/// How many roads a Dijkstra looks at, if it does not skip the old entries of its heap.
fn roads_seen_with_old_entries(roads: &[Vec<Road>]) -> usize {
    let mut best = vec![usize::MAX; roads.len()];
    let mut heap = BinaryHeap::from([Reverse((0, 1))]);
    let mut seen = 0;
    best[1] = 0;
    while let Some(Reverse((_, here))) = heap.pop() {
        seen += roads[here].len();
        for road in &roads[here] {
            if best[here] + road.cost < best[road.to] {
                best[road.to] = best[here] + road.cost;
                heap.push(Reverse((best[road.to], road.to)));
            }
        }
    }
    seen
}

#[test]
fn a_hub_catches_a_dijkstra_that_keeps_old_entries() {
    for promises in ["simple", "directed, connected"] {
        assert!(roads_seen_with_old_entries(&graph(promises, "hub")) > 100_000, "{promises}");
        assert!(roads_seen_with_old_entries(&graph(promises, "sparse")) < 5000, "{promises}");
    }
}

#[test]
fn a_named_start_and_goal_stand_at_the_ends_of_a_trap() {
    let desk = desk_with("n in 2..99, m in 1..999, s in 1..n, t in 1..n\nm edges between 1..n");
    for shape in ["hub", "diamonds"] {
        let text = desk.flood(&["gen", "mine", "--shape", shape, "--size", "full"]).stdout;
        assert_eq!(numbers(text.lines().next().unwrap())[2..], [1, 99], "{shape}");
    }
}

#[test]
fn a_bipartite_graph_takes_two_colours() {
    let desk = desk_with("n in 2..30, m in 1..400\nm edges between 1..n, simple");
    let text = desk.flood(&["gen", "mine", "--shape", "bipartite", "--size", "full"]).stdout;
    let edges: Vec<Vec<usize>> = text.lines().skip(1).map(numbers).collect();
    assert_eq!(edges.len(), 15 * 15);
    let is_beside_first =
        |node| edges.iter().any(|edge| edge[..] == [1, node] || edge[..] == [node, 1]);
    assert!(edges.iter().all(|edge| is_beside_first(edge[0]) != is_beside_first(edge[1])));
}

#[test]
#[cfg(unix)]
fn a_regular_grid_comes_with_one_cell_changed() {
    let (_, inputs) = large_inputs(&desk_with("grid 20 by 20, open \".\", wall \"#\""));
    let walls: Vec<usize> = inputs.iter().map(|input| input.matches('#').count()).collect();
    assert!(walls.contains(&1) && walls.iter().any(|walls| walls.abs_diff(200) == 1), "{walls:?}");
}

#[test]
fn a_number_counts_marks_or_ends_their_range() {
    let desk = desk_with("p in 1..3, k in 1..999\ngrid 9 by 9, open \".\", some 1..p, k \"B\"");
    let text = desk.flood(&["gen", "mine", "--size", "full"]).expect(0, &[]).stdout;
    let (header, grid) = text.split_once('\n').unwrap();
    assert_eq!(numbers(header), [3, grid.matches('B').count()]);
    assert!(['1', '2', '3', '.'].iter().all(|&cell| grid.contains(cell)), "{grid}");
}

#[test]
fn a_graph_may_be_larger_than_a_grid() {
    let desk = desk_with("n in 2..1e5\nn-1 edges between 1..n, tree");
    assert_eq!(desk.flood(&["gen", "mine", "--size", "20000"]).stdout.lines().count(), 20_000);
    desk.flood(&["gen", "cses1192", "--size", "20000"]).expect(2, &["at most 100000000 cells"]);
}

/// For each guess in turn: what a message must show, and the text that the user then replaces.
#[rustfmt::skip]
const MENDS: [&[[&str; 3]]; 25] = [
    &[["`m edges between 1..n`", "a b in", "between"]],
    &[["`repeat m times: a in", "m lines:", "repeat m times:"]],
    &[["`n-1 edges between 1..n, tree`", "tree on n nodes", "n-1 edges between 1..n, tree"]],
    &[["such as \".\"", "open .", "open \".\""], ["such as \"#\"", "wall #", "wall \"#\""], ["`sum of n at most 2e5`", "<=", "at most"]],
    &[["`list of n numbers in", "n numbers", "list of n numbers"]],
    &[["`list of n numbers in", "a[n]", "list of n numbers"]],
    &[["`grid 1 by n, spaced, open 1..n, permutation`", "permutation of 1..n", "grid 1 by n, spaced, open 1..n, permutation"]],
    &[["`word of n letters from a..z`", "string of n letters", "word of n letters from"]],
    &[["in quotes", "., wall #", "\".\", wall \"#\""], ["`one \"S\"`", "start S, goal G", "one \"SG\""]],
    &[],
    &[["`, spaced, open -1..1`", " of numbers", ", spaced, open"]],
    &[["`m edges between 1..n`", " on ", " between "]],
    &[["`m edges between 1..n`", "from 1 to n", "between 1..n"], ["`simple` (no edge twice)", "no repeats", "simple"]],
    &[["such as \".\"", "open .", "open \".\""], ["such as \"*\"", "wall *", "wall \"*\""], ["`repeat q times:", "q times", "repeat q times"]],
    &[["`repeat until \"0 0\":`", "until 0 0", "repeat until \"0 0\""], ["in quotes", "., wall #", "\".\", wall \"#\""]],
    &[["`n in 1..100`", "1 <= n <= 100, 1 <= k <= n", "n in 1..100, k in 1..n"], ["`list of", "n numbers", "list of n numbers"]],
    &[["depends on i needs your own --gen", "n-1 numbers p_i in 1..i", "list of n-1 numbers in 1..n"]],
    &[["`repeat q times:", "T times", "repeat T times"], ["`r in 0..n-1, c in 0..n-1`", " at row col from 0", " in 0..l-1"]],
    &[["`, directed`", "directed edges a b from 1", "edges between 1..n, directed"]],
    &[["`, cost in 1..100`", "u v from 1 with", "between 1..n,"]],
    &[["`list of", "n numbers", "list of n numbers"], ["`repeat q times:`", "q:", "q times:"]],
    &[["`repeat n times: word of 1..10 letters from a..z`", "n words of 1..10 letters", "repeat n times: word of 1..10 letters from"]],
    &[["sorted list needs your own --gen", "n distinct numbers in 1..10^9, sorted", "list of n numbers in 1..10^9"]],
    &[["in quotes", "., wall #", "\".\", wall \"#\""], ["such as \"J\"", "J, any F", "\"J\", any \"F\""]],
    &[["`repeat until the end:`", "until EOF", "repeat until the end"], ["such as \"0\"", "0, wall 1", "\"0\", wall \"1\""]],
];

#[test]
fn the_messages_lead_from_each_guess_to_a_description() {
    let desk = Desk::new();
    let guesses = planted("guesses.txt").trim().replace("\r\n", "\n");
    assert_eq!(guesses.split("\n\n").count(), MENDS.len());
    for (guess, mends) in guesses.split("\n\n").zip(MENDS) {
        let mut description = guess.to_string();
        for [shown, wrong, right] in mends {
            desk.write("mine.rs", commented(&description))
                .flood(&["gen", "mine"])
                .expect(1, &[shown]);
            description = description.replace(wrong, right);
        }
        desk.write("mine.rs", commented(&description)).flood(&["gen", "mine"]).expect(0, &[]);
    }
}

#[test]
fn a_sum_that_is_indented_under_its_repeat_is_refused() {
    let desk = desk_with(&format!("{LISTS}\n  sum of n at most 2e5"));
    desk.flood(&["gen", "mine"]).expect(1, &["mine.rs:7", "not indented under it"]);
}
