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
    assert!(picture("maze", "[[0,1,0]]").contains("there is no way\n 1A### .B\n"));
    assert!(picture("maze", "[[1,0]]").contains("prints:\n    -1"));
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
    desk.write("a.svg", "");
    write(&[]).expect(0, &[]);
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
    desk.flood(&["show", "lesson", "--race"]).expect(0, &["not traced: four-ifs, offsets, since"]);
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
    assert_shows(&keys, "after 4 moves\n 1k→ 0S  3D→ 4E\nS start  E stop");
    assert_shows(&kind("costs", "S9E\n121\n", &[]), "the search stops at cost 4\n");
    assert_shows(&kind("costs", "S9E\n121\n", &[]), " 1₁→ 3₂→ 4₁↑\n");
    assert_shows(&kind("levels", "S#\n.E\n", &[]), "after 2 moves\n 0S###\n\n 1→ 2E\n");
    assert_shows(&kind("equal-rooms", "kkD\nDkD\n", &[]), "3 rooms\n 1k 1k 2D\n 3D 1k 2D\n");
    assert_shows(&kind("states", "SDEk\n", &[]), "the flood reaches 1 cell\n");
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
    let call = ["show", "cses1194", "--variant", "queue"];
    let chase = Desk::new().pipe(&call, "3 4\n####\nMA..\n####\n");
    chase.expect(0, &["2 searches", "a shortest way takes 2 moves", " 0A 1→ 2B"]);
}

#[test]
fn tracing_does_not_change_what_a_rule_does() {
    let picture = kind("touchy", "S.E#D\n", &[]);
    assert_shows(&picture, "stdin, 1×5: a shortest way takes 2 moves");
    assert_shows(&picture, "prints:\n    2");
}

#[test]
fn a_cell_that_no_rule_was_asked_about_is_drawn_like_others_with_its_letter() {
    assert_shows(&kind("locked", "SD.D#k\n", &[]), "\n 0SDDD . DDD### .k\n");
}

#[test]
fn a_search_by_waves_is_drawn_and_may_start_again() {
    assert_shows(&kind("by-waves", "E.S...\n", &[]), "reaches 5 cells\n 2E 1  0S 1  2  .\n");
    assert_shows(&kind("by-waves", "S..#.k\n", &[]), "reaches 5 cells\n 0SA 1   2  #### 1   0kA\n");
}

#[test]
#[cfg(target_env = "gnu")]
fn a_search_is_drawn_though_the_program_exits_inside_it() {
    assert_shows(&kind("exits", "S.E.\n", &[]), "stops after 2 moves\n 0S 1→ 2E .\n");
}

#[test]
fn jumps_pads_and_goals_by_rule_have_a_route_and_an_answer() {
    assert_shows(&kind("jumps", "S.#.E\n", &[]), "costs 1\n 0S 0→### 1→ 1E\n");
    assert_shows(&kind("jumps", "S##E\n", &[]), "there is no way\n 0S###### .E\n");
    assert_shows(&kind("pads", "Sk#kE\n", &[]), "takes 3 moves\n 0S  1k→#### 2k→ 3E\n");
    assert_shows(&kind("pads", "Sk#E\n", &[]), "there is no way\n");
    assert_shows(&kind("nearest", "S.E.D\n", &[]), "takes 2 moves\n 0S 1→ 2E 3  4D\n");
    assert_shows(&kind("nearest", "S#ED\n", &[]), "there is no way\n");
}

#[test]
fn a_search_that_cannot_be_drawn_is_told_why() {
    assert_shows(&kind("hashed", "S.E\n", &[]), "runs over a graph, numbers or hashed nodes");
    assert_shows(&kind("own-loop", "S.E\n", &[]), "a loop with its own queue cannot be followed");
}

#[test]
fn only_the_first_of_very_many_searches_are_listed() {
    let picture = kind("from-every-cell", "...\n", &["--case", "5"]);
    assert_shows(
        &picture,
        "search 5 of 199999 or more, 1×3: the flood reaches 3 cells\n 1  0A 1\n",
    );
}

#[test]
fn maps_that_are_all_read_first_go_with_their_own_searches() {
    let solution = "fn main() { gridflood::run(|input, _| {
        let size = gridflood::Size::new(1, 3);
        let maps: Vec<_> = (0..6).map(|_| input.grid(size, b\".abS\").unwrap()).collect();
        for map in maps {
            gridflood::bfs::flood(size, map.positions_of(b'S'), &gridflood::Dir::ALL, |_| true);
        }
        Ok(())
    }) }";
    let desk = Desk::new();
    desk.write("first.rs", solution);
    desk.pipe(&["show", "first", "--case", "2"], "S..\nbSa\n..S\n..S\n..S\n..S\n")
        .expect(0, &["case 2 of 6", " 1b 0S 1a"]);
}

#[test]
fn the_ends_of_an_svg_stand_in_the_middle_of_their_cells() {
    let svg = Desk::new().pipe(&["show", "cses1193", "--svg", "-"], "1 3\nB.A\n").stdout;
    assert_shows(&svg, r#"<rect width="120" height="40""#);
    for (middle, letter) in [(20, 'B'), (100, 'A')] {
        let disc = svg.split_once(&format!(r#"<circle cx="{middle}" cy="20""#)).unwrap().1;
        assert!(disc.lines().next().unwrap().ends_with(&format!(">{letter}</text>")));
    }
}

#[test]
fn every_example_is_drawn_or_told_why_not() {
    for file in std::fs::read_dir(root().join("examples")).unwrap() {
        let path = file.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let input =
            std::fs::read(root().join("testdata").join(name).join("01-example.in")).unwrap();
        let desk = Desk::new();
        let shown = desk.write("it.rs", std::fs::read(&path).unwrap()).pipe(&["show", "it"], input);
        match name {
            "message_route" | "swap_game" => shown.expect(1, &["nothing to draw", "over a graph"]),
            _ => shown.expect(0, &["numbers: "]),
        };
    }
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
