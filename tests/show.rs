//! `flood show`.

mod common;

use common::desk::Desk;
use common::{solve, EXERCISES};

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
    for exercise in EXERCISES {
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
    desk.flood(&["show", "cses1193", name, "--svg", name]).expect(1, &["is no picture"]);
    assert_eq!(desk.read(name), "1 2\nAB\n");
}

#[test]
fn an_own_exercise_is_drawn_from_its_search() {
    let desk = Desk::new();
    desk.flood(&["new", "knight"]).expect(0, &[]);
    desk.write(
        "knight.rs",
        desk.read("knight.rs").replace("&Dir::ALL", "&gridflood::Offset::KNIGHT"),
    );
    desk.pipe(&["show", "knight"], "3 3\nA..\n.#.\n..B\n")
        .expect(0, &["takes 4 moves", "↘", "prints:\n    4"]);
    desk.pipe(&["show", "knight"], "1 1\n?\n").expect(1, &["line 2: expected one of"]);
}
