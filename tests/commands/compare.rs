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
    assert!(text.contains("route::steps") && !text.contains("pub fn"), "{text}");
    let call = ["compare", "lesson", "--source", "--variant", "offsets", "--variant", "four_ifs"];
    assert!(Desk::new().flood(&call).expect(0, &[]).stdout.starts_with("four-ifs"));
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

#[test]
fn a_program_is_named_by_its_file_beside_the_chosen_variants() {
    let desk = with_case();
    desk.write("one/my answer.sh", "echo 2").write("two/my answer.sh", "echo 2");
    let programs = ["-c", "one/my answer.sh", "-c", "two/my answer.sh", "-c", "echo 2"];
    let call = [&["compare", "maze", "-d", "cases", "--json"], &programs[..]].concat();
    let json = desk.flood(&[&call[..], &["--variant", "queue"]].concat()).expect(0, &[]).stdout;
    let contenders = json.split_once("contenders").unwrap().1.split(r#"{"name": ""#).skip(1);
    let names: Vec<&str> = contenders.filter_map(|rest| rest.split('"').next()).collect();
    assert_eq!(names, ["queue", "my answer.sh", "two/my answer.sh", "echo 2"]);
    desk.flood(&[&call[..], &["--variant", "qeueu"]].concat()).expect(2, &["unknown variant"]);
    desk.flood(&[&call[..], &["-c", "absent.cpp"]].concat()).expect(2, &["no file"]);
}

#[test]
fn a_folder_gives_a_row_for_each_program_whatever_is_wrong_with_it() {
    let desk = with_case();
    desk.write("cases/b.in", "1 1\n0\n").write("cases/b.out", "1\n");
    desk.write("class/迷宮 (1).sh", "read rows cols; echo $cols").write("class/half.sh", "echo 2");
    desk.write("class/broken.c", "int main() { return 0 }").write("class/notes.txt", "Friday");
    desk.write("class/odd", "#!/no/such/language\n").write("class/old/a.sh", "echo 2");
    let ran = desk.flood(&["compare", "maze", "-d", "cases", "-c", "class"]);
    let report =
        ran.expect(1, &["not programs: notes.txt, old.", "needs /no/such/language"]).stdout;
    let rows = report.lines().skip(1).take_while(|line| !line.is_empty());
    let rows: Vec<String> =
        rows.map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).collect();
    let failed =
        ["broken.c 0 of 2 CE - -", "half.sh 1 of 2 WA on b - -", "odd 0 of 2 ?? on a \"b\" - -"];
    assert_eq!(rows[..3], failed);
    assert!(rows.len() == 4 && rows[3].starts_with("迷宮 (1).sh 2 of 2 "), "{report}");
    desk.flood(&["compare", "maze", "-c", "cases"]).expect(1, &["no program in the folder"]);
}

#[test]
fn a_program_of_a_class_does_not_import_a_classmates() {
    let desk = with_case();
    desk.write("class/a.sh", "echo $((1 + PYTHONSAFEPATH))");
    desk.flood(&["compare", "maze", "-d", "cases", "-c", "class"]).expect(0, &["1 of 1"]);
}

#[test]
fn our_cases_catch_the_usual_mistakes() {
    let program = "#include <stdio.h>
        int n, steps[SIDE][SIDE], queue[1 << 20][3], end = 1; char row[101], open[SIDE][SIDE];
        int main(void) {
            scanf(\"%d\", &n);
            for (int y = 0; y < n && scanf(\"%s\", row); y++)
                for (int x = 0; x < n; x++) open[y][x] = row[x] == '.';
            queue[0][0] = queue[0][1] = queue[0][2] = steps[1][1] = 1;
            for (int at = 0; at < end; at++) {
                steps[queue[at][0]][queue[at][1]] = queue[at][2];
                for (int d = 0; d < 4; d++) {
                    int y = queue[at][0] + (d == 0) - (d == 1), x = queue[at][1] + (d == 2) - (d == 3);
                    if (!open[y][x] || steps[y][x]) continue;
                    queue[end][0] = y, queue[end][1] = x, queue[end++][2] = queue[at][2] + 1;
                    steps[y][x] = MARKS_ON_PUSH;
                }
            }
            printf(steps[n - 2][n - 2] ? \"%d\" : \"No solution!\", steps[n - 2][n - 2]);
        }";
    let desk = Desk::new();
    let test = |flags| desk.write("a.c", program).flood(&["test", "a982", "-c", flags]);
    test("a.c -DSIDE=100 -DMARKS_ON_PUSH=1").expect(0, &[]);
    test("a.c -DSIDE=100 -DMARKS_ON_PUSH=0").expect(1, &["--case full-open"]);
    test("a.c -DSIDE=50 -DMARKS_ON_PUSH=1").expect(1, &["--case full-winding"]);
}
