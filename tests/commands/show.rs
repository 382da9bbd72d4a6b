//! `flood show`.

use crate::common::desk::Desk;
use crate::common::{exercises, root, solve};

#[test]
fn a_pipe_gets_plain_text_with_the_answer() {
    let desk = Desk::new();
    let picture =
        |exercise, input| desk.pipe(&["show", exercise, "--animate"], input).expect(0, &[]).stdout;
    let labyrinth = "stdin, 2×4: a shortest way takes 3 moves\n 0A 1↓### .\n### 2→ 3B###\n";
    assert!(picture("cses1193", "2 4\nA.#.\n#.B#\n").starts_with(labyrinth));
    assert!(picture("cses1192", "1 3\n.#.\n").starts_with("stdin, 1×3: 2 rooms\n 1 ### 2\n"));
    assert!(picture("d406", "2\n2 3\n1 0 1\n1 1 1\n").contains("time 4\n 1A### .\n 2  3  4\n"));
    assert!(picture("maze", "[[1,0]]").contains("there is no way"));
}

#[test]
fn it_takes_and_refuses_what_the_exercise_does() {
    let desk = Desk::new();
    let inputs = [
        "1\n.",
        "1 1\n.",
        "1\n1",
        "1 1 0 x",
        "1 2 ab",
        "1 2 AA",
        "[[0],[0,1]]",
        "3 1 1 1",
        "1 1 1 1 1 1 1 0",
        "1 1 1 1",
    ];
    for exercise in exercises() {
        desk.flood(&["show", exercise]).expect(0, &["example.in", "# wall"]);
        for input in inputs {
            let (solved, shown) =
                (solve(exercise, &[], input), desk.pipe(&["show", exercise], input));
            assert_eq!(shown.code, solved.code, "{exercise}: {input}");
            assert!(shown.stderr.ends_with(&solved.stderr), "{exercise}: {input}");
        }
    }
}

#[test]
fn a_case_can_be_picked() {
    let (desk, input) = (Desk::new(), "2\n1 1 1 1 1 1\n0\n1 2 1 1 1 2\n00\n");
    desk.pipe(&["show", "d453", "--case", "2"], input).expect(0, &["case 2 of 2", "2 cells"]);
    desk.pipe(&["show", "d453", "--case", "3"], input).expect(1, &["no case 3"]);
}

#[test]
fn a_large_grid_is_scaled_and_its_svg_is_small() {
    let desk = Desk::new();
    let input =
        desk.flood(&["gen", "cses1192", "--shape", "checkerboard", "--size", "1000"]).stdout;
    desk.write("big.in", input)
        .flood(&["show", "cses1192", "big.in"])
        .expect(0, &["1 square = 10×10"]);
    desk.flood(&["show", "cses1192", "big.in", "--svg", "big.svg"]).expect(0, &[]);
    assert!(desk.read("big.svg").len() < 5_000_000);
}

#[test]
#[cfg(unix)]
fn an_svg_escapes_names_and_overwrites_no_case() {
    let (desk, name) = (Desk::new(), "<script>&\x07.in");
    desk.write(name, "1 2\nAB\n")
        .flood(&["show", "cses1193", name, "--svg", "a.svg"])
        .expect(0, &[]);
    let svg = desk.read("a.svg");
    assert!(
        svg.contains("&lt;script&gt;&amp;\\u{7}.in")
            && svg.contains("@keyframes")
            && !svg.contains("<script")
    );
    desk.flood(&["show", "cses1193", name, "--svg", name]).expect(1, &["flood did not write it"]);
    assert_eq!(desk.read(name), "1 2\nAB\n");
}

#[test]
fn an_own_exercise_is_drawn_from_its_search() {
    let desk = Desk::new();
    desk.flood(&["new", "knight"]).expect(0, &[]);
    desk.write(
        "knight.rs",
        desk.read("knight.rs").replace(
            "maze.neighbours_of(here)",
            "gridflood::Offset::KNIGHT.map(|by| maze.step(here, by))",
        ),
    );
    desk.pipe(&["show", "knight"], "3 3\nA..\n.#.\n..B\n")
        .expect(0, &["stops after 4 moves", "↘", "prints:\n    4"]);
    desk.pipe(&["show", "knight"], "1 1\n?\n").expect(1, &["line 2: expected one of"]);
}

#[test]
fn a_case_without_a_search_keeps_its_number() {
    let desk = Desk::new();
    let input = "1\n1 2\n0 0\n1\n1 3\n1 1 1\n";
    let case = |number| desk.pipe(&["show", "d406", "--case", number], input);
    case("1").expect(0, &["case 1 of 2, 1×2"]);
    case("2").expect(0, &["case 2 of 2, 1×3: water reaches 3 cells"]);
}

#[test]
fn a_namesake_that_searches_by_itself_is_drawn_as_the_built_in_one() {
    let desk = Desk::new();
    desk.write("cses1193.rs", "fn main() { println!(\"NO\") }");
    let said = ["takes 1 move", "drawn from the built-in solution"];
    desk.pipe(&["show", "cses1193"], "1 2\nAB\n").expect(0, &said);
}

#[test]
fn a_grid_past_the_limit_is_refused() {
    let input = format!("3163 3163\n{}", format!("{}\n", ".".repeat(3163)).repeat(3163));
    let said = ["3163×3163 is too large to draw; the limit is 10000000 cells"];
    Desk::new().pipe(&["show", "cses1192"], input).expect(1, &said);
}

#[test]
fn an_svg_replaces_only_a_picture_of_ours() {
    let desk = Desk::new();
    let write =
        |more: &[&str]| desk.flood(&[&["show", "cses1193", "--svg", "a.svg"], more].concat());
    desk.write("a.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
    write(&[]).expect(1, &["--force"]);
    write(&["--force"]).expect(0, &[]);
    write(&["--race"]).expect(0, &[]);
    assert!(desk.read("a.svg").contains(">queue</text>"));
    for ours in ["", include_str!("../pictures/first-release.svg")] {
        desk.write("a.svg", ours);
        write(&[]).expect(0, &[]);
    }
}

#[test]
fn a_race_shows_what_each_variant_visits() {
    let desk = Desk::new();
    let race = desk.pipe(&["show", "d453", "--race"], "1\n3 5 2 2 2 5\n00000\n00000\n00000\n");
    let lines: Vec<&str> = race.stdout.lines().collect();
    let words = |line: usize| lines[line].split_whitespace().collect::<Vec<&str>>().join(" ");
    assert_eq!(words(1), "a-star queue");
    assert_eq!(words(2), "4 cells in 1 step 15 cells in 15 steps");
    assert_eq!(words(4), ". 1A 1 1 1B 4 1A 5 10 13B");
    desk.flood(&["show", "lesson", "--race"]).expect(0, &["not traced: four-ifs, offsets"]);
}

/// `tests/pictures/kinds.rs` has a variant for each kind of search.
fn kind(variant: &str, input: &str, more: &[&str]) -> String {
    let solution = root().join("tests/pictures/kinds.rs");
    let desk = Desk::new();
    desk.write("kinds.rs", std::fs::read(solution).unwrap());
    let call = [&["show", "kinds", "--variant", variant], more].concat();
    desk.pipe(&call, input).expect(0, &[]).stdout
}

#[track_caller]
fn assert_shows(picture: &str, lines: &str) {
    assert!(picture.contains(lines), "no\n{lines}\nin\n{picture}");
}

#[test]
fn every_kind_of_search_is_drawn_with_the_maps_letters() {
    let keys = kind("states", "kSDE\n", &[]);
    assert_shows(&keys, "takes 4 moves\n 1k→ 0S  3D→ 4E\nS start  E goal");
    assert_shows(&kind("costs", "S9E\n121\n", &[]), "a cheapest way costs 4\n");
    assert_shows(&kind("costs", "S9E\n121\n", &[]), " 1₁→ 3₂→ 4₁↑\n");
    assert_shows(&kind("levels", "S#\n.E\n", &[]), "takes 2 moves\n 0S###\n\n 1→ 2E\n");
    assert_shows(&kind("equal-rooms", "kkD\nDkD\n", &[]), "3 rooms\n 1k 1k 2D\n 3D 1k 2D\n");
    assert_shows(&kind("states", "SDEk\n", &[]), "there is no way");
}

#[test]
fn an_open_search_is_drawn_to_where_it_stops_or_to_its_route() {
    let keys = kind("open", "kSDE#\n", &["--case", "2"]);
    assert_shows(&keys, "the search stops after 4 moves\n 1k→ 0S  3D→ 4E ####\n");
    let costs = kind("open-with-costs", "S9E#\n...#\n", &[]);
    assert_shows(&costs, "a cheapest way costs 4\n 0S 9₉ 4E###\n 1→ 2→ 3↑###\n");
}

#[test]
fn two_searches_on_a_map_are_drawn_together() {
    let both = kind("two", "k.S.E\n", &[]);
    assert_shows(&both, "1×5: 2 searches");
    assert_shows(&both, " 0k 1  2S 3  4E");
    assert_shows(&both, " 2k 1  0S 1→ 2E");
    assert_shows(&kind("two", "k.S.E\n", &["--case", "2"]), "search 2 of 2, 1×5: a shortest way");
    assert_shows(&kind("two", "k.S.E\n", &["--svg", "-"]), ">search 2</text>");
}

#[test]
fn a_route_taken_from_a_finished_flood_is_drawn() {
    let chase = Desk::new().pipe(&["show", "cses1194"], "3 4\n####\nMA..\n####\n");
    chase.expect(0, &["2 searches", "a shortest way takes 2 moves", " 0A 1→ 2B"]);
}

#[test]
fn tracing_does_not_change_what_a_rule_does() {
    let picture = kind("touchy", "S.E#D\n", &[]);
    assert_shows(&picture, "stdin, 1×5: a shortest way takes 2 moves");
    assert_shows(&picture, "prints:\n    2");
}

#[test]
fn a_failure_of_an_own_exercise_is_drawn() {
    let desk = Desk::new();
    desk.flood(&["new", "mine"]).expect(0, &[]);
    let said = ["WA", "as mine searches it", "stops after 7 moves:", "7B"];
    desk.flood(&["test", "mine", "-c", "echo 5"]).expect(1, &said);
}

#[test]
fn a_wrong_path_is_drawn_beside_the_right_answer() {
    let desk = Desk::new();
    desk.write("cases/a.in", "2 3\nA#.\n.#B\n").write("cases/a.out", "NO\n");
    let said = ["there is no way:", "the path that the program printed:", " 1→##X .B"];
    desk.flood(&["test", "cses1193", "-d", "cases", "-c", "echo YES 3 DRR"]).expect(1, &said);
}
