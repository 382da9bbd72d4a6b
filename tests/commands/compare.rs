//! `flood compare`: what it reports, never how fast anything is.
#![cfg(unix)]

use crate::common::desk::Desk;

fn with_case() -> Desk {
    let desk = Desk::new();
    desk.write("cases/a \"b\".in", "1 2\n00\n").write("cases/a \"b\".out", "2\n");
    desk
}

#[test]
fn a_wrong_contender_is_marked_and_gets_no_rank() {
    let mut call = vec!["compare", "maze", "-d", "cases", "--with", "bad=echo 3"];
    let many: Vec<String> =
        (0..4).map(|n| format!("--with=a rather long name, number {n}=echo 2")).collect();
    call.extend(many.iter().map(String::as_str));
    let rows = [
        "in-place",
        "read only",
        "total",
        "█",
        "peak memory",
        " kB",
        "wrong",
        "bad: WA on a \"b\"",
    ];
    let table = with_case().flood(&call).expect(1, &rows).stdout;
    assert!(
        table.lines().all(|line| line.chars().count() <= 100) && !table.contains('\x1b'),
        "{table}"
    );
}

#[test]
fn json_holds_the_same_and_nothing_else() {
    let ran =
        with_case().flood(&["compare", "maze", "-d", "cases", "--json", "--with", "\\\t=echo 3"]);
    let wrong = r#"{"name": "\\\u0009", "correct": false, "rank": null, "total_ms": null, "#;
    let right = r#"{"name": "queue", "correct": true, "rank": "#;
    let json = ran.expect(1, &[wrong, right, r#"{"input": "a \"b\"", "verdict": "WA""#]).stdout;
    assert!(
        json.starts_with(r#"{"version": 1, "exercise": "maze", "#) && json.ends_with("}]}]}\n")
    );
    assert_eq!(json.lines().count(), 1);
}

#[test]
fn a_case_without_an_answer_is_refused() {
    with_case()
        .write("cases/2.in", "")
        .flood(&["compare", "maze", "-d", "cases"])
        .expect(1, &["no 2.out"]);
}

#[test]
fn sources_stand_side_by_side() {
    let text =
        Desk::new().flood(&["compare", "lesson", "--source"]).expect(0, &["const OFFSETS"]).stdout;
    assert!(text.lines().any(|line| line.starts_with("four-ifs") && line.ends_with("offsets")));
    assert!(text.lines().all(|line| line.chars().count() <= 100) && !text.contains("fn solve"));
}

#[test]
fn a_contender_that_does_not_compile_leaves_the_others_timed() {
    let desk = with_case();
    desk.write("broken.rs", "fn main() { nothing }");
    let call = ["compare", "maze", "-d", "cases", "--with", "mine=broken.rs"];
    desk.flood(&call).expect(1, &["mine: CE", "cannot find value `nothing`", "1.00×"]);
    let right = r#"{"name": "queue", "correct": true, "rank": "#;
    desk.flood(&[&call[..], &["--json"]].concat()).expect(1, &[r#""verdict": "CE""#, right]);
}
