//! `any shortest path` passes only what a replay proves, and blames only what it disproves.

use super::described;
use crate::common::desk::Desk;
use crate::common::Ran;

const LETTERS: &str = "any shortest path as \"UDLR\"";
const PLAIN: &str = r##"open ".", wall "#", one "A", one "B""##;

fn exercise(cells: &str, form: &str, input: &str, answer: &str) -> Desk {
    let description = format!("input: n in 1..9, m in 1..9\n grid n by m, {cells}\nanswer: {form}");
    described(&description, r#"fn main() { println!("2\nRD") }"#, input, answer)
}

fn judge(desk: &Desk, output: &str) -> Ran {
    desk.flood(&["test", "it", "-c", &format!("printf '{output}'")])
}

#[track_caller]
fn is_undecided(desk: &Desk, output: &str, cause: &str) {
    judge(desk, output).expect(1, &["??   1", cause, "write a checker", "0 of 1 passed"]);
}

#[test]
fn a_path_over_a_rare_cell_is_undecided() {
    let desk =
        exercise(&format!("{PLAIN}, rare \"kK\""), LETTERS, "3 3\nA.K\n...\n#.B\n", "4 DRRD");
    is_undecided(&desk, "4 RRDD", "step 2 enters the rare cell at row 0, column 2");
    judge(&desk, "4 RDDR").expect(0, &["AC"]);
    judge(&desk, "4 DDRR").expect(1, &["WA", "walks into the wall"]);
    is_undecided(desk.write("testdata/it/1.out", "4 RRDD"), "4 RDDR", "the answer's own path");
}

#[test]
fn a_path_is_undecided_where_the_rules_are_not_known() {
    let king = exercise(
        PLAIN,
        "any shortest path as row col from 0",
        "2 3\nA..\n..B\n",
        "2\n0 0\n1 1\n1 2\n",
    );
    is_undecided(&king, "2\\n0 0\\n0 1\\n1 2", "cannot be replayed: step 1 jumps");
    let desk = exercise(PLAIN, LETTERS, "2 3\nA.*\n.B.\n", "2\nDR\n");
    is_undecided(&desk, "2 RD", "the input does not fit the description");
    judge(&desk, "2\\nDR").expect(0, &["AC"]);
    judge(&desk, "NO").expect(1, &["WA"]);
    let monsters = exercise(&format!("{PLAIN}, any \"M\""), LETTERS, "2 3\nA.M\n.B.\n", "2 DR");
    is_undecided(&monsters, "2 RD", "the mark 'M'");
    is_undecided(
        &exercise(PLAIN, LETTERS, "2 2\nA.\n.B\n", "2 v>"),
        "2 >v",
        "no path in the described form",
    );
}

#[test]
fn a_path_over_costs_is_no_pass_anywhere() {
    let desk = exercise("open 1..9, ends in the corners", LETTERS, "2 2\n19\n11\n", "2\nDR\n");
    desk.flood(&["test", "it"]).expect(1, &["??   1", "may have costs", "1 ??"]);
    desk.flood(&["bundle", "it", "-o", "out.rs"]).expect(0, &["passed 0 of 1 case", "1 is ??"]);
    assert!(desk.read("out.rs").contains("fn main"));
    let stress =
        ["stress", "it", "--against", "echo 2 DR", "--gen", "printf '2 2 19 11' #", "-d", "hacks"];
    desk.flood(&stress).expect(1, &["may have costs", "write a checker"]);
    assert!(!desk.path.join("hacks").exists());
    let compare =
        |more: &[&str]| desk.flood(&[&["compare", "it", "-d", "testdata/it"], more].concat());
    assert!(!compare(&[]).expect(1, &["main: ?? on 1"]).stdout.contains("wrong"));
    let json = compare(&["--json"]).expect(1, &["write a checker"]).stdout.replace(' ', "");
    assert!(json.contains("\"verdict\":null") && json.contains("\"rank\":null"), "{json}");
}

#[test]
fn a_path_may_be_in_any_letter_case_if_the_answer_may() {
    let desk =
        exercise(PLAIN, &format!("any letter case, {LETTERS}"), "2 2\nA.\n.B\n", "YES\nDR\n");
    judge(&desk, "yes\\r\\nrd\\r\\n").expect(0, &["AC"]);
    judge(&desk, "yes rr").expect(1, &["step 2 leaves the grid"]);
}

#[test]
fn a_link_to_a_built_in_statement_brings_its_rules() {
    let desk = Desk::new();
    desk.write("testdata/labyrinth/1.in", "2 2\nA.\n.B\n");
    desk.write("testdata/labyrinth/1.out", "YES\n2\nRD\n");
    let test = |comment: &str, command| {
        desk.write("labyrinth.rs", comment).flood(&["test", "labyrinth", "-c", command])
    };
    let link = "//! https://cses.fi/problemset/task/1193/\n";
    test(link, "echo YES 2 DR").expect(0, &["AC"]);
    test("//! https://cses.fi/problemset/task/1666", "echo YES 2 DR").expect(1, &["WA"]);
    let with_limits = format!("{link}//! ```exercise\n//! limits: 300 ms\n//! ```");
    test(&with_limits, "echo YES 2 DR").expect(0, &["AC"]);
    test(&with_limits, "sleep 600").expect(1, &["the limit of 0.3 s"]);
    desk.write("testdata/labyrinth/1.in", "3 3\n...\n.A.\n...\n");
    desk.write("testdata/labyrinth/1.out", "YES\n1\nU\n");
    test("//! https://cses.fi/problemset/task/1194", "echo YES 1 L").expect(0, &["built-in"]);
}
